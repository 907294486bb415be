//! The tokens of PGN and PDN. Scanning keeps no state: it looks at the start of a text.

use std::borrow::Cow;

use super::tags::harmless;
use super::{Limit, Outcome, word};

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
    Nag(u8),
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
        [b'0'..=b'9', ..] => number(text).unwrap_or_else(|| word::scan(text)),
        [b'[', ..] => tag(text),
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
        marks @ [b'!' | b'?', ..] => (verdict(marks), run(marks, |sign| b"!?".contains(&sign))),
        [b'$', rest @ ..] => {
            let end = 1 + run(rest, |sign| sign.is_ascii_digit());
            (text[1..end].parse().map_or(Token::Word(&text[..end]), Token::Nag), end)
        }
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

/// Whether a line is a tag, blanks aside.
pub(super) fn is_tag_line(line: &str) -> bool {
    let line = line.trim_start_matches(is_blank);
    line.starts_with('[') && matches!(tag(line).0, Token::Tag { .. })
}

/// A tag's value without its escapes and control characters. Any other backslash is itself, as
/// in a Windows path.
pub(super) fn unescape(value: &str) -> Cow<'_, str> {
    let is_plain = |sign: u8| (b' '..=b'~').contains(&sign) & (sign != b'\\');
    if value.bytes().fold(true, |all, sign| all & is_plain(sign)) {
        return value.into();
    }
    let pieces: Vec<_> = value.split("\\\\").map(|piece| piece.replace("\\\"", "\"")).collect();
    pieces.join("\\").chars().filter_map(harmless).collect()
}

#[inline]
fn run(bytes: &[u8], belongs: impl Fn(u8) -> bool) -> usize {
    bytes.iter().position(|&byte| !belongs(byte)).unwrap_or(bytes.len())
}

/// The glyph of `!`, `?!` and their like. Marks past the second only insist.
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
    if digits > 5 {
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

fn tag(text: &str) -> (Token<'_>, usize) {
    tag_parts(text).unwrap_or_else(|| {
        let line = first_line(text);
        (Token::BadTag(line), line.len())
    })
}

fn tag_parts(text: &str) -> Option<(Token<'_>, usize)> {
    let rest = after_spaces(&text[1..]);
    let is_of_name = |sign: char| sign.is_alphanumeric() || "_+#=:-".contains(sign);
    let plain = run(rest.as_bytes(), |sign| sign.is_ascii_alphabetic());
    let (name, rest) = rest.split_at(plain + rest[plain..].find(|sign| !is_of_name(sign))?);
    if !(1..=Limit::Word.most()).contains(&name.len()) {
        return None;
    }
    let rest = after_spaces(rest);
    let (value, rest) = match rest.strip_prefix('"') {
        Some(quoted) => straight_value(quoted)?,
        None => curly_value(rest)?,
    };
    Some((Token::Tag { name, value }, text.len() - rest.len()))
}

#[inline]
fn after_spaces(text: &str) -> &str {
    match text.as_bytes() {
        [b'!'..=b'~', ..] => text,
        [b' ', b'!'..=b'~', ..] => &text[1..],
        _ => text.trim_start_matches(|sign| sign != '\n' && is_blank(sign)),
    }
}

/// A value and what follows its tag. It ends at the first bare quote that a bracket follows,
/// since programs forget to escape quotes, or else at an escaped one: they forget backslashes too.
fn straight_value(text: &str) -> Option<(&str, &str)> {
    let (bytes, mut fallback) = (text.as_bytes(), None);
    for at in memchr::memchr2_iter(b'"', b'\n', bytes).take_while(|&at| bytes[at] == b'"') {
        if let Some(rest) = after_spaces(&text[at + 1..]).strip_prefix(']') {
            let backslashes = bytes[..at].iter().rev().take_while(|&&sign| sign == b'\\').count();
            fallback = Some((&text[..at], rest));
            if backslashes.is_multiple_of(2) {
                break;
            }
        }
    }
    fallback
}

/// The same, between the quotes that a word processor puts in.
fn curly_value(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix(['“', '”', '„', '«'])?;
    let end = text.find([']', '\n']).filter(|&end| text[end..].starts_with(']'))?;
    let value = text[..end].trim_end().strip_suffix(['”', '“', '»', '"'])?;
    Some((value.trim(), &text[end + 1..]))
}
