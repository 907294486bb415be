//! The one analysis of a position that the hint, the threat and the coach all read.

use damier_rules::Game;

use super::Combination;
use super::adviser::Adviser;
use super::claim::{Claim, LONGEST, outcome};
use super::fault::shortfall;
use crate::budget::Budget;
use crate::proof::quickest_win;
use crate::score::{SURE, Score, UNIT, WIN, a_ply_earlier, is_decided};
use crate::{Line, Playable};

/// How many other moves are tried in place of one that gives something up.
const RIVALS: usize = 2;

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
        let best = self.best_play(game, moves)?;
        let outlook = self.outlook(game, best);
        Some(self.at_once(game, moves, &outlook).unwrap_or(outlook))
    }

    /// The searches of the analysis, before anything is proved.
    pub fn best_play<R: Playable>(&mut self, game: &Game<R>, moves: &[R::Move]) -> Option<Line<R>> {
        let nodes = self.effort.analysis.saturating_mul(if R::MUST_CAPTURE { 4 } else { 1 });
        let mut best = self.best_or_win(game, moves, nodes)?;
        // A move that took the lead as the search ran out has no line yet.
        if best.rest.is_empty() && !is_decided(best.score) {
            best = self.best_among(game, [best.first], nodes / 4)?;
        }
        // A beginner cannot use the compensation that the search may see for a piece.
        if outcome(game.position(), &best) <= -R::BLUNDER && best.score.abs() < SURE {
            let least = best.score - UNIT / 3;
            best = self.thriftiest(game, moves, best, least, nodes / 3);
        }
        Some(best)
    }

    /// `best`, or another of `moves` that scores `least` or more and gives up less material.
    pub fn thriftiest<R: Playable>(
        &mut self,
        game: &Game<R>,
        moves: &[R::Move],
        best: Line<R>,
        least: Score,
        nodes: u64,
    ) -> Line<R> {
        let (position, mut rest) = (game.position(), moves.to_vec());
        let (kept, mut tried) = (outcome(position, &best), best.first);
        for _ in (0..RIVALS).take_while(|_| kept < 0 && !is_decided(best.score)) {
            rest.retain(|&mv| mv != tried);
            let rival = self.best_among(game, rest.clone(), nodes);
            let Some(rival) = rival.filter(|it| it.score >= least) else { break };
            if outcome(position, &rival) > kept && !rival.rest.is_empty() {
                return rival;
            }
            tried = rival.first;
        }
        best
    }

    /// The outlook of taking the prize at once, if the best play only puts that off.
    fn at_once<R: Playable>(
        &mut self,
        game: &Game<R>,
        moves: &[R::Move],
        Outlook { best, wins }: &Outlook<R>,
    ) -> Option<Outlook<R>> {
        let capture = wins.as_ref()?.ready_capture(game.position()).filter(|it| moves.contains(it));
        let line = self.best_among(game, [capture?], self.effort.coach / 2)?;
        let is_as_good = shortfall(best.score, line.score) <= UNIT / 2 + best.score.abs() / 16;
        is_as_good.then(|| self.outlook(game, line)).filter(|it| it.wins.is_some())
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
