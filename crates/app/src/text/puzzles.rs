//! What is said of a puzzle, of a round and of a solver's progress.

use std::path::Path;

use damier_engine::Playable;
use damier_engine::advice::Motif;
use damier_rules::{GameKind, Side};

use super::advice::{self, about_move};
use super::task::Words;
use super::{Lang, clean, course, msg, names, people, record, referee, say, sentences, system};
use crate::control::exercise::{Exercise, Phase};
use crate::control::puzzles::file::{Flaw, Flaws};
use crate::control::puzzles::{Plan, PuzzleRound, points};
use crate::learn::course::Course;
use crate::learn::puzzles::{
    Aim, Annotation, History, NoPuzzle, Puzzle, Refutation, Tally, Topic, steps,
};
use crate::store::events::AnswerOutcome;

pub fn plan(lang: Lang, game: GameKind, plan: &Plan) -> String {
    match plan {
        Plan::Level(None) => say!(lang, "puzzles-title"),
        Plan::Level(Some(motif)) => advice::motif(lang, game, *motif),
        Plan::Lesson(index) => course::title(lang, game, &Course::of(game).lessons[*index]),
        Plan::Daily => say!(lang, "puzzle-daily"),
        Plan::Run => say!(lang, "puzzle-run"),
        Plan::Duel(_) => say!(lang, "puzzle-duel"),
        Plan::Mistakes => say!(lang, "puzzle-mistakes"),
        Plan::File(file, ..) => super::saves::file_name(&file.name),
    }
}

/// What to look for.
pub fn idea(lang: Lang, motif: Motif) -> String {
    say!(lang, "puzzle-idea", motif = motif.id())
}

/// "White to play. Give checkmate in 2 moves."
pub fn ask<R: Playable>(lang: Lang, puzzle: &Puzzle<R>) -> String {
    let side = say!(lang, "puzzle-to-play", side = names::side(lang, puzzle.start.turn()));
    let played = puzzle.remarks.played.map(|mv| super::moves::told(lang, &puzzle.start, mv));
    let step = puzzle.first_step();
    let aim = match (puzzle.aim(), played) {
        (_, Some(mv)) => say!(lang, "puzzle-ask-better", mv = mv),
        (aim, _) if step.is_some() && (R::MUST_CAPTURE || !matches!(aim, Aim::Game(_))) => {
            say!(lang, "puzzle-ask-step", motif = step.map_or("", Motif::id))
        }
        (Aim::Game(moves), _) if R::MUST_CAPTURE => say!(lang, "puzzle-ask-game", moves = moves),
        (Aim::Game(moves), _) => say!(lang, "puzzle-ask-mate", moves = moves),
        (Aim::Material(moves), _) => say!(lang, "puzzle-ask-material", moves = moves),
        (Aim::BestMove, _) => say!(lang, "puzzle-ask-best"),
    };
    format!("{side} {aim}")
}

/// An author's words, safe to show, if there are any.
pub fn quoted(text: &str) -> Option<String> {
    Some(clean(text)).filter(|text| !text.trim().is_empty())
}

/// What comes before the question: whose turn it is in a duel, what is new in the puzzle, or where it
/// is from.
pub fn preamble<R: Playable>(lang: Lang, round: &PuzzleRound<R>) -> Option<String> {
    let remarks = &round.exercise()?.puzzle()?.remarks;
    let new = round.novelty().map(|topic| novelty(lang, R::GAME, topic));
    match round.plan {
        Plan::Duel(_) => {
            let name = people::name(lang, &round.solver().card());
            Some(sentences([Some(say!(lang, "puzzle-your-turn", name = name)), new]))
        }
        _ if new.is_some() => new,
        _ if round.is_second_chance() => Some(say!(lang, "puzzle-second-chance")),
        _ => quoted(&remarks.question).or(quoted(&remarks.title)),
    }
}

/// What a learner needs to be told of a topic, before their first puzzle on it.
pub fn novelty(lang: Lang, game: GameKind, topic: Topic) -> String {
    match topic {
        Topic::Piece(kind) => say!(lang, "puzzle-new-piece", kind = names::kind_id(kind)),
        Topic::Motif(motif) if Topic::rules(game).contains(&topic) => {
            say!(lang, "puzzle-new-rule", motif = motif.id())
        }
        Topic::Motif(motif) => {
            let name = advice::motif(lang, game, motif);
            say!(lang, "puzzle-new-motif", motif = name, idea = idea(lang, motif))
        }
    }
}

