//! What all screens share: the terminal, the event loop, input and frames.

mod cells;
mod context;
mod event_loop;
mod frame;
mod input;
mod key_bar;
mod replies;
mod screen;
mod speech;
mod stack;
mod terminal;
#[cfg(test)]
pub mod testing;

pub use context::Context;
pub use event_loop::run;
pub use frame::{Frame, below};
pub use screen::{Button, Go, Open, Screen};
