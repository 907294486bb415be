//! Makes Damier's puzzles. `docs/maintaining/puzzles.md` gives the commands.

mod finds;
mod fit;
mod mine;
mod packing;
mod quota;
mod solver;
mod thinning;

use anyhow::Result;
use clap::Parser;
use damier_rules::{chess, draughts};
use fit::Fit;
use mine::Mine;
use packing::Packing;

#[derive(Parser)]
enum Tool {
    /// Find chess puzzles
    MineChess(Mine),
    /// Find draughts puzzles
    MineDraughts(Mine),
    /// Fit the rating to people's, and measure it on rows that it has not seen
    Fit(Fit),
    /// Grade and pack chess puzzles
    PackChess(Packing),
    /// Grade and pack draughts puzzles
    PackDraughts(Packing),
}

fn main() -> Result<()> {
    match Tool::parse() {
        Tool::MineChess(mine) => mine.run::<chess::Position>(),
        Tool::MineDraughts(mine) => mine.run::<draughts::Position>(),
        Tool::Fit(fit) => fit.run(),
        Tool::PackChess(packing) => packing.run::<chess::Position>(),
        Tool::PackDraughts(packing) => packing.run::<draughts::Position>(),
    }
}
