//! The order in which moves are tried: the likeliest to cause a cutoff first.

use damier_rules::{Side, Square};

use super::MAX_PLY;
use crate::playable::Playable;
use crate::score::Score;

/// A move by its side and its pair of squares.
type Code = u16;
const CODES: usize = 2 * 100 * 100;
/// The code of a pass, which no quiet move can have, since it starts and ends on one square.
const PASS: Code = 0;
/// The number of slots that pairs of moves share.
const CONTINUATIONS: usize = 1 << 15;

/// Each of a move's three history scores stays within this, either way.
pub const HISTORY_LIMIT: i32 = 1 << 13;
const REMEMBERED: i32 = 1 << 28;
const GOOD_CAPTURE: i32 = 1 << 24;
const KILLER: i32 = 1 << 20;
const BAD_CAPTURE: i32 = -(1 << 24);

/// A queued move. Its rank is in the high half and its index among the legal moves in the low half,
/// so the best move is the maximum.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ranked(i64);

impl Ranked {
    #[inline]
    fn new(rank: i32, index: usize) -> Ranked {
        Ranked(i64::from(rank) << 32 | index as i64)
    }

    /// The move that was best at an earlier visit.
    pub fn remembered(index: usize) -> Ranked {
        Ranked::new(REMEMBERED, index)
    }

    /// Its place among the legal moves.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as u32 as usize
    }

    /// The history score of a quiet move, and 0 for a losing capture. The table's move, killers and
    /// good captures have `None`, and are never pruned or reduced.
    #[inline]
    pub fn history(self) -> Option<i32> {
        match (self.0 >> 32) as i32 {
            rank if rank < BAD_CAPTURE / 2 => Some(0),
            rank => (rank < KILLER / 2).then_some(rank),
        }
    }
}

/// The history tables, the killer moves, and the queue of moves at each ply.
pub struct MoveOrder {
    /// By move, how often it has caused a cutoff lately.
    history: Vec<i16>,
    /// The same, by move and by one of the two moves before it.
    continuations: Vec<i16>,
    /// By ply, the last two quiet moves that caused a cutoff.
    killers: [[Code; 2]; MAX_PLY + 2],
    /// The moves of the line being searched, after two passes in place of the moves before the
    /// root.
    played: [Code; MAX_PLY + 3],
    queues: Vec<Vec<Ranked>>,
}

impl MoveOrder {
    pub fn new() -> MoveOrder {
        MoveOrder {
            history: vec![0; CODES],
            continuations: vec![0; CONTINUATIONS],
            killers: [[PASS; 2]; MAX_PLY + 2],
            played: [PASS; MAX_PLY + 3],
            queues: vec![Vec::new(); MAX_PLY + 1],
        }
    }

    /// Queues the moves at `ply`, except the one at the index `done`.
    pub fn queue_all<R: Playable>(
        &mut self,
        position: &R,
        moves: &[R::Move],
        done: Option<usize>,
        ply: usize,
    ) {
        let mut queue = std::mem::take(&mut self.queues[ply]);
        let quiet_score = position.quiet_score();
        queue.clear();
        for (index, &mv) in moves.iter().enumerate().filter(|&(index, _)| Some(index) != done) {
            let (gain, code) = (position.gain(mv), code::<R>(position.turn(), mv));
            let rank = if gain > 0 {
                let band = if position.see_at_least(mv, 0) { GOOD_CAPTURE } else { BAD_CAPTURE };
                band + capture_rank(position, mv, gain)
            } else if self.killers[ply].contains(&code) {
                KILLER + i32::from(self.killers[ply][0] == code)
            } else {
                let [a, b] = self
                    .continuations_of(code, ply)
                    .map(|slot| i32::from(self.continuations[slot]));
                i32::from(self.history[usize::from(code)]) + a + b + 16 * quiet_score(mv)
            };
            queue.push(Ranked::new(rank, index));
        }
        self.queues[ply] = queue;
        self.killers[ply + 1] = [PASS; 2];
    }

