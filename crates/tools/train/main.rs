//! Makes the shipped weights from nothing. `docs/maintaining/computer.md` gives the commands.

mod adam;
mod chess_games;
mod choices;
mod draughts_games;
mod network;
mod patterns;
#[path = "../rated_games.rs"]
mod rated_games;
mod teacher;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use fastrand::Rng;

const ENGINE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/src");

#[derive(Parser)]
enum Train {
    /// The evaluation of chess
    Chess,
    /// The evaluation of draughts
    Draughts,
    /// The model of which move a person plays
    Choices {
        /// Rated games of chess: a download from Lichess, packed or not, or a .tsv
        file: PathBuf,
        /// How many to read, from its start. Each takes about 250 KB of memory
        #[arg(long, default_value_t = 20_000)]
        games: usize,
    },
}

fn main() -> Result<()> {
    let mut rng = Rng::with_seed(1);
    let (path, weights) = match Train::parse() {
        Train::Chess => ("chess/network.bin", network::fit(&mut rng)?),
        Train::Draughts => ("draughts/patterns.bin", patterns::fit(&mut rng)),
        Train::Choices { file, games } => {
            ("choice/model.bin", choices::fit(&rated_games::read(&file, 0, games)?, &mut rng))
        }
    };
    let path = Path::new(ENGINE).join(path);
    fs::write(&path, weights).with_context(|| format!("cannot write {}", path.display()))
}
