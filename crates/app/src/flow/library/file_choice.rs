//! The choice of a file to open: a folder's files of games, or any path that is typed.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use damier_engine::Stop;
use damier_record::{GameFile, Given, Reading, search_key};

use super::{Polled, open_file};
use crate::control::{Job, Jobs, Services};
use crate::text::{Lang, record, say, system};

/// The endings of the files that are listed. Any other is opened by typing its name.
const ENDINGS: [&str; 8] = ["pgn", "pdn", "epd", "fen", "csv", "gz", "zst", "zip"];
const ABOVE: &str = "..";

/// A job lists each folder and looks into each file, so that a slow disk holds up no key.
pub struct FileChoice {
    folder: PathBuf,
    entries: Vec<FolderEntry>,
    /// What has been typed in this folder.
    pub typed: String,
    /// The error is the sentence that says why the path cannot be opened.
    opening: Option<Job<Result<Found, String>>>,
    jobs: Jobs,
}

pub struct FolderEntry {
    name: OsString,
    /// The name to sort and search by.
    key: String,
    pub is_folder: bool,
}

enum Found {
    Folder(PathBuf, Vec<FolderEntry>),
    /// With its only game, unless it has several.
    File(GameFile, Option<Box<Reading>>),
}

impl FileChoice {
    /// It opens on the folder that the program was started in.
    pub fn open(services: &Services, lang: Lang) -> FileChoice {
        let mut choice = FileChoice {
            folder: services.folder.clone(),
            entries: Vec::new(),
            typed: String::new(),
            opening: None,
            jobs: services.jobs.clone(),
        };
        choice.start_opening(services.folder.clone(), lang);
        choice
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The entries whose names hold what has been typed.
    pub fn rows(&self) -> Vec<&FolderEntry> {
        let typed = search_key(self.typed.trim());
        self.entries.iter().filter(|entry| entry.key.contains(&typed)).collect()
    }

    /// Starts to open one of the rows, or else what has been typed, as a path.
    pub fn choose(&mut self, row: Option<usize>, lang: Lang) {
        let name = row.map(|row| PathBuf::from(&self.rows()[row].name));
        let name = name.unwrap_or_else(|| GameFile::typed_path(&self.typed));
        self.start_opening(self.folder.join(name), lang);
    }

    pub fn is_opening(&self) -> bool {
        self.opening.is_some()
    }

    /// A folder that has been opened takes the place of this one, with nothing typed.
    pub fn poll(&mut self, lang: Lang) -> Polled {
        let mut polled = Polled::default();
        let Some(found) = self.opening.as_ref().and_then(Job::take) else { return polled };
        self.opening = None;
        match found {
            Ok(Found::Folder(folder, entries)) => {
                (self.folder, self.entries, self.typed) = (folder, entries, String::new());
            }
            Ok(Found::File(file, only)) => {
                polled.route = Some(open_file(file, only.map(|game| *game), None, lang));
            }
            Err(sentence) => polled.notice = Some(sentence),
        }
        polled
    }

    fn start_opening(&mut self, path: PathBuf, lang: Lang) {
        self.opening = Some(self.jobs.start(move |stop| open(path, lang, stop)));
    }
}

impl FolderEntry {
    fn new(name: OsString, is_folder: bool) -> FolderEntry {
        FolderEntry { key: search_key(&name.to_string_lossy()), name, is_folder }
    }

    /// Whether it leads to the folder above.
    pub fn is_above(&self) -> bool {
        self.name == ABOVE
    }

    pub fn name(&self) -> String {
        system::path(self.name.as_ref())
    }
}

fn open(path: PathBuf, lang: Lang, stop: &Stop) -> Result<Found, String> {
    if path.is_dir() {
        return list(&path, stop).map_err(|error| system::unreadable(lang, &path, &error));
    } else if !path.is_file() {
        return Err(say!(lang, "browser-no-file", file = system::path(&path)));
    }
    let file = GameFile::at(path, Given::default());
    let only = file.only_game().map_err(|fault| record::fault(lang, file.short_name(), &fault))?;
    Ok(Found::File(file, only.map(Box::new)))
}

/// The files of games, then the folders, then the way up.
fn list(folder: &Path, stop: &Stop) -> io::Result<Found> {
    let folder = folder.canonicalize()?;
    let is_of_games = |name: &OsString| {
        let ending = Path::new(name).extension().unwrap_or_default();
        ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known))
    };
    let all = folder.read_dir()?.flatten().take_while(|_| !stop.is_raised());
    let mut entries: Vec<_> = all
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .map(|entry| FolderEntry::new(entry.file_name(), entry.path().is_dir()))
        .filter(|entry| entry.is_folder || is_of_games(&entry.name))
        .collect();
    entries.sort_by(|a, b| (a.is_folder, &a.key).cmp(&(b.is_folder, &b.key)));
    entries.extend(folder.parent().map(|_| FolderEntry::new(ABOVE.into(), true)));
    Ok(Found::Folder(folder, entries))
}