    /// Queues the moves at `ply` that gain at least `wanted`.
    pub fn queue_gains<R: Playable>(
        &mut self,
        position: &R,
        moves: &[R::Move],
        wanted: Score,
        ply: usize,
    ) {
        let queue = &mut self.queues[ply];
        queue.clear();
        for (index, &mv) in moves.iter().enumerate() {
            let gain = position.gain(mv);
            if gain >= wanted.max(1) {
                queue.push(Ranked::new(GOOD_CAPTURE + capture_rank(position, mv, gain), index));
            }
        }
    }

    /// Takes the most promising move that waits at `ply`.
    #[inline]
    pub fn next(&mut self, ply: usize) -> Option<Ranked> {
        let queue = &mut self.queues[ply];
        let best = queue.iter().copied().max()?;
        let place = queue.iter().position(|&ranked| ranked == best)?;
        Some(queue.swap_remove(place))
    }

    /// Drops the quiet moves that wait at `ply`, but for those that force the reply.
    pub fn keep_forcing<R: Playable>(&mut self, position: &R, moves: &[R::Move], ply: usize) {
        let forces = position.forcing();
        let keeps = |mv| forces(mv) || position.gain(mv) > 0;
        self.queues[ply].retain(|ranked| keeps(moves[ranked.index()]));
    }

    /// Notes the move, or the pass, that is about to be searched at `ply`.
    #[inline]
    pub fn note<R: Playable>(&mut self, side: Side, mv: Option<R::Move>, ply: usize) {
        self.played[ply + 2] = mv.map_or(PASS, |mv| code::<R>(side, mv));
    }

    /// Whether a pass led to `ply`.
    pub fn follows_pass(&self, ply: usize) -> bool {
        self.played[ply + 1] == PASS
    }

    /// Records that the quiet move `mv` caused a cutoff, after those in `failed` had not.
    pub fn reward<R: Playable>(
        &mut self,
        side: Side,
        mv: R::Move,
        failed: impl Iterator<Item = R::Move>,
        depth: i32,
        ply: usize,
    ) {
        let (killer, bonus) = (code::<R>(side, mv), (200 * depth - 100).min(1_600));
        if self.killers[ply][0] != killer {
            self.killers[ply] = [killer, self.killers[ply][0]];
        }
        self.credit(killer, bonus, ply);
        for mv in failed {
            self.credit(code::<R>(side, mv), -bonus, ply);
        }
    }

    fn credit(&mut self, code: Code, bonus: i32, ply: usize) {
        // The nearer a score is to its limit, the less it moves that way.
        let nudge = |score: &mut i16| {
            *score += (bonus - i32::from(*score) * bonus.abs() / HISTORY_LIMIT) as i16;
        };
        nudge(&mut self.history[usize::from(code)]);
        for slot in self.continuations_of(code, ply) {
            nudge(&mut self.continuations[slot]);
        }
    }

    /// The continuation history slots of a move at `ply`: one for each of the two moves before it.
    #[inline]
    fn continuations_of(&self, code: Code, ply: usize) -> [usize; 2] {
        [self.played[ply], self.played[ply + 1]]
            .map(|before| (usize::from(before) * 7_919 + usize::from(code)) % CONTINUATIONS)
    }
}

/// The most valuable victim first, then the least valuable attacker.
#[inline]
fn capture_rank<R: Playable>(position: &R, mv: R::Move, gain: Score) -> i32 {
    gain - position.piece_at(R::ends(mv).0).map_or(0, |piece| piece.kind as i32)
}

#[inline]
fn code<R: Playable>(side: Side, mv: R::Move) -> Code {
    let number = |square: Square| Code::from(square.rank() * 10 + square.file());
    let (from, to) = R::ends(mv);
    (side as Code * 100 + number(from)) * 100 + number(to)
}
