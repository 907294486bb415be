//! Reads the Windows console, which differs from a terminal in two ways. A paste arrives as a burst
//! of keys. A character typed as Alt and a number arrives as the release of a key never pressed.

use std::io;
use std::time::Duration;

use crossterm::event::{Event as Input, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// Nobody types this many characters in one burst.
const SHORTEST_PASTE: usize = 4;
/// A slow connection may deliver a move and its Enter in one burst, which is not a paste.
const LONGEST_MOVE: usize = 8;
/// How long the next key of a burst may take. The console hands a long paste over in pieces.
const KEY_GAP: Duration = Duration::from_millis(5);
const PASTE_GAP: Duration = Duration::from_millis(100);
/// A dead key is released without having been pressed, too.
const DEAD_KEYS: &str = "^`~'\"¨´¸ˇ";

/// Passes each event to `take`, until the console closes.
#[cfg(windows)]
pub fn read(_is_expecting: impl Fn() -> bool, take: impl Fn(super::Incoming)) {
    use crossterm::event;

    let next = |timeout: Option<Duration>| {
        timeout.map_or(Ok(true), event::poll)?.then(event::read).transpose()
    };
    let mut console = ConsoleKeys::default();
    while let Ok(events) = console.read(next) {
        events.into_iter().map(super::Incoming::Event).for_each(&take);
    }
}

#[derive(Default)]
struct ConsoleKeys {
    /// The characters whose keys are down.
    held: Vec<char>,
}

impl ConsoleKeys {
    /// The events of one burst. `next` waits for an event, for the given time or else for ever.
    fn read(
        &mut self,
        mut next: impl FnMut(Option<Duration>) -> io::Result<Option<Input>>,
    ) -> io::Result<Vec<Input>> {
        let (mut text, mut gap, mut last) = (String::new(), None, None);
        while let Some(input) = next(gap)? {
            let Some(input) = self.pressed(input) else { continue };
            let Some(ch) = input.as_key_event().and_then(typed) else {
                last = Some(input);
                break;
            };
            text.push(ch);
            gap = Some(match text.len() {
                1 => Duration::ZERO,
                ..=LONGEST_MOVE => KEY_GAP,
                _ => PASTE_GAP,
            });
        }
        let keys = text.chars().map(|ch| match ch {
            '\n' => Input::Key(KeyCode::Enter.into()),
            '\t' => Input::Key(KeyCode::Tab.into()),
            _ => Input::Key(KeyCode::Char(ch).into()),
        });
        let events: Vec<_> =
            if is_paste(&text) { vec![Input::Paste(text)] } else { keys.collect() };
        Ok(events.into_iter().chain(last).collect())
    }

    /// Drops the release of a key, unless it stands for an Alt code.
    fn pressed(&mut self, input: Input) -> Option<Input> {
        let Input::Key(key) = input else { return Some(input) };
        let is_release = key.kind == KeyEventKind::Release;
        let KeyCode::Char(ch) = key.code else { return (!is_release).then_some(input) };
        let place = self.held.iter().position(|&held| held == ch);
        if !is_release {
            self.held.extend(place.is_none().then_some(ch));
            return Some(input);
        } else if !self.held.is_empty() {
            // If Shift is released first, the key comes up as a different character.
            self.held.remove(place.unwrap_or(0));
            return None;
        }
        // A letter may have been down since before the program started.
        let is_code = !ch.is_ascii_alphanumeric() && ch > ' ' && !DEAD_KEYS.contains(ch);
        is_code.then(|| Input::Key(key.code.into()))
    }
}

/// The character that a key stands for in pasted text.
fn typed(key: KeyEvent) -> Option<char> {
    const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);
    match (key.code, key.modifiers & ALT_GR) {
        (KeyCode::Enter, _) | (KeyCode::Char('j'), KeyModifiers::CONTROL) => Some('\n'),
        (KeyCode::Tab, KeyModifiers::NONE) => Some('\t'),
        (KeyCode::Char(ch), KeyModifiers::NONE | ALT_GR) => Some(ch),
        _ => None,
    }
}

fn is_paste(text: &str) -> bool {
    let is_one_move = |word: &str| word.len() < LONGEST_MOVE && !word.contains([' ', '\n']);
    let is_held_key = text.chars().all(|ch| text.starts_with(ch));
    text.chars().count() >= SHORTEST_PASTE
        && !is_held_key
        && !text.strip_suffix('\n').is_some_and(is_one_move)
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use super::*;

    fn key(ch: char, kind: KeyEventKind) -> Input {
        let code = if ch == '\n' { KeyCode::Enter } else { KeyCode::Char(ch) };
        Input::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
    }

    fn presses(text: &str) -> Vec<Input> {
        text.chars().map(|ch| key(ch, KeyEventKind::Press)).collect()
    }

    /// Each key goes down `gap` milliseconds after the last, and comes up at once.
    fn strokes(text: &str, gap: u64) -> Vec<(u64, Input)> {
        let stroke =
            |ch| [(gap, key(ch, KeyEventKind::Press)), (0, key(ch, KeyEventKind::Release))];
        text.chars().flat_map(stroke).collect()
    }

    fn read(events: Vec<(u64, Input)>) -> Vec<Input> {
        let (mut events, mut keys) = (VecDeque::from(events), ConsoleKeys::default());
        let mut read = Vec::new();
        while !events.is_empty() {
            let next = |timeout: Option<Duration>| {
                let delay = events.front().map(|&(delay, _)| Duration::from_millis(delay));
                let is_in_time = timeout.is_none() || delay <= timeout;
                Ok(is_in_time.then(|| events.pop_front()).flatten().map(|(_, input)| input))
            };
            read.extend(keys.read(next).unwrap());
        }
        read
    }

    #[test]
    fn a_burst_is_one_paste_even_in_pieces() {
        let pieces = [strokes("[Event \"?\"]\n\n", 0), strokes("1", 40), strokes(". e4 *", 0)];
        assert_eq!(read(pieces.concat()), [Input::Paste("[Event \"?\"]\n\n1. e4 *".into())]);
        assert_eq!(read(strokes("e4\ne5\n", 0)), [Input::Paste("e4\ne5\n".into())]);
    }

    #[test]
    fn fast_typing_a_held_key_and_a_late_move_stay_keys() {
        for (text, gap) in [("e4\ne5\nNf3\nNc6\n", 8), ("uuuuuuuuuuuu", 0), ("32-28\n", 0)] {
            assert_eq!(read(strokes(text, gap)), presses(text), "{text}");
        }
    }

    #[test]
    fn an_alt_code_is_typed_and_no_other_release_is() {
        let (down, up) = (KeyEventKind::Press, KeyEventKind::Release);
        let events =
            [('r', up), ('2', down), ('é', up), ('^', up), ('ê', down), ('e', up), ('É', up)];
        assert_eq!(read(events.map(|(ch, kind)| (50, key(ch, kind))).into()), presses("2êÉ"));
    }
}
