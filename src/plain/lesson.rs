//! Lessons in lines of text, for a screen reader or a pipe.

use std::io;

use damier_app::flow::NextStep;
use damier_app::flow::lesson::{LessonFlow, Stage};
use damier_app::flow::newcomer::Placing;
use damier_app::flow::who::learner_row;
use damier_app::learn::course::Lesson;
use damier_app::learn::placement::Experience;
use damier_app::text::{course, say, unseen};
use damier_engine::Playable;
use damier_rules::Rules;

use super::exercise::End;
use super::{Console, open};
use crate::view::course::demo_marks;

/// Teaches the lesson at `index`, and then offers what follows it.
pub(super) fn teach<R: Playable>(console: &mut Console, index: usize) -> io::Result<()> {
    let lang = console.lang;
    let mut flow = LessonFlow::open(R::GAME, index, &console.services);
    console.say((!flow.learner.card().is_guest()).then(|| learner_row(&flow.learner, lang)))?;
    while go_through::<R>(console, &mut flow)? {
        flow = loop {
            let steps = flow.next_steps().into_iter().map(|step| (step, step.label(lang)));
            match console.pick(&say!(lang, "plain-what-next"), steps.collect())? {
                Some(NextStep::Lesson(game, next)) => {
                    break LessonFlow::open(game, next, &console.services);
                }
                Some(step) => {
                    let route = step.route(&console.services, &mut console.rng);
                    open(console, route)?;
                }
                None => return Ok(()),
            }
        };
    }
    Ok(())
}

/// Sets the tasks that place a newcomer, and then offers where to start.
pub(super) fn place<R: Playable>(console: &mut Console, experience: Experience) -> io::Result<()> {
    let (lang, mut flow) = (console.lang, Placing::new(R::GAME, experience, &console.services));
    while let Some((lesson, source)) = flow.task() {
        let task = source.task::<R>().map_err(io::Error::other)?;
        let words = unseen::lesson_words(lang, lesson, source, &task);
        let (number, all) = (flow.results.len() + 1, flow.tasks.len());
        let heading = say!(lang, "newcomer-position", number = number, all = all);
        console.say(format!("\n{heading}. {}", words.ask))?;
        match console.pose(task, &words, None)? {
            End::Solved(stars) => flow.answer(Some(stars)),
            End::Skipped => flow.answer(None),
            End::Left => return Ok(()),
        }
    }
    let (title, step) =
        (flow.verdict(lang) + " " + &say!(lang, "newcomer-start"), flow.next_step());
    let Some(step) = console.pick(&title, vec![(step, step.label(lang))])? else { return Ok(()) };
    let route = step.route(&console.services, &mut console.rng);
    open(console, route)
}

/// Says whether the lesson has been followed to its summary, and something follows that.
fn go_through<R: Playable>(console: &mut Console, flow: &mut LessonFlow) -> io::Result<bool> {
    let (lang, lesson) = (console.lang, flow.lesson);
    console.say(course::title(lang, R::GAME, lesson))?;
    if let Stage::Page(_) = flow.stage() {
        console.read_pages::<R>(lesson)?;
        flow.turn_to(lesson.pages.len());
    }
    while let Stage::Task(index) = flow.stage() {
        let task = lesson.tasks[index].task::<R>().map_err(io::Error::other)?;
        let words = unseen::lesson_words(lang, lesson, &lesson.tasks[index], &task);
        let heading = say!(lang, "plain-task", number = index + 1, all = lesson.tasks.len());
        console.say(format!("\n{heading} {}", words.ask))?;
        match console.pose(task, &words, Some(lesson))? {
            End::Solved(stars) => flow.solve(stars),
            End::Skipped => {}
            End::Left => return Ok(false),
        }
        flow.turn_to(flow.step() + 1);
    }
    console.say(format!("\n{}", course::lesson_stars(lang, &flow.earned())))?;
    console.say(flow.finished_chapter().map(|chapter| {
        say!(lang, "learn-chapter-done", chapter = course::chapter(lang, R::GAME, chapter))
    }))?;
    Ok(!flow.next_steps().is_empty())
}

impl Console {
    /// Each page: its words, the board unless that is known, its moves, and what it points out.
    pub(super) fn read_pages<R: Rules>(&mut self, lesson: &Lesson) -> io::Result<()> {
        let (lang, mut known) = (self.lang, None);
        for (index, page) in lesson.pages.iter().enumerate() {
            if let Some(teaching) = unseen::page(lang, R::GAME, lesson, index) {
                self.say(format!("\n{teaching}"))?;
                continue;
            }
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
}
