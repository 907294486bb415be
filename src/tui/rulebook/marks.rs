//! What a step of a rulebook diagram points out on the board.

use damier_rules::{GameKind, Letters, Rules, Square};

use crate::learn::rulebook::{Frame, Page};
use crate::tui::board::{Marks, Scene};
use crate::tui::pane::{move_marks, position_marks, refusal_marks};

/// How a page's diagram begins. Without a page, the board is empty.
pub fn picture(game: GameKind, page: Option<&Page>) -> Scene {
    let first = with_rules!(game, R => page.and_then(|page| page.frames::<R>().first().map(scene)));
    first.unwrap_or(Scene { game, pieces: Vec::new(), marks: Marks::default(), floating: None })
}

pub fn scene<R: Rules>(frame: &Frame<R>) -> Scene {
    let pieces = frame.game.position().pieces().collect();
    Scene { game: R::GAME, pieces, marks: marks(frame), floating: None }
}

pub(super) fn marks<R: Rules>(frame: &Frame<R>) -> Marks {
    let position = frame.game.position();
    let mut marks = position_marks(position, frame.moves().last());
    marks.obliged = Default::default();
    if let Some(mv) = frame.plan {
        marks.victims = move_marks(position, mv).victims;
        mark_route(&position.route(mv), &mut marks);
    }
    if let Some(from) = frame.reach {
        mark_reach(position, from, &mut marks);
    }
    if let Some(tried) = &frame.tried {
        mark_route(tried.route(), &mut marks);
        if let Some(refusal) = tried.refusal(position, Letters::English) {
            refusal_marks(&refusal, &mut marks);
        }
    }
    marks.hint = frame.marked;
    marks.arrows.extend(&frame.arrows);
    marks
}

/// An arrow for one leap, and numbered landings for more.
fn mark_route(route: &[Square], marks: &mut Marks) {
    match *route {
        [from, to] => marks.arrows.push((from, to)),
        _ => marks.path = route.to_vec(),
    }
}

fn mark_reach<R: Rules>(position: &R, from: Square, marks: &mut Marks) {
    // A path that has gone nowhere yet marks its piece as picked up.
    marks.path = vec![from];
    for &mv in position.moves().iter().filter(|&&mv| R::ends(mv).0 == from) {
        let is_quiet = position.taken(mv).is_empty();
        *(if is_quiet { &mut marks.moves } else { &mut marks.captures }) |= R::ends(mv).1;
    }
}
