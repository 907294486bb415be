//! Games that can be read as often as needed: a file, or text that was pasted or piped.

use std::fs::File;
use std::io::{self, Cursor, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::{Fault, Given, Reader, Reading};

#[derive(Clone)]
pub struct GameFile {
    /// Its path, or what stands for one in messages.
    pub name: PathBuf,
    /// Its bytes, unless they are on disk.
    text: Option<Arc<[u8]>>,
    given: Given,
}

/// Opens a file. A folder is refused as such, although Windows says that permission is denied.
pub fn open(path: &Path) -> io::Result<File> {
    File::open(path)
        .map_err(|error| if path.is_dir() { ErrorKind::IsADirectory.into() } else { error })
}

impl GameFile {
    pub fn at(path: PathBuf, given: Given) -> GameFile {
        GameFile { name: path, text: None, given }
    }

    pub fn in_memory(name: PathBuf, bytes: Vec<u8>, given: Given) -> GameFile {
        GameFile { name, text: Some(bytes.into()), given }
    }

    /// The path that somebody has typed, or dropped on the window in quotes. `~/` is their home.
    pub fn typed_path(text: &str) -> PathBuf {
        let text = text.trim().trim_matches(['"', '\'']);
        match (text.strip_prefix("~/"), std::env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => text.into(),
        }
    }

    /// Its name without its folder.
    pub fn short_name(&self) -> &Path {
        self.name.file_name().map_or(&self.name, Path::new)
    }

    /// Its path, if it is on disk and is read as any other file would be.
    pub fn path(&self) -> Option<&Path> {
        let is_usual = self.given.language.is_none() && self.given.encoding.is_none();
        (self.text.is_none() && is_usual).then_some(&self.name)
    }

    /// A reader from the start. It fails as soon as `is_stopped`, wherever it is.
    pub fn reader<'a>(&'a self, is_stopped: &'a dyn Fn() -> bool) -> Result<Reader<'a>, Fault> {
        let reader = match &self.text {
            Some(bytes) => Reader::seeking(Cursor::new(bytes.clone()), self.given),
            None => {
                let file = open(&self.name).map_err(|error| Fault::unreadable(&error))?;
                Reader::seeking(file, self.given)
            }
        };
        Ok(reader.until(is_stopped))
    }

    /// The only game as far as it can be played, or `None` if there are several.
    pub fn only_game(&self) -> Result<Option<Reading>, Fault> {
        let mut reader = self.reader(&|| false)?;
        let first = reader.next_raw().map(|raw| raw.read()?.worth_showing());
        if reader.next_raw().is_some() { Ok(None) } else { first.transpose() }
    }
}
