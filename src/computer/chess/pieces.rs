//! The pieces: their squares, their freedom and their posts.

use damier_rules::Kind::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use damier_rules::Side;
use damier_rules::chess::attacks;

use super::board::{Board, DARK, and_below, beside, file_of};
use super::weights as w;
use crate::computer::bits::{count, indices};
use crate::computer::taper::Taper;

/// Each kind of piece, with the number of safe squares that it usually reaches.
pub const OFFICERS: [(Kind, i32); 4] = [(Knight, 4), (Bishop, 6), (Rook, 6), (Queen, 10)];
const OUTPOST_RANKS: u64 = 0x0000_FFFF_FF00_0000;

/// The squares that one side attacks.
#[derive(Clone, Copy)]
pub struct Reach {
    /// By kind.
    pub kinds: [u64; 6],
    pub all: u64,
    /// How hard its pieces press on the other king.
    pub pressure: i32,
}

impl Reach {
    /// The same, on the board as the other side sees it.
    #[inline]
    pub fn turned(&self) -> Reach {
        Reach { kinds: self.kinds.map(u64::swap_bytes), all: self.all.swap_bytes(), ..*self }
    }
}

/// What our pieces and our king are worth, and what they attack.
pub fn survey(board: &Board) -> (Taper, Reach) {
    let Board { ours, theirs, .. } = board;
    let safe = !(ours[Pawn] | ours[King] | beside(theirs[Pawn]) >> 8);
    let ring = reached(board, King, theirs.king());
    let mut kinds = [beside(ours[Pawn]) << 8, 0, 0, 0, 0, reached(board, King, ours.king())];
    let (mut score, mut pressure) = (placed(King, ours.king()) + posts(board), 0);
    for (kind, usual) in OFFICERS {
        for at in indices(ours[kind]) {
            let squares = reached(board, kind, at);
            kinds[kind as usize] |= squares;
            let spare = count(squares & safe) - usual;
            score += placed(kind, at)
                + w::FREEDOM[kind as usize] * spare.max(0)
                + w::CRAMP[kind as usize] * (-spare).max(0);
            if squares & (ring | ring >> 8) != 0 {
                pressure += w::MENACE[kind as usize] + w::CLOSE_ATTACK * count(squares & ring);
            }
        }
    }
    (score, Reach { kinds, all: kinds.iter().fold(0, |all, set| all | set), pressure })
}

/// What a piece is worth on a square, whatever stands around it.
#[inline]
pub fn placed(kind: Kind, at: u8) -> Taper {
    let (kind, file, rank) = (kind as usize, usize::from(at % 8), usize::from(at / 8 % 8));
    w::WORTH[kind] + w::RANK[kind][rank] + w::FILE[kind][file.min(7 - file)]
}

/// What a piece other than a pawn would attack from a square.
#[inline]
pub fn reached(board: &Board, kind: Kind, at: u8) -> u64 {
    attacks(kind.of(Side::White), at, board.occupied())
}

fn posts(board: &Board) -> Taper {
    let Board { ours, theirs, .. } = board;
    let holes = OUTPOST_RANKS & beside(ours[Pawn]) << 8 & !and_below(beside(theirs[Pawn]) >> 8);
    let mut score = w::OUTPOST * i32::from(ours[Knight] & holes != 0);

    let colours = [DARK, !DARK].map(|colour| (colour, ours[Bishop] & colour != 0));
    for (colour, _) in colours.into_iter().filter(|&(_, has_bishop)| has_bishop) {
        score += w::HEMMED_BISHOP * (count(ours[Pawn] & colour) - 2);
    }
    if colours.iter().all(|&(_, has_bishop)| has_bishop) {
        score += w::BISHOP_PAIR;
    }

    for file in indices(ours[Rook]).map(file_of).filter(|file| ours[Pawn] & file == 0) {
        score += if theirs[Pawn] & file == 0 { w::OPEN_FILE } else { w::HALF_OPEN_FILE };
    }
    score
}
