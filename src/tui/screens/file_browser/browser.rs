//! The choice of a file to open: a folder's files of games, which typing narrows.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Instant;

use damier_app::control::Job;
use damier_app::flow::Route;
use damier_app::text::{Lang, msg, record, saves, say, system};
use damier_engine::Stop;
use damier_record::{Fault, GameFile, Given, Reading, search_key};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::tui::event::{Event, Key};
use crate::tui::shell::{Button, Context, Frame, Go, Screen, below};
use crate::tui::widgets::{Field, List, Patience, centred};
use crate::view::shorten;

/// The endings of the files that are listed. Any other is opened by typing its name.
const ENDINGS: [&str; 8] = ["pgn", "pdn", "epd", "fen", "csv", "gz", "zst", "zip"];
const ABOVE: &str = "..";
const LONGEST_PATH: usize = 1024;

/// Nothing here touches the disk: a job lists each folder, and looks into each file.
pub struct Browser {
    folder: PathBuf,
    entries: Vec<Entry>,
    field: Field,
    list: List,
    looking: Option<Job<Result<Found, Unopened>>>,
    patience: Patience,
}

struct Entry {
    name: OsString,
    /// The name to sort and search by.
    key: String,
    is_folder: bool,
}

enum Found {
    Folder(PathBuf, Vec<Entry>),
    /// With its only game, unless it has several.
    File(GameFile, Option<Box<Reading>>),
}

enum Unopened {
    NoFile(PathBuf),
    Unreadable(PathBuf, io::Error),
    Faulty(GameFile, Fault),
}

fn look_at(path: PathBuf, stop: &Stop) -> Result<Found, Unopened> {
    if path.is_dir() {
        return list(&path, stop).map_err(|error| Unopened::Unreadable(path, error));
    } else if !path.is_file() {
        return Err(Unopened::NoFile(path));
    }
    let file = GameFile::at(path, Given::default());
    match file.only_game() {
        Ok(only) => Ok(Found::File(file, only.map(Box::new))),
        Err(fault) => Err(Unopened::Faulty(file, fault)),
    }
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
        .map(|entry| Entry::new(entry.file_name(), entry.path().is_dir()))
        .filter(|entry| entry.is_folder || is_of_games(&entry.name))
        .collect();
    entries.sort_by(|a, b| (a.is_folder, &a.key).cmp(&(b.is_folder, &b.key)));
    entries.extend(folder.parent().map(|_| Entry::new(ABOVE.into(), true)));
    Ok(Found::Folder(folder, entries))
}

impl Entry {
    fn new(name: OsString, is_folder: bool) -> Entry {
        Entry { key: search_key(&name.to_string_lossy()), name, is_folder }
    }
}

impl Unopened {
    fn sentence(&self, lang: Lang) -> String {
        match self {
            Unopened::NoFile(path) => say!(lang, "browser-no-file", file = system::path(path)),
            Unopened::Unreadable(path, error) => system::unreadable(lang, path, error),
            Unopened::Faulty(file, fault) => record::fault(lang, file.short_name(), fault),
        }
    }
}

impl Browser {
    /// It opens on the folder that the program was started in.
    pub fn new(cx: &Context) -> Browser {
        let mut browser = Browser {
            folder: cx.exports.clone(),
            entries: Vec::new(),
            field: Field::default(),
            list: List::default(),
            looking: None,
            patience: Patience::default(),
        };
        browser.clear();
        browser.look_at(browser.folder.clone(), cx);
        browser
    }

    fn clear(&mut self) {
        (self.field, self.list) = (Field::default().of_at_most(LONGEST_PATH), List::default());
    }

    /// The entries whose names hold what has been typed.
    fn rows(&self) -> Vec<&Entry> {
        let typed = search_key(self.field.text().trim());
        self.entries.iter().filter(|entry| entry.key.contains(&typed)).collect()
    }

    fn look_at(&mut self, path: PathBuf, cx: &Context) {
        self.looking = Some(cx.services.jobs.start(move |stop| look_at(path, stop)));
        self.patience = Patience::new(cx);
    }

    fn take_in(&mut self, cx: &mut Context) -> Go {
        let Some(found) = self.looking.as_ref().and_then(Job::take) else { return Go::Stay };
        (self.looking, self.patience) = Default::default();
        match found {
            Ok(Found::Folder(folder, entries)) => {
                (self.folder, self.entries) = (folder, entries);
                self.clear();
            }
            Ok(Found::File(file, only)) => {
                return Go::push(Route::of_file(file, only.map(|game| *game), None));
            }
            Err(why) => cx.notice = Some(why.sentence(cx.lang)),
        }
        Go::Stay
    }
}

impl Screen for Browser {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        self.patience.wear(cx);
        match event {
            Event::Tick => return self.take_in(cx),
            Event::Key(Key::Esc) if self.field.text().is_empty() => return Go::Back,
            Event::Key(Key::Esc) => self.clear(),
            Event::Key(Key::Char(_) | Key::Backspace | Key::Left | Key::Right)
            | Event::Paste(_) => {
                self.field.update(&event);
                self.list = List::default();
            }
            _ => {
                let chosen = self.list.update(&event, self.rows().len());
                let name = chosen.map(|row| PathBuf::from(&self.rows()[row].name));
                let typed = || GameFile::typed_path(self.field.text());
                if let Some(path) = name.or_else(|| (event == Event::Key(Key::Enter)).then(typed)) {
                    self.look_at(self.folder.join(path), cx);
                }
            }
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        let (lang, theme, rows) = (frame.cx.lang, &frame.cx.theme, self.rows());
        let area = centred(frame.area, 68, 40);
        let inside = frame.boxed(area, &say!(lang, "browser-title"));
        frame.read_aloud(&say!(lang, "browser-title"));
        let busy = self.looking.as_ref().map(|_| say!(lang, "browser-opening")).unwrap_or_default();
        self.field.draw_labelled(frame, inside, &say!(lang, "browser-name"), &busy);
        frame.divider(area, inside.y + 1, &shorten(&saves::file_name(&self.folder), 40));
        let rest = below(inside, 2);
        if rows.is_empty() && !self.field.text().is_empty() {
            frame.paragraph(rest, &say!(lang, "browser-typed"), theme.dim);
        }
        let rest = Rect { x: rest.x - 1, width: rest.width + 2, ..rest };
        self.list.draw(frame, rest, rows.len(), |row| {
            let name = shorten(&system::path(rows[row].name.as_ref()), inside.width - 2);
            match rows[row] {
                Entry { is_folder: false, .. } => Line::from(name),
                _ if name == ABOVE => Span::styled(say!(lang, "browser-above"), theme.dim).into(),
                _ => Span::styled(name + "/", theme.accent).into(),
            }
        });
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        let escape = if self.field.text().is_empty() { msg!("do-back") } else { msg!("do-clear") };
        let keys = [
            (Key::Enter, msg!("browser-do-open")),
            (Key::Down, msg!("do-next")),
            (Key::Esc, escape),
        ];
        keys.map(|(key, id)| Button::new(key, say!(cx.lang, id))).into()
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn is_waiting(&self) -> bool {
        self.patience.end().is_some()
    }

    fn wake_at(&self, _cx: &Context) -> Option<Instant> {
        self.patience.end()
    }
}
