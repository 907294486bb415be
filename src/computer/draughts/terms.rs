//! The evaluation of a draughts position.

use super::board::{Board, squares};
use crate::computer::bits::indices;
use crate::computer::score::Score;

const CENTRE: u64 = squares(&[27, 28, 29, 32, 33, 34, 37, 38, 39]);
const GUARD: u64 = squares(&[47, 48, 49]);

/// How good the position is for us, with our side to move.
pub fn evaluate(board: &Board) -> Score {
    side(board) - side(&board.opposite())
}

fn side(board: &Board) -> Score {
    let count = |set: u64| set.count_ones() as Score;
    let advance: Score = indices(board.men).map(|at| (54 - Score::from(at)) * 2 / 11).sum();
    100 * count(board.men)
        + 300 * count(board.kings)
        + advance
        + 4 * count(board.men & CENTRE)
        + 6 * count(board.men & GUARD)
}
