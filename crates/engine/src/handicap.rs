//! What holds each level back.

use super::score::Score;
use crate::Level;

/// The ways in which a level falls short, which are a learner's ways.
#[derive(Clone, Copy)]
pub(super) struct Handicap {
    /// How many plies it looks ahead, before the captures.
    pub depth: i32,
    /// How many positions it looks at.
    pub nodes: u64,
    /// The most that chance adds to the score of a move.
    pub noise: Score,
    /// On how many turns in a hundred it moves without asking what the reply will be.
    pub hasty: u8,
    /// On how many turns in a hundred it does not notice that it could take something.
    pub blind: u8,
    /// For how many plies it knows the opening book.
    pub book: usize,
}

impl Handicap {
    /// What holds a level back. Full strength has only the clock.
    pub(super) fn of(level: Level) -> Option<Handicap> {
        let (depth, nodes, noise, hasty, blind) = match level.get() {
            1 => (1, 2_000, 60, 85, 88),
            2 => (1, 2_000, 60, 38, 60),
            3 => (2, 2_000, 55, 20, 25),
            4 => (2, 2_000, 35, 4, 5),
            5 => (3, 2_000, 30, 1, 0),
            6 => (4, 3_000, 18, 0, 0),
            7 => (12, 9_000, 6, 0, 0),
            _ => return None,
        };
        Some(Handicap { depth, nodes, noise, hasty, blind, book: 2 * usize::from(level.get()) })
    }
}
