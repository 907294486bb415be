//! Algebraic notation: finding the move that a text means or the rule that it breaks, and writing
//! a move.

use std::cmp::Reverse;

use super::attacks::{self, RANK_1, RANK_8, forward};
use super::castling::Castle;
use super::moves::PROMOTIONS;
use super::parse::{self, Parsed, Typed};
use super::position::unblocked;
use super::{Foul, Move, Position, square};
use crate::bits::{bit, first, indices, several};
use crate::entry::check_squares;
use crate::{Kind, Letters, Refusal, Squares};

type MoveOrRefusal = Result<Move, Refusal>;

#[inline(always)]
pub(super) fn read(position: &Position, text: &str, letters: Letters) -> MoveOrRefusal {
    Ok(match read_common(position, text, letters) {
        Some(mv) => mv,
        None => read_typed(position, text, letters)?,
    })
}

/// The fast path for replaying records: strict SAN that only one piece could play.
#[inline(always)]
fn read_common(position: &Position, text: &str, letters: Letters) -> Option<Move> {
    let (kind, starts, to) = parse::common(text, letters)?;
    let pieces = reaching(position, kind, to, position.bitboard(kind.of(position.turn)) & starts);
    let mv = Move::new(kind, first(pieces), to);
    let is_plain = pieces != 0 && !several(pieces) && !promotes(mv);
    (is_plain && position.exposes(mv) == 0).then_some(mv)
}

#[inline(never)]
fn read_typed(position: &Position, text: &str, letters: Letters) -> MoveOrRefusal {
    let resolve = |written| resolve(position, written, letters);
    let reading = match parse::typed(text, letters) {
        None => Err(Refusal::Unreadable),
        Some(Typed::Castle { is_short }) => {
            castle(position, Castle::of(position.turn)[usize::from(!is_short)])
        }
        Some(Typed::One(written)) => resolve(written),
        Some(Typed::Either { pawn, piece, says_capture, is_all_caps }) => {
            match (resolve(pawn), resolve(piece)) {
                (Ok(pawn), Ok(piece)) if is_all_caps => {
                    Err(ambiguous(position, [pawn, piece].into_iter(), letters))
                }
                (pawn, piece) => pawn_or_piece(pawn, piece, says_capture),
            }
        }
    };
    reading.map_err(|refusal| if position.count_moves() == 0 { Refusal::GameOver } else { refusal })
}

/// `bxc3` is the pawn's move, unless the bishop's is nearer to being legal. If the pawn is pinned,
/// or would capture on an empty square, that refusal is given rather than a bishop's move that the
/// player did not mean.
fn pawn_or_piece(pawn: MoveOrRefusal, piece: MoveOrRefusal, says_capture: bool) -> MoveOrRefusal {
    let means_the_pawn = match pawn {
        Err(Refusal::Chess(Foul::Pinned { .. })) => true,
        Err(Refusal::Chess(Foul::EnPassantExpired { .. } | Foul::PawnNeedsCapture { .. })) => {
            says_capture
        }
        _ => false,
    };
    let nearness = |reading: &MoveOrRefusal| match reading {
        Ok(_) | Err(Refusal::Ambiguous { .. }) => Some(u8::MAX),
        Err(Refusal::Chess(Foul::PromotionNeeded { .. })) => Some(u8::MAX),
        Err(Refusal::Chess(foul)) => Some(foul.nearness()),
        Err(_) => None,
    };
    if means_the_pawn || nearness(&pawn) >= nearness(&piece) { pawn } else { piece }
}

fn castle(position: &Position, castle: Castle) -> MoveOrRefusal {
    match position.castling_foul(castle) {
        Some(foul) => Err(foul.into()),
        None => Ok(Move::new(Kind::King, castle.king, castle.to)),
    }
}

