//! A list with one row highlighted, moved through by keys, wheel and clicks.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::event::{Event, Key};
use crate::tui::shell::Frame;

const PAGE: isize = 10;

#[derive(Clone, Copy, Debug, Default)]
pub struct List {
    pub selected: usize,
}

impl List {
    /// Moves the highlight among `len` rows, and gives the row that Enter or a click chooses.
    pub fn update(&mut self, event: &Event, len: usize) -> Option<usize> {
        let last = len.checked_sub(1)?;
        let at = self.selected.min(last);
        self.selected = match *event {
            Event::Key(Key::Up) => at.checked_sub(1).unwrap_or(last),
            Event::Key(Key::Down) => (at + 1) % len,
            Event::Key(Key::PageUp) => at.saturating_add_signed(-PAGE),
            Event::Key(Key::PageDown) => at.saturating_add_signed(PAGE),
            Event::Key(Key::Home) => 0,
            Event::Key(Key::End) => last,
            Event::Scroll(rows) => at.saturating_add_signed(rows),
            Event::Item(row) if row <= last => row,
            _ => at,
        }
        .min(last);
        match *event {
            Event::Key(Key::Enter | Key::Char(' ')) => Some(self.selected),
            Event::Item(row) => (row <= last).then_some(row),
            _ => None,
        }
    }

    /// Draws the page that holds the highlight. Each row has 3 columns fewer than `area`.
    pub fn draw<'a>(
        &self,
        frame: &mut Frame<'_>,
        area: Rect,
        len: usize,
        row: impl Fn(usize) -> Line<'a>,
    ) {
        let theme = &frame.cx.theme;
        let page = usize::from(area.height.max(1));
        let selected = self.selected.min(len.saturating_sub(1));
        let first = selected / page * page;
        for (index, area) in (first..len).zip(area.rows()) {
            let mut line = row(index);
            if index == selected {
                frame.read_aloud(&line.to_string());
            }
            line.spans.insert(0, Span::raw(if index == selected { "› " } else { "  " }));
            frame.line(Rect { width: area.width.saturating_sub(1), ..area }, line);
            if index == selected {
                frame.buf.set_style(area, theme.selected);
            }
            frame.clickable(area, Event::Item(index));
        }
        if first > 0 {
            frame.scroll_arrow(area, -1 - (selected - first) as isize, Style::new());
        }
        if first + page < len {
            frame.scroll_arrow(area, (first + page - selected) as isize, Style::new());
        }
    }
}
