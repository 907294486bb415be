//! A question with a few answers, in a box over the screen.

use damier_app::flow::who::Question;
use damier_app::text::{Lang, msg};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::{List, centred};
use crate::tui::event::{Event, Key};
use crate::tui::shell::{Button, Frame, below};
use crate::view::{height, shorten, width};

const WIDEST_TEXT: u16 = 44;

pub struct Dialog<T> {
    title: String,
    text: String,
    answers: Vec<(T, String)>,
    list: List,
}

pub enum Response<T> {
    Pending,
    /// Esc was pressed.
    Dismissed,
    Given(T),
}

impl<T: Clone> From<Question<T>> for Dialog<T> {
    fn from(Question { title, text, answers }: Question<T>) -> Dialog<T> {
        Dialog::new(title, text, answers)
    }
}

impl<T: Clone> Dialog<T> {
    /// The first answer is highlighted, so it should be the harmless one. `text` may be empty.
    pub fn new(title: String, text: String, answers: Vec<(T, String)>) -> Dialog<T> {
        Dialog { title, text, answers, list: List::default() }
    }

    pub fn update(&mut self, event: &Event) -> Response<T> {
        match self.list.update(event, self.answers.len()) {
            Some(row) => Response::Given(self.answers[row].0.clone()),
            None if *event == Event::Key(Key::Esc) => Response::Dismissed,
            None => Response::Pending,
        }
    }

    pub fn buttons(&self, lang: Lang) -> Vec<Button> {
        let keys = [
            (Key::Down, msg!("do-next")),
            (Key::Enter, msg!("do-choose")),
            (Key::Esc, msg!("do-back")),
        ];
        Button::all(lang, keys)
    }

    /// Draws the box in the middle of `area`. Nothing under it can be clicked any more.
    pub fn draw(&self, frame: &mut Frame<'_>, area: Rect) {
        let labels = self.answers.iter().map(|(_, label)| width(label).saturating_add(3));
        let widest = labels.chain([width(&self.title), width(&self.text).min(WIDEST_TEXT)]).max();
        // Over a panel, the box is as wide as the panel.
        let room = area.width.saturating_sub(4);
        let is_panel = room <= WIDEST_TEXT || area.width <= frame.area.width / 2;
        let columns = if is_panel { room } else { widest.unwrap_or_default().clamp(26, room) };
        let text_rows = if self.text.is_empty() { 0 } else { height(&self.text, columns) + 1 };
        let area = centred(area, columns + 4, text_rows + self.answers.len() as u16 + 2);

        frame.modal();
        let inside = frame.boxed(area, &self.title);
        frame.read_aloud(&self.title);
        frame.paragraph(inside, &self.text, Style::new());
        let rows = below(inside, text_rows);
        let rows = Rect { x: rows.x.saturating_sub(1), width: rows.width + 2, ..rows };
        self.list.draw(frame, rows, self.answers.len(), |row| {
            Line::from(shorten(&self.answers[row].1, rows.width.saturating_sub(3)))
        });
    }
}
