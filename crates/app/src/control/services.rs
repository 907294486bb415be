//! What the controllers and the flows are given of the world.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use damier_engine::advice::Effort;
use damier_engine::{Analyst, Playable};
use jiff::civil::Date;

use super::{Jobs, Learner, Reviewer};
use crate::people::People;
use crate::settings::Settings;
use crate::store::Home;
use crate::store::games::Savers;
use crate::table::PersonId;

/// What a front end lends to the controllers that it drives.
#[derive(Clone)]
pub struct Services {
    pub home: Home,
    /// The folder that the program was started in: exports go there, and files are looked for there.
    pub folder: PathBuf,
    pub jobs: Jobs,
    pub savers: Savers,
    pub people: People,
    pub reviewer: Reviewer,
    /// How hard the adviser looks.
    pub effort: Effort,
    /// Those of the file, with the command line laid over them. No engine is run but theirs.
    pub settings: Settings,
    /// Gives the date where the player is.
    pub today: fn() -> Date,
    /// Whether the board is only heard, as in line mode.
    pub is_by_ear: bool,
    pub(super) knows_learner: Arc<AtomicBool>,
}

impl Services {
    /// `wake` is called, on any thread, when a job or a saver has news.
    pub fn new(home: &Home, wake: impl Fn() + Clone + Send + Sync + 'static) -> Services {
        Services {
            home: home.clone(),
            folder: std::env::current_dir().unwrap_or_default(),
            people: People::at(home),
            reviewer: Reviewer::default(),
            savers: Savers::new(home, wake.clone()),
            jobs: Jobs::new(wake),
            effort: Effort::default(),
            settings: Settings::default(),
            today: || jiff::ZonedDateTime::now().date(),
            is_by_ear: false,
            knows_learner: Arc::default(),
        }
    }

    /// The same services for a front end that `wake` wakes.
    pub fn waking(self, wake: impl Fn() + Clone + Send + Sync + 'static) -> Services {
        Services { savers: Savers::new(&self.home, wake.clone()), jobs: Jobs::new(wake), ..self }
    }

    pub fn person(&self, id: PersonId) -> Learner {
        Learner { id, people: self.people.clone(), today: self.today, is_by_ear: self.is_by_ear }
    }

    /// Whoever has this name, and is added if nobody has.
    pub fn admit(&self, name: &str) -> Learner {
        self.person(self.people.admit(name, (self.today)()))
    }

    /// Who is at the keyboard: at first, whoever was last.
    pub fn learner(&self) -> Learner {
        self.knows_learner.store(true, Ordering::Relaxed);
        self.person(self.people.current())
    }

    /// Whether it has been settled who is at the keyboard.
    pub fn knows_learner(&self) -> bool {
        self.knows_learner.load(Ordering::Relaxed)
    }

    /// Gives someone the keyboard, now and at the next start.
    pub fn welcome(&self, id: PersonId) {
        self.knows_learner.store(true, Ordering::Relaxed);
        self.people.greet(id);
    }

    /// The user's engine for this game, or else Damier's own.
    pub fn analyst<R: Playable>(&self) -> Box<dyn Analyst<R>> {
        damier_engine::analyst(self.settings.engines.get(R::GAME))
    }
}
