//! The list of a file's games, which typing narrows.

use std::time::Instant;

use damier_app::flow::library::GameList;
use damier_app::text::{msg, names, say};
use damier_rules::Side;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::follow;
use crate::tui::event::{Event, Key};
use crate::tui::shell::{Button, Context, Frame, Go, Screen, below};
use crate::tui::widgets::{Field, KeyHold, List, centred};
use crate::view::{padded, shorten};

const WIDEST: u16 = 120;
const SCORE_WIDTH: u16 = 7;

pub struct GameListScreen {
    games: GameList,
    field: Field,
    key_hold: KeyHold,
}

impl GameListScreen {
    pub fn new(games: GameList) -> GameListScreen {
        GameListScreen { games, field: Field::default(), key_hold: KeyHold::default() }
    }

    fn list(&self) -> List {
        List { selected: self.games.selected }
    }

    /// The number and the four columns of a row, fitted to `columns`.
    fn row(&self, number: &str, texts: [&str; 4], columns: u16) -> [String; 5] {
        let digits = self.games.index().count().max(10).ilog10() as u16 + 1;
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
}

impl Screen for GameListScreen {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        self.key_hold.expire(cx);
        match event {
            Event::Key(Key::Esc) if self.games.is_opening() => self.games.cancel_opening(),
            Event::Key(Key::Esc) if self.field.text().is_empty() => return Go::Back,
            Event::Key(Key::Esc) => {
                self.field = Field::default();
                self.games.search("", cx.lang);
            }
            Event::Key(Key::Char(_) | Key::Backspace) | Event::Paste(_) => {
                self.field.update(&event);
                self.games.search(self.field.text(), cx.lang);
            }
            _ => {
                let mut list = self.list();
                let is_chosen = list.update(&event, self.games.row_count()).is_some();
                self.games.selected = list.selected;
                if is_chosen || event == Event::Key(Key::Enter) {
                    self.games.choose();
                    self.key_hold = KeyHold::new(cx);
                }
            }
        }
        let polled = self.games.poll(cx.lang);
        if !self.games.is_opening() {
            self.key_hold = KeyHold::default();
        }
        follow(polled, cx)
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        let (lang, theme) = (frame.cx.lang, &frame.cx.theme);
        let area = centred(frame.area, WIDEST, frame.area.height);
        let inside = frame.boxed(area, &self.games.title());
        let status = self.games.status(lang);
        frame.read_aloud(&status);
        self.field.draw_labelled(frame, inside, &say!(lang, "browser-search"), &status);
        frame.divider(area, inside.y + 1, "");

        let table = Rect { x: inside.x - 1, width: inside.width + 2, ..below(inside, 2) };
        let columns = table.width - 3;
        let [white, black] = Side::BOTH.map(|side| names::side(lang, side));
        let titles =
            [&white, &black, &say!(lang, "browser-score"), &say!(lang, "browser-occasion")];
        let titles = self.row("", titles.map(String::as_str), columns).concat();
        frame.line(table, Span::styled(format!("  {titles}"), theme.title));

        let faulty = say!(lang, "browser-faulty");
        self.list().draw(frame, below(table, 1), self.games.row_count(), |row| {
            let ((game, known), plain) = (self.games.row(row).unwrap_or_default(), Style::new());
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
        Button::all(cx.lang, keys)
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn is_waiting(&self) -> bool {
        self.key_hold.end().is_some()
    }

    fn wake_at(&self, _cx: &Context) -> Option<Instant> {
        self.key_hold.end()
    }
}
