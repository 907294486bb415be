//! Keeps the set varied: in colour, motif and length, with a share for beginners.

use std::collections::{HashMap, HashSet};

use damier_app::learn::puzzles::{FEW_MOVES, FEW_PIECES};
use damier_engine::Playable;
use damier_engine::advice::{Motif, motifs};
use damier_rules::Side;

use crate::solver::Find;

/// Puzzles are counted apart for each colour, and for beginners.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Shelf {
    side: Side,
    is_for_beginners: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Tally {
    All,
    Moves(usize),
    Motif(Motif),
}

/// What has been found, against what is wanted.
pub struct Quota {
    total: usize,
    counts: HashMap<(Shelf, Tally), usize>,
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
        let (shelf, start) = (shelf(find), find.start());
        let motifs = motifs(&start, &find.solution).into_iter().map(Tally::Motif);
        for tally in motifs.chain([Tally::All, Tally::Moves(find.moves())]) {
            *self.counts.entry((shelf, tally)).or_default() += 1;
        }
        self.positions.insert(start.key());
    }

    pub fn wants<R: Playable>(&self, find: &Find<R>) -> bool {
        self.has_room(shelf(find), find) && !self.positions.contains(&find.start().key())
    }

    /// Whether it would be wanted with fewer pieces.
    pub fn wants_thinned<R: Playable>(&self, find: &Find<R>) -> bool {
        find.moves() <= FEW_MOVES
            && self.has_room(Shelf { is_for_beginners: true, ..shelf(find) }, find)
    }

    /// A shelf takes a puzzle for a motif that it lacks. Its limits rise as it fills, so that the
    /// set is varied wherever the mining stops.
    fn has_room<R: Playable>(&self, shelf: Shelf, find: &Find<R>) -> bool {
        let count = |tally| self.counts.get(&(shelf, tally)).copied().unwrap_or_default();
        let percent = if shelf.is_for_beginners { 20 } else { 30 };
        let size = (self.found() + 200).min(self.total + 50) * percent / 100;
        let by_length = match (shelf.is_for_beginners, find.moves()) {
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
        let Some(rarest) = seen.into_iter().map(|motif| count(Tally::Motif(motif))).min() else {
            return false;
        };
        let is_scarce = rarest < size / 14 || !R::MUST_CAPTURE && find.moves() > FEW_MOVES;
        let fits = count(Tally::All) < size && count(Tally::Moves(find.moves())) < by_length;
        is_scarce || fits && rarest < by_motif
    }
}

fn shelf<R: Playable>(find: &Find<R>) -> Shelf {
    let start = find.start();
    let is_for_beginners = find.moves() <= FEW_MOVES && start.pieces().count() <= FEW_PIECES;
    Shelf { side: start.turn(), is_for_beginners }
}
