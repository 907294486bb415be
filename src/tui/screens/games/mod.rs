//! The saved games: a list, a preview of the board, and what can be done with each.

mod drawing;

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use damier_app::control::Job;
use damier_app::flow::Route;
use damier_app::store::background;
use damier_app::store::games::studies::Source;
use damier_app::store::games::{self, Heading, Unusable};
use damier_app::text::{self, Lang, msg, names, saves, say, system};
use damier_record::tree::Tree;
use damier_record::{Outcome, Record, with_game, with_rules};
use damier_rules::{GameKind, HouseRules, Side};

use crate::tui::Place;
use crate::tui::event::{Event, Key};
use crate::tui::shell::{Button, Context, Frame, Go, Screen};
use crate::tui::widgets::{Dialog, List, Patience, Response};
use crate::view::{Scene, position_marks};

const REPLAY: Key = Key::Char('r');
const EXPORT: Key = Key::Char('e');
const FILE: Key = Key::Char('f');
const STUDY: Key = Key::Char('b');
/// The list's box stops growing at this many rows, and so many headings are read on each side of the highlight.
const MOST_ROWS: u16 = 46;

#[derive(Default)]
pub struct Games {
    files: Vec<PathBuf>,
    listing: Option<Job<io::Result<Vec<PathBuf>>>>,
    patience: Patience,
    list: List,
    /// Only the headings near the highlight are read, so that a long list opens at once.
    headings: HashMap<usize, Result<Heading, Unusable>>,
    preview: Option<Result<Scene, Unusable>>,
    /// Every heading, for the running score, once another thread has read them.
    all: Option<Vec<Heading>>,
    reading: Option<Job<Vec<Heading>>>,
    question: Option<Dialog<Reply>>,
    /// The exports and deletions that are being done in the background.
    writes: Vec<Job<Option<Written>>>,
}

#[derive(Clone, Copy)]
enum Reply {
    Keep,
    Delete,
    Study(GameKind),
}

enum Written {
    Export(io::Result<PathBuf>),
    Deletion(PathBuf, io::Result<()>),
}

impl Games {
    fn selected(&self) -> Option<&Path> {
        self.files.get(self.list.selected).map(PathBuf::as_path)
    }

    /// The heading of the highlighted game, if the whole of it can be read.
    fn usable(&self) -> Option<&Heading> {
        self.preview.as_ref()?.as_ref().ok()?;
        self.headings.get(&self.list.selected)?.as_ref().ok()
    }

    fn reload(&mut self, cx: &Context) {
        let home = cx.services.home.clone();
        self.listing = Some(cx.services.jobs.start(move |_| games::list(&home)));
        self.patience = Patience::new(cx);
    }

    fn take_listing(&mut self, cx: &mut Context) {
        let Some(files) = self.listing.as_ref().and_then(Job::take) else { return };
        (self.listing, self.patience) = Default::default();
        let selected = self.selected().map(Path::to_owned);
        self.files = files.unwrap_or_else(|error| {
            cx.notice = Some(system::unreadable(cx.lang, &cx.services.home.games(), &error));
            Vec::new()
        });
        let kept = self.files.iter().position(|path| Some(path) == selected.as_ref());
        self.list.selected =
            kept.unwrap_or(self.list.selected).min(self.files.len().saturating_sub(1));
        self.headings.clear();
        self.look();
        let files = self.files.clone();
        self.reading = Some(cx.services.jobs.start(move |stop| {
            let wanted = files.iter().take_while(|_| !stop.is_raised());
            wanted.filter_map(|path| Heading::read(path).ok()).collect()
        }));
    }

    /// Reads the highlighted game, and the headings that may be in view with it.
    fn look(&mut self) {
        let (at, reach) = (self.list.selected, usize::from(MOST_ROWS));
        for (index, path) in
            self.files.iter().enumerate().take(at + reach).skip(at.saturating_sub(reach))
        {
            self.headings.entry(index).or_insert_with(|| Heading::read(path));
        }
        self.preview = self.selected().map(|path| {
            Ok(with_game!(games::read(path)?.table, table => {
                Scene { marks: position_marks(table.position(), table.last_move()), ..Scene::of(table.position()) }
            }))
        });
        if let Some(Err(why)) = &self.preview {
            self.headings.insert(at, Err(why.clone()));
        }
    }

    fn open(&self, replays: bool) -> Go {
        let Some(path) = self.selected() else { return Go::Stay };
        let is_finished = self.usable().is_some_and(|heading| heading.outcome != Outcome::Unknown);
        match games::read(path) {
            Ok(saved) if replays || is_finished || saved.heading.is_study => {
                Go::push(Route::Study(saved.record, Some(Source::saved(path))))
            }
            _ => Go::push(Route::Resume(path.into())),
        }
    }

    fn write(&mut self, cx: &Context, work: impl FnOnce() -> Written + Send + 'static) {
        let written = background::later(work);
        self.writes.push(cx.services.jobs.start(move |_| written.recv().ok()));
    }

