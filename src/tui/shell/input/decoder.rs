//! Cuts the terminal's bytes into keys, mouse reports, pastes and answers, however they arrive.

use crossterm::event::{Event, KeyCode};
use ratatui::layout::Size;

use super::{Incoming, keys};
use crate::tui::graphics::Answer;

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// No code that is understood is longer. The rest of one is skipped.
const LONGEST_CODE: usize = 256;

/// What has begun and not yet ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pending {
    Nothing,
    /// The Esc key, unless more follows.
    Escape,
    Code,
    Paste,
}

#[derive(Default)]
pub struct Decoder {
    held: Vec<u8>,
    done: Vec<Incoming>,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Incoming> {
        bytes.iter().for_each(|&byte| self.push(byte));
        std::mem::take(&mut self.done)
    }

    pub fn pending(&self) -> Pending {
        match self.held[..] {
            [] => Pending::Nothing,
            [ESC] => Pending::Escape,
            _ if self.held.starts_with(PASTE_START) => Pending::Paste,
            _ => Pending::Code,
        }
    }

    /// No more has come. What may have been typed is taken so, and half a code is dropped.
    pub fn give_up(&mut self) -> Vec<Incoming> {
        self.abandon();
        std::mem::take(&mut self.done)
    }

    fn push(&mut self, byte: u8) {
        let is_printable = (b' '..=b'~').contains(&byte);
        match (&self.held[..], byte) {
            (held, _) if held.starts_with(PASTE_START) => self.paste(byte),
            ([], ESC) | ([ESC], b'[' | b'O' | b'P' | b'_' | b']') => self.held.push(byte),

            // A mouse report of the old kind is three bytes of any value.
            (&[ESC, b'[', b'M', button, x], y) => {
                let [button, x, y] = [button, x, y].map(|byte| u16::from(byte.saturating_sub(32)));
                self.end(keys::mouse(button, x, y, false).map(Incoming::Event));
            }
            ([ESC, b'[', b'M', ..], _) | ([ESC, b'['], b'M' | b'[') => self.held.push(byte),
            // The Linux console's first function keys.
            ([ESC, b'[', b'['], b'A'..=b'E') => self.end(Some(key(KeyCode::F(byte - b'@')))),
            ([ESC, b'[', ..], b' '..=b'?') => self.hold(byte),
            ([ESC, b'[', b'2', b'0', b'0'], b'~') => self.held.push(byte),
            // An answer that was cut short does not take the next key with it.
            ([ESC, b'[', b'?', ..], _) if !b"cSnuyR".contains(&byte) => self.restart(byte),
            ([ESC, b'[', parameters @ ..], b'@'..=b'~') => {
                self.end(control_sequence(parameters, byte))
            }
            ([ESC, b'O'], _) => match keys::lettered(byte) {
                Some(code) => self.end(Some(key(code))),
                None => self.restart(byte),
            },

            ([ESC, b'P' | b']'], b'0'..=b'9' | b'>' | b'!') | ([ESC, b'_'], b'G') => {
                self.held.push(byte)
            }
            ([ESC, b'P' | b']' | b'_', text @ .., ESC], b'\\') => self.end(string(text)),
            ([ESC, b'P' | b']' | b'_', _, .., ESC], _) => {
                self.held = vec![ESC];
                self.push(byte);
            }
            ([ESC, b'P' | b']' | b'_', _, ..], ESC) => self.held.push(byte),
            ([ESC, b'P' | b']' | b'_', _, ..], BELL) => self.end(string(&self.held[2..])),
            ([ESC, b'P' | b']' | b'_', _, ..], _) if is_printable || !byte.is_ascii() => {
                self.hold(byte)
            }

            ([], ..=0x7f) => self.end(Some(Incoming::Event(keys::ascii(byte)))),
            ([], _) | ([0x80..=0xff, ..], 0x80..=0xbf) => self.letter(byte),
            _ => self.restart(byte),
        }
    }

    fn hold(&mut self, byte: u8) {
        self.held.extend((self.held.len() < LONGEST_CODE).then_some(byte));
    }

    fn end(&mut self, incoming: Option<Incoming>) {
        self.held.clear();
        self.done.extend(incoming);
    }

    /// `byte` does not go on with what is held, and starts something else.
    fn restart(&mut self, byte: u8) {
        self.abandon();
        self.push(byte);
    }

    fn abandon(&mut self) {
        if let [ESC, typed @ ..] = &self.held[..]
            && typed.len() < 2
        {
            self.done.push(key(KeyCode::Esc));
            self.done.extend(typed.iter().map(|&byte| Incoming::Event(keys::ascii(byte))));
        }
        self.held.clear();
    }

    fn letter(&mut self, byte: u8) {
        self.held.push(byte);
        match str::from_utf8(&self.held) {
            Ok(text) => self.end(text.chars().next().map(|letter| key(KeyCode::Char(letter)))),
            Err(error) if error.error_len().is_some() => self.end(None),
            Err(_) => {}
        }
    }

    fn paste(&mut self, byte: u8) {
        self.held.push(byte);
        if let Some(text) = self.held[PASTE_START.len()..].strip_suffix(PASTE_END) {
            self.end(Some(Incoming::Event(Event::Paste(String::from_utf8_lossy(text).into()))));
        }
    }
}

fn key(code: KeyCode) -> Incoming {
    Incoming::Event(Event::Key(code.into()))
}

/// What `ESC [`, `parameters` and `last` mean.
fn control_sequence(parameters: &[u8], last: u8) -> Option<Incoming> {
    let text = str::from_utf8(parameters).ok()?;
    let (mark, text) = text.split_at(usize::from(text.starts_with(['<', '=', '>', '?'])));
    let number = |field: &str| field.split(':').next()?.parse().ok();
    let numbers: Vec<u16> = text.split(';').map(|field| number(field).unwrap_or(0)).collect();
    let answer = match (mark, &numbers[..], last) {
        ("?", [_, features @ ..], b'c') => Answer::Attributes { has_sixel: features.contains(&4) },
        ("?", &[1, 0, count], b'S') => Answer::SixelColours(count),
        ("?", &[2, 0, width, height], b'S') => Answer::SixelArea(Size::new(width, height)),
        ("", &[4, height, width], b't') => Answer::TextArea(Size::new(width, height)),
        ("", &[6, height, width], b't') => Answer::Cell(Size::new(width, height)),
        ("", [0], b'n') => Answer::Receipt,
        ("", &[_, column], b'R') => Answer::Cursor(column.saturating_sub(1)),
        ("<", &[button, x, y], b'M' | b'm') => {
            return keys::mouse(button, x, y, last == b'm').map(Incoming::Event);
        }
        ("", &[button, x, y], b'M') => {
            return keys::mouse(button.checked_sub(32)?, x, y, false).map(Incoming::Event);
        }
        ("", _, b'I') => return Some(Incoming::Event(Event::FocusGained)),
        ("", _, _) => return keys::sequence(&numbers, last).map(Incoming::Event),
        _ => return None,
    };
    Some(Incoming::Answer(answer))
}

/// What the text of a control string means.
fn string(text: &[u8]) -> Option<Incoming> {
    let name =
        text.strip_prefix(b">|").map(|name| Answer::Name(String::from_utf8_lossy(name).into()));
    name.or((text == b"Gi=31;OK").then_some(Answer::Kitty)).map(Incoming::Answer)
}
