//! The next game of the same players, and the score of their match.

use damier_engine::Level;
use damier_rules::{Game, Rules, Side};

use super::{Odds, Opponent, Setup, Table};

/// Half points, which in draughts are the points themselves: White's, then Black's.
pub type HalfPoints = [u16; 2];

impl<R: Rules> Table<R> {
    /// The same players from the same start, with colours swapped and the score carried over.
    pub fn rematch(&self, seed: u64) -> Table<R> {
        let setup = Setup { earlier_games: Some(self.score_so_far()), ..self.setup.clone() };
        let game = Game::new(Odds::handed_over(self.game.positions()[0]), self.game.house());
        Table::new(game, if setup.has_swapped { setup } else { setup.swapped(seed) })
    }

    /// The same start and the same sides, against another level.
    pub fn against(&self, level: Level, seed: u64) -> Table<R> {
        let computer = self.setup.computer.map(|computer| Opponent { level, seed, ..computer });
        let setup = Setup { computer, earlier_games: None, ..self.setup.clone() };
        Table::new(Game::new(self.game.positions()[0], self.game.house()), setup)
    }

    /// Whether the way on is the ladder: a whole game against a character is over.
    pub fn has_ladder(&self) -> bool {
        self.verdict().is_some() && self.setup.character().is_some() && self.setup.small.is_none()
    }

    /// The score of the match, with this game once it is over. A first game has none.
    pub fn match_score(&self) -> Option<HalfPoints> {
        self.setup.earlier_games.map(|_| self.score_so_far())
    }

    fn score_so_far(&self) -> HalfPoints {
        Side::BOTH.map(|side| {
            let won = match self
                .verdict()
                .filter(|_| !self.setup.has_swapped)
                .map(|verdict| verdict.winner())
            {
                Some(Some(winner)) if winner == side => 2,
                Some(None) => 1,
                _ => 0,
            };
            self.setup.earlier_games.unwrap_or_default()[side as usize].saturating_add(won)
        })
    }
}
