//! The built-in player, at one of its levels: its moves, and its answer to the offer of a draw.

use std::time::Duration;

use damier_rules::{Game, Side};
use fastrand::Rng;

use crate::analysis::{Analysis, EngineFault, Limits};
use crate::budget::{Budget, Stop};
use crate::choice::{candidates, glances};
use crate::endings::fresh_outcome;
use crate::level::{Handicap, Level};
use crate::playable::Playable;
use crate::player::{Pace, Player, UNTIMED, is_content_with_draw, rng_for};
use crate::proof::quickest_win;
use crate::search::{Candidate, Engine, MAX_DEPTH, Search};

/// For so many plies from the usual start, even the strongest levels lean to people's moves.
const OPENING_PLIES: usize = 8;

/// Damier's own player. Below [`Level::MAX`] its move depends only on the game and the seed, unless
/// the clock cuts the thinking short. At [`Level::MAX`] it keeps its tables from move to move.
pub struct LevelPlayer {
    level: Level,
    seed: u64,
    engine: Engine,
}

impl LevelPlayer {
    pub fn new(level: Level, seed: u64) -> LevelPlayer {
        LevelPlayer { level, seed, engine: Engine::default() }
    }

    /// Its move, as [`Player::choose`] gives it, with the play that it expects.
    pub fn explain<R: Playable>(&mut self, game: &Game<R>, pace: Pace, stop: &Stop) -> Analysis<R> {
        match self.decide(game, pace, stop) {
            Some(Decision::Searched(found)) if found.depth > 0 => found,
            decision => {
                let limits = Limits::nodes(20_000).among(decision.and_then(Decision::into_move));
                self.engine.search(game, &limits, stop)
            }
        }
    }

    fn decide<R: Playable>(
        &mut self,
        game: &Game<R>,
        pace: Pace,
        stop: &Stop,
    ) -> Option<Decision<R>> {
        let position = game.position();
        let (nodes, time) = match pace {
            Pace::Untimed => (u64::MAX, (self.level == Level::MAX).then_some(UNTIMED)),
            Pace::MoveTime(time) => (u64::MAX, Some(time)),
            Pace::Nodes(nodes) => (nodes, None),
            Pace::Clocks(clocks) => (u64::MAX, Some(clocks.share(position.turn()).min(UNTIMED))),
        };
        let mv = match (&*position.moves(), self.handicap(game)) {
            ([], _) => return None,
            (&[mv], _) => mv,
            (_, Some(handicap)) => {
                let nodes = if self.level == Level::MAX { nodes } else { u64::MAX };
                let budget = Budget::nodes(handicap.nodes.min(nodes), stop).within(time);
                handicapped_move(game, handicap, budget, &mut rng_for(game, self.seed))?
            }
            (_, None) => return Some(self.at_full_strength(game, (nodes, time), stop)),
        };
        Some(Decision::Picked(mv))
    }

    /// What holds it back on this move.
    fn handicap<R: Playable>(&self, game: &Game<R>) -> Option<Handicap> {
        let level =
            if self.is_finishing(game.position()) { self.level.next()? } else { self.level };
        let handicap = Handicap::of(R::GAME, level);
        if game.moves().len() >= OPENING_PLIES || !game.positions()[0].repeats(&R::default()) {
            return handicap;
        }
        Some(handicap.map_or(Handicap::OPENING, Handicap::in_opening))
    }

    /// Whether it plays as the next level does, so that a won game comes to an end: against a last
    /// piece, and at level 5 in any ending of the tables.
    fn is_finishing<R: Playable>(&self, position: &R) -> bool {
        let theirs = position.pieces().filter(|(_, piece)| piece.side != position.turn());
        self.level <= Level::LAST_HUMAN && theirs.count() == 1
            || self.level == Level::LAST_HUMAN && fresh_outcome(position).is_some()
    }

    fn at_full_strength<R: Playable>(
        &mut self,
        game: &Game<R>,
        (nodes, time): (u64, Option<Duration>),
        stop: &Stop,
    ) -> Decision<R> {
        // The search prunes, and so can pass over a short win that begins with an odd-looking move.
        let budget = Budget::nodes(nodes, stop).within(time);
        let mut share = Budget::nodes(nodes / 64, stop).within(time.map(|time| time / 16));
        if let Some((mv, _)) = quickest_win(game, &mut share) {
            return Decision::Picked(mv);
        }
        let moves = game.position().moves();
        let candidates = moves.iter().map(|&mv| Candidate { mv, bonus: 0 }).collect();
        let run = |search: &mut Search<R>| search.run(candidates, MAX_DEPTH, 1, &mut |_| {});
        Decision::Searched(self.engine.with_search(game, budget, run))
    }
}

/// A move that was picked without a full search, or the result of one.
enum Decision<R: Playable> {
    Picked(R::Move),
    Searched(Analysis<R>),
}

impl<R: Playable> Decision<R> {
    fn into_move(self) -> Option<R::Move> {
        match self {
            Decision::Picked(mv) => Some(mv),
            Decision::Searched(found) => found.best().map(|line| line.first),
        }
    }
}

impl<R: Playable> Player<R> for LevelPlayer {
    fn choose(
        &mut self,
        game: &Game<R>,
        pace: Pace,
        stop: &Stop,
    ) -> Result<Option<R::Move>, EngineFault> {
        let mv = self.decide(game, pace, stop).and_then(Decision::into_move);
        Ok(mv.filter(|_| !stop.is_raised()))
    }

    fn accepts_draw(
        &mut self,
        game: &Game<R>,
        side: Side,
        stop: &Stop,
    ) -> Result<bool, EngineFault> {
        let found = Engine::default().search(game, &Limits::nodes(10_000), stop);
        Ok(is_content_with_draw(game, side, found))
    }
}

fn handicapped_move<R: Playable>(
    game: &Game<R>,
    handicap: Handicap,
    budget: Budget,
    rng: &mut Rng,
) -> Option<R::Move> {
    let candidates = candidates(game, &glances(game), handicap, true, rng);
    if let [only] = candidates[..] {
        return Some(only.mv);
    }
    let search = Search::new(game, budget, None);
    let mut search = if handicap.knows_endings { search } else { search.without_tables() };
    search.run(candidates, handicap.depth, 1, &mut |_| {}).best().map(|line| line.first)
}
