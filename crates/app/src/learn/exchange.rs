//! What is left of a lead in material once the captures are over.

use damier_engine::Playable;
use damier_engine::proof::wins_at_once;
use damier_engine::score::{Score, WIN};
use damier_rules::{Ending, Rules};

/// How many captures in a row are looked at.
const HORIZON: u8 = 8;

/// How far the side to move is ahead when both sides have taken what is worth taking.
pub fn settled<R: Playable>(position: &R) -> Score {
    exchange(position, position.material(), -WIN, WIN, HORIZON)
}

/// The move that leaves the side to move best off. Of equals, it is the one that takes most.
pub fn greediest<R: Playable>(position: &R) -> Option<R::Move> {
    let worth = |&mv: &R::Move| (-settled(&position.after(mv)), position.gain(mv));
    quick_win(position).or_else(|| position.moves().iter().copied().max_by_key(worth))
}

/// A move that wins the game at once.
fn winning_move<R: Playable>(position: &R) -> Option<R::Move> {
    position.moves().iter().copied().find(|&mv| wins_at_once(position, mv))
}

/// A move that wins at once, or a check after which every answer lets one.
pub fn quick_win<R: Playable>(position: &R) -> Option<R::Move> {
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

fn exchange<R: Playable>(
    position: &R,
    lead: Score,
    mut floor: Score,
    ceiling: Score,
    depth: u8,
) -> Score {
    let moves = position.moves();
    if moves.is_empty() {
        return if is_lost(position) { -WIN } else { lead };
    }
    if depth == 0 {
        return lead;
    }
    let is_forced = position.is_forced();
    if !is_forced {
        floor = floor.max(lead);
    }
    let mut tries: Vec<_> = (moves.iter().copied())
        .filter(|&mv| is_forced || !position.taken(mv).is_empty())
        .map(|mv| (position.gain(mv), mv))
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
