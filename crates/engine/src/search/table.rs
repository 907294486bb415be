//! The hash tables of the search: the transposition table, and the correction history.

use crate::playable::Playable;
use crate::score::{Score, UNIT, is_decided};

const FEWEST_SLOTS: u64 = 1 << 10;
/// Eight mebibytes.
const MOST_SLOTS: u64 = 1 << 20;
/// Few enough to stay in the processor's cache.
const MOST_EVALUATIONS: usize = 1 << 15;

/// Whether a stored score is exact, or a bound on the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

/// The result of searching a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableEntry {
    pub score: Score,
    pub bound: Bound,
    pub depth: i32,
    /// The best move, by its index among the legal moves.
    pub best: Option<usize>,
}

impl TableEntry {
    /// The nearest score to `guess` that agrees with this entry, unless that is a forced end.
    #[inline]
    pub fn correct(&self, guess: Score) -> Score {
        let is_better = !is_decided(self.score) && self.settles((guess, guess));
        if is_better { self.score } else { guess }
    }

    /// Whether the score answers a search with this window.
    #[inline]
    pub fn settles(&self, (alpha, beta): (Score, Score)) -> bool {
        match self.bound {
            Bound::Upper => self.score <= alpha,
            Bound::Lower => self.score >= beta,
            Bound::Exact => true,
        }
    }
}

/// Each slot is one word, whose high half is the high half of the key, as a check. An empty slot is
/// zero, so memory is touched only as it fills.
pub struct TranspositionTable {
    /// The low half, from the top: 16 bits of score, 8 of move, 6 of depth and 2 of bound. Slots go
    /// in pairs: the first is for the deeper entry, and the second for the newer.
    entries: Vec<u64>,
    evaluations: Vec<u64>,
}

impl TranspositionTable {
    /// A table that suits a search of so many nodes.
    pub fn for_nodes(nodes: u64) -> TranspositionTable {
        let slots = slots_for(nodes);
        TranspositionTable {
            entries: vec![0; slots],
            evaluations: vec![0; slots.min(MOST_EVALUATIONS)],
        }
    }

    /// Whether it is as large as a search of so many nodes asks for.
    pub fn suits(&self, nodes: u64) -> bool {
        self.entries.len() >= slots_for(nodes)
    }

    /// The evaluation of a position, which is computed only if it is not at hand.
    #[inline]
    pub fn evaluation(&mut self, key: u64, compute: impl FnOnce() -> Score) -> Score {
        let slot = key as usize & (self.evaluations.len() - 1);
        let word = &mut self.evaluations[slot];
        if *word >> 32 != key >> 32 {
            *word = key >> 32 << 32 | u64::from(compute() as u32);
        }
        *word as Score
    }

    #[inline]
    pub fn get(&self, key: u64, ply: usize) -> Option<TableEntry> {
        let pair = &self.entries[self.slot(key)..][..2];
        let word = if pair[0] >> 32 == key >> 32 { pair[0] } else { pair[1] };
        let bound = match word & 3 {
            _ if word >> 32 != key >> 32 => return None,
            1 => Bound::Upper,
            2 => Bound::Lower,
            3 => Bound::Exact,
            _ => return None,
        };
        Some(TableEntry {
            score: nearer(Score::from((word >> 16) as i16), -(ply as Score)),
            bound,
            depth: (word >> 2 & 63) as i32,
            best: usize::from((word >> 8) as u8).checked_sub(1),
        })
    }

    #[inline]
    pub fn put(&mut self, key: u64, ply: usize, entry: TableEntry) {
        let score = nearer(entry.score, ply as Score) as u16;
        let best = entry.best.and_then(|index| u8::try_from(index + 1).ok()).unwrap_or(0);
        let slot = self.slot(key);
        let deeper = &mut self.entries[slot];
        let is_kept = *deeper >> 32 != key >> 32 && (*deeper >> 2 & 63) as i32 > entry.depth;
        // Ageing: a kept entry sometimes loses a ply of depth, so that old ones are replaced in the
        // end.
        if is_kept && key >> 24 & 3 == 0 && entry.depth > 0 {
            *deeper -= 1 << 2;
        }
        self.entries[slot + usize::from(is_kept)] = key >> 32 << 32
            | u64::from(score) << 16
            | u64::from(best) << 8
            | (entry.depth.clamp(0, 63) as u64) << 2
            | entry.bound as u64;
    }

    #[inline]
    fn slot(&self, key: u64) -> usize {
        key as usize & (self.entries.len() - 2)
    }
}

fn slots_for(nodes: u64) -> usize {
    (nodes / 2).clamp(FEWEST_SLOTS, MOST_SLOTS).next_power_of_two() as usize
}

/// A forced end is stored by its distance from the position, not from the root.
#[inline]
fn nearer(score: Score, plies: Score) -> Score {
    if is_decided(score) { score + plies * score.signum() } else { score }
}

const SLOT_BITS: u32 = 12;
/// Corrections are stored in units of 1/`GRAIN` of a score point.
const GRAIN: Score = 64;

/// Correction history: by [`Playable::correction_keys`], a running mean of the searched score minus
/// the static evaluation.
pub struct Correction(Vec<i16>);

impl Correction {
    pub fn new() -> Correction {
        Correction(vec![0; 1 << SLOT_BITS])
    }

    /// What to add to the evaluation of `position`.
    #[inline]
    pub fn of<R: Playable>(&self, position: &R) -> Score {
        slots(position).map(|slot| Score::from(self.0[slot])).sum::<Score>() / GRAIN
    }

    /// Learns from an `entry` that contradicts the corrected `guess`. Deeper ones count for more.
    pub fn learn<R: Playable>(&mut self, position: &R, guess: Score, entry: TableEntry) {
        if is_decided(entry.score) {
            return;
        }
        let error = (entry.correct(guess) - guess).clamp(-UNIT, UNIT);
        let step = error * entry.depth.clamp(1, 12) * GRAIN / 128;
        for slot in slots(position) {
            let limit = UNIT * GRAIN / 2;
            self.0[slot] = (Score::from(self.0[slot]) + step).clamp(-limit, limit) as i16;
        }
    }
}

#[inline]
fn slots<R: Playable>(position: &R) -> impl Iterator<Item = usize> {
    let turn = position.turn() as usize;
    let slot = |set: u64| (set ^ set >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - SLOT_BITS);
    position.correction_keys().map(move |set| slot(set) as usize ^ turn)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::lost_at;

    #[test]
    fn a_loss_keeps_its_distance_from_the_position() {
        let mut table = TranspositionTable::for_nodes(0);
        let entry = TableEntry { score: lost_at(9), bound: Bound::Upper, depth: 7, best: Some(0) };
        table.put(0xABCD << 40, 5, entry);
        assert_eq!(table.get(0xABCD << 40, 3), Some(TableEntry { score: lost_at(7), ..entry }));
        assert_eq!(table.get(0xABCE << 40, 3), None);
        assert_eq!(table.get(1, 3), None);
    }
}
