//! Mate, the draws that come by themselves, and the draws that are claimed.

use super::{Move, Position, attacks};
use crate::bits::{indices, several};
use crate::rules::occurrences;
use crate::{Claim, Count, Ending, Kind, Rules, Side, Status};

const DARK_SQUARES: u64 = 0xAA55_AA55_AA55_AA55;
const FIFTY_MOVES: u16 = 100;
const SEVENTY_FIVE_MOVES: u16 = 150;

pub(super) fn status(position: &Position, earlier: &[Position]) -> Status {
    let in_check = position.in_check();
    let ending = if !king_can_step(position) && position.count_moves() == 0 {
        if in_check { Ending::Checkmate } else { Ending::Stalemate }
    } else if !Side::BOTH.into_iter().any(|side| can_mate(position, side)) {
        Ending::InsufficientMaterial
    } else if occurrences(position, earlier, position.quiet) >= 5 {
        Ending::Fivefold
    } else if count(position).left() == 0 {
        Ending::SeventyFiveMoves
    } else {
        return if in_check { Status::Check } else { Status::Ongoing };
    };
    Status::Over(ending)
}

/// Whether the king has a safe step. It nearly always has, which spares counting the other moves.
fn king_can_step(position: &Position) -> bool {
    position.king(position.turn).is_some_and(|king| {
        let mut steps = indices(attacks::king(king) & !position.side(position.turn));
        steps.any(|to| position.exposes(Move::new(Kind::King, king, to)) == 0)
    })
}

#[inline]
pub(super) fn count(position: &Position) -> Count {
    Count { ending: Ending::SeventyFiveMoves, plies: position.quiet, limit: SEVENTY_FIVE_MOVES }
}

pub(super) fn claims(position: &Position, earlier: &[Position]) -> Vec<Claim> {
    let is_threefold = occurrences(position, earlier, position.quiet) >= 3;
    let claims = [
        (Claim::Threefold, is_threefold),
        (Claim::PerpetualCheck, is_threefold && is_perpetual(position, earlier)),
        (Claim::FiftyMoves, position.quiet >= FIFTY_MOVES),
    ];
    claims.into_iter().filter_map(|(claim, holds)| holds.then_some(claim)).collect()
}

/// Whether one side gave check with every move since `position` first stood.
fn is_perpetual(position: &Position, earlier: &[Position]) -> bool {
    let since = earlier.iter().skip_while(|other| !position.repeats(other));
    Side::BOTH
        .into_iter()
        .any(|checked| since.clone().filter(|other| other.turn == checked).all(Position::in_check))
}

/// Whether some series of legal moves could let the material of `side` mate.
pub(super) fn can_mate(position: &Position, side: Side) -> bool {
    let ours = position.side(side) & !position.kind(Kind::King);
    let theirs = position.side(!side) & !position.kind(Kind::King);
    let (knights, bishops) = (position.kind(Kind::Knight), position.kind(Kind::Bishop));
    if ours == 0 {
        false
    } else if ours & !knights == 0 && !several(ours) {
        // The mated king must be hemmed in by its own side, and a queen would take the knight.
        theirs & !position.kind(Kind::Queen) != 0
    } else if ours & !bishops == 0 {
        // The mated king must be hemmed in by a piece that cannot block the check.
        let both_colours = bishops & DARK_SQUARES != 0 && bishops & !DARK_SQUARES != 0;
        both_colours || knights | position.kind(Kind::Pawn) != 0
    } else {
        true
    }
}
