//! The fast path through plain tags and ordinary chess moves, which are most of any database.
//!
//! It takes only what `token` would read in the same way, and stops at anything else.

use std::ops::Range;

use super::raw::Mark;
use super::stride::{self, alphanumeric, of_comment, of_tag};
use super::token::{self, Token};

/// The most text that one call covers.
pub(super) const LONGEST: usize = 2048;

/// How far past its opening bracket a tag is followed.
const LONGEST_TAG: usize = 96;

/// How long a comment is that holds a clock and a score. A longer one is left to `memchr`.
const SHORT_COMMENT: usize = 40;

/// How many bytes of a move or a number are looked at, with those that follow it.
const LOOK: usize = 16;

/// The name and the length of the tag that `bytes` start with, if it is short, alone on its line
/// and all printable ASCII, with no escape.
#[inline(always)]
pub(super) fn tag(bytes: &[u8]) -> Option<(&[u8], usize)> {
    let [b'[', inside @ ..] = bytes.first_chunk::<{ LONGEST_TAG + 2 }>()? else { return None };
    let name = stride::length::<24>(inside.first_chunk()?, alphanumeric)?;
    let close = stride::length::<LONGEST_TAG>(inside.first_chunk()?, of_tag)?;
    let is_framed = name > 0
        && close >= name + 3
        && inside[name..].starts_with(b" \"")
        && inside[close - 1..].starts_with(b"\"]\n");
    is_framed.then(|| (&inside[..name], close + 2))
}

/// Gives `found` each move, glyph and comment that `text` starts with, and the line ends before
/// it. Returns the length up to the end of the last one, and the line ends in that length.
#[inline(always)]
pub(super) fn moves(
    text: &str,
    is_first: bool,
    mut found: impl FnMut(Mark, Range<usize>, usize),
) -> (usize, usize) {
    let bytes = &text.as_bytes()[..text.len().min(LONGEST)];
    // Any later move 1 may begin another game.
    let mut at = if is_first && bytes.starts_with(b"1. ") { 3 } else { 0 };
    let (mut lines, mut taken) = (0, (0, 0));
    while let Some(next) = bytes.get(at..).and_then(<[u8]>::first_chunk::<LOOK>) {
        match next[0] {
            b'a'..=b'z' | b'A'..=b'Z' => {
                let Some(length) = chess_move(next) else { break };
                let Some((end, blanks)) = move_end(next, length) else { break };
                found(Mark::Move, at..at + length, lines);
                taken = (at + end, lines);
                (at, lines) = (at + end + blanks, lines + usize::from(next[end] == b'\n'));
            }
            b'1'..=b'9' => {
                let Some(length) = number(next) else { break };
                at += length;
            }
            b'{' => {
                let Some((length, blanks)) = comment(&bytes[at + 1..]) else { break };
                found(Mark::Text, at + 1..at + 1 + length, lines);
                taken = (at + length + 2, lines);
                at += length + 2 + blanks;
            }
            b'!' | b'?' | b'$' => {
                let (Token::Nag(nag), length @ ..LOOK) = token::glyph(&text[at..]) else { break };
                found(Mark::Nag(nag), at..at, lines);
                taken = (at + length, lines);
                at += length + usize::from(next[length] == b' ');
            }
            b' ' => at += 1,
            b'\n' if next[1] != b'\n' => (at, lines) = (at + 1, lines + 1),
            _ => break,
        }
    }
    taken
}

/// The length of the comment whose text starts `bytes`, if it has one line and no other brace,
/// and how many blanks are known to follow it.
#[inline(always)]
fn comment(bytes: &[u8]) -> Option<(usize, usize)> {
    if let Some(start) = bytes.first_chunk::<{ SHORT_COMMENT + 1 }>()
        && let Some(length) = stride::length::<SHORT_COMMENT>(start.first_chunk()?, of_comment)
        && start[length..].starts_with(b"} ")
    {
        return Some((length, 1));
    }
    memchr::memchr3(b'}', b'{', b'\n', bytes).filter(|&at| bytes[at] == b'}').map(|at| (at, 0))
}

/// The length of a move number with its dots and a space, unless it is White's move 1.
#[inline(always)]
fn number(next: &[u8; LOOK]) -> Option<usize> {
    let with_dots = |digits: usize| match next[digits..] {
        [b'.', b' ', ..] => Some(digits + 2),
        [b'.', b'.', b'.', b' ', ..] => Some(digits + 4),
        [b'.', b'.', b'.', ..] => Some(digits + 3),
        [b'.', ..] => Some(digits + 1),
        _ => None,
    };
    match next {
        [_, b'0'..=b'9', b'0'..=b'9', ..] => with_dots(3),
        [_, b'0'..=b'9', ..] => with_dots(2),
        [b'1', _, after, ..] if *after != b'.' => None,
        _ => with_dots(1),
    }
}

/// The length of castling, of a promotion, or of a move that ends in a square. No branch depends
/// on the square's place, which no processor could foresee.
#[inline(always)]
fn chess_move(next: &[u8; LOOK]) -> Option<usize> {
    let word = stride::length::<8>(next.first_chunk()?, alphanumeric)?;
    match next.split_at(word) {
        ([.., b'a'..=b'h', b'1'..=b'8'], [b'=', b'Q' | b'R' | b'B' | b'N', ..]) => Some(word + 2),
        ([.., b'a'..=b'h', b'1'..=b'8'], _) => Some(word),
        _ if next.starts_with(b"O-O-O") => Some(5),
        _ if next.starts_with(b"O-O") => Some(3),
        _ => None,
    }
}

/// Where a move of this `length` ends with its check sign, if what follows cannot be more of it,
/// and how many blanks follow.
#[inline(always)]
fn move_end(next: &[u8; LOOK], length: usize) -> Option<(usize, usize)> {
    /// The signs that cannot go on with a move after a blank.
    static OPENS_TOKEN: [bool; 256] = {
        let (mut table, mut sign) = ([false; 256], 0_u8);
        while sign < 128 {
            let is_word = sign.is_ascii_alphanumeric() && !matches!(sign, b'x' | b'X');
            table[sign as usize] = is_word || matches!(sign, b'{' | b'(' | b'$' | b'*');
            sign += 1;
        }
        table
    };
    let ends_at = |end: usize| match next[end] {
        b' ' | b'\n' if OPENS_TOKEN[usize::from(next[end + 1])] => Some((end, 1)),
        b'!' | b'?' | b')' => Some((end, 0)),
        _ => None,
    };
    ends_at(length).or_else(|| ends_at(length + 1).filter(|_| matches!(next[length], b'+' | b'#')))
}
