//! Puzzles: their menu, the choice of a motif, the board and the progress page.

mod graph;
mod menu;
mod motifs;
mod panel;
mod progress;
mod round;
#[cfg(test)]
mod tests;

use damier_app::control::puzzles::Solver;
use damier_app::learn::puzzles::pack::Packed;
use damier_app::text::puzzles;
use damier_record::with_rules;
use damier_rules::{GameKind, Side};
pub use motifs::Motifs;
pub use progress::ProgressPage;
pub use round::round;

use crate::tui::shell::Context;
use crate::view::{self, Scene};

/// The learner's history. A file that cannot be used is named in a notice.
fn solver(game: GameKind, cx: &mut Context) -> Solver {
    let solver = Solver::open(&cx.services, cx.services.learner().name(), game);
    cx.notice = puzzles::fault(cx.lang, &solver).or(cx.notice.take());
    solver
}

/// The board of a puzzle and the side that solves it, or else the start.
fn preview(game: GameKind, puzzle: Option<Packed>) -> (Scene, Side) {
    with_rules!(game, R => match puzzle.and_then(|it| it.unpack::<R>()) {
        Some(puzzle) => (view::exercise::puzzle_scene(&puzzle), damier_rules::Rules::turn(&puzzle.start)),
        None => (Scene::of(&R::default()), Side::White),
    })
}
