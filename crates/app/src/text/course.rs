//! The words of the courses, found from the ids of their lessons and tasks.

use damier_engine::Playable;
use damier_rules::{GameKind, Rules};

use super::task::{self, Words};
use super::{Lang, look_up, moves, referee, say, sentences};
use crate::learn::Task;
use crate::learn::course::{Lesson, LessonTask};

pub fn chapter(lang: Lang, game: GameKind, id: &str) -> String {
    look_up!(lang, format!("chapter-{}-{id}", game.id()))
}

pub fn title(lang: Lang, game: GameKind, lesson: &Lesson) -> String {
    look_up!(lang, format!("lesson-{}-{}", game.id(), lesson.id))
}

/// The teaching on a page, counted from 0.
pub fn page(lang: Lang, game: GameKind, lesson: &Lesson, index: usize) -> String {
    look_up!(lang, format!("page-{}-{}-{}", game.id(), lesson.id, index + 1))
}

/// A move that a page plays, with what the referee would add.
pub fn shown_move<R: Rules>(lang: Lang, before: &R, mv: R::Move) -> String {
    sentences([
        Some(moves::played(lang, before, mv)),
        referee::remark(lang, before, mv),
        referee::check(lang, &before.after(mv)),
    ])
}

/// A task's own words, or else those of its kind and of its lesson.
pub fn words<R: Playable>(
    lang: Lang,
    lesson: &Lesson,
    exercise: &LessonTask,
    task: &Task<R>,
) -> Words {
    let of_lesson = format!("{}-{}", R::GAME.id(), lesson.id);
    let id = |part: &str| format!("{part}-{of_lesson}-{}", exercise.id);
    let own = |part: &str| lang.has(&id(part)).then(|| look_up!(lang, id(part)));
    Words {
        ask: own("task")
            .or_else(|| task::ask(lang, task))
            .unwrap_or_else(|| look_up!(lang, id("task"))),
        idea: own("idea").unwrap_or_else(|| look_up!(lang, format!("idea-{of_lesson}"))),
        why: own("why"),
    }
}

/// "12 stars out of 15.", from the stars of each task.
pub fn lesson_stars(lang: Lang, earned: &[u8]) -> String {
    let stars: usize = earned.iter().map(|&stars| usize::from(stars)).sum();
    say!(lang, "learn-lesson-stars", stars = stars, all = 3 * earned.len())
}
