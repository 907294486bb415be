//! Takes in what earlier releases kept by name: three files, and the saved games. They stay as they
//! are.
//!
//! Each entry's id follows from what it says, and each log is replaced whole. So a run that was
//! killed, or one in another window, is simply done again.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use damier_record::with_game;
use damier_rules::{GameKind, Side};
use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};

use super::{Record, Roster, current_file, names, played};
use crate::store::events::{Deed, Entry, EntryId, Event, Played};
use crate::store::log::{self, Log};
use crate::store::released::{self, Fact};
use crate::store::{FileFault, Home, games, write_atomically, write_hint};
use crate::table::PersonId;

type Reader = fn(&Path) -> Result<Vec<Fact>, FileFault>;

const FILES: [(&str, Reader); 3] = [
    ("progress.toml", released::progress),
    ("players.toml", released::players),
    ("puzzles.jsonl", released::puzzles),
];
const GAMES: &str = "games";

/// Gives the files that could not be taken in. They are tried again at the next start.
pub(super) fn run(home: &Home) -> Vec<(PathBuf, FileFault)> {
    if pending(home).is_empty() {
        return Vec::new();
    }
    let mut faults = Vec::new();
    if let Err(error) = take_in(home, &mut faults) {
        faults.push((home.people(), error.into()));
    }
    faults
}

/// The file that names the sources that have been taken in.
fn marker(home: &Home) -> PathBuf {
    home.people().join("migrated")
}

fn pending(home: &Home) -> Vec<&'static str> {
    let done = fs::read_to_string(marker(home)).unwrap_or_default();
    let files = FILES.into_iter().map(|(name, _)| name).filter(|it| home.released(it).is_file());
    let sources = files.chain(home.games().is_dir().then_some(GAMES));
    sources.filter(|&name| !done.lines().any(|line| line == name)).collect()
}

fn take_in(home: &Home, faults: &mut Vec<(PathBuf, FileFault)>) -> io::Result<()> {
    let _lock = log::lock(home)?;
    let (mut sources, mut gathered) = (pending(home), Gathered::new(home)?);
    for (name, read) in FILES {
        match sources.contains(&name).then(|| read(&home.released(name))) {
            Some(Ok(facts)) => facts.into_iter().for_each(|fact| gathered.add(fact)),
            Some(Err(fault)) => {
                faults.push((home.released(name), fault));
                sources.retain(|&other| other != name);
            }
            None => {}
        }
    }
    if sources.contains(&GAMES) {
        // Their names begin with when they began.
        let mut saves = games::list(home)?;
        saves.sort_by(|a, b| a.file_stem().cmp(&b.file_stem()));
        saves.iter().for_each(|path| _ = gathered.add_game(path));
    }
    for person in gathered.people.values() {
        Log::of(home, person.id).join(&log::write(&person.entries))?;
    }
    if let Some(last) = gathered.last.filter(|_| !current_file(home).exists()) {
        write_hint(&current_file(home), last.to_string().as_bytes());
    }
    let done = fs::read_to_string(marker(home)).unwrap_or_default();
    let done: String = done.lines().chain(sources).flat_map(|name| [name, "\n"]).collect();
    write_atomically(&marker(home), done.as_bytes())
}

struct Gathered {
    /// Those who have a log already.
    roster: Roster,
    /// By the key of the name.
    people: BTreeMap<String, Person>,
    last: Option<PersonId>,
    /// How many facts have been read, which keeps them in their order.
    count: i64,
}

struct Person {
    id: PersonId,
    entries: Vec<Entry>,
    /// Of their games alone, for the rating that their opponents met.
    record: Record,
}

impl Gathered {
    fn new(home: &Home) -> io::Result<Gathered> {
        let card = |id| Ok(Record::of(id, log::entries(&Log::of(home, id).text()?)).card().into());
        let cards = log::owners(home).into_iter().map(card).collect::<io::Result<_>>()?;
        Ok(Gathered { roster: Roster::new(cards), people: BTreeMap::new(), last: None, count: 0 })
    }

    fn person(&mut self, name: &str) -> &mut Person {
        let name = names::tidy(name);
        self.people.entry(names::key(&name)).or_insert_with(|| {
            let known = name.is_empty().then_some(PersonId::GUEST);
            let known = known.or_else(|| self.roster.ever_named(&name).map(|card| card.id));
            let id = known.unwrap_or_else(PersonId::random);
            let what = Event::Named { person: id, name };
            let naming =
                known.is_none().then(|| Entry { id: EntryId::random(), at: 0, day: None, what });
            Person { id, entries: Vec::from_iter(naming), record: Record::of(id, Vec::new()) }
        })
    }

    fn add(&mut self, fact: Fact) {
        match fact {
            Fact::Known(name) => _ = self.person(&name),
            Fact::Last(name) => self.last = Some(self.person(&name).id),
            Fact::Did { name, game, day, deed } => _ = self.add_deed(&name, game, day, deed),
            Fact::Renamed(from, to) => {
                // Only the dated entries are that file's own.
                let entries = &mut self.person(&from).entries;
                let moved: Vec<_> = entries.extract_if(.., |entry| entry.day.is_some()).collect();
                self.person(&to).entries.extend(moved);
            }
        }
    }

    fn add_deed(&mut self, name: &str, game: GameKind, day: Option<Date>, deed: Deed) -> Entry {
        self.count += 1;
        let (count, what, person) = (self.count, Event::did(game, deed), self.person(name));
        let before = day.and_then(|_| person.entries.iter().rfind(|entry| entry.day.is_some()));
        // A day early, so that it comes before all that is done today, in any time zone. Totals,
        // which have no date, come after all that has one.
        let midnight =
            day.and_then(|day| Offset::UTC.to_timestamp(day.yesterday().ok()?.into()).ok());
        let at =
            midnight.unwrap_or(Timestamp::now() - SignedDuration::from_mins(1)).as_microsecond()
                + count;
        let (id, at) = match what.deed() {
            Some((_, Deed::Played(_))) => (what.new_id(), at),
            _ => (
                EntryId::of(&(name, day, &what, before.map(|entry| entry.id))),
                before.map_or(at, |before| at.max(before.at + 1)),
            ),
        };
        let entry = Entry { id, at, day, what };
        person.entries.push(entry.clone());
        entry
    }

    /// A save that has ids was noted when it was played.
    fn add_game(&mut self, path: &Path) -> Option<()> {
        let heading = games::Heading::read(path).ok()?;
        let (setup, game) = (&heading.players, heading.game);
        if !heading.is_ours || heading.is_study || setup.people != [None; 2] {
            return None;
        }
        let table = games::read(path).ok()?.table;
        let seated = Side::BOTH.map(|side| {
            let name = setup.seated(side)?;
            let person = self.person(name);
            Some((name, (person.id, person.record.games(game).rating())))
        });
        for side in Side::BOTH {
            let Some((name, _)) = seated[side as usize] else { continue };
            let rival = seated[!side as usize].map(|(_, rival)| rival);
            let file = (heading.id.as_str(), heading.sequel);
            let played = with_game!(&table, table => played(table, side, file, rival))?;
            // It was played against the levels of an earlier release.
            let played = Played { level_rating: None, ..played };
            let entry =
                self.add_deed(name, game, heading.date.parse().ok(), Deed::Played(played.into()));
            self.person(name).record.add(&entry);
        }
        Some(())
    }
}
