//! Reading a move as people type it and programs write it.

use std::cmp::Reverse;

use super::attacks::{self, FILE_A, RANK_1, RANK_8, attacks, forward};
use super::castling::Castle;
use super::moves::PROMOTIONS;
use super::{Foul, Move, Position, notation, square, squares};
use crate::bits::{bit, first, indices, several};
use crate::entry::check_squares;
use crate::{Kind, Letters, Refusal};

/// The longest move that is read, once its separators are gone: `Pe7d8Q`, or `e5d6ep`.
const LONGEST: usize = 8;

/// What a written move says.
#[derive(Clone, Copy)]
struct Written {
    kind: Option<Kind>,
    /// The squares that it may start from.
    starts: u64,
    to: u8,
    becomes: Option<Kind>,
}

/// The letters and digits of a move, without its separators and marks.
struct Signs {
    signs: [u8; LONGEST],
    len: usize,
}

pub(super) fn read(position: &Position, text: &str, letters: Letters) -> Result<Move, Refusal> {
    let signs = Signs::of(text, letters).ok_or(Refusal::Unreadable);
    signs
        .and_then(|signs| read_signs(position, signs, letters))
        .map_err(|refusal| if position.count_moves() == 0 { Refusal::GameOver } else { refusal })
}

impl Signs {
    fn of(text: &str, letters: Letters) -> Option<Signs> {
        let mut kept = Signs { signs: [0; LONGEST], len: 0 };
        for sign in text.chars() {
            let sign = match sign {
                'x' | 'X' | '+' | '#' | '-' | '=' | '!' | '?' | ':' | ' ' | '.' | '(' | ')' => {
                    continue;
                }
                'a'..='z' | '0'..='9' | 'A'..='Z' => sign,
                '♔' | '♚' => letters.of(Kind::King),
                '♕' | '♛' => letters.of(Kind::Queen),
                '♖' | '♜' => letters.of(Kind::Rook),
                '♗' | '♝' => letters.of(Kind::Bishop),
                '♘' | '♞' => letters.of(Kind::Knight),
                '♙' | '♟' | '×' | '–' | '—' | '‑' | '\u{FE0E}' | '\u{FE0F}' => continue,
                _ if sign.is_whitespace() => continue,
                _ => return None,
            };
            *kept.signs.get_mut(kept.len)? = sign as u8;
            kept.len += 1;
        }
        if kept.signs[..kept.len].ends_with(b"ep") {
            kept.len -= 2;
        }
        Some(kept)
    }
}

/// A first letter can be a file or a piece (`bxc3`, `dd4`), and caps lock can be on. Readings are
/// tried from the standard one down, and the first that is legal wins.
fn read_signs(position: &Position, mut signs: Signs, letters: Letters) -> Result<Move, Refusal> {
    let signs = &mut signs.signs[..signs.len];
    if matches!(signs.len(), 2 | 3) && signs.iter().all(|sign| b"O0o".contains(sign)) {
        return castle(position, Castle::of(position.turn)[signs.len() - 2]);
    }
    let [initial, rest @ ..] = signs else { return Err(Refusal::Unreadable) };
    let is_shouted = !rest.iter().any(u8::is_ascii_lowercase);
    let is_capital = initial.is_ascii_uppercase();
    let piece = letters.kind(char::from(initial.to_ascii_uppercase()));
    signs.make_ascii_lowercase();

    let as_piece = || parse(Some(piece?), &signs[1..], letters);
    let as_squares = || parse(None, signs, letters).filter(|_| !is_capital || is_shouted);
    let standard = if is_capital { as_piece() } else { as_squares() };
    let first =
        standard.map_or(Err(Refusal::Unreadable), |written| resolve(position, written, letters));
    if let Ok(_) | Err(Refusal::Ambiguous { .. } | Refusal::Chess(Foul::PromotionNeeded { .. })) =
        first
    {
        return first;
    }
    // Coordinates say all there is to say: `b1c3` is never a bishop from the first rank.
    let is_exact = standard.is_some_and(|written| !several(written.starts));
    let other = if is_capital { as_squares() } else { as_piece().filter(|_| !is_exact) };
    match other.map(|written| resolve(position, written, letters)) {
        Some(Ok(mv)) => Ok(mv),
        Some(second) if matches!(first, Err(Refusal::Unreadable | Refusal::NoSuchPiece(_))) => {
            second
        }
        _ => first,
    }
}

