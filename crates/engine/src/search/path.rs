//! The positions that lead to a node, and the draws that depend on them.

use damier_rules::Game;

use crate::playable::Playable;
use crate::score::Score;

/// With fewer plies than this before a draw by move count, the score depends on the count, so the
/// count goes into the table key.
const NEAR: u16 = 16;

/// The keys of the game's positions, then those of the line being searched.
pub struct Path {
    keys: Vec<u64>,
    /// The index of the position on the board.
    root: usize,
    /// How many plies before the automatic draw the search scores one, because it can be claimed.
    early: u16,
}

impl Path {
    pub fn new<R: Playable>(game: &Game<R>) -> Path {
        let keys: Vec<u64> = game.positions().iter().map(R::key).collect();
        let early = game.position().count().left() - game.position().plies_to_draw();
        Path { root: keys.len() - 1, keys, early }
    }

    /// Notes the key of the node at `ply`, and says whether it draws by repetition within `reach`
    /// plies: it stood twice in the game, or once in this line, which can then be played again.
    #[inline]
    pub fn repeats(&mut self, key: u64, ply: usize, reach: u16) -> bool {
        self.keys.resize(self.root + ply, 0);
        let earlier = self.keys.iter().enumerate().rev().take(reach.into()).skip(1).step_by(2);
        let mut same = earlier.filter(|&(_, &other)| other == key);
        let repeats = same.next().is_some_and(|(at, _)| at >= self.root || same.next().is_some());
        self.keys.push(key);
        repeats
    }

    /// The plies that may be played from `position` before a count draws the game.
    #[inline]
    pub fn plies_left<R: Playable>(&self, position: &R) -> u16 {
        position.count().left().saturating_sub(self.early)
    }
}

/// The key under which a position is stored, with `left` plies to go.
#[inline]
pub fn table_key(key: u64, left: u16) -> u64 {
    key ^ u64::from(NEAR.saturating_sub(left)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// An advantage fades as a count runs down, so that the better side makes progress in time.
#[inline]
pub fn faded(score: Score, plies: u16) -> Score {
    score * (256 - Score::from(plies.min(128))) / 256
}
