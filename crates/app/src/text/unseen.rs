//! Lessons and drills for a learner who has no board to look at.
//!
//! Naming what a screen only shows would often give the answer away: "Go to the star. Star on d7."
//! So such a square is told by its place, or by the way to it.

use damier_engine::Playable;
use damier_rules::{Ending, GameKind, Side, Square, Squares};

use super::squares::{place, way};
use super::task::{self, OPTION_KEYS, Words};
use super::{Lang, course, look_up, moves, msg, names, reading, say};
use crate::control::exercise::{Exercise, Feedback};
use crate::learn::course::{Lesson, LessonTask};
use crate::learn::{Challenge, Choice, Goal, Task};

/// The teaching that takes the place of a page and its board, if the page needs eyes.
pub fn page(lang: Lang, game: GameKind, lesson: &Lesson, index: usize) -> Option<String> {
    own(lang, format!("unseen-page-{}-{}-{}", game.id(), lesson.id, index + 1))
}

/// The words of a lesson's task. One that asks for pointing has those of the worksheet.
pub fn lesson_words<R: Playable>(
    lang: Lang,
    lesson: &Lesson,
    source: &LessonTask,
    task: &Task<R>,
) -> Words {
    let of_lesson = format!("{}-{}", R::GAME.id(), lesson.id);
    let own = |prefix: &str| own(lang, format!("{prefix}-{of_lesson}-{}", source.id));
    let words = reworded(lang, task, course::words(lang, lesson, source, task));
    Words {
        ask: own("unseen-task").or_else(|| own("paper")).unwrap_or(words.ask),
        idea: self::own(lang, format!("unseen-idea-{of_lesson}")).unwrap_or(words.idea),
        why: words.why,
    }
}

fn own(lang: Lang, id: String) -> Option<String> {
    lang.has(&id).then(|| look_up!(lang, id))
}

/// The `words` of any task, with a question that needs no eyes and is not its own answer.
pub fn reworded<R: Playable>(lang: Lang, task: &Task<R>, words: Words) -> Words {
    let position = task.position();
    if let Some(at) = square_to_name(task) {
        let ask = say!(lang, "unseen-ask-square", place = place(lang, R::GAME, at));
        return Words { ask, ..words };
    }
    let ask = match (&task.challenge, task.challenge.goal()) {
        (_, Some(Goal::Move(from, to))) => {
            let mv = position.moves().iter().copied().find(|&mv| R::ends(mv) == (from, to));
            let piece = names::piece_on(lang, position, from);
            return Words {
                ask: say!(lang, "unseen-ask-move", piece = piece, way = way(lang, from, to)),
                why: mv.map(|mv| {
                    say!(lang, "unseen-written", mv = position.write_move(mv, lang.letters()))
                }),
                ..words
            };
        }
        (_, Some(Goal::Arrow(..))) => say!(lang, "unseen-ask-arrow"),
        (_, Some(Goal::Castle)) => say!(lang, "unseen-ask-castle"),
        (&Challenge::Mark { piece: Some(at), .. }, _) => {
            say!(lang, "unseen-ask-reach", piece = names::piece_on(lang, position, at))
        }
        _ => return words,
    };
    // A lesson or a drill may have said more around the usual question.
    match task::ask(lang, task) {
        Some(usual) => Words { ask: words.ask.replace(&usual, &ask), ..words },
        None => words,
    }
}

/// The square whose name is the whole answer.
fn square_to_name<R: Playable>(task: &Task<R>) -> Option<Square> {
    match (&task.challenge, task.right_option().map(|index| &task.options()[index])) {
        (&Challenge::Point(at), _) | (_, Some(&Choice::Square(at))) => Some(at),
        _ => None,
    }
}

/// What the learner must know besides the question: the pieces, what has just been played, and what
/// the screen would point out.
pub fn scene<R: Playable>(lang: Lang, exercise: &Exercise<R>) -> Vec<String> {
    let (task, position) = (exercise.task(), exercise.position());
    if square_to_name(task).is_some() {
        return Vec::new();
    }
    let mut lines = reading::position(lang, position);
    if exercise.moves_used() == 0 {
        // A position is brought back by undoing one's own last move.
        let repeats =
            matches!(task.challenge.goal(), Some(Goal::Claim(_) | Goal::End(Ending::Threefold)));
        let played: Vec<_> = task.game.positions().iter().zip(task.game.moves()).collect();
        let last = &played[played.len().saturating_sub(if repeats { 2 } else { 1 })..];
        let told: Vec<_> =
            last.iter().map(|&(before, &mv)| moves::announced(lang, before, mv)).collect();
        lines.extend((!told.is_empty()).then(|| say!(lang, "unseen-last", moves = told.join(" "))));
        lines.extend(pointed_out(lang, task));
    }
    lines.extend(stars(lang, exercise));
    if position.turn() == Side::Black {
        lines.push(say!(lang, "status-to-move", side = names::side_id(Side::Black)) + ".");
    }
    lines
}

