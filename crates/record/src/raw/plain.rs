//! Filling a raw game by the fast path, a run of tags or of moves at a time.

use std::ops::Range;

use super::{Item, Key, Mark, RawGame, letter_bit};
use crate::{Limit, fast_path};

impl RawGame {
    /// Adds the plain tags, or the ordinary moves and their notes, that `text` starts with after
    /// `breaks` line ends, where no limit is near. Gives their length, and how many lines end in it.
    #[inline]
    pub(crate) fn add_plain(&mut self, line: usize, breaks: usize, text: &str) -> (usize, usize) {
        let has_room = |limit: Limit, size| size + fast_path::LONGEST <= limit.most();
        let is_free = self.flaw.is_none()
            && has_room(Limit::Plies, self.plies)
            && has_room(Limit::Items, self.items.len())
            && has_room(Limit::Text, self.text.len());
        // After a blank line, a tag may open the next game and a word may title it.
        let (is_close, has_tags) = (breaks < 2, !self.tags.is_empty());
        let (length, lines) = match text.as_bytes() {
            _ if !is_free => return (0, 0),
            [b'[', ..] if self.items.is_empty() && (is_close || !has_tags) => {
                self.add_tags(line, text)
            }
            _ if self.has_moves() && is_close || !self.has_moves() && has_tags => {
                self.add_moves(line, text)
            }
            _ => return (0, 0),
        };
        self.text.push_str(&text[..length]);
        (length, lines)
    }

    /// It stops at a tag that may be the first of another game.
    #[inline(never)]
    fn add_tags(&mut self, line: usize, text: &str) -> (usize, usize) {
        let bytes = &text.as_bytes()[..text.len().min(fast_path::LONGEST)];
        let (base, mut at, mut lines) = (self.text.len(), 0, 0);
        let mut first = self.tags.first().map(|[name, _]| &self.text.as_bytes()[name.span()]);
        while let Some((name, length)) = fast_path::tag(&bytes[at..]) {
            let opens_game =
                |first: &[u8]| name == b"Event" || name.first() == first.first() && name == first;
            if first.is_some_and(opens_game) || self.tags.len() == Limit::Tags.most() {
                break;
            }
            let part = |span| item(Mark::Text, line + lines, base + at, span);
            let value = part(name.len() + 3..length - 2);
            match Key::of(name).map(|key| &mut self.keyed[key as usize]) {
                Some(Some(_)) => break,
                Some(keyed) => *keyed = Some(value),
                None => {}
            }
            self.tags.push([part(1..name.len() + 1), value]);
            first.get_or_insert(name);
            (at, lines) = (at + length + 1, lines + 1);
        }
        // The last line end is left, for the reader to count the gap from.
        (at.saturating_sub(1), lines.saturating_sub(1))
    }

    #[inline(never)]
    fn add_moves(&mut self, line: usize, text: &str) -> (usize, usize) {
        let (base, mut moves, mut letters) = (self.text.len(), 0, 0);
        let (is_first, items) = (!self.has_moves(), &mut self.items);
        let taken = fast_path::moves(text, is_first, |mark, span, lines| {
            if mark == Mark::Move {
                (moves, letters) = (moves + 1, letters | letter_bit(text.as_bytes()[span.start]));
            }
            items.push(item(mark, line + lines, base, span));
        });
        self.plies += if self.open.is_empty() { moves } else { 0 };
        self.first_letters |= letters;
        taken
    }
}

#[inline(always)]
fn item(mark: Mark, line: usize, base: usize, span: Range<usize>) -> Item {
    Item { mark, line, start: (base + span.start) as u32, end: (base + span.end) as u32 }
}
