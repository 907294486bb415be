//! The two games, with the size, the pieces and the names of the squares of each.

use crate::{Kind, Square, Squares};

/// Which game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum GameKind {
    /// Chess.
    Chess,
    /// International draughts, on 10x10 squares.
    Draughts,
}

impl GameKind {
    /// Chess, then draughts.
    pub const BOTH: [GameKind; 2] = [GameKind::Chess, GameKind::Draughts];

    /// `chess` or `draughts`.
    pub const fn id(self) -> &'static str {
        match self {
            GameKind::Chess => "chess",
            GameKind::Draughts => "draughts",
        }
    }

    /// The number of files, which is also the number of ranks.
    pub const fn size(self) -> u8 {
        match self {
            GameKind::Chess => 8,
            GameKind::Draughts => 10,
        }
    }

    /// The game's pieces, the least valuable first.
    pub const fn kinds(self) -> &'static [Kind] {
        use Kind::*;
        match self {
            GameKind::Chess => &[Pawn, Knight, Bishop, Rook, Queen, King],
            GameKind::Draughts => &[Man, FlyingKing],
        }
    }

    /// Whether a piece can stand on `square`.
    pub const fn is_playable(self, square: Square) -> bool {
        match self {
            GameKind::Chess => square.file() < 8 && square.rank() < 8,
            GameKind::Draughts => square.is_dark(),
        }
    }

    /// Every square that a piece can stand on.
    pub fn squares(self) -> Squares {
        (0..100).map(|n| Square::at(n % 10, n / 10)).filter(|&at| self.is_playable(at)).collect()
    }

    /// The square's name: `e4` in chess, `28` in draughts. It is empty where no piece can stand.
    pub fn square_name(self, square: Square) -> String {
        match self {
            _ if !self.is_playable(square) => String::new(),
            GameKind::Chess => format!("{square:?}"),
            GameKind::Draughts => number(square).to_string(),
        }
    }

    /// The square that `name` names, in either letter case.
    ///
    /// ```
    /// use damier_rules::GameKind::{Chess, Draughts};
    /// assert_eq!(Chess.square("a1"), Draughts.square("46"));
    /// assert_eq!(Draughts.square("51"), None);
    /// ```
    pub fn square(self, name: &str) -> Option<Square> {
        match (self, name.as_bytes()) {
            (GameKind::Chess, &[file, rank]) => {
                let file = file.to_ascii_lowercase().wrapping_sub(b'a');
                Square::new(file, rank.wrapping_sub(b'1')).filter(|&at| self.is_playable(at))
            }
            (GameKind::Draughts, [b'0'..=b'9', ..]) => numbered(name.parse().ok()?),
            _ => None,
        }
    }
}

/// The draughts number of a dark square: 1 to 50, row by row from Black's side.
pub(crate) const fn number(square: Square) -> u8 {
    (9 - square.rank()) * 5 + square.file() / 2 + 1
}

/// The dark square with this draughts number.
pub(crate) const fn numbered(number: u8) -> Option<Square> {
    if number < 1 || number > 50 {
        return None;
    }
    let rank = 9 - (number - 1) / 5;
    Some(Square::at((number - 1) % 5 * 2 + rank % 2, rank))
}
