//! The tokens of PGN and PDN. Scanning keeps no state: it looks at the start of a text.

use std::borrow::Cow;

use damier_rules::Side;

use super::score::Score;
use super::tags::harmless;
use super::{Limit, Outcome, tag_line, word};

/// How much text a scan needs to see: the longest tag, with every sign of it escaped.
pub(super) const SIGHT: usize = 3 * Limit::TagValue.most();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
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
pub(super) fn scan(text: &str) -> (Token<'_>, usize) {
    match text.as_bytes() {
        [b'a'..=b'z' | b'A'..=b'Z', ..] => word::scan(text),
        // How nearly every game of a database ends.
        [b'1', b'-', b'0', b'\n', b'\n', ..] => (Token::Result(Outcome::Win(Side::White)), 3),
        [b'0', b'-', b'1', b'\n', b'\n', ..] => (Token::Result(Outcome::Win(Side::Black)), 3),
        [b'1', b'/', b'2', b'-', b'1', b'/', b'2', b'\n', b'\n', ..] => {
            (Token::Result(Outcome::Draw), 7)
        }
        [b'0' | b'1', b'+' | b'-' | b'.' | b',' | b' ' | b'/' | 0xC2, ..] | [0xC2, 0xBD, ..] => {
            let score = Score::scan(text).map(|(outcome, end)| (Token::Result(outcome), end));
            score.or_else(|| number(text)).unwrap_or_else(|| word::scan(text))
        }
        [b'/', ..] => setup(text).unwrap_or_else(|| word::scan(text)),
        [b'0'..=b'9', ..] => number(text).unwrap_or_else(|| word::scan(text)),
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

/// The length of the blanks that `text` starts with, and how many lines end in them.
#[inline]
pub(super) fn blanks(text: &str) -> (usize, usize) {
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
pub(super) fn is_blank(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, '\0' | '\x1A' | '\u{FEFF}' | '\u{200B}')
}

/// What `text` holds before its first line end.
pub(super) fn first_line(text: &str) -> &str {
    &text[..memchr::memchr(b'\n', text.as_bytes()).unwrap_or(text.len())]
}

/// Cuts `text` at each `separator` that is not between quotes.
pub(super) fn split_outside_quotes(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    text.split(move |sign| {
        is_quoted ^= sign == '"';
        sign == separator && !is_quoted
    })
}

/// `text` without what could steer a terminal.
pub(super) fn printable(text: &str) -> Cow<'_, str> {
    if text.bytes().fold(true, |all, sign| all & (b' '..=b'~').contains(&sign)) {
        return text.into();
    }
    text.chars().filter_map(harmless).collect()
}

#[inline]
fn run(bytes: &[u8], belongs: impl Fn(u8) -> bool) -> usize {
    bytes.iter().position(|&byte| !belongs(byte)).unwrap_or(bytes.len())
}

/// The `$14`, or the run of `!` and `?`, that `text` starts with.
#[inline]
pub(super) fn glyph(text: &str) -> (Token<'_>, usize) {
    let marks = text.as_bytes();
    let [b'$', digits @ ..] = marks else {
        return (verdict(marks), run(marks, |sign| b"!?".contains(&sign)));
    };
    let end = 1 + run(digits, |sign| sign.is_ascii_digit());
    // PDN allows any number. One too large to hold means nothing to any program.
    let nag = text[1..end].parse().unwrap_or(u32::MAX);
    (if end > 1 { Token::Nag(nag) } else { Token::Word("$") }, end)
}

/// The glyph of `!`, `?!` and their like. Marks past the second only insist.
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
#[inline]
fn number(text: &str) -> Option<(Token<'_>, usize)> {
    let bytes = text.as_bytes();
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
    if number == 0 && text.starts_with("0.5-0.5") {
        return Some((Token::Result(Outcome::Draw), "0.5-0.5".len()));
    }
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
