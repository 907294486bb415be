//! Puzzles in lines of text: one move or command a line.

use std::io;

use damier_app::control::exercise::Phase;
use damier_app::control::puzzles::{Plan, PuzzleRound, RoundState, Solver};
use damier_app::flow::puzzles::{self as menu, round_on};
use damier_app::learn::course::Course;
use damier_app::text::task::Words;
use damier_app::text::{self, Lang, advice, course, msg, puzzles, say};
use damier_engine::Playable;
use damier_rules::GameKind;

use super::command::Command;
use super::console::Heard;
use super::{Console, open};

/// How many days of a rating are read out.
const DAYS: usize = 10;

/// Sets puzzles until they end or the prompt is left.
pub fn solve<R: Playable>(console: &mut Console, plan: Plan, rng: fastrand::Rng) -> io::Result<()> {
    let (lang, services) = (console.lang, &console.services);
    let mut round = PuzzleRound::<R>::new(plan, &services.learner(), services, rng);
    let (mut posed, mut words) = (0, Words::default());
    loop {
        round.poll(console.time.now());
        console.say(puzzles::new_fault(lang, &mut round))?;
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
        let round = round_on(game, motif, &mut console.rng);
        open(console, round)?;
    }
    Ok(())
}

/// Reads out the learner's rating over time and their motifs.
pub fn tell_progress(console: &mut Console, game: GameKind) -> io::Result<()> {
    let solver = Solver::open(&console.services, console.services.learner().name(), game);
    console.say(puzzles::fault(console.lang, &solver))?;
    console.say_all(progress(console.lang, game, &solver))
}

fn progress(lang: Lang, game: GameKind, Solver { history, .. }: &Solver) -> Vec<String> {
    let mut lines = vec![puzzles::standing(lang, history)];
    let days = history.by_day();
    for (day, rating) in &days[days.len().saturating_sub(DAYS)..] {
        lines.push(say!(lang, "puzzle-progress-day", day = day.to_string(), rating = *rating));
    }
    for (motif, counts) in history.ranked_motifs() {
        let (name, tally) = (advice::motif(lang, game, motif), puzzles::tally(lang, counts));
        lines.push(match puzzles::strength(lang, counts) {
            Some(it) => {
                say!(lang, "plain-motif-judged", motif = name, tally = tally, standing = it)
            }
            None => say!(lang, "plain-motif", motif = name, tally = tally),
        });
        let lessons = Course::of(game);
        if let Some(index) = lessons.find(motif.id()).filter(|_| counts.is_weak()) {
            let title = course::title(lang, game, &lessons.lessons[index]);
            lines.push(say!(lang, "plain-its-lesson", number = index + 1, title = title));
        }
    }
    lines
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
        (Some(Command::Help), _) => console.help::<R>(msg!("plain-help-puzzle"))?,
        (Some(Command::Progress), _) => console.say_all(progress(lang, R::GAME, round.solver()))?,
        (Some(Command::Clock), _) if round.is_timed() => tell_time(console, round)?,
        (Some(_), _) => console.refuse_word()?,
        (None, _) => console.say(puzzles::rating(lang, round).filter(|_| is_answered))?,
    }
    console.say(puzzles::new_fault(lang, round))?;
    round.go_on();
    Ok(())
}

fn tell_time<R: Playable>(console: &mut Console, round: &PuzzleRound<R>) -> io::Result<()> {
    let left = round.time_left().map(text::table::clock);
    console.say(left.map(|time| say!(console.lang, "plain-time-left", time = time)))
}