/// A puzzle's question and its first hint.
pub fn words<R: Playable>(lang: Lang, exercise: &Exercise<R>) -> Words {
    let Some(puzzle) = exercise.puzzle() else { return Words::default() };
    let idea = match puzzle.main_motif() {
        Some(motif) => idea(lang, motif),
        None if puzzle.aim() == Aim::BestMove => say!(lang, "puzzle-hint-safe"),
        None => say!(lang, "puzzle-hint-any", game = R::GAME.id()),
    };
    Words { ask: ask(lang, puzzle), idea, why: None }
}

/// Why a move fails in a puzzle. The `note` is its author's.
pub(super) fn refuted<R: Playable>(
    lang: Lang,
    aim: Aim,
    position: &R,
    refutation: &Refutation<R>,
    note: &str,
) -> String {
    let aim = match aim {
        Aim::Game(_) if !R::MUST_CAPTURE => "mate",
        Aim::Game(_) | Aim::Material(_) => "win",
        Aim::BestMove => "best",
    };
    let reply = refutation.moves().first();
    let reply = reply.map(|&mv| about_move(lang, msg!("puzzle-can"), position, mv));
    let result = match refutation {
        Refutation::Punished(combination) => Some(advice::outcome(lang, position, combination)),
        Refutation::Parried(_) => Some(say!(lang, "puzzle-parried", aim = aim)),
        Refutation::Ends(ending) => Some(referee::ending(lang, position, *ending)),
        Refutation::Written(_) => None,
    };
    let note = quoted(note);
    let note = note.map(|it| if it.ends_with(char::is_alphanumeric) { it + "." } else { it });
    sentences([Some(say!(lang, "puzzle-not-it")), note, reply, result])
}

/// "Solved!", once the puzzle is over.
pub fn verdict<R: Playable>(lang: Lang, exercise: &Exercise<R>) -> Option<String> {
    let outcome = match exercise.outcome()? {
        AnswerOutcome::Solved => "solved",
        AnswerOutcome::Helped => "helped",
        AnswerOutcome::Missed => "missed",
    };
    match exercise.coming_phase() {
        Phase::Solved => Some(say!(lang, "puzzle-solved", outcome = outcome)),
        Phase::Shown => Some(say!(lang, "puzzle-shown")),
        _ => None,
    }
}

/// Why the solution works: its author's words, or else its tactic.
pub fn explanation<R: Playable>(lang: Lang, puzzle: &Puzzle<R>) -> Option<String> {
    quoted(&puzzle.remarks.comment).or_else(|| {
        let tactic = advice::tactic(lang, R::GAME, puzzle.tactic()?.tactic)?;
        Some(say!(lang, "tactic-now", tactic = tactic))
    })
}

/// "1... Qh4+ 2. g3 Qxe4".
pub fn solution<R: Playable>(lang: Lang, puzzle: &Puzzle<R>) -> String {
    numbered(lang, (&puzzle.start, 0), &puzzle.solution, "")
}

/// "1. Nf6+? A pawn is too little.": each other move that the author has written for the solver.
pub fn variations<R: Playable>(lang: Lang, puzzle: &Puzzle<R>) -> Vec<String> {
    let mut all = Vec::new();
    for (plies, (position, _)) in puzzle.steps().enumerate().step_by(2) {
        for variation in puzzle.variations(plies) {
            let sign = match variation.mark {
                Annotation::Right => "!",
                Annotation::Wrong => "?",
                Annotation::Unmarked => "",
            };
            let line = numbered(lang, (&position, plies / 2), &variation.line, sign);
            all.push(sentences([Some(line), quoted(&variation.note)]));
        }
    }
    all
}

/// A line that starts after so many whole `moves`, with a `sign` on its first.
fn numbered<R: Playable>(
    lang: Lang,
    (start, moves): (&R, usize),
    line: &[R::Move],
    sign: &str,
) -> String {
    let first = 2 * moves + usize::from(start.turn() == Side::Black);
    let written = steps(start, line).zip(first..).map(|((position, mv), ply)| {
        let mv = position.write_move(mv, lang.letters()) + if ply == first { sign } else { "" };
        match position.turn() {
            Side::White => format!("{}. {mv}", ply / 2 + 1),
            Side::Black if ply == first => format!("{}... {mv}", ply / 2 + 1),
            Side::Black => mv,
        }
    });
    written.collect::<Vec<_>>().join(" ")
}

