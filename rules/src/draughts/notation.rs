//! Writing a move, for people and for programs.

use super::position::Board;
use super::{Move, routes, square};
use crate::Square;
use crate::bits::indices;
use crate::board::number;

/// `32-28` or `28x19`, with every landing where two captures would read alike.
pub(super) fn write(board: &Board, mv: Move) -> String {
    let reads_alike = |&other: &Move| other != mv && (other.from, other.to) == (mv.from, mv.to);
    if mv.taken != 0 && board.legal_moves().iter().any(reads_alike) {
        join(mv, routes::first_of(board, mv))
    } else {
        join(mv, [mv.from, mv.to].map(square))
    }
}

/// The start, the end, then the squares of the pieces taken in rising order.
pub(super) fn write_hub(mv: Move) -> String {
    join(mv, [mv.from, mv.to].into_iter().chain(indices(mv.taken)).map(square))
}

fn join(mv: Move, squares: impl IntoIterator<Item = Square>) -> String {
    let numbers: Vec<String> = squares.into_iter().map(|at| number(at).to_string()).collect();
    numbers.join(if mv.taken == 0 { "-" } else { "x" })
}
