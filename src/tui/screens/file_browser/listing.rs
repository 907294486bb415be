//! The list of a file's games, which can be used while a long file is still being read.

use std::collections::BTreeMap;
use std::time::Instant;

use damier_app::control::Job;
use damier_app::text::{msg, names, record, say, system};
use damier_engine::Stop;
use damier_record::{Fault, GameFile, Index, Page, Reading, Row};
use damier_rules::Side;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::search::Search;
use super::showing;
use crate::tui::event::{Event, Key};
use crate::tui::shell::{Button, Context, Frame, Go, Screen, below};
use crate::tui::widgets::{Field, List, Patience, centred};
use crate::view::{padded, shorten};

const WIDEST: u16 = 120;
const SCORE_WIDTH: u16 = 7;
/// How far from the highlight a row can be on screen, in the tallest window.
const NEAR: usize = 400;

/// Nothing here reads the file: jobs list it, search it, fetch the rows in view and open a game.
pub struct Listing {
    index: Index,
    listing: Option<Job<Result<(), Fault>, Page>>,
    field: Field,
    search: Search,
    list: List,
    /// The rows around the highlight, by game.
    rows: BTreeMap<usize, Row>,
    fetching: Option<Fetching>,
    opening: Option<Opening>,
    /// The game to open as soon as the list is shown.
    first: Option<Reading>,
}

/// The games whose rows are on their way.
struct Fetching {
    games: Vec<usize>,
    job: Job<Vec<(usize, Row)>>,
}

/// A game that has been asked for.
struct Opening {
    /// There is none while the search has not found the game.
    job: Option<Job<Result<Reading, Fault>>>,
    patience: Patience,
}

impl Listing {
    pub fn new(file: GameFile, first: Option<Reading>) -> Listing {
        Listing {
            index: Index::new(file),
            listing: None,
            field: Field::default(),
            search: Search::default(),
            list: List::default(),
            rows: BTreeMap::new(),
            fetching: None,
            opening: None,
            first,
        }
    }

    fn take_in_pages(&mut self, cx: &mut Context) {
        if let Some(job) = &self.listing {
            let end = job.take();
            self.index.extend(job.reports());
            self.listing.take_if(|_| end.is_some());
            if let Some(Err(fault)) = end {
                self.explain(&fault, cx);
            }
        }
        self.search.advance(&self.index, &cx.services.jobs);
    }

    fn explain(&self, fault: &Fault, cx: &mut Context) {
        cx.notice = Some(record::fault(cx.lang, self.index.file.short_name(), fault));
    }

    /// The games within `reach` rows of the highlight.
    fn games_near(&self, reach: usize) -> impl Iterator<Item = usize> {
        let at = self.list.selected;
        (at.saturating_sub(reach)..=at + reach).map_while(|row| self.search.game(row))
    }

    /// Has the rows fetched that could be in view, and as many again.
    fn fetch_rows(&mut self, cx: &Context) {
        if let Some(rows) = self.fetching.as_ref().and_then(|fetching| fetching.job.take()) {
            (self.rows, self.fetching) = (rows.into_iter().collect(), None);
        }
        let is_highlight_coming =
            self.fetching.as_ref().is_some_and(|Fetching { games, .. }| {
                self.games_near(0).all(|game| games.binary_search(&game).is_ok())
            });
        if is_highlight_coming || self.games_near(NEAR).all(|game| self.rows.contains_key(&game)) {
            return;
        }
        let mut games: Vec<usize> = self.games_near(2 * NEAR).collect();
        games.sort();
        let (index, wanted) = (self.index.clone(), games.clone());
        let job = cx.services.jobs.start(move |stop| index.rows(&wanted, &|| stop.is_raised()));
        self.fetching = Some(Fetching { games, job });
    }

    /// Takes the opening of a game a step on. A faulty one is shown as far as it can be played.
    fn open(&mut self, cx: &mut Context) -> Go {
        let Some(opening) = &mut self.opening else { return Go::Stay };
        opening.patience.wear(cx);
        let Some(job) = &opening.job else {
            let is_listing = self.listing.is_some();
            match self.search.game(self.list.selected) {
                _ if is_listing && self.search.awaits_number() => {}
                Some(game) => {
                    let index = self.index.clone();
                    let read = move |stop: &Stop| index.game(game, &|| stop.is_raised());
                    opening.job = Some(cx.services.jobs.start(read));
                }
                None if is_listing || self.search.is_running() => {}
                None => self.opening = None,
            }
            return Go::Stay;
        };
        let Some(game) = job.take() else { return Go::Stay };
        self.opening = None;
        let game = game.inspect_err(|fault| self.explain(fault, cx));
        game.map_or(Go::Stay, |game| Go::push(showing(&self.index.file, game, cx)))
    }

    fn search_again(&mut self, cx: &Context) {
        (self.search, self.list) = (Search::new(self.field.text()), List::default());
        self.opening = None;
        self.search.advance(&self.index, &cx.services.jobs);
    }

