//! The rulebook's screens: the whole book, and the one page of a rule that was just broken.

mod contents;
mod leaf;
mod marks;
mod reader;
#[cfg(test)]
mod tests;

use std::time::Instant;

use damier_rules::{GameKind, Rules, Side};
use ratatui::layout::Size;

pub use leaf::leaf;
pub use marks::{picture, scene};

use super::drills::{Plan, round};
use super::learn::Learner;
use super::widgets::Stage;
use super::{Command, Context, Event, Frame, Go, Key, Screen};
use crate::learn::drills::Topic;
use crate::learn::rulebook::{Book, Page};
use crate::text::rulebook::Edition;
use crate::text::{names, say};
use crate::tui::learn::other_game;
use contents::Contents;
use reader::{Beyond, Reader};

/// The window that holds any page beside a game's board. In a smaller one the board gives way.
const ROOMY: Size = Size::new(80, 23);
/// The panel that holds any page in the smallest window.
const WIDE_PANEL: u16 = 36;

/// The rulebook of a game, open at `page` or else at its contents.
pub fn open(game: GameKind, page: Option<&'static Page>) -> Box<dyn Screen> {
    with_rules!(game, R => {
        Box::new(Rulebook::<R> { contents: Contents::default(), reader: page.map(Reader::new) })
    })
}

struct Rulebook<R: Rules> {
    contents: Contents,
    /// The open page. It hides the contents.
    reader: Option<Reader<R>>,
}

impl<R: Rules> Rulebook<R> {
    fn browse(&mut self, event: &Event, cx: &Context) -> Go {
        match event {
            Event::Key(Key::Esc) if self.contents.is_searching() => {
                self.contents = Contents::default();
            }
            Event::Key(Key::Esc) => return Go::Back,
            Event::Key(Key::Tab) => return Go::Replace(open(other_game(R::GAME), None)),
            _ => self.reader = self.contents.update(event, edition::<R>(cx)).map(Reader::new),
        }
        Go::Stay
    }

    /// Opens the page so many `pages` on from `page`, if the book has it.
    fn turn(&mut self, page: &Page, pages: isize) {
        let book = Book::of(R::GAME);
        let at = book.pages().position(|other| other.id == page.id);
        if let Some(next) = at.and_then(|at| book.pages().nth(at.checked_add_signed(pages)?)) {
            self.reader = Some(Reader::new(next));
        }
    }
}

impl<R: Rules> Screen for Rulebook<R> {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        let Some(reader) = &mut self.reader else { return self.browse(&event, cx) };
        let page = reader.page;
        match event {
            Event::Key(Key::Esc) => {
                self.contents.select(edition::<R>(cx), page);
                self.reader = None;
            }
            Event::Key(Key::Tab) => {
                if let Some(topic) = Topic::of_rule(R::GAME, &page.id) {
                    return Go::Push(round(R::GAME, Plan::Short(topic), Learner::last(cx), cx));
                }
            }
            Event::Key(Key::Up | Key::PageUp) => self.turn(page, -1),
            Event::Key(Key::Down | Key::PageDown) => self.turn(page, 1),
            Event::Scroll(pages) => self.turn(page, pages),
            _ => match reader.update(&event, cx) {
                Some(Beyond::Start) => self.turn(page, -1),
                Some(Beyond::End) => self.turn(page, 1),
                None => {}
            },
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        match &self.reader {
            Some(reader) => reader.draw(frame),
            None => self.contents.draw::<R>(frame),
        }
    }

    fn commands(&self, cx: &Context) -> Vec<Command> {
        let command = |key, id: &str| Command::new(key, say!(cx.lang, id));
        let Some(reader) = &self.reader else {
            let other = names::game(cx.lang, other_game(R::GAME)).to_lowercase();
            return vec![
                command(Key::Enter, "book-do-read"),
                command(Key::Down, "do-next"),
                Command::new(Key::Tab, other),
                command(
                    Key::Esc,
                    if self.contents.is_searching() { "do-clear" } else { "do-back" },
                ),
            ];
        };
        let mut commands = reader.commands(cx, Topic::of_rule(R::GAME, &reader.page.id).is_some());
        commands.push(command(Key::Down, "book-do-turn"));
        commands.push(command(Key::Esc, "book-do-contents"));
        commands
    }

    fn is_typing(&self) -> bool {
        self.reader.is_none()
    }

    fn wake_at(&self, cx: &Context) -> Option<Instant> {
        self.reader.as_ref()?.wake_at(cx)
    }
}

fn edition<R: Rules>(cx: &Context) -> Edition {
    Edition { lang: cx.lang, game: R::GAME }
}

/// The board, and a panel that holds any page or title.
pub fn stage(frame: &Frame<'_>, game: GameKind, bottom: Side) -> Option<Stage> {
    if frame.area.width >= ROOMY.width && frame.area.height >= ROOMY.height {
        Stage::fit(frame.area, game, bottom)
    } else {
        Stage::with_panel(frame.area, game, bottom, WIDE_PANEL)
    }
}
