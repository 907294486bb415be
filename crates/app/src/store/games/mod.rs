//! Saved games: one ordinary PGN or PDN file each, in `games/`.

mod format;
mod latest;
mod listing;
mod lock;
mod saver;
mod slot;
pub mod studies;
mod takeback;

#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use damier_record::{AnyRecord, Fault, Reader, with_game};
use damier_rules::GameKind;
pub use format::modernise;
pub use latest::{Latest, Likely, set_bookmark};
pub use listing::{Heading, list};
use lock::Lock;
pub use saver::{Saver, Savers, Unsaved};
use slot::LockedFile;
pub use slot::Slot;

use super::{Access, Home, leftovers};
use crate::table::AnyTable;

/// The most that is read of a saved game: twice the text that one game may have.
const LARGEST: u64 = 16 << 20;

/// Why a saved game cannot be used. Its file is never touched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unusable {
    /// It is not a readable record.
    Fault(Fault),
    /// It is in this format, which a later version writes.
    Newer(String),
    /// This tag of Damier's own has a value that makes no sense, or contradicts the moves.
    Tag(&'static str),
    /// It ends among its tags.
    CutShort,
}

/// A saved game that has been read and checked.
pub struct Saved {
    pub heading: Heading,
    pub record: AnyRecord,
    pub table: AnyTable,
    bytes: Vec<u8>,
}

/// A saved game to play on, and where to go on saving it.
pub struct Opened {
    pub table: AnyTable,
    /// It is empty when the file must be left alone, and play goes on in a copy.
    pub slot: Slot,
    /// Whether another running program holds the game.
    pub is_busy: bool,
}

/// Reads a saved game to play on. The lock is taken first, so that what is read stays current.
pub fn open(home: &Home, path: &Path) -> Result<Opened, Unusable> {
    let lock = Lock::take(home, path);
    let is_busy = lock.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock);
    let Saved { heading, record, table, bytes } = read(path)?;
    let is_untouched = match (&record, &table) {
        (AnyRecord::Chess(record), AnyTable::Chess(table)) => {
            format::is_untouched(&bytes, record, table)
        }
        (AnyRecord::Draughts(record), AnyTable::Draughts(table)) => {
            format::is_untouched(&bytes, record, table)
        }
        _ => false,
    };
    let lock = lock.ok().filter(|_| is_untouched && is_in_folder(home, path));
    let file =
        lock.map(|lock| LockedFile { path: path.to_owned(), written: Some(bytes), _lock: lock });
    let mut tags = record.tags().clone();
    tags.set(format::GAME, &heading.id);
    Ok(Opened { table, slot: Slot { file, tags, access: Access::of(path) }, is_busy })
}

/// An exported copy, or any other file from outside the folder, is not Damier's to change.
fn is_in_folder(home: &Home, path: &Path) -> bool {
    let (file, folder) = (fs::canonicalize(path), fs::canonicalize(home.games()));
    file.is_ok_and(|file| folder.is_ok_and(|folder| file.parent() == Some(&folder)))
}

/// The first game of a file.
pub fn read(path: &Path) -> Result<Saved, Unusable> {
    // A newer format is named as such, whatever its moves look like.
    read_with_heading(Heading::read(path)?, path)
}

/// The same, once its heading has been read.
fn read_with_heading(heading: Heading, path: &Path) -> Result<Saved, Unusable> {
    let mut bytes = Vec::new();
    let read = open_file(path)?.take(LARGEST).read_to_end(&mut bytes);
    read.map_err(|error| Unusable::Fault(Fault::unreadable(&error)))?;
    if latest::is_cut_in_its_tags(&bytes) {
        return Err(Unusable::CutShort);
    }
    let ended = || Err(Fault::unreadable(&io::ErrorKind::UnexpectedEof.into()));
    let record = Reader::new(&bytes[..]).next().unwrap_or_else(ended).map_err(Unusable::Fault)?;
    let table = with_game!(&record, record => format::read(record)?.into());
    Ok(Saved { heading, record, table, bytes })
}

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

/// Deletes a saved game. The error is `WouldBlock` while another program plays it.
pub fn delete(home: &Home, path: &Path) -> io::Result<()> {
    let _lock = Lock::take(home, path)?;
    fs::remove_file(path)
}

/// Removes the temporary files and the locks of programs that were killed.
pub(super) fn sweep(home: &Home) {
    leftovers::sweep(&home.games(), |name| is_game(name.as_ref()));
    Lock::sweep(home);
}

/// Whether a file of the folder counts as a saved game, by its name.
fn is_game(name: &Path) -> bool {
    let is_of =
        |game| name.extension().is_some_and(|end| end.eq_ignore_ascii_case(extension(game)));
    GameKind::BOTH.into_iter().any(is_of) && !name.as_os_str().as_encoded_bytes().starts_with(b".")
}

fn open_file(path: &Path) -> Result<File, Unusable> {
    File::open(path).map_err(|error| Unusable::Fault(Fault::unreadable(&error)))
}

/// The ending of a game's file.
pub fn extension(game: GameKind) -> &'static str {
    match game {
        GameKind::Chess => "pgn",
        GameKind::Draughts => "pdn",
    }
}
