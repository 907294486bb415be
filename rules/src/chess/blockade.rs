//! Positions in which locked pawns let no mate be reached.
//!
//! This is a fixed-point computation. Every piece starts as fixed on its square. Each then gains
//! the squares that it could reach around the pieces that are still fixed, until nothing changes.
//! The result overestimates what can happen, since it ignores the turn and the pieces that move. So
//! if no mate can be built from those squares, none is possible.

use super::Position;
use super::attacks::{self, RANK_1, RANK_8, attacks};
use crate::bits::{bit, indices};
use crate::{Kind, Piece, Side};

/// A piece, where it can ever go, and whether it can ever be taken.
struct Range {
    piece: Piece,
    start: u64,
    /// The squares that it may ever stand on.
    squares: u64,
    can_be_taken: bool,
}

/// Whether it is certain that `side` can never mate.
pub(super) fn prevents_mate(position: &Position, side: Side) -> bool {
    let has_king_and_pawn =
        |side| position.king(side).is_some() && position.bitboard(Kind::Pawn.of(side)) != 0;
    Side::BOTH.into_iter().all(has_king_and_pawn)
        && position.legal_en_passant().is_none()
        && ranges(position).is_some_and(|ranges| !allow_mate(&ranges, side))
}

/// The range of every piece, unless a pawn may capture or be promoted, which opens the position.
fn ranges(position: &Position) -> Option<Vec<Range>> {
    let at_rest = |at| {
        let (piece, start) = (position.piece_on(at)?, bit(at));
        Some(Range { piece, start, squares: start, can_be_taken: false })
    };
    let mut ranges: Vec<Range> = indices(position.occupied()).filter_map(at_rest).collect();
    loop {
        let mut has_grown = false;
        for index in 0..ranges.len() {
            let (range, side) = (&ranges[index], ranges[index].piece.side);
            let squares = spread(range, &ranges);
            let enemies = |is_wanted: fn(Kind) -> bool| {
                union(
                    &ranges,
                    |it| it.piece.side != side && is_wanted(it.piece.kind),
                    |it| it.squares,
                )
            };
            if range.piece.kind == Kind::Pawn {
                let prey = attacks::pawns(side, squares) & enemies(|kind| kind != Kind::King);
                if prey | squares & side.pick(RANK_8, RANK_1) != 0 {
                    return None;
                }
            }
            let can_be_taken =
                range.piece.kind != Kind::King && squares & enemies(|kind| kind != Kind::Pawn) != 0;
            has_grown |= (squares, can_be_taken) != (range.squares, range.can_be_taken);
            (ranges[index].squares, ranges[index].can_be_taken) = (squares, can_be_taken);
        }
        if !has_grown {
            return Some(ranges);
        }
    }
}

/// The squares that a piece can get to, one step after another.
fn spread(range: &Range, all: &[Range]) -> u64 {
    let Piece { side, kind } = range.piece;
    let (is_enemy, start) = (|it: &Range| it.piece.side != side, |it: &Range| it.start);
    let barred = if kind == Kind::Pawn {
        // Two pawns that keep to one file never pass each other.
        let opposes = |it: &Range| is_enemy(it) && it.piece.kind == Kind::Pawn && !it.can_be_taken;
        union(all, |it| it.is_fixed() || opposes(it), start)
    } else {
        let is_solid = |it: &Range| it.is_fixed() && (!is_enemy(it) || it.piece.kind == Kind::King);
        let guards = |it: &Range| kind == Kind::King && it.is_fixed() && is_enemy(it);
        union(all, is_solid, start) | union(all, guards, |it| attacked(it.piece, it.start, !0))
    };
    let (mut squares, mut newest) = (range.squares, range.squares);
    while newest != 0 {
        let steps = match kind {
            Kind::Pawn => attacks::forward(side, newest),
            _ => attacked(range.piece, newest, !0),
        };
        newest = steps & !barred & !squares;
        squares |= newest;
    }
    squares
}

/// Whether the other king has a square where `side` can check it, with every way out attacked or
/// filled by one of its own pieces.
fn allow_mate(all: &[Range], side: Side) -> bool {
    let king = |side| union(all, |it| it.piece == Kind::King.of(side), |it| it.squares);
    let is_man_of = |it: &Range, side| it.piece.side == side && it.piece.kind != Kind::King;
    let fixed = union(all, Range::is_fixed, |it| it.start);
    let hit = union(all, |it| is_man_of(it, side), |it| attacked(it.piece, it.squares, fixed));
    // Hall's condition: every set of squares needs as many pieces that can stand on one of them.
    let can_fill = |squares: u64| {
        let mut subsets =
            std::iter::successors(Some(squares), |set| Some(set.checked_sub(1)? & squares));
        subsets.all(|set| {
            let fillers = all.iter().filter(|it| is_man_of(it, !side) && it.squares & set != 0);
            fillers.count() >= set.count_ones() as usize
        })
    };
    let (ours, theirs) = (king(side), king(!side));
    indices(theirs & hit).any(|mated| {
        let ways_out = attacks::king(mated) & theirs & !hit;
        let mut posts = indices(ours & !attacks::king(mated) & !bit(mated));
        posts.any(|post| can_fill(ways_out & !attacks::king(post)))
    })
}

impl Range {
    fn is_fixed(&self) -> bool {
        self.squares == self.start && !self.can_be_taken
    }
}

/// What `piece` attacks from any of `squares`.
fn attacked(piece: Piece, squares: u64, occupied: u64) -> u64 {
    indices(squares).fold(0, |all, from| all | attacks(piece, from, occupied))
}

fn union(all: &[Range], is_wanted: impl Fn(&Range) -> bool, of: impl Fn(&Range) -> u64) -> u64 {
    all.iter().filter(|range| is_wanted(range)).fold(0, |set, range| set | of(range))
}
