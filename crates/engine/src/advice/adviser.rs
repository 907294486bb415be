//! One piece of advice in the making: the engine that it asks, and what stops it.

use damier_rules::Game;

use crate::score::Score;
use crate::{Engine, Limits, Line, Playable, Stop};

/// It starts with empty tables, so that its answers depend on the game alone.
pub struct Adviser {
    engine: Engine,
    pub stop: Stop,
}

impl Adviser {
    pub fn new(stop: &Stop) -> Adviser {
        Adviser { engine: Engine::default(), stop: stop.clone() }
    }

    /// The best play, unless there is no move.
    pub fn best<R: Playable>(&mut self, game: &Game<R>, nodes: u64) -> Option<Line<R>> {
        self.engine.search(game, &Limits::nodes(nodes), &self.stop).best()
    }

    /// The best play that starts with one of `moves`.
    pub fn best_among<R: Playable>(
        &mut self,
        game: &Game<R>,
        moves: impl IntoIterator<Item = R::Move>,
        nodes: u64,
    ) -> Option<Line<R>> {
        self.engine.search(game, &Limits::nodes(nodes).among(moves), &self.stop).best()
    }

    /// `advice`, unless the stop has cut it short.
    pub fn unless_stopped<T>(&self, advice: Option<T>) -> Option<T> {
        advice.filter(|_| !self.stop.is_raised())
    }
}

/// The game after more moves, as far as they are legal.
pub fn continued<R: Playable>(game: &Game<R>, moves: &[R::Move]) -> Game<R> {
    let mut game = game.clone();
    for &mv in moves {
        if game.play(mv).is_err() {
            break;
        }
    }
    game
}

/// The legal moves but one.
pub fn others<R: Playable>(position: &R, mv: R::Move) -> Vec<R::Move> {
    position.moves().iter().copied().filter(|&other| other != mv).collect()
}

/// The share of the point that a score is worth, from 0 to 1.
pub fn chance<R: Playable>(score: Score) -> f32 {
    // A man up is as good as two pawns up.
    let scale = 1.4 * R::BLUNDER as f32;
    1.0 / (1.0 + f32::exp(-score as f32 / scale))
}
