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
                Err(busy) => return Err(busy.into()),
            }
            // The last holder may have removed the file between the opening and the locking.
            let held = file.metadata()?;
            if fs::metadata(&path).is_ok_and(|current| is_same_file(&held, &current)) {
                return Ok(Lock { path, _file: file });
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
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
