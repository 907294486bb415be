//! `advise`: what the hint and the coach say in one position.

use std::io::{self, Write};

use anyhow::{Result, anyhow};
use clap::Args;
use damier_app::text::advice::Remark;
use damier_app::text::{referee, say};
use damier_engine::advice::{self, Effort, Motif};
use damier_engine::protocol::write_line;
use damier_engine::score::Score;
use damier_engine::{Playable, Stop};
use damier_rules::{Game, GameKind, HouseRules, Refusal};
use serde::Serialize;

use super::{Session, json, position, values};

#[derive(Args)]
pub struct Advise {
    #[arg(value_parser = values::game())]
    pub game: GameKind,
    #[arg(long)]
    fen: Option<String>,
    #[arg(id = "move", long = "move", value_name = "MOVE")]
    mv: Option<String>,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct AdviceJson {
    hint: Option<RemarkJson>,
    threat: Option<RemarkJson>,
    warning: Option<RemarkJson>,
}

#[derive(Serialize)]
pub struct RemarkJson {
    kind: &'static str,
    text: String,
    fen: String,
    line: Vec<String>,
    gain: Option<Score>,
    motif: Option<&'static str>,
}

impl<R: Playable> From<Remark<R>> for RemarkJson {
    fn from(Remark { kind, text, start, line, gain, motif }: Remark<R>) -> RemarkJson {
        RemarkJson {
            kind: kind.id(),
            text,
            fen: start.to_string(),
            line: write_line(&start, line, R::write_exact),
            gain,
            motif: motif.map(Motif::id),
        }
    }
}

pub fn run<R: Playable>(session: &Session, args: &Advise) -> Result<()> {
    let (lang, effort, stop) = (session.lang, Effort::default(), &Stop::default());
    let start: R = position(lang, args.fen.as_deref())?;
    let game = Game::new(start, HouseRules::default());
    let read = |text: &str| damier_app::table::read_move(&start, text, lang.letters());
    let mv = args.mv.as_deref().map(read).transpose();
    let mv = mv.map_err(|refusal| anyhow!(referee::refusal(lang, &start, &refusal)))?;

    let is_on = game.status().ending().is_none();
    let hint = is_on.then(|| advice::hint(&game, effort, stop)).flatten();
    let hint = hint.map(|hint| Remark::of_hint(lang, &start, &hint));
    let threat = Remark::of_threat(lang, &start, &advice::threats(&game, effort, stop));
    let warning = mv.and_then(|mv| {
        Some(Remark::of_warning(lang, &start, mv, &advice::warning(&game, mv, effort, stop)?))
    });
    if args.json {
        let [hint, threat, warning] = [hint, threat, warning].map(|it| it.map(RemarkJson::from));
        return Ok(json::print(io::stdout(), &AdviceJson { hint, threat, warning })?);
    }
    if !is_on {
        return Ok(writeln!(
            io::stdout(),
            "{}",
            referee::refusal(lang, &start, &Refusal::GameOver)
        )?);
    }
    let passes = (mv.is_some() && warning.is_none()).then(|| say!(lang, "advise-no-warning"));
    for text in [hint, threat, warning].into_iter().flatten().map(|it| it.text).chain(passes) {
        writeln!(io::stdout(), "{text}")?;
    }
    Ok(())
}
