//! `export`: the games of a file again, as standard PGN or PDN.

use std::io::{self, BufWriter, Read, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};
use clap::Args;

use super::input::Input;
use super::{Session, warn};
use crate::record::{AnyRecord, Reader};
use crate::text::{Lang, record, system};

/// A file, and perhaps one of its games.
#[derive(Args)]
pub struct Selection {
    pub file: PathBuf,
    #[arg(long = "game", value_name = "N", value_parser = super::values::number::<NonZeroUsize>(1..=u64::MAX))]
    pub number: Option<NonZeroUsize>,
}

pub fn run(session: &Session, selection: &Selection) -> Result<ExitCode> {
    each_record(session.lang, selection, |out, record| writeln!(out, "{record}"))
}

/// Prints the selected games with `print`. A faulty one is named on standard error, and the rest
/// are still printed.
pub fn each_record(
    lang: Lang,
    Selection { file, number }: &Selection,
    print: impl Fn(&mut dyn Write, &AnyRecord) -> io::Result<()>,
) -> Result<ExitCode> {
    let input = Input::open(file, number.is_none());
    let input = input.map_err(|error| anyhow!(system::unreadable(lang, file, &error)))?;
    let mut out = BufWriter::new(io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    if let Some(number) = number {
        print(&mut out, &nth_record(lang, file, input, *number)?)?;
    } else {
        let progress = input.progress();
        for game in Reader::new(input) {
            match game {
                Ok(record) => print(&mut out, &record)?,
                Err(fault) => {
                    out.flush()?;
                    progress.aside(|| warn(&record::fault(lang, file, &fault)));
                    status = ExitCode::FAILURE;
                }
            }
        }
    }
    out.flush()?;
    Ok(status)
}

/// Game `number` of `file`, whose bytes are `input`.
pub fn nth_record(
    lang: Lang,
    file: &Path,
    input: impl Read,
    number: NonZeroUsize,
) -> Result<AnyRecord> {
    let number = number.get();
    let (mut reader, mut count) = (Reader::new(input), 0);
    while let Some(sheet) = reader.next_sheet() {
        count = sheet.number();
        if count == number || sheet.file_fault().is_some() {
            return sheet.record().map_err(|fault| anyhow!(record::fault(lang, file, &fault)));
        }
    }
    bail!(record::no_such_game(lang, file, number, count))
}
