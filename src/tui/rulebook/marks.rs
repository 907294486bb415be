//! What a step of a rulebook diagram points out on the board.

use damier_rules::{Letters, Rules, Square};

use crate::learn::rulebook::Frame;
use crate::tui::board::Marks;
use crate::tui::pane::{move_marks, position_marks, refusal_marks};

pub fn marks<R: Rules>(frame: &Frame<R>) -> Marks {
    let position = frame.game.position();
    let mut marks = position_marks(position, frame.moves().last());
    marks.obliged = Default::default();
    if let Some(mv) = frame.plan {
        marks.victims = move_marks(position, mv).victims;
        mark_route(position.routes(mv).first().map_or(&[], Vec::as_slice), &mut marks);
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
