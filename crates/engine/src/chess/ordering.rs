//! Cheap estimates of a move, by which the search orders and prunes: static exchange evaluation,
//! a score for quiet moves, and direct checks.

use damier_rules::Kind::{self, Bishop, King, Knight, Pawn, Rook};
use damier_rules::bits::indices;
use damier_rules::chess::{Move, Position, attacks};
use damier_rules::{Rules, Side};

use super::board::{Army, KINDS, beside, centrality};
use crate::playable::{Playable, worth};
use crate::score::Score;

/// Whether `mv` nets `least` or more, if each side retakes with its cheapest piece for as long as
/// that pays. Pins are ignored.
pub fn see_at_least(position: &Position, mv: Move, least: Score) -> bool {
    let ((from, to), moved) = (mv.bits(), position.becomes(mv).unwrap_or(mv.kind()));
    // By how much the side that has just taken is ahead of what it needs.
    let mut surplus = position.gain(mv) - least;
    if surplus < 0 || surplus >= worth(moved) {
        return surplus >= 0;
    }
    let armies = Side::BOTH.map(|side| Army::of(position, side));
    let mut occupied = (armies[0].all | armies[1].all) & !(1 << from | 1 << to);
    let (mut side, mut exposed) = (position.turn(), moved);
    while surplus < worth(exposed) {
        let Some((kind, taker)) = cheapest(&armies, !side, to, occupied) else { break };
        occupied ^= taker;
        if kind == King && cheapest(&armies, side, to, occupied).is_some() {
            break;
        }
        (surplus, side, exposed) = (worth(exposed) - surplus - 1, !side, kind);
    }
    side == position.turn()
}

/// The least valuable piece of `side` that attacks a square, and its bit.
#[inline]
fn cheapest(armies: &[Army; 2], side: Side, at: u8, occupied: u64) -> Option<(Kind, u64)> {
    let reach = |kind: Kind| attacks(kind.of(!side), at, occupied);
    let (diagonals, lines) = (reach(Bishop), reach(Rook));
    let reaches = [reach(Pawn), reach(Knight), diagonals, lines, diagonals | lines, reach(King)];
    KINDS.into_iter().zip(reaches).find_map(|(kind, reach)| {
        let takers = armies[side as usize][kind] & occupied & reach;
        (takers != 0).then(|| (kind, takers & takers.wrapping_neg()))
    })
}

/// By kind, the bonus for a step toward the centre.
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

/// A test for direct checks. It misses discovered ones.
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
