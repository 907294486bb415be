//! The full-screen interface: a stack of screens, each of which turns events into state and
//! state into a frame.

pub mod board;
pub mod drills;
mod editor;
pub mod games;
mod help;
pub mod learn;
pub mod menu;
mod new_game;
pub mod pane;
pub mod play;
pub mod preferences;
pub mod resume;
pub mod review;
pub mod rulebook;
mod settings;
mod shell;
#[cfg(test)]
mod tests;
pub mod theme;
pub mod viewer;
pub mod widgets;

#[cfg(test)]
pub use shell::testing;
pub use shell::{Command, Context, Event, Frame, Go, Job, Key, Screen, Shortcut, run};
