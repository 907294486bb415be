//! What can be told about a quiet move at a glance.

use damier_rules::Kind::{self, Bishop, King, Knight, Pawn, Rook};
use damier_rules::chess::{Move, Position, attacks};
use damier_rules::{Rules, Side};

use super::board::{Army, beside, centrality};
use crate::bits::indices;
use crate::playable::worth;
use crate::score::Score;

/// By kind, what a step toward the centre promises.
const CENTRE: [Score; 6] = [4, 8, 4, 2, 2, 0];

/// Rates a move by the square that it gains, and by whether it leaves or meets the attack of a
/// lesser piece.
#[inline]
pub fn quiet_score(position: &Position) -> impl Fn(Move) -> Score {
    let side = position.turn();
    let (ours, theirs) = (Army::of(position, side), Army::of(position, !side));
    let reach = |kind: Kind| {
        let each =
            indices(theirs[kind]).map(|at| attacks(kind.of(!side), at, ours.all | theirs.all));
        each.fold(0, |all, squares| all | squares)
    };
    let pawns = side.pick(beside(theirs[Pawn]) >> 8, beside(theirs[Pawn]) << 8);
    let minors = pawns | reach(Knight) | reach(Bishop);
    let perils = [0, pawns, pawns, minors, minors | reach(Rook), 0];
    move |mv| {
        let ((from, to), kind) = (mv.bits(), mv.kind());
        let value = |at: u8| {
            let is_in_peril = (perils[kind as usize] >> at & 1) as Score;
            CENTRE[kind as usize] * centrality(at) - is_in_peril * (worth(kind) / 2 + 100)
        };
        value(to) - value(from)
    }
}

/// Tells whether the piece that moves gives check itself.
#[inline]
pub fn checks(position: &Position) -> impl Fn(Move) -> bool {
    let [white, black] = Side::BOTH.map(|side| Army::of(position, side).all);
    let checked = !position.turn();
    let king = position.bitboard(King.of(checked)).trailing_zeros() as u8;
    let reach = |kind: Kind| attacks(kind.of(checked), king & 63, white | black);
    let (diagonals, lines) = (reach(Bishop), reach(Rook));
    let squares = [reach(Pawn), reach(Knight), diagonals, lines, diagonals | lines, 0];
    move |mv| squares[mv.kind() as usize] >> mv.bits().1 & 1 == 1
}