fn resolve(position: &Position, written: Parsed, letters: Letters) -> MoveOrRefusal {
    let Parsed { starts, to, .. } = written;
    if !several(starts) {
        check_squares(position, &[square(first(starts))])?;
    }
    let kind = written.kind.or_else(|| Some(position.piece_on(first(starts))?.kind));
    let kind = kind.ok_or(Refusal::Unreadable)?;
    let pieces = position.bitboard(kind.of(position.turn)) & starts;
    if pieces != 0
        && let Some(meant) = position.castle_meant(first(pieces), to)
    {
        return written
            .becomes
            .map_or_else(|| castle(position, meant), |_| Err(Refusal::Unreadable));
    }

    let is_safe = |&from: &u8| position.exposes(Move::new(kind, from, to)) == 0;
    let able = indices(reaching(position, kind, to, pieces)).filter(is_safe);
    let able = able.fold(0, |able, from| able | bit(from));
    if able == 0 {
        let foul = nearest_foul(position, pieces, to);
        return Err(foul.map_or(Refusal::NoSuchPiece(kind), Refusal::Chess));
    }

    let mv = Move::new(kind, first(able), to);
    let becomes = match (promotes(mv), written.becomes) {
        (false, None) => kind,
        (false, Some(_)) => return Err(Refusal::Unreadable),
        (true, Some(becomes)) if PROMOTIONS.contains(&becomes) => becomes,
        (true, _) if several(able) => Kind::Queen,
        (true, _) => {
            return Err(Foul::PromotionNeeded { from: square(mv.from), to: square(to) }.into());
        }
    };
    if several(able) {
        let moves = indices(able).map(|from| Move { from, becomes, ..mv });
        return Err(ambiguous(position, moves, letters));
    }
    Ok(Move { becomes, ..mv })
}

#[inline]
fn promotes(mv: Move) -> bool {
    mv.kind == Kind::Pawn && bit(mv.to) & (RANK_1 | RANK_8) != 0
}

fn ambiguous(position: &Position, moves: impl Iterator<Item = Move>, letters: Letters) -> Refusal {
    let (candidates, starts): (_, Vec<_>) =
        moves.map(|mv| (write(position, mv, letters), square(mv.from))).unzip();
    Refusal::Ambiguous { candidates, squares: Squares::from_iter(starts) }
}

/// Those of the mover's `pieces`, all of one `kind`, that could go to `to`, the king's safety aside.
#[inline(always)]
fn reaching(position: &Position, kind: Kind, to: u8, pieces: u64) -> u64 {
    let (us, target, occupied) = (position.turn, bit(to), position.occupied());
    if position.side(us) & target != 0 {
        0
    } else if kind != Kind::Pawn {
        unblocked(pieces & attacks::on_empty_board(kind, to), to, occupied)
    } else if occupied & target != 0 || position.en_passant == Some(to) {
        pieces & attacks::pawns(!us, target)
    } else {
        let (behind, home_rank) = (forward(!us, target), us.pick(RANK_1 << 8, RANK_8 >> 8));
        pieces & (behind | forward(!us, behind & !occupied) & home_rank)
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

fn file(index: u8) -> char {
    char::from(b'a' + index % 8)
}

fn rank(index: u8) -> char {
    char::from(b'1' + index / 8)
}

pub(super) fn write(position: &Position, mv: Move, letters: Letters) -> String {
    let mut text = String::with_capacity(8);
    if let Some(castle) = mv.castle() {
        text += if castle.is_short() { "O-O" } else { "O-O-O" };
    } else {
        let captures = position.victim(mv) != 0;
        let start = if mv.kind == Kind::Pawn {
            [captures.then(|| file(mv.from)), None]
        } else {
            text.push(letters.of(mv.kind));
            start(position, mv)
        };
        for sign in [start[0], start[1], captures.then_some('x')].into_iter().flatten() {
            text.push(sign);
        }
        text.push(file(mv.to));
        text.push(rank(mv.to));
        if mv.becomes != mv.kind {
            text.extend(['=', letters.of(mv.becomes)]);
        }
    }
    let next = position.play(mv);
    if next.in_check() {
        text.push(if next.count_moves() == 0 { '#' } else { '+' });
    }
    text
}

/// As much of the start square as tells the piece from others of its kind: the file, else the rank,
/// else both.
fn start(position: &Position, mv: Move) -> [Option<char>; 2] {
    let own = position.kind(mv.kind) & position.side(position.turn) & !bit(mv.from);
    if own == 0 {
        return [None; 2];
    }
    let others = own & position.attackers_of(mv.to, position.turn, position.occupied());
    let is_free = |&from: &u8| position.exposes(Move::new(mv.kind, from, mv.to)) == 0;
    let twins = || indices(others).filter(is_free);
    let shares = |line: fn(u8) -> char| twins().any(|twin| line(twin) == line(mv.from));
    let needs_rank = shares(file);
    let needs_file = if needs_rank { shares(rank) } else { twins().next().is_some() };
    [needs_file.then(|| file(mv.from)), needs_rank.then(|| rank(mv.from))]
}
