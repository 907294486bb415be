//! The computer in a small game. The usual engine plays for mate, and so would be wrong about every
//! one of them: this is a plain search for the game's own goal.

mod advice;
mod goal;
mod player;
mod search;
#[cfg(test)]
mod tests;

pub use advice::{hint, threats, warning};
pub use goal::{SmallGame, SmallGoal};
pub use player::SmallGamePlayer;
pub use search::GoalSearch;
