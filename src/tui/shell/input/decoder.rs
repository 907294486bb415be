//! Decodes a terminal's bytes into keys, mouse events, pastes and query replies.
//!
//! The decoder is written here because the replies to the picture queries arrive among the keys.
//! Crossterm turns some of them into keys and drops the others, and termina cannot parse them.

use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Size;

use super::Incoming;
use crate::tui::graphics::QueryReply;

/// While a reply is expected, how long to wait after Esc before taking it for the key.
const ESCAPE: Duration = Duration::from_millis(100);
/// How long the rest of a code may take.
const CODE: Duration = Duration::from_secs(1);

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// No code that is understood is longer. The rest of one is skipped.
const LONGEST_CODE: usize = 256;

#[derive(Default)]
pub struct InputDecoder {
    held: Vec<u8>,
    done: Vec<Incoming>,
}

impl InputDecoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Incoming> {
        bytes.iter().for_each(|&byte| self.push(byte));
        std::mem::take(&mut self.done)
    }

    /// How long to wait for more bytes before giving up on those that are held.
    pub fn patience(&self, is_expecting_reply: impl FnOnce() -> bool) -> Option<Duration> {
        match self.held[..] {
            [] => None,
            [ESC] => Some(if is_expecting_reply() { ESCAPE } else { Duration::ZERO }),
            _ if self.held.starts_with(PASTE_START) => None,
            _ => Some(CODE),
        }
    }

    /// Call it when the wait for more bytes times out. Esc, with one byte after it at most, is
    /// taken as typed. A longer partial code is dropped.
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
                self.end(mouse(button, x, y, false));
            }
            ([ESC, b'[', b'M', ..], _) | ([ESC, b'['], b'M' | b'[') => self.held.push(byte),
            // The Linux console's first function keys.
            ([ESC, b'[', b'['], b'A'..=b'E') => self.end(Some(key(KeyCode::F(byte - b'@')))),
            ([ESC, b'[', ..], b' '..=b'?') => self.hold(byte),
            ([ESC, b'[', b'2', b'0', b'0'], b'~') => self.held.push(byte),
            // A reply that was cut short does not take the next key with it.
            ([ESC, b'[', b'?', ..], _) if !b"cSnuyR".contains(&byte) => self.restart(byte),
            ([ESC, b'[', parameters @ ..], b'@'..=b'~') => {
                self.end(control_sequence(parameters, byte))
            }
            ([ESC, b'O'], _) => match lettered_key(byte) {
                Some(code) => self.end(Some(key(code))),
                None => self.restart(byte),
            },

            // Control strings, which end with `ESC \` or a bell.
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

            ([], ..=0x7f) => self.end(Some(ascii_key(byte))),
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

    /// Drops what is held, which `byte` cannot continue, and starts again from `byte`.
    fn restart(&mut self, byte: u8) {
        self.abandon();
        self.push(byte);
    }

    fn abandon(&mut self) {
        if let [ESC, typed @ ..] = &self.held[..]
            && typed.len() < 2
        {
            self.done.push(key(KeyCode::Esc));
            self.done.extend(typed.iter().map(|&byte| ascii_key(byte)));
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
    let reply = match (mark, &numbers[..], last) {
        ("?", [_, features @ ..], b'c') => {
            QueryReply::Attributes { has_sixel: features.contains(&4) }
        }
        (">", &[model, firmware, ..], b'c') => QueryReply::Model { model, firmware },
        ("?", &[1, 0, count], b'S') => QueryReply::SixelColours(count),
        ("?", &[2, 0, width, height], b'S') => QueryReply::SixelArea(Size::new(width, height)),
        ("", &[4, height, width], b't') => QueryReply::TextArea(Size::new(width, height)),
        ("", &[6, height, width], b't') => QueryReply::Cell(Size::new(width, height)),
        ("", [0], b'n') => QueryReply::Ack,
        ("", &[_, column], b'R') => QueryReply::Cursor(column.saturating_sub(1)),
        ("<", &[button, x, y], b'M' | b'm') => return mouse(button, x, y, last == b'm'),
        ("", &[button, x, y], b'M') => return mouse(button.checked_sub(32)?, x, y, false),
        ("", _, b'I') => return Some(Incoming::Event(Event::FocusGained)),
        ("", _, _) => return sequence_key(&numbers, last),
        _ => return None,
    };
    Some(Incoming::Reply(reply))
}

/// What the text of a control string means.
fn string(text: &[u8]) -> Option<Incoming> {
    let name =
        text.strip_prefix(b">|").map(|name| QueryReply::Name(String::from_utf8_lossy(name).into()));
    name.or((text == b"Gi=31;OK").then_some(QueryReply::Kitty)).map(Incoming::Reply)
}

fn ascii_key(byte: u8) -> Incoming {
    let (code, modifiers) = match byte {
        b'\r' => (KeyCode::Enter, KeyModifiers::NONE),
        b'\t' => (KeyCode::Tab, KeyModifiers::NONE),
        0x1b => (KeyCode::Esc, KeyModifiers::NONE),
        0x7f => (KeyCode::Backspace, KeyModifiers::NONE),
        ..b' ' => (KeyCode::Char((byte | 0x60).into()), KeyModifiers::CONTROL),
        _ => (KeyCode::Char(byte.into()), KeyModifiers::NONE),
    };
    Incoming::Event(Event::Key(KeyEvent::new(code, modifiers)))
}

/// The key whose code ends in this letter.
fn lettered_key(letter: u8) -> Option<KeyCode> {
    Some(match letter {
        b'A' => KeyCode::Up,
        b'B' => KeyCode::Down,
        b'C' => KeyCode::Right,
        b'D' => KeyCode::Left,
        b'F' => KeyCode::End,
        b'H' => KeyCode::Home,
        b'M' => KeyCode::Enter,
        b'P'..=b'S' => KeyCode::F(letter - b'O'),
        b'Z' => KeyCode::BackTab,
        _ => return None,
    })
}

/// The key of a control sequence with these numbers and this last byte.
fn sequence_key(numbers: &[u16], last: u8) -> Option<Incoming> {
    let (&first, rest) = numbers.split_first()?;
    let held = rest.first().map_or(0, |number| number.saturating_sub(1));
    let bits = [(1, KeyModifiers::SHIFT), (2, KeyModifiers::ALT), (4, KeyModifiers::CONTROL)];
    let modifiers = bits.into_iter().filter(|(bit, _)| held & bit != 0).map(|(_, it)| it).collect();
    let code = match (last, first) {
        (b'~', 1 | 7) => KeyCode::Home,
        (b'~', 3) => KeyCode::Delete,
        (b'~', 4 | 8) => KeyCode::End,
        (b'~', 5) => KeyCode::PageUp,
        (b'~', 6) => KeyCode::PageDown,
        (b'~', 11..=15) => KeyCode::F(first as u8 - 10),
        (b'u', 9) if held & 1 != 0 => KeyCode::BackTab,
        (b'u', 9) => KeyCode::Tab,
        (b'u', 13) => KeyCode::Enter,
        (b'u', 27) => KeyCode::Esc,
        (b'u', 127) => KeyCode::Backspace,
        // From 0xe000 up, kitty numbers the keys that type nothing.
        (b'u', ..0xe000) => KeyCode::Char(char::from_u32(first.into())?),
        (_, 0 | 1) => lettered_key(last)?,
        _ => return None,
    };
    Some(Incoming::Event(Event::Key(KeyEvent::new(code, modifiers))))
}

/// An event of the left button or the wheel. `x` and `y` count from 1.
fn mouse(button: u16, x: u16, y: u16, is_release: bool) -> Option<Incoming> {
    /// The bits of Shift, Alt and Control.
    const HELD: u16 = 0b1_1100;
    let kind = match (button & !HELD, is_release) {
        (0, false) => MouseEventKind::Down(MouseButton::Left),
        (0, true) | (3, false) => MouseEventKind::Up(MouseButton::Left),
        (32, false) => MouseEventKind::Drag(MouseButton::Left),
        (64, false) => MouseEventKind::ScrollUp,
        (65, false) => MouseEventKind::ScrollDown,
        _ => return None,
    };
    let (column, row) = (x.saturating_sub(1), y.saturating_sub(1));
    let event = MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE };
    Some(Incoming::Event(Event::Mouse(event)))
}
