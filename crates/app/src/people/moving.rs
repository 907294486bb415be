//! Renaming, merging, removing, and carrying someone to another computer. Each is done on the disk
//! before it returns, and a kill at any point loses no entry.

use std::io;
use std::path::{Path, PathBuf};

use super::{LAST_WRITES, People, Record, names};
use crate::store::events::{Entry, EntryId, Event};
use crate::store::parcel::{self, Refused};
use crate::store::{background, log};
use crate::table::PersonId;

/// Why nothing has been changed.
#[derive(Debug)]
pub enum Unmoved {
    /// The name is this other person's.
    NameTaken(String),
    NoName,
    SamePerson,
    Refused(PathBuf, Refused),
    Unwritable(PathBuf, io::Error),
}

/// What an import has brought.
#[derive(Debug, PartialEq, Eq)]
pub struct Arrival {
    pub id: PersonId,
    pub is_new: bool,
    pub entries: usize,
}

impl People {
    /// A name for the guest makes a new person of all that the guest has done.
    pub fn rename(&self, id: PersonId, name: &str) -> Result<PersonId, Unmoved> {
        let name = names::tidy(name);
        if let Some(other) = self.roster().named(&name).filter(|other| other.id != id) {
            return Err(Unmoved::NameTaken(other.name.clone()));
        } else if name.is_empty() {
            return Err(Unmoved::NoName);
        }
        let person = if id == PersonId::GUEST { PersonId::random() } else { id };
        self.unite(id, person, name)?;
        Ok(person)
    }

    /// `into` keeps their name.
    pub fn merge(&self, from: PersonId, into: PersonId) -> Result<(), Unmoved> {
        if from == into {
            return Err(Unmoved::SamePerson);
        }
        self.unite(from, into, self.card(into).name.clone())
    }

    /// Their saved games stay.
    pub fn remove(&self, id: PersonId) -> Result<(), Unmoved> {
        self.on_disk(&[id], || self.delete(id))
    }

    /// The text of the file that carries someone.
    pub fn export(&self, id: PersonId) -> Result<String, Unmoved> {
        background::flush(LAST_WRITES);
        let log = self.log(id);
        let text = log.text().map_err(|why| Unmoved::Refused(log.path, Refused::Io(why)))?;
        let unwritten = self.state().known.get(&id).map(|known| log::write(&known.unwritten));
        Ok(parcel::pack(&format!("{text}\n{}", unwritten.unwrap_or_default())))
    }

    /// Joins a file to the person who has its id, or else its name, or else to someone new.
    pub fn import(&self, path: &Path) -> Result<Arrival, Unmoved> {
        let refused = |why| Unmoved::Refused(path.into(), why);
        let text = parcel::unpack(path).map_err(refused)?;
        let theirs = Record::of(PersonId::GUEST, log::entries(&text)).card();
        let ids = || theirs.aliases.iter().map(|&(id, _)| id).filter(|&id| id != PersonId::GUEST);
        let last = ids().next_back().ok_or_else(|| refused(Refused::NotAPerson))?;
        let roster = self.roster();
        let known = ids().find_map(|id| roster.with_id(id)).or(roster.named(&theirs.name));
        let id = known.map_or(last, |card| card.id);
        let entries = self.on_disk(&[id], || {
            let log = self.log(id);
            let joined = Record::of(id, log::entries(&format!("{}\n{text}", log.text()?)));
            // A rename on the other computer must not give them the name of someone else here.
            let is_other = |other: &&std::sync::Arc<super::Card>| {
                other.id != id && !ids().any(|id| other.has_id(id))
            };
            let kept =
                known.filter(|_| roster.named(&joined.card().name).filter(is_other).is_some());
            let naming = kept.map(|card| naming(&joined, id, card.name.clone()));
            log.join(&(text.clone() + &naming.unwrap_or_default()))
        })?;
        // People who were merged on the other computer are merged here too.
        let id = self.roster().with_id(id).map_or(id, |card| card.id);
        Ok(Arrival { id, is_new: known.is_none(), entries })
    }

    /// Makes one log of two that are one person's, under whichever name was given last.
    pub(super) fn join_logs(&self, from: PersonId, into: PersonId) -> Result<(), Unmoved> {
        self.on_disk(&[from, into], || {
            let texts = format!("{}\n{}", self.log(from).text()?, self.log(into).text()?);
            self.log(into).join(&texts)?;
            self.delete(from)
        })
    }

    /// Gives `into` the entries of `from`, and `name`.
    fn unite(&self, from: PersonId, into: PersonId, name: String) -> Result<(), Unmoved> {
        let was_current = self.current() == from;
        self.on_disk(&[from, into], || {
            let texts = format!("{}\n{}\n", self.log(from).text()?, self.log(into).text()?);
            let naming = naming(&Record::of(into, log::entries(&texts)), into, name);
            self.log(into).join(&(texts + &naming))?;
            if from == into { Ok(()) } else { self.delete(from) }
        })?;
        if was_current {
            self.set_current(PersonId::GUEST);
            self.greet(into);
        }
        Ok(())
    }

    /// The guest's bookmark is everybody's, and stays.
    fn delete(&self, id: PersonId) -> io::Result<()> {
        self.log(id).delete()?;
        for ending in ["json", "continue"] {
            let _ = std::fs::remove_file(self.home().cache(&format!("{id}.{ending}")));
        }
        Ok(())
    }

    /// Changes the logs of `ids` once all that is noted of them is in them, while no other window
    /// writes.
    fn on_disk<T>(
        &self,
        ids: &[PersonId],
        work: impl FnOnce() -> io::Result<T>,
    ) -> Result<T, Unmoved> {
        for &id in ids {
            let people = self.clone();
            background::later(move || people.write(id));
        }
        background::flush(LAST_WRITES);
        let is_behind = |id| self.state().known.get(id).is_some_and(|it| !it.unwritten.is_empty());
        let done = log::lock(self.home()).and_then(|_lock| match ids.iter().any(is_behind) {
            true => Err(io::ErrorKind::TimedOut.into()),
            false => work(),
        });
        ids.iter().for_each(|&id| _ = self.refresh(id));
        done.map_err(|error| Unmoved::Unwritable(self.home().people(), error))
    }
}

/// The line that gives someone a name, after all that `record` holds.
fn naming(record: &Record, person: PersonId, name: String) -> String {
    let what = Event::Named { person, name };
    log::write(&[Entry { id: EntryId::random(), at: record.next_moment(), day: None, what }])
}
