//! `best`: the computer's move in one position.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Result, anyhow};
use clap::Args;
use damier_app::text::{engine, referee};
use damier_engine::protocol::write_line;
use damier_engine::score::Score;
use damier_engine::{Level, LevelPlayer, Limits, Pace, Playable, Program, Stop, analyst};
use damier_rules::{Game, GameKind, HouseRules, Refusal};
use serde::Serialize;

use super::{Session, json, position, values};

#[derive(Args)]
pub struct Best {
    #[arg(value_parser = values::game())]
    pub game: GameKind,
    #[arg(long)]
    fen: Option<String>,
    #[arg(long, value_name = "N", value_parser = values::level())]
    level: Option<Level>,
    #[arg(long, value_name = "MS", value_parser = values::number::<u64>(0..=u64::MAX))]
    time: Option<u64>,
    #[arg(long, value_name = "N", value_parser = values::number::<u64>(0..=u64::MAX))]
    seed: Option<u64>,
    #[arg(long, value_name = "PATH", conflicts_with_all = ["level", "seed"])]
    engine: Option<Program>,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct BestJson {
    r#move: String,
    /// For the side to move.
    score: Score,
    depth: u32,
    line: Vec<String>,
}

pub fn run<R: Playable>(session: &Session, args: &Best) -> Result<()> {
    let lang = session.lang;
    let start: R = position(lang, args.fen.as_deref())?;
    let game = Game::new(start, HouseRules::default());
    let (time, stop) = (args.time.map(Duration::from_millis), Stop::default());
    let found = if let Some(program) = &args.engine {
        let limits = Limits::time(time.unwrap_or(Duration::from_secs(1)));
        let found = analyst(Some(program)).analyse(&game, &limits, &stop);
        found.map_err(|fault| anyhow!(engine::fault(lang, &fault)))?
    } else {
        let seed = args.seed.unwrap_or_else(|| fastrand::u64(..));
        let mut player = LevelPlayer::new(args.level.unwrap_or(Level::MAX), seed);
        player.explain(&game, time.map_or(Pace::Untimed, Pace::MoveTime), &stop)
    };
    let depth = found.depth;
    let over = || anyhow!(referee::refusal(lang, &start, &Refusal::GameOver));
    let best = found.best().ok_or_else(over)?;
    let text = start.write_exact(best.first);
    if args.json {
        let line = write_line(&start, best.moves(), R::write_exact);
        return Ok(json::print(
            io::stdout(),
            &BestJson { r#move: text, score: best.score, depth, line },
        )?);
    }
    Ok(writeln!(io::stdout(), "{text}")?)
}
