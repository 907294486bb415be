//! The motif finder: which tactics a line of play holds.
//!
//! It searches nothing. It takes the line for good, as a puzzle's solution or an analyst's best
//! play is, and looks at what the side that moves first does in it.

mod attacks;
mod draughts;
mod lures;
mod mates;
mod play;
mod sight;
mod tactic;

use damier_rules::GameKind;
pub(super) use play::{Play, Step};
pub(super) use sight::{army, is_loose, prey};
pub use tactic::{Placed, Sighting, Tactic};

use crate::Playable;

/// A kind of tactic. Those of chess mean what Lichess's themes of the same names do.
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
}

impl Motif {
    /// The motifs of a game, in the order in which they are learnt.
    pub const fn of(game: GameKind) -> &'static [Motif] {
        use Motif::*;
        match game {
            GameKind::Chess => &[
                MateIn1,
                HangingPiece,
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
                Shot,
                BigCapture,
                BackwardCapture,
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
        }
    }
}

/// The motifs of `line`, played from `start`, each once and in the order of [`Motif::of`].
pub fn motifs<R: Playable>(start: &R, line: &[R::Move]) -> Vec<Motif> {
    let seen = tactics(start, line);
    let is_seen = |&motif: &Motif| seen.iter().any(|it| it.tactic.motif() == Some(motif));
    Motif::of(R::GAME).iter().copied().filter(is_seen).collect()
}

/// Every tactic of the side that starts `line`, in the order of play. Of those that begin with
/// the same move, the one that explains it best comes first.
pub fn tactics<R: Playable>(start: &R, line: &[R::Move]) -> Vec<Sighting> {
    let play = Play::new(start, line);
    let finders: &[Finder<R>] = if R::MUST_CAPTURE {
        &[
            draughts::trapped_king,
            draughts::king_shot,
            draughts::shot,
            draughts::fork,
            draughts::breakthrough,
            draughts::blockade,
            draughts::majority_rule,
            draughts::free_move,
            draughts::big_capture,
            draughts::backward_capture,
        ]
    } else {
        &[
            mates::back_rank,
            mates::smothered,
            mates::mate,
            attacks::hanging_piece,
            attacks::double_check,
            attacks::discovered_attack,
            attacks::fork,
            attacks::skewer,
            attacks::pin,
            attacks::trapped_piece,
            lures::capturing_defender,
            lures::deflection,
            lures::attraction,
            lures::promotion,
            lures::sacrifice,
        ]
    };
    let play = &play;
    let at = |ply| {
        finders.iter().filter_map(move |find| Some(Sighting { ply, tactic: find(play, ply)? }))
    };
    play.own_plies(0).flat_map(at).collect()
}

/// Looks for one kind of tactic in the move at a ply of the side that starts the line.
type Finder<R> = fn(&Play<R>, usize) -> Option<Tactic>;
