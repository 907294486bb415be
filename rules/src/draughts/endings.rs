//! The losses, and the draws by repetition and by count.

use super::position::Board;
use super::{Move, Position};
use crate::rules::occurrences;
use crate::{Count, Ending, HouseRules};

pub(super) fn ending(
    position: &Position,
    earlier: &[Position],
    moves: &[Move],
    house: HouseRules,
) -> Option<Ending> {
    if position.board.ours == 0 {
        Some(Ending::NoPieces)
    } else if position.board.count_moves() == 0 {
        Some(Ending::Blocked)
    } else if occurrences(position, earlier, position.quiet) >= 3 {
        Some(Ending::Threefold)
    } else if count(position).left() == 0 {
        Some(count(position).ending)
    } else {
        (house.shuffle_draw && is_shuffle(position, earlier, moves)).then_some(Ending::Shuffle)
    }
}

/// The count that is nearest its end. A tie goes to the 25-move rule.
#[inline]
pub(super) fn count(position: &Position) -> Count {
    let quiet = Count { ending: Ending::TwentyFiveMoves, plies: position.quiet, limit: 50 };
    lone_king(&position.board)
        .map(|(ending, limit)| Count { ending, plies: position.lone, limit })
        .filter(|lone| lone.left() < quiet.left())
        .unwrap_or(quiet)
}

/// The rule for a lone king that applies to this material, and its limit in plies.
#[inline]
pub(super) fn lone_king(board: &Board) -> Option<(Ending, u16)> {
    if board.ours & board.kings == 0 || board.theirs & board.kings == 0 {
        return None;
    }
    match (board.ours.count_ones(), board.theirs.count_ones()) {
        (1, 3) | (3, 1) => Some((Ending::SixteenMoves, 32)),
        (1, 1 | 2) | (2, 1) => Some((Ending::FiveMoves, 10)),
        _ => None,
    }
}

/// Whether the king that has just moved had already arrived on that square, with no capture or
/// move of a man since.
fn is_shuffle(position: &Position, earlier: &[Position], moves: &[Move]) -> bool {
    // The quiet plies, and the one before them: a king's capture is an arrival too.
    let recent = earlier.iter().zip(moves).rev().take(usize::from(position.quiet) + 1);
    let mut own = recent.step_by(2).filter(|(before, mv)| before.board.is_king(mv.from));
    let Some((_, last)) = own.next() else { return false };
    let mut at = last.from;
    for (_, mv) in own {
        if mv.to == at {
            if at == last.to {
                return true;
            }
            at = mv.from;
        }
    }
    false
}
