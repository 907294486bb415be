//! `moves`, `why` and `perft`: questions to the rules about one position.

use std::io::{self, Write};
use std::time::Instant;

use anyhow::Result;
use clap::Args;
use damier_app::text::{names, referee, say};
use damier_rules::{GameKind, Refusal, Rules};
use serde::Serialize;

use super::{Session, diagram, json, position, values};
use crate::charset::Prose;

/// No count this deep would ever end; the limit keeps the recursion within the stack.
const DEEPEST: u64 = 64;

#[derive(Args)]
pub struct Moves {
    #[arg(value_parser = values::game())]
    pub game: GameKind,
    #[arg(long)]
    fen: Option<String>,
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
pub struct Why {
    #[arg(value_parser = values::game())]
    pub game: GameKind,
    #[arg(value_name = "MOVE")]
    text: String,
    #[arg(long)]
    fen: Option<String>,
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
pub struct Perft {
    #[arg(value_parser = values::game())]
    pub game: GameKind,
    #[arg(value_parser = values::number::<u32>(0..=DEEPEST))]
    depth: u32,
    #[arg(long)]
    fen: Option<String>,
    #[arg(long)]
    divide: bool,
}

#[derive(Serialize)]
struct MovesJson {
    fen: String,
    moves: Vec<String>,
    status: &'static str,
}

#[derive(Serialize)]
struct WhyJson {
    legal: bool,
    rule: Option<&'static str>,
    squares: Vec<String>,
    text: String,
}

/// Each legal move with its text, in the order of the texts.
fn sorted<R: Rules>(position: &R, write: impl Fn(R::Move) -> String) -> Vec<(String, R::Move)> {
    let mut moves: Vec<_> = position.moves().iter().map(|&mv| (write(mv), mv)).collect();
    moves.sort_by(|a, b| a.0.cmp(&b.0));
    moves
}

pub fn moves<R: Rules>(session: &Session, args: &Moves) -> Result<()> {
    let lang = session.lang;
    let position: R = position(lang, args.fen.as_deref())?;
    let status = position.status();
    if args.json {
        let moves = sorted(&position, |mv| position.write_exact(mv));
        let moves = moves.into_iter().map(|(text, _)| text).collect();
        let reply = MovesJson { fen: position.to_string(), moves, status: status.id() };
        return Ok(json::print(io::stdout(), &reply)?);
    }
    let mut out = io::stdout().lock();
    for (text, _) in sorted(&position, |mv| position.write_move(mv, lang.letters())) {
        writeln!(out, "{text}")?;
    }
    if let Some(ending) = status.ending() {
        super::warn(&referee::ending(lang, &position, ending));
    }
    Ok(())
}

pub fn why<R: Rules>(session: &Session, args: &Why) -> Result<()> {
    let lang = session.lang;
    let position: R = position(lang, args.fen.as_deref())?;
    let verdict = damier_app::table::read_move(&position, &args.text, lang.letters());
    let text = match &verdict {
        Ok(mv) => {
            let legal = say!(lang, "why-legal", move = position.write_move(*mv, lang.letters()));
            let more =
                [referee::remark(lang, &position, *mv), referee::check(lang, &position.after(*mv))];
            [legal].into_iter().chain(more.into_iter().flatten()).collect::<Vec<_>>().join(" ")
        }
        Err(refusal) => referee::refusal(lang, &position, refusal),
    };
    let rule = verdict.as_ref().err().map(Refusal::id);
    let squares = verdict.as_ref().err().map(Refusal::squares).unwrap_or_default();
    if args.json {
        let squares = names::squares(R::GAME, squares);
        let reply = WhyJson { legal: verdict.is_ok(), rule, squares, text };
        return Ok(json::print(io::stdout(), &reply)?);
    }
    let mut out = Prose::new(io::stdout().lock());
    let marked = verdict.map_or(squares, |mv| position.taken(mv) | R::ends(mv).0 | R::ends(mv).1);
    if !session.is_spoken {
        writeln!(out, "{}\n", diagram(lang, &position, marked))?;
    }
    writeln!(out, "{text}")?;
    if let Some(rule) = rule {
        writeln!(out, "{}", say!(lang, "why-rule", rule = rule, game = R::GAME.id()))?;
    }
    Ok(())
}

pub fn perft<R: Rules>(session: &Session, args: &Perft) -> Result<()> {
    let position: R = position(session.lang, args.fen.as_deref())?;
    let mut out = io::stdout().lock();
    let started = Instant::now();
    let mut leaves = 0;
    if args.divide && args.depth > 0 {
        for (text, mv) in sorted(&position, |mv| position.write_exact(mv)) {
            let below = position.after(mv).perft(args.depth - 1);
            writeln!(out, "{text} {below}")?;
            leaves += below;
        }
    } else {
        leaves = position.perft(args.depth);
    }
    let seconds = started.elapsed().as_secs_f64().max(1e-9);
    let speed = format!("{:.1}", leaves as f64 / seconds / 1e6);
    let report =
        say!(session.lang, "perft-speed", seconds = format!("{seconds:.3}"), speed = speed);
    let _ = writeln!(Prose::new(io::stderr()), "{report}");
    Ok(writeln!(out, "{leaves}")?)
}
