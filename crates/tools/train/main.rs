//! Makes the weights of a network from nothing. `docs/maintaining/computer.md` gives the commands.

mod adam;
mod chess_games;
mod choices;
mod draughts_games;
mod model;
#[path = "../rated_games.rs"]
mod rated_games;
mod teacher;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use damier_engine::Playable;
use damier_engine::score::{Score, UNIT};
use damier_rules::{chess, draughts};
use fastrand::Rng;
use model::{Loss, Model, Sample};
use teacher::Teacher;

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
        Train::Chess => ("chess/network.bin", fit_chess(&mut rng)?.quantised()),
        Train::Draughts => ("draughts/network.bin", fit_draughts(&mut rng).quantised()),
        Train::Choices { file, games } => {
            ("choice/model.bin", choices::fit(&rated_games::read(&file, 0, games)?, &mut rng))
        }
    };
    let path = Path::new(ENGINE).join(path);
    fs::write(&path, weights).with_context(|| format!("cannot write {}", path.display()))
}

/// In each round the network plays games, the teacher judges their positions, and the network goes
/// once through the store of them. New positions replace randomly chosen old ones.
fn fit_chess(rng: &mut Rng) -> Result<Model> {
    const ROUNDS: usize = 40;
    const FRESH: usize = 2_500_000;
    const STORE: usize = 4 * FRESH;
    const LOSS: Loss = Loss { spread: 220.0, anchoring: 0.002, decay: 0.02 };
    /// The most by which an anchor differs from the material.
    const FARTHEST: Score = 6 * UNIT;
    let mut teacher = Teacher::export(&std::env::temp_dir().join("damier-teacher.nnue"))?;
    let mut model = Model::new::<chess::Position>(LOSS, rng);
    let mut adam = model.optimiser(0.002, (1..=ROUNDS).map(|round| STORE.min(round * FRESH)));
    let mut samples = Vec::new();
    for round in 1..=ROUNDS {
        eprintln!("round {round}");
        samples.truncate(STORE - FRESH);
        chess_games::play(&model.quantised(), FRESH, rng, |position| {
            let score = teacher.score(&position);
            let anchor = (score - position.material()).clamp(-FARTHEST, FARTHEST) as f32;
            samples.push(Sample { position, expected: LOSS.expected(score as f32), anchor });
        });
        samples.truncate(STORE.min(round * FRESH));
        model.fit(&mut samples, &mut adam, rng);
    }
    Ok(model)
}

/// Starts from a count of material. Each generation plays the games that the next one learns from.
fn fit_draughts(rng: &mut Rng) -> Model {
    /// For each generation: its positions, in thousands, and the depth of its games.
    const GENERATIONS: [(usize, i32); 10] = [
        (100, 1),
        (150, 1),
        (200, 1),
        (300, 1),
        (300, 2),
        (400, 2),
        (400, 2),
        (500, 2),
        (500, 3),
        (600, 3),
    ];
    /// How many generations' positions are learnt from.
    const MEMORY: usize = 4;
    const PASSES: usize = 5;
    const LOSS: Loss = Loss { spread: 70.0, anchoring: 0.000_5, decay: 0.01 };
    let mut model = Model::new::<draughts::Position>(LOSS, rng);
    let mut played = Vec::new();
    for (generation, (thousands, depth)) in GENERATIONS.into_iter().enumerate() {
        eprintln!("generation {}", generation + 1);
        played.push(draughts_games::play(&model.quantised(), thousands * 1_000, depth, LOSS, rng));
        let mut samples = played[played.len().saturating_sub(MEMORY)..].concat();
        let mut adam = model.optimiser(0.003, [samples.len(); PASSES]);
        for _ in 0..PASSES {
            model.fit(&mut samples, &mut adam, rng);
        }
    }
    model
}
