//! Where a move ends, although people put spaces inside it and marks against it.

use crate::language::{Lettered, is_file, is_initial};
use crate::token::{Token, blanks, is_blank};
use crate::{Limit, Outcome};

/// The signs of assessments, with their numeric annotation glyphs.
const SYMBOLS: [(&str, u32); 26] = [
    ("□", 7),
    ("=", 10),
    ("∞", 13),
    ("~", 13),
    ("+=", 14),
    ("+/=", 14),
    ("⩲", 14),
    ("=+", 15),
    ("=/+", 15),
    ("⩱", 15),
    ("+/-", 16),
    ("±", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+-", 18),
    ("+--", 18),
    ("-+", 19),
    ("--+", 19),
    ("⨀", 22),
    ("⟳", 32),
    ("↑", 36),
    ("→", 40),
    ("=/∞", 44),
    ("⇆", 132),
    ("∆", 140),
    ("⌓", 142),
];

const NOVELTY: u32 = 146;

/// The word that `text` starts with, and its length.
pub(crate) fn scan(text: &str) -> (Token<'_>, usize) {
    let mut end = body(text);
    if end == 0 {
        return symbol(text);
    }
    while end <= Limit::Word.most()
        && let Some(more) = continuation(&text[..end], &text[end..])
    {
        end += more;
    }
    let (word, rest) = text.split_at(end);
    let is_numeric = word.starts_with(|sign: char| sign.is_numeric());
    let token = match word {
        "Z0" | "0000" | "null" => Token::Null,
        "N" => Token::Nag(NOVELTY),
        "ep" | "e.p" | "mate" | "mat" => Token::Filler,
        _ if !is_numeric => Token::Word(word),
        _ => Outcome::read(word).map(Token::Result).unwrap_or_else(|| numeric(word, rest)),
    };
    // In PDN a star against a move says that it was forced, or else ends the game.
    let is_forced = is_numeric
        && matches!(token, Token::Word(_))
        && rest.strip_prefix('*').is_some_and(|after| !opens_game(after));
    (token, end + usize::from(is_forced))
}

/// The length of the word that `bytes` start with, without and with its check sign, if it is a
/// standard chess move that one blank parts from a token that cannot continue it. [`scan`] would
/// give the same word, at several times the cost.
#[inline]
pub(crate) fn standard_move(bytes: &[u8]) -> Option<(usize, usize)> {
    let bytes = bytes.first_chunk::<12>()?;
    let length = match bytes {
        [b'O', b'-', b'O', b'-', b'O', ..] => 5,
        [b'O', b'-', b'O', ..] => 3,
        [b'A'..=b'Z' | b'a'..=b'h', b'1'..=b'8', b' ' | b'\n', ..] => 2,
        [b'A'..=b'Z' | b'a'..=b'h', b'a'..=b'h', b'1'..=b'8', ..] => 3,
        [b'A'..=b'Z' | b'a'..=b'h', b'a'..=b'h' | b'x', b'a'..=b'h', b'1'..=b'8', ..] => 4,
        _ => return None,
    };
    let end = length + usize::from(bytes[length] == b'+');
    let is_apart = matches!(bytes[end], b' ' | b'\n')
        && matches!(bytes[end + 1], b'0'..=b'9' | b'A'..=b'W' | b'a'..=b'h' | b'{');
    is_apart.then_some((length, end))
}

/// The length of the `12.` or `12...` that `bytes` start with. A `1.` may start another game.
#[inline]
pub(crate) fn later_move_number(bytes: &[u8]) -> Option<usize> {
    let length = match bytes {
        [b'2'..=b'9', b'.', ..] => 2,
        [b'1'..=b'9', b'0'..=b'9', b'.', ..] => 3,
        _ => return None,
    };
    Some(if bytes[length..].starts_with(b"..") { length + 2 } else { length })
}

/// Whether the game cannot go on in `text`: it is empty, or starts with a tag, with move 1, or
/// with a blank line and no move number.
pub(crate) fn opens_game(text: &str) -> bool {
    let (gap, lines) = blanks(text);
    let next = &text[gap..];
    let (digits, after) = next.split_at(next.bytes().take_while(u8::is_ascii_digit).count());
    let number = digits.parse::<u32>().ok().filter(|_| after.starts_with('.'));
    next.is_empty() || next.starts_with('[') || number.map_or(lines > 1, |number| number == 1)
}

/// `word` without the next move's number, where `rest` shows that they have run together, as in
/// `e52.Nf3`. Only the `last` number can tell where `19-232.` is to be cut.
pub(crate) fn without_number<'a>(word: &'a str, rest: &str, last: u32) -> &'a str {
    if !rest.starts_with('.') {
        return word;
    }
    let is_move = |text: &&str| {
        let text = text.trim_end_matches(['+', '#']);
        let is_on_board = |name: &str| name.trim().parse().is_ok_and(|at| (1..=50).contains(&at));
        let is_numeric = text.starts_with(|sign: char| sign.is_ascii_digit());
        matches!(text, "0-0" | "0-0-0")
            || is_move_like(text) && (!is_numeric || text.split(is_separator).all(is_on_board))
    };
    let numbers = word.bytes().rev().take_while(u8::is_ascii_digit).count().min(3);
    let cuts = (1..=numbers).map(|digits| word.split_at(word.len() - digits));
    let cuts = cuts.filter(|(before, number)| is_move(before) && !number.starts_with('0'));
    let is_next = |number: &str| number.parse() == Ok(last + 1);
    let best = cuts.min_by_key(|(_, number)| !is_next(number));
    best.filter(|_| !is_move(&word)).map_or(word, |(before, _)| before)
}

