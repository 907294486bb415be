//! Damier: chess and international draughts for two people at one terminal.
//!
//! This library is internal. It exists for the `damier` program and the maintainers' tools, and any
//! release may change all of it. The rules are the crate `damier-rules`.

#[macro_use]
extern crate damier_core;

mod cli;
mod control;
mod learn;
mod locale;
mod plain;
mod play_time;
mod signals;
mod store;
mod text;
mod tui;
mod view;
mod voice;

use damier_core::{computer, record, sort, table, threads, tree};

pub use cli::run;
pub use learn::puzzles;
