//! The screens of the course: its map, and lessons with their tasks.

mod lesson;
mod map;
mod newcomer;
mod page;
#[cfg(test)]
mod tests;

pub use lesson::lesson;
pub use newcomer::placing;
