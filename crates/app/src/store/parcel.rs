//! The file that carries one person to another computer: a line that says what it holds, and then
//! the entries of their log.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::log::{id_of, lines, read_text};

pub const EXTENSION: &str = "damier";
const FORMAT: &str = "damier-person";
const VERSION: u64 = 1;
/// Many lifetimes of daily play. A file past this size is something else.
const LARGEST: u64 = 256 << 20;

#[derive(Serialize, Deserialize)]
struct Label {
    format: String,
    version: u64,
    #[serde(default)]
    entries: usize,
    /// The CRC-32 of the entries, each with a line feed.
    #[serde(default)]
    check: u32,
}

/// Why a file is not taken in.
#[derive(Debug)]
pub enum Refused {
    NotAPerson,
    Newer,
    /// It has been cut short, or changed.
    Damaged,
    Io(io::Error),
}

/// The file for a log that holds `text`.
pub fn pack(text: &str) -> String {
    let entries: Vec<_> = lines(text).filter(|line| id_of(line).is_some()).collect();
    let body = joined(&entries);
    let (format, check) = (FORMAT.into(), crc32fast::hash(body.as_bytes()));
    let label = Label { format, version: VERSION, entries: entries.len(), check };
    serde_json::to_string(&label).expect("a label has only text and numbers") + "\n" + &body
}

/// The text of the log that a file carries.
pub fn unpack(path: &Path) -> Result<String, Refused> {
    let about = fs::metadata(path).map_err(Refused::Io)?;
    if about.len() > LARGEST || !about.is_file() && !about.is_dir() {
        return Err(Refused::NotAPerson);
    }
    let text = read_text(path).map_err(Refused::Io)?;
    let mut lines = lines(&text);
    let first = lines.next().unwrap_or_default();
    let label = serde_json::from_str::<Label>(first).ok().filter(|label| label.format == FORMAT);
    let entries: Vec<_> = lines.collect();
    let body = joined(&entries);
    match label {
        None if first.contains(FORMAT) => Err(Refused::Damaged),
        None => Err(Refused::NotAPerson),
        Some(label) if label.version > VERSION => Err(Refused::Newer),
        Some(Label { entries: count, check, .. })
            if (count, check) == (entries.len(), crc32fast::hash(body.as_bytes())) =>
        {
            Ok(body)
        }
        Some(_) => Err(Refused::Damaged),
    }
}

/// Whether the file at `path` carries nothing that `newer` does not.
pub fn is_outdated_by(path: &Path, newer: &str) -> bool {
    let kept: HashSet<_> = lines(newer).collect();
    unpack(path).is_ok_and(|old| lines(&old).all(|line| kept.contains(line)))
}

fn joined(lines: &[&str]) -> String {
    lines.iter().flat_map(|&line| [line, "\n"]).collect()
}
