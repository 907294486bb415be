//! `practise`: the drills.

use anyhow::{Result, anyhow};
use clap::Args;
use damier_app::flow::Route;
use damier_app::learn::drills::{Plan, Topic};
use damier_app::learn::rulebook::Book;
use damier_app::text::{Lang, clean, say};
use damier_rules::GameKind;

use super::{Session, values};

#[derive(Args)]
pub struct Practise {
    #[arg(value_parser = values::game())]
    game: Option<GameKind>,
    rule: Option<String>,
}

pub fn run(session: &Session, args: &Practise) -> Result<()> {
    let game = args.game.unwrap_or(GameKind::Chess);
    let topic = args.rule.as_deref().map(|id| find(session.lang, game, id)).transpose()?;
    let services = session.services();
    let round = |plan| Route::DrillRound(game, plan, services.learner_to_teach());
    let route = match topic {
        Some(topic) => round(Plan::Endless(topic)),
        None if session.is_piped() => round(services.learner().weak_rules(game, &services).plan()),
        None => Route::Drills(args.game),
    };
    session.open_with(route, services, Vec::new())
}

fn find(lang: Lang, game: GameKind, id: &str) -> Result<Topic> {
    Topic::of_rule(game, id).ok_or_else(|| {
        let drilled =
            Book::of(game).pages().filter_map(|page| Topic::of_rule(game, &page.id)?.rule());
        let ids = drilled.collect::<Vec<_>>().join(", ");
        anyhow!(say!(lang, "plain-no-drill", id = clean(id), ids = ids))
    })
}
