//! Keeps two running programs from writing the same saved game.
//!
//! The lock is on a side file, because each save replaces the game's own file with a new one.

use std::fs::{self, File, Metadata, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use crate::store::Home;

/// Held until it is dropped, or the program dies.
#[derive(Debug)]
pub(super) struct Lock {
    path: PathBuf,
    _file: File,
}

impl Lock {
    /// The error is `WouldBlock` while somebody else holds the lock of `game`.
    pub fn take(home: &Home, game: &Path) -> io::Result<Lock> {
        let path = home.locks().join(game.file_name().unwrap_or_default()).with_extension("lock");
        fs::create_dir_all(home.locks())?;
        loop {
            let file = File::options().create(true).append(true).read(true).open(&path)?;
            match file.try_lock() {
                // Some network disks have no locks. Saving matters more than a second window.
                Ok(()) | Err(TryLockError::Error(_)) => {}
                // Only a sweep shares a lock, and it is about to remove the file.
                Err(_) if file.try_lock_shared().is_ok() => continue,
                Err(busy) => return Err(busy.into()),
            }
            // The last holder may have removed the file between the opening and the locking.
            if is_at(&file, &path) {
                return Ok(Lock { path, _file: file });
            }
        }
    }

    /// Removes the side files of programs that were killed.
    pub fn sweep(home: &Home) -> Option<()> {
        let paths = home.locks().read_dir().ok()?.flatten().map(|entry| entry.path());
        for path in paths.filter(|path| path.extension().is_some_and(|end| end == "lock")) {
            let Ok(file) = File::open(&path) else { continue };
            if file.try_lock_shared().is_ok() && is_at(&file, &path) {
                let _ = fs::remove_file(path);
            }
        }
        Some(())
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

fn is_at(file: &File, path: &Path) -> bool {
    fs::metadata(path)
        .is_ok_and(|there| file.metadata().is_ok_and(|held| is_same_file(&held, &there)))
}

#[cfg(unix)]
fn is_same_file(a: &Metadata, b: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    (a.dev(), a.ino()) == (b.dev(), b.ino())
}

#[cfg(not(unix))]
fn is_same_file(a: &Metadata, b: &Metadata) -> bool {
    a.created().ok() == b.created().ok()
}
