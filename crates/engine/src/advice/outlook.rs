//! The one analysis of a position that the hint, the threat and the coach all read.

use damier_rules::Game;

use super::Combination;
use super::adviser::Adviser;
use super::claim::{Claim, LONGEST};
use crate::budget::Budget;
use crate::proof::quickest_win;
use crate::score::{Score, UNIT, WIN, a_ply_earlier};
use crate::{Line, Playable};

/// The best play in a position, and what it is proved to win.
pub struct Outlook<R: Playable> {
    pub best: Line<R>,
    pub wins: Option<Combination<R>>,
}

impl Adviser {
    /// The analysis of `moves`. As the first question to an adviser, it depends on nothing but the
    /// game and the effort.
    pub fn analyse<R: Playable>(
        &mut self,
        game: &Game<R>,
        moves: &[R::Move],
    ) -> Option<Outlook<R>> {
        let best = self.best_or_win(game, moves, self.effort.analysis)?;
        Some(self.outlook(game, best))
    }

    /// The best play that starts with one of `moves`, and never misses a short win.
    pub fn best_or_win<R: Playable>(
        &mut self,
        game: &Game<R>,
        moves: &[R::Move],
        nodes: u64,
    ) -> Option<Line<R>> {
        // The search prunes, and so can pass over a short win that begins with an odd-looking move.
        let proof = quickest_win(game, &mut Budget::nodes(nodes / 8, &self.stop));
        match proof.filter(|(mv, _)| moves.contains(mv)) {
            Some((first, moves)) => {
                Some(Line { first, rest: Vec::new(), score: WIN + 1 - 2 * moves as Score })
            }
            None => self.best_among(game, moves.iter().copied(), nodes),
        }
    }

    /// What a line that has been searched already is proved to win.
    pub fn outlook<R: Playable>(&mut self, game: &Game<R>, best: Line<R>) -> Outlook<R> {
        let wins =
            self.gain(game, &best, LONGEST).filter(|it| !self.is_won_anyway(game, &best, it));
        Outlook { best, wins }
    }

    /// What `line` is proved to win within `plies`, if its score confirms that something is won.
    pub fn gain<R: Playable>(
        &mut self,
        game: &Game<R>,
        line: &Line<R>,
        plies: usize,
    ) -> Option<Combination<R>> {
        let position = game.position();
        let level = position.material().min(position.evaluate());
        (line.score >= level + UNIT / 2)
            .then(|| self.prove(&Claim::wins(game, plies), line))
            .flatten()
    }

    /// Whether a quiet move has no part in the gain that follows it, since a pass would do as well.
    fn is_won_anyway<R: Playable>(
        &mut self,
        game: &Game<R>,
        line: &Line<R>,
        combination: &Combination<R>,
    ) -> bool {
        let (position, mv) = (game.position(), line.first);
        let is_quiet = position.gain(mv) == 0 && !position.after(mv).is_forced();
        is_quiet && combination.worth().is_some_and(|it| self.cost_of_passing(game, line) < it / 3)
    }

    /// By how much `line` is better than to do nothing, where one may.
    pub fn cost_of_passing<R: Playable>(&mut self, game: &Game<R>, line: &Line<R>) -> Score {
        let passed = game.position().pass().filter(|_| !game.position().is_forced());
        let reply =
            passed.and_then(|it| self.best(&Game::new(it, game.house()), self.effort.threats));
        reply.map_or(0, |reply| line.score - a_ply_earlier(reply.score))
    }
}
