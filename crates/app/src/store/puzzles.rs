//! `puzzles.jsonl`: every learner's answers, one JSON object a line.
//!
//! Lines are only ever added, so an answer costs the same however many there are, two instances
//! lose nothing of each other's, and a crash spoils one line at most. A line that is not understood
//! is passed over and left as it is.

use std::collections::HashMap;
use std::fs::{File, OpenOptions};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::background;
use super::write::make_folder;
use crate::lock;

/// No line that this program writes is longer.
const LONGEST_LINE: u64 = 1 << 16;

/// One line. The empty name is the learner who gave none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LogEntry {
    Did {
        learner: String,
        game: String,
        day: Date,
        what: Deed,
    },
    /// All that was done under one name now belongs to another.
    Renamed {
        from: String,
        to: String,
    },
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

/// The lines that are not in the file yet. After a failure they are tried again with the next.
#[derive(Default)]
struct Backlog {
    lines: Vec<u8>,
    fault: Option<Arc<io::Error>>,
}

fn backlogs() -> MutexGuard<'static, HashMap<PathBuf, Backlog>> {
    static BACKLOGS: LazyLock<Mutex<HashMap<PathBuf, Backlog>>> = LazyLock::new(Mutex::default);
    lock(&BACKLOGS)
}

/// Held while lines move from a backlog to its file, so that a reader counts none twice.
static WRITING: Mutex<()> = Mutex::new(());

/// Has `entry` added to the file, in the background.
pub fn append(path: &Path, entry: &LogEntry) {
    let mut line = serde_json::to_vec(entry).expect("an entry has only text and numbers");
    line.push(b'\n');
    backlogs().entry(path.into()).or_default().lines.append(&mut line);
    let path = path.to_owned();
    background::later(move || _ = save_pending(&path));
}

/// Why the last write failed, if it did.
pub fn fault(path: &Path) -> Option<Arc<io::Error>> {
    backlogs().get(path)?.fault.clone()
}

/// What the entries of a file add up to. It is read once, and then only where it has grown.
#[derive(Default)]
pub struct Total<T> {
    sum: T,
    /// How many bytes of whole lines are in the sum, and the last of them.
    length: u64,
    last: Vec<u8>,
}

impl<T: Clone + Default> Total<T> {
    /// The sum of every entry, the oldest first, with those that are still to be written.
    pub fn read(&mut self, path: &Path, add: fn(&mut T, LogEntry)) -> (T, io::Result<()>) {
        let _writing = lock(&WRITING);
        let mut unended = Vec::new();
        let read = match File::open(path).and_then(|file| self.catch_up(file, &mut unended, add)) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                *self = Total::default();
                Ok(())
            }
            read => read,
        };
        let waiting = backlogs().get(path).map(|backlog| backlog.lines.clone()).unwrap_or_default();
        let mut sum = self.sum.clone();
        entries(&unended).chain(entries(&waiting)).for_each(|entry| add(&mut sum, entry));
        (sum, read)
    }

    /// Adds the new lines. One that has no end yet is left in `rest`.
    fn catch_up(
        &mut self,
        mut file: File,
        rest: &mut Vec<u8>,
        add: fn(&mut T, LogEntry),
    ) -> io::Result<()> {
        let mut found = vec![0; self.last.len()];
        file.seek(SeekFrom::Start(self.length - found.len() as u64))?;
        if file.read_exact(&mut found).is_err() || found != self.last {
            // Another file has taken its place.
            *self = Total::default();
            file.rewind()?;
        }
        while (&file).take(LONGEST_LINE).read_to_end(rest)? > 0 {
            let end = match rest.iter().rposition(|&byte| matches!(byte, b'\n' | b'\r')) {
                Some(at) => at + 1,
                None if rest.len() as u64 > LONGEST_LINE => rest.len(),
                None => continue,
            };
            entries(&rest[..end]).for_each(|entry| add(&mut self.sum, entry));
            self.length += end as u64;
            self.last = rest.drain(..end).collect();
        }
        Ok(())
    }
}

/// An editor may have changed the line ends, or put a byte order mark first.
fn entries(lines: &[u8]) -> impl Iterator<Item = LogEntry> {
    let texts = lines.utf8_chunks().map(|chunk| chunk.valid());
    let lines = texts.flat_map(|text| text.split('\n')).flat_map(|text| text.split('\r'));
    let lines = lines.map(|line| line.trim_start_matches('\u{FEFF}'));
    lines.filter(|line| !line.is_empty()).filter_map(|line| serde_json::from_str(line).ok())
}

fn save_pending(path: &Path) -> Option<()> {
    let writing = lock(&WRITING);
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
    drop((backlogs, writing));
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

#[cfg(test)]
mod tests {
    use std::fs;
    use std::sync::atomic::AtomicUsize;
    use std::sync::atomic::Ordering::Relaxed;

    use super::*;

    fn run(solved: u32) -> LogEntry {
        let (learner, day) = ("Zoé \"\n".into(), Date::constant(2026, 3, 1));
        LogEntry::Did { learner, game: "chess".into(), day, what: Deed::Run { solved } }
    }

    fn entries(path: &Path) -> Vec<LogEntry> {
        Total::default().read(path, Vec::push).0
    }

    fn line(solved: u32) -> String {
        serde_json::to_string(&run(solved)).unwrap()
    }

    #[test]
    fn lines_may_end_as_any_editor_ends_them() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("puzzles.jsonl");
        for (mark, end) in [("", "\r"), ("", "\r\n"), ("\u{FEFF}", "\n\n")] {
            let lines: Vec<_> = (0..2000).map(line).collect();
            fs::write(&path, format!("{mark}{}", lines.join(end))).unwrap();
            append(&path, &run(2000));
            background::settle();
            assert_eq!(entries(&path), (0..=2000).map(run).collect::<Vec<_>>(), "{end:?}");
        }
    }

    #[test]
    fn each_line_is_read_once_unless_the_file_is_replaced() {
        static READ: AtomicUsize = AtomicUsize::new(0);
        let folder = tempfile::tempdir().unwrap();
        let (path, mut total) = (folder.path().join("puzzles.jsonl"), Total::default());
        let mut read = |solved: &[u32]| {
            fs::write(&path, solved.iter().map(|&it| line(it) + "\n").collect::<String>()).unwrap();
            let (all, _) = total.read(&path, |all: &mut Vec<_>, entry| {
                READ.fetch_add(1, Relaxed);
                all.push(entry);
            });
            assert_eq!(all, solved.iter().copied().map(run).collect::<Vec<_>>());
            READ.swap(0, Relaxed)
        };
        let files = [&[1, 2][..], &[1, 2], &[1, 2, 3], &[4, 5, 6, 7], &[8]];
        assert_eq!(files.map(&mut read), [2, 0, 1, 4, 1]);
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
