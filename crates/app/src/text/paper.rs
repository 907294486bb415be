//! The words of a lesson's task on paper, where nothing can be pointed at and nothing replies.

use damier_engine::Playable;
use damier_rules::{Ending, Rules, Side};

use super::task::{self, OPTION_KEYS};
use super::{Lang, course, look_up, names, say, sentences};
use crate::control::exercise::Exercise;
use crate::learn::course::{Lesson, LessonTask};
use crate::learn::{Challenge, Goal, Solution, Task};

/// What a worksheet says of one diagram.
#[derive(Clone, Debug)]
pub struct Printed {
    pub ask: String,
    /// What else the solver must know.
    pub note: String,
    pub options: Vec<String>,
    pub answer: String,
    /// What stands under the answer.
    pub remarks: Vec<String>,
}

/// The words of an `exercise` that has not been begun, unless it cannot be done on paper.
pub fn printed<R: Playable>(
    lang: Lang,
    lesson: &Lesson,
    source: &LessonTask,
    exercise: &Exercise<R>,
) -> Option<Printed> {
    let task = exercise.task();
    let (solution, words) = (Solution::of(task)?, course::words(lang, lesson, source, task));
    let options = OPTION_KEYS.chars().zip(task.options());
    let options: Vec<_> = options
        .map(|(key, option)| format!("{key}) {}", task::choice::<R>(lang, option)))
        .collect();
    let (answer, remark) = match &solution {
        Solution::Option(index) => (options[*index].clone(), None),
        Solution::Squares(all) => (names::all_of(lang, names::squares(R::GAME, *all)), None),
        Solution::Way(way) => (
            Vec::from_iter(way.iter().map(|(before, mv)| spelled(lang, before, *mv))).join(", "),
            (way.len() > 1).then(|| say!(lang, "paper-shortest")),
        ),
        Solution::Line(line, others) => {
            let moves =
                names::one_of(lang, others.iter().map(|&mv| spelled(lang, task.position(), mv)));
            let also = say!(lang, "paper-also", moves = moves, plies = line.len());
            (written(lang, line), (!others.is_empty()).then_some(also))
        }
    };
    // What the referee says of moves is about those on the board, and none has been played.
    let why = match solution {
        Solution::Option(_) => task::explanation(lang, exercise, &words),
        _ => words.why,
    };
    let judged = task.challenge.route().and_then(|_| task::tally(lang, exercise));
    Some(Printed {
        ask: ask(lang, lesson, source, task).unwrap_or(words.ask),
        note: sentences([
            history(lang, task),
            turn(lang, task),
            judged,
            how(lang, task, &solution),
        ]),
        options,
        answer,
        remarks: why.into_iter().chain(remark).collect(),
    })
}

/// The question, where that of the screen would not do.
fn ask<R: Playable>(
    lang: Lang,
    lesson: &Lesson,
    source: &LessonTask,
    task: &Task<R>,
) -> Option<String> {
    let id = format!("{}-{}-{}", R::GAME.id(), lesson.id, source.id);
    let own = format!("paper-{id}");
    match task.challenge {
        _ if lang.has(&own) => Some(look_up!(lang, own)),
        _ if lang.has(&format!("task-{id}")) => None,
        Challenge::Point(at) => Some(say!(lang, "paper-point", square = R::GAME.square_name(at))),
        Challenge::Mark { piece, .. } => {
            Some(say!(lang, "paper-reach", piece = names::piece_on(lang, task.position(), piece?)))
        }
        _ => None,
    }
}

/// The last move, or all of them where a position is to come back.
fn history<R: Playable>(lang: Lang, task: &Task<R>) -> Option<String> {
    let (positions, moves) = (task.game.positions(), task.game.moves());
    let played: Vec<_> = positions.iter().copied().zip(moves.iter().copied()).collect();
    let (before, last) = played.last()?;
    match task.challenge.goal() {
        Some(Goal::Claim(_) | Goal::End(Ending::Threefold)) => {
            Some(say!(lang, "paper-played", moves = written(lang, &played)))
        }
        _ => Some(say!(lang, "worksheet-last-move", mv = before.write_move(*last, lang.letters()))),
    }
}

fn turn<R: Playable>(lang: Lang, task: &Task<R>) -> Option<String> {
    let matters = task.challenge.takes_moves() || task.challenge.route().is_some();
    matters.then(|| say!(lang, "paper-turn", side = names::side_id(task.position().turn())))
}

/// How the answer is to be given. Options need no telling.
fn how<R: Playable>(lang: Lang, task: &Task<R>, solution: &Solution<R>) -> Option<String> {
    let position = task.position();
    Some(match solution {
        Solution::Option(_) => return None,
        Solution::Squares(all) => say!(lang, "paper-circle", count = all.len()),
        Solution::Line(line, _) if line.len() > 1 => {
            say!(lang, "paper-write", count = line.len().div_ceil(2))
        }
        Solution::Line(..) => say!(lang, "paper-draw", count = 1),
        Solution::Way(way) => {
            let is_opposed = position.pieces().any(|(_, piece)| piece.side != position.turn());
            let is_guarded = matches!(task.challenge, Challenge::Solo { guarded: true, .. });
            let other =
                if is_guarded { say!(lang, "paper-guarded") } else { say!(lang, "paper-still") };
            let draw = say!(lang, "paper-draw", count = way.len());
            sentences([(is_opposed && way.len() > 1).then_some(other), Some(draw)])
        }
    })
}

/// "1. Nc7+ Kd7 2. Nxa8". One move alone has no number.
fn written<R: Rules>(lang: Lang, line: &[(R, R::Move)]) -> String {
    let moves = line.iter().enumerate().map(|(ply, (before, mv))| {
        let (number, mv) = (before.move_number(), spelled(lang, before, *mv));
        match before.turn() {
            Side::White if line.len() > 1 => format!("{number}. {mv}"),
            Side::Black if line.len() > 1 && ply == 0 => format!("{number}... {mv}"),
            _ => mv,
        }
    });
    moves.collect::<Vec<_>>().join(" ")
}

/// A multiple capture has every landing, so that it can be followed on the diagram.
fn spelled<R: Rules>(lang: Lang, before: &R, mv: R::Move) -> String {
    match before.taken(mv).len() {
        0 | 1 => before.write_move(mv, lang.letters()),
        _ => names::route(R::GAME, &before.route(mv)),
    }
}
