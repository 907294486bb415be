//! Rows of labelled values, changed by arrows, clicks or typing.

use damier_app::text::{Lang, say};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Field, List};
use crate::tui::event::{Event, Key, Target};
use crate::tui::shell::{Button, Frame};
use crate::view::{shorten, width};

/// A row, as the screen's state stands. `T` tells the screen which one it is.
pub enum Row<T> {
    /// A label, and one of several values.
    Choice(T, String, String),
    /// A label, a text, and what is shown while the text is empty.
    Text(T, String, String, String),
    Button(T, String),
}

/// What the user has done to a row.
pub enum Edit<T> {
    /// Go to the next value (1) or the one before (-1).
    Turn(T, isize),
    Write(T, String),
    Press(T),
}

#[derive(Default)]
pub struct Form {
    list: List,
    /// The text of the highlighted row, while it is being typed.
    field: Option<Field>,
}

impl<T: Copy> Row<T> {
    fn id(&self) -> T {
        match *self {
            Row::Choice(id, ..) | Row::Text(id, ..) | Row::Button(id, _) => id,
        }
    }
}

impl Form {
    pub fn is_typing(&self) -> bool {
        self.field.is_some()
    }

    pub fn selected<T: Copy>(&self, rows: &[Row<T>]) -> Option<T> {
        rows.get(self.list.selected).or(rows.last()).map(Row::id)
    }

    pub fn update<T: Copy>(&mut self, event: &Event, rows: &[Row<T>]) -> Option<Edit<T>> {
        if let Some(field) = &mut self.field
            && field.update(event)
        {
            let text = field.text().trim().to_owned();
            return Some(Edit::Write(self.selected(rows)?, text));
        }
        let back = if let Event::Click(Target::TurnBack(row)) = *event { Some(row) } else { None };
        let before = self.list.selected;
        let chosen = self.list.update(&back.map_or(event.clone(), Event::Item), rows.len());
        let row = rows.get(self.list.selected)?;
        if *event == Event::Key(Key::Enter) && matches!(row, Row::Text(..))
            || *event == Event::Key(Key::Tab)
        {
            self.list.update(&Event::Key(Key::Down), rows.len());
        }
        if self.list.selected != before {
            self.field = match &rows[self.list.selected] {
                Row::Text(_, _, text, _) => Some(Field::new(text)),
                _ => None,
            };
        }
        match (row, event) {
            (&Row::Choice(id, ..), Event::Key(Key::Left)) => Some(Edit::Turn(id, -1)),
            (&Row::Choice(id, ..), Event::Key(Key::Right)) => Some(Edit::Turn(id, 1)),
            (&Row::Choice(id, ..), _) => chosen.map(|_| Edit::Turn(id, back.map_or(1, |_| -1))),
            (&Row::Button(id, _), _) => chosen.map(|_| Edit::Press(id)),
            (Row::Text(..), _) => None,
        }
    }

    pub fn buttons<T>(&self, lang: Lang, rows: &[Row<T>]) -> Vec<Button> {
        let own = match rows.get(self.list.selected) {
            Some(Row::Choice(..)) => Button::new(Key::Right, say!(lang, "do-change")),
            Some(Row::Text(..)) => Button::new(Key::Enter, say!(lang, "do-done")),
            _ => Button::new(Key::Enter, say!(lang, "do-choose")),
        };
        let (up, down) = (say!(lang, "do-previous"), say!(lang, "do-next"));
        let back = Button::new(Key::Esc, say!(lang, "do-back"));
        vec![own, Button::new(Key::Up, up), Button::new(Key::Down, down), back]
    }

    /// Draws the rows from the top of `area`, one every `pitch` lines.
    pub fn draw<T>(&self, frame: &mut Frame<'_>, area: Rect, rows: &[Row<T>], pitch: u16) {
        let theme = &frame.cx.theme;
        let labels = rows.iter().map(|row| match row {
            Row::Choice(_, label, _) | Row::Text(_, label, ..) => width(label),
            Row::Button(..) => 0,
        });
        let indent = (labels.max().unwrap_or_default() + 4).min(area.width);
        for ((index, row), line) in rows.iter().enumerate().zip(area.rows().step_by(pitch.into())) {
            let is_selected = index == self.list.selected;
            let cell = Rect { x: line.x + indent, width: line.width - indent, ..line };
            let labelled = |label| format!("{} {label}", if is_selected { '›' } else { ' ' });
            frame.clickable(line, Event::Item(index));
            match row {
                Row::Button(_, label) => {
                    frame.line(line, Span::styled(labelled(label), theme.title))
                }
                Row::Choice(_, label, value) => {
                    frame.line(line, labelled(label));
                    let arrow = |sign| Span::styled(sign, theme.dim);
                    let value = Span::styled(value, theme.accent);
                    frame.line(cell, Line::from(vec![arrow("‹ "), value, arrow(" ›")]));
                    frame.clickable(
                        Rect { width: 2, ..cell },
                        Event::Click(Target::TurnBack(index)),
                    );
                }
                Row::Text(_, label, text, hint) => {
                    frame.line(line, labelled(label));
                    let cell = Rect { x: cell.x + 2, width: cell.width.saturating_sub(3), ..cell };
                    let (shown, style) =
                        if text.is_empty() { (hint, theme.dim) } else { (text, theme.accent) };
                    match self.field.as_ref().filter(|_| is_selected) {
                        Some(field) => field.draw(frame, cell),
                        None => frame.line(cell, Span::styled(shorten(shown, cell.width), style)),
                    }
                }
            }
            if is_selected {
                frame.buf.set_style(line, theme.selected);
            }
        }
    }
}
