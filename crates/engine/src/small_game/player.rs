//! The opponent in a small game. Each level is held back as it is in a whole game.

use damier_rules::{Game, Side};

use super::GoalSearch;
use crate::choice::{GLANCE_NODES, candidates};
use crate::level::Handicap;
use crate::player::rng_for;
use crate::score::{DRAW, UNIT, is_decided};
use crate::{
    EngineFault, Level, Line, Pace, Playable, Player, SmallGame, SmallGoal, Stop, relative_rank,
};

/// How the top level plays. Its slight habit only chooses among equal moves.
const FULL_STRENGTH: Handicap =
    Handicap { depth: 30, nodes: 100_000, habit: 2, ..Handicap::OPENING };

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
        let position = game.position();
        let mut handicap = Handicap::of(R::GAME, self.level).unwrap_or(FULL_STRENGTH);
        // People's habits know nothing of the goal, so every level but the first compares moves.
        handicap.breadth = handicap.breadth.max(self.level.get().into());
        let mut moves = position.moves().to_vec();
        let holds_back = self.holds_back(position.turn());
        // No level overlooks its own goal, or a child would learn that it need not be stopped.
        let is_seen_to_win = |&mv: &R::Move| {
            self.small.is_won_by(position, mv) && (!holds_back || position.taken(mv).is_empty())
        };
        if moves.iter().any(is_seen_to_win) {
            moves.retain(is_seen_to_win);
        } else if holds_back {
            keep_hindmost(position, &mut moves);
        }
        let glances = GoalSearch::new(self.small, GLANCE_NODES, stop).glances(position, &moves);
        let candidates = candidates(game, &glances, handicap, false, &mut rng_for(game, self.seed));
        let moves: Vec<_> = candidates.iter().map(|candidate| candidate.mv).collect();
        let margin = candidates.last().map_or(0, |candidate| -candidate.bonus);
        let mut search = GoalSearch::new(self.small, 4 * handicap.nodes, stop);
        let with_bonus = |line: &Line<R>| {
            let candidate = candidates.iter().find(|it| it.mv == line.first);
            line.score + candidate.filter(|_| !is_decided(line.score)).map_or(0, |it| it.bonus)
        };
        let lines = search.lines(position, &moves, handicap.depth, margin);
        let best = lines.into_iter().rev().max_by_key(with_bonus);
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
            FULL_STRENGTH.depth,
            0,
        );
        let score = lines.first().map_or(DRAW, |line| line.score);
        let score = if position.turn() == side { score } else { -score };
        Ok(is_decided(score) && score < DRAW || game.moves().len() >= 60 && score <= UNIT / 4)
    }
}
