//! `study`: the study board, at the start or at a position.

use anyhow::Result;
use clap::Args;
use damier_app::flow::Route;
use damier_engine::{Playable, Program};
use damier_record::Record;
use damier_record::tree::Tree;
use damier_rules::{GameKind, HouseRules};

use super::{Session, position, values};

#[derive(Args)]
pub struct Study {
    #[arg(value_parser = values::game())]
    game: Option<GameKind>,
    #[arg(long)]
    fen: Option<String>,
    #[arg(long, value_name = "PATH")]
    engine: Option<Program>,
}

impl Study {
    /// Where no game is named, the position tells.
    pub fn game(&self) -> GameKind {
        self.game.or(self.fen.as_deref().map(damier_record::game_of)).unwrap_or(GameKind::Chess)
    }
}

pub fn run<R: Playable>(session: &Session, args: &Study) -> Result<()> {
    let start: R = position(session.lang, args.fen.as_deref())?;
    let record = Record::from_tree(Tree::new(start), HouseRules::default());
    let session = session.with_engine::<R>(args.engine.as_ref())?;
    session.open(Route::Study(record.into(), None))
}
