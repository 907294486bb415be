//! Reads the terminal. On Unix the bytes are decoded here, since crossterm would turn some of a
//! terminal's answers into keys and keep the others to itself.

#[cfg(unix)]
mod decoder;
#[cfg(unix)]
mod keys;
#[cfg(all(test, unix))]
mod tests;
#[cfg(unix)]
mod unix;

use crossterm::event::Event;
#[cfg(unix)]
pub use unix::{read, watch_size};

use crate::tui::graphics::Answer;

/// What comes from a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Incoming {
    Event(Event),
    #[cfg_attr(windows, expect(dead_code, reason = "the console is asked nothing"))]
    Answer(Answer),
}

/// Gives all that comes to `take`, until the console is gone.
#[cfg(windows)]
pub fn read(_is_expecting: impl Fn() -> bool, take: impl Fn(Incoming)) {
    use crossterm::event;

    let next = |patience: Option<std::time::Duration>| {
        patience.map_or(Ok(true), event::poll)?.then(event::read).transpose()
    };
    let mut console = super::console_keys::ConsoleKeys::default();
    while let Ok(events) = console.read(next) {
        events.into_iter().map(Incoming::Event).for_each(&take);
    }
}

/// The console reports its size among its keys.
#[cfg(windows)]
pub fn watch_size(_resized: impl Fn() + Send + 'static) -> std::io::Result<()> {
    Ok(())
}
