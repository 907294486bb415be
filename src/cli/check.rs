//! `check`: replays every game of some files, and names each fault.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use damier_app::table::Verdict;
use damier_app::text::{Lang, record, say};
use damier_engine::SmallGame;
use damier_record::{Cause, Fault, Given, RawGame, Reader, SMALL_GAME, Summary, with_game};
use damier_rules::Status;
use serde::Serialize;

use super::input::{Format, Input, WarningFilter};
use super::{Session, json};
use crate::charset::Prose;

#[derive(Args)]
pub struct Check {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct SoundGame<'a> {
    file: &'a str,
    game: usize,
    plies: usize,
    fen: String,
    status: &'static str,
    claims: Vec<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<JsonWarning>,
}

#[derive(Serialize)]
struct JsonWarning {
    line: usize,
    text: String,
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
    warnings: usize,
}

pub fn run(session: &Session, args: &Check) -> Result<ExitCode> {
    let (out, lang) = (BufWriter::new(Prose::unless(args.json, io::stdout().lock())), session.lang);
    let mut report = Report { out, lang, json: args.json, games: 0, faults: 0, warnings: 0 };
    for path in &args.files {
        match Input::open(path, args.json) {
            Ok(input) => report.file(path, input, args.format.into())?,
            Err(error) => report.fault(path, &Fault::unreadable(&error))?,
        }
    }
    let Report { mut out, games, faults, warnings, .. } = report;
    if !args.json {
        writeln!(
            out,
            "{}",
            say!(lang, "check-total", games = games, faults = faults, warnings = warnings)
        )?;
    }
    out.flush()?;
    Ok(if faults == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl<W: Write> Report<W> {
    fn file(&mut self, path: &Path, input: Input, given: Given) -> io::Result<()> {
        let progress = input.progress();
        let (mut reader, mut filter) = (Reader::seeking(input, given), WarningFilter::default());
        while let Some(raw) = reader.next_raw() {
            match raw.summary() {
                Ok(mut summary) => {
                    summary.warnings.retain(|warning| filter.is_new(warning));
                    if !summary.warnings.is_empty() {
                        progress.suspend(|| self.warn(path, &summary))?;
                    }
                    self.game(path, raw, &summary)?;
                }
                Err(fault) => progress.suspend(|| self.fault(path, &fault))?,
            }
        }
        Ok(())
    }

    /// In JSON, warnings are part of their game's line.
    fn warn(&mut self, path: &Path, summary: &Summary) -> io::Result<()> {
        self.warnings += summary.warnings.len();
        for warning in summary.warnings.iter().filter(|_| !self.json) {
            writeln!(self.out, "{}", record::warning(self.lang, path, warning))?;
        }
        self.out.flush()
    }

    fn game(&mut self, path: &Path, raw: &RawGame, summary: &Summary) -> io::Result<()> {
        self.games += 1;
        if !self.json {
            return Ok(());
        }
        let warnings = summary.warnings.iter().map(|warning| JsonWarning {
            line: warning.line,
            text: record::doubt(self.lang, &warning.doubt),
        });
        let small = small_game_status(raw);
        let is_open = small.is_none_or(|status| status == summary.status.id());
        self.print_json(&SoundGame {
            warnings: warnings.collect(),
            file: &path.to_string_lossy(),
            game: raw.number(),
            plies: summary.plies,
            fen: summary.position.to_string(),
            status: small.unwrap_or(summary.status.id()),
            claims: summary.claims.iter().filter(|_| is_open).map(|claim| claim.id()).collect(),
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
        json::print(&mut self.out, line)
    }
}

/// How a small game stands, by its own goal.
fn small_game_status(raw: &RawGame) -> Option<&'static str> {
    let small = SmallGame::find(raw.kind(), raw.known_tag(SMALL_GAME)?)?;
    with_game!(raw.record().ok()?, record => {
        let game = record.game();
        let open = if game.status() == Status::Check { Status::Check } else { Status::Ongoing };
        Some(Verdict::by_rules(&game, Some(small)).map_or(open.id(), Verdict::id))
    })
}
