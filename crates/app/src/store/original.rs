//! Writing one game back into the file that it was opened from.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use damier_record::{Record, Unspliced, splice};
use damier_rules::Rules;

use super::write_atomically;

/// The largest file that is rewritten, in MiB. All of it is held in memory meanwhile.
pub const LARGEST_MIB: u64 = 256;

/// A game's place in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    pub path: PathBuf,
    /// From 1.
    pub number: usize,
}

/// Why the file has not been written.
#[derive(Debug)]
pub enum Unwritten {
    Io(io::Error),
    TooLarge,
    Unspliced(Unspliced),
}

impl Origin {
    /// Puts `new` in the place of `old`, atomically. No byte of the other games changes.
    pub fn replace<R: Rules>(&self, old: &Record<R>, new: &Record<R>) -> Result<(), Unwritten> {
        let mut file = File::open(&self.path).map_err(Unwritten::Io)?;
        let before = file.metadata().map_err(Unwritten::Io)?;
        if before.permissions().readonly() {
            return Err(Unwritten::Io(io::ErrorKind::PermissionDenied.into()));
        } else if before.len() > LARGEST_MIB << 20 {
            return Err(Unwritten::TooLarge);
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).map_err(Unwritten::Io)?;
        let spliced = splice(&bytes, self.number, old, new).map_err(Unwritten::Unspliced)?;
        // Checking a long file takes long enough for another program to write it.
        let now = self.path.metadata().map_err(Unwritten::Io)?;
        if (now.len(), now.modified().ok()) != (before.len(), before.modified().ok()) {
            return Err(Unwritten::Unspliced(Unspliced::Changed));
        }
        write_atomically(&self.path, &spliced).map_err(Unwritten::Io)
    }
}
