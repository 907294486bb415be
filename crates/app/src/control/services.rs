//! What the controllers and the flows are given of the world.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use damier_engine::advice::Effort;
use damier_engine::{Analyst, Playable};
use jiff::civil::Date;

use super::{Jobs, Learner};
use crate::lock;
use crate::settings::Settings;
use crate::store::games::Savers;
use crate::store::players::Players;
use crate::store::progress::Event;
use crate::store::{FileFault, Home};

/// What a front end lends to the controllers that it drives.
#[derive(Clone)]
pub struct Services {
    pub home: Home,
    /// The folder that the program was started in: exports go there, and files are looked for there.
    pub folder: PathBuf,
    pub jobs: Jobs,
    pub savers: Savers,
    pub players: Players,
    pub histories: super::puzzles::Histories,
    /// How hard the adviser looks.
    pub effort: Effort,
    /// Those of the file, with the command line laid over them. No engine is run but theirs.
    pub settings: Settings,
    /// Gives the date where the player is.
    pub today: fn() -> Date,
    pub(super) keyboard: Arc<Mutex<Keyboard>>,
}

/// What clones of the services share about the person at the keyboard.
#[derive(Default)]
pub(super) struct Keyboard {
    /// Their name, once it has been needed. Another window cannot change it after that.
    learner: Option<String>,
    /// A file of progress that cannot be used, until they have been told.
    fault: Option<(PathBuf, Arc<FileFault>)>,
}

impl Services {
    /// `wake` is called, on any thread, when a job or a saver has news.
    pub fn new(home: &Home, wake: impl Fn() + Clone + Send + Sync + 'static) -> Services {
        Services {
            home: home.clone(),
            folder: std::env::current_dir().unwrap_or_default(),
            players: Players::at(home.players()),
            histories: super::puzzles::Histories::default(),
            savers: Savers::new(home, wake.clone()),
            jobs: Jobs::new(wake),
            effort: Effort::default(),
            settings: Settings::default(),
            today: || jiff::ZonedDateTime::now().date(),
            keyboard: Arc::default(),
        }
    }

    /// The same services for a front end that `wake` wakes.
    pub fn waking(self, wake: impl Fn() + Clone + Send + Sync + 'static) -> Services {
        Services { savers: Savers::new(&self.home, wake.clone()), jobs: Jobs::new(wake), ..self }
    }

    /// Who is at the keyboard: at first, whoever was learning last.
    pub fn learner(&self) -> Learner {
        let last = Learner::last(&self.home);
        last.called(lock(&self.keyboard).learner.get_or_insert_with(|| last.name().to_owned()))
    }

    /// The same for a place that keeps progress, where a file that cannot be used is warned of.
    pub fn learner_to_teach(&self) -> Learner {
        let learner = self.learner();
        self.check_progress(&learner);
        learner
    }

    /// Whether it has been settled who is at the keyboard.
    pub fn knows_learner(&self) -> bool {
        lock(&self.keyboard).learner.is_some()
    }

    /// Says who is at the keyboard, and stores nothing.
    pub fn set_learner(&self, name: &str) {
        lock(&self.keyboard).learner = Some(name.to_owned());
    }

    /// Gives `learner` the keyboard, now and at the next start.
    pub fn welcome(&self, learner: &Learner) {
        self.set_learner(learner.name());
        self.record(learner, Event::Arrived);
    }

    /// Saves what a learner did. The first of a run of failures is warned of.
    pub fn record(&self, learner: &Learner, event: Event) {
        if learner.record(event) {
            self.check_progress(learner);
        }
    }

    fn check_progress(&self, learner: &Learner) {
        let progress = learner.progress();
        if let Some(fault) = progress.fault() {
            self.warn_of(progress.path(), fault.clone());
        }
    }

    /// Keeps a fault for [`take_fault`](Self::take_fault), unless an earlier one waits.
    pub fn warn_of(&self, file: &Path, fault: Arc<FileFault>) {
        lock(&self.keyboard).fault.get_or_insert((file.into(), fault));
    }

    /// A file that progress cannot be kept in. A front end asks after each intent.
    pub fn take_fault(&self) -> Option<(PathBuf, Arc<FileFault>)> {
        lock(&self.keyboard).fault.take()
    }

    /// The user's engine for this game, or else Damier's own.
    pub fn analyst<R: Playable>(&self) -> Box<dyn Analyst<R>> {
        damier_engine::analyst(self.settings.engines.get(R::GAME))
    }
}
