//! How hard a puzzle is. The logarithm of its rating is a weighted sum of its features, in
//! thousandths, fitted to the ratings that Lichess's players have given their chess puzzles.
//! Draughts has no such ratings, and borrows the weights.

mod features;
mod few_pieces;
mod weights;

use damier_engine::Playable;
use damier_engine::advice::{Motif, motifs};
pub use features::{COUNT, features};
use weights::{BASE, WEIGHTS};

use super::{EASIEST, FEW_MOVES, FEW_PIECES, Rating};

pub fn rating<R: Playable>(start: &R, solution: &[R::Move], motifs: &[Motif]) -> Rating {
    let terms = features(start, solution, motifs).into_iter().zip(WEIGHTS);
    let sum: f32 = terms.map(|((_, value), weight)| value * weight).sum();
    (BASE * (sum / 1000.0).exp()).clamp(400.0, 3000.0) as Rating
}

/// The rating of one of Damier's own, to the nearest ten. With few pieces it may be easier than any that
/// people have rated, whereas a file's puzzle with so few is often a hard ending.
pub fn own_rating<R: Playable>(start: &R, solution: &[R::Move]) -> Rating {
    let fitted = usize::from(rating(start, solution, &motifs(start, solution)));
    let is_small = solution.len() <= 2 * FEW_MOVES && start.pieces().count() <= FEW_PIECES;
    let rating = if is_small { fitted.min(few_pieces::rating(start, solution)) } else { fitted };
    ((rating + 5) as Rating / 10 * 10).max(EASIEST)
}
