//! A page of text to scroll through: a long comment, a game's tags, the viewer's keys.

use ratatui::text::Line;

use crate::text::say;
use crate::tui::widgets::{centred, wrap};
use crate::tui::{Command, Context, Event, Frame, Go, Key, Screen};

/// The size of the text. It fits the smallest window, so scrolling need not know the window.
const COLUMNS: u16 = 64;
const ROWS: usize = 18;

pub struct Page {
    title: String,
    lines: Vec<String>,
    top: usize,
}

impl Page {
    pub fn new(title: String, text: &str) -> Page {
        Page { title, lines: wrap(text, COLUMNS), top: 0 }
    }

    fn last_top(&self) -> usize {
        self.lines.len().saturating_sub(ROWS)
    }
}

impl Screen for Page {
    fn update(&mut self, event: Event, _cx: &mut Context) -> Go {
        let rows = match event {
            Event::Key(Key::Esc | Key::Enter | Key::Tab) => return Go::Back,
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

    fn commands(&self, cx: &Context) -> Vec<Command> {
        let keys = [
            (self.top > 0, Key::PageUp, "do-previous"),
            (self.top < self.last_top(), Key::PageDown, "do-next"),
            (true, Key::Esc, "do-back"),
        ];
        let shown = keys.into_iter().filter(|&(is_shown, ..)| is_shown);
        shown.map(|(_, key, id)| Command::new(key, say!(cx.lang, id))).collect()
    }
}
