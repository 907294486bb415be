//! A file of games that a command reads, with a line of progress if it is long.

use std::cell::Cell;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::rc::Rc;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use crossterm::cursor::MoveToColumn;
use crossterm::execute;
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};
use damier_app::text::saves::file_name;
use damier_record::{self as record, Doubt, Encoding, Given, LANGUAGES, Language, Warning};

use super::usage::Expected;
use crate::view::shorten;

/// How many bytes make a file long.
const LONG: u64 = 4_000_000;

/// The options of every command that reads games.
#[derive(Args, Clone, Copy)]
pub struct Format {
    #[arg(long, value_name = "LANGUAGE", value_parser = language(), ignore_case = true)]
    letters: Option<&'static Language>,
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
}

impl From<Format> for Given {
    fn from(Format { letters, encoding }: Format) -> Given {
        Given { language: letters, encoding }
    }
}

fn language() -> impl TypedValueParser<Value = &'static Language> {
    let codes = LANGUAGES.iter().flat_map(|language| language.0.codes()).copied();
    PossibleValuesParser::new(codes).try_map(|code| Language::from_code(&code).ok_or(code))
}

fn encoding(name: &str) -> Result<&'static Encoding, Expected> {
    Encoding::for_label_no_replacement(name.as_bytes()).ok_or(Expected::Encoding)
}

/// Picks the warnings of a file that are worth telling: a guessed encoding is, once.
#[derive(Default)]
pub struct News(Option<Doubt>);

impl News {
    pub fn is_new(&mut self, Warning { doubt, .. }: &Warning) -> bool {
        !matches!(doubt, Doubt::Encoding(_))
            || self.0.replace(doubt.clone()).as_ref() != Some(doubt)
    }
}

/// A file, or standard input for `-`.
pub struct Input {
    bytes: Box<dyn Read>,
    /// How many of them have been read.
    read: u64,
    size: Option<u64>,
    /// What the progress is shown under, unless it is not shown at all.
    label: Option<String>,
    progress: Progress,
}

/// The figure that an [`Input`] shows on standard error, if that is a terminal.
///
/// A progress-bar crate would load the system's maths library, and so add half a megabyte to the
/// memory of every game.
#[derive(Clone, Default)]
pub struct Progress(Rc<Cell<Option<u64>>>);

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
            let file = record::open(path)?;
            let size =
                file.metadata().ok().filter(|facts| facts.is_file()).map(|facts| facts.len());
            (Box::new(file), size)
        };
        let is_wanted =
            io::stderr().is_terminal() && !(prints_each_game && io::stdout().is_terminal());
        let label = is_wanted.then(|| shorten(&file_name(path), 40));
        Ok(Input { bytes, read: 0, size, label, progress: Progress::default() })
    }

    pub fn progress(&self) -> Progress {
        self.progress.clone()
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.bytes.read(buffer)?;
        self.read += count as u64;
        if let Some(label) = self.label.as_ref().filter(|_| self.size.unwrap_or(self.read) >= LONG)
        {
            let (figure, unit) = match self.size {
                Some(size) => (self.read * 100 / size, "%"),
                None => (self.read / 1_000_000, " MB"),
            };
            if self.progress.0.replace(Some(figure)) != Some(figure) {
                rewrite_line(&format!("{label} {figure}{unit}"));
            }
        }
        Ok(count)
    }
}

impl Drop for Input {
    fn drop(&mut self) {
        self.progress.aside(|| ());
    }
}

impl Progress {
    /// Takes the figure off the screen, until more is read, and runs `print`.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        if self.0.take().is_some() {
            rewrite_line("");
        }
        print()
    }
}

fn rewrite_line(text: &str) {
    // Progress that cannot be shown is no reason to stop reading.
    let _ = execute!(io::stderr(), MoveToColumn(0), Clear(ClearType::CurrentLine), Print(text));
}
