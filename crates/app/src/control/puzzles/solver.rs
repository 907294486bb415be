//! A learner as a solver of one game's puzzles: their history, and the file that keeps it.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use damier_engine::Playable;
use damier_engine::advice::Review;
use damier_rules::{Game, GameKind, Side};
use jiff::civil::Date;

use crate::control::{Learner, Services};
use crate::learn::puzzles::{History, mistakes};
use crate::lock;
use crate::store::Home;
use crate::store::puzzles::{self as file, Deed, LogEntry, Total};

/// Everybody's history in each game, which the controllers share so that it is read only once.
#[derive(Clone, Default)]
pub struct Histories(Arc<Mutex<Total<ByName>>>);

type ByName = HashMap<(String, GameKind), Arc<History>>;

/// Names that differ only in letter case are one learner.
fn key(name: &str, game: GameKind) -> (String, GameKind) {
    (name.trim().to_lowercase(), game)
}

fn add(everyone: &mut ByName, entry: LogEntry) {
    match entry {
        LogEntry::Did { learner, game: id, day, what } => {
            let Some(game) = GameKind::BOTH.into_iter().find(|game| game.id() == id) else {
                return;
            };
            let history = everyone.entry(key(&learner, game));
            Arc::make_mut(history.or_insert_with(|| History::new(game).into())).add(day, &what);
        }
        LogEntry::Renamed { from, to } => {
            for game in GameKind::BOTH {
                if let Some(history) = everyone.remove(&key(&from, game)) {
                    everyone.entry(key(&to, game)).or_insert(history);
                }
            }
        }
    }
}

pub struct Solver {
    pub name: String,
    pub history: Arc<History>,
    game: GameKind,
    path: PathBuf,
    today: fn() -> Date,
    unreadable: Option<Arc<io::Error>>,
}

impl Solver {
    pub fn open(services: &Services, name: &str, game: GameKind) -> Solver {
        let path = services.home.puzzles();
        let (mut everyone, read) = lock(&services.histories.0).read(&path, add);
        Solver {
            name: name.to_owned(),
            history: everyone.remove(&key(name, game)).unwrap_or_else(|| History::new(game).into()),
            game,
            path,
            today: services.today,
            unreadable: read.err().map(Arc::new),
        }
    }

    pub fn record(&mut self, what: Deed) {
        let (learner, game, day) = (self.name.clone(), self.game.id().to_owned(), (self.today)());
        Arc::make_mut(&mut self.history).add(day, &what);
        file::append(&self.path, &LogEntry::Did { learner, game, day, what });
    }

    /// The file, and why it cannot be read or written, if that is so.
    pub fn fault(&self) -> Option<(&Path, Arc<io::Error>)> {
        Some((&self.path, file::fault(&self.path).or(self.unreadable.clone())?))
    }
}

/// Whether anything has been kept under a name, as it is for a guest in a duel.
pub fn has_answered(home: &Home, name: &str) -> bool {
    let (everyone, _) = Total::default().read(&home.puzzles(), add);
    GameKind::BOTH.into_iter().any(|game| everyone.contains_key(&key(name, game)))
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
