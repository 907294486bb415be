//! Squares and sets of squares, on a grid large enough for both boards.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

const GRID: u8 = 10;

/// A square, by file and rank, both counted from 0 at White's left-hand corner.
///
/// Its name depends on the game: see [`GameKind::square_name`](crate::GameKind::square_name).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square at `file` and `rank`, if both are below 10.
    #[inline]
    pub const fn new(file: u8, rank: u8) -> Option<Square> {
        if file < GRID && rank < GRID { Some(Square::at(file, rank)) } else { None }
    }

    /// For coordinates that are on the grid by construction.
    #[inline]
    pub(crate) const fn at(file: u8, rank: u8) -> Square {
        Square(rank * GRID + file)
    }

    /// The column, from White's left.
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 % GRID
    }

    /// The row, from White's side.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 / GRID
    }

    /// Whether the square is dark. White's left-hand corner is, in both games.
    pub const fn is_dark(self) -> bool {
        (self.file() + self.rank()).is_multiple_of(2)
    }

    /// How many steps a chess king needs from here to `other`.
    ///
    /// ```
    /// let square = |name| damier_rules::GameKind::Chess.square(name).unwrap();
    /// assert_eq!(square("g1").distance(square("f3")), 2);
    /// ```
    pub const fn distance(self, other: Square) -> u8 {
        let (files, ranks) =
            (self.file().abs_diff(other.file()), self.rank().abs_diff(other.rank()));
        if files > ranks { files } else { ranks }
    }

    /// The files and ranks to go from here to `other`.
    pub(crate) const fn delta(self, other: Square) -> (i8, i8) {
        (other.file() as i8 - self.file() as i8, other.rank() as i8 - self.rank() as i8)
    }

    /// The squares strictly between this one and `other`, nearest first.
    /// There are none unless the two share a file, a rank or a diagonal.
    pub fn between(self, other: Square) -> impl Iterator<Item = Square> {
        let (files, ranks) = self.delta(other);
        let aligned = files == 0 || ranks == 0 || files.abs() == ranks.abs();
        let length = if aligned { files.abs().max(ranks.abs()) } else { 0 };
        let stride = ranks.signum() * GRID as i8 + files.signum();
        (1..length).map(move |step| Square(self.0.wrapping_add_signed(step * stride)))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

/// A set of squares. Iterating gives them rank by rank, from White's side.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Squares(u128);

impl Squares {
    /// The set with no square.
    pub const NONE: Squares = Squares(0);

    /// Whether `square` is in the set.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.0 & 1 == 1
    }

    /// Whether the set has no square.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many squares the set has.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The squares, one by one.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Square> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let square = (rest != 0).then(|| Square(rest.trailing_zeros() as u8));
            rest &= rest.wrapping_sub(1);
            square
        })
    }
}

impl From<Square> for Squares {
    #[inline]
    fn from(square: Square) -> Squares {
        Squares(1 << square.0)
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Squares {
        squares.into_iter().fold(Squares::NONE, |set, square| set | square)
    }
}

impl<T: Into<Squares>> BitOr<T> for Squares {
    type Output = Squares;

    fn bitor(self, other: T) -> Squares {
        Squares(self.0 | other.into().0)
    }
}

impl<T: Into<Squares>> BitOrAssign<T> for Squares {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl BitAnd for Squares {
    type Output = Squares;

    fn bitand(self, other: Squares) -> Squares {
        Squares(self.0 & other.0)
    }
}

impl<T: Into<Squares>> Sub<T> for Squares {
    type Output = Squares;

    fn sub(self, other: T) -> Squares {
        Squares(self.0 & !other.into().0)
    }
}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