/// "Rating 845 (+12)", where the puzzles count towards one.
pub fn rating<R: Playable>(lang: Lang, round: &PuzzleRound<R>) -> Option<String> {
    let rating = say!(lang, "puzzle-rating", rating = round.rating()?);
    // A rating that has fallen is not rubbed in.
    let gain = Some(round.gain()).filter(|&gain| gain > 0);
    Some(rating + &gain.map(|gain| format!(" (+{gain})")).unwrap_or_default())
}

/// How a round has gone: a headline, then the details.
pub fn summary<R: Playable>(lang: Lang, round: &PuzzleRound<R>) -> Vec<String> {
    let (count, all) = (round.solved(), round.number());
    match &round.plan {
        Plan::Run => {
            let record = match round.record {
                Some(best) if best as usize >= count => {
                    Some(say!(lang, "puzzle-run-best", count = best))
                }
                _ => (count > 0).then(|| say!(lang, "puzzle-run-record")),
            };
            let score = say!(lang, "puzzle-run-score", count = count);
            [say!(lang, "puzzle-time-up"), score].into_iter().chain(record).collect()
        }
        Plan::Duel(_) => {
            let scores: Vec<_> = round
                .scores()
                .map(|(it, own)| (people::name(lang, &it.card()), points(&own)))
                .collect();
            let headline = match &scores[..] {
                [(name, more), (_, less)] | [(_, less), (name, more)] if more > less => {
                    say!(lang, "puzzle-duel-won", name = name.as_str())
                }
                _ => say!(lang, "puzzle-duel-drawn"),
            };
            let line = |(name, count): (String, usize)| {
                say!(lang, "puzzle-duel-score", name = name, count = count, all = all / 2)
            };
            [headline].into_iter().chain(scores.into_iter().map(line)).collect()
        }
        Plan::Daily => vec![say!(lang, "puzzle-daily-done")],
        Plan::Mistakes if all == 0 => vec![say!(lang, "puzzle-mistakes-about", count = 0)],
        Plan::Level(_) => vec![say!(lang, "puzzle-none")],
        Plan::File(file, ..) if all == 0 => {
            let none = say!(lang, "puzzle-none-in-file", file = system::path(&file.name));
            [none].into_iter().chain(passed_over(lang, &file.name, round.flaws())).collect()
        }
        Plan::Lesson(_) | Plan::Mistakes | Plan::File(..) => {
            let score = say!(lang, "puzzle-score", count = count, all = all);
            let file = if let Plan::File(file, ..) = &round.plan { Some(&file.name) } else { None };
            let flaws = file.and_then(|file| passed_over(lang, file, round.flaws()));
            [say!(lang, "puzzle-all-done"), score].into_iter().chain(flaws).collect()
        }
    }
}

fn passed_over(lang: Lang, file: &Path, flaws: Option<&Flaws>) -> Option<String> {
    let Flaws { first, count } = flaws?;
    let first = flaw(lang, file, first.as_ref()?);
    Some(format!("{} {first}", say!(lang, "puzzle-passed-over", count = *count)))
}

pub fn flaw(lang: Lang, file: &Path, flaw: &Flaw) -> String {
    let (id, number) = match flaw {
        Flaw::Fault(fault) => return record::fault(lang, file, fault),
        Flaw::Unfit(number, NoPuzzle::WholeGame) => (msg!("puzzle-whole-game"), *number),
        Flaw::Unfit(number, NoPuzzle::NoSolution) => (msg!("puzzle-no-solution"), *number),
    };
    say!(lang, id, file = system::path(file), number = number)
}

/// The rating and the totals.
pub fn standing(lang: Lang, history: &History) -> String {
    let is_rated = !history.curve.is_empty();
    if history.last_day.is_none() && history.best_run.is_none() {
        return say!(lang, "puzzle-progress-none");
    }
    sentences([
        is_rated.then(|| say!(lang, "puzzle-progress-rating", rating = history.rating())),
        Some(say!(lang, "puzzle-progress-solved", count = history.solved())),
        history.best_run.map(|count| say!(lang, "puzzle-run-best", count = count)),
    ])
}

/// "7 of 9".
pub fn tally(lang: Lang, tally: Tally) -> String {
    say!(lang, "puzzle-tally", solved = tally.solved(), tried = tally.tried)
}

/// Whether a motif is a strong or a weak one, once there is enough to go by.
pub fn strength(lang: Lang, tally: Tally) -> Option<String> {
    let weak = tally.is_weak().then(|| say!(lang, "puzzle-weak"));
    weak.or(tally.is_strong().then(|| say!(lang, "puzzle-strong")))
}
