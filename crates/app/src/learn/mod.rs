//! Learning the games: tasks, attempts at them, and the course. Nothing here has words.

mod attempt;
pub mod course;
pub mod drills;
pub mod ending;
mod goal;
mod material;
mod notation;
pub mod openings;
pub mod puzzles;
pub mod rulebook;
mod solve;
mod task;
mod tried;

pub use attempt::{Attempt, Hint, Phase, WrongAnswer};
pub use goal::{Escape, Goal};
pub use task::{Challenge, Choice, Task};
pub use tried::Tried;
