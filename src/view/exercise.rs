//! What to mark on the board of an exercise.

use damier_app::control::exercise::{Exercise, Feedback, Hint, Phase};
use damier_app::learn::puzzles::Puzzle;
use damier_app::learn::{Challenge, Choice, Goal};
use damier_engine::Playable;
use damier_rules::{Ending, Kind, Rules, Square, Squares};

use super::{Marks, Meaning, Scene, mark_route, position_marks, refusal_marks};

/// The position that is set, with the move that led to it.
pub fn puzzle_scene<R: Playable>(puzzle: &Puzzle<R>) -> Scene {
    let last = puzzle.last_move.as_ref().map(|(before, mv)| (before, *mv));
    Scene { marks: position_marks(&puzzle.start, last), ..Scene::of(&puzzle.start) }
}

/// Everything to point out on the board of an exercise.
pub fn marks<R: Playable>(exercise: &Exercise<R>) -> Marks {
    let (task, position) = (exercise.task(), exercise.position());
    let mut marks = position_marks(position, exercise.last_move());
    // Marking the pieces that must capture would give a task's answer away.
    if exercise.puzzle().is_none() {
        marks.obliged = Squares::NONE;
    }
    let is_solved = exercise.phase() == Phase::Solved;
    let wrong_option = match exercise.feedback() {
        Some(&Feedback::WrongOption(index)) => task.options().get(index),
        _ => None,
    };
    let shows_why = is_solved || wrong_option.is_some();
    if !shows_why && !task.options().is_empty() {
        (marks.check, marks.attackers) = (Squares::NONE, Squares::NONE);
    }

    // A hint, a refusal and the answer to a question may each name a square.
    let is_answered = is_solved && !task.challenge.takes_moves();
    let needs_names = is_answered || exercise.hint().is_some() || exercise.feedback().is_some();
    marks.hides_names = task.hides_names && !needs_names;
    (marks.stars, marks.chosen) = (exercise.stars_left(), exercise.found());
    if exercise.moves_used() == 0 {
        marks.hint = task.shown;
        marks.arrows = task.arrows.iter().map(|&ends| Meaning::Move.arrow(ends)).collect();
    }
    match task.challenge {
        Challenge::Mark { piece: Some(at), .. } => marks.hint |= at,
        Challenge::Line { goal: Goal::Touched(at), .. } if !is_solved => marks.hint |= at,
        Challenge::Judge { ref route, .. } => mark_route(route, Meaning::Move, &mut marks),
        _ => {}
    }
    if let Some(refusal) = task.refusal().filter(|_| shows_why) {
        refusal_marks(&refusal, &mut marks);
    }
    if shows_why && matches!(task.options().first(), Some(Choice::Status(_))) {
        mark_way_out(position, &mut marks);
    }
    if let Some(&Choice::Square(at)) = wrong_option {
        marks.fault |= at;
    }
    if is_solved && task.challenge.goal().is_some() && position.perft(1) == 0 {
        mark_way_out(position, &mut marks);
    }
    for hint in [exercise.guide(), exercise.hint()].into_iter().flatten() {
        mark_hint(position, hint, &mut marks);
    }
    match exercise.feedback() {
        Some(Feedback::Refused(refusal)) => refusal_marks(refusal, &mut marks),
        Some(Feedback::WrongSquare(at)) => marks.fault |= *at,
        Some(&Feedback::PieceFirst(at)) => marks.hint |= pieces_for(position, at),
        Some(Feedback::Ended(Ending::Stalemate)) => mark_way_out(position, &mut marks),
        Some(
            &(Feedback::Taken(mv)
            | Feedback::Thrown(mv)
            | Feedback::Missed { refutation: Some(mv) }),
        ) => {
            mark_route(&position.route(mv), Meaning::Danger, &mut marks);
            marks.threatened = position.taken(mv);
        }
        _ => {}
    }
    marks
}

/// A move that is left, or else the squares beside the king that are barred to him.
fn mark_way_out<R: Rules>(position: &R, marks: &mut Marks) {
    if let Some(&mv) = position.moves().first() {
        return mark_route(&position.route(mv), Meaning::Hint, marks);
    }
    let king = Kind::King.of(position.turn());
    let Some((king, _)) = position.pieces().find(|&(_, piece)| piece == king) else { return };
    let is_barred = |&at: &Square| {
        at.distance(king) == 1
            && position.piece_at(at).is_none_or(|piece| piece.side != position.turn())
    };
    marks.fault |= R::GAME.squares().iter().filter(is_barred).collect::<Squares>();
}

/// The pieces that can go to a square or take on it, or else all that can move.
fn pieces_for<R: Rules>(position: &R, at: Square) -> Squares {
    let moves = position.moves();
    let reaches = |&&mv: &&R::Move| R::ends(mv).1 == at || position.taken(mv).contains(at);
    let direct: Squares = moves.iter().filter(reaches).map(|&mv| R::ends(mv).0).collect();
    if direct.is_empty() { moves.iter().map(|&mv| R::ends(mv).0).collect() } else { direct }
}

fn mark_hint<R: Rules>(position: &R, hint: Hint<R::Move>, marks: &mut Marks) {
    match hint {
        Hint::Piece(at) | Hint::Square(at) => marks.hint |= at,
        Hint::Among(squares) => marks.hint |= squares,
        Hint::Move(mv) => mark_route(&position.route(mv), Meaning::Hint, marks),
        Hint::Idea | Hint::NotOption(_) | Hint::Option(_) => {}
    }
}
