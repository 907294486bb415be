//! Pieces on their squares: what each attacks, defends or blocks.

use damier_rules::{Kind, Rules, Side, Square};

/// A piece, and where it stands once the move that begins the tactic is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub kind: Kind,
    pub at: Square,
}

impl Placed {
    /// What stands on a square.
    pub fn on(position: &impl Rules, at: Square) -> Option<Placed> {
        position.piece_at(at).map(|piece| Placed { kind: piece.kind, at })
    }

    /// Its value, with the king above all others.
    pub fn worth(self) -> u8 {
        if self.kind == Kind::King { u8::MAX } else { self.kind.value() }
    }
}

/// The pieces of a side.
pub fn pieces_of<R: Rules>(position: &R, side: Side) -> impl Iterator<Item = Placed> {
    let own = position.pieces().filter(move |(_, piece)| piece.side == side);
    own.map(|(at, piece)| Placed { kind: piece.kind, at })
}

/// The pieces of `side` that attack or defend a square.
fn aimed_at<R: Rules>(position: &R, at: Square, side: Side) -> impl Iterator<Item = Placed> {
    position.attackers(at, side).iter().filter_map(|from| Placed::on(position, from))
}

/// The other side's pieces that the piece of `side` on `from` attacks.
pub fn attacked_by<R: Rules>(
    position: &R,
    from: Square,
    side: Side,
) -> impl Iterator<Item = Placed> {
    pieces_of(position, !side)
        .filter(move |piece| position.attackers(piece.at, side).contains(from))
}

/// Whether a long-range piece would reach `to` on an empty board.
pub fn slides(piece: Placed, to: Square) -> bool {
    let (files, ranks) = (piece.at.file().abs_diff(to.file()), piece.at.rank().abs_diff(to.rank()));
    let (is_straight, is_diagonal) = ((files == 0) != (ranks == 0), files == ranks && files > 0);
    match piece.kind {
        Kind::Rook => is_straight,
        Kind::Bishop => is_diagonal,
        Kind::Queen => is_straight || is_diagonal,
        _ => false,
    }
}

/// Whether `middle` lies on the line between two squares.
pub fn is_between(from: Square, middle: Square, to: Square) -> bool {
    from.between(to).any(|at| at == middle)
}

/// The one piece that keeps a long-range piece from `to`, if there is just one.
pub fn sole_blocker<R: Rules>(position: &R, piece: Placed, to: Square) -> Option<Placed> {
    let mut between = piece.at.between(to).filter_map(|at| Placed::on(position, at));
    between.next().filter(|_| slides(piece, to) && between.next().is_none())
}

/// Whether nothing could take back on the square of a piece of `side`. A defender counts even
/// from behind the attacker.
pub fn is_undefended<R: Rules>(position: &R, at: Square, side: Side) -> bool {
    let attackers = position.attackers(at, !side);
    let is_behind =
        |piece| sole_blocker(position, piece, at).is_some_and(|it| attackers.contains(it.at));
    position.attackers(at, side).is_empty() && !pieces_of(position, side).any(is_behind)
}

/// Whether a piece of `side` is attacked with no defender, or by a cheaper piece.
pub fn is_loose<R: Rules>(position: &R, piece: Placed, side: Side) -> bool {
    aimed_at(position, piece.at, !side)
        .any(|attacker| attacker.worth() < piece.worth() || is_undefended(position, piece.at, side))
}
