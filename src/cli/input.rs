//! A file of games that a command reads, with a line of progress if it is long.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Seek, SeekFrom};
use std::path::Path;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use damier_app::text::saves::file_name;
use damier_record::{self as record, Doubt, Encoding, Given, LANGUAGES, Language, Warning};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::usage::Expected;
use crate::view::shorten;

/// From how many bytes on a file shows its progress.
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

/// Lets a file's warning about its encoding through only once.
#[derive(Default)]
pub struct WarningFilter(Option<Doubt>);

impl WarningFilter {
    pub fn is_new(&mut self, Warning { doubt, .. }: &Warning) -> bool {
        !matches!(doubt, Doubt::Encoding(_) | Doubt::Malformed(_))
            || self.0.replace(doubt.clone()).as_ref() != Some(doubt)
    }
}

/// A file, or standard input for `-`.
pub struct Input {
    file: Option<File>,
    progress: ProgressBar,
    /// Whether the progress is hidden only until the input proves long.
    is_progress_due: bool,
}

/// Whether `path` stands for standard input.
pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

impl Input {
    /// A command that `prints_each_game` to a terminal needs no line of progress.
    pub fn open(path: &Path, prints_each_game: bool) -> io::Result<Input> {
        let file = if is_standard(path) { None } else { Some(record::open(path)?) };
        let metadata = file.as_ref().and_then(|file| file.metadata().ok());
        let size = metadata.filter(|it| it.is_file()).map(|it| it.len());
        let template = if size.is_some() { "{msg} {percent}%" } else { "{msg} {decimal_bytes}" };
        let progress = ProgressBar::with_draw_target(size, ProgressDrawTarget::hidden())
            .with_style(ProgressStyle::with_template(template).map_err(io::Error::other)?)
            .with_message(shorten(&file_name(path), 40));
        let is_progress_due = !(prints_each_game && io::stdout().is_terminal());
        Ok(Input { file, progress, is_progress_due })
    }

    /// The line of progress on standard error, to suspend while anything else is printed.
    pub fn progress(&self) -> ProgressBar {
        self.progress.clone()
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = match &mut self.file {
            Some(file) => file.read(buffer)?,
            None => io::stdin().read(buffer)?,
        };
        self.progress.inc(count as u64);
        let size = self.progress.length().unwrap_or(self.progress.position());
        if size >= LONG && std::mem::take(&mut self.is_progress_due) {
            self.progress.set_draw_target(ProgressDrawTarget::stderr());
            self.progress.tick();
        }
        Ok(count)
    }
}

impl Seek for Input {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let file = self.file.as_mut().ok_or(ErrorKind::NotSeekable)?;
        file.seek(to).inspect(|&position| self.progress.set_position(position))
    }
}

impl Drop for Input {
    fn drop(&mut self) {
        self.progress.finish_and_clear();
    }
}
