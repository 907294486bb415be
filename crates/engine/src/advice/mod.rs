//! The adviser behind the coach, threats, hints and the look back.
//!
//! Each asks an analyst for scores and lines, and reads a line as a [`Combination`]: what it wins,
//! and by which motif. Everything here blocks, within an [`Effort`], until it is done or stopped.

mod adviser;
mod coach;
mod combination;
mod hint;
mod motif;
mod prize;
mod purpose;
mod review;
mod threat;

pub use adviser::Effort;
pub(crate) use adviser::others;
pub use coach::{Warning, warning};
pub use combination::Combination;
pub use hint::{Hint, Reason, hint, hint_among};
pub use motif::{FoundTactic, Motif, Placed, Tactic, motifs, tactics};
pub use prize::{MaterialGain, Prize};
pub use purpose::Purpose;
pub use review::{
    Assessment, Cost, Finding, Mistake, Review, Severity, Standing, audit, look_back, review,
};
pub use threat::{Threats, threats};

#[cfg(test)]
mod tests;
