//! Reads the terminal.

#[cfg(all(test, unix))]
mod tests;
#[cfg(unix)]
mod unix;
#[cfg(any(windows, test))]
mod windows;

use crossterm::event::Event;
#[cfg(unix)]
pub use unix::read;
#[cfg(windows)]
pub use windows::read;

use crate::tui::graphics::QueryReply;

/// What comes from a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Incoming {
    Event(Event),
    #[cfg_attr(windows, expect(dead_code, reason = "the console is asked nothing"))]
    Reply(QueryReply),
}
