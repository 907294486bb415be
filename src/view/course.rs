//! What the pages of the course show on the board.

use damier_app::learn::course::{Demo, Lesson};
use damier_record::with_rules;
use damier_rules::{GameKind, Rules, Squares};

use super::{Marks, Meaning, Scene, mark_route, position_marks};

/// The one picture that stands for a page: the marks that it ends on, or else its first move.
pub fn picture(game: GameKind, lesson: &Lesson, page: usize) -> Option<Scene> {
    with_rules!(game, R => {
        let demo = lesson.pages.get(page)?.demo::<R>().ok()?;
        let is_marked = !demo.shown.is_empty() || !demo.routes.is_empty();
        Some(demo_scene(&demo, if is_marked { demo.moves.len() } else { 0 }))
    })
}

/// A page's board once so many of its moves have been `played`.
pub fn demo_scene<R: Rules>(demo: &Demo<R>, played: usize) -> Scene {
    Scene { marks: demo_marks(demo, played), ..Scene::of(demo.position(played)) }
}

/// The move to come, or after the last, what the page points out.
pub fn demo_marks<R: Rules>(demo: &Demo<R>, played: usize) -> Marks {
    let last = played.checked_sub(1).and_then(|index| demo.moves.get(index));
    let mut marks = position_marks(demo.position(played), last.map(|(before, mv)| (before, *mv)));
    (marks.obliged, marks.hides_names) = (Squares::NONE, demo.hides_names);
    if let Some((before, mv)) = demo.moves.get(played) {
        mark_route(&before.route(*mv), Meaning::Move, &mut marks);
        return marks;
    }
    if !demo.shown.is_empty() || !demo.routes.is_empty() {
        (marks.last, marks.hint) = (Squares::NONE, demo.shown);
    }
    demo.routes.iter().for_each(|route| mark_route(route, Meaning::Move, &mut marks));
    marks
}
