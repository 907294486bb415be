//! How hard a puzzle is. The logarithm of its rating is a weighted sum of its features, in
//! thousandths, fitted to the ratings that Lichess's players have given their chess puzzles.
//! Draughts has no such ratings, and borrows the weights.

mod features;
mod weights;

use damier_engine::Playable;
use damier_engine::advice::Motif;
pub use features::{COUNT, features};
use weights::{BASE, WEIGHTS};

use super::Rating;

pub fn rating<R: Playable>(start: &R, solution: &[R::Move], motifs: &[Motif]) -> Rating {
    let terms = features(start, solution, motifs).into_iter().zip(WEIGHTS);
    let sum: f32 = terms.map(|((_, value), weight)| value * weight).sum();
    (BASE * (sum / 1000.0).exp()).clamp(400.0, 3000.0) as Rating
}
