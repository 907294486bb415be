//! What every kind of advice shares: its effort, its searches, and the worth of a score.

use std::time::Duration;

use damier_rules::Game;

use crate::score::Score;
use crate::{Budget, Engine, Limits, Line, Playable, Stop};

/// The positions that each kind of advice may search. Counting them, and not time, gives the same
/// advice on every machine. [`Default`] is what players get.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// For the analysis of a position, which the hint, the threat and the coach share. Draughts
    /// gets four times as many, since its positions cost far less.
    pub analysis: u64,
    /// For a move that the analysis did not choose. One that looks sound takes half.
    pub coach: u64,
    pub threats: u64,
    /// For each of the victim's moves in a proof.
    pub defence: u64,
    /// For each position, in the last pass of a look back. A doubtful move gets several times more.
    pub look_back: u64,
    /// A time for each position, to use instead of the nodes of [`look_back`](Effort::look_back).
    pub look_back_time: Option<Duration>,
    /// How long a study's evaluation goes on, so that a board left alone lets the processor rest.
    pub evaluation: Duration,
}

impl Effort {
    /// Enough for easy questions.
    #[cfg(any(test, feature = "testing"))]
    pub const QUICK: Effort = Effort {
        analysis: 15_000,
        coach: 12_000,
        threats: 3_000,
        defence: 1_500,
        look_back: 4_000,
        look_back_time: None,
        evaluation: Duration::from_millis(500),
    };
}

impl Default for Effort {
    fn default() -> Effort {
        Effort {
            analysis: 100_000,
            coach: 60_000,
            threats: 12_000,
            defence: 8_000,
            look_back: 60_000,
            look_back_time: None,
            evaluation: Duration::from_secs(60),
        }
    }
}

/// The engine behind one piece of advice. It starts with empty tables, so that its answers depend
/// on the game alone.
pub struct Adviser {
    engine: Engine,
    pub effort: Effort,
    pub stop: Stop,
}

impl Adviser {
    pub fn new(effort: Effort, stop: &Stop) -> Adviser {
        Adviser { engine: Engine::default(), effort, stop: stop.clone() }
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

    /// For a count of material, whose positions cost far less than a search's.
    pub fn counting_budget(&self) -> Budget {
        Budget::nodes(4 * self.effort.defence, &self.stop)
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

/// The expected result for a score, from 0 (a loss) to 1 (a win).
pub fn chance<R: Playable>(score: Score) -> f32 {
    // The scale follows `BLUNDER`, so a lead of one man counts like one of two pawns.
    let scale = 1.4 * R::BLUNDER as f32;
    1.0 / (1.0 + (-score as f32 / scale).exp())
}
