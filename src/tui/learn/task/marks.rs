//! What a task marks on the board.

use damier_rules::{Rules, Square, Squares};

use crate::learn::{Attempt, Challenge, Goal, Hint, Mistake, Phase};
use crate::tui::board::Marks;
use crate::tui::pane::{position_marks, refusal_marks};

/// Everything to point out on the board of an attempt.
pub fn task_marks<R: Rules>(attempt: &Attempt<R>) -> Marks {
    let (task, position, last) = (attempt.task(), attempt.position(), attempt.last_move());
    let mut marks = position_marks(position, last.as_ref().map(|(before, mv)| (before, *mv)));
    // These marks would give answers away.
    marks.obliged = Squares::NONE;
    let is_solved = attempt.phase() == Phase::Solved;
    if !is_solved && !task.options().is_empty() {
        (marks.check, marks.attackers) = (Squares::NONE, Squares::NONE);
    }

    let needs_names = is_solved || attempt.hint().is_some() || attempt.mistake().is_some();
    marks.hides_names = task.hides_names && !needs_names;
    (marks.stars, marks.chosen) = (attempt.stars_left(), attempt.found());
    if attempt.moves_used() == 0 {
        (marks.hint, marks.arrows) = (task.shown, task.arrows.clone());
    }
    marks.arrows.extend(task.challenge.route().map(legs).unwrap_or_default());
    match task.challenge {
        Challenge::Mark { piece: Some(at), .. } => marks.hint |= at,
        Challenge::Line { goal: Goal::Touched(at), .. } if !is_solved => marks.hint |= at,
        _ => {}
    }
    if let Some(refusal) = task.refusal().filter(|_| is_solved) {
        refusal_marks(&refusal, &mut marks);
    }
    for hint in [attempt.guide(), attempt.hint()].into_iter().flatten() {
        mark_hint(position, hint, &mut marks);
    }
    match attempt.mistake() {
        Some(Mistake::Refused(refusal)) => refusal_marks(refusal, &mut marks),
        Some(Mistake::WrongSquare(at)) => marks.fault |= *at,
        Some(&(Mistake::Taken(mv) | Mistake::Missed { refutation: Some(mv) })) => {
            marks.arrows.extend(arrows(position, mv));
            marks.threatened = position.taken(mv);
        }
        _ => {}
    }
    marks
}

fn mark_hint<R: Rules>(position: &R, hint: Hint<R::Move>, marks: &mut Marks) {
    match hint {
        Hint::Piece(at) | Hint::Square(at) => marks.hint |= at,
        Hint::Among(squares) => marks.hint |= squares,
        Hint::Move(mv) => marks.arrows.extend(arrows(position, mv)),
        Hint::Idea | Hint::NotOption(_) | Hint::Option(_) => {}
    }
}

fn arrows<R: Rules>(position: &R, mv: R::Move) -> Vec<(Square, Square)> {
    position.routes(mv).first().map(|route| legs(route)).unwrap_or_default()
}

fn legs(route: &[Square]) -> Vec<(Square, Square)> {
    route.windows(2).map(|leg| (leg[0], leg[1])).collect()
}
