//! The screens of the course: its map, who is learning, lessons and their tasks.

mod learner;
mod lesson;
mod map;
mod picker;
mod stars;
mod task;
#[cfg(test)]
mod tests;

pub use learner::Learner;
pub use lesson::{lesson, picture};
pub use map::Map;
pub use picker::Picker;
pub use task::{Outcome, TaskView, task_marks};
