//! What is kept on disk: saved games, settings, and the log of each person.

pub mod background;
pub mod config;
pub mod events;
pub mod games;
mod home;
mod leftovers;
pub mod log;
pub mod original;
pub mod output;
pub mod parcel;
pub mod progress;
pub mod released;
mod write;

use std::io;

pub use home::Home;
pub use write::{Access, write_atomically, write_hint};

/// Why a file about people cannot be used. It is left as it is.
#[derive(Debug)]
pub enum FileFault {
    /// It is not what this program writes.
    Damaged {
        line: usize,
    },
    /// A later version of the program wrote it.
    Newer,
    Io(io::Error),
}

impl From<io::Error> for FileFault {
    fn from(error: io::Error) -> FileFault {
        FileFault::Io(error)
    }
}

/// Removes, in the background, the temporary files and locks of programs that were killed.
pub fn sweep(home: &Home) {
    let home = home.clone();
    background::later(move || {
        leftovers::sweep_beside(&home.config());
        leftovers::sweep(&home.people(), |name| name.ends_with(log::ENDING));
        games::sweep(&home);
    });
}
