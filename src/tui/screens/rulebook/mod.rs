//! The rulebook's screens: the whole book, and the one page of a rule that a game or a drill has
//! just brought up.

mod contents;
mod reader;
#[cfg(test)]
mod tests;

use std::time::Instant;

use contents::Contents;
use damier_app::control::Learner;
use damier_app::flow::{Route, other_game};
use damier_app::learn::drills::{Plan, Topic};
use damier_app::learn::rulebook::{Book, RulePage};
use damier_app::text::rulebook::Edition;
use damier_app::text::{msg, say};
use damier_record::with_rules;
use damier_rules::{GameKind, Rules, Side};
use reader::{PageEnd, RuleView};

use crate::tui::event::{Event, Key};
use crate::tui::keymap::RULE;
use crate::tui::shell::{Button, Context, Frame, Go, Screen};
use crate::tui::widgets::other_game_button;

/// The rulebook of a game, open at `page` or else at its contents.
pub fn open(game: GameKind, page: Option<&'static RulePage>) -> Box<dyn Screen> {
    with_rules!(game, R => {
        Box::new(Rulebook::<R> { contents: Contents::default(), reader: page.map(RuleView::new) })
    })
}

struct Rulebook<R: Rules> {
    contents: Contents,
    /// The open page. It hides the contents.
    reader: Option<RuleView<R>>,
}

impl<R: Rules> Rulebook<R> {
    fn browse(&mut self, event: &Event, cx: &Context) -> Go {
        match event {
            Event::Key(Key::Esc) if self.contents.is_searching() => {
                self.contents = Contents::default();
            }
            Event::Key(Key::Esc) => return Go::Back,
            Event::Key(Key::Tab) => return Go::replace(Route::Rulebook(other_game(R::GAME), None)),
            _ => self.reader = self.contents.update(event, edition::<R>(cx)).map(RuleView::new),
        }
        Go::Stay
    }

    /// Opens the page so many `pages` on from `page`, if the book has it.
    fn turn(&mut self, page: &RulePage, pages: isize) {
        let book = Book::of(R::GAME);
        let at = book.pages().position(|other| other.id == page.id);
        if let Some(next) = at.and_then(|at| book.pages().nth(at.checked_add_signed(pages)?)) {
            self.reader = Some(RuleView::new(next));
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
            Event::Key(RULE) => {
                if let Some(topic) = Topic::of_rule(R::GAME, &page.id) {
                    let plan = Plan::Short(topic, Side::White);
                    return Go::push(Route::DrillRound(R::GAME, plan, cx.services.learner()));
                }
            }
            Event::Key(Key::Up | Key::PageUp) => self.turn(page, -1),
            Event::Key(Key::Down | Key::PageDown) => self.turn(page, 1),
            Event::Scroll(pages) => self.turn(page, pages),
            _ => match reader.update(&event, cx) {
                Some(PageEnd::Start) => self.turn(page, -1),
                Some(PageEnd::End) => self.turn(page, 1),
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

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        let Some(reader) = &self.reader else {
            let back =
                if self.contents.is_searching() { msg!("do-clear") } else { msg!("do-back") };
            let keys = [
                (Key::Enter, msg!("book-do-read")),
                (Key::Down, msg!("do-next")),
                (Key::Esc, back),
            ];
            let mut buttons = Button::all(cx.lang, keys);
            buttons.insert(2, other_game_button(cx.lang, R::GAME));
            return buttons;
        };
        let has_drill = Topic::of_rule(R::GAME, &reader.page.id).is_some();
        let keys = [(Key::Down, msg!("book-do-turn")), (Key::Esc, msg!("book-do-contents"))];
        [reader.buttons(cx, has_drill), Button::all(cx.lang, keys)].concat()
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

/// Opens `page` alone. With a `learner`, a short drill follows it and replaces it, so that Esc from
/// either goes straight back.
pub fn single_page(
    game: GameKind,
    page: &'static RulePage,
    learner: Option<(Learner, Side)>,
) -> Box<dyn Screen> {
    let drill = Topic::of_rule(game, &page.id).zip(learner);
    with_rules!(game, R => Box::new(SinglePage::<R> { reader: RuleView::new(page), drill }))
}

struct SinglePage<R: Rules> {
    reader: RuleView<R>,
    drill: Option<(Topic, (Learner, Side))>,
}

impl<R: Rules> Screen for SinglePage<R> {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        let goes_on = match event {
            Event::Key(Key::Esc) => return Go::Back,
            Event::Key(RULE) => true,
            _ => self.reader.update(&event, cx) == Some(PageEnd::End),
        };
        match self.drill.clone() {
            _ if !goes_on => Go::Stay,
            Some((topic, (learner, side))) => {
                Go::replace(Route::DrillRound(R::GAME, Plan::Short(topic, side), learner))
            }
            None => Go::Back,
        }
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        self.reader.draw(frame);
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        let mut buttons = self.reader.buttons(cx, self.drill.is_some());
        buttons.push(Button::new(Key::Esc, say!(cx.lang, "do-back")));
        buttons
    }

    fn wake_at(&self, cx: &Context) -> Option<Instant> {
        self.reader.wake_at(cx)
    }
}
