//! A game, a task or a study in progress: intents in, effects out. The board and line mode both
//! drive it, and only turn input into intents and effects into output.

pub mod game;
mod job;
mod learner;
pub mod puzzles;
mod round;
mod services;
pub mod study;
mod task;

pub use job::{Job, Jobs};
pub use learner::Learner;
pub use round::DrillRound;
pub use services::Services;
pub use task::TaskControl;
