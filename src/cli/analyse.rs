//! `analyse`: prints the games of a file with the engine's review written into them.

use std::cell::Cell;
use std::io::Write;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, anyhow};
use clap::Args;
use damier_app::text::{self, Lang, say, small_games, system};
use damier_engine::advice::{Effort, Severity, review};
use damier_engine::score::Score;
use damier_engine::{Playable, Program, SmallGame, Stop, analyst};
use damier_record::{AnyRecord, Outcome, Record, SMALL_GAME, with_game};
use damier_rules::GameKind;
use serde::Serialize;

use super::advise::RemarkJson;
use super::export::{Selection, each_record};
use super::{Session, json, values, warn};

/// An hour.
const LONGEST_MS: u64 = 3_600_000;

#[derive(Args)]
pub struct Analyse {
    #[command(flatten)]
    selection: Selection,
    #[arg(long, value_name = "MS", value_parser = values::number::<u64>(1..=LONGEST_MS))]
    time: Option<u64>,
    #[arg(long, value_name = "PATH")]
    engine: Option<Program>,
    #[arg(long)]
    json: bool,
}

/// One line of `--json`.
#[derive(Serialize)]
struct PlyJson {
    game: usize,
    ply: usize,
    #[serde(rename = "move")]
    mv: String,
    score: Score,
    best: String,
    verdict: Option<&'static str>,
    remark: Option<RemarkJson>,
}

pub fn run(session: &Session, args: &Analyse) -> Result<ExitCode> {
    let (lang, has_refused) = (session.lang, Cell::new(false));
    let status = each_record(lang, &args.selection, |out, number, record| {
        if let Some(name) = small_game(lang, record) {
            let file = system::path(&args.selection.file);
            warn(&say!(lang, "analyse-small-game", file = file, game = number, name = name));
            has_refused.set(true);
            return Ok(());
        }
        with_game!(record, record => analyse(session, args, out, number, record.clone()))?;
        // A game takes seconds, so each is shown as soon as it is done.
        Ok(out.flush()?)
    })?;
    Ok(if has_refused.get() { ExitCode::FAILURE } else { status })
}

/// The name of the small game that a record holds, if any. An engine would misjudge it, by the
/// rules of the full game.
fn small_game(lang: Lang, record: &AnyRecord) -> Option<String> {
    let id = record.tags().known(SMALL_GAME)?;
    let game = if let AnyRecord::Chess(_) = record { GameKind::Chess } else { GameKind::Draughts };
    Some(SmallGame::find(game, id).map_or(id.into(), |small| small_games::title(lang, small)))
}

fn analyse<R: Playable>(
    session: &Session,
    args: &Analyse,
    out: &mut dyn Write,
    number: usize,
    mut record: Record<R>,
) -> Result<()> {
    let (lang, game) = (session.lang, record.game());
    let engine = args.engine.as_ref().or(session.settings.engines.get(R::GAME));
    let loser = if let Outcome::Win(winner) = record.outcome { Some(!winner) } else { None };
    let effort =
        Effort { look_back_time: args.time.map(Duration::from_millis), ..Effort::default() };
    let found = review(&game, loser, &mut *analyst(engine), effort, &Stop::default());
    let Some(review) = found.map_err(|fault| anyhow!(text::engine::fault(lang, &fault)))? else {
        return Ok(());
    };
    if !args.json {
        text::review::annotate(lang, &mut record.tree, &game, &review);
        return Ok(writeln!(out, "{record}")?);
    }
    // The plies up to a null move are no part of the game that was looked at.
    let skipped = record.tree.plies(record.tree.end()) - game.moves().len();
    for (ply, assessment) in review.assessments.iter().enumerate() {
        let position = &game.positions()[ply];
        let row = PlyJson {
            game: number,
            ply: skipped + ply + 1,
            mv: position.write_exact(game.moves()[ply]),
            score: review.standings[ply + 1].score,
            best: position.write_exact(assessment.best),
            verdict: assessment.severity().map(Severity::id),
            remark: text::review::remark(lang, &game, &review, ply).map(RemarkJson::from),
        };
        json::print(&mut *out, &row)?;
    }
    Ok(())
}
