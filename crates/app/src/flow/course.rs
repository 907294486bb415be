//! The map of a course: Continue, who is learning, the other ways to learn, and every lesson.

use damier_engine::Level;
use damier_rules::GameKind;
use fastrand::Rng;

use super::who::{self, Who};
use super::{Action, Menu, Route};
use crate::control::{Learner, Services};
use crate::learn::course::{Course, Lesson};
use crate::text::{Lang, course, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    /// Goes on with the lesson at this index.
    Continue(usize),
    Learner,
    SmallGames,
    Ladder,
    Drills,
    Rules,
    Chapter(&'static str),
    Lesson(usize),
}

pub struct CourseMenu {
    game: GameKind,
    learner: Learner,
    rows: Vec<Row>,
}

impl CourseMenu {
    pub fn lesson(&self, index: usize) -> &'static Lesson {
        &Course::of(self.game).lessons[index]
    }

    /// The stars of each task of the lesson at `index`.
    pub fn earned(&self, index: usize) -> Vec<u8> {
        self.learner.card().earned(self.game, self.lesson(index))
    }

    /// The stars that have been earned in the whole course.
    pub fn stars(&self) -> u32 {
        let earned = (0..Course::of(self.game).lessons.len()).flat_map(|index| self.earned(index));
        earned.map(u32::from).sum()
    }
}

impl Menu for CourseMenu {
    type Row = Row;

    fn open(game: Option<GameKind>, services: &Services) -> CourseMenu {
        let learner = services.learner();
        let game = game.unwrap_or_else(|| learner.card().game());
        let mut rows = Vec::from_iter(learner.next_lesson(game).map(Row::Continue));
        rows.extend(who::is_anyone_named(services).then_some(Row::Learner));
        rows.extend([Row::SmallGames, Row::Ladder, Row::Drills, Row::Rules]);
        let mut lessons: Vec<_> = Course::of(game).lessons.iter().enumerate().collect();
        lessons[..=learner.opening_lesson(game)].rotate_right(1);
        for (index, lesson) in lessons {
            if !rows.contains(&Row::Chapter(lesson.chapter)) {
                rows.push(Row::Chapter(lesson.chapter));
            }
            rows.push(Row::Lesson(index));
        }
        CourseMenu { game, learner, rows }
    }

    fn game(&self) -> GameKind {
        self.game
    }

    fn title(&self, lang: Lang) -> String {
        say!(lang, "learn-title")
    }

    fn rows(&self) -> &[Row] {
        &self.rows
    }

    fn is_heading(row: Row) -> bool {
        matches!(row, Row::Chapter(_))
    }

    fn label(&self, row: Row, lang: Lang) -> String {
        let is_begun = self.learner.card().of(self.game).progress.lesson.is_some();
        match row {
            Row::Continue(_) if is_begun => say!(lang, "learn-continue"),
            Row::Continue(_) => say!(lang, "learn-start"),
            Row::Learner => who::learner_row(&self.learner, lang),
            Row::SmallGames => say!(lang, "small-games"),
            Row::Ladder => say!(lang, "ladder-title"),
            Row::Drills => say!(lang, "menu-drills"),
            Row::Rules => say!(lang, "menu-rules"),
            Row::Chapter(id) => course::chapter(lang, self.game, id),
            Row::Lesson(index) => course::title(lang, self.game, self.lesson(index)),
        }
    }

    fn score(&self, row: Row, lang: Lang) -> Option<String> {
        let Row::Lesson(index) = row else { return None };
        let earned = self.earned(index);
        earned.iter().any(|&stars| stars > 0).then(|| course::lesson_stars(lang, &earned))
    }

    fn choose(&self, row: Row, _rng: &mut Rng) -> Option<Action> {
        let route = match row {
            Row::Continue(index) | Row::Lesson(index) => Route::Lesson(self.game, index),
            Row::Learner => return Some(Action::Ask(Who::Learner)),
            Row::SmallGames => {
                let names = [self.learner.name(), String::new()];
                Route::SmallGames(self.game, names, Some(Level::MIN))
            }
            Row::Ladder => Route::Ladder(self.game),
            Row::Drills => Route::Drills(Some(self.game)),
            Row::Rules => Route::Rulebook(self.game, None),
            Row::Chapter(_) => return None,
        };
        Some(route.into())
    }
}
