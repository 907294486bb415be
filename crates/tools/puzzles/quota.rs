//! Keeps the set varied: in colour, motif and length, with a share for beginners.

use std::collections::{HashMap, HashSet};

use damier_app::learn::puzzles::{FEW_MOVES, FEW_PIECES};
use damier_engine::Playable;
use damier_engine::advice::{Motif, motifs};
use damier_rules::Side;

use crate::finds::Find;

/// Puzzles are counted apart for each colour, and for beginners.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Group {
    side: Side,
    is_for_beginners: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Counter {
    All,
    Moves(usize),
    Motif(Motif),
}

/// What has been found, against what is wanted.
pub struct Quota {
    total: usize,
    counts: HashMap<(Group, Counter), usize>,
    positions: HashSet<u64>,
}

impl Quota {
    pub fn new(total: usize) -> Quota {
        Quota { total, counts: HashMap::new(), positions: HashSet::new() }
    }

    pub fn found(&self) -> usize {
        self.positions.len()
    }

    pub fn add<R: Playable>(&mut self, find: &Find<R>) {
        let (group, start) = (group(find), find.start());
        let motifs = motifs(&start, &find.solution).into_iter().map(Counter::Motif);
        for counter in motifs.chain([Counter::All, Counter::Moves(find.moves())]) {
            *self.counts.entry((group, counter)).or_default() += 1;
        }
        self.positions.insert(start.key());
    }

    pub fn wants<R: Playable>(&self, find: &Find<R>) -> bool {
        self.has_room(group(find), find) && !self.positions.contains(&find.start().key())
    }

    /// Whether it would be wanted with fewer pieces.
    pub fn wants_thinned<R: Playable>(&self, find: &Find<R>) -> bool {
        find.moves() <= FEW_MOVES
            && self.has_room(Group { is_for_beginners: true, ..group(find) }, find)
    }

    /// A group always takes a puzzle whose motif it lacks. Its other limits grow with the number
    /// found, so that the set is varied wherever the mining stops.
    fn has_room<R: Playable>(&self, group: Group, find: &Find<R>) -> bool {
        let count = |counter| self.counts.get(&(group, counter)).copied().unwrap_or_default();
        let percent = if group.is_for_beginners { 20 } else { 30 };
        let size = (self.found() + 200).min(self.total + 50) * percent / 100;
        let by_length = match (group.is_for_beginners, find.moves()) {
            (true, 1) if R::MUST_CAPTURE => size / 2,
            (false, 1) if R::MUST_CAPTURE => size / 8,
            (false, 2) if R::MUST_CAPTURE => size * 3 / 5,
            // Long chess puzzles are too rare to hold the others back.
            (true, 1) => size * 3 / 5,
            (false, 1) => size * 3 / 10,
            _ => size,
        };
        let by_motif = size * 2 / 5;
        let seen = motifs(&find.start(), &find.solution);
        let Some(rarest) = seen.into_iter().map(|motif| count(Counter::Motif(motif))).min() else {
            return false;
        };
        let is_scarce = rarest < size / 14 || !R::MUST_CAPTURE && find.moves() > FEW_MOVES;
        let fits = count(Counter::All) < size && count(Counter::Moves(find.moves())) < by_length;
        is_scarce || fits && rarest < by_motif
    }
}

fn group<R: Playable>(find: &Find<R>) -> Group {
    let start = find.start();
    let is_for_beginners = find.moves() <= FEW_MOVES && start.pieces().count() <= FEW_PIECES;
    Group { side: start.turn(), is_for_beginners }
}
