//! Lessons in lines of text, for a screen reader or a pipe.

use std::io;

use damier_app::control::Learner;
use damier_app::control::path::CoachedGame;
use damier_app::learn::course::{Course, Lesson};
use damier_app::store::games::Slot;
use damier_app::store::progress::Event;
use damier_app::text::{course, say, small_games};
use damier_engine::Playable;
use damier_record::with_game;
use damier_rules::Rules;

use super::task::End;
use super::{Console, play};
use crate::view::course::demo_marks;

enum Sequel {
    Game(CoachedGame),
    Lesson(usize),
}

/// Teaches the lesson at `index` to whoever was learning last, and then offers what follows it.
pub fn teach<R: Playable>(console: &mut Console, mut index: usize) -> io::Result<()> {
    let (lang, game, learner) = (console.lang, R::GAME, Learner::last(&console.services.home));
    let lessons = &Course::of(game).lessons;
    console.say(course::progress_fault(lang, &learner.progress()))?;
    while go_through::<R>(console, &learner, &lessons[index])? {
        let coached = CoachedGame::after(&learner, game, &lessons[index].id, &console.services);
        index = loop {
            let small = coached.and_then(|coached| {
                let title = small_games::title(lang, coached.small?);
                Some((Sequel::Game(coached), say!(lang, "home-small-game", title = title)))
            });
            let next = lessons.get(index + 1).map(|lesson| {
                let title = course::title(lang, game, lesson);
                (Sequel::Lesson(index + 1), say!(lang, "home-lesson", title = title))
            });
            let sequels: Vec<_> = small.into_iter().chain(next).collect();
            if sequels.is_empty() {
                return Ok(());
            }
            match console.pick(&say!(lang, "plain-what-next"), sequels)? {
                Some(Sequel::Lesson(next)) => break next,
                Some(Sequel::Game(coached)) => {
                    let table = coached.table(learner.name(), fastrand::u64(..));
                    with_game!(table, table => play(console, table, Slot::default(), None))?;
                }
                None => return Ok(()),
            }
        };
    }
    Ok(())
}

/// Says whether the lesson has been followed to its end.
fn go_through<R: Playable>(
    console: &mut Console,
    learner: &Learner,
    lesson: &Lesson,
) -> io::Result<bool> {
    let (lang, game) = (console.lang, R::GAME);
    console.say(course::title(lang, game, lesson))?;
    console.read_pages::<R>(lesson)?;
    for (exercise, number) in lesson.tasks.iter().zip(1..) {
        let task = exercise.task::<R>().map_err(io::Error::other)?;
        let words = course::words(lang, lesson, exercise, &task);
        let heading = say!(lang, "plain-task", number = number, all = lesson.tasks.len());
        console.say(format!("\n{heading} {}", words.ask))?;
        match console.pose(task, &words, Some(lesson))? {
            End::Solved(stars) => {
                let (lesson, task) = (lesson.id.clone(), exercise.id.clone());
                console.record(learner, Event::Solved { game, lesson, task, stars })?;
            }
            End::Skipped => {}
            End::Left => return Ok(false),
        }
    }
    console.say(format!("\n{}", course::lesson_stars(lang, &learner.earned(game, lesson))))?;
    Ok(true)
}

impl Console {
    /// Each page: its words, the board unless that is known, its moves, and what it points out.
    pub(super) fn read_pages<R: Rules>(&mut self, lesson: &Lesson) -> io::Result<()> {
        let (lang, mut known) = (self.lang, None);
        for (index, page) in lesson.pages.iter().enumerate() {
            let demo = page.demo::<R>().map_err(io::Error::other)?;
            self.say(format!("\n{}", course::page(lang, R::GAME, lesson, index)))?;
            if known.replace(*demo.position(demo.moves.len())) != Some(*demo.position(0)) {
                self.describe(demo.position(0))?;
            }
            let moves = demo.moves.iter().map(|(before, mv)| course::shown_move(lang, before, *mv));
            self.say_all(moves)?;
            self.point_out::<R>(&demo_marks(&demo, demo.moves.len()))?;
        }
        Ok(())
    }

    /// Saves what a learner did. The first of a run of failures is told.
    pub(super) fn record(&mut self, learner: &Learner, event: Event) -> io::Result<()> {
        let is_news = learner.record(event);
        self.say(course::progress_fault(self.lang, &learner.progress()).filter(|_| is_news))
    }
}
