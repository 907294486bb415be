//! A learner as a solver of one game's puzzles: their history, and the file that keeps it.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use damier_rules::{Game, GameKind, Side};
use jiff::civil::Date;

use crate::computer::Playable;
use crate::computer::advice::Review;
use crate::control::{Learner, Services};
use crate::learn::puzzles::{History, mistakes};
use crate::store::Home;
use crate::store::puzzles::{self as file, Deed, LogEntry};

pub struct Solver {
    pub name: String,
    pub history: History,
    game: GameKind,
    path: PathBuf,
    today: fn() -> Date,
    unreadable: Option<Arc<io::Error>>,
}

impl Solver {
    /// Names that differ only in letter case are one learner.
    pub fn open(services: &Services, name: &str, game: GameKind) -> Solver {
        let (path, key) = (services.home.puzzles(), |name: &str| name.trim().to_lowercase());
        let mut everyone: HashMap<String, History> = HashMap::new();
        let read = file::read(&path, |entry| match entry {
            LogEntry::Did { learner, game: id, day, what } if id == game.id() => {
                everyone.entry(key(&learner)).or_insert_with(|| History::new(game)).add(day, &what);
            }
            LogEntry::Did { .. } => {}
            LogEntry::Renamed { from, to } => {
                if let Some(history) = everyone.remove(&key(&from)) {
                    everyone.entry(key(&to)).or_insert(history);
                }
            }
        });
        Solver {
            name: name.to_owned(),
            history: everyone.remove(&key(name)).unwrap_or_else(|| History::new(game)),
            game,
            path,
            today: services.today,
            unreadable: read.err().map(Arc::new),
        }
    }

    pub fn record(&mut self, what: Deed) {
        let (learner, game, day) = (self.name.clone(), self.game.id().to_owned(), (self.today)());
        self.history.add(day, &what);
        file::append(&self.path, &LogEntry::Did { learner, game, day, what });
    }

    /// The file, and why it cannot be read or written, if that is so.
    pub fn fault(&self) -> Option<(&Path, Arc<io::Error>)> {
        Some((&self.path, file::fault(&self.path).or(self.unreadable.clone())?))
    }
}

/// Whether puzzles are the next thing for a learner to do in a game: mistakes from their games
/// are waiting, or they have finished the course or taken up puzzles, and have done none today.
pub fn are_next(services: &Services, learner: &Learner, game: GameKind) -> bool {
    let (history, today) =
        (Solver::open(services, learner.name(), game).history, (services.today)());
    let is_ready = history.last_day.is_some() || learner.next_lesson(game, None).is_none();
    history.open_mistakes(today).next().is_some() || is_ready && history.last_day != Some(today)
}

/// The game whose puzzles a learner is shown first.
pub fn first_game(services: &Services, learner: &Learner) -> GameKind {
    let next = GameKind::BOTH.into_iter().find(|&game| are_next(services, learner, game));
    next.unwrap_or_else(|| learner.game())
}

/// Makes puzzles for `learner` of what the look back has found in the moves of `side`.
pub fn keep_mistakes<R: Playable>(
    services: &Services,
    (learner, side): (&str, Side),
    game: &Game<R>,
    review: &Review<R>,
) {
    let (mut solver, mut found) =
        (Solver::open(services, learner, R::GAME), mistakes(game, review, side));
    found.retain(|mistake| !solver.history.has_mistake(&mistake.id));
    found.into_iter().for_each(|mistake| solver.record(Deed::Mistake(mistake)));
}

/// Has a learner's puzzles follow them to a new name.
pub fn rename(home: &Home, from: &str, to: &str) {
    file::append(&home.puzzles(), &LogEntry::Renamed { from: from.into(), to: to.into() });
}
