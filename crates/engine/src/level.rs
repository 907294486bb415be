//! The eight levels of the computer, and the handicap that weakens each.

use std::fmt;

use crate::score::Score;

/// How well the computer plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// Every level, the weakest first.
    pub const ALL: [Level; 8] =
        [Level(1), Level(2), Level(3), Level(4), Level(5), Level(6), Level(7), Level(8)];
    /// The gentlest, at which a beginner starts.
    pub const MIN: Level = Level(1);

    /// Full strength.
    pub const MAX: Level = Level(8);

    /// The level with this number, if there is one.
    pub const fn new(number: u8) -> Option<Level> {
        if number >= Level::MIN.0 && number <= Level::MAX.0 { Some(Level(number)) } else { None }
    }

    /// The next stronger one.
    pub const fn next(self) -> Option<Level> {
        Level::new(self.0 + 1)
    }

    /// The level's number.
    pub const fn get(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What weakens a level. It makes the mistakes that a learner makes.
#[derive(Clone, Copy)]
pub(super) struct Handicap {
    /// How many plies it looks ahead, not counting the captures at the end of a line.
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
    /// Whether it looks endings up in the tables.
    pub knows_endings: bool,
}

impl Handicap {
    /// There is none at full strength.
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
        let (book, knows_endings) = (2 * usize::from(level.get()), level.get() >= 6);
        Some(Handicap { depth, nodes, noise, hasty, blind, book, knows_endings })
    }
}
