//! A game, an exercise or a study in progress: intents in, effects out. The board and line mode both
//! drive it, and only turn input into intents and effects into output.

mod drills;
pub mod exercise;
pub mod game;
mod job;
mod learner;
pub mod puzzles;
mod reviewer;
mod services;
pub mod study;

pub use drills::DrillRound;
pub use job::{Job, Jobs};
pub use learner::Learner;
pub use reviewer::Reviewer;
pub use services::Services;