/// Parses what follows the piece's letter, in lower case.
fn parse(kind: Option<Kind>, signs: &[u8], letters: Letters) -> Option<Written> {
    let (signs, becomes) = match signs {
        [rest @ .., last] if last.is_ascii_alphabetic() => {
            let letter = char::from(last.to_ascii_uppercase());
            (rest, Some(letters.kind(letter)?))
        }
        _ => (signs, None),
    };
    let &[ref start @ .., file @ b'a'..=b'h', rank @ b'1'..=b'8'] = signs else { return None };
    let to = (rank - b'1') * 8 + (file - b'a');
    let is_pawn = matches!(kind, None | Some(Kind::Pawn));
    let starts = match *start {
        [] if is_pawn => FILE_A << (file - b'a'),
        [] => u64::MAX,
        [from @ b'a'..=b'h'] if !is_pawn || from.abs_diff(file) == 1 => FILE_A << (from - b'a'),
        [from @ b'1'..=b'8'] if !is_pawn => RANK_1 << ((from - b'1') * 8),
        [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => bit((rank - b'1') * 8 + (file - b'a')),
        _ => return None,
    };
    let kind = kind.or(several(starts).then_some(Kind::Pawn));
    Some(Written { kind, starts, to, becomes })
}

fn castle(position: &Position, castle: Castle) -> Result<Move, Refusal> {
    match position.castling_foul(castle) {
        Some(foul) => Err(foul.into()),
        None => Ok(Move::new(Kind::King, castle.king, castle.to)),
    }
}

fn resolve(position: &Position, written: Written, letters: Letters) -> Result<Move, Refusal> {
    let Written { starts, to, .. } = written;
    if !several(starts) {
        check_squares(position, &[square(first(starts))])?;
    }
    let kind = written.kind.or_else(|| Some(position.piece_on(first(starts))?.kind));
    let kind = kind.ok_or(Refusal::Unreadable)?;
    let pieces = position.bitboard(kind.of(position.turn)) & starts;
    if kind == Kind::King
        && pieces != 0
        && written.becomes.is_none()
        && let Some(meant) = position.castle_meant(first(pieces), to)
    {
        return castle(position, meant);
    }

    let mut able = 0;
    for from in indices(pieces & reaching(position, kind, to)) {
        if position.exposes(Move::new(kind, from, to)) == 0 {
            able |= bit(from);
        }
    }
    if able == 0 {
        return Err(
            nearest_foul(position, pieces, to).map_or(Refusal::NoSuchPiece(kind), Into::into)
        );
    }
    if several(able) {
        let write = |from| notation::write(position, Move::new(kind, from, to), letters);
        let candidates = indices(able).map(write).collect();
        return Err(Refusal::Ambiguous { candidates, squares: squares(able) });
    }

    let mv = Move::new(kind, first(able), to);
    match (kind == Kind::Pawn && bit(to) & (RANK_1 | RANK_8) != 0, written.becomes) {
        (false, None) => Ok(mv),
        (false, Some(_)) => Err(Refusal::Unreadable),
        (true, Some(becomes)) if PROMOTIONS.contains(&becomes) => Ok(Move { becomes, ..mv }),
        (true, _) => Err(Foul::PromotionNeeded { from: square(mv.from), to: square(to) }.into()),
    }
}

/// The squares from which a `kind` of the mover's could go to `to`, the king's safety aside.
#[inline]
fn reaching(position: &Position, kind: Kind, to: u8) -> u64 {
    let (us, target, occupied) = (position.turn, bit(to), position.occupied());
    if position.side(us) & target != 0 {
        0
    } else if kind != Kind::Pawn {
        attacks(kind.of(us), to, occupied)
    } else if occupied & target != 0 || position.en_passant == Some(to) {
        attacks::pawns(!us, target)
    } else {
        let (behind, home_rank) = (forward(!us, target), us.pick(RANK_1 << 8, RANK_8 >> 8));
        behind | forward(!us, behind & !occupied) & home_rank
    }
}

/// What stops the one of `pieces` that comes closest to playing to `to`.
#[cold]
fn nearest_foul(position: &Position, pieces: u64, to: u8) -> Option<Foul> {
    let attempts = indices(pieces).filter_map(|from| {
        let (files, ranks) = square(from).delta(square(to));
        let foul = position.foul(from, to)?;
        Some(((Reverse(foul.nearness()), files * files + ranks * ranks), foul))
    });
    attempts.min_by_key(|&(remoteness, _)| remoteness).map(|(_, foul)| foul)
}
