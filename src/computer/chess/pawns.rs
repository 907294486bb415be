//! The pawns: their structure, the passed ones, and the king's shelter.

use damier_rules::Kind::Pawn;

use super::board::{Board, and_below, beside, distance, file_of};
use super::pieces::{Reach, placed};
use super::weights as w;
use crate::computer::bits::indices;
use crate::computer::taper::Taper;

const CENTRE: u64 = 0x0000_0018_1800_0000;

/// What our pawns are worth, given what each side attacks.
pub fn score(board: &Board, reach: &Reach, their_reach: &Reach) -> Taper {
    let (ours, theirs) = (board.ours[Pawn], board.theirs[Pawn]);
    let doubled = ours & and_below(ours >> 8);
    let passed = ours & !doubled & !and_below((theirs | beside(theirs)) >> 8);
    let supportable = and_below(beside(ours).swap_bytes()).swap_bytes();

    let mut score = shelter(board);
    for at in indices(ours) {
        let (rank, is_in) = (usize::from(at / 8), |set: u64| (set >> at & 1) as i32);
        let is_isolated = i32::from(ours & beside(file_of(at)) == 0);
        score += placed(Pawn, at)
            + w::CENTRE_PAWN * is_in(CENTRE)
            + w::DOUBLED * is_in(doubled)
            + w::ISOLATED * is_isolated
            + w::BACKWARD * (is_in(!supportable & beside(theirs) >> 16) & !is_isolated)
            + w::ABREAST[rank] * is_in(beside(ours))
            + w::CHAINED[rank] * is_in(beside(ours) << 8);
    }
    let unsafe_squares = their_reach.all & !reach.all;
    indices(passed).fold(score, |score, at| score + passer(board, at, unsafe_squares))
}

fn passer(board: &Board, at: u8, unsafe_squares: u64) -> Taper {
    let (rank, goal) = (at / 8, 56 + at % 8);
    let ahead = (at + 8).min(goal);
    let mut prospects = w::ESCORT[0] * distance(board.theirs.king(), ahead)
        + w::ESCORT[1] * distance(board.ours.king(), ahead);
    if board.occupied() & 1 << ahead == 0 {
        prospects += w::UNBLOCKED + w::FREE_TO_STEP * i32::from(unsafe_squares & 1 << ahead == 0);
    }
    let is_clear = board.occupied() & file_of(at) & !1 << at == 0;
    let chase = distance(board.theirs.king(), goal) - i32::from(!board.is_our_turn);
    let runs_away = board.theirs.officers() == 0 && is_clear && distance(at, goal).min(5) < chase;
    w::PASSED[usize::from(rank)]
        + prospects * i32::from(rank.saturating_sub(2))
        + w::UNSTOPPABLE * i32::from(runs_away)
}

/// What the king lacks in pawns on its file and those beside it.
fn shelter(board: &Board) -> Taper {
    let king = board.ours.king();
    let (middle, rank) = ((king % 8).clamp(1, 6), king / 8);
    let cover = |file: u8| {
        let pawns = board.ours[Pawn] & file_of(file) & u64::MAX << (8 * rank);
        let gap = if pawns == 0 { 4 } else { pawns.trailing_zeros() as u8 / 8 - rank };
        let is_open = (board.ours[Pawn] | board.theirs[Pawn]) & file_of(file) == 0;
        w::SHELTER[usize::from(gap.min(4))] + w::OPEN_BY_KING * i32::from(is_open)
    };
    cover(middle - 1) + cover(middle) + cover(middle + 1)
}
