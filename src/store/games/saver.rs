//! Saves a game on a thread of its own, and keeps trying when the disk refuses.

use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{fs, io};

use damier_rules::Rules;

use super::lock::Lock;
use super::{extension, format};
use crate::record::Tags;
use crate::store::{Home, write_atomically};
use crate::table::Table;

const RETRY: Duration = Duration::from_secs(2);
/// The longest that play waits for a slow disk.
const PATIENCE: Duration = Duration::from_secs(1);

/// Where a game is saved. The default is nowhere yet: its first move gives it a file.
#[derive(Debug, Default)]
pub struct Slot {
    pub(super) place: Option<(PathBuf, Lock)>,
    /// The tags of the last save, some of which the next one keeps.
    pub(super) tags: Tags,
}

/// Dropping it waits for the last save.
pub struct Saver<R: Rules> {
    shared: Arc<Shared<R>>,
    thread: Option<JoinHandle<()>>,
}

struct Shared<R: Rules> {
    queue: Mutex<Queue<R>>,
    changed: Condvar,
}

struct Queue<R: Rules> {
    /// The latest table that is not on disk. It replaces any earlier one.
    waiting: Option<Table<R>>,
    /// How many tables have been handed over and not yet tried.
    behind: usize,
    failure: Option<Arc<io::Error>>,
    is_closing: bool,
}

impl<R: Rules> Shared<R> {
    fn queue(&self) -> MutexGuard<'_, Queue<R>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<R: Rules> Saver<R> {
    /// `notify` is called when saving starts to fail, and when it works again.
    pub fn new(home: &Home, slot: Slot, notify: impl Fn() + Send + 'static) -> Saver<R> {
        let queue = Queue { waiting: None, behind: 0, failure: None, is_closing: false };
        let shared = Arc::new(Shared { queue: Mutex::new(queue), changed: Condvar::new() });
        let (home, theirs) = (home.clone(), shared.clone());
        let thread = thread::spawn(move || work(&theirs, &home, slot, notify));
        Saver { shared, thread: Some(thread) }
    }

    pub fn save(&self, table: &Table<R>) {
        let mut queue = self.shared.queue();
        queue.waiting = Some(table.clone());
        queue.behind += 1;
        self.shared.changed.notify_all();
    }

    /// Waits until at most `in_flight` saves are still to be written.
    pub fn catch_up(&self, in_flight: usize) {
        let is_behind = |queue: &mut Queue<R>| queue.behind > in_flight;
        drop(self.shared.changed.wait_timeout_while(self.shared.queue(), PATIENCE, is_behind));
    }

    /// Why the last save failed, if it did.
    pub fn failure(&self) -> Option<Arc<io::Error>> {
        self.shared.queue().failure.clone()
    }
}

impl<R: Rules> Drop for Saver<R> {
    fn drop(&mut self) {
        self.shared.queue().is_closing = true;
        self.shared.changed.notify_all();
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn work<R: Rules>(shared: &Shared<R>, home: &Home, mut slot: Slot, notify: impl Fn()) {
    slot.sweep();
    let is_idle = |queue: &mut Queue<R>| queue.behind == 0 && !queue.is_closing;
    loop {
        let queue = shared.queue();
        let mut queue = if queue.failure.is_some() {
            shared
                .changed
                .wait_timeout_while(queue, RETRY, is_idle)
                .unwrap_or_else(PoisonError::into_inner)
                .0
        } else {
            shared.changed.wait_while(queue, is_idle).unwrap_or_else(PoisonError::into_inner)
        };
        let (covered, is_last) = (queue.behind, queue.is_closing);
        let Some(table) = queue.waiting.take() else { return };
        drop(queue);

        let failure = slot.write(home, &table).err().map(Arc::new);
        let mut queue = shared.queue();
        if failure.is_some() {
            queue.waiting.get_or_insert(table);
        }
        let has_changed = failure.is_some() != queue.failure.is_some();
        (queue.failure, queue.behind) = (failure, queue.behind - covered);
        drop(queue);
        shared.changed.notify_all();
        if is_last {
            return;
        } else if has_changed {
            notify();
        }
    }
}

impl Slot {
    fn write<R: Rules>(&mut self, home: &Home, table: &Table<R>) -> io::Result<()> {
        // A game with no move leaves no file.
        if table.game().moves().is_empty() {
            return match self.place.as_ref().map(|(path, _)| fs::remove_file(path)) {
                Some(Err(error)) if error.kind() != io::ErrorKind::NotFound => Err(error),
                _ => Ok(()),
            };
        }
        let place = match self.place.take() {
            Some(place) => place,
            None => self.claim(home, extension(R::GAME))?,
        };
        let (path, _) = self.place.insert(place);
        write_atomically(path, format::write(table, &self.tags).to_string().as_bytes())
    }

    /// Finds a free name from the date and time. No name of a player's goes into it.
    fn claim(&mut self, home: &Home, extension: &str) -> io::Result<(PathBuf, Lock)> {
        let now = jiff::ZonedDateTime::now();
        self.tags.set("Date", &now.strftime("%Y.%m.%d").to_string());
        self.tags.set("Time", &now.strftime("%H:%M:%S").to_string());
        let stamp = now.strftime("%Y-%m-%d-%H%M%S");
        for attempt in 1u32.. {
            let suffix = if attempt == 1 { String::new() } else { format!("-{attempt}") };
            let path = home.games().join(format!("{stamp}{suffix}.{extension}"));
            match Lock::take(home, &path) {
                Ok(lock) if path.symlink_metadata().is_err() => return Ok((path, lock)),
                Err(error) if error.kind() != io::ErrorKind::WouldBlock => return Err(error),
                _ => {}
            }
        }
        Err(io::ErrorKind::AlreadyExists.into())
    }

    /// Removes the half-written copies that a crash in mid-save leaves beside the game.
    fn sweep(&self) -> Option<()> {
        let (path, _) = self.place.as_ref()?;
        let prefix = format!(".{}.", path.file_name()?.display());
        let is_leftover =
            |name: &str| name.strip_prefix(&prefix).is_some_and(|random| random.len() == 6);
        for entry in path.parent()?.read_dir().ok()?.flatten() {
            if entry.file_name().to_str().is_some_and(is_leftover) {
                fs::remove_file(entry.path()).ok()?;
            }
        }
        Some(())
    }
}
