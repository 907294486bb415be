//! The board of a page of teaching, which plays its moves and can play them again.

use std::time::{Duration, Instant};

use damier_app::learn::course::Demo;
use damier_app::text::{msg, say};
use damier_rules::Rules;
use ratatui::text::Line;

use crate::tui::event::{Event, Key, Shortcut};
use crate::tui::shell::{Button, Context, Frame};
use crate::tui::widgets::{BoardInput, Mode};
use crate::view::course::demo_marks;

/// How long each move is announced by its arrow, and the first while the page is taken in.
const PACE: Duration = Duration::from_millis(1100);
const OPENING: Duration = Duration::from_millis(1800);

pub struct PageView<R: Rules> {
    demo: Demo<R>,
    board: BoardInput<R>,
    played: usize,
    /// When the next move plays by itself. With animation off, none does.
    due: Option<Instant>,
}

impl<R: Rules> PageView<R> {
    pub fn new(demo: Demo<R>, cx: &Context) -> Self {
        let mut board = BoardInput::new(&demo.end, demo.bottom);
        board.mode = Mode::Watching;
        let mut page = PageView { demo, board, played: 0, due: None };
        page.wait(OPENING, cx);
        page
    }

    /// Says whether the event was the page's. A click on the board is, while moves are left.
    pub fn update(&mut self, event: &Event, cx: &Context) -> bool {
        let is_replay = *event == Event::Key(Key::Do(Shortcut::Undo));
        let is_step = matches!(event, Event::Press(_) | Event::Key(Key::Right | Key::Char(' ')));
        let is_due = *event == Event::Tick && self.due.is_some_and(|due| cx.now >= due);
        if is_replay {
            self.played = 0;
            self.board.clear();
        } else if let Some((before, mv)) =
            self.demo.moves.get(self.played).filter(|_| is_step || is_due)
        {
            self.board.animate(before, *mv, cx);
            self.played += 1;
        } else {
            return false;
        }
        self.wait(PACE, cx);
        true
    }

    pub fn wake_at(&self, cx: &Context) -> Option<Instant> {
        self.board.wake_at(cx).or(self.due)
    }

    /// The next move where the page waits to be asked for it, and else the way to see it again.
    pub fn button(&self, cx: &Context) -> Option<Button> {
        let (key, id) = match self.played {
            _ if self.has_more() && self.due.is_none() => (Key::Right, msg!("learn-do-next-move")),
            0 => return None,
            _ => (Key::Do(Shortcut::Undo), msg!("learn-do-replay")),
        };
        Some(Button::new(key, say!(cx.lang, id)))
    }

    pub fn draw(&self, frame: &mut Frame<'_>) {
        let Some(layout) = self.board.layout(frame) else { return };
        let (position, marks) =
            (self.demo.position(self.played), demo_marks(&self.demo, self.played));
        self.board.draw(frame, &layout, position, marks, Line::default());
    }

    fn has_more(&self) -> bool {
        self.played < self.demo.moves.len()
    }

    fn wait(&mut self, pause: Duration, cx: &Context) {
        self.due = (cx.services.settings.animation && self.has_more()).then(|| cx.now + pause);
    }
}
