//! The way through the program: what each menu holds, where each choice leads, and what comes next.
//! A front end shows these states, and opens the [`Route`] that a choice gives.

pub mod course;
pub mod drills;
pub mod home;
pub mod ladder;
pub mod lesson;
pub mod library;
pub mod new_game;
pub mod newcomer;
mod next_step;
pub mod pair;
pub mod people;
pub mod progress;
pub mod puzzles;
mod route;
pub mod small_games;
pub mod who;

use damier_rules::GameKind;
use fastrand::Rng;
pub use next_step::{CoachedGame, NextStep};
pub use route::Route;
use who::Who;

use crate::control::Services;
use crate::text::Lang;

/// A menu of one game's lessons, drills or puzzles, for the learner at the keyboard. It is opened
/// again whenever the learner, the game or their progress has changed.
pub trait Menu {
    type Row: Copy + PartialEq;

    /// How many rows come before the way to the other game, where that is a row too.
    const LEADING: usize = 1;

    /// With no `game`, it takes the one in which the learner has most to do.
    fn open(game: Option<GameKind>, services: &Services) -> Self;

    fn game(&self) -> GameKind;

    fn title(&self, lang: Lang) -> String;

    fn rows(&self) -> &[Self::Row];

    /// Whether a row only names those under it. Neither the first row nor the last does.
    fn is_heading(_row: Self::Row) -> bool {
        false
    }

    fn label(&self, row: Self::Row, lang: Lang) -> String;

    /// What the learner has earned there, if anything.
    fn score(&self, _row: Self::Row, _lang: Lang) -> Option<String> {
        None
    }

    /// What there is to know of a row before choosing it.
    fn about(&self, _row: Self::Row, _lang: Lang) -> Option<String> {
        None
    }

    /// There is no action for a row that has nothing to offer just now.
    fn choose(&self, row: Self::Row, rng: &mut Rng) -> Option<Action>;
}

/// What comes of choosing a row.
pub enum Action {
    Open(Box<Route>),
    /// The same in place of the menu, which has had its answer.
    Leave(Box<Route>),
    Ask(Who),
}

impl From<Route> for Action {
    fn from(route: Route) -> Action {
        Action::Open(Box::new(route))
    }
}

/// The game that a menu turns to.
pub fn other_game(game: GameKind) -> GameKind {
    match game {
        GameKind::Chess => GameKind::Draughts,
        GameKind::Draughts => GameKind::Chess,
    }
}
