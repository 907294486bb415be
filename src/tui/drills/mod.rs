//! The screens of the drills: their menu, a round of questions, and a learner's weak rules.

mod menu;
mod round;
#[cfg(test)]
mod tests;
mod weak;

pub use menu::DrillMenu;
pub use round::{Plan, round};
