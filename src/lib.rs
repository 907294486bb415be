//! Damier: chess and international draughts for two people at one terminal.
//!
//! This library is internal. It exists for the `damier` program and the maintainers' tools, and any
//! release may change all of it. The rules are the crate `damier-rules`.

#[macro_use]
mod by_game;
mod cli;
pub mod computer;
mod control;
mod learn;
mod locale;
mod plain;
mod play_time;
pub mod record;
mod signals;
mod sort;
mod store;
pub mod table;
mod text;
mod threads;
pub mod tree;
mod tui;
mod view;
mod voice;

pub use cli::run;
pub use learn::puzzles;
