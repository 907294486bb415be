//! One task in lines of text, for lessons and drills alike: one answer or command a line.

use std::io;

use damier_app::control::TaskControl;
use damier_app::learn::course::Lesson;
use damier_app::learn::{Attempt, Phase, Task};
use damier_app::table;
use damier_app::text::task::{self, OPTION_KEYS, Words};
use damier_app::text::{Lang, msg, names, say};
use damier_engine::Playable;
use damier_rules::{Refusal, Rules, Side};

use super::Console;
use super::command::{self, Command, Query};
use crate::view::{Scene, task_marks};

/// How a task has ended.
pub(super) enum End {
    Solved(u8),
    Skipped,
    Left,
}

impl Console {
    /// The pieces, what is pointed out, and the answers to choose from.
    fn show<R: Rules>(&mut self, attempt: &Attempt<R>) -> io::Result<()> {
        let (lang, task, position) = (self.lang, attempt.task(), attempt.position());
        self.describe(position)?;
        self.point_out::<R>(&task_marks(attempt))?;
        if position.turn() == Side::Black {
            self.say(say!(lang, "status-to-move", side = names::side_id(Side::Black)) + ".")?;
        }
        let options = task.options().iter().zip(OPTION_KEYS.chars());
        self.say_all(options.map(|(it, key)| format!("{key}. {}", task::choice::<R>(lang, it))))
    }

    /// Poses a task. Where it belongs to a `lesson`, the teaching can be asked for again.
    pub(super) fn pose<R: Playable>(
        &mut self,
        task: Task<R>,
        words: &Words,
        lesson: Option<&Lesson>,
    ) -> io::Result<End> {
        let (lang, mut control) = (self.lang, TaskControl::new(task, &self.services.jobs));
        self.show(&control.attempt)?;
        self.say_once(msg!("plain-how-to-answer"))?;
        while let Some(line) = self.line() {
            let attempt = &control.attempt;
            let is_option = option(self.lang, attempt.task(), &line).is_some();
            match Command::read(&line, R::GAME).filter(|_| !is_option) {
                Some(Command::Skip) => return Ok(End::Skipped),
                Some(Command::Help) => self.help::<R>(msg!("plain-help-task"))?,
                Some(Command::Ask(Query::Board)) => self.show(attempt)?,
                Some(Command::Ask(Query::Diagram)) => {
                    let marks = task_marks(attempt);
                    self.draw(&Scene { marks, ..Scene::of(attempt.position()) })?;
                }
                // Where no move is to be made, the legal ones would be the answer.
                Some(Command::Ask(Query::Moves(_)))
                    if attempt.task().challenge.goal().is_none() =>
                {
                    self.refuse_word()?;
                }
                Some(Command::Ask(query)) => {
                    let last = attempt.last_move();
                    self.reply(query, attempt.position(), last.as_ref().map(|(at, mv)| (at, *mv)))?;
                }
                Some(Command::Again) => {
                    lesson.map_or(Ok(()), |lesson| self.read_pages::<R>(lesson))?;
                    self.say(format!("\n{}", words.ask))?;
                    self.show(attempt)?;
                }
                Some(Command::Restart) => {
                    control.go_back(Attempt::restart);
                    self.show(&control.attempt)?;
                }
                Some(Command::Hint) => {
                    control.ask_hint();
                    self.wait_for(&mut control);
                    self.say(task::hint(lang, &control.attempt, &words.idea))?;
                }
                Some(_) => self.refuse_word()?,
                None => self.answer(&mut control, &line, words)?,
            }
            if let Some(stars) = control.attempt.stars() {
                let count = say!(lang, "learn-lesson-stars", stars = stars, all = 3);
                self.say(format!("{} {count}", say!(lang, "solved", stars = stars)))?;
                self.say(words.why.clone().or_else(|| task::explanation(lang, &control.attempt)))?;
                return Ok(End::Solved(stars));
            }
        }
        Ok(End::Left)
    }

    fn wait_for<R: Playable>(&mut self, control: &mut TaskControl<R>) {
        self.wait_until(|| {
            control.poll();
            (!control.is_thinking()).then_some(())
        });
    }

    fn answer<R: Playable>(
        &mut self,
        control: &mut TaskControl<R>,
        line: &str,
        words: &Words,
    ) -> io::Result<()> {
        let attempt = &mut control.attempt;
        let lang = self.lang;
        if !attempt.task().options().is_empty() {
            let Some(option) = option(lang, attempt.task(), line) else {
                return self.say(say!(lang, "plain-type-a-letter"));
            };
            attempt.choose(option);
        } else if attempt.task().challenge.goal().is_some() {
            self.play(control, line)?;
        } else {
            for name in line.split([' ', ',']).filter(|name| !name.is_empty()) {
                match R::GAME.square(name) {
                    Some(at) => attempt.point(at),
                    None => attempt.refuse(Refusal::Unreadable),
                }
                if attempt.mistake().is_some() {
                    break;
                }
            }
        }
        let attempt = &control.attempt;
        self.say(task::mistake(lang, attempt, words))?;
        match attempt.phase() {
            Phase::Failed => {
                control.go_back(Attempt::retry);
                self.say(say!(lang, "plain-retry"))
            }
            Phase::Asking if attempt.mistake().is_none() => self.say(task::tally(lang, attempt)),
            _ => Ok(()),
        }
    }

    fn play<R: Playable>(&mut self, control: &mut TaskControl<R>, line: &str) -> io::Result<()> {
        let read = table::read_typed(control.attempt.position(), line, self.lang.letters());
        // A square alone is a pawn's move. Where there is no pawn, it can only mean another piece.
        let is_bare = matches!(read, Err(Refusal::NoSuchPiece(_) | Refusal::Unreadable));
        let square = R::GAME.square(line).filter(|_| is_bare);
        match square.and_then(|to| control.attempt.move_to(to)).unwrap_or(read) {
            Ok(mv) => _ = control.play(mv),
            Err(refusal) => control.attempt.refuse(refusal),
        }
        self.wait_for(control);
        self.say(control.play_reply().map(|(before, mv)| task::reply(self.lang, &before, mv)))
    }
}

/// The option that a line names, by its letter or in its own words.
fn option<R: Rules>(lang: Lang, task: &Task<R>, line: &str) -> Option<usize> {
    let typed = command::words(line);
    task.options().iter().zip(OPTION_KEYS.chars()).position(|(option, key)| {
        [key.to_string(), task::choice::<R>(lang, option)]
            .iter()
            .any(|it| command::words(it) == typed)
    })
}
