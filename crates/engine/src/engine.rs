//! Damier's own search, as an analyst.

use damier_rules::Game;

use super::analyst::{Analysis, Analyst, Limits};
use super::budget::{Budget, Stop};
use super::fault::Fault;
use super::playable::Playable;
use super::search::{Candidate, MAX_DEPTH, Memory, Search};

/// The built-in analyst. It allocates nothing until it is asked, and then keeps its tables, so the
/// next position of the same game goes faster. The same questions in the same order, limited by
/// nodes, get the same answers on every machine.
#[derive(Default)]
pub struct Engine {
    memory: Option<Memory>,
}

impl Engine {
    /// [`Analyst::analyse`], which here cannot fail.
    pub fn search<R: Playable>(
        &mut self,
        game: &Game<R>,
        limits: &Limits<R>,
        stop: &Stop,
    ) -> Analysis<R> {
        self.search_reporting(game, limits, stop, &mut |_| {})
    }

    /// [`Analyst::deepen`], which here cannot fail.
    pub fn search_reporting<R: Playable>(
        &mut self,
        game: &Game<R>,
        limits: &Limits<R>,
        stop: &Stop,
        report: &mut dyn FnMut(&Analysis<R>),
    ) -> Analysis<R> {
        let budget = Budget::nodes(limits.nodes.unwrap_or(u64::MAX), stop).within(limits.time);
        let moves = limits.root_moves(game.position());
        let candidates = moves.into_iter().map(|mv| Candidate { mv, noise: 0 }).collect();
        let depth = limits.depth.map_or(MAX_DEPTH, |depth| depth.min(MAX_DEPTH as u32) as i32);
        self.with_search(game, budget, |search| search.run(candidates, depth, limits.lines, report))
    }

    /// Lends the tables to a search of `game`.
    pub(super) fn with_search<R: Playable, T>(
        &mut self,
        game: &Game<R>,
        budget: Budget,
        work: impl FnOnce(&mut Search<R>) -> T,
    ) -> T {
        let mut search = Search::new(game, budget, self.memory.take());
        let result = work(&mut search);
        self.memory = Some(search.into_memory());
        result
    }
}

impl<R: Playable> Analyst<R> for Engine {
    fn deepen(
        &mut self,
        game: &Game<R>,
        limits: &Limits<R>,
        stop: &Stop,
        report: &mut dyn FnMut(&Analysis<R>),
    ) -> Result<Analysis<R>, Fault> {
        Ok(self.search_reporting(game, limits, stop, report))
    }
}
