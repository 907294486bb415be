//! Static exchange: who comes out ahead when both sides keep taking on one square.

use damier_rules::Kind::{self, Bishop, King, Knight, Pawn, Rook};
use damier_rules::chess::{Move, Position, attacks};
use damier_rules::{Rules, Side};

use super::board::{Army, KINDS};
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

/// The humblest piece of `side` that attacks a square, and its bit.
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