    /// The number and the four columns of a row, fitted to `columns`.
    fn row(&self, number: &str, texts: [&str; 4], columns: u16) -> [String; 5] {
        let digits = self.index.count().max(10).ilog10() as u16 + 1;
        let room = columns.saturating_sub(digits + SCORE_WIDTH + 6);
        let name = room * 3 / 10;
        let [white, black, score, occasion] = texts;
        let cell = |text, columns| padded(&shorten(text, columns), columns + 1);
        [
            format!("{number:>0$}  ", usize::from(digits)),
            cell(white, name),
            cell(black, name),
            cell(score, SCORE_WIDTH),
            shorten(occasion, room - 2 * name),
        ]
    }

    fn draw_search(&self, frame: &mut Frame<'_>, row: Rect) {
        let lang = frame.cx.lang;
        let id = match (&self.opening, &self.listing) {
            (Some(_), _) => msg!("browser-opening"),
            (_, Some(_)) => msg!("browser-reading"),
            _ if self.search.is_running() => msg!("browser-searching"),
            _ => msg!("browser-count"),
        };
        let count = say!(lang, id, count = self.search.len());
        frame.read_aloud(&count);
        self.field.draw_labelled(frame, row, &say!(lang, "browser-search"), &count);
    }
}

impl Screen for Listing {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        if let Some(first) = self.first.take() {
            return Go::push(showing(&self.index.file, first, cx));
        }
        self.take_in_pages(cx);
        match event {
            Event::Key(Key::Esc) if self.opening.is_some() => self.opening = None,
            Event::Key(Key::Esc) if self.field.text().is_empty() => return Go::Back,
            Event::Key(Key::Esc) => {
                self.field = Field::default();
                self.search_again(cx);
            }
            Event::Key(Key::Char(_) | Key::Backspace) | Event::Paste(_) => {
                self.field.update(&event);
                self.search_again(cx);
            }
            _ => {
                let is_chosen = self.list.update(&event, self.search.len()).is_some();
                if is_chosen || matches!(event, Event::Key(Key::Enter)) {
                    self.opening = Some(Opening { job: None, patience: Patience::new(cx) });
                }
            }
        }
        self.fetch_rows(cx);
        self.open(cx)
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        let (lang, theme) = (frame.cx.lang, &frame.cx.theme);
        let area = centred(frame.area, WIDEST, frame.area.height);
        let inside = frame.boxed(area, &system::path(self.index.file.short_name()));
        self.draw_search(frame, inside);
        frame.divider(area, inside.y + 1, "");

        let table = Rect { x: inside.x - 1, width: inside.width + 2, ..below(inside, 2) };
        let columns = table.width - 3;
        let [white, black] = Side::BOTH.map(|side| names::side(lang, side));
        let titles =
            [&white, &black, &say!(lang, "browser-score"), &say!(lang, "browser-occasion")];
        let titles = self.row("", titles.map(String::as_str), columns).concat();
        frame.line(table, Span::styled(format!("  {titles}"), theme.title));

        let faulty = say!(lang, "browser-faulty");
        self.list.draw(frame, below(table, 1), self.search.len(), |row| {
            let (game, plain) = (self.search.game(row).unwrap_or_default(), Style::new());
            let known = self.rows.get(&game);
            let mut texts =
                known.map_or(["…", "", "", ""], |row| row.columns.each_ref().map(String::as_str));
            let mut styles = [theme.dim, plain, plain, plain, theme.dim];
            if known.is_some_and(|row| row.is_faulty) {
                (texts[2], styles[3]) = (&faulty, theme.bad);
            }
            let cells = self.row(&(game + 1).to_string(), texts, columns);
            cells.into_iter().zip(styles).map(|(text, style)| Span::styled(text, style)).collect()
        });
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        let escape = if self.field.text().is_empty() { msg!("do-back") } else { msg!("do-clear") };
        let keys = [
            (Key::Enter, msg!("browser-do-open")),
            (Key::PageUp, msg!("do-previous")),
            (Key::PageDown, msg!("do-next")),
            (Key::Esc, escape),
        ];
        keys.map(|(key, id)| Button::new(key, say!(cx.lang, id))).into()
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn is_waiting(&self) -> bool {
        self.opening.as_ref().is_some_and(|opening| opening.patience.end().is_some())
    }

    fn wake_at(&self, _cx: &Context) -> Option<Instant> {
        self.opening.as_ref()?.patience.end()
    }

    fn shown(&mut self, cx: &mut Context) {
        if self.index.count() == 0 && self.listing.is_none() {
            let index = self.index.clone();
            let list = move |stop: &Stop, add: &dyn Fn(Page)| index.list(&|| stop.is_raised(), add);
            self.listing = Some(cx.services.jobs.start_reporting(list));
        }
    }
}
