//! `progress.toml`: what each learner has done, kept safe from crashes and from a second instance.

mod learners;
#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::write::{make_folder, write_atomically};
pub use learners::{Event, Learners, Record, RuleRecord};

const VERSION: u32 = 1;

/// Why progress is not being kept. The file is left as it is.
#[derive(Debug)]
pub enum ProgressFault {
    /// The file is not what this program writes.
    Damaged {
        line: usize,
    },
    /// A later version of the program wrote it.
    Newer,
    Io(io::Error),
}

/// The progress of every learner, and the file that holds it.
///
/// Each event is applied to what the file holds at that moment, under a lock, so two instances
/// lose nothing of each other's. Events that could not be written are tried again with the next.
#[derive(Debug)]
pub struct Progress {
    path: PathBuf,
    learners: Learners,
    unsaved: Vec<(String, Event)>,
    fault: Option<ProgressFault>,
}

impl Progress {
    /// Reads the file. If that fails, progress starts empty and [`fault`](Self::fault) says why.
    pub fn open(path: PathBuf) -> Progress {
        let (learners, fault) = match read(&path) {
            Ok(learners) => (learners, None),
            Err(fault) => (Learners::default(), Some(fault)),
        };
        Progress { path, learners, unsaved: Vec::new(), fault }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn learners(&self) -> &Learners {
        &self.learners
    }

    /// Why the file could not be read or written, the last time that it was tried.
    pub fn fault(&self) -> Option<&ProgressFault> {
        self.fault.as_ref()
    }

    /// Notes what `learner` did, and saves it. The empty name is the learner who gave none.
    pub fn record(&mut self, learner: &str, event: Event) {
        self.learners.apply(learner, &event);
        self.unsaved.push((learner.to_owned(), event));
        self.fault = self.save().err();
    }

    /// Reads the file again, unless that would lose events that are not in it yet.
    pub fn refresh(&mut self) {
        if self.unsaved.is_empty() {
            *self = Progress::open(self.path.clone());
        }
    }

    fn save(&mut self) -> Result<(), ProgressFault> {
        let _lock = lock(&self.path).map_err(ProgressFault::Io)?;
        let mut learners = read(&self.path)?;
        for (learner, event) in &self.unsaved {
            learners.apply(learner, event);
        }
        write(&self.path, &learners).map_err(ProgressFault::Io)?;
        self.learners = learners;
        self.unsaved.clear();
        Ok(())
    }
}

/// Locks a side file, since replacing the file itself would leave its lock behind.
fn lock(path: &Path) -> io::Result<File> {
    if let Some(folder) = path.parent() {
        make_folder(folder)?;
    }
    let file = File::create(path.with_file_name(".progress.lock"))?;
    match file.lock() {
        Err(error) if error.kind() != io::ErrorKind::Unsupported => Err(error),
        _ => Ok(file),
    }
}

fn read(path: &Path) -> Result<Learners, ProgressFault> {
    match fs::read(path) {
        Ok(bytes) => parse(&bytes),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Learners::default()),
        Err(error) => Err(ProgressFault::Io(error)),
    }
}

fn parse(bytes: &[u8]) -> Result<Learners, ProgressFault> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let damaged = |offset: usize| {
        let line = 1 + bytes.iter().take(offset).filter(|&&byte| byte == b'\n').count();
        ProgressFault::Damaged { line }
    };
    let misread = |error: toml::de::Error| damaged(error.span().map_or(0, |span| span.start));
    let text = str::from_utf8(bytes).map_err(|error| damaged(error.valid_up_to()))?;
    if text.trim().is_empty() {
        return Ok(Learners::default());
    }
    if toml::from_str::<Header>(text).map_err(misread)?.version > VERSION {
        return Err(ProgressFault::Newer);
    }
    toml::from_str(text).map_err(misread)
}

fn write(path: &Path, learners: &Learners) -> io::Result<()> {
    let text = toml::to_string(learners).map_err(io::Error::other)?;
    write_atomically(path, text.as_bytes())
}
