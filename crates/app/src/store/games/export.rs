//! Copies a saved game out of the folder.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use damier_record::{Reader, with_game};

use super::{Saved, modernise, read};
use crate::store::Access;

/// Copies a saved game into `folder`, under a name that is not taken, and gives the copy's path.
/// A copy that fails leaves no file.
pub fn export(path: &Path, folder: &Path) -> io::Result<PathBuf> {
    let (stem, extension) =
        (path.file_stem().unwrap_or_default(), path.extension().unwrap_or_default());
    let copy = folder.join(format!("damier-{}.{}", stem.display(), extension.display()));
    match modernised(path) {
        Some(text) => Access::of(path).create_numbered(&copy, text.as_bytes()),
        None => Access::of(path).create_numbered(&copy, &File::open(path)?),
    }
}

/// The text of a file that holds one save of an earlier release, if today's would differ.
fn modernised(path: &Path) -> Option<String> {
    let Saved { mut record, bytes, .. } = read(path).ok()?;
    let has_changed = with_game!(&mut record, record => modernise(record));
    (has_changed && Reader::new(&bytes[..]).count() == 1).then(|| record.to_string())
}
