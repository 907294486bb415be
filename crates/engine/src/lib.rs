//! The computer: an opponent, hints, a coach and the look back at a game. This crate is internal
//! to Damier.
//!
//! One search serves both games, through [`Playable`]. What takes a [`Stop`] blocks, so it belongs
//! on a worker thread.

pub mod advice;
mod analyst;
pub mod bits;
mod book;
mod budget;
mod chess;
mod draughts;
mod engine;
mod fault;
mod handicap;
mod level;
mod level_player;
pub mod network;
mod outside;
mod playable;
mod player;
mod proof;
pub mod protocol;
pub mod score;
mod search;
pub mod small_game;
#[cfg(any(test, feature = "testing"))]
pub mod testing;

pub use analyst::{Analysis, Analyst, Limits, Line, analyst};
pub use budget::Stop;
pub use engine::Engine;
pub use fault::Fault;
pub use level::Level;
pub use level_player::LevelPlayer;
pub use outside::{Engines, Outside, Patience, Program, end_engines};
pub use playable::{Playable, relative_rank};
pub use player::{Pace, Player, TimeLeft, player};
pub use small_game::{SmallGame, SmallGoal};

#[cfg(test)]
mod tests;
