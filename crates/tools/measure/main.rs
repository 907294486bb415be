//! Measures the computer player, outside the test suite. `docs/maintaining/figures.md` and `odds.md`
//! give the commands and what they found.

mod contest;
mod endings;
mod likeness;
mod odds;
mod players;
#[path = "../rated_games.rs"]
mod rated_games;

use anyhow::Result;
use clap::Parser;
use contest::Contest;
use damier_record::with_rules;
use damier_rules::{chess, draughts};
use likeness::Likeness;
use odds::{Fair, Steps};
use players::Entrant;

#[derive(Parser)]
enum Measure {
    /// Play a match of chess
    Chess(Contest),
    /// Play a match of draughts
    Draughts(Contest),
    /// Compare the chess levels with people, in the positions of their games
    Likeness(Likeness),
    /// Ask a player for so many mates in two, and as many in three
    Mates { player: Entrant, positions: usize },
    /// Have a player mate itself with king and rook, from so many positions
    Rook { player: Entrant, positions: u64 },
    /// Have a player win endings of every material against the tables, so many of each
    Won { player: Entrant, positions: usize },
    /// Measure what each step of a game's odds is worth
    Steps(Steps),
    /// Play series between the levels, at odds that follow the results
    Fair(Fair),
}

fn main() -> Result<()> {
    match Measure::parse() {
        Measure::Chess(contest) => contest.run::<chess::Position>(),
        Measure::Draughts(contest) => contest.run::<draughts::Position>(),
        Measure::Likeness(likeness) => likeness.run(),
        Measure::Mates { player, positions } => endings::mates(&player, positions),
        Measure::Rook { player, positions } => endings::rook(&player, positions),
        Measure::Won { player, positions } => {
            endings::won::<chess::Position>(&player, positions)?;
            endings::won::<draughts::Position>(&player, positions)
        }
        Measure::Steps(steps) => with_rules!(steps.game, R => steps.run::<R>()),
        Measure::Fair(fair) => with_rules!(fair.game, R => fair.run::<R>()),
    }
}
