//! What is kept on disk: saved games, settings and progress.

pub mod config;
pub mod games;
mod home;
pub mod progress;
mod write;

pub use home::Home;
pub use write::write_atomically;
