//! A newcomer says what they know, and a few tasks place them.

use damier_rules::GameKind;
use fastrand::Rng;

use super::who::{self, Who};
use super::{Action, Menu, NextStep, Route};
use crate::control::{Learner, Services};
use crate::learn::course::{Lesson, LessonTask};
use crate::learn::placement::Experience;
use crate::store::events::Deed;
use crate::text::{Lang, msg, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Says(Experience),
    Learner,
}

pub struct NewcomerMenu {
    game: GameKind,
    learner: Learner,
    rows: Vec<Row>,
}

impl Menu for NewcomerMenu {
    type Row = Row;

    const LEADING: usize = Experience::ALL.len();

    fn open(game: Option<GameKind>, services: &Services) -> NewcomerMenu {
        let learner = services.learner();
        let rows = Experience::ALL.map(Row::Says).into_iter().chain([Row::Learner]).collect();
        NewcomerMenu { game: game.unwrap_or(learner.card().game()), learner, rows }
    }

    fn game(&self) -> GameKind {
        self.game
    }

    fn title(&self, lang: Lang) -> String {
        say!(lang, "newcomer-title")
    }

    fn rows(&self) -> &[Row] {
        &self.rows
    }

    fn label(&self, row: Row, lang: Lang) -> String {
        let id = match row {
            Row::Says(Experience::NeverPlayed) => msg!("newcomer-never"),
            Row::Says(Experience::KnowsMoves) => msg!("newcomer-moves"),
            Row::Says(Experience::Plays) => msg!("newcomer-plays"),
            Row::Learner => return who::learner_row(&self.learner, lang),
        };
        say!(lang, id)
    }

    fn about(&self, row: Row, lang: Lang) -> Option<String> {
        Some(match row {
            Row::Says(Experience::NeverPlayed) => say!(lang, "newcomer-never-about"),
            Row::Says(_) => say!(lang, "newcomer-placing-about"),
            Row::Learner => say!(lang, "newcomer-learner-about"),
        })
    }

    fn choose(&self, row: Row, _rng: &mut Rng) -> Option<Action> {
        let route = match row {
            Row::Learner => return Some(Action::Ask(Who::Learner)),
            Row::Says(never @ Experience::NeverPlayed) => {
                self.learner.note(self.game, Deed::Placed(never.place(self.game, &[])));
                Route::Lesson(self.game, self.learner.opening_lesson(self.game))
            }
            Row::Says(experience) => Route::Placing(self.game, experience),
        };
        Some(Action::Leave(Box::new(route)))
    }
}

/// The tasks that place a newcomer. Nothing is kept until the last is answered.
pub struct Placing {
    game: GameKind,
    experience: Experience,
    learner: Learner,
    pub tasks: Vec<(&'static Lesson, &'static LessonTask)>,
    /// Whether each of those behind was solved at the first try.
    pub results: Vec<bool>,
}

impl Placing {
    pub fn new(game: GameKind, experience: Experience, services: &Services) -> Placing {
        let (learner, tasks) = (services.learner(), experience.tasks(game));
        Placing { game, experience, learner, tasks, results: Vec::new() }
    }

    /// There is none once all are answered.
    pub fn task(&self) -> Option<(&'static Lesson, &'static LessonTask)> {
        self.tasks.get(self.results.len()).copied()
    }

    /// Takes the stars that the task in hand has earned, unless it was passed over.
    pub fn answer(&mut self, stars: Option<u8>) {
        self.results.push(stars == Some(3));
        if self.task().is_none() {
            let placement = self.experience.place(self.game, &self.results);
            self.learner.note(self.game, Deed::Placed(placement));
        }
    }

    pub fn next_step(&self) -> NextStep {
        NextStep::of(&self.learner)
    }

    /// How it has gone, and what comes of it.
    pub fn verdict(&self, lang: Lang) -> String {
        let solved = self.results.iter().filter(|&&is_solved| is_solved).count();
        say!(lang, "newcomer-placed", solved = solved, all = self.tasks.len())
    }
}