/// The moves that a task is about, or else the squares.
fn pointed_out<R: Playable>(lang: Lang, task: &Task<R>) -> Option<String> {
    // Arrows that follow one another are the leaps of one capture, unless they are to choose from.
    let is_choice = matches!(task.challenge.goal(), Some(Goal::Arrow(..)));
    let arrows = task.arrows.chunk_by(|a, b| !is_choice && a.1 == b.0);
    let arrows =
        arrows.map(|legs| [legs[0].0].into_iter().chain(legs.iter().map(|it| it.1)).collect());
    let routes = arrows.chain(task.challenge.route().map(<[Square]>::to_vec));
    let routes: Vec<_> = routes.map(|route| moves::path(lang, R::GAME, &route)).collect();
    if routes.is_empty() {
        // Where a move is asked for, an empty square is where it should go.
        let is_told =
            |&at: &Square| !task.challenge.takes_moves() || task.position().piece_at(at).is_some();
        let shown: Squares = task.shown.iter().filter(is_told).collect();
        let pieces = names::pieces_on(lang, task.position(), shown);
        return (!shown.is_empty()).then(|| say!(lang, "unseen-about", pieces = pieces));
    }
    let moves = routes.join(&say!(lang, "ways-joint"));
    Some(say!(lang, "unseen-moves", count = routes.len(), moves = moves))
}

/// The stars that are left. One that a single move would reach is told by the way to it.
pub fn stars<R: Playable>(lang: Lang, exercise: &Exercise<R>) -> Vec<String> {
    let (position, stars) = (exercise.position(), exercise.stars_left());
    let mut near: Vec<_> = position.moves().iter().map(|&mv| R::ends(mv)).collect();
    near.retain(|&(_, to)| stars.contains(to));
    near.sort_by_key(|&(from, to)| (to, from));
    near.dedup_by_key(|&mut (_, to)| to);
    near.sort();
    let far = stars - near.iter().map(|&(_, to)| to).collect::<Squares>();
    let told = near.chunk_by(|a, b| a.0 == b.0).map(|ends| {
        let piece = names::piece_on(lang, position, ends[0].0);
        let ways: Vec<_> = ends.iter().map(|&(from, to)| way(lang, from, to)).collect();
        let ways = ways.join(&say!(lang, "ways-joint"));
        say!(lang, "unseen-star", all = stars.len(), count = ends.len(), piece = piece, way = ways)
    });
    let mut lines: Vec<_> = told.collect();
    let id = if lines.is_empty() { msg!("unseen-stars") } else { msg!("unseen-more-stars") };
    let squares = names::all_of(lang, names::squares(R::GAME, far));
    lines.extend((!far.is_empty()).then(|| say!(lang, id, count = far.len(), squares = squares)));
    lines
}

/// "a. Yes", for each option.
pub fn options<R: Playable>(lang: Lang, task: &Task<R>) -> Vec<String> {
    let options = task.options().iter().zip(OPTION_KEYS.chars());
    options.map(|(it, key)| format!("{key}. {}", task::choice::<R>(lang, it))).collect()
}

/// What there is to say of the last answer. A wrong name is answered with that square's place.
pub fn feedback<R: Playable>(lang: Lang, exercise: &Exercise<R>, words: &Words) -> Option<String> {
    let task = exercise.task();
    let named = match *exercise.feedback()? {
        Feedback::Missed { .. } if matches!(task.challenge.goal(), Some(Goal::Arrow(..))) => {
            return Some(say!(lang, "unseen-wrong-arrow"));
        }
        Feedback::WrongSquare(at) => Some(at),
        Feedback::WrongOption(index) => match task.options().get(index)? {
            &Choice::Square(at) => Some(at),
            _ => None,
        },
        _ => None,
    };
    match named.filter(|_| square_to_name(task).is_some()) {
        Some(at) => {
            let (square, place) = (R::GAME.square_name(at), place(lang, R::GAME, at));
            Some(say!(lang, "unseen-wrong-square", square = square, place = place))
        }
        None => task::feedback(lang, exercise, words),
    }
}
