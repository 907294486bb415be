//! Static exchange: who comes out ahead when both sides keep taking on one square.

use damier_rules::chess::{Move, Position, attacks};
use damier_rules::{Kind, Rules, Side, Square};

use super::board::{Army, KINDS};
use crate::computer::playable::{Playable, worth};
use crate::computer::score::{Score, UNIT};

/// What `mv` nets, if each side retakes with its cheapest piece while that pays. Pins are ignored.
pub fn outcome(position: &Position, mv: Move) -> Score {
    let index = |square: Square| square.rank() * 8 + square.file();
    let (from, to) = Position::ends(mv);
    let kind = position.becomes(mv).or(position.piece_at(from).map(|piece| piece.kind));
    let armies = Side::BOTH.map(|side| Army::of(position, side));
    let occupied = (armies[0].all | armies[1].all) & !(1 << index(from));
    let stake = kind.map_or(0, stake);
    position.gain(mv) - retake(&armies, index(to), occupied, !position.turn(), stake)
}

/// What `side` nets by taking the piece worth `prize` that stands `at`, or by leaving it.
fn retake(armies: &[Army; 2], at: u8, occupied: u64, side: Side, prize: Score) -> Score {
    let cheapest = KINDS.into_iter().find_map(|kind| {
        let pieces = Some(armies[side as usize][kind] & occupied).filter(|&set| set != 0)?;
        let takers = pieces & attacks(kind.of(!side), at, occupied);
        (takers != 0).then(|| (kind, takers & takers.wrapping_neg()))
    });
    cheapest.map_or(0, |(kind, taker)| {
        (prize - retake(armies, at, occupied ^ taker, !side, stake(kind))).max(0)
    })
}

/// What is lost with a piece. Nothing is worth the king.
fn stake(kind: Kind) -> Score {
    if kind == Kind::King { 100 * UNIT } else { worth(kind) }
}
