//! Learning the games: tasks, attempts at them, and the course. Nothing here has words.

mod attempt;
pub mod course;
mod goal;
mod material;
mod solve;
mod task;

pub use attempt::{Attempt, Hint, Mistake, Phase};
pub use goal::{Escape, Goal};
pub use task::{Challenge, Choice, Task};
