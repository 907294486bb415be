//! The prompt of any exercise: one answer or command a line.

use std::io;

use damier_app::control::exercise::{Exercise, Intent, Phase};
use damier_app::learn::Task;
use damier_app::learn::course::Lesson;
use damier_app::table;
use damier_app::text::task::{self, OPTION_KEYS, Words};
use damier_app::text::{self, Lang, msg, names, puzzles, say};
use damier_engine::Playable;
use damier_rules::{Refusal, Side};

use super::Console;
use super::command::{self, Command, Query};
use crate::view::Scene;
use crate::view::exercise::marks;

/// How a task has ended.
pub(super) enum End {
    Solved(u8),
    Skipped,
    Left,
}

impl Console {
    /// Poses a task. Where it belongs to a `lesson`, the teaching can be asked for again.
    pub(super) fn pose<R: Playable>(
        &mut self,
        task: Task<R>,
        words: &Words,
        lesson: Option<&Lesson>,
    ) -> io::Result<End> {
        let mut exercise = Exercise::new(task, &self.services.jobs);
        self.wait_for(&mut exercise);
        self.show_exercise(&exercise, words)?;
        self.say_once(msg!("plain-how-to-answer"))?;
        while let Some(line) = self.line() {
            match self.obey_exercise(&mut exercise, words, &line)? {
                Some(Command::Skip) => return Ok(End::Skipped),
                Some(Command::Help) => self.help::<R>(msg!("plain-help-task"))?,
                Some(Command::Again) => {
                    lesson.map_or(Ok(()), |lesson| self.read_pages::<R>(lesson))?;
                    self.say(format!("\n{}", words.ask))?;
                    self.show_exercise(&exercise, words)?;
                }
                Some(_) => self.refuse_word()?,
                None => {}
            }
            if let Some(stars) = exercise.stars() {
                return Ok(End::Solved(stars));
            }
        }
        Ok(End::Left)
    }

    /// The pieces, then a puzzle's question, or what a task points out and its options.
    pub(super) fn show_exercise<R: Playable>(
        &mut self,
        exercise: &Exercise<R>,
        words: &Words,
    ) -> io::Result<()> {
        let (lang, position) = (self.lang, exercise.position());
        self.describe(position)?;
        if exercise.puzzle().is_some() {
            return self.say(words.ask.clone());
        }
        self.point_out::<R>(&marks(exercise))?;
        if position.turn() == Side::Black {
            self.say(say!(lang, "status-to-move", side = names::side_id(Side::Black)) + ".")?;
        }
        let options = exercise.task().options().iter().zip(OPTION_KEYS.chars());
        self.say_all(options.map(|(it, key)| format!("{key}. {}", task::choice::<R>(lang, it))))
    }

    /// Does what a line says. A command that is not the exercise's own is handed back.
    pub(super) fn obey_exercise<R: Playable>(
        &mut self,
        exercise: &mut Exercise<R>,
        words: &Words,
        line: &str,
    ) -> io::Result<Option<Command>> {
        let (lang, task) = (self.lang, exercise.task());
        let option = option(lang, task, line);
        match Command::read(line, R::GAME).filter(|_| option.is_none()) {
            Some(Command::Ask(Query::Board)) => self.show_exercise(exercise, words)?,
            Some(Command::Ask(Query::Diagram)) => {
                self.draw(&Scene { marks: marks(exercise), ..Scene::of(exercise.position()) })?;
            }
            // Where no move is to be made, the legal ones would be the answer.
            Some(Command::Ask(Query::Moves(_))) if !task.challenge.takes_moves() => {
                self.refuse_word()?;
            }
            Some(Command::Ask(query)) => {
                self.reply(query, exercise.position(), exercise.last_move())?
            }
            Some(Command::Restart) if exercise.allows(&Intent::Restart) => {
                exercise.act(Intent::Restart);
                self.wait_for(exercise);
                self.show_exercise(exercise, words)?;
            }
            Some(Command::Hint) if exercise.is_timed() => self.say(say!(lang, "plain-no-hint"))?,
            Some(Command::Hint) => {
                exercise.act(Intent::Hint);
                self.wait_for(exercise);
                self.say(task::hint(lang, exercise, &words.idea))?;
            }
            Some(Command::Solution | Command::Skip) if exercise.allows(&Intent::GiveUp) => {
                exercise.act(Intent::GiveUp);
                self.conclude(exercise, words)?;
            }
            Some(other) => return Ok(Some(other)),
            None if option.is_none() && !task.options().is_empty() => {
                self.say(say!(lang, "plain-type-a-letter"))?;
            }
            None => {
                answer(lang, exercise, line, option);
                self.conclude(exercise, words)?;
            }
        }
        Ok(None)
    }

