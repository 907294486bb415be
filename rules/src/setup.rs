//! Why a position cannot be set up.

use crate::{Side, Square};

/// What is wrong with a FEN, or with pieces put on the board one by one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// A part of the text is not what FEN has there.
    #[error("unexpected {0:?}")]
    Unexpected(String),
    /// The text does not say whose turn it is.
    #[error("no side to move")]
    NoTurn,
    /// A draughts FEN has no list of squares for this side.
    #[error("no list of pieces for {0:?}")]
    NoList(Side),
    /// A chess FEN has this many ranks, which is not eight.
    #[error("{0} ranks")]
    RankCount(usize),
    /// This rank of a chess FEN, counted from 1, does not have eight squares.
    #[error("rank {0} is not eight squares long")]
    RankLength(u8),
    /// The board has no square of this name.
    #[error("no square {0:?}")]
    NoSuchSquare(String),
    /// The game has no such piece, or no piece may stand on this square.
    #[error("that piece cannot stand on {0:?}")]
    Misplaced(Square),
    /// Two pieces stand on this square.
    #[error("two pieces on {0:?}")]
    Doubled(Square),
    /// This side has no king.
    #[error("{0:?} has no king")]
    NoKing(Side),
    /// This side has more than one king.
    #[error("{0:?} has several kings")]
    SeveralKings(Side),
    /// A pawn stands on the first or the last rank.
    #[error("a pawn on {0:?}")]
    PawnOnEdge(Square),
    /// A man stands on the row where it would have been crowned.
    #[error("an uncrowned man on {0:?}")]
    Uncrowned(Square),
    /// This side is in check, and it is the other's turn.
    #[error("{0:?} is in check and not to move")]
    WaitingInCheck(Side),
}

impl SetupError {
    /// Quotes no more of a faulty text than it takes to find it.
    pub(crate) fn excerpt(text: &str) -> String {
        text.chars().take(24).collect()
    }

    pub(crate) fn unexpected(text: &str) -> SetupError {
        SetupError::Unexpected(SetupError::excerpt(text))
    }
}
