//! The TOML files that users may edit: a fault is told by its line, and a write changes only the
//! values that differ, so that comments and layout stay.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml_edit::{Document, DocumentMut, Item, RawString, Table, TableLike, Value};

use super::background;
use super::write::{lock_for_writing, write_atomically};
use crate::lock;

/// Nobody is added to a file that has this many people. Those that it has are all kept.
pub const MOST_LEARNERS: usize = 1000;

const VERSION: i64 = 1;
/// Far more than the most learners can fill. A file past this size is something else.
const LARGEST: u64 = 256 << 20;
/// The longest that leaving waits for a slow disk, unless a signal has asked the program to end.
const LAST_WRITES: Duration = Duration::from_secs(3);

/// Why changes are not being kept. The file is left as it is.
#[derive(Debug)]
pub enum FileFault {
    /// The file is not what this program writes.
    Damaged {
        line: usize,
    },
    /// A later version of the program wrote it.
    Newer,
    /// It has no room for another person.
    Full,
    Io(io::Error),
}

impl From<io::Error> for FileFault {
    fn from(error: io::Error) -> FileFault {
        FileFault::Io(error)
    }
}

/// What a file holds about each person, and how that changes.
pub trait FileContents:
    Clone + Default + Serialize + DeserializeOwned + Send + Sync + 'static
{
    type Change: Clone + Send;

    /// Whether the change stays within [`MOST_LEARNERS`], or adds nobody.
    fn has_room(&self, name: &str, change: &Self::Change) -> bool;

    fn apply(&mut self, name: &str, change: &Self::Change);

    /// A `static` for this kind of file, so that unsaved changes outlive the screen that made them.
    fn states() -> &'static States<Self>;
}

pub type States<T> = Mutex<BTreeMap<PathBuf, FileState<T>>>;

/// What this program knows of one file.
pub struct FileState<T: FileContents> {
    /// With the unsaved changes.
    contents: Arc<T>,
    /// The bytes that `contents` were parsed from, if nothing has been changed since.
    source: Option<Vec<u8>>,
    unsaved: Vec<(String, T::Change)>,
    fault: Option<Arc<FileFault>>,
}

/// A file as it was when it was opened, or when a change was last recorded.
///
/// Changes are written in the background. Each is applied to what the file holds at that moment,
/// under a lock, so two instances lose nothing of each other's. Those that could not be written
/// are tried again with the next.
pub struct TomlFile<T> {
    path: PathBuf,
    contents: Arc<T>,
    fault: Option<Arc<FileFault>>,
}

impl<T: FileContents> TomlFile<T> {
    /// Reads the file, unless that would lose unsaved changes. If reading fails, the contents are
    /// empty and [`fault`](Self::fault) says why.
    pub fn open(path: PathBuf) -> TomlFile<T> {
        with_state(&path, |state: &mut FileState<T>| {
            if state.unsaved.is_empty()
                && let Err(fault) = state.reload(&path)
            {
                *state = FileState { fault: Some(Arc::new(fault)), ..FileState::new() };
            }
            state.snapshot(&path)
        })
    }

    /// For the end of the program: waits briefly for the last writes, and says why any is missing.
    pub fn close(path: &Path) -> Option<Arc<FileFault>> {
        background::flush(LAST_WRITES);
        let too_slow = || Arc::new(FileFault::Io(io::ErrorKind::TimedOut.into()));
        with_state(path, |state: &mut FileState<T>| {
            (!state.unsaved.is_empty()).then(|| state.fault.clone().unwrap_or_else(too_slow))
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn contents(&self) -> &T {
        &self.contents
    }

    /// Why the file could not be read or written.
    pub fn fault(&self) -> Option<&Arc<FileFault>> {
        self.fault.as_ref()
    }

    /// Makes a change at once, and has it saved. The empty name is whoever gave none.
    pub fn record(&mut self, name: &str, change: T::Change) {
        let path = self.path.clone();
        *self = with_state(&path, |state: &mut FileState<T>| {
            if state.fault.is_none() && !state.contents.has_room(name, &change) {
                state.fault = Some(Arc::new(FileFault::Full));
            }
            Arc::make_mut(&mut state.contents).apply(name, &change);
            state.source = None;
            state.unsaved.push((name.to_owned(), change));
            state.snapshot(&path)
        });
        background::later(move || save_pending::<T>(&path));
    }
}

impl<T: FileContents> FileState<T> {
    fn new() -> FileState<T> {
        FileState { contents: Arc::default(), source: None, unsaved: Vec::new(), fault: None }
    }

    fn reload(&mut self, path: &Path) -> Result<(), FileFault> {
        let bytes = read(path)?;
        if self.source.as_ref() != Some(&bytes) {
            let contents = Arc::new(parse(&bytes)?);
            *self = FileState { contents, source: Some(bytes), ..FileState::new() };
        }
        Ok(())
    }

    fn snapshot(&self, path: &Path) -> TomlFile<T> {
        TomlFile { path: path.into(), contents: self.contents.clone(), fault: self.fault.clone() }
    }
}

fn with_state<T: FileContents, U>(path: &Path, work: impl FnOnce(&mut FileState<T>) -> U) -> U {
    work(lock(T::states()).entry(path.into()).or_insert_with(FileState::new))
}

/// Writes the unsaved changes of a file, and keeps those that could not be written.
fn save_pending<T: FileContents>(path: &Path) {
    let changes = with_state(path, |state: &mut FileState<T>| state.unsaved.clone());
    let count = changes.len();
    if count == 0 {
        return;
    }
    let saved = save::<T>(path, changes);
    with_state(path, |state: &mut FileState<T>| match saved {
        Ok(left_out) => {
            state.fault = (!left_out.is_empty()).then(|| Arc::new(FileFault::Full));
            state.unsaved.splice(..count, left_out);
        }
        Err(fault) => state.fault = Some(Arc::new(fault)),
    });
}

/// Applies `changes` to the file, and gives back those for which it has no room.
fn save<T: FileContents>(
    path: &Path,
    changes: Vec<(String, T::Change)>,
) -> Result<Vec<(String, T::Change)>, FileFault> {
    let _lock = lock_for_writing(path)?;
    let bytes = read(path)?;
    let (mut contents, mut document) = (parse::<T>(&bytes)?, document(&bytes)?.into_mut());
    document.entry("version").or_insert(VERSION.into());
    let serialised = |it: &T| toml_edit::ser::to_document(it).map_err(io::Error::other);
    let (mut old, mut left_out) = (serialised(&contents)?, Vec::new());
    for (name, change) in changes {
        if !contents.has_room(&name, &change) {
            left_out.push((name, change));
            continue;
        }
        contents.apply(&name, &change);
        let new = serialised(&contents)?;
        patch(&mut document, &old, &new);
        old = new;
    }
    write_atomically(path, document.to_string().as_bytes())?;
    Ok(left_out)
}

/// A missing file is empty.
fn read(path: &Path) -> Result<Vec<u8>, FileFault> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(LARGEST).read_to_end(&mut bytes)) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error.into()),
        Ok(length) if length as u64 == LARGEST => Err(damaged(&bytes, Some(length))),
        _ => Ok(bytes),
    }
}

