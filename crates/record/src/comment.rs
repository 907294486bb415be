//! Where a comment in braces ends.

use super::tag_line::is_tag_line;
use super::token::{SIGHT, blanks, first_line};
use super::{Cause, Limit};

/// How many braces may be open at once in a comment that nests them.
const DEEPEST: usize = 8;

/// Where the comment that `text` opens is closed. A brace that is only found past the tags of
/// another game, and past another opening brace, is that game's.
pub(super) fn end(text: &str) -> Result<usize, Cause> {
    let mut start = 0;
    for at in braces(text).skip(1) {
        if text.as_bytes()[at] == b'}' {
            return Ok(if start == 0 { at } else { nested_end(text).unwrap_or(at) });
        } else if holds_tags(&text[start..at]) {
            return Err(Cause::OpenComment);
        }
        start = at;
    }
    let is_long = text.len() > Limit::Comment.most() && !holds_tags(&text[start..]);
    Err(if is_long { Cause::Over(Limit::Comment) } else { Cause::OpenComment })
}

/// What follows the comments and `%` lines that `text` starts with, up to a blank line.
pub(super) fn past(mut text: &str) -> &str {
    loop {
        let (gap, lines) = blanks(text);
        let next = &text[gap..];
        text = match next.as_bytes() {
            [b'{', ..] if lines < 2 => end(next).map_or("", |end| &next[end + 1..]),
            [b';' | b'%', ..] if lines < 2 => &next[first_line(next).len()..],
            _ => return text,
        };
    }
}

/// The standards end a comment at its first `}`. Where that would leave another `}` with nothing
/// to close, the braces are nested, as in `{a {b} c}`.
fn nested_end(text: &str) -> Option<usize> {
    let mut depth = 0;
    for at in braces(text).take_while(|&at| at < SIGHT) {
        depth = if text.as_bytes()[at] == b'{' { depth + 1 } else { depth - 1 };
        if depth == 0 || depth > DEEPEST {
            return Some(at).filter(|_| depth == 0 && !holds_tags(&text[..at]));
        }
    }
    None
}

fn braces(text: &str) -> impl Iterator<Item = usize> {
    memchr::memchr2_iter(b'{', b'}', text.as_bytes())
}

fn holds_tags(text: &str) -> bool {
    text.lines().skip(1).any(is_tag_line)
}
