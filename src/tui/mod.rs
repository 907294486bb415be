//! The full-screen interface: a stack of screens, each of which turns events into state and
//! state into a frame.

mod board;
mod event;
mod graphics;
mod keymap;
mod place;
mod portrait;
mod screens;
mod shell;
#[cfg(test)]
mod tests;
pub mod theme;
mod widgets;

use damier_app::flow::Route;
use place::Place;
pub use shell::Context;

/// Runs the interface from the screen of `first`, until the user or a signal ends it. Gives the games
/// that the disk has refused.
pub fn run(cx: Context, first: Route) -> anyhow::Result<Vec<damier_app::store::games::Unsaved>> {
    shell::run(cx, screens::open, first)
}
