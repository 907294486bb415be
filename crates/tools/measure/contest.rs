//! Matches between two entrants.

use std::fmt;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Context, Result, anyhow};
use damier_engine::Playable;
use damier_rules::{Game, Rules, Side};

use crate::players::Entrant;

/// A match in which colours alternate, and game number `n` has the seed `n`.
#[derive(clap::Args)]
pub struct Contest {
    /// A level, random, greedy, stockfish:ELO or an engine's command; then @100ms or @50000n
    first: Entrant,
    second: Entrant,
    games: u64,
    /// How many games go on at once
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// Start each pair of games after so many plies of level 7, for engines that never vary
    #[arg(long, default_value_t = 0)]
    opening: usize,
    /// Print each game as it ends
    #[arg(long)]
    verbose: bool,
}

/// The first entrant's results.
#[derive(Clone, Copy, Default)]
pub struct MatchScore {
    wins: u32,
    draws: u32,
    losses: u32,
}

impl Contest {
    pub fn run<R: Playable>(&self) -> Result<()> {
        let (next, score) = (AtomicU64::new(0), Mutex::new(MatchScore::default()));
        let work = || -> Result<()> {
            while let round = next.fetch_add(1, Ordering::Relaxed)
                && round < self.games
            {
                let side = Side::BOTH[round as usize % 2];
                let opponents = side.pick([&self.first, &self.second], [&self.second, &self.first]);
                let game = play(self.start::<R>(round / 2)?, opponents, round)?;
                let mut score = score.lock().map_err(|_| anyhow!("a game has panicked"))?;
                score.add(winner(&game).map(|winner| winner == side));
                if self.verbose {
                    eprintln!(
                        "{score} as {side:?} in {} plies: {}",
                        game.moves().len(),
                        game.position()
                    );
                }
            }
            Ok(())
        };
        std::thread::scope(|scope| {
            let workers: Vec<_> = (0..self.threads).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .try_for_each(|worker| worker.join().ok().context("a game has panicked")?)
        })?;
        let score = score.into_inner()?;
        println!("{} {} against {}: {score}", R::GAME.id(), self.first, self.second);
        println!("{:.1} ms a move against {:.1}", self.first.mean_time(), self.second.mean_time());
        Ok(())
    }

    fn start<R: Playable>(&self, seed: u64) -> Result<Game<R>> {
        let (mut game, mut opponent) = (Game::default(), "7".parse::<Entrant>()?.opponent(seed));
        while game.moves().len() < self.opening {
            game.play(opponent.choose(&game)?)?;
        }
        Ok(game)
    }
}

impl MatchScore {
    /// Counts a game that was won, lost or drawn.
    pub fn add(&mut self, won: Option<bool>) {
        match won {
            Some(true) => self.wins += 1,
            Some(false) => self.losses += 1,
            None => self.draws += 1,
        }
    }

    fn games(self) -> f64 {
        f64::from(self.wins + self.draws + self.losses)
    }

    pub fn points(self) -> f64 {
        f64::from(self.wins) + f64::from(self.draws) / 2.0
    }

    /// The difference in Elo points. One draw is added, so that a clean sweep has one too.
    fn elo(self) -> f64 {
        400.0 * f64::log10((self.points() + 0.5) / (self.games() - self.points() + 0.5))
    }
}

impl fmt::Display for MatchScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (MatchScore { wins, draws, losses }, share) = (self, self.points() / self.games());
        write!(f, "{:.1}% (+{wins} ={draws} -{losses}), {:+.0} Elo", 100.0 * share, self.elo())
    }
}

/// Plays a game to its end, White's entrant first. Every draw that can be claimed is claimed, and
/// an illegal move is an error.
pub fn play<R: Playable>(mut game: Game<R>, entrants: [&Entrant; 2], seed: u64) -> Result<Game<R>> {
    let mut opponents = entrants.map(|entrant| entrant.opponent(seed));
    while game.status().ending().is_none() && game.claims().is_empty() {
        let position = *game.position();
        let mv = opponents[position.turn() as usize].choose(&game)?;
        game.play(mv).ok().with_context(|| format!("illegal move {mv:?} in {position}"))?;
    }
    Ok(game)
}

pub fn winner<R: Rules>(game: &Game<R>) -> Option<Side> {
    game.status().ending().filter(|ending| ending.is_loss()).map(|_| !game.position().turn())
}
