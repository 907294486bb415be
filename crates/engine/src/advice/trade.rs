//! What a capture nets, counted in material alone.

use crate::Playable;
use crate::budget::Budget;
use crate::score::Score;

/// What `mv` nets once both sides have made every recapture that they must or that pays. Once the
/// budget is out, the answer means nothing.
pub fn trade<R: Playable>(position: &R, mv: R::Move, budget: &mut Budget) -> Score {
    if !budget.spend() {
        return 0;
    }
    let next = position.after(mv);
    let replies = next.moves();
    let replies = replies.iter().copied();
    let lost = if R::MUST_CAPTURE {
        replies.filter(|_| next.is_forced()).map(|reply| trade(&next, reply, budget)).max()
    } else {
        let taker = |&reply: &R::Move| next.piece_at(R::ends(reply).0).map(|piece| piece.kind);
        let recaptures = replies.filter(|&reply| next.taken(reply).contains(R::ends(mv).1));
        recaptures.min_by_key(taker).map(|reply| trade(&next, reply, budget).max(0))
    };
    position.gain(mv) - lost.unwrap_or(0)
}
