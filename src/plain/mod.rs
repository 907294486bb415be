//! Line mode: one move or command a line, and answers in sentences with no escape codes. A word
//! means the same at every prompt.

mod board;
mod choosing;
mod command;
mod console;
mod drills;
mod files;
mod game;
mod lesson;
mod menu;
mod puzzles;
mod review;
mod rulebook;
mod study;
mod task;

pub use console::Console;
pub use drills::practise;
pub use files::{open, saved_games};
pub use game::{play, resume};
pub use lesson::teach;
pub use menu::{home, learn};
pub use puzzles::{solve, tell_progress};
pub use rulebook::{read_rule, rulebook};
pub use study::study;
