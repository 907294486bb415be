//! The words of any exercise: what it asks, its options, its hints, and the verdict on an answer.

use damier_engine::Playable;
use damier_rules::{GameKind, Refusal, Rules, Status};

use super::{
    Lang, advice, capitalised, look_up, moves, msg, names, puzzles, referee, say, sentences,
};
use crate::control::exercise::{Exercise, Feedback, Hint};
use crate::learn::{Challenge, Choice, Escape, Goal, Task};

/// The keys of the options. Digits would be mistaken for answers that are numbers.
pub const OPTION_KEYS: &str = "abcdef";

/// What a task says for itself.
#[derive(Clone, Debug, Default)]
pub struct Words {
    pub ask: String,
    /// The first step of the hint.
    pub idea: String,
    /// Why the answer is right. Where there is none, the referee says what it can.
    pub why: Option<String>,
}

/// What a task asks, as far as its data tells. A question with options needs words of its own.
pub fn ask<R: Playable>(lang: Lang, task: &Task<R>) -> Option<String> {
    let position = task.position();
    Some(match task.challenge {
        Challenge::Solo { goal, .. } => ask_goal(lang, position, goal, 1)?,
        Challenge::Line { goal, moves, .. } => ask_goal(lang, position, goal, moves)?,
        Challenge::PlayOut { .. } => say!(lang, "ask-play-out", game = R::GAME.id()),
        Challenge::Point(at) => say!(lang, "ask-point", square = R::GAME.square_name(at)),
        Challenge::Mark { piece, .. } => {
            say!(lang, "ask-reach", piece = names::piece_on(lang, position, piece?))
        }
        Challenge::Judge { .. } => say!(lang, "ask-judge"),
        Challenge::Puzzle(ref puzzle) => puzzles::ask(lang, puzzle),
        Challenge::Choose { .. } => return None,
    })
}

fn ask_goal<R: Playable>(lang: Lang, position: &R, goal: Goal, moves: usize) -> Option<String> {
    let game = R::GAME.id();
    Some(match goal {
        Goal::Stars(stars) => say!(lang, "ask-stars", count = stars.len()),
        Goal::CaptureAll => {
            let count = position.pieces().filter(|(_, it)| it.side != position.turn()).count();
            say!(lang, "ask-capture-all", count = count, side = names::side_id(position.turn()))
        }
        Goal::Move(from, to) => {
            let mv = *position.moves().iter().find(|&&mv| R::ends(mv) == (from, to))?;
            say!(lang, "ask-move", mv = position.write_move(mv, lang.letters()))
        }
        Goal::Arrow(..) => say!(lang, "ask-arrow"),
        Goal::Touched(at) => say!(lang, "ask-touched", piece = names::piece_on(lang, position, at)),
        Goal::Check => say!(lang, "ask-check"),
        Goal::Escape(way) => say!(lang, "ask-escape", way = escape_id(way)),
        Goal::Castle => say!(lang, "ask-castle"),
        Goal::EnPassant => say!(lang, "ask-en-passant"),
        Goal::Promote(Some(kind)) => say!(lang, "ask-promote-to", piece = names::a(lang, kind)),
        Goal::Promote(None) => say!(lang, "ask-promote", game = game),
        Goal::Win => match R::GAME {
            GameKind::Chess => say!(lang, "ask-win-chess", moves = moves),
            GameKind::Draughts => say!(lang, "ask-win-draughts", moves = moves),
        },
        Goal::AnyMove | Goal::Bring(..) | Goal::Safe | Goal::Gain(_) => return None,
        Goal::End(_) | Goal::Claim(_) => return None,
    })
}

fn escape_id(way: Escape) -> &'static str {
    match way {
        Escape::Flee => "flee",
        Escape::Block => "block",
        Escape::Take => "take",
    }
}

/// An option, as it is offered.
pub fn choice<R: Rules>(lang: Lang, choice: &Choice) -> String {
    match choice {
        Choice::Yes => say!(lang, "option-yes"),
        Choice::No => say!(lang, "option-no"),
        Choice::Legal => say!(lang, "option-legal"),
        Choice::Breaks(id) => {
            say!(lang, "option-breaks", why = look_up!(lang, format!("breaks-{id}")))
        }
        Choice::Number(number) => number.to_string(),
        Choice::Square(at) => R::GAME.square_name(*at),
        Choice::Piece(kind) => capitalised(&names::the(lang, *kind)),
        Choice::Status(status) => say!(lang, "option-status", status = status.id()),
        Choice::Phrase(id) => look_up!(lang, id),
    }
}

