//! Puzzles in lines of text: one move or command a line.

use std::io;

use damier_app::control::exercise::Phase;
use damier_app::control::puzzles::{Plan, PuzzleRound, RoundState};
use damier_app::flow::progress::Progress;
use damier_app::flow::puzzles::{self as menu, round_on};
use damier_app::text::task::{self, Words};
use damier_app::text::{advice, msg, puzzles, reading, say};
use damier_engine::Playable;
use damier_rules::GameKind;

use super::command::Command;
use super::console::Heard;
use super::people::progress_lines;
use super::{Console, open};

/// Sets puzzles until they end or the prompt is left.
pub fn solve<R: Playable>(console: &mut Console, plan: Plan, rng: fastrand::Rng) -> io::Result<()> {
    if matches!(plan, Plan::Mistakes) {
        console.await_reviews(console.services.learner().id, R::GAME)?;
    }
    let (lang, services) = (console.lang, &console.services);
    let mut round = PuzzleRound::<R>::new(plan, &services.learner(), services, rng);
    let (mut posed, mut words) = (0, Words::default());
    loop {
        round.poll(console.time.now());
        match round.state() {
            RoundState::Over => break,
            RoundState::Solving if posed < round.number() => {
                (posed, words) = (round.number(), pose(console, &mut round)?);
            }
            state => {
                let due = round.time_left().map(|left| console.time.now() + left);
                match console.listen(state == RoundState::Solving, due) {
                    Heard::Line(line) => obey(console, &mut round, &words, &line)?,
                    Heard::News => {}
                    Heard::End => return Ok(()),
                }
            }
        }
    }
    console.say(String::new())?;
    console.say_all(puzzles::summary(lang, &round))
}

/// The list of motifs, until it is left.
pub(super) fn motifs(console: &mut Console, game: GameKind) -> io::Result<()> {
    let lang = console.lang;
    let entry = |(motif, _)| (motif, advice::motif(lang, game, motif));
    let entries = || menu::motifs(game).map(entry).collect();
    while let Some(motif) = console.pick(&say!(lang, "puzzle-motifs"), entries())? {
        let round = round_on(game, Some(motif), &mut console.rng);
        open(console, round)?;
    }
    Ok(())
}

/// Reads out the puzzle that has just been set, and gives its words.
fn pose<R: Playable>(console: &mut Console, round: &mut PuzzleRound<R>) -> io::Result<Words> {
    let lang = console.lang;
    console.say(format!("\n{}", say!(lang, "puzzle-number", number = round.number())))?;
    tell_time(console, round)?;
    console.say(puzzles::preamble(lang, round))?;
    let Some(exercise) = round.in_hand() else { return Ok(Words::default()) };
    let words = puzzles::words(lang, exercise);
    console.narrate(exercise)?;
    console.show_exercise(exercise, &words)?;
    console.say(task::hint(lang, exercise, &words.idea))?;
    console.say_once(msg!("plain-how-to-solve"))?;
    Ok(words)
}

/// Does what a line says, and goes on to the next puzzle if that ends this one.
fn obey<R: Playable>(
    console: &mut Console,
    round: &mut PuzzleRound<R>,
    words: &Words,
    line: &str,
) -> io::Result<()> {
    // A run's clock stands still while the answer is judged.
    round.poll(console.time.now());
    round.pause(console.time.now());
    let (lang, Some(exercise)) = (console.lang, round.in_hand()) else { return Ok(()) };
    let command = console.obey_exercise(exercise, words, line);
    let is_answered = matches!(exercise.phase(), Phase::Solved | Phase::Shown);
    round.poll(console.time.now());
    match (command?, round.exercise()) {
        (Some(Command::Again), Some(exercise)) => console.show_exercise(exercise, words)?,
        (Some(Command::Help), _) => console.help::<R>([msg!("plain-help-puzzle")])?,
        (Some(Command::Progress), _) => {
            let progress = Progress::open(Some(R::GAME), round.solver().id, &console.services);
            console.say_all(progress_lines(lang, &progress))?
        }
        (Some(Command::Clock), _) if round.is_timed() => tell_time(console, round)?,
        (Some(_), _) => console.refuse_word()?,
        (None, _) => console.say(puzzles::rating(lang, round).filter(|_| is_answered))?,
    }
    round.go_on();
    Ok(())
}

fn tell_time<R: Playable>(console: &mut Console, round: &PuzzleRound<R>) -> io::Result<()> {
    let left = round.time_left().map(|left| reading::time(console.lang, left));
    console.say(left.map(|time| say!(console.lang, "plain-time-left", time = time)))
}
