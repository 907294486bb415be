//! Counting material as a learner does: in whole points, once the captures are over.

use damier_rules::{Ending, Rules, Square};

/// More than all the material on a board.
const WON: i32 = 1000;
/// How many captures in a row are looked at.
const HORIZON: u8 = 8;

/// How many points the side to move is ahead.
pub(super) fn lead<R: Rules>(position: &R) -> i32 {
    let signed = |ours: bool, value: u8| if ours { i32::from(value) } else { -i32::from(value) };
    position.pieces().map(|(_, it)| signed(it.side == position.turn(), it.kind.value())).sum()
}

/// How many points the side to move is ahead when both sides have taken what is worth taking.
pub(super) fn settled<R: Rules>(position: &R) -> i32 {
    exchange(position, lead(position), -WON, WON, HORIZON)
}

/// The move that leaves the side to move best off. Of equals, it is the one that takes most.
pub(super) fn greediest<R: Rules>(position: &R) -> Option<R::Move> {
    let worth = |&mv: &R::Move| (-settled(&position.after(mv)), gain(position, mv));
    quick_win(position).or_else(|| position.moves().iter().copied().max_by_key(worth))
}

/// A move that wins the game at once.
fn winning_move<R: Rules>(position: &R) -> Option<R::Move> {
    position.moves().iter().copied().find(|&mv| is_lost(&position.after(mv)))
}

/// A move that wins at once, or a check after which every answer lets one.
pub(super) fn quick_win<R: Rules>(position: &R) -> Option<R::Move> {
    let mates_next = |&mv: &R::Move| {
        let after = position.after(mv);
        let loses = |&reply: &R::Move| winning_move(&after.after(reply)).is_some();
        after.check().is_some() && after.moves().iter().all(loses)
    };
    winning_move(position).or_else(|| position.moves().iter().copied().find(mates_next))
}

/// Whether the side to move has lost the game.
pub fn is_lost<R: Rules>(position: &R) -> bool {
    position.status().ending().is_some_and(Ending::is_loss)
}

/// The points that a move takes, and those that it adds by promoting.
pub(super) fn gain<R: Rules>(position: &R, mv: R::Move) -> i32 {
    let promotion = position.becomes(mv).map_or(0, |kind| i32::from(kind.value()) - 1);
    position.taken(mv).iter().map(|at| value(position, at)).sum::<i32>() + promotion
}

/// The points of the piece on a square.
pub(super) fn value<R: Rules>(position: &R, at: Square) -> i32 {
    position.piece_at(at).map_or(0, |piece| piece.kind.value().into())
}

fn exchange<R: Rules>(position: &R, lead: i32, mut floor: i32, ceiling: i32, depth: u8) -> i32 {
    let moves = position.moves();
    if moves.is_empty() {
        return if is_lost(position) { -WON } else { lead };
    }
    if depth == 0 {
        return lead;
    }
    let is_forced = position.check().is_some() || !position.obliged().is_empty();
    if !is_forced {
        floor = floor.max(lead);
    }
    let mut tries: Vec<_> = (moves.iter().copied())
        .filter(|&mv| is_forced || !position.taken(mv).is_empty())
        .map(|mv| (gain(position, mv), mv))
        .collect();
    tries.sort_by_key(|&(gain, _)| -gain);
    for (gain, mv) in tries {
        if floor >= ceiling {
            break;
        }
        let next = position.after(mv);
        floor = floor.max(-exchange(&next, -lead - gain, -ceiling, -floor, depth - 1));
    }
    floor
}
