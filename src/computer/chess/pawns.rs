//! The pawns: their structure, the passed ones, and the king's shelter.

use damier_rules::Kind::{Pawn, Rook};

use super::board::{Board, and_below, beside, distance, file_of};
use super::pieces::{Reach, placed};
use super::weights as w;
use crate::computer::bits::indices;
use crate::computer::taper::Taper;

/// What our pawns are worth, given what each side attacks.
pub fn score(board: &Board, reach: &Reach, their_reach: &Reach) -> Taper {
    let (ours, theirs) = (board.ours[Pawn], board.theirs[Pawn]);
    let (doubled, opposed) = (ours & and_below(ours >> 8), and_below(theirs >> 8));
    let passed = ours & !doubled & !opposed & !beside(opposed);
    let supportable = and_below(beside(ours).swap_bytes()).swap_bytes();
    let isolated = ours & !and_below(supportable);
    let backward = ours & !isolated & !supportable & (beside(theirs) >> 16 | theirs >> 8);

    let mut score = shelter(board);
    for at in indices(ours) {
        score += placed(Pawn, at, board.ours.king());
    }
    let rank = |at: u8| usize::from(at / 8);
    let is_open = |at: u8| usize::from(opposed >> at & 1 == 0);
    score += sum(doubled, &w::DOUBLED, is_open)
        + sum(isolated, &w::ISOLATED, is_open)
        + sum(backward, &w::BACKWARD, is_open)
        + sum(ours & beside(ours), &w::ABREAST, rank)
        + sum(ours & beside(ours) << 8, &w::CHAINED, rank)
        + sum(ours & !opposed & !passed & supportable, &w::CANDIDATE, rank);
    indices(passed).fold(score, |score, at| score + passer(board, at, reach, their_reach))
}

/// The sum over `pawns` of the weight that `index` picks for each.
#[inline(always)]
fn sum(pawns: u64, weights: &[Taper], index: impl Fn(u8) -> usize) -> Taper {
    indices(pawns).fold(Taper::default(), |sum, at| sum + weights[index(at)])
}

fn passer(board: &Board, at: u8, reach: &Reach, their_reach: &Reach) -> Taper {
    let Board { ours, theirs, .. } = board;
    let (rank, goal) = (usize::from(at / 8), 56 + at % 8);
    let (ahead, path) = ((at + 8).min(goal), file_of(at) & !1 << at);
    let mut score = w::PASSED[rank]
        + w::THEIR_KING_AWAY[rank] * distance(theirs.king(), ahead).min(5)
        + w::OUR_KING_AWAY[rank] * distance(ours.king(), ahead).min(5)
        + w::PASSED_FROM_EDGE * i32::from((at % 8).min(7 - at % 8))
        + w::ROOK_BEHIND * i32::from(ours[Rook] & file_of(at) & !path != 0);
    if board.occupied() & 1 << ahead == 0 {
        let barred = their_reach.all & !reach.kinds[Pawn as usize] | theirs.all;
        score += w::UNBLOCKED[rank]
            + w::FREE_TO_STEP[rank] * i32::from(barred & 1 << ahead == 0)
            + w::FREE_TO_RUN[rank] * i32::from(barred & path == 0)
            + w::ESCORTED[rank] * i32::from(reach.all & 1 << ahead != 0);
    }
    let chase = distance(theirs.king(), goal) - i32::from(!board.is_our_turn);
    let is_clear = theirs.officers() == 0 && board.occupied() & path == 0;
    score + w::UNSTOPPABLE * i32::from(is_clear && distance(at, goal).min(5) < chase)
}

/// The pawns of both sides in front of the king, on its file and those beside it.
fn shelter(board: &Board) -> Taper {
    let king = board.ours.king();
    let (middle, in_front) = ((king % 8).clamp(1, 6), u64::MAX << (king & 56));
    let cover = |file: u8| {
        let [ours, theirs] = [board.ours[Pawn], board.theirs[Pawn]]
            .map(|pawns| (pawns & file_of(file) & in_front).trailing_zeros() as usize / 8);
        let from_edge = usize::from(file.min(7 - file));
        // A file with no pawn reads as rank 8, which wraps round to the first entry.
        let storm = if theirs == ours + 1 { &w::BLOCKED_STORM } else { &w::STORM[from_edge] };
        w::SHELTER[from_edge][ours % 8] + storm[theirs % 8]
    };
    cover(middle - 1) + cover(middle) + cover(middle + 1)
}
