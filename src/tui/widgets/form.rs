//! Rows of labelled values, changed by arrows, clicks or typing.

use damier_app::text::{Lang, msg};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Field, List};
use crate::tui::event::{Event, Key, Target};
use crate::tui::shell::{Button, Frame};
use crate::view::{shorten, width};

/// A row with its current value. `T` identifies it to the screen.
pub enum FormRow<T> {
    /// A label, and one of several values.
    Choice(T, String, String),
    /// A label, a text, and what is shown while the text is empty.
    Text(T, String, String, String),
    Button(T, String),
}

/// What the user has done to a row.
pub enum FormEdit<T> {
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

impl<T: Copy> FormRow<T> {
    fn id(&self) -> T {
        match *self {
            FormRow::Choice(id, ..) | FormRow::Text(id, ..) | FormRow::Button(id, _) => id,
        }
    }
}

impl Form {
    pub fn is_typing(&self) -> bool {
        self.field.is_some()
    }

    pub fn selected<T: Copy>(&self, rows: &[FormRow<T>]) -> Option<T> {
        rows.get(self.list.selected).or(rows.last()).map(FormRow::id)
    }

    pub fn update<T: Copy>(&mut self, event: &Event, rows: &[FormRow<T>]) -> Option<FormEdit<T>> {
        if let Some(field) = &mut self.field
            && field.update(event)
        {
            let text = field.text().trim().to_owned();
            return Some(FormEdit::Write(self.selected(rows)?, text));
        }
        let back = if let Event::Click(Target::TurnBack(row)) = *event { Some(row) } else { None };
        let before = self.list.selected;
        let chosen = self.list.update(&back.map_or(event.clone(), Event::Item), rows.len());
        let row = rows.get(self.list.selected)?;
        if *event == Event::Key(Key::Enter) && matches!(row, FormRow::Text(..))
            || *event == Event::Key(Key::Tab)
        {
            self.list.update(&Event::Key(Key::Down), rows.len());
        }
        if self.list.selected != before {
            self.field = match &rows[self.list.selected] {
                FormRow::Text(_, _, text, _) => Some(Field::new(text)),
                _ => None,
            };
        }
        match (row, event) {
            (&FormRow::Choice(id, ..), Event::Key(Key::Left)) => Some(FormEdit::Turn(id, -1)),
            (&FormRow::Choice(id, ..), Event::Key(Key::Right)) => Some(FormEdit::Turn(id, 1)),
            (&FormRow::Choice(id, ..), _) => {
                chosen.map(|_| FormEdit::Turn(id, back.map_or(1, |_| -1)))
            }
            (&FormRow::Button(id, _), _) => chosen.map(|_| FormEdit::Press(id)),
            (FormRow::Text(..), _) => None,
        }
    }

    pub fn buttons<T>(&self, lang: Lang, rows: &[FormRow<T>]) -> Vec<Button> {
        let own = match rows.get(self.list.selected) {
            Some(FormRow::Choice(..)) => (Key::Right, msg!("do-change")),
            Some(FormRow::Text(..)) => (Key::Enter, msg!("do-done")),
            _ => (Key::Enter, msg!("do-choose")),
        };
        let (up, down) = ((Key::Up, msg!("do-previous")), (Key::Down, msg!("do-next")));
        Button::all(lang, [own, up, down, (Key::Esc, msg!("do-back"))])
    }

    /// Draws the rows from the top of `area`, one every `pitch` lines.
    pub fn draw<T>(&self, frame: &mut Frame<'_>, area: Rect, rows: &[FormRow<T>], pitch: u16) {
        let theme = &frame.cx.theme;
        let labels = rows.iter().map(|row| match row {
            FormRow::Choice(_, label, _) | FormRow::Text(_, label, ..) => width(label),
            FormRow::Button(..) => 0,
        });
        let indent = (labels.max().unwrap_or_default() + 4).min(area.width);
        for ((index, row), line) in rows.iter().enumerate().zip(area.rows().step_by(pitch.into())) {
            let is_selected = index == self.list.selected;
            let cell = Rect { x: line.x + indent, width: line.width - indent, ..line };
            let labelled = |label| format!("{} {label}", if is_selected { '›' } else { ' ' });
            frame.clickable(line, Event::Item(index));
            match row {
                FormRow::Button(_, label) => {
                    frame.line(line, Span::styled(labelled(label), theme.title))
                }
                FormRow::Choice(_, label, value) => {
                    frame.line(line, labelled(label));
                    let arrow = |sign| Span::styled(sign, theme.dim);
                    let value = Span::styled(value, theme.accent);
                    frame.line(cell, Line::from(vec![arrow("‹ "), value, arrow(" ›")]));
                    let back = Event::Click(Target::TurnBack(index));
                    frame.clickable(Rect { width: 2, ..cell }, back);
                }
                FormRow::Text(_, label, text, hint) => {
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
