//! The squares that a capture goes through.

use super::moves::Capturer;
use super::position::{Board, far_row};
use super::{Move, mask, square};
use crate::bits::{bit, first};
use crate::{Remark, Square};

/// One or more jumps in a row that a piece could make, were there no duty to take the most.
pub(super) struct Jumps<'a> {
    /// The start, then each landing.
    pub squares: &'a [Square],
    pub taken: u64,
    /// The pieces that could be taken next.
    pub next: u64,
}

/// Calls `visit` with every route of the piece on `from` that takes only pieces of `among`.
pub(super) fn explore(board: &Board, from: u8, among: u64, visit: &mut dyn FnMut(Jumps<'_>)) {
    extend(&Capturer::new(board, from), bit(from), 0, among, &mut Vec::new(), visit);
}

fn extend(
    capturer: &Capturer,
    at: u64,
    taken: u64,
    among: u64,
    squares: &mut Vec<Square>,
    visit: &mut dyn FnMut(Jumps<'_>),
) {
    squares.push(square(first(at)));
    let mut next = 0;
    capturer.jumps(at, taken, |victim, landing| {
        next |= victim;
        if victim & among != 0 {
            extend(capturer, landing, taken | victim, among, squares, visit);
        }
    });
    if taken != 0 {
        visit(Jumps { squares, taken, next });
    }
    squares.pop();
}

/// Every way to play a move.
pub(super) fn of_move(board: &Board, mv: Move) -> Vec<Vec<Square>> {
    let (from, to) = (square(mv.from), square(mv.to));
    let mut routes = Vec::new();
    explore(board, mv.from, mv.taken, &mut |route| {
        if route.taken == mv.taken && route.squares.last() == Some(&to) {
            routes.push(route.squares.to_vec());
        }
    });
    if routes.is_empty() {
        routes.push(vec![from, to]);
    }
    routes
}

/// The first way to play a move.
pub(super) fn first_of(board: &Board, mv: Move) -> Vec<Square> {
    of_move(board, mv).swap_remove(0)
}

pub(super) fn remark(board: &Board, mv: Move) -> Option<Remark> {
    if board.is_king(mv.from) || board.crowns(mv) {
        return None;
    }
    let route = first_of(board, mv);
    let is_backward = |leap: &[Square]| board.turn.pick(1, -1) * leap[0].delta(leap[1]).1 < 0;
    if route.iter().any(|&at| mask(at) & far_row(board.turn) != 0) {
        Some(Remark::PassedFarRow)
    } else {
        route.windows(2).any(is_backward).then_some(Remark::BackwardCapture)
    }
}
