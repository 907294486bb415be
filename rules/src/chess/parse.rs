//! What a written move says, before the board is consulted.

use super::attacks::{FILE_A, RANK_1, east, west};
use crate::bits::several;
use crate::{Kind, Letters};

/// The longest move that is read, once its separators are gone: `Pe7d8Q`, or `e5d6ep`.
const LONGEST: usize = 8;

/// One reading of a written move.
#[derive(Clone, Copy)]
pub(super) struct Parsed {
    /// The piece that moves. Bare coordinates name none.
    pub kind: Option<Kind>,
    /// The squares that it may start from.
    pub starts: u64,
    pub to: u8,
    pub becomes: Option<Kind>,
}

/// What a typed text may mean.
pub(super) enum Typed {
    /// `O-O` or `O-O-O`.
    Castle { is_short: bool },
    /// A text with one reading.
    One(Parsed),
    /// The first letter is a file or a piece, as in `bxc3`.
    Either { pawn: Parsed, piece: Parsed, says_capture: bool, is_all_caps: bool },
}

#[inline]
fn file(sign: u8) -> u64 {
    FILE_A << (sign - b'a')
}

#[inline]
fn rank(sign: u8) -> u64 {
    RANK_1 << ((sign - b'1') * 8)
}

/// Splits off the square that ends `signs`.
#[inline]
fn target(signs: &[u8]) -> Option<(&[u8], u8)> {
    let &[ref head @ .., file @ b'a'..=b'h', rank @ b'1'..=b'8'] = signs else { return None };
    Some((head, (rank - b'1') * 8 + (file - b'a')))
}

/// The commonest forms of strict SAN, which are nearly all that a game record holds: the piece,
/// the squares that it may start from, and its target.
#[inline(always)]
pub(super) fn common(text: &str, letters: Letters) -> Option<(Kind, u64, u8)> {
    let ([signs @ .., b'+' | b'#'] | signs) = text.as_bytes();
    let (head, to) = target(signs)?;
    let own_file = FILE_A << (to % 8);
    match (letters.kind(char::from(signs[0])), head) {
        (None, []) => Some((Kind::Pawn, own_file, to)),
        (None, &[from @ b'a'..=b'h', b'x']) => Some((Kind::Pawn, file(from) & !own_file, to)),
        (None | Some(Kind::Pawn), _) => None,
        (Some(kind), _) => match head[..head.len() - usize::from(head.ends_with(b"x"))] {
            [_] => Some((kind, u64::MAX, to)),
            [_, from @ b'a'..=b'h'] => Some((kind, file(from), to)),
            _ => None,
        },
    }
}

/// Reads a move in any letter case, with any separators.
pub(super) fn typed(text: &str, letters: Letters) -> Option<Typed> {
    let Stripped { mut signs, len, says_capture } = Stripped::of(text, letters)?;
    let (&mut initial, rest) = signs[..len].split_first_mut()?;
    if matches!(len, 2 | 3) && [initial].iter().chain(&*rest).all(|sign| b"Oo0".contains(sign)) {
        return Some(Typed::Castle { is_short: len == 2 });
    }
    // Under caps lock, the case of the first letter says nothing.
    let is_all_caps = !rest.iter().any(u8::is_ascii_lowercase);
    signs.make_ascii_lowercase();

    // A capital that is a piece's initial is not a file, so `Cd4` is never the c-pawn's move. The
    // French initials always count, since most of Europe shares the `C`, `D` or `F` among them.
    let is_capital = initial.is_ascii_uppercase() && !is_all_caps;
    let names_a_piece =
        is_capital && kind_of(initial, letters).or(kind_of(initial, Letters::French)).is_some();
    let bare = parse(None, &signs[..len], says_capture, letters).filter(|_| !names_a_piece);
    let piece = kind_of(initial, letters)
        .and_then(|kind| parse(Some(kind), &signs[1..len], says_capture, letters));
    match (bare, piece) {
        // Coordinates say all there is to say: `b1c3` is never a bishop from the first rank.
        (Some(pawn), Some(piece)) if several(pawn.starts) => {
            Some(Typed::Either { pawn, piece, says_capture, is_all_caps })
        }
        _ => bare.or(piece).map(Typed::One),
    }
}

/// The piece that a letter of either case names. English initials are those of every file and
/// program, so they are understood wherever `letters` has no use of its own for them.
fn kind_of(sign: u8, letters: Letters) -> Option<Kind> {
    let capital = char::from(sign.to_ascii_uppercase());
    letters.kind(capital).or_else(|| Letters::English.kind(capital))
}

/// Parses what follows the piece's letter, in lower case.
fn parse(kind: Option<Kind>, signs: &[u8], says_capture: bool, letters: Letters) -> Option<Parsed> {
    let (signs, becomes) = match *signs {
        [ref rest @ .., last] if last.is_ascii_alphabetic() => {
            (rest, Some(kind_of(last, letters)?))
        }
        _ => (signs, None),
    };
    let (start, to) = target(signs)?;
    let own_file = FILE_A << (to % 8);
    let next_files = west(own_file) | east(own_file);
    let is_pawn = matches!(kind, None | Some(Kind::Pawn));
    let starts = match *start {
        [] if is_pawn && says_capture => next_files,
        [] if is_pawn => own_file,
        [] => u64::MAX,
        [from @ b'a'..=b'h'] if !is_pawn || file(from) & next_files != 0 => file(from),
        [from @ b'1'..=b'8'] if !is_pawn => rank(from),
        [from_file @ b'a'..=b'h', from_rank @ b'1'..=b'8'] => file(from_file) & rank(from_rank),
        _ => return None,
    };
    let kind = kind.or(several(starts).then_some(Kind::Pawn));
    Some(Parsed { kind, starts, to, becomes })
}

/// The letters and digits of a move, without its separators and marks.
struct Stripped {
    signs: [u8; LONGEST],
    len: usize,
    says_capture: bool,
}

impl Stripped {
    fn of(text: &str, letters: Letters) -> Option<Stripped> {
        let mut kept = Stripped { signs: [0; LONGEST], len: 0, says_capture: false };
        for sign in text.chars() {
            let sign = match sign {
                'x' | 'X' | 'х' | 'Х' | '×' | ':' => {
                    kept.says_capture = true;
                    continue;
                }
                'a'..='z' | '0'..='9' | 'A'..='Z' => sign,
                // What a Cyrillic keyboard has that looks the same.
                'а' => 'a',
                'с' => 'c',
                'е' => 'e',
                'О' | 'о' => 'O',
                '♔' | '♚' => letters.of(Kind::King),
                '♕' | '♛' => letters.of(Kind::Queen),
                '♖' | '♜' => letters.of(Kind::Rook),
                '♗' | '♝' => letters.of(Kind::Bishop),
                '♘' | '♞' => letters.of(Kind::Knight),
                '♙' | '♟' => letters.of(Kind::Pawn),
                '-' | '–' | '—' | '‑' | '=' | '/' | '(' | ')' | '.' => continue,
                '+' | '#' | '!' | '?' | '\u{FE0E}' | '\u{FE0F}' => continue,
                _ if sign.is_whitespace() => continue,
                _ => return None,
            };
            *kept.signs.get_mut(kept.len)? = sign as u8;
            kept.len += 1;
        }
        if let [.., b'e' | b'E', b'p' | b'P'] = kept.signs[..kept.len] {
            kept.len -= 2;
        }
        Some(kept)
    }
}
