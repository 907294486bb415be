//! `check`: replays every game of some files, and names each fault.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use serde::Serialize;

use super::Session;
use super::input::Input;
use crate::record::{Cause, Fault, Reader, Summary};
use crate::text::{Lang, record, say};

#[derive(Args)]
pub struct Check {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct SoundGame<'a> {
    file: &'a str,
    game: usize,
    plies: usize,
    fen: String,
    status: &'static str,
    claims: Vec<&'static str>,
}

#[derive(Serialize)]
struct FaultyGame<'a> {
    file: &'a str,
    game: usize,
    error: String,
    line: usize,
    rule: Option<&'static str>,
}

/// What has been found so far, and where it is told.
struct Report<W> {
    out: W,
    lang: Lang,
    json: bool,
    games: usize,
    faults: usize,
}

pub fn run(session: &Session, args: &Check) -> Result<ExitCode> {
    let (out, lang) = (BufWriter::new(io::stdout().lock()), session.lang);
    let mut report = Report { out, lang, json: args.json, games: 0, faults: 0 };
    for path in &args.files {
        match Input::open(path, args.json) {
            Ok(input) => report.file(path, input)?,
            Err(error) => report.fault(path, &Fault::unreadable(&error))?,
        }
    }
    let Report { mut out, games, faults, .. } = report;
    if !args.json {
        writeln!(out, "{}", say!(lang, "check-total", games = games, faults = faults))?;
    }
    out.flush()?;
    Ok(if faults == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl<W: Write> Report<W> {
    fn file(&mut self, path: &Path, input: Input) -> io::Result<()> {
        let progress = input.progress();
        let mut reader = Reader::new(input);
        while let Some(sheet) = reader.next_sheet() {
            match sheet.summary() {
                Ok(summary) => self.game(path, sheet.number(), &summary)?,
                Err(fault) => progress.aside(|| self.fault(path, &fault))?,
            }
        }
        Ok(())
    }

    fn game(&mut self, path: &Path, game: usize, summary: &Summary) -> io::Result<()> {
        self.games += 1;
        if !self.json {
            return Ok(());
        }
        self.print_json(&SoundGame {
            file: &path.to_string_lossy(),
            game,
            plies: summary.plies,
            fen: summary.position.to_string(),
            status: summary.status.id(),
            claims: summary.claims.iter().map(|claim| claim.id()).collect(),
        })
    }

    fn fault(&mut self, path: &Path, fault: &Fault) -> io::Result<()> {
        self.games += usize::from(!fault.cause.is_of_file());
        self.faults += 1;
        if self.json {
            let rule = match &*fault.cause {
                Cause::Illegal { refusal, .. } => Some(refusal.id()),
                _ => None,
            };
            let (file, error) = (&path.to_string_lossy(), record::cause(self.lang, &fault.cause));
            self.print_json(&FaultyGame { file, game: fault.game, error, line: fault.line, rule })?;
        } else {
            writeln!(self.out, "{}", record::fault(self.lang, path, fault))?;
        }
        self.out.flush()
    }

    fn print_json(&mut self, line: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.out, line)?;
        writeln!(self.out)
    }
}
