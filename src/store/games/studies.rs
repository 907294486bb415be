//! A study among the saved games: an ordinary record with one tag of Damier's own. It has no
//! `DamierFormat`, and so is never the game to continue.

use std::fs;
use std::path::Path;

use damier_rules::{GameKind, Rules};

use super::lock::Lock;
use super::slot::{Held, Save};
use super::{Slot, format, is_in_folder};
use crate::record::{Record, Tags};
use crate::store::Home;
use crate::store::original::Origin;
use crate::table::{Setup, Table};

pub(super) const STUDY: &str = "DamierStudy";

pub struct SavedStudy<R: Rules>(pub Record<R>);

impl<R: Rules> Save for SavedStudy<R> {
    fn kind(&self) -> GameKind {
        R::GAME
    }

    fn text(&self, _earlier: &Tags) -> String {
        let mut record = self.0.clone();
        record.tags.set(STUDY, "1");
        record.to_string()
    }
}

/// A record that is ready to be studied.
pub struct OpenedStudy<R: Rules> {
    pub record: Record<R>,
    /// The terms of a game that Damier saved.
    pub setup: Setup,
    /// Whether the game was played in Damier.
    pub was_played: bool,
    pub slot: Slot,
    /// Whether the slot is the record's own file. Otherwise the first edit makes a copy.
    pub is_saved: bool,
    /// The file to write back to. A saved game is none: an edit could spoil it for play.
    pub source: Option<Origin>,
}

pub fn open<R: Rules>(
    home: &Home,
    mut record: Record<R>,
    source: Option<Origin>,
) -> OpenedStudy<R> {
    let (is_save, is_study) =
        (record.tags.get(format::FORMAT).is_some(), record.tags.get(STUDY).is_some());
    let table = is_save.then(|| format::read(&record).ok()).flatten();
    let is_ours = source.as_ref().is_some_and(|source| is_in_folder(home, &source.path));
    let own = source.as_ref().filter(|_| is_study && is_ours);
    let file = own.and_then(|source| hold(home, &source.path, &record));
    if is_save || is_study && is_ours {
        record.tags.retain(|name| !is_own_tag(name));
    }
    OpenedStudy {
        record,
        setup: table.map(|table| table.setup).unwrap_or_default(),
        was_played: is_save,
        is_saved: file.is_some(),
        slot: Slot { file, ..Slot::default() },
        source: source.filter(|_| !is_save && !is_ours),
    }
}

/// Takes a study's file, if it is free and holds nothing that a save would lose.
fn hold<R: Rules>(home: &Home, path: &Path, record: &Record<R>) -> Option<Held> {
    let _lock = Lock::take(home, path).ok()?;
    let bytes = fs::read(path).ok().filter(|bytes| bytes == record.to_string().as_bytes())?;
    Some(Held { path: path.into(), written: Some(bytes), _lock })
}

/// Whether a tag is one that Damier keeps for itself, and that means nothing to a reader.
pub fn is_own_tag(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    ["damier", "computer", "touch"].iter().any(|start| name.starts_with(start))
        || ["timeleft", "coach"].iter().any(|end| name.ends_with(end))
        || ["undone", "drawoffer", "ending"].contains(&name.as_str())
}

/// A game at the table as a record, with all of its tags and the cursor where the game stands.
pub fn of_table<R: Rules>(table: &Table<R>) -> Record<R> {
    format::to_record(table, &Tags::default())
}

/// The moves that have been played at a table, for other programs to read.
pub fn to_share<R: Rules>(table: &Table<R>) -> Record<R> {
    let mut record = of_table(table);
    while let Some(undone) = record.tree.next(record.tree.cursor()) {
        record.tree.delete(undone);
    }
    record.tags.retain(|name| !is_own_tag(name) && name != format::PLIES);
    record
}
