//! `open`: a file in the file browser, or its games as text in a pipe.

use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use damier_app::flow::library;
use damier_app::text::{Lang, record, say, system};
use damier_engine::Program;
use damier_record::{AnyRecord, GameFile, Given, RawGame, Record, with_game, with_rules};
use damier_rules::{GameKind, Rules, Squares};

use super::export::{Selection, each_record, nth_game};
use super::input::{Input, is_standard};
use super::{Session, diagram};

/// The most that is kept of a pipe, which cannot be read a second time.
const LARGEST_PIPE: usize = 32 << 20;

#[derive(Args)]
pub struct Open {
    #[command(flatten)]
    selection: Selection,
    #[arg(long, value_name = "PATH")]
    engine: Option<Program>,
}

pub fn run(session: &Session, Open { selection, engine }: &Open) -> Result<ExitCode> {
    let (lang, file) = (session.lang, &selection.file);
    if session.is_plain && (!session.is_spoken || is_standard(file)) {
        return each_record(lang, selection, |out, _, record| {
            Ok(with_game!(record, record => print(lang, out, record))?)
        });
    }
    let games = game_file(lang, file, selection.format.into())?;
    let worded = |fault| anyhow!(record::fault(lang, file, &fault));
    let chosen = |number| nth_game(lang, file, games.reader(&|| false).map_err(worded)?, number);
    let first = selection.number.map(chosen).transpose()?;
    let only = games.only_game().map_err(worded)?;
    let game = match first.as_ref().map(|game| &game.record) {
        Some(AnyRecord::Chess(_)) => GameKind::Chess,
        Some(AnyRecord::Draughts(_)) => GameKind::Draughts,
        None => first_game(lang, &games)?,
    };
    let session = with_rules!(game, R => session.with_engine::<R>(engine.as_ref()))?;
    session.open(library::open_file(games, only, first, lang))?;
    Ok(ExitCode::SUCCESS)
}

pub fn game_file(lang: Lang, file: &Path, given: Given) -> Result<GameFile> {
    if file.is_file() && !is_standard(file) {
        return Ok(GameFile::at(file.into(), given));
    }
    let mut bytes = Vec::new();
    Input::open(file, false)
        .and_then(|input| input.take(LARGEST_PIPE as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| anyhow!(system::unreadable(lang, file, &error)))?;
    ensure!(
        bytes.len() <= LARGEST_PIPE,
        say!(lang, "browser-long-pipe", most = LARGEST_PIPE >> 20)
    );
    Ok(GameFile::in_memory(file.into(), bytes, given))
}

/// Which game a file starts with. One that cannot be read at all is refused here.
pub fn first_game(lang: Lang, file: &GameFile) -> Result<GameKind> {
    let worded = |fault| anyhow!(record::fault(lang, &file.name, &fault));
    let mut reader = file.reader(&|| false).map_err(worded)?;
    let raw = reader.next_raw();
    match raw.and_then(RawGame::file_fault) {
        Some(fault) => Err(worded(fault)),
        None => Ok(raw.map_or(GameKind::Chess, RawGame::kind)),
    }
}

/// The players, the moves with their comments, and the last position.
fn print<R: Rules>(lang: Lang, out: &mut dyn Write, record: &Record<R>) -> io::Result<()> {
    let diagram = diagram(lang, record.game().position(), Squares::NONE);
    let (title, moves) = (record::title(lang, &record.tags), record.move_text(lang.letters()));
    writeln!(out, "{title}\n\n{moves}\n{diagram}\n")
}
