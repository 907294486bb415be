//! The first screen: a small board and a few choices.

use damier_rules::{GameKind, Rules, Side};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::board::{self, Geometry, Marks, Scene};
use super::widgets::{List, below, centred};
use super::{Command, Context, Event, Frame, Go, Key, Screen};
use crate::text::{Lang, say};

const TEXT_WIDTH: u16 = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Learn,
    Quit,
}

#[derive(Default)]
pub struct Menu {
    list: List,
}

impl Menu {
    fn choices(&self) -> Vec<Choice> {
        vec![Choice::Learn, Choice::Quit]
    }

    fn open(&self, choice: Choice, cx: &mut Context) -> Go {
        match choice {
            Choice::Learn => Go::push(super::learn::Map::open(None, cx)),
            Choice::Quit => Go::Quit,
        }
    }
}

impl Choice {
    fn label(self, lang: Lang) -> String {
        match self {
            Choice::Learn => say!(lang, "learn-title"),
            Choice::Quit => say!(lang, "menu-quit"),
        }
    }
}

impl Screen for Menu {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        let choices = self.choices();
        match self.list.update(&event, choices.len()) {
            Some(row) => self.open(choices[row], cx),
            None => Go::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        let (lang, theme) = (frame.cx.lang, &frame.cx.theme);
        let area = centred(frame.area, 78, 20);
        let game = GameKind::Chess;
        if let Some(geometry) =
            Geometry::fit(game, Side::White, Rect { width: area.width - TEXT_WIDTH, ..area })
        {
            let pieces = with_rules!(game, R => R::default().pieces().collect());
            board::draw(
                &Scene { game, pieces, marks: Marks::default(), floating: None },
                geometry,
                theme,
                frame.buf,
            );
        }
        let text = Rect { x: area.right() - TEXT_WIDTH, width: TEXT_WIDTH, ..area };
        frame.line(text, Span::styled(say!(lang, "menu-tagline"), theme.dim));
        let choices = self.choices();
        self.list
            .draw(frame, below(text, 2), choices.len(), |row| Line::from(choices[row].label(lang)));
    }

    fn commands(&self, cx: &Context) -> Vec<Command> {
        vec![Command::new(Key::Enter, say!(cx.lang, "do-choose"))]
    }
}
