//! The pawns: their worth, their structure, the passed ones, and the king's shelter.

use damier_rules::Kind::Pawn;

use super::board::{Board, and_below, beside, count, distance, file_of};
use super::taper::Taper;
use crate::computer::bits::indices;

const PAWN: Taper = Taper(82, 108);
const DOUBLED: Taper = Taper(-10, -22);
const ISOLATED: Taper = Taper(-10, -12);
/// By file, what each step up to the fifth rank is worth in the middlegame.
const STEP: [i32; 8] = [0, 0, 4, 10, 10, 1, -2, 0];
/// By rank, for a pawn with another beside or behind it.
const CONNECTED: [i32; 8] = [0, 2, 6, 8, 14, 28, 50, 0];
/// By rank.
const PASSED: [Taper; 8] = [
    Taper(0, 0),
    Taper(0, 8),
    Taper(0, 12),
    Taper(6, 28),
    Taper(22, 52),
    Taper(48, 96),
    Taper(90, 150),
    Taper(0, 0),
];
/// For a passed pawn that the other king cannot catch, with no piece to help it.
const UNSTOPPABLE: Taper = Taper(0, 450);
/// By how far ahead of the king the nearest pawn of a file stands. The last is for none.
const SHELTER: [i32; 5] = [0, 0, -10, -20, -28];

/// What our pawns are worth.
pub fn score(board: &Board) -> Taper {
    let (ours, theirs) = (board.ours[Pawn], board.theirs[Pawn]);
    let connected = ours & (beside(ours) | beside(ours) << 8);
    let doubled = ours & and_below(ours >> 8);
    let passed = ours & !doubled & !and_below((theirs | beside(theirs)) >> 8);

    let mut score = PAWN * count(ours) + DOUBLED * count(doubled) + Taper(shelter(board), 0);
    for at in indices(ours) {
        let (file, rank) = (usize::from(at % 8), usize::from(at / 8));
        score += Taper(STEP[file] * (rank.min(4) as i32 - 1), 2 * rank as i32);
        if connected & 1 << at != 0 {
            score += Taper(CONNECTED[rank], CONNECTED[rank] * 3 / 4);
        } else if ours & beside(file_of(at)) == 0 {
            score += ISOLATED;
        }
    }
    indices(passed).fold(score, |score, at| score + passer(board, at))
}

fn passer(board: &Board, at: u8) -> Taper {
    let (rank, goal) = (at / 8, 56 + at % 8);
    let ahead = (at + 8).min(goal);
    let mut score = PASSED[usize::from(rank)];
    if board.occupied() & 1 << ahead != 0 {
        score = Taper(score.0 * 2 / 3, score.1 * 3 / 5);
    }
    let escort = 5 * distance(board.theirs.king(), ahead) - 3 * distance(board.ours.king(), ahead);
    score += Taper(0, escort * i32::from(rank.saturating_sub(2)));

    let is_clear = board.occupied() & file_of(at) & !1 << at == 0;
    let chase = distance(board.theirs.king(), goal) - i32::from(!board.is_our_turn);
    if board.theirs.officers() == 0 && is_clear && distance(at, goal).min(5) < chase {
        score += UNSTOPPABLE;
    }
    score
}

/// What the king lacks in pawns on its file and those beside it.
fn shelter(board: &Board) -> i32 {
    let king = board.ours.king();
    let (middle, rank) = ((king % 8).clamp(1, 6), king / 8);
    let cover = |file: u8| {
        let pawns = board.ours[Pawn] & file_of(file) & u64::MAX << (8 * rank);
        let gap = if pawns == 0 { 4 } else { pawns.trailing_zeros() as u8 / 8 - rank };
        let is_open = (board.ours[Pawn] | board.theirs[Pawn]) & file_of(file) == 0;
        SHELTER[usize::from(gap.min(4))] - 10 * i32::from(is_open)
    };
    (middle - 1..=middle + 1).map(cover).sum()
}
