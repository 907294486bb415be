//! The people whom Damier knows. All that it knows of someone follows from their log, so that a
//! rename, a merge and a move to another computer are each a union of entries.

mod card;
mod games;
mod migration;
mod moving;
pub mod names;
mod pair;
mod record;
#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, Once};
use std::time::Duration;
use std::{fs, io};

pub use card::{Card, GameCard};
pub use games::{Games, PastGame, played};
use jiff::civil::Date;
pub use moving::{Arrival, Unmoved};
pub use names::Roster;
pub use pair::{Pair, PairGame, PairScore};
pub use record::Record;

use crate::lock;
use crate::store::events::{Entry, Event};
use crate::store::log::{self, Log, Stamp};
use crate::store::{FileFault, Home, background, write_hint};
use crate::table::{PersonId, Setup};

/// The longest that leaving waits for a slow disk, unless a signal has asked the program to end.
const LAST_WRITES: Duration = Duration::from_secs(3);

/// A file that cannot be used, and why.
pub type Fault = (PathBuf, Arc<FileFault>);

/// One window's view of everyone. Clones share it. Nothing is read until it is needed, and entries
/// are written in the background.
#[derive(Clone)]
pub struct People(Arc<Shared>);

struct Shared {
    home: Home,
    migration: Once,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    known: HashMap<PersonId, Known>,
    /// Who is at the keyboard, once that has been needed. Another window cannot change it then.
    current: Option<PersonId>,
    /// The faults that have not been told yet.
    news: Vec<Fault>,
}

struct Known {
    /// The state of the log that all this follows from, with `unwritten`.
    stamp: Option<Stamp>,
    card: Arc<Card>,
    /// It is read only when the card will not do.
    record: Option<Arc<Record>>,
    /// After a failure these are tried again with the next entry.
    unwritten: Vec<Entry>,
    failure: Option<Arc<FileFault>>,
}

impl People {
    pub fn at(home: &Home) -> People {
        People(Arc::new(Shared {
            home: home.clone(),
            migration: Once::new(),
            state: <_>::default(),
        }))
    }

    /// The folders, once what earlier releases kept there has been taken in.
    fn home(&self) -> &Home {
        let Shared { home, migration, state } = &*self.0;
        migration.call_once(|| {
            let faults = migration::run(home).into_iter();
            lock(state).news.extend(faults.map(|(path, fault)| (path, Arc::new(fault))));
        });
        home
    }

    fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.0.state)
    }

    fn log(&self, id: PersonId) -> Log {
        Log::of(self.home(), id)
    }

    /// Who is at the keyboard: at first, whoever was last.
    pub fn current(&self) -> PersonId {
        let file = current_file(self.home());
        let last = || fs::read_to_string(file).ok()?.trim().parse().ok();
        let known = self.state().current;
        let id = self.follow(known.or_else(last).unwrap_or_default()).unwrap_or_default();
        *self.state().current.insert(id)
    }

    /// Gives someone the keyboard, now and at the next start.
    pub fn greet(&self, id: PersonId) {
        if self.current() != id {
            self.set_current(id);
            let file = current_file(self.home());
            background::later(move || write_hint(&file, id.to_string().as_bytes()));
        }
    }

    /// The same for this run alone.
    pub fn set_current(&self, id: PersonId) {
        self.state().current = Some(id);
    }

    /// Who someone is now, after any merge, unless they have been removed. What other windows
    /// have written of them is taken in.
    pub fn follow(&self, id: PersonId) -> Option<PersonId> {
        if self.refresh(id) || id == PersonId::GUEST {
            return Some(id);
        }
        self.roster().with_id(id).map(|card| card.id)
    }

    /// What every screen may want to know of someone. It takes no longer for a long log.
    pub fn card(&self, id: PersonId) -> Arc<Card> {
        let known = self.state().known.get(&id).map(|known| known.card.clone());
        known.unwrap_or_else(|| {
            self.refresh(id);
            self.state().known[&id].card.clone()
        })
    }

    /// The card of whoever of `roster` has `name`: the guest's for no name, and a blank one for a new name.
    pub fn card_named(&self, roster: &Roster, name: &str) -> Arc<Card> {
        match name {
            "" => self.card(PersonId::GUEST),
            _ => roster.named(name).cloned().unwrap_or_default(),
        }
    }

    /// All that is known of someone.
    pub fn record(&self, id: PersonId) -> Arc<Record> {
        let known = self.state().known.get(&id).and_then(|known| known.record.clone());
        known.unwrap_or_else(|| self.read(id))
    }

    /// Everyone but the guest.
    pub fn roster(&self) -> Roster {
        loop {
            let roster = self.listed();
            // Two windows have each added the same name, or a merge was cut short.
            let Some((from, into)) = roster.twins() else { return roster };
            if self.join_logs(from, into).is_err() {
                return roster;
            }
        }
    }

    fn listed(&self) -> Roster {
        let mut ids = BTreeSet::from_iter(log::owners(self.home()));
        ids.extend(self.state().known.keys());
        let named = ids.into_iter().filter(|&id| id != PersonId::GUEST && self.refresh(id));
        Roster::new(named.map(|id| self.card(id)).collect())
    }

    /// Gives the players of a saved game the names that they have now. With their ids at hand,
    /// nobody else's card is read.
    pub fn relabel(&self, players: &mut Setup) {
        let ids = players.people.into_iter().flatten().filter_map(|id| self.follow(id));
        let own = Roster::new(ids.map(|id| self.card(id)).collect());
        let has_ids = players.people != [None; 2] || players.names.iter().all(String::is_empty);
        if has_ids { own } else { self.roster() }.relabel(players);
    }

    /// Whoever has this name, and is added if nobody has. The empty name is the guest's.
    pub fn admit(&self, name: &str, today: Date) -> PersonId {
        let name = names::tidy(name);
        if name.is_empty() {
            return PersonId::GUEST;
        }
        self.roster().named(&name).map(|card| card.id).unwrap_or_else(|| {
            let person = PersonId::random();
            self.add_to(person, Event::Named { person, name }, Some(today));
            person
        })
    }

    /// Notes an event at once, and has it written. One that is known already changes nothing.
    pub fn add(&self, id: PersonId, what: Event, day: Option<Date>) {
        if let Some(id) = self.follow(id) {
            self.add_to(id, what, day);
        }
    }

    fn add_to(&self, id: PersonId, what: Event, day: Option<Date>) {
        let mut state = loop {
            self.record(id);
            let state = self.state();
            if state.known[&id].record.is_some() {
                break state;
            }
        };
        let Some(Known { record: Some(record), card, unwritten, .. }) = state.known.get_mut(&id)
        else {
            return;
        };
        let entry = Entry { id: what.new_id(), at: record.next_moment(), day, what };
        if Arc::make_mut(record).add(&entry) {
            *card = Arc::new(record.card());
            unwritten.push(entry);
            let people = self.clone();
            background::later(move || people.write(id));
        }
    }

    /// The first fault that has not been told. A front end asks after each intent.
    pub fn take_fault(&self) -> Option<Fault> {
        std::mem::take(&mut self.state().news).into_iter().next()
    }

    /// For the end of the program: waits briefly for the last writes, and says why any is missing.
    pub fn close(&self) -> Option<Fault> {
        background::flush(LAST_WRITES);
        let too_slow = || Arc::new(FileFault::Io(io::ErrorKind::TimedOut.into()));
        let state = self.state();
        let (&id, known) = state.known.iter().find(|(_, known)| !known.unwritten.is_empty())?;
        Some((Log::of(&self.0.home, id).path, known.failure.clone().unwrap_or_else(too_slow)))
    }

    /// Brings the card of `id` up to date with the disk, and says whether there is anything on it.
    fn refresh(&self, id: PersonId) -> bool {
        let stamp = self.log(id).stamp();
        match self.state().known.get(&id) {
            Some(known) if !known.unwritten.is_empty() => return true,
            Some(known) if known.stamp == stamp => return stamp.is_some(),
            _ => {}
        }
        let Some(card) = stamp.and_then(|stamp| Card::cached(self.home(), id, stamp)) else {
            self.read(id);
            return stamp.is_some();
        };
        let (card, unwritten) = (Arc::new(card), Vec::new());
        let mut state = self.state();
        if state.known.get(&id).is_none_or(|known| known.unwritten.is_empty()) {
            state.known.insert(id, Known { stamp, card, record: None, unwritten, failure: None });
        }
        true
    }

    /// Reads a whole log. No lock is held meanwhile, so no other thread waits for the disk.
    fn read(&self, id: PersonId) -> Arc<Record> {
        let log = self.log(id);
        let (stamp, text) = (log.stamp(), log.text());
        let mut record = Record::of(id, log::entries(text.as_deref().unwrap_or_default()));
        let mut state = self.state();
        let (unwritten, mut failure) =
            state.known.remove(&id).map(|old| (old.unwritten, old.failure)).unwrap_or_default();
        unwritten.iter().for_each(|entry| _ = record.add(entry));
        let (card, record) = (Arc::new(record.card()), Arc::new(record));
        if let Err(error) = text {
            state.fail(&mut failure, log.path, error);
        } else if let Some(stamp) = stamp.filter(|_| unwritten.is_empty()) {
            let (home, card) = (self.0.home.clone(), card.clone());
            background::later(move || card.cache(&home, stamp));
        }
        let known = Known { stamp, card, record: Some(record.clone()), unwritten, failure };
        state.known.insert(id, known);
        record
    }

    /// Writes what is unwritten of `id`.
    fn write(&self, id: PersonId) -> Option<()> {
        let waiting = |known: &Known| (known.unwritten.clone(), known.stamp);
        let (entries, expected) =
            self.state().known.get(&id).map(waiting).filter(|(it, _)| !it.is_empty())?;
        let log = self.log(id);
        let written = log::lock(self.home()).and_then(|_lock| {
            let found = log.stamp();
            if found.is_none() && expected.is_some() && id != PersonId::GUEST {
                // Another window has merged them into someone else, or removed them.
                let heir = self.listed().heir_of(id);
                return heir.map_or(Ok(()), |it| self.log(it).append(&entries)).map(|()| expected);
            }
            log.append(&entries)?;
            // If the log holds more than was known, the old stamp has it read again.
            Ok(if found == expected { log.stamp() } else { expected })
        });
        let mut state = self.state();
        let mut known = state.known.remove(&id)?;
        let mut cached = None;
        match written {
            Ok(stamp) => {
                known.unwritten.drain(..entries.len());
                let is_whole = known.stamp == expected && stamp != expected;
                (known.stamp, known.failure) = (if is_whole { stamp } else { known.stamp }, None);
                cached = stamp.filter(|_| is_whole && known.unwritten.is_empty());
            }
            Err(error) => state.fail(&mut known.failure, log.path, error),
        }
        let card = known.card.clone();
        state.known.insert(id, known);
        drop(state);
        card.cache(self.home(), cached?);
        Some(())
    }
}

impl State {
    /// Only the first of a run of failures is news.
    fn fail(&mut self, failure: &mut Option<Arc<FileFault>>, path: PathBuf, error: io::Error) {
        let fault = Arc::new(FileFault::Io(error));
        self.news.extend(failure.replace(fault.clone()).is_none().then_some((path, fault)));
    }
}

fn current_file(home: &Home) -> PathBuf {
    home.people().join("current")
}
