//! The tokens of PGN and PDN. Scanning keeps no state: it looks at the start of a text.

use std::borrow::Cow;

use crate::outcome::TournamentScore;
use crate::tag_line::is_tag_line;
use crate::tags::safe_char;
use crate::{Cause, Limit, Outcome, tag_line, word};

/// How much text a scan needs to see: the longest tag, with every character escaped.
pub(crate) const LOOKAHEAD: usize = 3 * Limit::TagValue.most();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    /// A tag, whose value still has its escapes.
    Tag {
        name: &'a str,
        value: &'a str,
    },
    /// The rest of a line that opens like a tag and is not one.
    BadTag(&'a str),
    /// The `{` that opens a comment.
    Brace,
    /// The `;` that opens a comment to the end of the line.
    Semicolon,
    /// The `%` that hides the rest of the line.
    Percent,
    /// A move number. `is_white` unless it has the dots of a move by Black.
    Number {
        number: u32,
        is_white: bool,
    },
    /// What should be a move. Only the rules can tell.
    Word(&'a str),
    Null,
    /// A position that is set up among the moves.
    Setup(&'a str),
    Nag(u32),
    Open,
    Close,
    Result(Outcome),
    /// What adds nothing: loose dots, a check sign on its own, `e.p.`.
    Filler,
}

/// The token that `text` starts with, and its length. `text` starts with no blank.
#[inline]
pub(crate) fn scan(text: &str) -> (Token<'_>, usize) {
    match text.as_bytes() {
        [b'a'..=b'z' | b'A'..=b'Z', ..] => word::scan(text),
        [b'0', b'.', b'5', b'-', b'0', b'.', b'5', ..] => (Token::Result(Outcome::Draw), 7),
        [b'0' | b'1', b'+' | b'-' | b'.' | b',' | b' ' | b'/' | 0xC2, ..] | [0xC2, 0xBD, ..] => {
            let score =
                TournamentScore::scan(text).map(|(outcome, end)| (Token::Result(outcome), end));
            score.or_else(|| number(text.as_bytes())).unwrap_or_else(|| word::scan(text))
        }
        [b'/', ..] => setup(text).unwrap_or_else(|| word::scan(text)),
        [b'0'..=b'9', ..] => number(text.as_bytes()).unwrap_or_else(|| word::scan(text)),
        [b'[', ..] => tag_line::scan(text),
        [b'{', ..] => (Token::Brace, 1),
        [b';', ..] => (Token::Semicolon, 1),
        [b'%', ..] => (Token::Percent, 1),
        [b')', ..] => (Token::Close, 1),
        [b'*', ..] => (Token::Result(Outcome::Unknown), 1),
        [b'.' | b',', ..] => (Token::Filler, 1),
        [b'(', rest @ ..] => match run(rest, |sign| b"!?".contains(&sign)) {
            marks @ 1.. if rest.get(marks) == Some(&b')') => (verdict(rest), marks + 2),
            _ => (Token::Open, 1),
        },
        [b'!' | b'?' | b'$', ..] => glyph(text),
        _ => word::scan(text),
    }
}

/// The same inside a game, where a move may run into the number that follows `last_number`, and
/// any brackets before the moves are a tag.
#[inline]
pub(crate) fn scan_in_game(text: &str, last_number: u32, has_moves: bool) -> (Token<'_>, usize) {
    match scan(text) {
        (Token::Word(word), length) if text.as_bytes().get(length) == Some(&b'.') => {
            let cut = word::without_number(word, &text[length..], last_number);
            (Token::Word(cut), if cut == word { length } else { cut.len() })
        }
        bad @ (Token::BadTag(_), _) if !has_moves => tag_line::unquoted(text).unwrap_or(bad),
        scanned => scanned,
    }
}

/// The length of the blanks that `text` starts with, and how many lines end in them.
#[inline]
pub(crate) fn blanks(text: &str) -> (usize, usize) {
    let (mut end, mut lines) = (0, 0);
    loop {
        match text.as_bytes().get(end) {
            Some(b'!'..=b'~') | None => return (end, lines),
            Some(b' ') => end += 1,
            Some(b'\n') => (end, lines) = (end + 1, lines + 1),
            Some(_) => match text[end..].chars().next().filter(|&sign| is_blank(sign)) {
                Some(blank) => end += blank.len_utf8(),
                None => return (end, lines),
            },
        }
    }
}

/// White space, and what old systems and web pages leave: padding, an end-of-file mark, the
/// byte order mark of a joined file, a space of no width.
pub(crate) fn is_blank(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, '\0' | '\x1A' | '\u{FEFF}' | '\u{200B}')
}

/// What `text` holds before its first line end.
pub(crate) fn first_line(text: &str) -> &str {
    &text[..memchr::memchr(b'\n', text.as_bytes()).unwrap_or(text.len())]
}

/// Cuts `text` at each `separator` that is not between quotes.
pub(crate) fn split_outside_quotes(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    text.split(move |sign| {
        is_quoted ^= sign == '"';
        sign == separator && !is_quoted
    })
}

/// `text` without control characters.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    if text.bytes().fold(true, |all, sign| all & (b' '..=b'~').contains(&sign)) {
        return text.into();
    }
    text.chars().filter_map(safe_char).collect()
}

