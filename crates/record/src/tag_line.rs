//! A tag, as the standards write it and as people and programs do.

use std::borrow::Cow;

use crate::Limit;
use crate::tags::ROSTER;
use crate::token::{Token, first_line, is_blank, printable};

/// With one of these names or of the seven standard ones, brackets are a tag even without quotes.
const USUAL: [&str; 9] = [
    "FEN",
    "SetUp",
    "GameType",
    "Variant",
    "Annotator",
    "ECO",
    "Opening",
    "PlyCount",
    "TimeControl",
];

/// How many words a name may be cut into.
const MOST_WORDS: usize = 4;

/// The token that `text`, which starts with a bracket, starts with, and its length.
pub(crate) fn scan(text: &str) -> (Token<'_>, usize) {
    let usual = || unquoted(text).filter(|_| is_usual(first_word(text)));
    quoted(text).or_else(usual).unwrap_or_else(|| {
        let line = first_line(text);
        (Token::BadTag(line), line.len())
    })
}

/// Whether a line is a tag, blanks aside.
pub(crate) fn is_tag_line(line: &str) -> bool {
    let line = line.trim_start_matches(is_blank);
    line.starts_with('[') && matches!(scan(line).0, Token::Tag { .. })
}

/// `[Event "Open` is a broken tag, and `[Club night]` is a title, unless tags with no quotes follow.
pub(crate) fn is_meant_as_tag(text: &str) -> bool {
    let is_bare_tag = |line: &str| !line.contains('"') && is_tag_line(line);
    first_line(text).contains('"')
        || is_usual(first_word(text))
        || unquoted(text).is_some() && text.lines().nth(1).is_some_and(is_bare_tag)
}

/// `[Event Open de printemps]`.
pub(crate) fn unquoted(text: &str) -> Option<(Token<'_>, usize)> {
    let (name, rest) = name(after_spaces(&text[1..]))?;
    let (value, _) = first_line(rest).split_once(']')?;
    let is_whole = value.matches('"').count().is_multiple_of(2);
    let is_apart = value.is_empty() || value.starts_with(is_blank);
    let length = text.len() - rest.len() + value.len() + 1;
    (is_whole && is_apart).then_some((Token::Tag { name, value: value.trim() }, length))
}

/// A name in one word: `Time Control` is `TimeControl`.
#[inline]
pub(crate) fn joined(name: &str) -> Cow<'_, str> {
    if name.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return name.into();
    }
    let name = name.strip_suffix([':', '=']).filter(|name| !name.is_empty()).unwrap_or(name);
    name.replace(is_blank, "").into()
}

/// A value without its escapes and control characters. Any other backslash is itself, as in a
/// Windows path.
pub(crate) fn unescape(value: &str) -> Cow<'_, str> {
    if value.bytes().all(|byte| matches!(byte, b' '..=b'~') && byte != b'\\') {
        return value.into();
    }
    let pieces: Vec<_> = value.split(r"\\").map(|piece| piece.replace("\\\"", "\"")).collect();
    printable(&pieces.join("\\")).into_owned().into()
}

fn first_word(text: &str) -> &str {
    name(after_spaces(&text[1..])).map_or("", |(name, _)| name)
}

fn is_usual(name: &str) -> bool {
    let mut names = ROSTER.iter().map(|&(name, _)| name).chain(USUAL);
    names.any(|usual| usual.eq_ignore_ascii_case(&joined(name)))
}

/// The word that `text` starts with, and what follows it.
#[inline(always)]
fn name(text: &str) -> Option<(&str, &str)> {
    let is_of_name = |sign: char| sign.is_alphanumeric() || "_+#=:-".contains(sign);
    let end = match text.bytes().position(|byte| !byte.is_ascii_alphabetic()) {
        Some(end) if text.as_bytes()[end] == b' ' => end,
        _ => text.find(|sign| !is_of_name(sign)).unwrap_or(text.len()),
    };
    (1..=Limit::Word.most()).contains(&end).then(|| text.split_at(end))
}

fn quoted(text: &str) -> Option<(Token<'_>, usize)> {
    let start = after_spaces(&text[1..]);
    let mut rest = start;
    for _ in 0..MOST_WORDS {
        rest = name(rest)?.1;
        let name = &start[..start.len() - rest.len()];
        rest = after_spaces(rest);
        if let Some((value, rest)) = straight_value(rest).or_else(|| curly_value(rest)) {
            return Some((Token::Tag { name, value }, text.len() - rest.len()));
        }
    }
    None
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
/// The bracket itself may be missing.
fn straight_value(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('"')?;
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
    fallback.or_else(|| {
        let line = first_line(text);
        let value = line.trim_end().strip_suffix('"').filter(|value| !value.contains('"'))?;
        (!text[line.len()..].is_empty()).then(|| (value, &text[line.len()..]))
    })
}

/// The same, between single quotes, or those that a word processor puts in.
fn curly_value(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix(['“', '”', '„', '«', '\'', '‘'])?;
    let end = text.find([']', '\n']).filter(|&end| text[end..].starts_with(']'))?;
    let value = text[..end].trim_end().strip_suffix(['”', '“', '»', '"', '\'', '’'])?;
    Some((value.trim(), &text[end + 1..]))
}
