//! A game, a task or a study in progress: intents in, effects out. The board and line mode both
//! drive it, and only turn input into intents and effects into output.

pub mod game;
mod job;
mod learner;
pub mod path;
pub mod puzzles;
mod round;
pub mod study;
mod task;

use damier_engine::advice::Effort;
use damier_engine::{Analyst, Engines, Playable};
use jiff::civil::Date;
pub use job::{Job, Jobs};
pub use learner::Learner;
pub use round::DrillRound;
pub use task::TaskControl;

use crate::store::Home;
use crate::store::games::Savers;
use crate::store::players::Players;

/// What a front end lends to the controllers that it drives.
#[derive(Clone)]
pub struct Services {
    pub home: Home,
    pub jobs: Jobs,
    pub savers: Savers,
    pub players: Players,
    pub histories: puzzles::Histories,
    /// How hard the adviser looks.
    pub effort: Effort,
    /// The only programs that are ever run: those of the settings and of the command line.
    pub engines: Engines,
    /// Gives the date where the player is.
    pub today: fn() -> Date,
}

impl Services {
    /// `wake` is called, on any thread, when a job or a saver has news.
    pub fn new(home: &Home, wake: impl Fn() + Clone + Send + Sync + 'static) -> Services {
        Services {
            home: home.clone(),
            players: Players::at(home.players()),
            histories: puzzles::Histories::default(),
            savers: Savers::new(home, wake.clone()),
            jobs: Jobs::new(wake),
            effort: Effort::default(),
            engines: Engines::default(),
            today: || jiff::ZonedDateTime::now().date(),
        }
    }

    /// The user's engine for this game, or else Damier's own.
    pub fn analyst<R: Playable>(&self) -> Box<dyn Analyst<R>> {
        damier_engine::analyst(self.engines.get(R::GAME))
    }
}
