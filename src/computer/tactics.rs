//! What can be won by force, counted in material alone, so that it can be said in words.

use damier_rules::Side;

use super::budget::{Budget, Stop};
use super::playable::Playable;
use super::score::{DRAW, Score, WIN};

/// Enough for any position of a real game. Beyond it, nothing is claimed.
const NODES: u64 = 40_000;

/// The balance of material for `side`, whoever is to move.
pub fn lead<R: Playable>(position: &R, side: Side) -> Score {
    if position.turn() == side { position.material() } else { -position.material() }
}

/// What `mv` nets once both sides have made every recapture that they must or that pays.
pub fn trade<R: Playable>(position: &R, mv: R::Move) -> Score {
    let next = position.after(mv);
    let replies = next.moves();
    let replies = replies.iter().copied();
    let lost = if R::MUST_CAPTURE {
        replies.filter(|_| next.is_forced()).map(|reply| trade(&next, reply)).max()
    } else {
        let taker = |&reply: &R::Move| next.piece_at(R::ends(reply).0).map(|piece| piece.kind);
        let recaptures = replies.filter(|&reply| next.taken(reply).contains(R::ends(mv).1));
        recaptures.min_by_key(taker).map(|reply| trade(&next, reply).max(0))
    };
    position.gain(mv) - lost.unwrap_or(0)
}

/// Whether `mv` leaves its side at least `amount` better off in material, whatever the reply,
/// after `plies` more free moves and all the captures that follow.
pub fn secures<R: Playable>(position: &R, mv: R::Move, amount: Score, plies: u32) -> bool {
    let mut budget = Budget::nodes(NODES, &Stop::default());
    let bar = 1 - position.material() - amount;
    !reaches(&position.after(mv), bar, plies, &mut budget) && !budget.is_out()
}

/// Whether the side to move can bring the balance of material to `bar` or more.
fn reaches<R: Playable>(position: &R, bar: Score, plies: u32, budget: &mut Budget) -> bool {
    let mut moves = position.moves();
    if moves.is_empty() {
        let is_lost = position.status().ending().is_some_and(|ending| ending.is_loss());
        return bar <= if is_lost { -WIN } else { DRAW };
    }
    let is_forced = position.is_forced();
    let may_rest = plies == 0 && !is_forced;
    if may_rest && position.material() >= bar || !budget.spend() {
        return true;
    }
    let plies = plies.saturating_sub(u32::from(!(is_forced && R::MUST_CAPTURE)));
    moves.sort_by_key(|&mv| -position.gain(mv));
    let is_worth_trying = |mv| !may_rest || position.material() + position.gain(mv) >= bar;
    moves
        .iter()
        .any(|&mv| is_worth_trying(mv) && !reaches(&position.after(mv), 1 - bar, plies, budget))
}
