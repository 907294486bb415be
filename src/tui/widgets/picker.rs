//! Asks who is learning or whom they challenge, and takes a new name.

use damier_app::flow::who::{NameTaken, Pick, Who};
use damier_app::text::{Lang, say};
use ratatui::layout::Rect;

use crate::tui::event::{Event, Key};
use crate::tui::shell::{Button, Context, Frame, Go, below};
use crate::tui::widgets::{Dialog, Field, Response, centred};
use crate::view::shorten;

pub struct Picker {
    who: Who,
    state: State,
}

enum State {
    Choosing(Dialog<Pick>),
    Typing { field: Field, renames: bool },
}

impl Picker {
    pub fn new(who: Who, cx: &Context) -> Picker {
        let picks = who.picks(&cx.services, cx.lang);
        let dialog = Dialog::new(who.question(cx.lang), String::new(), picks);
        Picker { who, state: State::Choosing(dialog) }
    }

    pub fn is_typing(&self) -> bool {
        matches!(self.state, State::Typing { .. })
    }

    /// Says where to go, once the question is answered or dismissed.
    pub fn update(&mut self, event: &Event, cx: &mut Context) -> Option<Go> {
        let (name, renames) = match &mut self.state {
            State::Choosing(dialog) => match dialog.update(event) {
                Response::Pending => return None,
                Response::Dismissed => return Some(Go::Stay),
                Response::Given(Pick::Known(name)) => (name, false),
                Response::Given(Pick::New { renames }) => {
                    self.state = State::Typing { field: Field::default(), renames };
                    return None;
                }
            },
            State::Typing { field, renames } => match (event, field.text().trim()) {
                (Event::Key(Key::Esc), _) | (Event::Key(Key::Enter), "") => return Some(Go::Stay),
                (Event::Key(Key::Enter), name) => (name.to_owned(), *renames),
                _ => {
                    field.update(event);
                    return None;
                }
            },
        };
        match self.who.answer(&name, renames, &cx.services, &mut cx.rng) {
            Ok(route) => Some(route.map_or(Go::Stay, Go::push)),
            Err(NameTaken) => {
                cx.notice = Some(say!(cx.lang, "learn-name-taken", name = shorten(&name, 30)));
                None
            }
        }
    }

    pub fn buttons(&self, lang: Lang) -> Vec<Button> {
        match &self.state {
            State::Choosing(dialog) => dialog.buttons(lang),
            State::Typing { .. } => vec![
                Button::new(Key::Enter, say!(lang, "do-done")),
                Button::new(Key::Esc, say!(lang, "do-back")),
            ],
        }
    }

    pub fn draw(&self, frame: &mut Frame<'_>, area: Rect) {
        match &self.state {
            State::Choosing(dialog) => dialog.draw(frame, area),
            State::Typing { field, .. } => {
                let question = say!(frame.cx.lang, "learn-your-name");
                frame.modal();
                frame.read_aloud(&question);
                let inside = frame.boxed(centred(area, 34, 5), &question);
                field.draw(frame, below(inside, 1));
            }
        }
    }
}
