//! The rules of chess and of international draughts, with a typed reason for every refused move.
//!
//! A position of either game implements [`Rules`], and a [`Game`] adds the history that undo,
//! repetition and claims need. The crate touches no terminal, file, clock or source of chance,
//! and words nothing for players: a [`Refusal`] is data.
//!
//! ```
//! use damier_rules::{Ending, Game, Letters, Rules, Status, chess};
//!
//! let mut game = Game::<chess::Position>::default();
//! for text in ["f3", "e5", "g4"] {
//!     game.play_text(text, Letters::English)?;
//! }
//! let refusal = game.position().read_move("Qd4", Letters::English).unwrap_err();
//! assert_eq!(refusal.id(), "path-blocked");
//!
//! game.play_text("Qh4", Letters::English)?;
//! assert_eq!(game.status(), Status::Over(Ending::Checkmate));
//! # Ok::<(), damier_rules::Refusal>(())
//! ```

#![deny(missing_docs)]

pub mod bits;
pub mod chess;
pub mod draughts;

mod board;
mod cpu;
mod entry;
mod game;
mod letters;
mod piece;
mod refusal;
mod rules;
mod setup;
mod square;
mod status;

pub use board::GameKind;
pub use entry::Entry;
pub use game::Game;
pub use letters::Letters;
pub use piece::{Kind, Piece, Side};
pub use refusal::Refusal;
pub use rules::{MoveList, Remark, Rules};
pub use setup::SetupError;
pub use square::{Square, Squares};
pub use status::{Check, Claim, Count, Ending, HouseRules, Status, Way};

/// Runs the README's example as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
