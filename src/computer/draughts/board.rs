//! The board as one side sees it, so that each term is written once, as if for White.
//!
//! The bits are those of the rules: a step toward the far row is a shift right by 5 or 6.

use damier_rules::draughts::Position;
use damier_rules::{Kind, Side};

/// The fifty squares.
pub const BOARD: u64 = 0x3FF * (1 | 1 << 11 | 1 << 22 | 1 << 33 | 1 << 44);

/// The bit of the square that bears `number`.
pub const fn bit(number: usize) -> usize {
    number - 1 + (number - 1) / 10
}

/// The bitboard of the squares that bear `numbers`.
pub const fn squares(numbers: &[usize]) -> u64 {
    match numbers {
        [] => 0,
        [first, rest @ ..] => 1 << bit(*first) | squares(rest),
    }
}

/// The pieces of both sides.
#[derive(Clone, Copy)]
pub struct Board {
    pub men: u64,
    pub kings: u64,
    pub their_men: u64,
    pub their_kings: u64,
}

impl Board {
    /// The pieces where they stand, for questions in which forward plays no part.
    #[inline]
    pub fn unturned(position: &Position, side: Side) -> Board {
        Board {
            men: position.bitboard(Kind::Man.of(side)),
            kings: position.bitboard(Kind::FlyingKing.of(side)),
            their_men: position.bitboard(Kind::Man.of(!side)),
            their_kings: position.bitboard(Kind::FlyingKing.of(!side)),
        }
    }

    /// The pieces, with the men of `side` heading for squares 1 to 5.
    #[inline]
    pub fn seen_by(position: &Position, side: Side) -> Board {
        let white = Board::unturned(position, Side::White);
        if side == Side::White { white } else { white.opposite() }
    }

    /// The board as the other side sees it.
    #[inline]
    pub fn opposite(&self) -> Board {
        let turned = |set: u64| set.reverse_bits() >> 10;
        Board {
            men: turned(self.their_men),
            kings: turned(self.their_kings),
            their_men: turned(self.men),
            their_kings: turned(self.kings),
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
