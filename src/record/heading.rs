//! Telling a title above a game from a game that has no tags.

use super::tags::ROSTER;
use super::token::{Token, blanks, is_tag_line, scan};
use super::word::is_move_like;

/// How many tokens of a line are weighed.
const SAMPLE: usize = 12;

/// Whether the line that `text` starts with is prose, such as `Round 2` or `1. e4 for beginners`.
pub(super) fn is_heading(text: &str) -> bool {
    let (mut moves, mut others, mut is_numbered, mut is_ended) = (0, 0, false, false);
    let mut rest = text;
    for index in 0..SAMPLE {
        let (token, length) = scan(rest);
        match token {
            Token::Tag { .. } if index == 0 => return false,
            Token::BadTag(line) if index == 0 => return !is_meant_as_tag(line),
            Token::Number { .. } => is_numbered |= index == 0,
            Token::Word(word) if is_move_like(word) => moves += 1,
            Token::Word(_) => others += 1,
            Token::Result(_) => is_ended = true,
            Token::Brace | Token::Semicolon | Token::Tag { .. } | Token::BadTag(_) => break,
            _ => {}
        }
        let (gap, lines) = blanks(&rest[length..]);
        rest = &rest[length + gap..];
        if is_ended || lines > 0 || rest.is_empty() {
            break;
        }
    }
    let is_game = moves > others
        || is_ended && (moves > 0 || is_numbered && others == 1)
        || is_numbered && (others == 0 || !tags_follow(rest));
    !is_game
}

/// Whether `text`, which follows moves and a blank line, starts with the title of another game.
pub(super) fn titles_next_game(text: &str) -> bool {
    let mut lines = near(text).lines().take(SAMPLE).filter(|line| !line.trim().is_empty());
    let is_prose = |line: &str| {
        let words = || line.split(|sign: char| !sign.is_alphanumeric() && sign != '-');
        words().any(|word| word.len() > 3 && word.chars().all(char::is_alphabetic))
            && !words().any(is_move_like)
            && !line.contains(['{', ';'])
    };
    lines.next().is_some_and(is_prose)
        && lines.next().is_some_and(|line| is_tag_line(line) || line.starts_with("1."))
}

/// `[Event "Open` is a broken tag, and `[Club night]` is a title.
fn is_meant_as_tag(line: &str) -> bool {
    let name = line[1..].split_whitespace().next().unwrap_or_default();
    let mut known = ROSTER.iter().map(|&(name, _)| name).chain(["FEN", "GameType", "Variant"]);
    line.contains('"') || known.any(|other| other.eq_ignore_ascii_case(name))
}

/// Whether a tag opens one of the next few lines.
fn tags_follow(text: &str) -> bool {
    near(text).lines().take(SAMPLE).any(is_tag_line)
}

fn near(text: &str) -> &str {
    (0..=text.len().min(1024)).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}
