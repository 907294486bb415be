//! The kinds of tactic, and one tactic as it stands on the board, with the pieces that take part.

use damier_rules::{GameKind, Square};

use super::pieces::Placed;

/// A kind of tactic, or a first step before any. Those of chess mean what Lichess's themes of the
/// same names do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Motif {
    MateIn1,
    MateIn2,
    MateIn3,
    BackRankMate,
    SmotheredMate,
    HangingPiece,
    Fork,
    Pin,
    Skewer,
    DiscoveredAttack,
    DoubleCheck,
    TrappedPiece,
    CapturingDefender,
    Deflection,
    Attraction,
    Sacrifice,
    Promotion,
    Shot,
    BigCapture,
    BackwardCapture,
    MajorityRule,
    FreeMove,
    KingShot,
    Breakthrough,
    TrappedKing,
    Blockade,
    BiggerPiece,
    SavePiece,
    OutOfCheck,
    Capture,
    DoubleCapture,
    LongestCapture,
    Crowning,
    SafeStep,
}

impl Motif {
    /// The motifs of a game, in the order in which they are learnt.
    pub const fn of(game: GameKind) -> &'static [Motif] {
        use Motif::*;
        match game {
            GameKind::Chess => &[
                HangingPiece,
                BiggerPiece,
                SavePiece,
                OutOfCheck,
                MateIn1,
                Fork,
                BackRankMate,
                Promotion,
                Pin,
                Skewer,
                MateIn2,
                DiscoveredAttack,
                DoubleCheck,
                TrappedPiece,
                CapturingDefender,
                Deflection,
                Attraction,
                Sacrifice,
                SmotheredMate,
                MateIn3,
            ],
            GameKind::Draughts => &[
                Capture,
                BackwardCapture,
                DoubleCapture,
                Crowning,
                LongestCapture,
                SafeStep,
                Shot,
                BigCapture,
                Fork,
                Breakthrough,
                KingShot,
                TrappedKing,
                Blockade,
                MajorityRule,
                FreeMove,
            ],
        }
    }

    /// Its name on the command line and in files.
    pub const fn id(self) -> &'static str {
        match self {
            Motif::MateIn1 => "mate-in-1",
            Motif::MateIn2 => "mate-in-2",
            Motif::MateIn3 => "mate-in-3",
            Motif::BackRankMate => "back-rank-mate",
            Motif::SmotheredMate => "smothered-mate",
            Motif::HangingPiece => "hanging-piece",
            Motif::Fork => "fork",
            Motif::Pin => "pin",
            Motif::Skewer => "skewer",
            Motif::DiscoveredAttack => "discovered-attack",
            Motif::DoubleCheck => "double-check",
            Motif::TrappedPiece => "trapped-piece",
            Motif::CapturingDefender => "capturing-defender",
            Motif::Deflection => "deflection",
            Motif::Attraction => "attraction",
            Motif::Sacrifice => "sacrifice",
            Motif::Promotion => "promotion",
            Motif::Shot => "shot",
            Motif::BigCapture => "big-capture",
            Motif::BackwardCapture => "backward-capture",
            Motif::MajorityRule => "majority-rule",
            Motif::FreeMove => "free-move",
            Motif::KingShot => "king-shot",
            Motif::Breakthrough => "breakthrough",
            Motif::TrappedKing => "trapped-king",
            Motif::Blockade => "blockade",
            Motif::BiggerPiece => "bigger-piece",
            Motif::SavePiece => "save-piece",
            Motif::OutOfCheck => "out-of-check",
            Motif::Capture => "capture",
            Motif::DoubleCapture => "double-capture",
            Motif::LongestCapture => "longest-capture",
            Motif::Crowning => "crowning",
            Motif::SafeStep => "safe-step",
        }
    }
}

/// A tactic, and the ply of its line at which it begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FoundTactic {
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
    CapturingDefender { defender: Placed, defended: Placed },
    /// A defender is drawn away from the square that it guards.
    Deflection { defender: Placed, from: Square },
    /// A piece is drawn to a square where it can be attacked.
    Attraction { piece: Placed, to: Square },
    /// A piece is given for less than its worth.
    Sacrifice { piece: Placed },
    /// A pawn is promoted.
    Promotion,
    /// Pieces are given, and then more are taken, or a king.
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
    Breakthrough { man: Placed },
    /// A king is made to capture, and is then taken.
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
            Tactic::Breakthrough { .. } => Motif::Breakthrough,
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
            | Tactic::CapturingDefender { defended: piece, .. } => vec![piece],
            _ => Vec::new(),
        }
    }
}
