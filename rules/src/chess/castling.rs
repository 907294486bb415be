//! The four castling moves, and the rights to them.

use crate::Side;
use crate::bits::bit;

/// One of the four ways to castle, by the bits of its squares.
#[derive(Clone, Copy)]
pub(super) struct Castle {
    pub side: Side,
    pub king: u8,
    pub rook: u8,
    /// The square that the king crosses, and the rook lands on.
    pub crossed: u8,
    /// The square that the king lands on.
    pub to: u8,
    /// Its letter in a FEN.
    pub letter: char,
    right: u8,
}

impl Castle {
    /// In the order of a FEN.
    pub const ALL: [Castle; 4] = [
        Castle { side: Side::White, king: 4, rook: 7, crossed: 5, to: 6, letter: 'K', right: 1 },
        Castle { side: Side::White, king: 4, rook: 0, crossed: 3, to: 2, letter: 'Q', right: 2 },
        Castle {
            side: Side::Black,
            king: 60,
            rook: 63,
            crossed: 61,
            to: 62,
            letter: 'k',
            right: 4,
        },
        Castle {
            side: Side::Black,
            king: 60,
            rook: 56,
            crossed: 59,
            to: 58,
            letter: 'q',
            right: 8,
        },
    ];

    /// A side's short castling, then its long one.
    #[inline(always)]
    pub fn of(side: Side) -> [Castle; 2] {
        let [a, b, c, d] = Castle::ALL;
        side.pick([a, b], [c, d])
    }

    /// What may name it in a FEN: its letter, or its rook's file as Shredder writes it.
    pub fn letters(self) -> [char; 2] {
        [self.letter, char::from(self.side.pick(b'A', b'a') + self.rook % 8)]
    }

    pub fn is_short(self) -> bool {
        self.rook > self.king
    }
}

/// The castling moves whose king and rook have not left home.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Rights(pub u8);

/// The rights that survive a move from or to each square.
static KEPT: [u8; 64] = {
    let (mut kept, mut n) = ([u8::MAX; 64], 0);
    while n < Castle::ALL.len() {
        let castle = Castle::ALL[n];
        kept[castle.king as usize] &= !castle.right;
        kept[castle.rook as usize] &= !castle.right;
        n += 1;
    }
    kept
};

impl Rights {
    #[inline(always)]
    pub fn allow(self, castle: Castle) -> bool {
        self.0 & castle.right != 0
    }

    #[inline(always)]
    pub fn after(self, from: u8, to: u8) -> Rights {
        Rights(self.0 & KEPT[usize::from(from & 63)] & KEPT[usize::from(to & 63)])
    }
}

impl FromIterator<Castle> for Rights {
    fn from_iter<I: IntoIterator<Item = Castle>>(castles: I) -> Rights {
        Rights(castles.into_iter().fold(0, |rights, castle| rights | castle.right))
    }
}

/// The squares that must not be attacked, beside the king's own.
#[inline(always)]
pub(super) fn path(castle: Castle) -> u64 {
    bit(castle.crossed) | bit(castle.to)
}
