//! The pieces of one side and of the other.
//!
//! The bits are those of the rules: a diagonal step is a shift by 5 or 6.

use damier_rules::draughts::Position;
use damier_rules::{Kind, Side};

/// The fifty squares.
const BOARD: u64 = 0x3FF * (1 | 1 << 11 | 1 << 22 | 1 << 33 | 1 << 44);

/// The pieces of both sides.
#[derive(Clone, Copy)]
pub struct Board {
    pub men: u64,
    pub kings: u64,
    pub their_men: u64,
    pub their_kings: u64,
}

impl Board {
    #[inline]
    pub fn of(position: &Position, side: Side) -> Board {
        Board {
            men: position.bitboard(Kind::Man.of(side)),
            kings: position.bitboard(Kind::FlyingKing.of(side)),
            their_men: position.bitboard(Kind::Man.of(!side)),
            their_kings: position.bitboard(Kind::FlyingKing.of(!side)),
        }
    }

    #[inline]
    pub fn ours(&self) -> u64 {
        self.men | self.kings
    }

    #[inline]
    pub fn theirs(&self) -> u64 {
        self.their_men | self.their_kings
    }

    #[inline]
    pub fn empty(&self) -> u64 {
        BOARD & !(self.ours() | self.theirs())
    }

    /// Whether one of our pieces can jump.
    #[inline]
    pub fn can_capture(&self) -> bool {
        let (empty, prey) = (self.empty(), self.theirs());
        [5, 6, 64 - 5, 64 - 6].into_iter().any(|step| {
            let (mut reach, mut front) = (self.ours(), self.kings);
            while front != 0 {
                front = front.rotate_left(step) & empty;
                reach |= front;
            }
            (reach.rotate_left(step) & prey).rotate_left(step) & empty != 0
        })
    }
}
