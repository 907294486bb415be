//! A file of games that a command reads, with a progress bar if it is long.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use indicatif::{ProgressBar, ProgressStyle};

use crate::text::system;

/// How many bytes make a file long.
const LONG: u64 = 4_000_000;

/// A file, or standard input for `-`.
pub struct Input {
    bytes: Box<dyn Read>,
    /// How many of them have been read.
    read: u64,
    size: Option<u64>,
    progress: Progress,
}

/// The bar of an [`Input`]. It is drawn on standard error, and only if that is a terminal.
#[derive(Clone)]
pub struct Progress(ProgressBar);

/// Whether `path` stands for standard input.
pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

impl Input {
    /// A command that `prints_each_game` shows its progress by that alone on a terminal.
    pub fn open(path: &Path, prints_each_game: bool) -> io::Result<Input> {
        let (bytes, size): (Box<dyn Read>, _) = if is_standard(path) {
            (Box::new(io::stdin()), None)
        } else {
            let file = File::open(path)?;
            let size =
                file.metadata().ok().filter(|facts| facts.is_file()).map(|facts| facts.len());
            (Box::new(file), size)
        };
        let is_wanted =
            io::stderr().is_terminal() && !(prints_each_game && io::stdout().is_terminal());
        let bar = if is_wanted { bar(path, size) } else { ProgressBar::hidden() };
        Ok(Input { bytes, read: 0, size, progress: Progress(bar) })
    }

    pub fn progress(&self) -> Progress {
        self.progress.clone()
    }
}

fn bar(path: &Path, size: Option<u64>) -> ProgressBar {
    let (bar, template) = match size {
        Some(size) => (ProgressBar::new(size), "{prefix:.40} {wide_bar} {percent:>3}%"),
        None => (ProgressBar::no_length(), "{decimal_bytes}"),
    };
    if let Ok(style) = ProgressStyle::with_template(template) {
        bar.set_style(style);
    }
    bar.with_prefix(system::path(path.file_name().map_or(path, Path::new)))
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.bytes.read(buffer)?;
        self.read += count as u64;
        if self.size.unwrap_or(self.read) >= LONG {
            self.progress.0.set_position(self.read);
        }
        Ok(count)
    }
}

impl Drop for Input {
    fn drop(&mut self) {
        self.progress.0.finish_and_clear();
    }
}

impl Progress {
    /// Takes the bar off the screen while `print` runs.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        if self.0.position() == 0 { print() } else { self.0.suspend(print) }
    }
}
