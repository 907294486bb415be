//! `puzzles.jsonl`: every learner's answers, one JSON object a line.
//!
//! Lines are only ever added, so an answer costs the same however many there are, two instances
//! lose nothing of each other's, and a crash spoils one line at most. A line that is not understood
//! is passed over and left as it is.

use std::collections::HashMap;
use std::fs::{File, OpenOptions};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::background;
use super::write::make_folder;
use crate::threads::lock;

/// No line that this program writes is longer.
const LONGEST_LINE: u64 = 1 << 16;

/// One line. The empty name is the learner who gave none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LogEntry {
    Did {
        learner: String,
        game: String,
        #[serde(with = "day")]
        day: Date,
        what: Deed,
    },
    /// All that was done under one name now belongs to another.
    Renamed { from: String, to: String },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    Answer(Answer),
    /// A timed run came to its end.
    Run {
        solved: u32,
    },
    Mistake(KeptMistake),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub id: String,
    /// The puzzle's, if the answer counts towards the learner's.
    pub rating: Option<u16>,
    pub motifs: Vec<String>,
    pub outcome: AnswerOutcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AnswerOutcome {
    /// At the first try, and with no hint.
    Solved,
    /// At the first try, after a hint.
    Helped,
    Missed,
}

/// A mistake from a game. Moves are spelled as `moves --json` spells them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptMistake {
    pub id: String,
    /// The position before the opponent's `last` move.
    pub fen: String,
    pub last: Option<String>,
    pub played: String,
    pub solution: Vec<String>,
}

/// The lines that a file lacks. They are tried again with the next.
#[derive(Default)]
struct Backlog {
    lines: Vec<u8>,
    fault: Option<Arc<io::Error>>,
}

fn backlogs() -> MutexGuard<'static, HashMap<PathBuf, Backlog>> {
    static BACKLOGS: LazyLock<Mutex<HashMap<PathBuf, Backlog>>> = LazyLock::new(Mutex::default);
    lock(&BACKLOGS)
}

/// Held while lines pass from a backlog to its file, so that a reader meets each once.
static PASSAGE: Mutex<()> = Mutex::new(());

/// Has `entry` added to the file, in the background.
pub fn append(path: &Path, entry: &LogEntry) {
    let mut line = serde_json::to_vec(entry).expect("an entry has only text and numbers");
    line.push(b'\n');
    backlogs().entry(path.into()).or_default().lines.append(&mut line);
    let path = path.to_owned();
    background::later(move || _ = work_off(&path));
}

/// Why the last write failed, if it did.
pub fn fault(path: &Path) -> Option<Arc<io::Error>> {
    backlogs().get(path)?.fault.clone()
}

/// Gives every entry to `take`, the oldest first, with those that are still to be written.
pub fn read(path: &Path, mut take: impl FnMut(LogEntry)) -> io::Result<()> {
    let _passage = lock(&PASSAGE);
    let read = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        file => file.and_then(|file| read_lines(BufReader::new(file), &mut take)),
    };
    let waiting = backlogs().get(path).map(|backlog| backlog.lines.clone()).unwrap_or_default();
    read_lines(&waiting[..], &mut take).and(read)
}

fn read_lines(mut input: impl BufRead, take: &mut impl FnMut(LogEntry)) -> io::Result<()> {
    let mut line = Vec::new();
    while input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0 {
        serde_json::from_slice(&line).into_iter().for_each(&mut *take);
        line.clear();
    }
    Ok(())
}

fn work_off(path: &Path) -> Option<()> {
    let passage = lock(&PASSAGE);
    let lines = backlogs().get(path)?.lines.clone();
    let written = add(path, &lines);
    let mut backlogs = backlogs();
    let backlog = backlogs.get_mut(path)?;
    let file = written.map_err(|error| backlog.fault = Some(Arc::new(error))).ok()?;
    backlog.fault = None;
    backlog.lines.drain(..lines.len());
    if backlog.lines.is_empty() {
        backlogs.remove(path);
    }
    drop((backlogs, passage));
    file.sync_data().ok()
}

fn add(path: &Path, lines: &[u8]) -> io::Result<File> {
    path.parent().map_or(Ok(()), make_folder)?;
    let mut file = OpenOptions::new().read(true).append(true).create(true).open(path)?;
    let mut last = [b'\n'];
    if file.seek(SeekFrom::End(-1)).is_ok() {
        file.read_exact(&mut last)?;
    }
    // A line that a crash has cut short must not take the next one with it.
    let ending: &[u8] = if last == [b'\n'] { b"" } else { b"\n" };
    file.write_all(&[ending, lines].concat())?;
    Ok(file)
}

/// A date as `"2026-12-25"`.
mod day {
    use jiff::civil::Date;
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(date: &Date, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(date)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Date, D::Error> {
        <&str>::deserialize(from)?.parse().map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn run(solved: u32) -> LogEntry {
        let (learner, day) = ("Zoé \"\n".into(), Date::constant(2026, 3, 1));
        LogEntry::Did { learner, game: "chess".into(), day, what: Deed::Run { solved } }
    }

    fn entries(path: &Path) -> Vec<LogEntry> {
        let mut all = Vec::new();
        let _ = read(path, |entry| all.push(entry));
        all
    }

    #[test]
    fn a_torn_or_unknown_line_is_left_alone_and_spoils_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("puzzles.jsonl");
        let before = b"{\"of-a-later-version\":1}\n\xFF\n{\"did\":{\"lear";
        fs::write(&path, before).unwrap();
        append(&path, &run(1));
        append(&path, &run(2));
        assert_eq!(entries(&path), [run(1), run(2)], "whether or not they are written yet");
        background::settle();
        assert_eq!(entries(&path), [run(1), run(2)]);
        assert!(fs::read(&path).unwrap().starts_with(before));
    }

    #[test]
    fn what_could_not_be_written_goes_with_the_next_line() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("puzzles.jsonl");
        fs::create_dir(&path).unwrap();
        append(&path, &run(1));
        background::settle();
        assert!(fault(&path).is_some());
        assert_eq!(entries(&path), [run(1)]);

        fs::remove_dir(&path).unwrap();
        append(&path, &run(2));
        background::settle();
        assert!(fault(&path).is_none());
        assert_eq!(fs::read_to_string(&path).unwrap().lines().count(), 2);
    }
}
