//! Removes the temporary files of programs that were killed while writing, named as `.NAME.x7Kq2p`.

use std::fs::{self, File};
use std::path::Path;

use super::write::follow;

/// A hidden copy with one of these in its ending was made by a person.
const BACKUP_WORDS: [&str; 7] = ["bak", "back", "before", "copy", "old", "orig", "save"];

/// Removes the leftovers of one file.
pub(super) fn sweep_beside(path: &Path) -> Option<()> {
    let path = std::path::absolute(follow(path).ok()?).ok()?;
    let name = path.file_name()?;
    sweep(path.parent()?, |original| original == name)
}

/// Removes the leftovers of those files of `folder` whose names are `wanted`.
pub(super) fn sweep(folder: &Path, wanted: impl Fn(&str) -> bool) -> Option<()> {
    for entry in folder.read_dir().ok()?.flatten() {
        let is_leftover = entry.file_name().to_str().and_then(original).is_some_and(&wanted)
            && entry.file_type().is_ok_and(|kind| kind.is_file());
        // A write that is still going on holds the lock of its copy.
        if is_leftover && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok()) {
            let _ = fs::remove_file(entry.path());
        }
    }
    Some(())
}

/// The name of the file that `name` was to become.
fn original(name: &str) -> Option<&str> {
    let (original, ending) = name.strip_prefix('.')?.rsplit_once('.')?;
    let is_random = ending.len() == 6
        && ending.bytes().all(|sign| sign.is_ascii_alphanumeric())
        // A random ending nearly always has a capital, and one that a person chose seldom does.
        && ending.bytes().any(|sign| sign.is_ascii_uppercase())
        && !BACKUP_WORDS.iter().any(|word| ending.to_ascii_lowercase().contains(word));
    is_random.then_some(original)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::write_atomically;

    #[test]
    fn a_write_sweeps_what_kills_left_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let kept = [
            ".a.svg.251225",
            ".a.svg.InUse1",
            ".a.svg.backup",
            ".a.svg.draft2",
            ".a.svg.swp",
            ".b.svg.x7Kq2p",
        ];
        for name in kept.into_iter().chain([".a.svg.x7Kq2p", ".a.svg.00000Z"]) {
            fs::write(folder.path().join(name), "half").unwrap();
        }
        let in_use = File::open(folder.path().join(".a.svg.InUse1")).unwrap();
        in_use.lock().unwrap();
        write_atomically(&folder.path().join("a.svg"), b"whole").unwrap();

        let entries = folder.path().read_dir().unwrap().flatten();
        let mut names: Vec<_> = entries.map(|entry| entry.file_name()).collect();
        names.sort();
        assert_eq!(names, [&kept[..], &["a.svg"]].concat());
    }
}
