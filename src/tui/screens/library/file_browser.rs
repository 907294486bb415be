//! The choice of a file to open: a folder's files of games, which typing narrows.

use std::time::Instant;

use damier_app::flow::library::FileChoice;
use damier_app::text::{msg, saves, say};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::follow;
use crate::tui::event::{Event, Key};
use crate::tui::shell::{Button, Context, Frame, Go, Screen, below};
use crate::tui::widgets::{Field, KeyHold, List, centred};
use crate::view::shorten;

const LONGEST_PATH: usize = 1024;

pub struct FileBrowser {
    choice: FileChoice,
    field: Field,
    list: List,
    key_hold: KeyHold,
}

impl FileBrowser {
    pub fn new(cx: &Context) -> FileBrowser {
        FileBrowser {
            choice: FileChoice::open(&cx.services, cx.lang),
            field: Field::default().of_at_most(LONGEST_PATH),
            list: List::default(),
            key_hold: KeyHold::new(cx),
        }
    }

    fn clear(&mut self) {
        self.choice.typed.clear();
        (self.field, self.list) = (Field::default().of_at_most(LONGEST_PATH), List::default());
    }

    fn poll(&mut self, cx: &mut Context) -> Go {
        let folder = self.choice.folder().to_owned();
        let polled = self.choice.poll(cx.lang);
        if self.choice.folder() != folder || self.choice.typed != self.field.text() {
            self.clear();
        }
        if !self.choice.is_opening() {
            self.key_hold = KeyHold::default();
        }
        follow(polled, cx)
    }
}

impl Screen for FileBrowser {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        self.key_hold.expire(cx);
        match event {
            Event::Tick => return self.poll(cx),
            Event::Key(Key::Esc) if self.field.text().is_empty() => return Go::Back,
            Event::Key(Key::Esc) => self.clear(),
            Event::Key(Key::Char(_) | Key::Backspace | Key::Left | Key::Right)
            | Event::Paste(_) => {
                self.field.update(&event);
                self.choice.typed = self.field.text().into();
                self.list = List::default();
            }
            _ => {
                let row = self.list.update(&event, self.choice.rows().len());
                if row.is_some() || event == Event::Key(Key::Enter) {
                    self.choice.choose(row, cx.lang);
                    self.key_hold = KeyHold::new(cx);
                }
            }
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        let (lang, theme, rows) = (frame.cx.lang, &frame.cx.theme, self.choice.rows());
        let area = centred(frame.area, 68, 40);
        let inside = frame.boxed(area, &say!(lang, "browser-title"));
        frame.read_aloud(&say!(lang, "browser-title"));
        let busy = self.choice.is_opening().then(|| say!(lang, "browser-opening"));
        self.field.draw_labelled(
            frame,
            inside,
            &say!(lang, "browser-name"),
            &busy.unwrap_or_default(),
        );
        frame.divider(area, inside.y + 1, &shorten(&saves::file_name(self.choice.folder()), 40));
        let rest = below(inside, 2);
        if rows.is_empty() && !self.field.text().is_empty() {
            frame.paragraph(rest, &say!(lang, "browser-typed"), theme.dim);
        }
        let rest = Rect { x: rest.x - 1, width: rest.width + 2, ..rest };
        self.list.draw(frame, rest, rows.len(), |row| {
            let name = shorten(&rows[row].name(), inside.width - 2);
            match rows[row] {
                entry if !entry.is_folder => Line::from(name),
                entry if entry.is_above() => {
                    Span::styled(say!(lang, "browser-above"), theme.dim).into()
                }
                _ => Span::styled(name + "/", theme.accent).into(),
            }
        });
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        let escape = if self.field.text().is_empty() { msg!("do-back") } else { msg!("do-clear") };
        let keys = [
            (Key::Enter, msg!("browser-do-open")),
            (Key::Down, msg!("do-next")),
            (Key::Esc, escape),
        ];
        Button::all(cx.lang, keys)
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn is_waiting(&self) -> bool {
        self.key_hold.end().is_some()
    }

    fn wake_at(&self, _cx: &Context) -> Option<Instant> {
        self.key_hold.end()
    }
}
