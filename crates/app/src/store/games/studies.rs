//! A study among the saved games: an ordinary record with one tag of Damier's own. It has no
//! `DamierFormat`, and so is never the game to continue.

use std::fs;
use std::path::Path;

use damier_record::{GameFile, Reading, Record, Tags};
use damier_rules::{GameKind, Rules};

use super::lock::Lock;
use super::slot::{LockedFile, Save};
use super::{Slot, format, is_in_folder, takeback};
use crate::store::original::Origin;
use crate::store::{Access, Home};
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

/// Where a record was read from. The default is no file.
#[derive(Clone, Debug, Default)]
pub struct Source {
    /// Its place in a file, if it could be written back there.
    origin: Option<Origin>,
    access: Access,
    /// Whether a fault kept the rest of its text from being read.
    is_faulty: bool,
}

impl Source {
    pub fn saved(path: &Path) -> Source {
        let origin = Some(Origin { path: path.into(), number: 1 });
        Source { origin, access: Access::of(path), is_faulty: false }
    }

    pub fn of(file: &GameFile, game: &Reading) -> Source {
        // Writing back the sound part of a faulty game would lose the rest.
        let path = file.path().filter(|_| game.fault.is_none());
        let origin = path.map(|path| Origin { path: path.into(), number: game.number });
        Source { origin, access: Access::of(&file.name), is_faulty: game.fault.is_some() }
    }
}

/// A record that is ready to be studied.
pub struct OpenedStudy<R: Rules> {
    pub record: Record<R>,
    /// The setup of a game that Damier saved.
    pub setup: Setup,
    /// Whether the game was played in Damier.
    pub was_played: bool,
    /// The plies at which a hint was given there.
    pub hinted: Vec<usize>,
    pub slot: Slot,
    /// The permissions that each copy of it gets.
    pub access: Access,
    /// Whether the slot is the record's own file. Otherwise the first edit makes a copy.
    pub is_saved: bool,
    /// The file to write back to. A saved game has none, since an edit could make it unplayable.
    pub source: Option<Origin>,
}

pub fn open<R: Rules>(
    home: &Home,
    mut record: Record<R>,
    source: Option<Source>,
) -> OpenedStudy<R> {
    let Source { origin: source, access, is_faulty } = source.unwrap_or_default();
    let (is_save, is_study) =
        (record.tags.get(format::FORMAT).is_some(), record.tags.get(STUDY).is_some());
    let table = is_save.then(|| format::read(&record).ok()).flatten();
    let is_ours = source.as_ref().is_some_and(|source| is_in_folder(home, &source.path));
    let own = source.as_ref().filter(|_| is_study && is_ours);
    let file = own.and_then(|source| hold(home, &source.path, &record));
    if is_save {
        format::modernise(&mut record);
        // With no move played, those that were taken back are all that there is to see.
        if record.tree.main_line().next().is_none() {
            let _ = takeback::bring_back(&mut record);
        }
        format::drop_own_tags(&mut record.tags, table.as_ref());
    }
    if is_ours {
        record.tags.retain(|name| name != STUDY);
    }
    if is_faulty && record.tags.get(format::PLIES).is_some() {
        record.tags.set(format::PLIES, &record.tree.main_line().count().to_string());
    }
    OpenedStudy {
        record,
        hinted: table.as_ref().map(|table| table.hinted.clone()).unwrap_or_default(),
        setup: table.map(|table| table.setup).unwrap_or_default(),
        was_played: is_save,
        is_saved: file.is_some(),
        slot: Slot { file, access, ..Slot::default() },
        access,
        source: source.filter(|_| !is_save && !is_ours),
    }
}

/// Takes a study's file, if it is free and holds nothing that a save would lose.
fn hold<R: Rules>(home: &Home, path: &Path, record: &Record<R>) -> Option<LockedFile> {
    let _lock = Lock::take(home, path).ok()?;
    let bytes = fs::read(path).ok().filter(|bytes| bytes == record.to_string().as_bytes())?;
    Some(LockedFile { path: path.into(), written: Some(bytes), _lock })
}

/// Whether a tag has one of the names by which Damier knows its own files.
pub fn is_reserved_tag(name: &str) -> bool {
    [STUDY, format::FORMAT].iter().any(|own| own.eq_ignore_ascii_case(name))
}

/// A game at the table as a record, with all of its tags and the cursor where the game stands.
pub fn of_table<R: Rules>(table: &Table<R>) -> Record<R> {
    format::to_record(table, &Tags::default())
}

/// The moves that have been played at a table, for other programs to read.
pub fn to_share<R: Rules>(table: &Table<R>) -> Record<R> {
    let mut record = format::with_undone(table, &Tags::default());
    while let Some(undone) = record.tree.next(record.tree.cursor()) {
        record.tree.delete(undone);
    }
    format::drop_own_tags(&mut record.tags, Some(table));
    record.tags.retain(|name| name != format::PLIES);
    record
}
