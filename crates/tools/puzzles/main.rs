//! Makes Damier's puzzles. `docs/maintaining/puzzles.md` gives the commands.

mod compose;
mod finds;
mod fit;
mod mine;
mod packing;
mod quota;
mod solver;
mod thinning;

use anyhow::Result;
use clap::{Parser, Subcommand};
use compose::Compose;
use damier_engine::Playable;
use damier_rules::{chess, draughts};
use fit::Fit;
use mine::Mine;
use packing::Packing;

#[derive(Parser)]
enum Tool {
    /// Make chess puzzles
    #[command(subcommand)]
    Chess(Step),
    /// Make draughts puzzles
    #[command(subcommand)]
    Draughts(Step),
    /// Fit the rating to people's, and measure it on rows that it has not seen
    Fit(Fit),
}

#[derive(Subcommand)]
enum Step {
    /// Set up first steps: one move, with few pieces
    Compose(Compose),
    /// Find puzzles in games
    Mine(Mine),
    /// Grade puzzles, and pack them to be shipped
    Pack(Packing),
}

impl Step {
    fn run<R: Playable>(&self) -> Result<()> {
        match self {
            Step::Compose(compose) => compose.run::<R>(),
            Step::Mine(mine) => mine.run::<R>(),
            Step::Pack(packing) => packing.run::<R>(),
        }
    }
}

fn main() -> Result<()> {
    match Tool::parse() {
        Tool::Chess(step) => step.run::<chess::Position>(),
        Tool::Draughts(step) => step.run::<draughts::Position>(),
        Tool::Fit(fit) => fit.run(),
    }
}