    /// Plays the moves that are to be watched, each in words.
    pub(super) fn narrate<R: Playable>(&mut self, exercise: &mut Exercise<R>) -> io::Result<()> {
        let tell = if exercise.puzzle().is_some() { text::table::played } else { task::reply };
        while let Some((before, mv)) = exercise.step() {
            self.say(tell(self.lang, &before, mv))?;
        }
        Ok(())
    }

    fn wait_for<R: Playable>(&mut self, exercise: &mut Exercise<R>) {
        self.wait_until(|| {
            exercise.poll();
            (!exercise.is_thinking()).then_some(())
        });
    }

    /// Tells what an answer has led to, and takes a wrong move back.
    fn conclude<R: Playable>(
        &mut self,
        exercise: &mut Exercise<R>,
        words: &Words,
    ) -> io::Result<()> {
        let lang = self.lang;
        self.wait_for(exercise);
        if exercise.puzzle().is_some() {
            self.say(puzzles::verdict(lang, exercise))?;
            self.say(task::feedback(lang, exercise, words))?;
            self.narrate(exercise)?;
        } else {
            self.narrate(exercise)?;
            let tally = task::tally(lang, exercise).filter(|_| exercise.phase() == Phase::Asking);
            self.say(task::feedback(lang, exercise, words).or(tally))?;
            self.say(exercise.stars().map(|stars| {
                let count = say!(lang, "learn-lesson-stars", stars = stars, all = 3);
                format!("{} {count}", say!(lang, "solved", stars = stars))
            }))?;
        }
        if matches!(exercise.phase(), Phase::Solved | Phase::Shown) {
            self.say(task::explanation(lang, exercise, words))?;
        }
        let tries_again = exercise.allows(&Intent::Retry);
        exercise.act(Intent::Retry);
        self.say_if(tries_again, msg!("plain-retry"))
    }
}

/// Gives a line as the answer: the `option` that it names, a move, or squares.
fn answer<R: Playable>(lang: Lang, exercise: &mut Exercise<R>, line: &str, option: Option<usize>) {
    if let Some(option) = option {
        return exercise.act(Intent::Choose(option));
    }
    if exercise.task().challenge.takes_moves() {
        let read = table::read_typed(exercise.position(), line, lang.letters());
        // A square alone is a pawn's move. In a task with no such pawn, it means another piece.
        let is_bare = matches!(read, Err(Refusal::NoSuchPiece(_) | Refusal::Unreadable));
        let square = R::GAME.square(line).filter(|_| is_bare && exercise.puzzle().is_none());
        let read = square.and_then(|to| exercise.move_to(to)).unwrap_or(read);
        return exercise.act(read.map_or_else(Intent::Refuse, Intent::Play));
    }
    for name in line.split([' ', ',']).filter(|name| !name.is_empty()) {
        exercise
            .act(R::GAME.square(name).map_or(Intent::Refuse(Refusal::Unreadable), Intent::Point));
        if exercise.feedback().is_some() {
            break;
        }
    }
}

/// The option that a line names, by its letter or in its own words.
fn option<R: Playable>(lang: Lang, task: &Task<R>, line: &str) -> Option<usize> {
    let typed = command::words(line);
    task.options().iter().zip(OPTION_KEYS.chars()).position(|(option, key)| {
        [key.to_string(), task::choice::<R>(lang, option)]
            .iter()
            .any(|it| command::words(it) == typed)
    })
}