/// A move in digits, or a move number that has no dot, which only a move may follow.
fn numeric<'a>(word: &'a str, rest: &str) -> Token<'a> {
    let next = || {
        let next = &rest[blanks(rest).0..];
        &next[..body(next)]
    };
    match word.parse() {
        Ok(number @ ..1000) if is_move_like(next()) => Token::Number { number, is_white: false },
        _ => Token::Word(word),
    }
}

/// Whether a word has the shape of a move of either game, legal or not.
pub(crate) fn is_move_like(word: &str) -> bool {
    let is_square =
        |part: &str| matches!(part.trim().as_bytes(), [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9']);
    if word.starts_with(|sign: char| sign.is_ascii_digit()) {
        return word.contains(is_separator) && word.split(is_separator).all(is_square);
    }
    let is_kept = |&sign: &char| !(is_separator(sign) || is_blank(sign) || "=()/".contains(sign));
    let piece =
        Some(Lettered::of(word).piece).filter(|piece| piece.starts_with(char::is_uppercase));
    let squares = &word[piece.map_or(0, str::len)..];
    let signs: Vec<char> = squares.chars().filter(is_kept).take(8).collect();
    let signs = match signs[..] {
        ['O', 'O'] | ['O', 'O', 'O'] | ['О', 'О'] | ['О', 'О', 'О'] => return true,
        ['♔'..='♟', ref rest @ ..] => rest,
        ref all => all,
    };
    let is_start = |signs: &[char]| {
        signs.len() <= 2 && signs.iter().all(|&sign| is_file(sign) || matches!(sign, '1'..='8'))
    };
    match *signs {
        [ref start @ .., file, '1'..='8'] if is_file(file) => is_start(start),
        [ref start @ .., file, '1' | '8', last] => {
            is_file(file) && !last.is_numeric() && is_start(start)
        }
        _ => false,
    }
}

fn is_piece(sign: char) -> bool {
    matches!(sign, '♔'..='♟') || sign.is_uppercase() && is_initial(sign.encode_utf8(&mut [0; 4]))
}

pub(crate) fn is_dash(sign: char) -> bool {
    matches!(sign, '-' | '–' | '—' | '‑' | '−')
}

/// What joins two squares.
fn is_separator(sign: char) -> bool {
    is_dash(sign) || matches!(sign, 'x' | 'X' | 'х' | 'Х' | '×' | ':')
}

fn is_letter(sign: char) -> bool {
    sign.is_alphanumeric() || matches!(sign, '♔'..='♟' | '\u{FE0E}' | '\u{FE0F}')
}

fn ends_word(sign: char) -> bool {
    matches!(sign, '{' | '(' | ')' | '[' | ';' | '$' | '!' | '?' | '.' | ',' | '*' | '…')
        || is_blank(sign)
}

/// The length of a word up to its last letter or digit. Any signs after that are another token.
fn body(text: &str) -> usize {
    let mut end = 0;
    for (at, sign) in text.char_indices() {
        if is_letter(sign) {
            end = at + sign.len_utf8();
        } else if end == 0 || ends_word(sign) {
            break;
        }
    }
    end
}

/// How much of `rest` still belongs to `word`: `1- 7`, `N f3`, `e8 = Q`, `e8(Q)`, `exd6e.p.`.
fn continuation(word: &str, rest: &str) -> Option<usize> {
    let gap = |text: &str| blanks(text).0.min(if blanks(text).1 > 1 { 0 } else { usize::MAX });
    let next = &rest[gap(rest)..];
    let through =
        |tail: &str| Some(rest.len() - tail.len() + body(tail)).filter(|_| body(tail) > 0);
    let mut signs = word.chars().rev();
    let (last, is_alone) = (signs.next()?, signs.next().is_none());

    if last == 'e' && rest.starts_with(".p") {
        return Some(2);
    }
    if matches!(word.as_bytes(), [.., b'a'..=b'h', b'1' | b'8']) {
        if let [b'(', piece, b')', ..] = *rest.as_bytes()
            && is_piece(char::from(piece))
        {
            return Some(3);
        }
        if let Some(tail) = next.strip_prefix('=').map(|tail| &tail[gap(tail)..])
            && tail.starts_with(is_piece)
            && tail[..body(tail)].chars().count() == 1
        {
            return through(tail);
        }
    }
    if matches!(last, 'x' | 'X' | 'х' | 'Х')
        || is_alone && is_piece(last) && next.starts_with(is_file)
    {
        return through(next).filter(|_| next.len() < rest.len());
    }
    // After a chess move a colon says that it took something, and joins nothing.
    let is_numeric = word.starts_with(|sign: char| sign.is_ascii_digit());
    let tail = next.strip_prefix(|sign| is_separator(sign) && (sign != ':' || is_numeric))?;
    through(&tail[gap(tail)..])
}

/// A run of signs with no letter in it.
fn symbol(text: &str) -> (Token<'_>, usize) {
    let first = text.chars().next().map_or(0, char::len_utf8);
    let end = text[first..].find(|sign| ends_word(sign) || is_letter(sign));
    let word = &text[..end.map_or(text.len(), |end| first + end)];
    let plain = word.replace(is_dash, "-");
    let nag = |signs: &str| SYMBOLS.iter().find(|(symbol, _)| *symbol == signs);
    let token = match plain.as_str() {
        "--" | "@@@@" => Token::Null,
        "+" | "++" | "#" | "†" | "‡" | ":" | ":+" | "…" => Token::Filler,
        signs => nag(signs)
            .or_else(|| nag(signs.strip_prefix(['+', '#'])?))
            .map_or(Token::Word(word), |&(_, nag)| Token::Nag(nag)),
    };
    (token, word.len())
}