fn document(bytes: &[u8]) -> Result<Document<&str>, FileFault> {
    let text = str::from_utf8(bytes).map_err(|error| damaged(bytes, Some(error.valid_up_to())))?;
    Document::parse(text).map_err(|error| damaged(bytes, error.span().map(|span| span.start)))
}

fn parse<T: FileContents>(bytes: &[u8]) -> Result<T, FileFault> {
    let document = document(bytes)?;
    // A later version may have entries that this one would call damage.
    if document.get("version").and_then(Item::as_integer) > Some(VERSION) {
        return Err(FileFault::Newer);
    } else if document.is_empty() {
        return Ok(T::default());
    }
    T::deserialize(toml_edit::de::Deserializer::from(document))
        .map_err(|error| damaged(bytes, error.span().map(|span| span.start)))
}

fn damaged(bytes: &[u8], offset: Option<usize>) -> FileFault {
    FileFault::Damaged { line: line_at(bytes, offset.unwrap_or(0)) }
}

/// The line that holds the byte at `offset`, counted from 1.
pub(super) fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}

/// Makes in `document` the changes that lead from `old` to `new`. The comments of a value that is
/// removed move to the end.
fn patch(document: &mut DocumentMut, old: &Table, new: &Table) {
    let mut comments = String::new();
    patch_table(document.as_table_mut(), old, new, &mut comments);
    comments += document.trailing().as_str().unwrap_or_default();
    document.set_trailing(comments);
}

fn patch_table(
    target: &mut dyn TableLike,
    old: &dyn TableLike,
    new: &dyn TableLike,
    comments: &mut String,
) {
    // No table is ever deleted, so one that has gone has been renamed to the one that has come.
    let mut renamed = None;
    for (key, item) in old.iter().filter(|(key, _)| !new.contains_key(key)) {
        let above = target.key(key).and_then(|key| key.leaf_decor().prefix());
        let beside = target.get(key).and_then(|item| item.as_value()?.decor().suffix());
        let texts = [above, beside].into_iter().flatten().filter_map(RawString::as_str);
        let texts = texts.map(str::trim).filter(|text| !text.is_empty());
        comments.extend(texts.flat_map(|text| [text, "\n"]));
        renamed = target.remove(key).zip(item.as_table_like());
    }
    for (key, item) in new.iter() {
        let before = old.get(key);
        if let Some(new) = item.as_table_like() {
            let blank = Table::new();
            let mut before = before.and_then(Item::as_table_like);
            if let Some((moved, was)) = renamed.take_if(|_| before.is_none()) {
                target.insert(key, moved);
                before = Some(was);
            }
            patch_table(
                subtable(target, key, new.is_empty()),
                before.unwrap_or(&blank),
                new,
                comments,
            );
        } else if let Some(value) = item.as_value()
            && before.map(Item::to_string) != Some(item.to_string())
        {
            set(target, key, value.clone());
        }
    }
}

/// The table under `key`, which is made if there is none. A new one gets a header only if it has
/// values or `stays_empty`.
pub(super) fn subtable<'a>(
    parent: &'a mut dyn TableLike,
    key: &str,
    stays_empty: bool,
) -> &'a mut dyn TableLike {
    if !parent.get(key).is_some_and(Item::is_table_like) {
        let mut table = Table::new();
        table.set_implicit(!stays_empty);
        parent.insert(key, Item::Table(table));
    }
    parent.get_mut(key).and_then(Item::as_table_like_mut).expect("it has just been made")
}

/// Sets a value, and keeps the spaces and the comment beside the old one.
pub(super) fn set(table: &mut dyn TableLike, key: &str, mut new: Value) {
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(old) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        None => _ = table.insert(key, Item::Value(new)),
    }
}
