//! `export`: the games of a file again, as standard PGN or PDN.

use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};
use clap::Args;
use damier_app::store::games;
use damier_app::text::{Lang, record, system};
use damier_record::{AnyRecord, Fault, RawGame, Reader, Reading, Warning, with_game};

use super::input::{Format, Input, WarningFilter};
use super::{Session, warn};

/// A file, and perhaps one of its games.
#[derive(Args)]
pub struct Selection {
    pub file: PathBuf,
    #[arg(long = "game", value_name = "N", value_parser = super::values::number::<NonZeroUsize>(1..=u64::MAX))]
    pub number: Option<NonZeroUsize>,
    #[command(flatten)]
    pub format: Format,
}

pub fn run(session: &Session, selection: &Selection) -> Result<ExitCode> {
    each_record(session.lang, selection, |out, _, record| Ok(writeln!(out, "{record}")?))
}

/// A game with no fault. A save of an earlier release is spelled as today's.
fn whole(raw: &RawGame) -> Result<(AnyRecord, Vec<Warning>), Fault> {
    let Reading { mut record, warnings, .. } = raw.read()?.whole()?;
    with_game!(&mut record, record => games::modernise(record));
    Ok((record, warnings))
}

/// Prints the selected games with `print`, which is told their numbers. Warnings go to standard
/// error. So does a faulty game, and the rest are still printed.
pub fn each_record(
    lang: Lang,
    Selection { file, number, format }: &Selection,
    print: impl Fn(&mut dyn Write, usize, &AnyRecord) -> Result<()>,
) -> Result<ExitCode> {
    let input = Input::open(file, number.is_none());
    let input = input.map_err(|error| anyhow!(system::unreadable(lang, file, &error)))?;
    let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    let (progress, mut filter) = (input.progress(), WarningFilter::default());
    let mut reader = Reader::seeking(input, (*format).into());
    let mut tell = |number: usize, game: Result<(AnyRecord, Vec<Warning>), Fault>| {
        let remarks: Vec<String> = match &game {
            Ok((_, warnings)) => {
                let warnings = warnings.iter().filter(|warning| filter.is_new(warning));
                warnings.map(|warning| record::warning(lang, file, warning)).collect()
            }
            Err(fault) => vec![record::fault(lang, file, fault)],
        };
        for remark in remarks {
            out.flush()?;
            progress.suspend(|| warn(&remark));
        }
        match game {
            Ok((game, _)) => print(&mut out, number, &game)?,
            Err(_) => status = ExitCode::FAILURE,
        }
        anyhow::Ok(())
    };
    if let Some(number) = number {
        tell(number.get(), Ok(nth(lang, file, reader, *number, whole)?))?;
    } else {
        while let Some(raw) = reader.next_raw() {
            tell(raw.number(), whole(raw))?;
        }
    }
    out.flush()?;
    Ok(status)
}

/// Game `number` of `file`, which `reader` reads, as far as it can be played.
pub fn nth_game(lang: Lang, file: &Path, reader: Reader, number: NonZeroUsize) -> Result<Reading> {
    nth(lang, file, reader, number, |raw| raw.read()?.worth_showing())
}

fn nth<T>(
    lang: Lang,
    file: &Path,
    mut reader: Reader,
    number: NonZeroUsize,
    read: impl Fn(&RawGame) -> Result<T, Fault>,
) -> Result<T> {
    let (number, mut count) = (number.get(), 0);
    while let Some(raw) = reader.next_raw() {
        count = raw.number();
        if count == number || raw.file_fault().is_some() {
            return read(raw).map_err(|fault| anyhow!(record::fault(lang, file, &fault)));
        }
    }
    bail!(record::no_such_game(lang, file, number, count))
}