/// The line under the board: how far the answer has got, or the move that is to be judged.
pub fn tally<R: Playable>(lang: Lang, exercise: &Exercise<R>) -> Option<String> {
    let used = exercise.moves_used();
    match exercise.task().challenge {
        Challenge::Solo { fewest: aim, .. } | Challenge::PlayOut { par: aim, .. } if aim > 1 => {
            Some(say!(lang, "tally-moves", used = used, aim = aim))
        }
        Challenge::Judge { ref route, .. } => {
            let names: Vec<String> = route.iter().map(|&at| R::GAME.square_name(at)).collect();
            let is_named = names.iter().all(|name| !name.is_empty());
            is_named.then(|| say!(lang, "tally-judged", route = names.join("-")))
        }
        Challenge::Mark { squares, .. } if squares.len() > 1 => {
            Some(say!(lang, "tally-found", found = exercise.found().len(), all = squares.len()))
        }
        _ => None,
    }
}

/// The hint on show. `idea` is its first step.
pub fn hint<R: Playable>(lang: Lang, exercise: &Exercise<R>, idea: &str) -> Option<String> {
    let (position, is_puzzle) = (exercise.position(), exercise.puzzle().is_some());
    let option = |index: usize| Some(choice::<R>(lang, exercise.task().options().get(index)?));
    Some(match exercise.hint()? {
        Hint::Idea => idea.to_owned(),
        Hint::Piece(at) if is_puzzle => {
            say!(lang, "advice-piece", piece = names::piece_on(lang, position, at))
        }
        Hint::Move(mv) if is_puzzle => {
            advice::hint_move(lang, position, &damier_engine::advice::Hint { mv, reason: None })
        }
        Hint::Piece(at) => say!(lang, "clue-piece", piece = names::piece_on(lang, position, at)),
        Hint::Move(mv) => say!(lang, "clue-move", mv = moves::told(lang, position, mv)),
        Hint::Among(row) => {
            let names = names::squares(R::GAME, row);
            say!(lang, "clue-among", first = names.first()?, last = names.last()?)
        }
        Hint::Square(at) => say!(lang, "clue-square", square = R::GAME.square_name(at)),
        Hint::NotOption(index) => say!(lang, "clue-not-option", option = option(index)?),
        Hint::Option(index) => say!(lang, "clue-option", option = option(index)?),
    })
}

/// What there is to say of the last answer.
pub fn feedback<R: Playable>(lang: Lang, exercise: &Exercise<R>, words: &Words) -> Option<String> {
    let position = exercise.position();
    Some(match exercise.feedback()? {
        Feedback::Refused(Refusal::Unreadable) if !exercise.task().challenge.takes_moves() => {
            say!(lang, "wrong-name", game = R::GAME.id())
        }
        Feedback::Refused(refusal) => referee::refusal(lang, position, refusal),
        Feedback::Missed { refutation } => {
            let reply = refutation.map(|mv| reply(lang, position, mv));
            sentences([Some(missed(lang, exercise, &words.idea)?), reply])
        }
        Feedback::Taken(mv) => {
            format!("{} {}", say!(lang, "wrong-safe"), reply(lang, position, *mv))
        }
        Feedback::Thrown(mv) => {
            format!("{} {}", reply(lang, position, *mv), say!(lang, "wrong-thrown"))
        }
        Feedback::PieceFirst(_) => say!(lang, "wrong-piece-first"),
        Feedback::DeadEnd => say!(lang, "wrong-dead-end"),
        Feedback::Ended(ending) => {
            let cause = referee::ending(lang, position, *ending);
            if ending.is_loss() { cause } else { say!(lang, "wrong-drawn", cause = cause) }
        }
        Feedback::Claimed(claim) => {
            say!(lang, "wrong-drawn", cause = referee::claim(lang, *claim))
        }
        Feedback::WrongSquare(at) => match R::GAME.square_name(*at) {
            name if name.is_empty() => say!(lang, "refused-light-square"),
            name if matches!(exercise.task().challenge, Challenge::Point(_)) => {
                say!(lang, "wrong-square", square = name)
            }
            _ => format!("{} {}", say!(lang, "wrong-mark"), words.idea),
        },
        Feedback::WrongOption(index) => why_not(lang, exercise.task(), *index, words)?,
        Feedback::Refuted { from, refutation, note } => {
            puzzles::refuted(lang, exercise.puzzle()?.aim(), from, refutation, note)
        }
        Feedback::AlsoGood => say!(lang, "puzzle-also-good"),
        Feedback::KeepGoing => say!(lang, "puzzle-keep-going"),
        Feedback::Equal => say!(lang, "puzzle-equal"),
    })
}

/// Why the option with this index is not the right one.
fn why_not<R: Playable>(lang: Lang, task: &Task<R>, index: usize, words: &Words) -> Option<String> {
    let (position, refusal) = (task.position(), task.refusal());
    let is_barred = matches!(task.options().get(task.right_option()?)?, Choice::Breaks(_));
    let (opening, reason) = match task.options().get(index)? {
        Choice::Status(status) => {
            (msg!("wrong-option"), Some(why_not_status(lang, position, *status)))
        }
        Choice::Square(at) => {
            return Some(say!(lang, "wrong-square-name", square = R::GAME.square_name(*at)));
        }
        Choice::Breaks(_) if !is_barred => return Some(say!(lang, "wrong-nothing-bars")),
        Choice::Breaks(_) => (msg!("wrong-reason"), None),
        _ => (msg!("wrong-option"), None),
    };
    let reason = reason
        .or_else(|| refusal.map(|refusal| referee::refusal(lang, position, &refusal)))
        .or_else(|| words.why.clone());
    Some(format!("{} {}", say!(lang, opening), reason.as_ref().unwrap_or(&words.idea)))
}

