//! `mini`: the small games.

use std::io::{self, Write};

use anyhow::{Result, anyhow};
use clap::Args;
use damier_app::flow::Route;
use damier_app::text::{clean, say, small_games};
use damier_engine::{Level, SmallGame};
use damier_record::with_rules;
use damier_rules::{GameKind, HouseRules};

use super::play::{self, NewGame};
use super::{Session, values};
use crate::charset::Prose;

#[derive(Args)]
pub struct Mini {
    #[arg(value_parser = values::game())]
    game: GameKind,
    #[arg(conflicts_with_all = ["list", "fen", "engine"])]
    id: Option<String>,
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    options: NewGame,
}

pub fn run(session: &Session, args: &Mini) -> Result<()> {
    let (lang, game) = (session.lang, args.game);
    let Some(id) = &args.id else {
        if !args.list && !session.is_piped() {
            let level = args.options.computer.or(Some(Level::MIN));
            return session.open(Route::SmallGames(
                game,
                args.options.setup(session, 0).names,
                level,
            ));
        }
        let mut out = Prose::new(io::stdout().lock());
        for small in SmallGame::all(game) {
            let (title, goal) = (small_games::title(lang, small), small_games::goal(lang, small));
            writeln!(out, "{:18} {title}. {goal}", small.id)?;
        }
        return Ok(());
    };
    let small = SmallGame::find(game, id).ok_or_else(|| {
        let ids: Vec<_> = SmallGame::all(game).map(|small| small.id).collect();
        anyhow!(say!(lang, "small-no-such-game", id = clean(id), ids = ids.join(", ")))
    })?;
    with_rules!(game, R => play::sit_down::<R>(session, &args.options, (small.start(), HouseRules::default()), Some(small)))
}
