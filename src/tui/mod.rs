//! The full-screen interface: a stack of screens, each of which turns events into state and
//! state into a frame.

pub mod board;
pub mod learn;
pub mod menu;
pub mod pane;
pub mod preferences;
pub mod rulebook;
mod shell;
pub mod theme;
pub mod widgets;

#[cfg(test)]
pub use shell::testing;
pub use shell::{Command, Context, Event, Frame, Go, Job, Key, Screen, Shortcut, run};
