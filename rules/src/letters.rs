//! The letters that stand for chess pieces in a written move.

use crate::{GameKind, Kind};

/// Which initials name the chess pieces. `R` is the rook in one set and the king in the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Letters {
    /// `K Q R B N`, the set of FEN and PGN.
    #[default]
    English,
    /// `R D T F C`.
    French,
}

impl Letters {
    /// The capital that stands for `kind`.
    #[inline]
    pub const fn of(self, kind: Kind) -> char {
        let initials = match self {
            Letters::English => b"PNBRQKMK",
            Letters::French => b"PCFTDRPD",
        };
        initials[kind as usize] as char
    }

    /// The chess piece that the capital `letter` stands for.
    #[inline]
    pub(crate) fn kind(self, letter: char) -> Option<Kind> {
        static KINDS: [[Option<Kind>; 128]; 2] =
            [Letters::English.table(), Letters::French.table()];
        *KINDS[self as usize].get(letter as usize)?
    }

    /// The chess piece of each ASCII character.
    const fn table(self) -> [Option<Kind>; 128] {
        let (mut table, mut kinds) = ([None; 128], GameKind::Chess.kinds());
        while let [kind, rest @ ..] = kinds {
            table[self.of(*kind) as usize] = Some(*kind);
            kinds = rest;
        }
        table
    }
}
