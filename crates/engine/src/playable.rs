//! What the search must know of a game beyond its rules.

use damier_rules::{Kind, Rules, Side, Square};

use crate::cues::Cues;
use crate::endings::Tabled;
use crate::level::Level;
use crate::score::{Score, UNIT};

/// A position that the computer can judge. Scores are for the side to move.
pub trait Playable: Tabled {
    /// The weights of the evaluation, and what it keeps from one position to the next.
    type Evaluator: Default;

    /// Whether a capture must be played. Then a sacrifice forces the reply, and having to move is
    /// often a burden, so the search prunes in other ways.
    const MUST_CAPTURE: bool;
    /// The least loss of material that the coach speaks of.
    const BLUNDER: Score;
    /// Whether the model of people's choices was fitted on this game, and has cues for it alone.
    const HAS_OWN_CUES: bool = false;
    /// For each level, its rough rating.
    const RATINGS: [u16; Level::ALL.len()];

    /// The rough rating of a level.
    fn rating(level: Level) -> u16 {
        Self::RATINGS[usize::from(level.get() - 1)]
    }

    /// How good the position is, with no capture pending.
    fn evaluate(&self) -> Score {
        self.evaluate_with(&mut Self::Evaluator::default())
    }

    /// The same, and faster if `evaluator` has just seen a position like this one.
    #[inline]
    fn evaluate_with(&self, evaluator: &mut Self::Evaluator) -> Score {
        self.in_known_endings(self.material() + self.positional(evaluator))
    }

    /// What the evaluation adds to the material.
    fn positional(&self, evaluator: &mut Self::Evaluator) -> Score;

    /// Corrects an evaluation in the endings whose result is known from theory.
    fn in_known_endings(&self, score: Score) -> Score;

    /// The side whose win is as sure as one in the tables, with any number of pieces.
    fn sure_winner(&self) -> Option<Side> {
        None
    }

    /// The balance of material, at the values that players are taught.
    fn material(&self) -> Score;

    /// The material that a move adds to the balance, by capture and by promotion.
    fn gain(&self, mv: Self::Move) -> Score;

    /// Static exchange evaluation: whether a move still gains `least` after the recaptures.
    fn see_at_least(&self, mv: Self::Move, least: Score) -> bool {
        self.gain(mv) >= least
    }

    /// A cheap score for the quiet moves of this position, which orders those that have no history.
    fn quiet_score(&self) -> impl Fn(Self::Move) -> Score {
        |_| 0
    }

    /// A cheap test for the moves of this position that force the reply.
    fn forcing(&self) -> impl Fn(Self::Move) -> bool {
        |mv| self.after(mv).is_forced()
    }

    /// Keys of slow-changing features, such as the pawn structure, for the correction history. The
    /// evaluation tends to make the same error in positions that share one.
    fn correction_keys(&self) -> impl Iterator<Item = u64> {
        std::iter::empty()
    }

    /// Whether the side to move has no free choice: it is in check, or has to capture.
    fn is_forced(&self) -> bool;

    /// Whether the side to move is about to lose material that a search of captures would miss.
    fn is_threatened(&self) -> bool {
        false
    }

    /// Whether zugzwang is unlikely, so that null-move pruning is safe.
    fn has_spare_moves(&self) -> bool {
        false
    }

    /// Whether the material left lets nobody win.
    fn is_dead(&self) -> bool {
        false
    }

    /// Notes the cues of this position that only this game has.
    fn position_cues(&self, _: &mut Cues) {}

    /// The same for a move.
    fn move_cues(&self, _: Self::Move, _: &mut Cues) {}
}

/// The worth that players give a piece.
#[inline]
pub const fn worth(kind: Kind) -> Score {
    kind.value() as Score * UNIT
}

/// How many ranks lie between a square and the edge of the board that `side` starts from.
pub fn relative_rank<R: Rules>(at: Square, side: Side) -> u8 {
    side.pick(at.rank(), R::GAME.size() - 1 - at.rank())
}

/// From 0 in a corner, rising toward the middle.
pub fn centrality<R: Rules>(at: Square) -> u8 {
    let last = R::GAME.size() - 1;
    at.file().min(last - at.file()) + at.rank().min(last - at.rank())
}
