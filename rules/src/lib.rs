//! The rules of chess and of international draughts.

mod kind;
mod piece;
mod square;

pub use kind::GameKind;
pub use piece::{Kind, Piece, Side};
pub use square::{Square, Squares};
