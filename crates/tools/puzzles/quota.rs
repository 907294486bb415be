//! Keeps the set varied: in colour, in pattern at each level, and with a share for beginners.

use std::collections::{HashMap, HashSet};

use damier_app::learn::puzzles::{FEW_MOVES, Rating};
use damier_engine::Playable;
use damier_engine::advice::Motif;
use damier_rules::{Remark, Side};

use crate::finds::Find;

/// Patterns are counted in bands of so many points of rating.
const BAND: Rating = 100;
/// The most of a band that one pattern may be, in hundredths, and by how many it may run ahead.
const SHARE: usize = 22;
const AHEAD: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Counter {
    Side(Side),
    ForBeginners,
    Band(Rating),
    Pattern(Rating, Motif),
}

/// What has been found. Its limits grow with that, so that the set is varied wherever mining stops.
#[derive(Default)]
pub struct Quota {
    counts: HashMap<Counter, usize>,
    positions: HashSet<u64>,
}

impl Quota {
    pub fn found(&self) -> usize {
        self.positions.len()
    }

    pub fn add<R: Playable>(&mut self, find: &Find<R>) {
        let puzzle = find.graded();
        let band = puzzle.rating / BAND;
        let counters = [Counter::Side(puzzle.start.turn()), Counter::Band(band)].into_iter();
        let counters = counters
            .chain(puzzle.pattern().map(|pattern| Counter::Pattern(band, pattern)))
            .chain(puzzle.is_for_beginners().then_some(Counter::ForBeginners));
        counters.for_each(|counter| *self.counts.entry(counter).or_default() += 1);
        self.positions.insert(puzzle.start.key());
    }

    pub fn wants<R: Playable>(&self, find: &Find<R>) -> bool {
        let puzzle = find.graded();
        let band = puzzle.rating / BAND;
        let has_room = |pattern| {
            self.count(Counter::Pattern(band, pattern))
                < AHEAD + self.count(Counter::Band(band)) * SHARE / 100
        };
        // No lesson of its own goes before a puzzle on these rules: the drills have them.
        let is_special = |(position, mv): (R, R::Move)| {
            matches!(position.remark(mv), Some(Remark::EnPassant | Remark::Castling { .. }))
        };
        puzzle.pattern().is_some_and(has_room)
            && !puzzle.is_first_step()
            && !puzzle.steps().any(is_special)
            && self.count(Counter::Side(puzzle.start.turn())) <= self.found() / 2 + 20
            && !self.positions.contains(&puzzle.start.key())
    }

    /// Whether it might be wanted with fewer pieces.
    pub fn wants_thinned<R: Playable>(&self, find: &Find<R>) -> bool {
        find.moves() == FEW_MOVES && self.count(Counter::ForBeginners) <= self.found() * 3 / 10
    }

    fn count(&self, counter: Counter) -> usize {
        self.counts.get(&counter).copied().unwrap_or_default()
    }
}
