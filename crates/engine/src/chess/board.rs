//! The board as one side sees it, so that each ending is written once, as if for White.

use std::ops::Index;

use damier_rules::chess::Position;
use damier_rules::{Kind, Side};

pub const KINDS: [Kind; 6] =
    [Kind::Pawn, Kind::Knight, Kind::Bishop, Kind::Rook, Kind::Queen, Kind::King];
pub const FILE_A: u64 = 0x0101_0101_0101_0101;
pub const FILE_H: u64 = FILE_A << 7;
pub const DARK: u64 = 0xAA55_AA55_AA55_AA55;

/// One side's pieces, by kind.
#[derive(Clone, Copy)]
pub struct Army {
    kinds: [u64; 6],
    pub all: u64,
}

impl Army {
    #[inline]
    pub fn of(position: &Position, side: Side) -> Army {
        let kinds = KINDS.map(|kind| position.bitboard(kind.of(side)));
        Army { kinds, all: kinds.iter().fold(0, |all, set| all | set) }
    }

    #[inline]
    fn turned(self) -> Army {
        Army { kinds: self.kinds.map(u64::swap_bytes), all: self.all.swap_bytes() }
    }

    /// Where the king stands.
    #[inline]
    pub fn king(&self) -> u8 {
        self[Kind::King].trailing_zeros() as u8 & 63
    }

    /// Everything but the pawns and the king.
    #[inline]
    pub fn officers(&self) -> u64 {
        self.all & !(self[Kind::Pawn] | self[Kind::King])
    }
}

impl Index<Kind> for Army {
    type Output = u64;

    #[inline]
    fn index(&self, kind: Kind) -> &u64 {
        &self.kinds[kind as usize]
    }
}

/// Both armies, with our pawns going up the board.
pub struct Board {
    pub ours: Army,
    pub theirs: Army,
}

impl Board {
    #[inline]
    pub fn seen_by(position: &Position, side: Side) -> Board {
        let army = |owner| {
            let army = Army::of(position, owner);
            if side == Side::White { army } else { army.turned() }
        };
        Board { ours: army(side), theirs: army(!side) }
    }
}

/// The squares on either side of those in `set`.
#[inline]
pub fn beside(set: u64) -> u64 {
    (set & !FILE_A) >> 1 | (set & !FILE_H) << 1
}

/// The king's moves from one square to another.
#[inline]
pub fn distance(a: u8, b: u8) -> i32 {
    (a % 8).abs_diff(b % 8).max((a / 8).abs_diff(b / 8)).into()
}

/// From 0 in a corner to 6 on the four middle squares.
#[inline]
pub fn centrality(at: u8) -> i32 {
    let (file, rank) = (at % 8, at / 8);
    (file.min(7 - file) + rank.min(7 - rank)).into()
}
