//! A page of text to scroll through: a long comment, a game's tags, a screen's help.

use damier_app::text::msg;
use ratatui::text::Line;

use crate::tui::event::{Event, Key, Shortcut};
use crate::tui::shell::{Button, Context, Frame, Go, Screen};
use crate::tui::widgets::centred;
use crate::view::wrap;

/// The size of the text. It fits the smallest window, so scrolling need not know the window.
const COLUMNS: u16 = 64;
const ROWS: usize = 18;

pub struct TextScreen {
    title: String,
    lines: Vec<String>,
    top: usize,
    is_help: bool,
}

impl TextScreen {
    pub fn new(title: String, text: &str) -> TextScreen {
        TextScreen { title, lines: wrap(text, COLUMNS), top: 0, is_help: false }
    }

    pub fn help(title: String, text: &str) -> TextScreen {
        TextScreen { is_help: true, ..TextScreen::new(title, text) }
    }

    fn last_top(&self) -> usize {
        self.lines.len().saturating_sub(ROWS)
    }
}

impl Screen for TextScreen {
    fn update(&mut self, event: Event, _cx: &mut Context) -> Go {
        let rows = match event {
            Event::Key(Key::Esc | Key::Enter | Key::Tab | Key::Do(Shortcut::Help)) => {
                return Go::Back;
            }
            Event::Key(Key::Up) => -1,
            Event::Key(Key::Down) => 1,
            Event::Key(Key::PageUp) => 1 - ROWS as isize,
            Event::Key(Key::PageDown | Key::Char(' ')) => ROWS as isize - 1,
            Event::Key(Key::Home) => isize::MIN,
            Event::Key(Key::End) => isize::MAX,
            Event::Scroll(rows) => rows,
            _ => 0,
        };
        self.top = self.top.saturating_add_signed(rows).min(self.last_top());
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        let rows = self.lines.len().min(ROWS) as u16;
        let inside = frame.boxed(centred(frame.area, COLUMNS + 4, rows + 2), &self.title);
        for (line, row) in self.lines[self.top..].iter().zip(inside.rows()) {
            frame.line(row, Line::raw(line));
        }
    }

    fn has_help(&self) -> bool {
        self.is_help
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        let keys = [
            (Key::PageUp, msg!("do-previous"), self.top > 0),
            (Key::PageDown, msg!("do-next"), self.top < self.last_top()),
            (Key::Esc, msg!("do-back"), true),
        ];
        Button::those_wanted(cx.lang, keys)
    }
}
