//! `best`: the computer's move in one position.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Result, anyhow};
use clap::Args;
use damier_rules::{Game, GameKind, HouseRules, Refusal};

use super::{Session, position, values};
use crate::computer::{Level, Playable, Stop, choose};
use crate::text::referee;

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
}

pub fn run<R: Playable>(session: &Session, args: &Best) -> Result<()> {
    let lang = session.lang;
    let start: R = position(lang, args.fen.as_deref())?;
    let game = Game::new(start, HouseRules::default());
    let level = args.level.unwrap_or(Level::MAX);
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..));
    let time = args.time.map(Duration::from_millis);
    let mv = choose(&game, level, seed, time, &Stop::default())
        .ok_or_else(|| anyhow!(referee::refusal(lang, &start, &Refusal::GameOver)))?;
    Ok(writeln!(io::stdout(), "{}", start.write_exact(mv))?)
}
