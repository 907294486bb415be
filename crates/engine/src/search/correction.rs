//! How far the evaluation has proved wrong, in this search, in positions that look alike.

use super::table::Entry;
use crate::playable::Playable;
use crate::score::{Score, UNIT, is_decided};

const SLOT_BITS: u32 = 12;
/// Errors are kept in so many parts of a point.
const GRAIN: Score = 64;

/// By trait of a position, a running mean of what the search found minus what was guessed.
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
    pub fn learn<R: Playable>(&mut self, position: &R, guess: Score, entry: Entry) {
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
