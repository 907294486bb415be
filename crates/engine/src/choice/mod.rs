//! Which move a person of a given rating would play.
//!
//! A small network, fitted on people's games of chess, rates each move by its cues: what it takes,
//! saves, threatens or leaves hanging, how far and which way it goes, and how near to the last move.
//! Most cues mean the same in both games, so draughts and the small games use it by analogy.

mod look;
mod model;
mod threats;

use damier_rules::Game;
use fastrand::Rng;
pub use look::{CUES, Glance, Look, Viewer};
pub use model::{Layers, Model, Row, WEIGHT_ONE, WIDTH, add_scaled, dot};

use crate::budget::{Budget, Stop};
use crate::level::Handicap;
use crate::playable::Playable;
use crate::score::{Score, UNIT};
use crate::search::{Candidate, Search};

/// Far more than the captures of any position of a real game take.
pub(crate) const GLANCE_NODES: u64 = 20_000;
/// No candidate is held back by more than so many times the level's habit.
const MOST_RELUCTANCE: f32 = 8.0;

/// A glance at each legal move of a whole game.
pub fn glances<R: Playable>(game: &Game<R>) -> Vec<Glance<R>> {
    let budget = Budget::nodes(GLANCE_NODES, &Stop::default());
    let (position, mut search) =
        (game.position(), Search::new(game, budget, None).without_tables());
    let glance = |&mv: &R::Move| {
        let (at_once, after_captures) = search.glance(mv);
        Glance { mv, at_once, after_captures }
    };
    position.moves().iter().map(glance).collect()
}

/// The moves that come to a level's mind, in that order.
///
/// They are sorted by the model's logit plus a Gumbel variate, which draws them without replacement
/// from its softmax. Each bonus is that sum too, so a search that adds it to the score draws from
/// the softmax of logit and score together.
pub(crate) fn candidates<R: Playable>(
    game: &Game<R>,
    glances: &[Glance<R>],
    handicap: Handicap,
    knows_game: bool,
    rng: &mut Rng,
) -> Vec<Candidate<R>> {
    let viewer = Viewer { rating: handicap.rating, knows_game, saw_moves: true };
    let logits = Model::shipped().logits(&Look::at(game, glances, viewer));
    let (open, obvious) = handicap.temperatures;
    let temperature = open + (obvious - open) * chances(&logits).into_iter().fold(0.0, f32::max);
    let draw = |(glance, logit): (&Glance<R>, f32)| (glance.mv, logit / temperature + gumbel(rng));
    let mut drawn: Vec<_> = glances.iter().zip(logits).map(draw).collect();
    drawn.sort_by(|a, b| b.1.total_cmp(&a.1));
    let habit = (handicap.habit * R::BLUNDER / (2 * UNIT)) as f32;
    let candidate = |&(mv, appeal): &(R::Move, f32)| {
        let reluctance = (drawn[0].1 - appeal).min(MOST_RELUCTANCE);
        Candidate { mv, bonus: -(habit * reluctance) as Score }
    };
    drawn.iter().take(handicap.breadth).map(candidate).collect()
}

/// The softmax. The `libm` crate is plain Rust, and unlike the system's gives the same on any machine.
pub fn chances(logits: &[f32]) -> Vec<f32> {
    let top = logits.iter().copied().fold(f32::MIN, f32::max);
    let odds: Vec<f32> = logits.iter().map(|logit| libm::expf(logit - top)).collect();
    let total: f32 = odds.iter().sum();
    odds.iter().map(|odds| odds / total).collect()
}

fn gumbel(rng: &mut Rng) -> f32 {
    const STEPS: u32 = 1 << 24;
    -libm::logf(-libm::logf(rng.u32(1..STEPS) as f32 / STEPS as f32))
}
