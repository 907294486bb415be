//! Which rule a chess move breaks.

use super::attacks::{self, attacks, forward};
use super::castling::Castle;
use super::{Move, Position, index, square, squares};
use crate::bits::{bit, first};
use crate::refusal::rule_ids;
use crate::{Kind, Square, Squares};

/// A rule of chess that a move breaks. Where several hold, the first listed is given.
///
/// In every variant `from` and `to` are the ends of the attempted move, and `by` is what stands
/// in its way or attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are described once, above")]
pub enum Foul {
    /// The king, or the rook of this corner, has moved or is gone.
    CastleRightLost { king: Square, rook: Square },
    /// A piece stands between the king and the rook.
    CastleBlocked { by: Squares },
    /// The king may not castle out of check.
    CastleInCheck { king: Square, by: Squares },
    /// The king would cross an attacked square.
    CastleThroughCheck { crossed: Square, by: Squares },
    /// The king would land on an attacked square.
    CastleIntoCheck { to: Square, by: Squares },
    /// The target holds one of the mover's pieces.
    OwnPiece { to: Square },
    /// A pawn moves toward its own side.
    PawnBackward { from: Square, to: Square },
    /// A pawn goes two squares, not from its home rank.
    PawnDoubleStep { from: Square, to: Square },
    /// A pawn's straight step meets a piece.
    PawnBlocked { from: Square, by: Square },
    /// The `pawn` beside this one did not make its double step on the last move.
    EnPassantExpired { from: Square, pawn: Square },
    /// A pawn steps diagonally to an empty square.
    PawnNeedsCapture { from: Square, to: Square },
    /// The piece does not move that way.
    WrongShape { from: Square, to: Square },
    /// A piece stands in the way.
    PathBlocked { from: Square, by: Square },
    /// The king would stand attacked.
    KingIntoCheck { to: Square, by: Squares },
    /// The king is in check, and would still be after another piece's move.
    StillInCheck { king: Square, by: Squares },
    /// The move of `piece` would uncover an attack on the king.
    Pinned { piece: Square, by: Square, king: Square },
    /// A written move does not name what the pawn becomes.
    PromotionNeeded { from: Square, to: Square },
}

rule_ids! {
    pub(crate) fn Foul: id(self: &Self) {
        Foul::CastleRightLost { .. } => "castle-right-lost",
        Foul::CastleBlocked { .. } => "castle-blocked",
        Foul::CastleInCheck { .. } => "castle-in-check",
        Foul::CastleThroughCheck { .. } => "castle-through-check",
        Foul::CastleIntoCheck { .. } => "castle-into-check",
        Foul::OwnPiece { .. } => "own-piece",
        Foul::PawnBackward { .. } => "pawn-backward",
        Foul::PawnDoubleStep { .. } => "pawn-double-step",
        Foul::PawnBlocked { .. } => "pawn-blocked",
        Foul::EnPassantExpired { .. } => "en-passant-expired",
        Foul::PawnNeedsCapture { .. } => "pawn-needs-capture",
        Foul::WrongShape { .. } => "wrong-shape",
        Foul::PathBlocked { .. } => "path-blocked",
        Foul::KingIntoCheck { .. } => "king-into-check",
        Foul::StillInCheck { .. } => "still-in-check",
        Foul::Pinned { .. } => "pinned",
        Foul::PromotionNeeded { .. } => "promotion-needed",
    }
}

impl Foul {
    pub(crate) fn squares(&self) -> Squares {
        match *self {
            Foul::CastleBlocked { by } => by,
            Foul::OwnPiece { to } => to.into(),
            Foul::CastleInCheck { king: at, by }
            | Foul::CastleThroughCheck { crossed: at, by }
            | Foul::CastleIntoCheck { to: at, by }
            | Foul::KingIntoCheck { to: at, by }
            | Foul::StillInCheck { king: at, by } => by | at,
            Foul::CastleRightLost { king: a, rook: b }
            | Foul::PawnBackward { from: a, to: b }
            | Foul::PawnDoubleStep { from: a, to: b }
            | Foul::PawnBlocked { from: a, by: b }
            | Foul::EnPassantExpired { from: a, pawn: b }
            | Foul::PawnNeedsCapture { from: a, to: b }
            | Foul::WrongShape { from: a, to: b }
            | Foul::PathBlocked { from: a, by: b }
            | Foul::PromotionNeeded { from: a, to: b } => Squares::from(a) | b,
            Foul::Pinned { piece, by, king } => Squares::from(piece) | by | king,
        }
    }

