//! Help during a game: how to move, the keys, and what the marks mean.

use damier_app::text::{Msg, msg, say};
use damier_rules::GameKind;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::tui::event::{Event, Key, Shortcut};
use crate::tui::keymap::{ONLY_MOVE, RULE};
use crate::tui::shell::{Button, Context, Frame, Go, Screen, below};
use crate::tui::widgets::{centred, split};
use crate::tui::{Route, board};

const KEYS: [(Key, Msg); 9] = [
    (Key::Do(Shortcut::Undo), msg!("keys-undo")),
    (Key::Do(Shortcut::Redo), msg!("keys-redo")),
    (Key::Do(Shortcut::Hint), msg!("keys-hint")),
    (Key::Do(Shortcut::Flip), msg!("keys-flip")),
    (Key::Do(Shortcut::Draw), msg!("keys-draw")),
    (Key::PageUp, msg!("keys-earlier")),
    (ONLY_MOVE, msg!("keys-only-move")),
    (RULE, msg!("keys-practise")),
    (Key::Esc, msg!("keys-menu")),
];

pub struct Help {
    game: GameKind,
}

impl Help {
    pub fn new(game: GameKind) -> Help {
        Help { game }
    }
}

impl Screen for Help {
    fn update(&mut self, event: Event, _cx: &mut Context) -> Go {
        match event {
            Event::Key(Key::Esc | Key::Do(Shortcut::Help)) => Go::Back,
            Event::Key(Key::Enter | RULE) => Go::replace(Route::Rulebook(self.game, None)),
            _ => Go::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        frame.teach_notation();
        let (cx, lang) = (frame.cx, frame.cx.lang);
        let area = centred(frame.area, 80, 22);
        let inside = frame.boxed(area, &say!(lang, "keys-title"));
        let moving = say!(lang, "keys-moving", game = self.game.id());
        let rest = frame.paragraph(inside, &moving, Style::new());
        frame.divider(area, rest.y, "");
        let (keys, marks) = split(below(rest, 1), rest.width * 12 / 20);

        frame.line(keys, Span::styled(say!(lang, "keys-keys"), cx.theme.title));
        for ((key, id), row) in KEYS.into_iter().zip(below(keys, 1).rows()) {
            frame.line(row, Span::styled(format!(" {} ", cx.key_name(key)), cx.theme.key));
            frame.line(split(row, 10).1, say!(lang, id));
        }
        frame.line(marks, Span::styled(say!(lang, "keys-marks"), cx.theme.title));
        let legend = board::legend(&cx.theme)
            .into_iter()
            .map(|(id, sign)| (sign, say!(lang, id, game = self.game.id())));
        for ((sign, meaning), row) in
            legend.filter(|(_, meaning)| !meaning.is_empty()).zip(below(marks, 1).rows())
        {
            frame.line(row, Span::styled(sign.to_string(), cx.theme.title));
            frame.line(split(row, 3).1, meaning);
        }
        let leaving = Span::styled(say!(lang, "keys-leaving"), cx.theme.dim);
        frame.line(below(inside, inside.height - 1), leaving);
    }

    fn has_help(&self) -> bool {
        true
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        let keys = [(Key::Enter, msg!("book-do-open")), (Key::Esc, msg!("do-back"))];
        Button::all(cx.lang, keys)
    }
}
