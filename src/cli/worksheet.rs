//! `worksheet`: puzzles to print.

use std::fs;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use damier_app::control::puzzles::file;
use damier_app::learn::puzzles::{Criteria, Puzzle, Rating};
use damier_app::store;
use damier_app::text::{advice, say, system};
use damier_engine::Playable;
use damier_engine::advice::Motif;
use damier_rules::GameKind;

use super::diagram::unwritten;
use super::puzzles::Source;
use super::{Session, values};
use crate::view::worksheet;

/// How many puzzles a worksheet has by default, by default from a file, and at most.
const USUAL: u16 = 12;
const LONGEST_FILE: u16 = 60;
const MOST: u16 = 600;
/// Puzzles are picked at random from a pool this many times larger, so that two sheets differ.
const SPREAD: usize = 8;

#[derive(Args)]
pub struct Worksheet {
    #[arg(value_parser = values::game())]
    pub game: GameKind,
    #[command(flatten)]
    source: Source,
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=i64::from(MOST)))]
    count: Option<u16>,
    #[arg(long, value_name = "N", conflicts_with = "file")]
    rating: Option<Rating>,
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    #[arg(long)]
    force: bool,
}

pub fn run<R: Playable>(session: &Session, args: &Worksheet) -> Result<ExitCode> {
    let (lang, output) = (session.lang, &args.output);
    let motif = args.source.motif(lang, &[R::GAME])?;
    let (mut puzzles, mut status) = (Vec::<Puzzle<R>>::new(), ExitCode::SUCCESS);
    if let Some(path) = &args.source.file {
        let file = system::path(path);
        let is_same =
            fs::canonicalize(output).is_ok_and(|it| fs::canonicalize(path).ok() == Some(it));
        ensure!(!is_same, say!(lang, "puzzle-same-file", file = file.as_str()));
        status = args.source.each_game(lang, path, |raw| {
            puzzles.extend(file::puzzle(raw, motif)?);
            let is_full = puzzles.len() == usize::from(args.count.unwrap_or(LONGEST_FILE));
            Ok(if is_full { ControlFlow::Break(Ok(())) } else { ControlFlow::Continue(()) })
        })?;
        ensure!(!puzzles.is_empty(), say!(lang, "puzzle-none-in-file", file = file));
    } else {
        puzzles = shipped(session, args, motif);
        ensure!(!puzzles.is_empty(), say!(lang, "puzzle-none"));
    }
    let theme = motif.map(|motif| format!(" · {}", advice::motif(lang, R::GAME, motif)));
    let title = say!(lang, "worksheet-title", game = R::GAME.id()) + &theme.unwrap_or_default();
    store::output::write(output, args.force, worksheet(lang, &title, &puzzles))
        .map_err(|why| unwritten(lang, output, &why))?;
    Ok(status)
}

/// The easiest first.
fn shipped<R: Playable>(
    session: &Session,
    args: &Worksheet,
    motif: Option<Motif>,
) -> Vec<Puzzle<R>> {
    let history = session.people.record(session.people.current()).puzzles(R::GAME).clone();
    let rating = args.rating.unwrap_or(history.comfortable());
    let count = usize::from(args.count.unwrap_or(USUAL));
    let spread = if motif.is_some() { 2 * count } else { SPREAD * count };
    let mut near = Criteria { game: R::GAME, rating, motif }.nearest(
        spread,
        |_| false,
        &mut args.source.rng(),
    );
    near.truncate(count);
    near.sort_by_key(|packed| packed.rating);
    near.iter().filter_map(|packed| packed.unpack()).collect()
}
