//! A box with a line to type in, over a list that the typing narrows.

use damier_app::text::{Lang, msg};
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::{Field, List, Response, centred};
use crate::tui::event::{Event, Key};
use crate::tui::shell::{Button, Frame, below};
use crate::view::shorten;

const WIDTH: u16 = 44;

pub struct Finder<T> {
    title: String,
    /// What the line says while it is empty.
    hint: String,
    field: Field,
    rows: Vec<(T, String)>,
    list: List,
    /// The most rows that it has had, so that the box does not jump about.
    height: usize,
}

impl<T: Clone> Finder<T> {
    pub fn new(title: String, hint: String, rows: Vec<(T, String)>) -> Finder<T> {
        let (field, list) = (Field::default(), List::default());
        Finder { title, hint, field, height: rows.len().max(2), rows, list }
    }

    pub fn with(self, field: Field) -> Finder<T> {
        Finder { field, ..self }
    }

    /// `rows` gives those that go with what has been typed.
    pub fn update(
        &mut self,
        event: &Event,
        rows: impl FnOnce(&str) -> Vec<(T, String)>,
    ) -> Response<T> {
        let is_for_list = self.field.text().is_empty()
            && matches!(event, Event::Key(Key::Home | Key::End | Key::Char(' ')));
        if !is_for_list && self.field.update(event) {
            (self.rows, self.list) = (rows(self.field.text()), List::default());
            self.height = self.height.max(self.rows.len());
            return Response::Pending;
        }
        match self.list.update(event, self.rows.len()) {
            Some(row) => Response::Given(self.rows[row].0.clone()),
            None if *event == Event::Key(Key::Esc) => Response::Dismissed,
            None => Response::Pending,
        }
    }

    pub fn buttons(&self, lang: Lang) -> Vec<Button> {
        let keys = [
            (Key::Down, msg!("do-next"), self.rows.len() > 1),
            (Key::Enter, msg!("do-choose"), !self.rows.is_empty()),
            (Key::Esc, msg!("do-back"), true),
        ];
        Button::those_wanted(lang, keys)
    }

    pub fn draw(&self, frame: &mut Frame<'_>) {
        let area =
            centred(frame.area, WIDTH, self.height.min(usize::from(frame.area.height)) as u16 + 4);
        frame.modal();
        let inside = frame.boxed(area, &self.title);
        frame.read_aloud(&self.title);
        self.field.draw(frame, Rect { height: 1, ..inside });
        if self.field.text().is_empty() {
            frame.line(
                inside.inner(Margin::new(2, 0)),
                Span::styled(&self.hint, frame.cx.theme.dim),
            );
        }
        frame.divider(area, inside.y + 1, "");
        let rows = below(inside, 2).outer(Margin::new(1, 0));
        self.list.draw(frame, rows, self.rows.len(), |row| {
            Line::from(shorten(&self.rows[row].1, rows.width.saturating_sub(3)))
        });
    }
}
