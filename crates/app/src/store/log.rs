//! The folder `people/`: a log for each person, one JSON object a line.
//!
//! Lines are only ever added, so a crash spoils one at most. A line that is not understood is passed
//! over, and stays.

use std::collections::HashSet;
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::events::{Entry, EntryId};
use super::write::{lock_for_writing, make_folder};
use super::{Access, Home};
use crate::table::PersonId;

pub(super) const ENDING: &str = ".jsonl";

/// What tells that a log has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp(u64, Option<SystemTime>);

pub struct Log {
    pub path: PathBuf,
}

/// Keeps other windows from changing any log, for as long as the result is kept.
pub fn lock(home: &Home) -> io::Result<File> {
    lock_for_writing(&home.people().join("people"))
}

/// Everyone who has a log.
pub fn owners(home: &Home) -> Vec<PersonId> {
    let names = home.people().read_dir().into_iter().flatten().flatten().map(|it| it.file_name());
    names.filter_map(|name| name.to_str()?.strip_suffix(ENDING)?.parse().ok()).collect()
}

impl Log {
    pub fn of(home: &Home, person: PersonId) -> Log {
        Log { path: home.people().join(format!("{person}{ENDING}")) }
    }

    /// There is none if there is no file.
    pub fn stamp(&self) -> Option<Stamp> {
        fs::metadata(&self.path).ok().map(|about| Stamp(about.len(), about.modified().ok()))
    }

    /// A missing file is empty.
    pub fn text(&self) -> io::Result<String> {
        read_text(&self.path).or_else(|error| match error.kind() {
            ErrorKind::NotFound => Ok(String::new()),
            _ => Err(error),
        })
    }

    pub fn append(&self, entries: &[Entry]) -> io::Result<()> {
        self.path.parent().map_or(Ok(()), make_folder)?;
        let mut file = OpenOptions::new().read(true).append(true).create(true).open(&self.path)?;
        let mut last = [b'\n'];
        if file.seek(SeekFrom::End(-1)).is_ok() {
            file.read_exact(&mut last)?;
        }
        // A line that a crash has cut short must not take the next one with it.
        let ending = if last == [b'\n'] { "" } else { "\n" };
        file.write_all((ending.to_owned() + &write(entries)).as_bytes())?;
        file.sync_data()
    }

    /// Adds the lines of `text` that it lacks, all of them or none, and says how many.
    pub fn join(&self, text: &str) -> io::Result<usize> {
        let own = self.text()?;
        let key = |line| id_of(line).ok_or(line);
        let mut seen: HashSet<_> = lines(&own).map(key).collect();
        let new: Vec<_> = lines(text).filter(|&line| seen.insert(key(line))).collect();
        if !new.is_empty() {
            let all: String = lines(&own).chain(new.clone()).flat_map(|it| [it, "\n"]).collect();
            Access::default().replace(&self.path, all.as_bytes())?;
        }
        Ok(new.len())
    }

    pub fn delete(&self) -> io::Result<()> {
        fs::remove_file(&self.path).or_else(|error| match error.kind() {
            ErrorKind::NotFound => Ok(()),
            _ => Err(error),
        })
    }
}

/// A file's text, however an editor has encoded it since.
pub(super) fn read_text(path: &Path) -> io::Result<String> {
    Ok(encoding_rs::UTF_8.decode(&fs::read(path)?).0.into_owned())
}

/// The lines that hold something, however they end.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.split('\n').flat_map(|text| text.split('\r'));
    lines.map(str::trim).filter(|line| !line.is_empty())
}

/// The id of a line that is an entry, even of a kind that a later release has added.
pub(super) fn id_of(line: &str) -> Option<EntryId> {
    serde_json::from_str::<Entry<IgnoredAny>>(line).ok().map(|entry| entry.id)
}

pub fn entries(text: &str) -> Vec<Entry> {
    lines(text).filter_map(|line| serde_json::from_str(line).ok()).collect()
}

pub fn write(entries: &[Entry]) -> String {
    let line = |entry| serde_json::to_string(entry).expect("an entry has only text and numbers");
    entries.iter().map(|entry| line(entry) + "\n").collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::events::{Deed, Event};

    fn run(solved: u32) -> Entry {
        let what = Event::Chess(Deed::Run { solved });
        Entry { id: EntryId::of(&solved), at: solved.into(), day: None, what }
    }

    #[test]
    fn lines_may_end_as_any_editor_ends_them() {
        let folder = tempfile::tempdir().unwrap();
        let log = Log::of(&Home::at(folder.path()), PersonId::GUEST);
        log.append(&[]).unwrap();
        for (mark, end) in [("", "\r"), ("", "\r\n"), ("\u{FEFF}", " \n\n")] {
            let text = write(&[run(1), run(2)]).trim_end().replace('\n', end);
            fs::write(&log.path, format!("{mark}{text}")).unwrap();
            log.append(&[run(3)]).unwrap();
            assert_eq!(entries(&log.text().unwrap()), [run(1), run(2), run(3)], "{end:?}");
        }
    }

    #[test]
    fn a_torn_or_unknown_line_spoils_no_other_and_is_never_dropped() {
        let folder = tempfile::tempdir().unwrap();
        let [log, other] = [PersonId::GUEST, PersonId::random()]
            .map(|person| Log::of(&Home::at(folder.path()), person));
        log.append(&[run(1)]).unwrap();
        let odd = "{\"id\":7,\"at\":1,\"what\":\"medal\"}\n{\"id\":8,\"a";
        fs::write(&log.path, write(&[run(1)]) + odd).unwrap();
        log.append(&[run(2)]).unwrap();
        assert_eq!([0; 2].map(|_| other.join(&log.text().unwrap()).unwrap()), [4, 0]);
        assert!(other.text().unwrap().contains(odd));
        assert_eq!(entries(&other.text().unwrap()), [run(1), run(2)]);
    }
}
