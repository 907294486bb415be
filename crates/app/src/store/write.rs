//! Writing a file so that a crash or a power cut leaves the old one or the new one, whole.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use atomic_write_file::AtomicWriteFile;

use super::leftovers;

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;
/// A program that holds a lock for longer than this is taken to be suspended.
const LONGEST_LOCK: Duration = Duration::from_secs(5);

/// Who may read and write a new file: no more people than may use the file that it is a copy of.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(unix), allow(dead_code))]
pub struct Access(u32);

impl Default for Access {
    /// Whoever the user's mask allows.
    fn default() -> Access {
        Access(0o666)
    }
}

impl Access {
    #[cfg(unix)]
    pub fn of(source: &Path) -> Access {
        use std::os::unix::fs::MetadataExt;

        let Ok(about) = fs::metadata(source) else { return Access::default() };
        // The copy may belong to another group, so a group gets only what everyone had.
        let shared = about.mode() >> 3 & about.mode() & 0o6;
        Access(0o600 | shared << 3 | shared)
    }

    #[cfg(not(unix))]
    pub fn of(_source: &Path) -> Access {
        Access::default()
    }

    /// As [`write_atomically`], without sweeping the folder, which may be a large one. A
    /// file that is there keeps its own access.
    pub(super) fn replace(self, path: &Path, contents: &[u8]) -> io::Result<()> {
        let options = &mut AtomicWriteFile::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(options, self.0);
        replace(path, &|file| file.write_all(contents), options)
    }

    /// Makes `path`, or if that is taken the first free one of `name-2`, `name-3`, and gives its
    /// path.
    pub fn create_numbered(self, path: &Path, mut contents: impl io::Read) -> io::Result<PathBuf> {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, self.0);
        for path in numbered(path) {
            match create(&path, &mut contents, &mut options) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                written => return written.map(|()| path),
            }
        }
        Err(ErrorKind::AlreadyExists.into())
    }
}

/// Replaces `path` with `contents`, and syncs the file and its folder. A symbolic link is followed,
/// so that it stays a link. Temporary files that a killed program left beside it are removed.
pub fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    leftovers::sweep_beside(path);
    Access::default().replace(path, contents)
}

/// Writes a file that only saves time, and so is neither synced nor atomic, and may fail.
pub fn write_hint(path: &Path, contents: &[u8]) {
    let _ = path.parent().map(fs::create_dir_all);
    let _ = fs::write(path, contents);
}

/// As [`write_atomically`] for contents that `fill` writes, and may have to write again. The folder is not swept.
pub(super) fn replace_with(
    path: &Path,
    fill: &dyn Fn(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    replace(path, fill, &AtomicWriteFile::options())
}

fn replace(
    path: &Path,
    fill: &dyn Fn(&mut dyn Write) -> io::Result<()>,
    options: &atomic_write_file::OpenOptions,
) -> io::Result<()> {
    let path = follow(path)?;
    path.parent().map_or(Ok(()), make_folder)?;
    let attempt = || {
        let mut file = options.open(&path)?;
        // The lock keeps a sweep from removing this temporary file.
        let _ = file.as_file().try_lock();
        fill(&mut file)?;
        if cfg!(windows) {
            // On Windows the lock would also block readers once the file is renamed.
            let _ = file.as_file().unlock();
        }
        file.commit()
    };
    match attempt() {
        // A sweep removed the temporary file while it was not locked.
        Err(error) if error.kind() == ErrorKind::NotFound => attempt(),
        result => result,
    }
}

/// Makes a file that is not there yet. If it cannot be filled, none is left.
fn create(
    path: &Path,
    mut contents: impl io::Read,
    options: &mut fs::OpenOptions,
) -> io::Result<()> {
    let mut file = options.write(true).create_new(true).open(path)?;
    let written = io::copy(&mut contents, &mut file).and_then(|_| file.sync_all());
    drop(file);
    written.inspect_err(|_| _ = fs::remove_file(path))
}

/// `path`, then `name-2`, `name-3` and so on beside it.
pub(super) fn numbered(path: &Path) -> impl Iterator<Item = PathBuf> {
    let [stem, extension] =
        [path.file_stem(), path.extension()].map(|part| part.unwrap_or_default().display());
    let later = (2..=u32::MAX)
        .map(move |number| path.with_file_name(format!("{stem}-{number}.{extension}")));
    std::iter::once(path.to_owned()).chain(later)
}

/// Where a chain of symbolic links ends, whether or not there is a file there yet.
pub(super) fn follow(path: &Path) -> io::Result<PathBuf> {
    let mut end = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&end) {
            Ok(target) => end.set_file_name(target),
            Err(_) => return Ok(end),
        }
    }
    fs::canonicalize(path)
}

/// Locks a file that other programs change too, for as long as the result is kept, so that it can be
/// read, changed and written. A file that its owner has made read-only is refused.
///
/// The lock is on a side file, since replacing the file itself would leave its lock behind.
pub(super) fn lock_for_writing(path: &Path) -> io::Result<File> {
    if fs::metadata(path).is_ok_and(|about| about.permissions().readonly()) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    path.parent().map_or(Ok(()), make_folder)?;
    let name = format!(".{}.lock", path.file_stem().unwrap_or_default().display());
    let (file, asked) = (File::create(path.with_file_name(name))?, Instant::now());
    // Some network disks have no locks, and writing matters more than a second window.
    while let Err(TryLockError::WouldBlock) = file.try_lock() {
        if asked.elapsed() > LONGEST_LOCK {
            return Err(ErrorKind::ResourceBusy.into());
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    Ok(file)
}

/// Makes a folder and those above it, each entry synced so that it outlives a power cut.
pub(super) fn make_folder(folder: &Path) -> io::Result<()> {
    let Some(parent) = folder.parent().filter(|_| !folder.is_dir()) else { return Ok(()) };
    make_folder(parent)?;
    fs::create_dir_all(folder)?;
    // Not every platform can open a folder to sync it.
    let _ = File::open(parent).and_then(|parent| parent.sync_all());
    Ok(())
}
