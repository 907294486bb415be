//! Learning the games: the course, drills, puzzles and the rulebook. Nothing here has words.

pub mod course;
pub mod drills;
pub(crate) mod exchange;
mod goal;
mod notation;
pub mod openings;
pub mod placement;
pub mod puzzles;
pub mod rulebook;
mod skill;
mod solution;
pub(crate) mod solve;
mod task;
mod tried;

pub use goal::{Escape, Goal};
pub use skill::Skill;
pub use solution::Solution;
pub(crate) use task::refusal_of;
pub use task::{Challenge, Choice, Task};
pub use tried::Tried;