    /// How near the attempt came to being a move: higher is nearer.
    pub(super) fn nearness(&self) -> u8 {
        match self {
            Foul::WrongShape { .. } | Foul::PawnBackward { .. } => 0,
            Foul::KingIntoCheck { .. } | Foul::StillInCheck { .. } | Foul::Pinned { .. } => 2,
            _ => 1,
        }
    }
}

impl Position {
    /// The rule that bars the mover's piece on `from` from going to `to`, if any does.
    pub(super) fn foul(&self, from: u8, to: u8) -> Option<Foul> {
        let piece = self.piece_on(from)?;
        if let Some(castle) = self.castle_meant(from, to) {
            return self.castling_foul(castle);
        }
        if self.side(self.turn) & bit(to) != 0 {
            return Some(Foul::OwnPiece { to: square(to) });
        }
        let on_the_way = if piece.kind == Kind::Pawn {
            self.pawn_foul(from, to)
        } else if attacks(piece, from, 0) & bit(to) == 0 {
            Some(Foul::WrongShape { from: square(from), to: square(to) })
        } else {
            let from = square(from);
            self.first_occupied(from.between(square(to))).map(|by| Foul::PathBlocked { from, by })
        };
        on_the_way.or_else(|| self.safety_foul(Move::new(piece.kind, from, to)))
    }

    /// The castling that is asked for by the king's two steps, or by the king onto its rook.
    pub(super) fn castle_meant(&self, from: u8, to: u8) -> Option<Castle> {
        let is_rook = self.bitboard(Kind::Rook.of(self.turn)) & bit(to) != 0;
        Castle::of(self.turn).into_iter().find(|castle| {
            (from, self.king(self.turn)) == (castle.king, Some(from))
                && (to == castle.to || to == castle.rook && is_rook)
        })
    }

    pub(super) fn castling_foul(&self, castle: Castle) -> Option<Foul> {
        let king = square(self.king(self.turn).unwrap_or(castle.king));
        if !self.rights.allow(castle) {
            return Some(Foul::CastleRightLost { king, rook: square(castle.rook) });
        }
        let in_the_way = attacks::between(castle.king, castle.rook) & self.occupied();
        if in_the_way != 0 {
            return Some(Foul::CastleBlocked { by: squares(in_the_way) });
        }
        let attackers = |at| {
            let by = self.attackers_of(at, !self.turn, self.occupied());
            (by != 0).then(|| squares(by))
        };
        let (crossed, to) = (square(castle.crossed), square(castle.to));
        (attackers(castle.king).map(|by| Foul::CastleInCheck { king, by }))
            .or_else(|| {
                attackers(castle.crossed).map(|by| Foul::CastleThroughCheck { crossed, by })
            })
            .or_else(|| attackers(castle.to).map(|by| Foul::CastleIntoCheck { to, by }))
    }

    fn pawn_foul(&self, start: u8, target: u8) -> Option<Foul> {
        let (from, to, us) = (square(start), square(target), self.turn);
        let (files, ranks) = from.delta(to);
        let own_rank = us.pick(from.rank() + 1, 8 - from.rank());
        match (files.abs(), us.pick(ranks, -ranks)) {
            (_, ..=-1) => Some(Foul::PawnBackward { from, to }),
            (0, 2) if own_rank != 2 => Some(Foul::PawnDoubleStep { from, to }),
            (0, 1 | 2) => {
                let blocker = self.first_occupied(from.between(to).chain([to]));
                blocker.map(|by| Foul::PawnBlocked { from, by })
            }
            (1, 1) if self.side(!us) & bit(target) != 0 || self.en_passant == Some(target) => None,
            (1, 1) => {
                let beside = forward(!us, bit(target)) & self.bitboard(Kind::Pawn.of(!us));
                Some(if own_rank == 5 && beside != 0 {
                    Foul::EnPassantExpired { from, pawn: square(first(beside)) }
                } else {
                    Foul::PawnNeedsCapture { from, to }
                })
            }
            _ => Some(Foul::WrongShape { from, to }),
        }
    }

    fn safety_foul(&self, mv: Move) -> Option<Foul> {
        let (king, attackers) = (square(self.king(self.turn)?), self.exposes(mv));
        if attackers == 0 {
            None
        } else if mv.kind == Kind::King {
            Some(Foul::KingIntoCheck { to: square(mv.to), by: squares(attackers) })
        } else if self.in_check() {
            Some(Foul::StillInCheck { king, by: squares(attackers) })
        } else {
            Some(Foul::Pinned { piece: square(mv.from), by: square(first(attackers)), king })
        }
    }

    fn first_occupied(&self, mut way: impl Iterator<Item = Square>) -> Option<Square> {
        way.find(|&at| index(at).is_some_and(|at| self.occupied() & bit(at) != 0))
    }
}
