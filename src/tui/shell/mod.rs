//! What every screen stands on: the terminal, the event loop, keys, frames and background jobs.

mod app;
mod ascii;
mod context;
mod event;
mod event_loop;
mod frame;
mod job;
mod key_bar;
mod keymap;
mod screen;
mod terminal;
#[cfg(test)]
pub mod testing;

pub use context::Context;
pub use event::{Event, Key, Shortcut};
pub use event_loop::run;
pub use frame::{Frame, below};
pub use job::Job;
pub use keymap::{Binding, Keymap, Preset};
pub use screen::{Command, Go, Screen};
