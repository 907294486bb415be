//! The built-in player, at one of its levels: its moves, and its answer to the offer of a draw.

use std::time::Duration;

use damier_rules::{Game, Side};
use fastrand::Rng;

use crate::analysis::{Analysis, EngineFault, Limits};
use crate::book;
use crate::budget::{Budget, Stop};
use crate::level::{Handicap, Level};
use crate::playable::Playable;
use crate::player::{Pace, Player, UNTIMED, is_content_with_draw, rng_for};
use crate::proof::{quickest_win, wins_at_once};
use crate::score::{Score, WIN};
use crate::search::{Candidate, Engine, MAX_DEPTH, Search};

/// No line of the book is longer, in plies.
const WHOLE_BOOK: usize = 16;
/// In the first `OPENING_PLIES` of a game, a move that is not from the book gets at least
/// `OPENING_NOISE`, so that games differ.
const OPENING_PLIES: usize = 8;
const OPENING_NOISE: Score = 24;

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
        let (position, handicap) = (game.position(), Handicap::of(self.level));
        let mut rng = rng_for(game, self.seed);
        let (nodes, time) = match pace {
            Pace::Untimed => (u64::MAX, handicap.is_none().then_some(UNTIMED)),
            Pace::MoveTime(time) => (u64::MAX, Some(time)),
            Pace::Nodes(nodes) => (nodes, None),
            Pace::Clocks(clocks) => (u64::MAX, Some(clocks.share(position.turn()).min(UNTIMED))),
        };
        let known = handicap.map_or(WHOLE_BOOK, |handicap| handicap.book);
        let mv = match (&*position.moves(), book::choose(position, known, &mut rng), handicap) {
            ([], ..) => return None,
            (&[mv], ..) | (_, Some(mv), _) => mv,
            (.., Some(handicap)) => {
                let budget = Budget::nodes(handicap.nodes, stop).within(time);
                handicapped_move(game, handicap, budget, &mut rng)?
            }
            (.., None) => return Some(self.at_full_strength(game, (nodes, time), stop, &mut rng)),
        };
        Some(Decision::Picked(mv))
    }

    fn at_full_strength<R: Playable>(
        &mut self,
        game: &Game<R>,
        (nodes, time): (u64, Option<Duration>),
        stop: &Stop,
        rng: &mut Rng,
    ) -> Decision<R> {
        // The search prunes, and so can pass over a short win that begins with an odd-looking move.
        let budget = Budget::nodes(nodes, stop).within(time);
        let mut share = Budget::nodes(nodes / 64, stop).within(time.map(|time| time / 16));
        if let Some((mv, _)) = quickest_win(game, &mut share) {
            return Decision::Picked(mv);
        }
        let candidates = candidates(game, 0, rng);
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
    let position = game.position();
    let mut candidates = candidates(game, handicap.noise, rng);
    let is_quiet = |candidate: &Candidate<R>| position.taken(candidate.mv).is_empty();
    if rng.u8(..100) < handicap.blind && candidates.iter().any(is_quiet) {
        candidates.retain(is_quiet);
    }
    if rng.u8(..100) < handicap.hasty {
        let without_reply = |&Candidate { mv, noise }: &Candidate<R>| {
            noise + if wins_at_once(position, mv) { WIN } else { -position.after(mv).evaluate() }
        };
        return candidates.into_iter().max_by_key(without_reply).map(|candidate| candidate.mv);
    }
    let search = Search::new(game, budget, None);
    let mut search = if handicap.knows_endings { search } else { search.without_tables() };
    search.run(candidates, handicap.depth, 1, &mut |_| {}).best().map(|line| line.first)
}

/// The legal moves, each with a random bonus of up to `noise`.
fn candidates<R: Playable>(game: &Game<R>, noise: Score, rng: &mut Rng) -> Vec<Candidate<R>> {
    let is_opening =
        game.moves().len() < OPENING_PLIES && game.positions()[0].repeats(&R::default());
    let noise = if is_opening { noise.max(OPENING_NOISE) } else { noise };
    let moves = game.position().moves();
    moves.iter().map(|&mv| Candidate { mv, noise: rng.i32(0..=noise) }).collect()
}
