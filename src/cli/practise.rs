//! `practise`: the drills.

use anyhow::{Result, anyhow};
use clap::Args;
use damier_app::control::Learner;
use damier_app::learn::drills::{Plan, Topic};
use damier_app::learn::rulebook::Book;
use damier_app::text::{Lang, clean, say};
use damier_record::with_rules;
use damier_rules::GameKind;

use super::{Session, values};
use crate::plain;
use crate::tui::Route;

#[derive(Args)]
pub struct Practise {
    #[arg(value_parser = values::game())]
    game: Option<GameKind>,
    rule: Option<String>,
}

pub fn run(session: &Session, args: &Practise) -> Result<()> {
    let game = args.game.unwrap_or(GameKind::Chess);
    let topic = args.rule.as_deref().map(|id| find(session.lang, game, id)).transpose()?;
    if session.is_plain {
        return session
            .console(|console| with_rules!(game, R => plain::practise::<R>(console, topic)));
    }
    let learner = || Learner::last(&session.home);
    session.show(match topic {
        Some(topic) => Route::DrillRound(game, Plan::Endless(topic), learner()),
        None => Route::Drills(args.game.map(|game| (game, learner()))),
    })
}

fn find(lang: Lang, game: GameKind, id: &str) -> Result<Topic> {
    Topic::of_rule(game, id).ok_or_else(|| {
        let drilled =
            Book::of(game).pages().filter_map(|page| Topic::of_rule(game, &page.id)?.rule());
        let ids = drilled.collect::<Vec<_>>().join(", ");
        anyhow!(say!(lang, "plain-no-drill", id = clean(id), ids = ids))
    })
}
