//! `config.toml`: entries with their line numbers, and edits that keep the rest of the file.
//!
//! [`crate::settings`] says what the entries mean.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::mpsc::Receiver;

use toml_edit::{Document, DocumentMut, Item, Table, TableLike};

use super::background;
use super::write::{lock_for_writing, write_atomically};
use crate::lock;

/// A settings file is a few lines. One past this size is something else.
const LARGEST: u64 = 1 << 20;
/// The same goes for one with more faulty lines than this.
const MOST_SKIPPED: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Text(String),
    Switch(bool),
    /// Any other kind of TOML value.
    Other,
}

#[derive(Clone, Debug)]
pub struct ConfigEntry {
    /// Dotted, as in `keys.undo`.
    pub key: String,
    pub value: Value,
    pub line: usize,
}

#[derive(Debug)]
pub enum ConfigError {
    Io(io::Error),
    /// The file stops being TOML on this line.
    Syntax(usize),
}

impl From<io::Error> for ConfigError {
    fn from(error: io::Error) -> ConfigError {
        ConfigError::Io(error)
    }
}

/// The entries of the file, and the lines that are not TOML and were skipped. A missing file has none.
pub fn read(path: &Path) -> Result<(Vec<ConfigEntry>, Vec<usize>), ConfigError> {
    let (mut text, mut skipped) = (load(path)?, Vec::new());
    loop {
        match parse(&text) {
            Ok(document) => {
                let mut entries = Vec::new();
                collect(document.as_table(), "", &text, &mut entries);
                return Ok((entries, skipped));
            }
            Err(line) if skipped.len() < MOST_SKIPPED && !skipped.contains(&line) => {
                let kept = |(number, text)| if number == line { "" } else { text };
                text = (1..).zip(text.split('\n')).map(kept).collect::<Vec<_>>().join("\n");
                skipped.push(line);
            }
            Err(line) => return Err(ConfigError::Syntax(skipped.first().copied().unwrap_or(line))),
        }
    }
}

/// Sets one dotted key in the background. Changes that pile up behind a slow disk are written
/// together, and the receiver of the first gets the result of that write.
pub fn change(path: PathBuf, key: &'static str, value: Value) -> Receiver<Result<(), ConfigError>> {
    static WAITING: Mutex<Vec<(PathBuf, &str, Value)>> = Mutex::new(Vec::new());
    lock(&WAITING).push((path.clone(), key, value));
    background::later(move || {
        let changes: Vec<_> = (lock(&WAITING).extract_if(.., |(file, ..)| *file == path))
            .map(|(_, key, value)| (key, value))
            .collect();
        if changes.is_empty() { Ok(()) } else { write(&path, changes) }
    })
}

/// Comments and the other entries stay, even those that another instance is setting. A file that
/// is not TOML is not touched.
fn write(path: &Path, changes: Vec<(&str, Value)>) -> Result<(), ConfigError> {
    let _lock = lock_for_writing(path)?;
    let mut document: DocumentMut = parse(&load(path)?).map_err(ConfigError::Syntax)?.into_mut();
    for (key, value) in changes {
        set(&mut document, key, value);
    }
    Ok(write_atomically(path, document.to_string().as_bytes())?)
}

fn set(document: &mut DocumentMut, key: &str, value: Value) {
    let (table, key): (&mut dyn TableLike, _) = match key.split_once('.') {
        Some((table, key)) => (subtable(document.as_table_mut(), table), key),
        None => (document.as_table_mut(), key),
    };
    let mut value: toml_edit::Value = match value {
        Value::Text(text) => text.into(),
        Value::Switch(is_on) => is_on.into(),
        Value::Other => return,
    };
    match table.get_mut(key).and_then(Item::as_value_mut) {
        // The spaces and the comment beside the old value stay.
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => _ = table.insert(key, Item::Value(value)),
    }
}

/// The table under `key`, which is made if there is none.
fn subtable<'a>(parent: &'a mut Table, key: &str) -> &'a mut dyn TableLike {
    if !parent.get(key).is_some_and(Item::is_table_like) {
        parent.insert(key, Item::Table(Table::new()));
    }
    parent.get_mut(key).and_then(Item::as_table_like_mut).expect("it has just been made")
}

/// The line that holds the byte at `offset`, counted from 1.
pub(super) fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}

fn load(path: &Path) -> Result<String, ConfigError> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(LARGEST).read_to_end(&mut bytes)) {
        Err(error)
            if !matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            return Err(error.into());
        }
        _ => {}
    }
    let text = decode(&bytes);
    if bytes.len() as u64 == LARGEST {
        return Err(ConfigError::Syntax(line_at(text.as_bytes(), text.len())));
    }
    Ok(text)
}

/// The document, or the line of its first fault.
fn parse(text: &str) -> Result<Document<String>, usize> {
    Document::parse(text.to_owned())
        .map_err(|error| line_at(text.as_bytes(), error.span().map_or(0, |span| span.start)))
}

/// Reads what editors save: UTF-8 or UTF-16 by their mark, else Windows-1252, with any line ends.
fn decode(bytes: &[u8]) -> String {
    let encoding =
        if str::from_utf8(bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    encoding.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

fn collect(table: &dyn TableLike, prefix: &str, text: &str, entries: &mut Vec<ConfigEntry>) {
    for (name, item) in table.iter() {
        let key = format!("{prefix}{name}");
        if let Some(inner) = item.as_table_like() {
            collect(inner, &format!("{key}."), text, entries);
            continue;
        }
        let value = item.as_str().map(|text| Value::Text(text.into()));
        let value = value.or(item.as_bool().map(Value::Switch)).unwrap_or(Value::Other);
        let line = line_at(text.as_bytes(), item.span().map_or(0, |span| span.start));
        entries.push(ConfigEntry { key, value, line });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn instances_that_change_different_settings_at_once_keep_every_change() {
        let folder = tempfile::tempdir().unwrap();
        let (path, keys) = (&folder.path().join("config.toml"), ["a", "b", "c", "keys.d"]);
        let start = &std::sync::Barrier::new(keys.len());
        std::thread::scope(|scope| {
            for key in keys {
                scope.spawn(move || {
                    start.wait();
                    write(path, vec![(key, Value::Switch(true))]).unwrap();
                });
            }
        });
        assert_eq!(read(path).unwrap().0.len(), keys.len());
    }

    #[test]
    fn the_last_of_a_run_of_changes_stays() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("config.toml");
        for length in 1..=6 {
            change(path.clone(), "white", Value::Text("Amelia"[..length].into()));
        }
        background::settle();
        assert_eq!(std::fs::read_to_string(path).unwrap(), "white = \"Amelia\"\n");
    }
}
