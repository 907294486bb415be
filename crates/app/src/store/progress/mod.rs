//! `progress.toml`: what each learner has done, kept safe from crashes and from a second instance.

mod file;
mod learners;
mod merge;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard};
use std::time::Duration;

pub use learners::{Event, GameProgress, Learners, RuleProgress};

use super::background;
use super::toml_file::line_at;
use super::write::{take_turn, write_atomically};
use crate::lock;

/// No learner is added to a file that has this many. Those that it has are all kept.
pub const MOST_LEARNERS: usize = 1000;

/// The longest that leaving waits for a slow disk, unless a signal has asked the program to end.
const LAST_WRITES: Duration = Duration::from_secs(3);

/// Why progress is not being kept. The file is left as it is.
#[derive(Debug)]
pub enum ProgressFault {
    /// The file is not what this program writes.
    Damaged {
        line: usize,
    },
    /// A later version of the program wrote it.
    Newer,
    /// It has no room for another learner.
    Full,
    Io(io::Error),
}

impl ProgressFault {
    /// For a file that goes wrong at the byte `offset`.
    pub(super) fn damaged(file: &[u8], offset: usize) -> ProgressFault {
        ProgressFault::Damaged { line: line_at(file, offset) }
    }
}

/// The progress of every learner, and the file that holds it.
///
/// Events are written in the background. Each is applied to what the file holds at that moment,
/// under a lock, so two instances lose nothing of each other's. Those that could not be written
/// are tried again with the next.
#[derive(Debug)]
pub struct Progress {
    path: PathBuf,
    learners: Arc<Learners>,
    fault: Option<Arc<ProgressFault>>,
    has_recorded: bool,
}

/// The events that a file lacks.
struct Backlog {
    events: Vec<(String, Event)>,
    /// Everyone's progress, with those events.
    learners: Arc<Learners>,
    fault: Option<Arc<ProgressFault>>,
}

/// By file. A backlog outlives the screen that began it, and the next screen goes on from it.
fn backlogs() -> MutexGuard<'static, HashMap<PathBuf, Backlog>> {
    static BACKLOGS: LazyLock<Mutex<HashMap<PathBuf, Backlog>>> = LazyLock::new(Mutex::default);
    lock(&BACKLOGS)
}

impl Progress {
    /// Reads the file. If that fails, progress starts empty and [`fault`](Self::fault) says why.
    pub fn open(path: PathBuf) -> Progress {
        let mut progress = Progress::empty(path);
        progress.refresh();
        progress
    }

    /// For the end of the program: waits briefly for the last writes. If something is still not in
    /// the file, the result has the fault that says why.
    pub fn close(path: PathBuf) -> Progress {
        let mut progress = Progress::empty(path);
        background::flush(LAST_WRITES);
        let too_slow = || Arc::new(ProgressFault::Io(io::ErrorKind::TimedOut.into()));
        let fault = |backlog: &Backlog| backlog.fault.clone().unwrap_or_else(too_slow);
        progress.fault = backlogs().get(&progress.path).map(fault);
        progress
    }

    fn empty(path: PathBuf) -> Progress {
        Progress { path, learners: Arc::default(), fault: None, has_recorded: false }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn learners(&self) -> &Learners {
        &self.learners
    }

    /// Why the file could not be read or written, as far as was known at the last call of
    /// [`record`](Self::record) or [`refresh`](Self::refresh).
    pub fn fault(&self) -> Option<&Arc<ProgressFault>> {
        self.fault.as_ref()
    }

    /// Notes what `learner` did, and has it saved. The empty name is the learner who gave none.
    pub fn record(&mut self, learner: &str, event: Event) {
        let mut backlogs = backlogs();
        let backlog = backlogs.entry(self.path.clone()).or_insert_with(|| Backlog {
            events: Vec::new(),
            learners: std::mem::take(&mut self.learners),
            // With no backlog, whatever was recorded before has been written.
            fault: self.fault.take().filter(|_| !self.has_recorded),
        });
        let learners = Arc::make_mut(&mut backlog.learners);
        if backlog.fault.is_none() && !learners.has_room(learner, &event) {
            backlog.fault = Some(Arc::new(ProgressFault::Full));
        }
        learners.apply(learner, &event);
        backlog.events.push((learner.to_owned(), event));
        (self.learners, self.fault) = (backlog.learners.clone(), backlog.fault.clone());
        self.has_recorded = true;
        let path = self.path.clone();
        background::later(move || _ = work_off(&path));
    }

    /// Reads the file again, unless that would lose events that are not in it yet.
    pub fn refresh(&mut self) {
        let known = |backlog: &Backlog| (backlog.learners.clone(), backlog.fault.clone());
        let known = backlogs().get(&self.path).map(known);
        (self.learners, self.fault) =
            known.unwrap_or_else(|| match file::read(&self.path, &self.learners) {
                Ok(learners) => (Arc::new(learners), None),
                Err(fault) => (Arc::default(), Some(Arc::new(fault))),
            });
        self.has_recorded = false;
    }
}

/// Writes the backlog of a file, and leaves in it what could not be written.
fn work_off(path: &Path) -> Option<()> {
    let taken = |backlog: &Backlog| (backlog.events.clone(), backlog.learners.clone());
    let (events, known) = backlogs().get(path).map(taken)?;
    let count = events.len();
    let saved = save(path, events, &known);

    let mut backlogs = backlogs();
    let backlog = backlogs.get_mut(path)?;
    let fault = saved.map_or_else(Some, |left_out| {
        let fault = (!left_out.is_empty()).then_some(ProgressFault::Full);
        backlog.events.splice(..count, left_out);
        fault
    });
    backlog.fault = fault.map(Arc::new);
    if backlog.events.is_empty() {
        backlogs.remove(path);
    }
    Some(())
}

/// Applies `events` to the file, and gives back those of learners for whom it has no room.
fn save(
    path: &Path,
    mut events: Vec<(String, Event)>,
    known: &Learners,
) -> Result<Vec<(String, Event)>, ProgressFault> {
    let _turn = take_turn(path).map_err(ProgressFault::Io)?;
    let mut learners = file::read(path, known)?;
    events.retain(|(learner, event)| {
        let has_room = learners.has_room(learner, event);
        if has_room {
            learners.apply(learner, event);
        }
        !has_room
    });
    let text =
        file::write(&learners).map_err(|error| ProgressFault::Io(io::Error::other(error)))?;
    write_atomically(path, text.as_bytes()).map_err(ProgressFault::Io)?;
    Ok(events)
}
