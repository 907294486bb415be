//! Saves each game on a thread of its own, keeps trying when the disk refuses, and holds on to
//! whatever never got there.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{io, thread};

use damier_record::Tags;

use super::slot::Save;
use super::{Slot, format};
use crate::lock;
use crate::shutdown::patience;
use crate::store::{Access, Home};

const RETRY: Duration = Duration::from_secs(2);

/// The longest that play waits for a slow disk.
const PATIENCE: Duration = Duration::from_millis(300);

/// The longest that leaving waits for it, unless a signal has asked the program to end.
const LAST_SAVE: Duration = Duration::from_secs(5);

/// The savers of one run of the program. Clones share them.
#[derive(Clone)]
pub struct Savers {
    home: Home,
    notify: Arc<dyn Fn() + Send + Sync>,
    /// The savers that are running, and those that ended with a game that the disk refused.
    all: Arc<Mutex<Vec<Arc<Shared>>>>,
}

/// A game that is not on the disk.
pub struct Unsaved {
    pub cause: Arc<io::Error>,
    /// What its file would have held.
    pub text: String,
}

/// The saver of one game. Dropping it asks for a last try.
pub struct Saver {
    shared: Arc<Shared>,
    savers: Savers,
    game: String,
    sequel: u32,
    access: Access,
}

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    changed: Condvar,
    /// Whether a wait for the current write has timed out. Nobody then waits for that write again.
    is_stalled: AtomicBool,
}

#[derive(Default)]
struct Queue {
    /// The latest state of the game, until it is on the disk.
    unsaved: Option<Arc<dyn Save>>,
    /// How many states have been handed over and not yet tried.
    behind: usize,
    failure: Option<Arc<io::Error>>,
    is_closing: bool,
    has_ended: bool,
}

impl Savers {
    /// `notify` is called when saving starts to fail, and when it works again.
    pub fn new(home: &Home, notify: impl Fn() + Send + Sync + 'static) -> Savers {
        Savers { home: home.clone(), notify: Arc::new(notify), all: Arc::default() }
    }

    pub fn start(&self, mut slot: Slot) -> Saver {
        let known = slot.tags.get(format::GAME).map(String::from);
        let game = known.unwrap_or_else(|| format!("{:012x}", fastrand::u64(..1 << 48)));
        slot.tags.set(format::GAME, &game);
        let sequel = slot.tags.get(format::SEQUEL).and_then(|text| text.parse().ok()).unwrap_or(0);

        let (shared, access) = (Arc::<Shared>::default(), slot.access);
        let mut all = lock(&self.all);
        all.retain(|other| {
            let queue = lock(&other.queue);
            !queue.has_ended || queue.unsaved.is_some()
        });
        all.push(shared.clone());
        let (theirs, savers) = (shared.clone(), self.clone());
        thread::spawn(move || {
            savers.work(&theirs, slot);
            lock(&theirs.queue).has_ended = true;
            theirs.changed.notify_all();
        });
        Saver { shared, savers: self.clone(), game, sequel, access }
    }

    /// Asks every saver for a last try, and gives the games that failed.
    pub fn finish(&self) -> Vec<Unsaved> {
        let (all, started) = (std::mem::take(&mut *lock(&self.all)), Instant::now());
        all.iter().for_each(|shared| shared.close());
        let unsaved = all.iter().filter_map(|shared| {
            let queue = shared
                .wait(patience(LAST_SAVE.saturating_sub(started.elapsed())), |queue| {
                    !queue.has_ended
                });
            let text = queue.unsaved.as_ref()?.text(&Tags::default());
            let cause =
                queue.failure.clone().unwrap_or_else(|| Arc::new(io::ErrorKind::TimedOut.into()));
            Some(Unsaved { cause, text })
        });
        unsaved.collect()
    }

    /// Waits until every game that was handed over has been tried, however long that takes.
    #[cfg(any(test, feature = "testing"))]
    pub fn flush(&self) {
        for shared in lock(&self.all).iter() {
            drop(shared.wait(Duration::MAX, |queue| {
                !queue.has_ended && (queue.behind > 0 || queue.is_closing)
            }));
        }
    }

    /// Writes until it is closed. The slot, and so the game's lock, is given up on returning.
    fn work(&self, shared: &Shared, mut slot: Slot) {
        let mut pause = Duration::MAX;
        loop {
            let queue = shared.wait(pause, |queue| queue.behind == 0 && !queue.is_closing);
            let (covered, is_last) = (queue.behind, queue.is_closing);
            let Some(game) = queue.unsaved.clone() else { return };
            drop(queue);

            let failure = slot.write(&self.home, &*game).err();

            let mut queue = lock(&shared.queue);
            queue.behind -= covered;
            if failure.is_none() && queue.behind == 0 {
                queue.unsaved = None;
            }
            pause = if failure.is_some() { RETRY } else { Duration::MAX };
            let is_news = failure.is_some() != queue.failure.is_some();
            queue.failure = failure.map(Arc::new);
            drop(queue);
            shared.is_stalled.store(false, Ordering::Relaxed);
            shared.changed.notify_all();
            if is_last {
                return;
            } else if is_news {
                (self.notify)();
            }
        }
    }
}

impl Saver {
    /// What the files of this game share, and how often it has gone on in a new one.
    pub fn game(&self) -> (&str, u32) {
        (&self.game, self.sequel)
    }

    pub fn save(&self, game: impl Save) {
        let mut queue = lock(&self.shared.queue);
        queue.unsaved = Some(Arc::new(game));
        queue.behind += 1;
        self.shared.changed.notify_all();
    }

    /// Leaves the file as it is, and goes on in a new one that is known to hold the same game.
    pub fn begin_sequel(&mut self) {
        let mut slot = Slot { access: self.access, ..Slot::default() };
        slot.tags.set(format::GAME, &self.game);
        slot.tags.set(format::SEQUEL, &self.sequel.saturating_add(1).to_string());
        *self = self.savers.start(slot);
    }

    /// Waits, briefly, until at most `in_flight` saves are still to be tried.
    pub fn catch_up(&self, in_flight: usize) {
        self.shared.wait_briefly(|queue| queue.behind > in_flight);
    }

    /// Whether all that was handed over is on the disk.
    pub fn is_up_to_date(&self) -> bool {
        lock(&self.shared.queue).unsaved.is_none()
    }

    /// Why the last save failed, if it did.
    pub fn failure(&self) -> Option<Arc<io::Error>> {
        lock(&self.shared.queue).failure.clone()
    }
}

impl Drop for Saver {
    /// It waits briefly, so that the next screen finds the file up to date and free.
    fn drop(&mut self) {
        self.shared.close();
        self.shared.wait_briefly(|queue| !queue.has_ended);
    }
}

impl Shared {
    fn close(&self) {
        lock(&self.queue).is_closing = true;
        self.changed.notify_all();
    }

    fn wait(
        &self,
        longest: Duration,
        is_pending: impl Fn(&Queue) -> bool,
    ) -> MutexGuard<'_, Queue> {
        let waited =
            self.changed.wait_timeout_while(lock(&self.queue), longest, |queue| is_pending(queue));
        waited.unwrap_or_else(PoisonError::into_inner).0
    }

    fn wait_briefly(&self, is_pending: impl Fn(&Queue) -> bool) {
        if !self.is_stalled.load(Ordering::Relaxed) {
            let queue = self.wait(patience(PATIENCE), &is_pending);
            self.is_stalled.store(is_pending(&queue), Ordering::Relaxed);
        }
    }
}