    fn report_writes(&mut self, cx: &mut Context) {
        let mut done = Vec::new();
        self.writes.retain(|write| write.take().map(|written| done.extend(written)).is_none());
        for written in done {
            let sentence = match written {
                Written::Export(Ok(copy)) => {
                    say!(cx.lang, "games-exported", file = system::path(&copy))
                }
                Written::Export(Err(error)) => system::unwritable(cx.lang, &cx.exports, &error),
                Written::Deletion(path, result) => {
                    // The list is read again once no deletion can be under way.
                    if self.writes.is_empty() {
                        self.reload(cx);
                    }
                    match result {
                        Ok(()) => continue,
                        Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                            say!(cx.lang, "games-busy")
                        }
                        Err(error) => system::unwritable(cx.lang, &path, &error),
                    }
                }
            };
            cx.notice = Some(sentence);
        }
    }

    fn export(&mut self, cx: &Context) {
        let Some(path) = self.selected().map(Path::to_owned) else { return };
        let folder = cx.exports.clone();
        self.write(cx, move || Written::Export(games::export(&path, &folder)));
    }

    fn ask_delete(&mut self, lang: Lang) {
        let Some(path) = self.selected() else { return };
        let text =
            say!(lang, "games-delete-text", game = self.title(lang, self.list.selected, path));
        let answers = vec![
            (Reply::Keep, say!(lang, "games-keep")),
            (Reply::Delete, say!(lang, "games-delete-it")),
        ];
        self.question = Some(Dialog::new(say!(lang, "games-delete-title"), text, answers));
    }

    fn ask_study(&mut self, lang: Lang) {
        let answers = GameKind::BOTH.map(|game| (Reply::Study(game), names::game(lang, game)));
        let title = say!(lang, "games-study-title");
        self.question = Some(Dialog::new(title, say!(lang, "games-study-text"), answers.into()));
    }

    /// The game leaves the list at once, so that the next key is about the next game.
    fn delete(&mut self, cx: &Context) {
        (self.listing, self.patience) = Default::default();
        let (path, home) = (self.files.remove(self.list.selected), cx.services.home.clone());
        self.list.selected = self.list.selected.min(self.files.len().saturating_sub(1));
        self.headings.clear();
        self.look();
        self.write(cx, move || Written::Deletion(path.clone(), games::delete(&home, &path)));
    }

    /// The players, or the game if nobody is named, or the file if it cannot be read.
    fn title(&self, lang: Lang, index: usize, path: &Path) -> String {
        match self.headings.get(&index) {
            Some(Ok(heading))
                if Side::BOTH
                    .iter()
                    .any(|&side| text::table::name(lang, &heading.players, side).is_some()) =>
            {
                text::table::players(lang, &heading.players)
            }
            Some(Ok(heading)) => saves::kind(lang, heading),
            _ => saves::file_name(path),
        }
    }
}

impl Screen for Games {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        self.patience.wear(cx);
        self.all = self.reading.as_ref().and_then(Job::take).or(self.all.take());
        if let Some(dialog) = &mut self.question {
            let answer = dialog.update(&event);
            self.question.take_if(|_| !matches!(answer, Response::Pending));
            match answer {
                Response::Pending => return Go::Stay,
                Response::Given(Reply::Delete) => self.delete(cx),
                Response::Given(Reply::Study(game)) => {
                    let house = HouseRules::default();
                    let empty = with_rules!(game, R => Record::<R>::from_tree(Tree::default(), house).into());
                    return Go::push(Route::Study(empty, None));
                }
                Response::Given(Reply::Keep) | Response::Dismissed => {}
            }
            return self.update(Event::Tick, cx);
        }
        // The list never changes between a question or a frame and its answer.
        if event == Event::Tick {
            self.report_writes(cx);
            self.take_listing(cx);
        }
        // A first click shows a game, and a second opens it.
        let before = self.list.selected;
        let chosen = self.list.update(&event, self.files.len());
        match event {
            _ if self.list.selected != before => self.look(),
            _ if chosen.is_some() => return self.open(false),
            Event::Key(REPLAY) => return self.open(true),
            Event::Key(EXPORT) => self.export(cx),
            Event::Key(FILE) => return Go::push(Route::Browser),
            Event::Key(STUDY) => self.ask_study(cx.lang),
            Event::Paste(text) => return Go::push(Place::Pasted(text)),
            Event::Key(Key::Delete | Key::Backspace) => self.ask_delete(cx.lang),
            Event::Key(Key::Esc) => return Go::Back,
            _ => {}
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        self.draw_all(frame);
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        if let Some(dialog) = &self.question {
            return dialog.buttons(cx.lang);
        }
        let is_unfinished =
            self.usable().map(|heading| heading.outcome == Outcome::Unknown && !heading.is_study);
        let keys = [
            (Key::Enter, msg!("games-resume"), is_unfinished == Some(true)),
            (
                if is_unfinished == Some(true) { REPLAY } else { Key::Enter },
                msg!("games-replay"),
                is_unfinished.is_some(),
            ),
            (EXPORT, msg!("games-export"), is_unfinished.is_some()),
            (Key::Delete, msg!("games-delete"), self.selected().is_some()),
            (Key::Esc, msg!("do-back"), true),
        ];
        Button::those_wanted(cx.lang, keys)
    }

    fn is_waiting(&self) -> bool {
        self.patience.end().is_some()
    }

    fn wake_at(&self, _cx: &Context) -> Option<Instant> {
        self.patience.end()
    }

    fn shown(&mut self, cx: &mut Context) {
        self.reload(cx);
    }

    /// Gives a deletion a moment, so that the menu does not offer the game.
    fn hidden(&mut self, _cx: &mut Context) {
        if !self.writes.is_empty() {
            background::flush(Duration::from_millis(100));
        }
    }
}
