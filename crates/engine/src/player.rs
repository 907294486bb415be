//! An opponent, whichever engine plays it.

use std::time::Duration;

use damier_rules::{Game, Rules, Side};
use fastrand::Rng;

use crate::analysis::{Analysis, EngineFault};
use crate::budget::Stop;
use crate::score::{DRAW, UNIT};

/// How long full strength thinks when there is no clock.
pub(super) const UNTIMED: Duration = Duration::from_millis(950);

/// Plays one game, and may remember what it worked out from move to move. It is given the whole
/// game each time, so an undo needs no notice. It blocks, so it belongs on a worker thread.
pub trait Player<R: Rules>: Send {
    /// Its move, or `None` if there is no legal move or `stop` was raised.
    fn choose(
        &mut self,
        game: &Game<R>,
        pace: Pace,
        stop: &Stop,
    ) -> Result<Option<R::Move>, EngineFault>;

    /// Whether, playing `side`, it agrees to a draw.
    fn accepts_draw(
        &mut self,
        game: &Game<R>,
        side: Side,
        stop: &Stop,
    ) -> Result<bool, EngineFault>;
}

/// The source of chance for one move. It depends only on the game and the seed.
pub(super) fn rng_for<R: Rules>(game: &Game<R>, seed: u64) -> Rng {
    Rng::with_seed(seed ^ game.position().key() ^ (game.moves().len() as u64) << 48)
}

/// Whether `side` stands clearly worse, or no better in a game that is well under way.
pub(super) fn is_content_with_draw<R: Rules>(
    game: &Game<R>,
    side: Side,
    found: Analysis<R>,
) -> bool {
    let (position, score) = (game.position(), found.best().map_or(DRAW, |line| line.score));
    let score = if position.turn() == side { score } else { -score };
    let is_under_way =
        game.moves().len() >= 60 || position.pieces().count() * 2 <= R::default().pieces().count();
    score <= if is_under_way { UNIT / 4 } else { -3 * UNIT / 2 }
}

/// How long a player may think.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// There is no clock: about a second at most.
    Untimed,
    MoveTime(Duration),
    /// So many positions, whatever time they take.
    Nodes(u64),
    Clocks(TimeLeft),
}

/// What the clocks show. Each pair is White's, then Black's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TimeLeft {
    pub left: [Duration; 2],
    /// What a move adds, or the delay before a clock runs.
    pub increment: [Duration; 2],
    /// The mover's moves until more time is given, if it ever is.
    pub moves_to_go: Option<u32>,
}

impl TimeLeft {
    /// The time that `side` can spare for this move.
    pub fn share(&self, side: Side) -> Duration {
        let (left, increment) = (self.left[side as usize], self.increment[side as usize]);
        let moves = self.moves_to_go.map_or(30, |moves| moves.clamp(1, 29) + 1);
        (left / moves).saturating_add(increment / 2).min(left / 2)
    }
}
