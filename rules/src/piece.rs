//! Sides and pieces, for both games.

use std::ops::Not;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// Moves first, and starts on the lowest ranks.
    White,
    /// Moves second.
    Black,
}

impl Side {
    /// White, then Black.
    pub const BOTH: [Side; 2] = [Side::White, Side::Black];

    /// Gives `white` for White and `black` for Black.
    #[inline]
    pub fn pick<T>(self, white: T, black: T) -> T {
        match self {
            Side::White => white,
            Side::Black => black,
        }
    }
}

impl Not for Side {
    type Output = Side;

    #[inline]
    fn not(self) -> Side {
        self.pick(Side::Black, Side::White)
    }
}

/// What a piece is, whichever side it is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// A chess pawn.
    Pawn,
    /// A chess knight.
    Knight,
    /// A chess bishop.
    Bishop,
    /// A chess rook.
    Rook,
    /// A chess queen.
    Queen,
    /// A chess king.
    King,
    /// A draughts man.
    Man,
    /// A draughts king: a man that has been crowned.
    FlyingKing,
}

impl Kind {
    /// The worth that players give the piece, in pawns or men. A chess king has none.
    pub const fn value(self) -> u8 {
        match self {
            Kind::King => 0,
            Kind::Pawn | Kind::Man => 1,
            Kind::Knight | Kind::Bishop | Kind::FlyingKing => 3,
            Kind::Rook => 5,
            Kind::Queen => 9,
        }
    }

    /// The piece of this kind that belongs to `side`.
    #[inline]
    pub const fn of(self, side: Side) -> Piece {
        Piece { side, kind: self }
    }
}

/// A piece and its owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    /// Whose it is.
    pub side: Side,
    /// What it is.
    pub kind: Kind,
}
