//! The pieces: their squares, their freedom and their posts.

use damier_rules::Kind::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use damier_rules::Side;
use damier_rules::chess::attacks;

use super::board::{Board, DARK, FILE_A, FILE_H, and_below, beside, distance, file_of};
use super::squares::SQUARES;
use super::weights as w;
use crate::computer::bits::{count, indices};
use crate::computer::taper::Taper;

const OUTPOST_RANKS: u64 = 0x0000_FFFF_FF00_0000;

/// The squares that one side attacks.
#[derive(Clone, Copy)]
pub struct Reach {
    /// By kind.
    pub kinds: [u64; 6],
    pub all: u64,
    pub twice: u64,
    /// How hard its pieces press on the other king.
    pub pressure: Taper,
}

impl Reach {
    /// The same, on the board as the other side sees it.
    #[inline]
    pub fn turned(&self) -> Reach {
        Reach {
            kinds: self.kinds.map(u64::swap_bytes),
            all: self.all.swap_bytes(),
            twice: self.twice.swap_bytes(),
            pressure: self.pressure,
        }
    }

    #[inline]
    fn of_pawns(pawns: u64) -> Reach {
        let (left, right) = ((pawns & !FILE_A) << 7, (pawns & !FILE_H) << 9);
        let all = left | right;
        Reach { kinds: [all, 0, 0, 0, 0, 0], all, twice: left & right, pressure: Taper::default() }
    }

    #[inline]
    fn add(&mut self, kind: Kind, squares: u64) {
        self.kinds[kind as usize] |= squares;
        self.twice |= self.all & squares;
        self.all |= squares;
    }
}

/// What our pieces and our king are worth, and what they attack.
pub fn survey(board: &Board) -> (Taper, Reach) {
    let (ours, king) = (&board.ours, board.ours.king());
    let mut reach = Reach::of_pawns(ours[Pawn]);
    reach.add(King, reached(board, King, king));
    let score = placed(King, king, king)
        + posts(board)
        + officers(board, Knight, &w::KNIGHT_FREEDOM, 0, &mut reach)
        + officers(board, Bishop, &w::BISHOP_FREEDOM, ours[Queen], &mut reach)
        + officers(board, Rook, &w::ROOK_FREEDOM, ours[Queen] | ours[Rook], &mut reach)
        + officers(board, Queen, &w::QUEEN_FREEDOM, 0, &mut reach);
    (score, reach)
}

/// What our pieces of one kind are worth. They see through their `partners`, as in a battery.
#[inline(always)]
fn officers(
    board: &Board,
    kind: Kind,
    freedom: &[Taper],
    partners: u64,
    reach: &mut Reach,
) -> Taper {
    let Board { ours, theirs, .. } = board;
    let stuck = ours[Pawn] & (board.occupied() >> 8 | 0xFFFF);
    let safe = !(stuck | ours[King] | beside(theirs[Pawn]) >> 8);
    let (ring, index) = (ring(board), kind as usize - Knight as usize);
    let mut score = Taper::default();
    for at in indices(ours[kind]) {
        let squares = attacks(kind.of(Side::White), at, board.occupied() & !partners);
        reach.add(kind, squares);
        score += placed(kind, at, ours.king())
            + freedom[(count(squares & safe) as usize).min(freedom.len() - 1)]
            + w::FROM_OUR_KING[index] * distance(at, ours.king())
            + w::FROM_THEIR_KING[index] * distance(at, theirs.king());
        if squares & ring != 0 {
            reach.pressure += w::MENACE[index] + w::CLOSE_ATTACK[index] * count(squares & ring);
        }
    }
    score
}

/// The nine squares around their king, moved in from the edge.
#[inline]
pub fn ring(board: &Board) -> u64 {
    let king = board.theirs.king();
    0x0007_0707 << (((king / 8).clamp(1, 6) - 1) * 8 + (king % 8).clamp(1, 6) - 1)
}

/// What a piece is worth on a square, given only the wing of its own `king`.
#[inline]
pub fn placed(kind: Kind, at: u8, king: u8) -> Taper {
    let at = if king % 8 < 4 { at ^ 7 } else { at };
    w::WORTH[kind as usize] + SQUARES[kind as usize][usize::from(at % 64)]
}

/// What a piece other than a pawn would attack from a square.
#[inline(always)]
pub fn reached(board: &Board, kind: Kind, at: u8) -> u64 {
    attacks(kind.of(Side::White), at, board.occupied())
}

fn posts(board: &Board) -> Taper {
    let Board { ours, theirs, .. } = board;
    let holes = OUTPOST_RANKS & beside(ours[Pawn]) << 8 & !and_below(beside(theirs[Pawn]) >> 8);
    let screened = (ours[Knight] | ours[Bishop]) & (ours[Pawn] | theirs[Pawn]) >> 8;
    let mut score = w::OUTPOST[0] * i32::from(ours[Knight] & holes != 0)
        + w::OUTPOST[1] * i32::from(ours[Bishop] & holes != 0)
        + w::BEHIND_A_PAWN * count(screened)
        + w::BISHOP_PAIR * i32::from(ours[Bishop] & DARK != 0 && ours[Bishop] & !DARK != 0);

    let blocked = ours[Pawn] & board.occupied() >> 8;
    for at in indices(ours[Bishop]) {
        let colour = if DARK >> at & 1 == 1 { DARK } else { !DARK };
        score += w::HEMMED_BISHOP[0] * count(ours[Pawn] & colour)
            + w::HEMMED_BISHOP[1] * count(blocked & colour);
    }
    for file in indices(ours[Rook]).map(file_of).filter(|file| ours[Pawn] & file == 0) {
        score += if theirs[Pawn] & file == 0 { w::OPEN_FILE } else { w::HALF_OPEN_FILE };
    }
    let may_castle = ours.king() == 4 && ours[Rook] & 0x81 != 0;
    let pawns = count(ours[Pawn]);
    score
        + w::MAY_CASTLE * i32::from(may_castle)
        + w::KNIGHT_WITH_PAWN * (pawns * count(ours[Knight]))
        + w::ROOK_WITH_PAWN * (pawns * count(ours[Rook]))
        + w::ROOK_PAIR * i32::from(ours[Rook] & ours[Rook].wrapping_sub(1) != 0)
}
