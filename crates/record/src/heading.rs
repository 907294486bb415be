//! Telling a title above a game from a game that has no tags.

use crate::list::{self, Columns};
use crate::tag_line::{is_meant_as_tag, is_tag_line};
use crate::token::{Token, blanks, is_blank, scan};
use crate::word::{is_move_like, without_number};

/// How many tokens of a line, or lines of a text, are looked at.
const SAMPLE: usize = 12;

/// Whether the line that `text` starts with is prose, such as `Round 2` or `1. e4 for beginners`.
pub(crate) fn is_heading(text: &str) -> bool {
    let (mut moves, mut others, mut is_numbered, mut is_ended) = (0, 0, false, false);
    let mut rest = text;
    for index in 0..SAMPLE {
        let (token, length) = scan(rest);
        match token {
            Token::Tag { .. } | Token::Setup(_) if index == 0 => return false,
            Token::BadTag(_) if index == 0 => return !is_meant_as_tag(text),
            Token::Number { .. } => is_numbered |= index == 0,
            Token::Word(word) if is_move_like(without_number(word, &rest[length..], 0)) => {
                moves += 1
            }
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
pub(crate) fn titles_next_game(text: &str) -> bool {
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

/// Whether the start of a file that may be anything holds a tag, a position or a first move.
pub(crate) fn opens_with_games(text: &str) -> bool {
    let is_first_move = |line: &str| line.starts_with("1.") && !is_heading(line);
    let is_listed = |line| Columns::of(line).is_some() || list::line(line).is_some();
    let mut lines = near(text).lines().map(|line| line.trim_start_matches(is_blank));
    lines.any(|line| is_tag_line(line) || is_first_move(line) || is_listed(line))
}

/// Whether a tag opens one of the next few lines.
fn tags_follow(text: &str) -> bool {
    near(text).lines().take(SAMPLE).any(is_tag_line)
}

fn near(text: &str) -> &str {
    (0..=text.len().min(1024)).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}