fn why_not_status<R: Playable>(lang: Lang, position: &R, guess: Status) -> String {
    match position.moves().first() {
        Some(&mv) => say!(lang, "wrong-can-move", mv = moves::told(lang, position, mv)),
        None if guess.ending().is_none() => say!(lang, "wrong-cannot-move"),
        None if position.check().is_some() => say!(lang, "wrong-in-check"),
        None => say!(lang, "wrong-not-in-check"),
    }
}

/// How the last move falls short of the goal.
fn missed<R: Playable>(lang: Lang, exercise: &Exercise<R>, idea: &str) -> Option<String> {
    let (before, mv) = exercise.last_move()?;
    let Challenge::Line { goal, moves, .. } = exercise.task().challenge else { return None };
    let is_last = exercise.moves_used() == moves;
    Some(match goal {
        Goal::Move(..) => say!(lang, "wrong-move", mv = moves::told(lang, before, mv)),
        Goal::Arrow(..) => say!(lang, "wrong-arrow"),
        Goal::Escape(way) if exercise.escaped_by() == Some(way) => say!(lang, "wrong-safe"),
        Goal::Escape(way) => {
            let used = escape_id(exercise.escaped_by()?);
            say!(lang, "wrong-escape", way = used, wanted = escape_id(way))
        }
        Goal::Check if exercise.position().check().is_some() => say!(lang, "wrong-safe"),
        Goal::Check => say!(lang, "wrong-check"),
        Goal::CaptureAll => say!(lang, "wrong-capture-all"),
        Goal::Castle => say!(lang, "wrong-castle"),
        Goal::EnPassant => say!(lang, "wrong-en-passant"),
        Goal::Promote(Some(kind)) if before.becomes(mv).is_some_and(|new| new != kind) => {
            say!(lang, "wrong-promotion", piece = names::a(lang, kind))
        }
        Goal::Promote(_) if !is_last => say!(lang, "wrong-slow"),
        Goal::Promote(_) if before.becomes(mv).is_none() => {
            say!(lang, "wrong-promote", game = R::GAME.id())
        }
        Goal::Safe | Goal::Promote(_) => say!(lang, "wrong-safe"),
        Goal::Gain(_) if is_last && !before.taken(mv).is_empty() => say!(lang, "wrong-gain"),
        Goal::Gain(_) if is_last => say!(lang, "wrong-no-capture"),
        Goal::Win if is_last && exercise.position().check().is_some() => say!(lang, "wrong-mate"),
        Goal::Win if is_last => say!(lang, "wrong-win", game = R::GAME.id()),
        Goal::Gain(_) | Goal::Win => say!(lang, "wrong-slow"),
        Goal::End(_) | Goal::Claim(_) => say!(lang, "wrong-draw"),
        Goal::Stars(_) | Goal::AnyMove | Goal::Touched(_) | Goal::Bring(..) => {
            format!("{} {idea}", say!(lang, "wrong-aim"))
        }
    })
}

/// The other side's answer, with what it takes.
pub fn reply<R: Rules>(lang: Lang, position: &R, mv: R::Move) -> String {
    let (side, mv) = (names::side(lang, position.turn()), moves::told(lang, position, mv));
    say!(lang, "wrong-reply", side = side, mv = mv)
}

/// Why the answer is right: in the exercise's own words, or else in the referee's.
pub fn explanation<R: Playable>(
    lang: Lang,
    exercise: &Exercise<R>,
    words: &Words,
) -> Option<String> {
    let (task, position) = (exercise.task(), exercise.position());
    let ended = || {
        let ending = exercise.game().status().ending()?;
        referee::check(lang, position).or_else(|| Some(referee::ending(lang, position, ending)))
    };
    match task.challenge {
        _ if words.why.is_some() => words.why.clone(),
        Challenge::Puzzle(ref puzzle) => puzzles::explanation(lang, puzzle),
        Challenge::Judge { .. } => Some(referee::refusal(lang, position, &task.refusal()?)),
        Challenge::Choose { ref options, right } => match options.get(right)? {
            Choice::Status(Status::Over(_)) => ended(),
            _ => None,
        },
        Challenge::Solo { fewest, .. } if exercise.moves_used() > fewest => {
            Some(say!(lang, "solved-longer", fewest = fewest))
        }
        _ => match task.challenge.goal()? {
            Goal::Win | Goal::End(_) => ended(),
            Goal::Claim(claim) => Some(referee::claim(lang, claim)),
            _ => exercise.last_move().and_then(|(before, mv)| referee::remark(lang, before, mv)),
        },
    }
}
