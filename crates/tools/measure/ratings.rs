//! A rough rating for each chess level below full strength, on the scale of Stockfish's `UCI_Elo`.

use anyhow::Result;
use damier_rules::chess::Position;

use crate::contest::Contest;

/// The levels that Stockfish can be weakened to match: each with its `UCI_Elo`, and enough nodes
/// for the depth at which that setting chooses its move.
const ANCHORS: [(u8, u16, u64); 4] =
    [(4, 1350, 500), (5, 1700, 3_000), (6, 1900, 8_000), (7, 2100, 20_000)];

/// The games between each level and the one below. They are quick, and always the same.
const LADDER_GAMES: u64 = 100;

/// The levels stand on a ladder, each above the last by its margin over it, with a random mover at
/// zero. Programs that are alike overstate such margins, so the ladder is scaled until the anchored
/// levels agree, on average, with their `games` against Stockfish.
pub fn print(games: u64) -> Result<()> {
    let mut ladder = vec![margin(1, "random", LADDER_GAMES)?];
    for level in 2..=7 {
        let below = ladder[ladder.len() - 1];
        ladder.push(below + margin(level, &(level - 1).to_string(), LADDER_GAMES)?);
    }
    let (mut ratings, mut heights) = (0.0, 0.0);
    for (level, elo, nodes) in ANCHORS {
        ratings += f64::from(elo) + margin(level, &format!("stockfish:{elo}@{nodes}n"), games)?;
        heights += ladder[usize::from(level - 1)];
    }
    for (level, height) in (1..).zip(ladder) {
        println!("level {level}: {:.0}", height * ratings / heights);
    }
    Ok(())
}

/// By how many Elo points a level is better than another entrant.
fn margin(level: u8, other: &str, games: u64) -> Result<f64> {
    let (first, second) = (level.to_string().parse()?, other.parse()?);
    let contest = Contest { first, second, games, threads: 1, opening: 0, verbose: false };
    Ok(contest.run::<Position>()?.elo())
}
