//! Takes a burst of keys for a paste. The console of Windows 10 does not bracket what is pasted.

use std::io;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyModifiers};

use super::Incoming;

/// Nobody types this many characters in one burst.
const SHORTEST_PASTE: usize = 4;
/// A slow connection may deliver a move and its Enter in one burst, which is not a paste.
const LONGEST_MOVE: usize = 8;
/// How long the next key of a burst may take. The console hands a long paste over in pieces.
const KEY_GAP: Duration = Duration::from_millis(5);
const PASTE_GAP: Duration = Duration::from_millis(100);

/// What comes in one burst. `next` waits for an event, for the given time or else for ever.
pub(super) fn read(
    mut next: impl FnMut(Option<Duration>) -> io::Result<Option<Incoming>>,
) -> io::Result<Vec<Incoming>> {
    let (mut text, mut keys, mut gap, mut last) = (String::new(), Vec::new(), None, None);
    while let Some(incoming) = next(gap)? {
        let Some(ch) = typed(&incoming) else {
            last = Some(incoming);
            break;
        };
        text.push(ch);
        keys.push(incoming);
        gap = Some(match keys.len() {
            1 => Duration::ZERO,
            ..=LONGEST_MOVE => KEY_GAP,
            _ => PASTE_GAP,
        });
    }
    let mut burst = if is_paste(&text) { vec![Incoming::Event(Event::Paste(text))] } else { keys };
    burst.extend(last);
    Ok(burst)
}

/// The character that a key stands for in pasted text.
fn typed(incoming: &Incoming) -> Option<char> {
    let Incoming::Event(Event::Key(key)) = incoming else { return None };
    match (key.code, key.modifiers) {
        (KeyCode::Enter, _) | (KeyCode::Char('j'), KeyModifiers::CONTROL) => Some('\n'),
        (KeyCode::Tab, KeyModifiers::NONE) => Some('\t'),
        (KeyCode::Char(ch), KeyModifiers::NONE) => Some(ch),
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

    use super::super::decoder::InputDecoder;
    use super::*;

    fn keys(text: &str) -> Vec<Incoming> {
        InputDecoder::default().feed(text.as_bytes())
    }

    fn paste(text: &str) -> Vec<Incoming> {
        vec![Incoming::Event(Event::Paste(text.into()))]
    }

    /// What the `parts` come to. Each key of a part comes so many milliseconds after the last.
    fn bursts(parts: &[(&str, u64)]) -> Vec<Incoming> {
        let timed = |&(text, gap)| keys(text).into_iter().map(move |key| (gap, key));
        let (mut events, mut all) = (VecDeque::from_iter(parts.iter().flat_map(timed)), Vec::new());
        while !events.is_empty() {
            let next = |timeout: Option<Duration>| {
                let delay = events.front().map(|&(delay, _)| Duration::from_millis(delay));
                let is_in_time = timeout.is_none() || delay <= timeout;
                Ok(is_in_time.then(|| events.pop_front()).flatten().map(|(_, key)| key))
            };
            all.extend(read(next).unwrap());
        }
        all
    }

    #[test]
    fn a_burst_is_one_paste_even_in_pieces() {
        let pieces = [("[Event \"?\"]\r\r", 0), ("1", 40), (". e4 *", 0)];
        assert_eq!(bursts(&pieces), paste("[Event \"?\"]\n\n1. e4 *"));
        assert_eq!(bursts(&[("e4\re5\r\x1b[A", 0)]), [paste("e4\ne5\n"), keys("\x1b[A")].concat());
    }

    #[test]
    fn fast_typing_a_held_key_a_late_move_and_replies_stay_as_they_are() {
        for (text, gap) in [
            ("e4\re5\rNf3\rNc6\r", 8),
            ("uuuuuuuuuuuu", 0),
            ("32-28\r", 0),
            ("N\x1b[6;20;10tf\x1b[?61;4c", 0),
        ] {
            assert_eq!(bursts(&[(text, gap)]), keys(text), "{text}");
        }
    }
}
