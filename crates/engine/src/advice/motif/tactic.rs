//! A motif as it stands on the board, with the pieces that take part.

use damier_rules::{Kind, Rules, Square};

use super::Motif;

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

    /// What losing it would cost. Nothing is worth the king.
    pub fn worth(self) -> u8 {
        if self.kind == Kind::King { u8::MAX } else { self.kind.value() }
    }
}

/// A tactic, and the ply of its line at which it begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub ply: usize,
    pub tactic: Tactic,
}

/// One case of a [`Motif`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    /// The line ends in checkmate, after so many of the winner's moves.
    Mate { moves: u32 },
    /// The king is mated on its first rank, behind its own pieces.
    BackRankMate,
    /// A knight mates a king that has its own pieces all around it.
    SmotheredMate,
    /// A piece that nothing defends is taken.
    HangingPiece { piece: Placed },
    /// The piece that moved attacks two at once.
    Fork { by: Placed, targets: [Placed; 2] },
    /// A piece cannot run or cannot defend, because of the greater one behind it.
    Pin { pinned: Placed, behind: Placed },
    /// A piece has to step aside, and the one behind it is taken.
    Skewer { front: Placed, behind: Placed },
    /// A move opens the way for another piece.
    DiscoveredAttack { by: Placed, target: Placed },
    /// Two pieces give check.
    DoubleCheck,
    /// An attacked piece has no safe square.
    TrappedPiece { piece: Placed },
    /// A defender is taken, and then what it defended.
    CapturingDefender { defender: Placed, ward: Placed },
    /// A defender is drawn away from the square that it guards.
    Deflection { defender: Placed, from: Square },
    /// A piece is drawn to a square where it can be attacked.
    Attraction { piece: Placed, to: Square },
    /// A piece is given for less than its worth.
    Sacrifice { piece: Placed },
    /// A pawn is promoted.
    Promotion,
    /// Compulsory captures take more pieces than they give.
    Shot { gives: usize, takes: usize },
    /// One move takes three pieces or more.
    BigCapture { takes: usize },
    /// A man starts its capture backward.
    BackwardCapture,
    /// The other side has a choice of captures, and must take the most.
    MajorityRule,
    /// The other side already has a capture to make, so one move is free.
    FreeMove,
    /// Pieces are given so that a capture ends on the far row.
    KingShot { gives: usize, takes: usize },
    /// A man gets past the last that could stop it.
    Breakthrough,
    /// A king is made to capture, or attacked, and then taken.
    TrappedKing,
    /// The other side is left with pieces, and no move.
    Blockade,
}

impl Tactic {
    /// Its kind. A mate in more than three moves has none.
    pub fn motif(self) -> Option<Motif> {
        Some(match self {
            Tactic::Mate { moves: 1 } => Motif::MateIn1,
            Tactic::Mate { moves: 2 } => Motif::MateIn2,
            Tactic::Mate { moves: 3 } => Motif::MateIn3,
            Tactic::Mate { .. } => return None,
            Tactic::BackRankMate => Motif::BackRankMate,
            Tactic::SmotheredMate => Motif::SmotheredMate,
            Tactic::HangingPiece { .. } => Motif::HangingPiece,
            Tactic::Fork { .. } => Motif::Fork,
            Tactic::Pin { .. } => Motif::Pin,
            Tactic::Skewer { .. } => Motif::Skewer,
            Tactic::DiscoveredAttack { .. } => Motif::DiscoveredAttack,
            Tactic::DoubleCheck => Motif::DoubleCheck,
            Tactic::TrappedPiece { .. } => Motif::TrappedPiece,
            Tactic::CapturingDefender { .. } => Motif::CapturingDefender,
            Tactic::Deflection { .. } => Motif::Deflection,
            Tactic::Attraction { .. } => Motif::Attraction,
            Tactic::Sacrifice { .. } => Motif::Sacrifice,
            Tactic::Promotion => Motif::Promotion,
            Tactic::Shot { .. } => Motif::Shot,
            Tactic::BigCapture { .. } => Motif::BigCapture,
            Tactic::BackwardCapture => Motif::BackwardCapture,
            Tactic::MajorityRule => Motif::MajorityRule,
            Tactic::FreeMove => Motif::FreeMove,
            Tactic::KingShot { .. } => Motif::KingShot,
            Tactic::Breakthrough => Motif::Breakthrough,
            Tactic::TrappedKing => Motif::TrappedKing,
            Tactic::Blockade => Motif::Blockade,
        })
    }

    /// The other side's pieces that it aims at.
    pub fn targets(self) -> Vec<Placed> {
        match self {
            Tactic::Fork { targets, .. } => targets.into(),
            Tactic::Pin { pinned: front, behind } | Tactic::Skewer { front, behind } => {
                vec![front, behind]
            }
            Tactic::DiscoveredAttack { target: piece, .. }
            | Tactic::TrappedPiece { piece }
            | Tactic::CapturingDefender { ward: piece, .. } => vec![piece],
            _ => Vec::new(),
        }
    }
}
