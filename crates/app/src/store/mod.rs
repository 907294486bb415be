//! What is kept on disk: saved games, settings and progress.

pub mod background;
pub mod config;
pub mod games;
mod home;
mod leftovers;
pub mod original;
pub mod output;
pub mod players;
pub mod progress;
pub mod puzzles;
mod toml_file;
mod write;

pub use home::Home;
pub use toml_file::{FileFault, MOST_LEARNERS};
pub use write::{Access, write_atomically};

/// Removes, in the background, the temporary files and locks of programs that were killed.
pub fn sweep(home: &Home) {
    let home = home.clone();
    background::later(move || {
        leftovers::sweep_beside(&home.config());
        leftovers::sweep_beside(&home.progress());
        games::sweep(&home);
    });
}
