//! Writing a file so that a crash or a power cut leaves the old one or the new one, whole.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

/// Replaces `path` with `contents`, and syncs the file and its folder. A symbolic link is
/// followed, so that it stays a link.
pub fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        make_folder(folder)?;
    }
    let mut file = AtomicWriteFile::open(fs::canonicalize(path).unwrap_or_else(|_| path.into()))?;
    file.write_all(contents)?;
    file.commit()
}

/// Makes a folder and those above it, each entry synced so that it outlives a power cut.
pub(super) fn make_folder(folder: &Path) -> io::Result<()> {
    let Some(parent) = folder.parent().filter(|_| !folder.is_dir()) else { return Ok(()) };
    make_folder(parent)?;
    fs::create_dir_all(folder)?;
    // Not every platform can open a folder to sync it.
    let _ = fs::File::open(parent).and_then(|parent| parent.sync_all());
    Ok(())
}
