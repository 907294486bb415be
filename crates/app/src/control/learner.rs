//! Who is at the keyboard, and their progress, shared by everything that teaches.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use damier_rules::GameKind;

use super::Services;
use crate::learn::course::{Course, Lesson};
use crate::learn::drills::Weak;
use crate::store::Home;
use crate::store::players::Players;
use crate::store::progress::{Event, GameProgress, Learners, Progress};

/// A learner's name, with a handle on the progress of all. Clones share the progress.
#[derive(Clone)]
pub struct Learner {
    name: String,
    progress: Rc<RefCell<Progress>>,
}

impl Learner {
    /// Whoever was learning last.
    pub fn last(home: &Home) -> Learner {
        let progress = Progress::open(home.progress());
        let name = progress.contents().last().to_owned();
        Learner { name, progress: Rc::new(RefCell::new(progress)) }
    }

    /// Another learner, with the same file.
    pub fn called(&self, name: &str) -> Learner {
        let name = self.everyone().known(name).unwrap_or(name).to_owned();
        Learner { name, progress: Rc::clone(&self.progress) }
    }

    /// The name, which is empty for the learner who gave none.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn everyone(&self) -> Ref<'_, Learners> {
        Ref::map(self.progress.borrow(), Progress::contents)
    }

    pub fn of(&self, game: GameKind) -> Ref<'_, GameProgress> {
        Ref::map(self.everyone(), |learners| learners.record(&self.name, game))
    }

    /// The game whose course has been begun, or else chess.
    pub fn game(&self) -> GameKind {
        let begun = GameKind::BOTH.into_iter().find(|&game| self.of(game).lesson.is_some());
        begun.unwrap_or(GameKind::Chess)
    }

    /// Every star that has been earned, in both games.
    pub fn stars(&self) -> u32 {
        let begun = GameKind::BOTH.into_iter().filter(|&game| self.of(game).lesson.is_some());
        let lessons =
            begun.flat_map(|game| Course::of(game).lessons.iter().map(move |it| (game, it)));
        lessons.flat_map(|(game, lesson)| self.earned(game, lesson)).map(u32::from).sum()
    }

    /// Everyone who has a name here, from lessons or from games, in the order of the alphabet.
    pub fn family(&self, players: &Players) -> Vec<String> {
        let mut names: Vec<_> = self.everyone().names().map(String::from).collect();
        names.extend(players.names());
        names.retain(|name| !name.is_empty());
        names.sort_by_key(|name| name.to_lowercase());
        names.dedup_by_key(|name| name.to_lowercase());
        names
    }

    /// The stars of each task of a lesson.
    pub fn earned(&self, game: GameKind, lesson: &Lesson) -> Vec<u8> {
        lesson.earned(|lesson, task| self.of(game).stars(lesson, task))
    }

    pub fn has_finished(&self, game: GameKind, lesson: &Lesson) -> bool {
        !self.earned(game, lesson).contains(&0)
    }

    pub fn weak_rules(&self, game: GameKind, services: &Services) -> Weak {
        Weak::of(&self.of(game), game, (services.today)())
    }

    /// The index of the lesson to go on with, looking from `lesson` or else from the last that was
    /// worked on. There is none once every task is solved.
    pub fn next_lesson(&self, game: GameKind, lesson: Option<&str>) -> Option<usize> {
        let record = self.of(game);
        let from = lesson.or(record.lesson.as_deref());
        Course::of(game).next(from, |lesson, task| record.stars(lesson, task))
    }

    pub fn progress(&self) -> Ref<'_, Progress> {
        self.progress.borrow()
    }

    /// Saves an event, and says whether progress has just begun to fail to be kept.
    pub fn record(&self, event: Event) -> bool {
        let mut progress = self.progress.borrow_mut();
        let was_sound = progress.fault().is_none();
        progress.record(&self.name, event);
        was_sound && progress.fault().is_some()
    }
}
