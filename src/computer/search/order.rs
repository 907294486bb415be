//! The order in which moves are tried: the likeliest to refute first.

use damier_rules::{Side, Square};

use super::MAX_PLY;
use crate::computer::playable::Playable;

/// The number of pairs of squares.
const PAIRS: usize = 100 * 100;
/// A history score stays within this, either way.
pub const HISTORY_LIMIT: i32 = 1 << 13;

const REMEMBERED: i32 = 1 << 24;
const GOOD_CAPTURE: i32 = 1 << 20;
const KILLER: i32 = 1 << 16;
const BAD_CAPTURE: i32 = -(1 << 16);

/// A move that waits its turn.
#[derive(Clone, Copy)]
pub struct Ranked {
    /// Its place among the legal moves.
    pub index: usize,
    rank: i32,
}

impl Ranked {
    /// Whether nothing speaks for the move but, perhaps, its history.
    pub fn is_ordinary(self) -> bool {
        self.rank <= HISTORY_LIMIT
    }

    /// How often the move has refuted others lately, from `-HISTORY_LIMIT` to `HISTORY_LIMIT`.
    pub fn history(self) -> i32 {
        self.rank.clamp(-HISTORY_LIMIT, HISTORY_LIMIT)
    }
}

/// What the search has learnt about moves, and the moves that wait at each ply.
pub struct Order {
    /// By side and pair of squares.
    history: Vec<i16>,
    /// By ply, the last two quiet moves that refuted.
    killers: [[usize; 2]; MAX_PLY + 1],
    queues: Vec<Vec<Ranked>>,
}

impl Order {
    pub fn new() -> Order {
        Order {
            history: vec![0; 2 * PAIRS],
            killers: [[usize::MAX; 2]; MAX_PLY + 1],
            queues: vec![Vec::new(); MAX_PLY + 1],
        }
    }

    /// Queues every move at `ply`. `remembered` is the place of the one that was best before.
    pub fn queue_all<R: Playable>(
        &mut self,
        position: &R,
        moves: &[R::Move],
        remembered: Option<usize>,
        ply: usize,
    ) {
        let rank = |index: usize, mv: R::Move| {
            let (gain, code) = (position.gain(mv), code::<R>(position.turn(), mv));
            if remembered == Some(index) {
                REMEMBERED
            } else if gain > 0 {
                let exchange = position.exchange(mv);
                (if exchange < 0 { BAD_CAPTURE } else { GOOD_CAPTURE }) + 4 * gain + exchange
            } else if let Some(age) = self.killers[ply].iter().position(|&killer| killer == code) {
                KILLER - age as i32
            } else {
                self.history[code].into()
            }
        };
        let ranked =
            moves.iter().enumerate().map(|(index, &mv)| Ranked { index, rank: rank(index, mv) });
        self.queues[ply].clear();
        self.queues[ply].extend(ranked);
    }

    /// Queues the moves at `ply` that gain at least `wanted` and do not lose it all back.
    pub fn queue_gains<R: Playable>(
        &mut self,
        position: &R,
        moves: &[R::Move],
        wanted: i32,
        ply: usize,
    ) {
        let ranked = moves.iter().enumerate().filter_map(|(index, &mv)| {
            let gain = Some(position.gain(mv)).filter(|&gain| gain >= wanted.max(1))?;
            let exchange = position.exchange(mv);
            (exchange >= 0).then_some(Ranked { index, rank: GOOD_CAPTURE + 4 * gain + exchange })
        });
        self.queues[ply].clear();
        self.queues[ply].extend(ranked);
    }

    /// Takes the most promising move that waits at `ply`.
    #[inline]
    pub fn next(&mut self, ply: usize) -> Option<Ranked> {
        let queue = &mut self.queues[ply];
        let (place, _) = queue.iter().enumerate().max_by_key(|(_, ranked)| ranked.rank)?;
        Some(queue.swap_remove(place))
    }

    /// Learns that the quiet move `mv` refuted, after those in `failed` had not.
    pub fn reward<R: Playable>(
        &mut self,
        side: Side,
        mv: R::Move,
        failed: impl Iterator<Item = R::Move>,
        depth: i32,
        ply: usize,
    ) {
        let (killer, bonus) = (code::<R>(side, mv), (16 * depth * depth + 32 * depth).min(1_500));
        if self.killers[ply][0] != killer {
            self.killers[ply] = [killer, self.killers[ply][0]];
        }
        self.nudge(killer, bonus);
        for mv in failed {
            self.nudge(code::<R>(side, mv), -bonus);
        }
    }

    /// The nearer a score is to its limit, the less it moves that way.
    fn nudge(&mut self, code: usize, bonus: i32) {
        let old = i32::from(self.history[code]);
        self.history[code] = (old + bonus - old * bonus.abs() / HISTORY_LIMIT) as i16;
    }
}

#[inline]
fn code<R: Playable>(side: Side, mv: R::Move) -> usize {
    let number = |square: Square| usize::from(square.rank() * 10 + square.file());
    let (from, to) = R::ends(mv);
    side as usize * PAIRS + number(from) * 100 + number(to)
}
