//! Text being typed: one line, or the paragraphs of a comment.

use damier_app::text::clean;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};
use tui_input::{Input, InputRequest};

use crate::tui::event::{Event, Key};
use crate::tui::shell::Frame;
use crate::view::{width, wrap};

/// Room for a long name or a search, in characters.
const LONGEST: usize = 60;

/// Stands for the caret while the text is wrapped.
const CARET: char = '\u{E000}';

#[derive(Clone, Debug)]
pub struct Field {
    input: Input,
    /// In characters.
    longest: usize,
    keeps_lines: bool,
}

impl Default for Field {
    fn default() -> Field {
        Field::new("")
    }
}

impl Field {
    pub fn new(text: &str) -> Field {
        Field { input: Input::new(clean(text)), longest: LONGEST, keeps_lines: false }
    }

    /// A field of any length, which keeps the line ends of what it starts with or is pasted.
    pub fn of_lines(text: &str) -> Field {
        Field { input: Input::new(clean_lines(text)), longest: usize::MAX, keeps_lines: true }
    }

    pub fn of_at_most(self, longest: usize) -> Field {
        Field { longest, ..self }
    }

    /// What has been typed. It holds no control character but the line ends that it keeps.
    pub fn text(&self) -> &str {
        self.input.value()
    }

    /// Edits the text, and says whether the event was one that does.
    pub fn update(&mut self, event: &Event) -> bool {
        let request = match event {
            Event::Key(Key::Char(ch)) => return self.insert(&ch.to_string()),
            Event::Paste(text) => return self.insert(text.trim()),
            Event::Key(Key::Backspace) => InputRequest::DeletePrevChar,
            Event::Key(Key::Delete) => InputRequest::DeleteNextChar,
            Event::Key(Key::Left) => InputRequest::GoToPrevChar,
            Event::Key(Key::Right) => InputRequest::GoToNextChar,
            Event::Key(Key::Home) => InputRequest::GoToStart,
            Event::Key(Key::End) => InputRequest::GoToEnd,
            _ => return false,
        };
        self.input.handle(request);
        true
    }

    fn insert(&mut self, text: &str) -> bool {
        let room = self.longest.saturating_sub(self.text().chars().count());
        let text = if self.keeps_lines { clean_lines(text) } else { clean(text) };
        let (old, caret) = (self.text().chars(), self.input.cursor());
        let mut chars: Vec<_> = old.clone().take(caret).chain(text.chars().take(room)).collect();
        let moved = chars.len();
        chars.extend(old.skip(caret));
        self.input = Input::new(String::from_iter(chars)).with_cursor(moved);
        true
    }

    fn wrapped(&self, columns: u16) -> Vec<String> {
        let mut chars: Vec<_> =
            self.text().chars().map(|ch| if ch == CARET { '?' } else { ch }).collect();
        chars.insert(self.input.cursor().min(chars.len()), CARET);
        wrap(&String::from_iter(chars), columns)
    }

    /// How many rows it takes when it is wrapped.
    pub fn rows(&self, columns: u16) -> u16 {
        self.wrapped(columns).len().try_into().unwrap_or(u16::MAX)
    }

    /// Draws the text over several rows, scrolled so that the caret shows.
    pub fn draw_wrapped(&self, frame: &mut Frame<'_>, area: Rect) {
        let lines = self.wrapped(area.width);
        let caret = lines.iter().position(|line| line.contains(CARET)).unwrap_or_default();
        let top = (caret + 1).saturating_sub(area.height.into());
        for (line, row) in lines.iter().skip(top).zip(area.rows()) {
            let spans = match line.split_once(CARET) {
                Some((before, after)) => {
                    vec![before.into(), Span::styled("│", frame.cx.theme.accent), after.into()]
                }
                None => vec![Span::raw(line)],
            };
            frame.line(row, spans);
        }
    }

    /// Draws it on the first row of `area`, between a `label` and a `note` at the right end.
    pub fn draw_labelled(&self, frame: &mut Frame<'_>, area: Rect, label: &str, note: &str) {
        let (row, dim) = (Rect { height: 1, ..area }, frame.cx.theme.dim);
        frame.line(row, Line::from(Span::styled(note, dim)).right_aligned());
        frame.line(row, Span::styled(label, dim));
        let room = row.width.saturating_sub(width(label) + width(note) + 2);
        self.draw(frame, Rect { x: row.x + width(label) + 1, width: room, ..row });
    }

    /// Draws the text with its caret, scrolled so that the caret shows.
    pub fn draw(&self, frame: &mut Frame<'_>, area: Rect) {
        let text = self.text();
        let caret = text.char_indices().nth(self.input.cursor()).map_or(text.len(), |(at, _)| at);
        let (before, after) = text.split_at(caret);
        let (under, after) = after.split_at(after.chars().next().map_or(0, char::len_utf8));
        let under = if under.is_empty() { Span::raw("_") } else { under.underlined() };
        let scroll = self.input.visual_scroll(usize::from(area.width.saturating_sub(1)));
        let line = Line::from(vec![Span::raw(before), under, Span::raw(after)]);
        let paragraph = Paragraph::new(line).style(Style::new().bold()).scroll((0, scroll as u16));
        paragraph.render(area.intersection(frame.buf.area), frame.buf);
    }
}

/// A terminal pastes the end of a line as a carriage return.
fn clean_lines(text: &str) -> String {
    text.replace("\r\n", "\n").split(['\r', '\n']).map(clean).collect::<Vec<_>>().join("\n")
}
