//! What every screen stands on: the terminal, the event loop, keys, frames and background jobs.

mod app;
mod ascii;
mod cells;
mod clipboard;
#[cfg(any(windows, test))]
mod console_keys;
mod context;
mod event_loop;
mod frame;
mod input;
mod key_bar;
mod link;
mod screen;
mod speech;
mod terminal;
#[cfg(test)]
pub mod testing;

pub use context::Context;
pub use damier_app::control::{Job, Learner};
pub use event_loop::run;
pub use frame::{Frame, below};
pub use screen::{Button, Go, Open, Screen};
