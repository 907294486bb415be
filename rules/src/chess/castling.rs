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
    /// Its bit in [`Rights`].
    right: u8,
}

impl Castle {
    /// In the order of a FEN.
    pub const ALL: [Castle; 4] = [
        Castle::new(Side::White, 7, 'K', 1),
        Castle::new(Side::White, 0, 'Q', 2),
        Castle::new(Side::Black, 63, 'k', 4),
        Castle::new(Side::Black, 56, 'q', 8),
    ];

    const fn new(side: Side, rook: u8, letter: char, right: u8) -> Castle {
        let king = rook / 8 * 8 + 4;
        let (crossed, to) = if rook > king { (king + 1, king + 2) } else { (king - 1, king - 2) };
        Castle { side, king, rook, crossed, to, letter, right }
    }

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
