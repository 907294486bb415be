//! The screens of the drills: their menu, and a round of questions.

mod menu;
mod round;
#[cfg(test)]
mod tests;

pub use round::round;
