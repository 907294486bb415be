//! What the pages and the tasks of the course show on the board.

use damier_app::learn::course::{Demo, Lesson};
use damier_app::learn::{Attempt, Challenge, Choice, Goal, Hint, Phase, WrongAnswer};
use damier_record::with_rules;
use damier_rules::{Ending, GameKind, Kind, Rules, Square, Squares};

use super::{Marks, Meaning, Scene, mark_route, position_marks, refusal_marks};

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
    marks.obliged = Squares::NONE;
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

/// Everything to point out on the board of an attempt.
pub fn task_marks<R: Rules>(attempt: &Attempt<R>) -> Marks {
    let (task, position, last) = (attempt.task(), attempt.position(), attempt.last_move());
    let mut marks = position_marks(position, last.as_ref().map(|(before, mv)| (before, *mv)));
    // These marks would give answers away.
    marks.obliged = Squares::NONE;
    let is_solved = attempt.phase() == Phase::Solved;
    let wrong_option = match attempt.mistake() {
        Some(&WrongAnswer::WrongOption(index)) => task.options().get(index),
        _ => None,
    };
    let shows_why = is_solved || wrong_option.is_some();
    if !shows_why && !task.options().is_empty() {
        (marks.check, marks.attackers) = (Squares::NONE, Squares::NONE);
    }

    let needs_names = is_solved || attempt.hint().is_some() || attempt.mistake().is_some();
    marks.hides_names = task.hides_names && !needs_names;
    (marks.stars, marks.chosen) = (attempt.stars_left(), attempt.found());
    if attempt.moves_used() == 0 {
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
    for hint in [attempt.guide(), attempt.hint()].into_iter().flatten() {
        mark_hint(position, hint, &mut marks);
    }
    match attempt.mistake() {
        Some(WrongAnswer::Refused(refusal)) => refusal_marks(refusal, &mut marks),
        Some(WrongAnswer::WrongSquare(at)) => marks.fault |= *at,
        Some(&WrongAnswer::PieceFirst(at)) => marks.hint |= pieces_for(position, at),
        Some(WrongAnswer::Ended(Ending::Stalemate)) => mark_way_out(position, &mut marks),
        Some(
            &(WrongAnswer::Taken(mv)
            | WrongAnswer::Thrown(mv)
            | WrongAnswer::Missed { refutation: Some(mv) }),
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
