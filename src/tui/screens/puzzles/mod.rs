//! Puzzles: their menu, the choice of a motif, and the board.

mod menu;
mod motifs;
mod panel;
mod round;
#[cfg(test)]
mod tests;

use damier_app::learn::puzzles::pack::Packed;
use damier_record::with_rules;
use damier_rules::{GameKind, Side};
pub use motifs::Motifs;
pub use round::round;

use crate::view::{self, Scene};

/// The board of a puzzle and the side that solves it, or else the start.
fn preview(game: GameKind, puzzle: Option<Packed>) -> (Scene, Side) {
    with_rules!(game, R => match puzzle.and_then(|it| it.unpack::<R>()) {
        Some(puzzle) => (view::exercise::puzzle_scene(&puzzle), damier_rules::Rules::turn(&puzzle.start)),
        None => (Scene::of(&R::default()), Side::White),
    })
}
