//! What to mark on the board of a puzzle.

use damier_app::control::puzzles::{Hint, Remark, Solving};
use damier_app::learn::puzzles::Puzzle;
use damier_engine::Playable;

use super::{Marks, Meaning, Scene, mark_route, position_marks, refusal_marks};

/// The last move, with a hint or the reason for a refusal.
pub fn marks<R: Playable>(solving: &Solving<R>) -> Marks {
    let (tree, position) = (solving.tree(), solving.position());
    let mut marks = position_marks(position, tree.last_move(tree.cursor()));
    match (solving.remark(), solving.expected()) {
        (Some(Remark::Refused(refusal)), _) => refusal_marks(refusal, &mut marks),
        (Some(Remark::Hint(Hint::Piece)), Some(mv)) => marks.hint = R::ends(mv).0.into(),
        (Some(Remark::Hint(Hint::Move)), Some(mv)) => {
            mark_route(&position.route(mv), Meaning::Hint, &mut marks);
        }
        _ => {}
    }
    marks
}

/// The position that is set, with the move that led to it.
pub fn scene<R: Playable>(puzzle: &Puzzle<R>) -> Scene {
    let last = puzzle.last_move.as_ref().map(|(before, mv)| (before, *mv));
    Scene { marks: position_marks(&puzzle.start, last), ..Scene::of(&puzzle.start) }
}
