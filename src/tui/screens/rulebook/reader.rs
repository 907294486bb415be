//! One page of the rulebook, open: the rule beside a diagram that is stepped through.

use std::time::Instant;

use damier_app::learn::rulebook::{self, RulePage};
use damier_app::text::{msg, say};
use damier_rules::{Rules, Side};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::edition;
use crate::tui::event::{Event, Key, Target};
use crate::tui::keymap::RULE;
use crate::tui::shell::{Button, Context, Frame, below};
use crate::tui::widgets::{BoardInput, BoardLayout, Mode};
use crate::view::rulebook::marks;
use crate::view::{height, shorten};

pub(super) struct RuleView<R: Rules> {
    pub page: &'static RulePage,
    frames: Vec<rulebook::DiagramStep<R>>,
    step: usize,
    board: BoardInput<R>,
}

/// The reader has stepped off one end of the diagram.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PageEnd {
    Start,
    End,
}

impl<R: Rules> RuleView<R> {
    pub fn new(page: &'static RulePage) -> Self {
        let mut board = BoardInput::new(&R::default(), Side::White);
        board.mode = Mode::Watching;
        RuleView { page, frames: page.frames(), step: 0, board }
    }

    /// The keys that step, and the one that opens the page's drill if it `has_drill`.
    pub fn buttons(&self, cx: &Context, has_drill: bool) -> Vec<Button> {
        let steps = [(Key::Left, msg!("book-do-back")), (Key::Right, msg!("book-do-on"))];
        let drill = has_drill.then_some((RULE, msg!("book-do-practise")));
        Button::all(cx.lang, steps.into_iter().chain(drill))
    }

    /// Steps through the diagram. A click on the board is a step forward.
    pub fn update(&mut self, event: &Event, cx: &Context) -> Option<PageEnd> {
        let step = match *event {
            Event::Key(Key::Right | Key::Enter | Key::Char(' ')) | Event::Press(_) => self.step + 1,
            Event::Key(Key::Left | Key::Backspace) if self.step == 0 => {
                return Some(PageEnd::Start);
            }
            Event::Key(Key::Left | Key::Backspace) => self.step - 1,
            Event::Key(Key::Home) => 0,
            Event::Key(Key::End) => self.frames.len() - 1,
            Event::Click(Target::Step(step)) => step,
            _ => {
                self.board.update(event, self.frames[self.step].game.position(), cx);
                return None;
            }
        };
        let Some(frame) = self.frames.get(step) else { return Some(PageEnd::End) };
        self.board.clear();
        if let Some((before, mv)) = frame.moves().last().filter(|_| step > self.step) {
            self.board.animate(before, mv, cx);
        }
        self.step = step;
        None
    }

    pub fn wake_at(&self, cx: &Context) -> Option<Instant> {
        self.board.wake_at(cx)
    }

    pub fn draw(&self, frame: &mut Frame<'_>) {
        frame.teach_notation();
        let Some(layout) = BoardLayout::for_reading(frame, R::GAME, self.board.bottom) else {
            return;
        };
        let (edition, theme) = (edition::<R>(frame.cx), &frame.cx.theme);
        let shown = &self.frames[self.step];

        self.draw_words(frame, layout.panel);

        let moves = format!(" {}", edition.moves(shown));
        let status = Line::styled(shorten(&moves, layout.board.area().width), theme.dim);
        self.board.draw(frame, &layout, shown.game.position(), marks(shown), status);
        let pages = || edition.book().pages();
        let number = 1 + pages().take_while(|page| page.id != self.page.id).count();
        let folio = say!(edition.lang, "book-folio", page = number, pages = pages().count());
        frame.line(layout.status, Line::styled(folio + " ", theme.dim).right_aligned());
    }

    fn draw_words(&self, frame: &mut Frame<'_>, panel: Rect) {
        let (edition, theme) = (edition::<R>(frame.cx), &frame.cx.theme);
        let inside = frame.boxed(panel, &edition.title(self.page));
        let text = edition.text(self.page);
        let words = |step| (edition.caption(self.page, step), edition.verdict(&self.frames[step]));

        // Blank lines separate the texts only if the longest step leaves room, so the layout is the
        // same at every step.
        let rows = |text: &str| height(text, inside.width) + 1;
        let steps = (0..self.frames.len()).map(words);
        let most =
            steps.map(|(caption, verdict)| rows(&caption) + verdict.map_or(0, |it| rows(&it)));
        let gap = u16::from(rows(&text) + most.max().unwrap_or_default() + 3 <= inside.height);

        let rest = below(frame.paragraph(below(inside, gap), &text, Style::new()), gap);
        self.draw_steps(frame, panel, rest.y);
        let (caption, verdict) = words(self.step);
        let rest = frame.paragraph(below(rest, 1), &caption, theme.accent);
        if let Some(verdict) = verdict {
            let rest = below(rest, gap);
            frame.divider(panel, rest.y, &say!(edition.lang, "book-referee"));
            frame.paragraph(below(rest, 1), &verdict, Style::new());
        }
    }

    /// A divider with the number of each step, to click on.
    fn draw_steps(&self, frame: &mut Frame<'_>, panel: Rect, y: u16) {
        let theme = &frame.cx.theme;
        frame.divider(panel, y, "");
        for step in (0..self.frames.len()).filter(|_| self.frames.len() > 1) {
            let area = Rect::new(panel.x + 2 + 3 * step as u16, y, 3, 1);
            let (number, style) = match step + 1 {
                number if step == self.step => (format!("[{number}]"), theme.selected),
                number => (format!(" {number} "), theme.dim),
            };
            frame.line(area, Span::styled(number, style));
            frame.clickable(area, Event::Click(Target::Step(step)));
        }
    }
}
