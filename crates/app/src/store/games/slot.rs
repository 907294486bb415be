//! The file that a game is saved in. It is replaced only while it holds what Damier last wrote.

use std::path::PathBuf;
use std::{fs, io};

use damier_record::Tags;
use damier_rules::{GameKind, Rules};

use super::lock::Lock;
use super::{extension, format, set_bookmark};
use crate::store::write::numbered;
use crate::store::{Access, Home};
use crate::table::{PersonId, Setup, Table};

/// What can be kept among the saved games.
pub trait Save: Send + Sync + 'static {
    fn kind(&self) -> GameKind;

    /// Who plays, if it is a game at the table, which Continue may offer.
    fn players(&self) -> Option<&Setup> {
        None
    }

    /// The text of its file. `earlier` are the tags of the save that it replaces.
    fn text(&self, earlier: &Tags) -> String;
}

impl<R: Rules> Save for Table<R> {
    fn kind(&self) -> GameKind {
        R::GAME
    }

    fn players(&self) -> Option<&Setup> {
        Some(&self.setup)
    }

    fn text(&self, earlier: &Tags) -> String {
        format::write(self, earlier)
    }
}

/// Where a game is saved. The default is nowhere yet: its first move gives it a file.
#[derive(Debug, Default)]
pub struct Slot {
    pub(super) file: Option<LockedFile>,
    /// The tags of the last save, some of which the next one keeps.
    pub(super) tags: Tags,
    /// The permissions of the file that the game came from.
    pub(super) access: Access,
}

/// The file of a game, which no other running Damier may write.
#[derive(Debug)]
pub(super) struct LockedFile {
    pub path: PathBuf,
    /// What Damier last wrote there, if anything yet.
    pub written: Option<Vec<u8>>,
    pub _lock: Lock,
}

impl LockedFile {
    /// Whether somebody else has changed the file, or marked it as not to be changed.
    fn is_taken_over(&self) -> bool {
        match fs::metadata(&self.path) {
            Ok(facts) if facts.permissions().readonly() => true,
            Ok(facts) => !self.written.as_ref().is_some_and(|written| {
                facts.len() == written.len() as u64
                    && fs::read(&self.path).is_ok_and(|now| now == *written)
            }),
            Err(_) => false,
        }
    }
}

impl Slot {
    /// Saves the game. If its file has been taken over, that is left alone and a new one is begun.
    pub(super) fn write(&mut self, home: &Home, game: &dyn Save) -> io::Result<()> {
        let file = match self.file.take().filter(|file| !file.is_taken_over()) {
            Some(file) => file,
            None => self.claim(home, extension(game.kind()))?,
        };
        let (file, text) = (self.file.insert(file), game.text(&self.tags));
        let result = self.access.replace(&file.path, text.as_bytes());
        // A write can fail after the new text has taken its place, when the folder is synced.
        if result.is_ok() || fs::read(&file.path).is_ok_and(|now| now == text.as_bytes()) {
            file.written = Some(text.into_bytes());
        }
        if let Some(players) = game.players().filter(|_| result.is_ok()) {
            let own = players.people.into_iter().flatten();
            own.chain([PersonId::GUEST]).for_each(|id| set_bookmark(home, id, Some(&file.path)));
        }
        result
    }

    /// Finds a free name from the date and time. No name of a player's goes into it.
    fn claim(&mut self, home: &Home, extension: &str) -> io::Result<LockedFile> {
        let now = jiff::ZonedDateTime::now();
        let date = now.date().to_string();
        let time = format!("{:02}:{:02}:{:02}", now.hour(), now.minute(), now.second());
        self.tags.set("Date", &date.replace('-', "."));
        self.tags.set("Time", &time);
        let name = format!("{date}-{}.{extension}", time.replace(':', ""));
        for path in numbered(&home.games().join(name)) {
            match Lock::take(home, &path) {
                Ok(_lock) if path.symlink_metadata().is_err() => {
                    return Ok(LockedFile { path, written: None, _lock });
                }
                Err(error) if error.kind() != io::ErrorKind::WouldBlock => return Err(error),
                _ => {}
            }
        }
        Err(io::ErrorKind::AlreadyExists.into())
    }
}
