//! The eight levels of the computer, and the handicap that weakens each.

use std::fmt;

use damier_rules::GameKind::{self, Chess, Draughts};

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

    /// The strongest that errs as people do.
    pub const LAST_HUMAN: Level = Level(5);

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

/// What holds a level back: it thinks of the moves that a person would, and checks only some.
#[derive(Clone, Copy)]
pub(super) struct Handicap {
    /// The rating of the people whose moves come to its mind.
    pub rating: u16,
    /// At 1 they come as often as those people play them, and below it the likeliest come more
    /// often. It goes from the first where no move stands out to the second where one is obvious.
    pub temperatures: (f32, f32),
    /// How many moves it thinks of. With one there is nothing to compare, and it does not search.
    pub breadth: usize,
    /// How many plies it looks ahead, not counting the captures at the end of a line.
    pub depth: i32,
    /// How many positions it looks at.
    pub nodes: u64,
    /// The loss, at chess, that makes it e times less likely to play a move.
    pub habit: Score,
    /// Whether it looks endings up in the tables.
    pub knows_endings: bool,
}

impl Handicap {
    /// How full strength picks its first moves, so that its games differ.
    pub(super) const OPENING: Handicap = Handicap {
        rating: 1900,
        temperatures: (0.8, 0.8),
        breadth: usize::MAX,
        depth: 12,
        nodes: 60_000,
        habit: 12,
        knows_endings: true,
    };

    /// The same, but at least as varied as [`Handicap::OPENING`].
    pub(super) fn in_opening(self) -> Handicap {
        let (own, least) = (self.temperatures, Handicap::OPENING.temperatures);
        let temperatures = (own.0.max(least.0), own.1.max(least.1));
        Handicap { temperatures, habit: self.habit.max(Handicap::OPENING.habit), ..self }
    }

    /// There is none at full strength.
    pub(super) fn of(game: GameKind, level: Level) -> Option<Handicap> {
        const ALL: usize = usize::MAX;
        let (rating, temperatures, breadth, depth, nodes, habit) = match (game, level.get()) {
            (Chess, 1) => (600, (2.7, 2.5), 1, 1, 2_000, 400),
            (Chess, 2) => (900, (1.3, 0.17), 1, 1, 2_000, 400),
            (Chess, 3) => (1150, (0.75, 0.2), 1, 1, 2_000, 400),
            (Chess, 4) => (1450, (0.7, 0.15), 3, 2, 2_000, 230),
            (Chess, 5) => (1750, (0.6, 0.1), 5, 3, 2_000, 44),
            (Draughts, 1) => (600, (3.0, 3.0), 1, 1, 2_000, 400),
            (Draughts, 2) => (900, (1.6, 1.2), 1, 1, 2_000, 400),
            (Draughts, 3) => (1150, (1.05, 0.5), 1, 1, 2_000, 400),
            (Draughts, 4) => (1450, (0.8, 0.3), 3, 2, 2_000, 160),
            (Draughts, 5) => (1750, (0.7, 0.3), 5, 3, 2_000, 40),
            (_, 6) => (1900, (1.0, 1.0), ALL, 4, 3_000, 8),
            (_, 7) => (1900, (1.0, 1.0), ALL, 12, 9_000, 2),
            _ => return None,
        };
        let knows_endings = level.get() >= 6;
        Some(Handicap { rating, temperatures, breadth, depth, nodes, habit, knows_endings })
    }
}
