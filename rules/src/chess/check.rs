//! Which ways out of a check are open, and what closes the others.

use super::attacks::{between, forward};
use super::{Foul, Move, Position, square, squares};
use crate::bits::{bit, first, indices, several};
use crate::{Check, Kind, Way};

pub(super) fn describe(position: &Position) -> Option<Check> {
    let king = position.king(position.turn)?;
    let checkers = position.checkers(position.turn);
    if checkers == 0 {
        return None;
    }
    let (mut refuges, mut blockers, mut takers) = (0, 0, 0);
    for &mv in position.legal_moves().iter() {
        if position.victim(mv) & checkers != 0 {
            takers |= bit(mv.from);
        } else if mv.kind == Kind::King {
            refuges |= bit(mv.to);
        } else {
            blockers |= bit(mv.from);
        }
    }

    let open = |set: u64| (set != 0).then(|| Way::Open(squares(set)));
    let double = several(checkers).then_some(Way::DoubleCheck);
    let attacker = first(checkers);
    let gap = between(king, attacker);
    let block = open(blockers).or(double).or((gap == 0).then_some(Way::NoGap));
    let take = open(takers).or(double).or_else(|| pinned(position, checkers));
    let take = take.or_else(|| pinned_en_passant(position, checkers));
    Some(Check {
        king: square(king),
        attackers: squares(checkers),
        flee: open(refuges).unwrap_or(Way::Surrounded),
        block: block.or_else(|| pinned(position, gap)).unwrap_or(Way::OutOfReach),
        take: take.or_else(|| protected(position, king, attacker)).unwrap_or(Way::OutOfReach),
    })
}

/// A piece that could go to one of `targets`, were it not pinned.
fn pinned(position: &Position, targets: u64) -> Option<Way> {
    let is_held = |from, to| matches!(position.foul(from, to), Some(Foul::StillInCheck { .. }));
    let mut pieces = indices(position.side(position.turn));
    pieces
        .find(|&from| indices(targets).any(|to| is_held(from, to)))
        .map(|at| Way::Pinned(square(at)))
}

/// A pawn that could take the checking pawn en passant, were it not pinned.
fn pinned_en_passant(position: &Position, checkers: u64) -> Option<Way> {
    let to = position.en_passant.filter(|&to| forward(position.turn, checkers) == bit(to))?;
    let takers = super::attacks::pawns(!position.turn, bit(to));
    let mut takers = indices(takers & position.bitboard(Kind::Pawn.of(position.turn)));
    takers.next().map(|from| Way::Pinned(square(from)))
}

/// What protects an attacker that stands next to the king.
fn protected(position: &Position, king: u8, attacker: u8) -> Option<Way> {
    let is_adjacent = super::attacks::king(king) & bit(attacker) != 0;
    let protectors = position.exposes(Move::new(Kind::King, king, attacker));
    is_adjacent.then(|| Way::Protected(square(first(protectors))))
}
