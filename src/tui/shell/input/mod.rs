//! Reads the terminal.

#[cfg(any(windows, test))]
mod burst;
mod decoder;
#[cfg(test)]
mod tests;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use crossterm::event::Event;
#[cfg(unix)]
pub use crossterm::terminal::{disable_raw_mode, enable_raw_mode};
#[cfg(unix)]
pub use unix::read;
#[cfg(windows)]
pub use windows::{disable_raw_mode, enable_raw_mode, read};

use crate::tui::graphics::QueryReply;

/// What comes from a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Incoming {
    Event(Event),
    Reply(QueryReply),
}
