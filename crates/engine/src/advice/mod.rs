//! The adviser behind the coach, threats, hints and the look back.
//!
//! A position has one analysis (`outlook`). What is said of a line is a [`Combination`]: a prize
//! that `claim` allows and `proof` has played out against the best defence, and its motif. `fault` compares a move
//! with the best one. Everything here blocks, within an [`Effort`], until it is done or stopped.

mod adviser;
mod claim;
mod coach;
mod combination;
mod fault;
mod hint;
mod motif;
mod outlook;
mod prize;
mod proof;
mod purpose;
mod review;
mod threat;

pub use adviser::Effort;
pub(crate) use adviser::others;
pub use coach::{Warning, punishment, warning};
pub use combination::{Combination, working_tactics};
pub use hint::{Hint, Reason, hint, hint_among, solution};
pub use motif::{FoundTactic, Motif, Placed, Tactic, first_steps, motifs, tactics};
pub use prize::{MaterialGain, Prize};
pub use purpose::Purpose;
pub use review::{
    Assessment, Cost, Finding, Mistake, Review, Severity, Standing, audit, look_back, review,
};
pub use threat::{Threats, threats};

#[cfg(test)]
mod tests;
