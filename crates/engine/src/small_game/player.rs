//! The opponent in a small game. Each level is held back as it is in a whole game.

use damier_rules::{Game, Side};

use super::GoalSearch;
use crate::level::Handicap;
use crate::player::rng_for;
use crate::score::{DRAW, UNIT, is_decided};
use crate::{
    EngineFault, Level, Line, Pace, Playable, Player, SmallGame, SmallGoal, Stop, relative_rank,
};

/// The depth and the nodes of the level that has no handicap.
const FULL_STRENGTH: (i32, u64) = (30, 400_000);

pub struct SmallGamePlayer {
    pub small: &'static SmallGame,
    pub level: Level,
    pub seed: u64,
}

impl SmallGamePlayer {
    /// Whether it is level 1 and has the pawns or the men against a lone piece. Played well, they
    /// would always beat a beginner, so it then advances them as slowly as it can.
    fn holds_back(&self, side: Side) -> bool {
        let races = |side: Side| self.small.goals[side as usize] == SmallGoal::Promote;
        self.level == Level::MIN && races(side) && !races(!side)
    }
}

/// Keeps the moves of the hindmost pieces, with those that take or promote.
fn keep_hindmost<R: Playable>(position: &R, moves: &mut Vec<R::Move>) {
    let reached = |mv| relative_rank::<R>(R::ends(mv).1, position.turn());
    let least = moves.iter().map(|&mv| reached(mv)).min();
    moves.retain(|&mv| Some(reached(mv)) == least || position.gain(mv) > 0);
}

impl<R: Playable> Player<R> for SmallGamePlayer {
    /// It thinks for a number of positions, which is too few to trouble any clock.
    fn choose(
        &mut self,
        game: &Game<R>,
        _: Pace,
        stop: &Stop,
    ) -> Result<Option<R::Move>, EngineFault> {
        let (position, handicap) = (game.position(), Handicap::of(self.level));
        let mut rng = rng_for(game, self.seed);
        let (depth, nodes) = handicap.map_or(FULL_STRENGTH, |it| (it.depth, 4 * it.nodes));
        let (noise, mut search) =
            (handicap.map_or(4, |it| it.noise), GoalSearch::new(self.small, nodes, stop));
        let mut moves = position.moves().to_vec();
        let holds_back = self.holds_back(position.turn());
        // No level overlooks its own goal, or a child would learn that it need not be stopped.
        let is_seen = |&mv: &R::Move| {
            position.taken(mv).is_empty() || !holds_back && self.small.is_won_by(position, mv)
        };
        if handicap.is_some_and(|it| rng.u8(..100) < it.blind) && moves.iter().any(is_seen) {
            moves.retain(is_seen);
        }
        if holds_back {
            keep_hindmost(position, &mut moves);
        }
        let lines = if handicap.is_some_and(|it| rng.u8(..100) < it.hasty) {
            moves.iter().map(|&mv| search.without_reply(position, mv)).collect()
        } else {
            search.lines(position, &moves, depth, noise)
        };
        let with_noise = |line: &Line<R>| {
            line.score + if is_decided(line.score) { 0 } else { rng.i32(0..=noise) }
        };
        let best = lines.into_iter().rev().max_by_key(with_noise);
        Ok(best.map(|line| line.first).filter(|_| !stop.is_raised()))
    }

    /// It agrees when it sees itself losing, or level in a game that has gone on for long.
    fn accepts_draw(
        &mut self,
        game: &Game<R>,
        side: Side,
        stop: &Stop,
    ) -> Result<bool, EngineFault> {
        let position = game.position();
        let lines = GoalSearch::new(self.small, 20_000, stop).lines(
            position,
            &position.moves(),
            FULL_STRENGTH.0,
            0,
        );
        let score = lines.first().map_or(DRAW, |line| line.score);
        let score = if position.turn() == side { score } else { -score };
        Ok(is_decided(score) && score < DRAW || game.moves().len() >= 60 && score <= UNIT / 4)
    }
}
