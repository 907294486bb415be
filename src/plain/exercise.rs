//! The prompt of any exercise: one answer or command a line.

use std::io;

use damier_app::control::exercise::{Exercise, Intent, Phase};
use damier_app::learn::course::Lesson;
use damier_app::learn::{Challenge, Task};
use damier_app::table;
use damier_app::text::task::{self, OPTION_KEYS, Words};
use damier_app::text::{Lang, moves, msg, puzzles, say, unseen};
use damier_engine::Playable;
use damier_rules::Refusal;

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
                Some(Command::Help) => self.help::<R>([msg!("plain-help-task")])?,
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
        if exercise.puzzle().is_some() {
            self.describe(position)?;
            return self.say(words.ask.clone());
        }
        self.say_all(unseen::scene(lang, exercise))?;
        self.say_all(unseen::options(lang, exercise.task()))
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
            // Where there is no board to tell, the question is all that there is.
            Some(Command::Ask(Query::Board)) if unseen::scene(lang, exercise).is_empty() => {
                self.say(words.ask.clone())?;
            }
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
                let (from, stars) = (exercise.tree().cursor(), exercise.stars_left());
                answer(lang, exercise, line, option);
                // The move is told back, since words or a lone square may have meant another.
                let played = exercise.last_move().filter(|_| exercise.tree().cursor() != from);
                self.say(played.map(|(before, mv)| moves::announced(lang, before, mv)))?;
                self.conclude(exercise, words)?;
                if exercise.stars_left() != stars {
                    self.say_all(unseen::stars(lang, exercise))?;
                }
            }
        }
        Ok(None)
    }

    /// Plays the moves that are to be watched, each in words.
    pub(super) fn narrate<R: Playable>(&mut self, exercise: &mut Exercise<R>) -> io::Result<()> {
        while let Some((before, mv)) = exercise.step() {
            self.say(moves::announced(self.lang, &before, mv))?;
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
            let is_marking = matches!(exercise.task().challenge, Challenge::Mark { .. });
            let found = task::tally(lang, exercise).filter(|_| is_marking && !exercise.is_over());
            self.say(unseen::feedback(lang, exercise, words).or(found))?;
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
        let read = || table::read_typed(exercise.position(), line, lang.letters());
        let read = exercise.move_to(line).unwrap_or_else(read);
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

#[cfg(test)]
mod tests {
    use damier_app::learn::course::Course;
    use damier_app::learn::drills::{Dealer, Topic};
    use damier_app::learn::rulebook::Book;
    use damier_app::text::{drills, reading};
    use damier_record::with_rules;
    use damier_rules::{GameKind, Side};

    use super::*;

    /// Whether typing `lines` solves a task without one wrong answer.
    fn is_solved_by<R: Playable>(lang: Lang, task: &Task<R>, lines: &[&str]) -> bool {
        let mut exercise = Exercise::alone(task);
        for line in lines.iter().filter(|line| Command::read(line, R::GAME).is_none()) {
            answer(lang, &mut exercise, line, option(lang, task, line));
            if exercise.feedback().is_some() {
                return false;
            }
        }
        exercise.stars().is_some()
    }

    /// What a learner who understands nothing could type back and be praised for: a part of a
    /// sentence, or the squares that are named. The pieces on the board are no part of the question,
    /// and of two moves to choose from, one is bound to be right.
    fn echoes<R: Playable>(lang: Lang, task: &Task<R>, words: &Words) -> Vec<String> {
        let exercise = Exercise::alone(task);
        let mut said = unseen::scene(lang, &exercise);
        let board = reading::position(lang, task.position());
        said.retain(|line| !board.contains(line) && (task.arrows.len() < 2 || !line.contains(';')));
        said.push(words.ask.clone());
        let parts = said.iter().flat_map(|line| line.split(['.', ':', '!', '?']));
        let mut tries: Vec<Vec<&str>> = parts.map(|part| vec![part.trim()]).collect();
        tries.retain(|lines| !lines[0].is_empty());
        for line in &said {
            let mut squares: Vec<_> = line.split([' ', ',', '.', '?', '!']).collect();
            squares.retain(|word| R::GAME.square(word).is_some());
            // To take back or to repeat is to go where a piece has just been.
            if !line.starts_with(say!(lang, "unseen-last", moves = "").trim()) {
                tries.extend(squares.iter().map(|&square| vec![square]));
                tries.push(squares);
            }
        }
        tries.retain(|lines| is_solved_by(lang, task, lines));
        tries.iter().map(|lines| format!("{lines:?} answers {said:?}")).collect()
    }

    #[test]
    fn no_task_of_a_lesson_is_answered_by_typing_back_its_question() {
        fn check<R: Playable>(lang: Lang) -> Vec<String> {
            let mut found = Vec::new();
            for lesson in &Course::of(R::GAME).lessons {
                for source in &lesson.tasks {
                    let task = source.task::<R>().unwrap();
                    let words = unseen::lesson_words(lang, lesson, source, &task);
                    let echoes = echoes(lang, &task, &words).into_iter();
                    found.extend(echoes.map(|it| format!("{} {}: {it}", lesson.id, source.id)));
                }
            }
            found
        }
        let of = |game| Lang::ALL.map(|lang| with_rules!(game, R => check::<R>(lang))).concat();
        assert_eq!(GameKind::BOTH.map(of).concat().join("\n"), "");
    }

    #[test]
    fn no_drill_is_answered_by_typing_back_its_question() {
        fn check<R: Playable>() -> Vec<String> {
            let pages = Book::of(R::GAME).pages();
            let topics = pages.filter_map(|page| Topic::of_rule(R::GAME, &page.id));
            let dealers =
                topics.flat_map(|it| [Dealer::new(it, 1), Dealer::gentle(it, Side::Black, 2)]);
            let mut found = Vec::new();
            for mut dealer in dealers {
                for lang in Lang::ALL.repeat(3) {
                    let drill = dealer.deal::<R>();
                    let words = unseen::reworded(lang, &drill.task, drills::words(lang, &drill));
                    found.extend(echoes(lang, &drill.task, &words));
                }
            }
            found
        }
        let found = GameKind::BOTH.map(|game| with_rules!(game, R => check::<R>()));
        assert_eq!(found.concat().join("\n"), "");
    }

    #[test]
    fn the_question_of_a_screen_would_be_its_own_answer() {
        let course = Course::of(GameKind::Chess);
        let lesson = &course.lessons[course.board()];
        let task = lesson.tasks[1].task::<damier_rules::chess::Position>().unwrap();
        let words = damier_app::text::course::words(Lang::En, lesson, &lesson.tasks[1], &task);
        assert!(echoes(Lang::En, &task, &words)[0].starts_with(r#"["d5"]"#));
    }
}