#[inline]
fn run(bytes: &[u8], belongs: impl Fn(u8) -> bool) -> usize {
    bytes.iter().position(|&byte| !belongs(byte)).unwrap_or(bytes.len())
}

/// The `$14`, or the run of `!` and `?`, that `text` starts with.
#[inline]
fn glyph(text: &str) -> (Token<'_>, usize) {
    let marks = text.as_bytes();
    let [b'$', digits @ ..] = marks else {
        return (verdict(marks), run(marks, |sign| b"!?".contains(&sign)));
    };
    let end = 1 + run(digits, |sign| sign.is_ascii_digit());
    // PDN allows any number. One too large to hold means nothing to any program.
    let nag = text[1..end].parse().unwrap_or(u32::MAX);
    (if end > 1 { Token::Nag(nag) } else { Token::Word("$") }, end)
}

/// The glyph of `!`, `?!` and their like. Marks after the second are ignored.
#[inline]
fn verdict(marks: &[u8]) -> Token<'static> {
    Token::Nag(match marks {
        [b'!', b'!', ..] => 3,
        [b'?', b'?', ..] => 4,
        [b'!', b'?', ..] => 5,
        [b'?', b'!', ..] => 6,
        [b'!', ..] => 1,
        _ => 2,
    })
}

/// `12.`, `12...`, `12. ...`, `12 .`, `12)` or `12…`.
fn number(bytes: &[u8]) -> Option<(Token<'static>, usize)> {
    let digits = run(bytes, |sign| sign.is_ascii_digit());
    if !(1..=5).contains(&digits) {
        return None;
    }
    let (mut at, mut end, mut dots) = (digits, digits, 0);
    loop {
        match bytes[at..] {
            [b'.', ..] => (at, end, dots) = (at + 1, at + 1, dots + 1),
            [b')', b' ', ..] if at == digits => (at, end, dots) = (at + 1, at + 1, 1),
            [b' ', ..] if at - end < 8 => at += 1,
            [0xE2, 0x80, 0xA6, ..] => (at, end, dots) = (at + 3, at + 3, dots + 3),
            _ => break,
        }
    }
    let number = bytes[..digits].iter().fold(0, |sum, digit| sum * 10 + u32::from(digit - b'0'));
    (dots > 0).then_some((Token::Number { number, is_white: dots == 1 }, end))
}

/// PDN's `/FEN "…"/`. One with no pieces only passes the turn.
fn setup(text: &str) -> Option<(Token<'_>, usize)> {
    let quoted = text.strip_prefix('/')?.trim_start_matches(' ').strip_prefix("FEN")?;
    let (fen, rest) =
        first_line(quoted).trim_start_matches(' ').strip_prefix('"')?.split_once('"')?;
    let length = text.len() - quoted.len() + first_line(quoted).len()
        - rest.trim_start_matches(' ').strip_prefix('/')?.len();
    Some((if matches!(fen, "W::" | "B::") { Token::Null } else { Token::Setup(fen) }, length))
}

/// How many braces may be open at once in a comment that nests them.
const DEEPEST: usize = 8;

/// Where the comment that `text` opens is closed. If the tags of another game and then a
/// `{` come first, it was left open.
pub(crate) fn comment_end(text: &str) -> Result<usize, Cause> {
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
pub(crate) fn after_comments(mut text: &str) -> &str {
    loop {
        let (gap, lines) = blanks(text);
        let next = &text[gap..];
        text = match next.as_bytes() {
            [b'{', ..] if lines < 2 => comment_end(next).map_or("", |end| &next[end + 1..]),
            [b';' | b'%', ..] if lines < 2 => &next[first_line(next).len()..],
            _ => return text,
        };
    }
}

/// The standards end a comment at its first `}`. Where that would leave another `}` with nothing
/// to close, the braces are nested, as in `{a {b} c}`.
fn nested_end(text: &str) -> Option<usize> {
    let mut depth = 0;
    for at in braces(text).take_while(|&at| at < LOOKAHEAD) {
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
