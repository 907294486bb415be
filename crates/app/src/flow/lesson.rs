//! A lesson in progress: its pages, its tasks one after the other, and what follows it.

use std::cell::OnceCell;

use damier_rules::GameKind;

use super::{CoachedGame, NextStep};
use crate::control::{Learner, Services};
use crate::learn::course::{Course, Lesson};
use crate::learn::puzzles::{Criteria, Topics, stock};
use crate::store::events::Deed;

/// A part of a lesson. Pages and tasks count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Page(usize),
    Task(usize),
    Summary,
}

pub struct LessonFlow {
    pub lesson: &'static Lesson,
    pub learner: Learner,
    game: GameKind,
    /// Counts the pages, then the tasks, then the summary.
    step: usize,
    /// Whether any puzzle suits the finished lesson. It takes a scan of them all.
    has_puzzles: OnceCell<bool>,
}

impl LessonFlow {
    /// A lesson that was left half done opens at its first unsolved task.
    pub fn open(game: GameKind, index: usize, services: &Services) -> LessonFlow {
        let (lesson, learner) = (&Course::of(game).lessons[index], services.learner());
        let earned = learner.card().earned(game, lesson);
        let is_begun = earned.iter().any(|&stars| stars > 0);
        let unsolved = earned.iter().position(|&stars| stars == 0).filter(|_| is_begun);
        let step = unsolved.map_or(0, |task| lesson.pages.len() + task);
        LessonFlow { lesson, learner, game, step, has_puzzles: OnceCell::new() }
    }

    pub fn step(&self) -> usize {
        self.step
    }

    /// How many pages and tasks there are.
    pub fn steps(&self) -> usize {
        self.lesson.pages.len() + self.lesson.tasks.len()
    }

    pub fn stage(&self) -> Stage {
        match self.step.checked_sub(self.lesson.pages.len()) {
            None => Stage::Page(self.step),
            Some(task) if task < self.lesson.tasks.len() => Stage::Task(task),
            Some(_) => Stage::Summary,
        }
    }

    pub fn turn_to(&mut self, step: usize) {
        self.step = step.min(self.steps());
    }

    /// Keeps the stars that the task in hand has earned.
    pub fn solve(&self, stars: u8) {
        if let Stage::Task(index) = self.stage() {
            let (lesson, task) = (self.lesson.id.clone(), self.lesson.tasks[index].id.clone());
            self.learner.note(self.game, Deed::Solved { lesson, task, stars });
        }
    }

    /// The stars of each task.
    pub fn earned(&self) -> Vec<u8> {
        self.learner.card().earned(self.game, self.lesson)
    }

    pub fn is_finished(&self) -> bool {
        self.learner.card().has_finished(self.game, self.lesson)
    }

    /// The chapter, if this is its last lesson and all of them are finished.
    pub fn finished_chapter(&self) -> Option<&'static str> {
        let lessons = Course::of(self.game).lessons.iter();
        let mut own = lessons.filter(|other| other.chapter == self.lesson.chapter);
        let is_last = own.clone().next_back().is_some_and(|last| last.id == self.lesson.id);
        (is_last && own.all(|lesson| self.learner.card().has_finished(self.game, lesson)))
            .then_some(self.lesson.chapter)
    }

    /// The game that the lesson leads to, once it is finished.
    pub fn coached_game(&self) -> Option<CoachedGame> {
        CoachedGame::after(&self.learner.card(), self.game, &self.lesson.id)
    }

    /// The index of the lesson to go on with, which is this one while a task of it is unsolved.
    pub fn next_lesson(&self) -> Option<usize> {
        self.learner.card().next_lesson(self.game, Some(&self.lesson.id))
    }

    /// The lesson's own puzzles, once it is finished. One that has no subject for puzzles offers
    /// those on what is known so far.
    pub fn practice(&self) -> Option<NextStep> {
        let (game, learner) = (self.game, &self.learner);
        let scan = || {
            let (known, about) = (learner.topics(game), Topics::of_lesson(game, self.lesson));
            let history = learner.history(game);
            let criteria = Criteria::suiting(&history, known, true, about);
            known != Topics::NONE && stock(game).any(|it| criteria.allows(&it))
        };
        let index = Course::of(game).find(&self.lesson.id)?;
        (self.is_finished() && *self.has_puzzles.get_or_init(scan))
            .then_some(NextStep::Practice(game, index))
    }

    /// All that the summary offers, the usual choice first: the lesson's small game, until that has
    /// been played.
    pub fn next_steps(&self) -> Vec<NextStep> {
        let lesson = self.next_lesson().map(|index| NextStep::Lesson(self.game, index));
        let (game, card) = (self.coached_game(), self.learner.card());
        let mut steps = Vec::from_iter(lesson.into_iter().chain(game.map(NextStep::Game)));
        let has_played = card.of(self.game).played_after.as_ref() == Some(&self.lesson.id);
        if game.is_some_and(|game| game.small.is_some()) && !has_played {
            steps.reverse();
        }
        steps.extend(self.practice());
        steps
    }
}
