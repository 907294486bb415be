//! What a step of a rulebook diagram points out on the board.

use damier_app::learn::rulebook::{DiagramStep, RulePage};
use damier_record::with_rules;
use damier_rules::{GameKind, Letters, Rules, Square};

use super::{Marks, Meaning, Scene, mark_route, move_marks, position_marks, refusal_marks};

/// How a page's diagram begins. Without a page, the board is empty.
pub fn picture(game: GameKind, page: Option<&RulePage>) -> Scene {
    let first = with_rules!(game, R => page.and_then(|page| page.frames::<R>().first().map(scene)));
    first.unwrap_or(Scene::new(game, Vec::new()))
}

pub fn scene<R: Rules>(step: &DiagramStep<R>) -> Scene {
    Scene { marks: marks(step), ..Scene::of(step.game.position()) }
}

pub fn marks<R: Rules>(step: &DiagramStep<R>) -> Marks {
    let position = step.game.position();
    let mut marks = position_marks(position, step.moves().last());
    marks.obliged = Default::default();
    if let Some(mv) = step.plan {
        marks.victims = move_marks(position, mv).victims;
        mark_route(&position.route(mv), Meaning::Move, &mut marks);
    }
    if let Some(from) = step.reach {
        mark_reach(position, from, &mut marks);
    }
    if let Some(tried) = &step.tried {
        mark_route(tried.route(), Meaning::Move, &mut marks);
        if let Some(refusal) = tried.refusal(position, Letters::English) {
            refusal_marks(&refusal, &mut marks);
        }
    }
    marks.hint = step.marked;
    marks.arrows.extend(step.arrows.iter().map(|&ends| Meaning::Move.arrow(ends)));
    marks
}

fn mark_reach<R: Rules>(position: &R, from: Square, marks: &mut Marks) {
    // A path of one square marks its piece as picked up.
    marks.path = vec![from];
    for &mv in position.moves().iter().filter(|&&mv| R::ends(mv).0 == from) {
        let is_quiet = position.taken(mv).is_empty();
        *(if is_quiet { &mut marks.moves } else { &mut marks.captures }) |= R::ends(mv).1;
    }
}
