//! What is counted beside the moves: the help that each player has had, and the score of a match.

use damier_rules::{Rules, Side};

use super::Table;

/// The help that a player has had in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HelpCount {
    pub hints: u16,
    /// Moves and decisions that were taken back, and not put back by a redo.
    pub undos: u16,
}

/// Half points, which in draughts are the points themselves: White's, then Black's.
pub type HalfPoints = [u16; 2];

impl<R: Rules> Table<R> {
    /// Whether hints, the coach and undo are barred just now.
    pub fn is_strict(&self) -> bool {
        self.setup.strict && self.verdict().is_none()
    }

    /// The score of the match, with this game once it is over. A first game has none.
    pub fn match_score(&self) -> Option<HalfPoints> {
        self.setup.earlier_games.map(|_| self.score_so_far())
    }

    pub(super) fn score_so_far(&self) -> HalfPoints {
        Side::BOTH.map(|side| {
            let won = match self.verdict().map(|verdict| verdict.winner()) {
                Some(Some(winner)) if winner == side => 2,
                Some(None) => 1,
                _ => 0,
            };
            self.setup.earlier_games.unwrap_or_default()[side as usize].saturating_add(won)
        })
    }

    /// The help of the person whose turn it is, or of the only one.
    pub fn speakers_help(&mut self) -> &mut HelpCount {
        &mut self.help[self.speaker() as usize]
    }
}
