//! Measures the adviser on rows of the Lichess puzzle database, read from standard input.
//!
//! A row starts with a blunder that a person played, and goes on with the moves that punish it. So
//! the coach should warn of the first move and let the second pass, and the motif finder should
//! see in the rest what Lichess does.

use std::io;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use damier_engine::Stop;
use damier_engine::advice::{Effort, Motif, motifs, warning};
use damier_rules::chess::Position;
use damier_rules::{Game, GameKind, HouseRules, Letters};

/// The coach is for beginners, and is tried on the puzzles below this rating.
const EASY: u32 = 1_600;

/// In how many cases, of how many, something was true.
#[derive(Clone, Copy, Default)]
struct Ratio {
    held: u32,
    of: u32,
}

impl Ratio {
    fn add(&mut self, holds: bool) {
        self.held += u32::from(holds);
        self.of += 1;
    }

    fn print(self, what: &str) {
        println!("{what}: {} of {}", self.held, self.of);
    }
}

#[derive(Default)]
struct Figures {
    found: Ratio,
    confirmed: Ratio,
    warned: Ratio,
    passed: Ratio,
    slowest: Duration,
}

fn main() -> Result<()> {
    let mut figures = Figures::default();
    for row in io::stdin().lines().skip(1) {
        figures.add(&row?)?;
    }
    figures.found.print("Lichess's themes that are found");
    figures.confirmed.print("Motifs that Lichess gives too");
    figures.warned.print("Blunders that the coach warns of");
    figures.passed.print("Solutions that it lets pass");
    println!("Its slowest answer: {} ms", figures.slowest.as_millis());
    Ok(())
}

impl Figures {
    fn add(&mut self, row: &str) -> Result<()> {
        let [_, fen, moves, rating, _, _, _, themes, ..] = row.split(',').collect::<Vec<_>>()[..]
        else {
            bail!("not a puzzle: {row}");
        };
        let mut game = Game::<Position>::new(fen.parse()?, HouseRules::default());
        for text in moves.split(' ') {
            game.play_text(text, Letters::English)?;
        }
        let seen = motifs(&game.positions()[1], &game.moves()[1..]);
        for motif in Motif::of(GameKind::Chess) {
            let theme = motif.id().replace('-', "");
            let is_theirs = themes.split(' ').any(|it| it.eq_ignore_ascii_case(&theme));
            if is_theirs {
                self.found.add(seen.contains(motif));
            }
            if seen.contains(motif) {
                self.confirmed.add(is_theirs);
            }
        }
        // Where the solution only holds the balance, the first move merely let a win go.
        if rating.parse::<u32>()? < EASY && !themes.contains("equality") {
            let (blunder, solution) = (self.warns(&game, 0), self.warns(&game, 1));
            self.warned.add(blunder);
            self.passed.add(!solution);
        }
        Ok(())
    }

    /// Whether the coach warns of the move at `ply`.
    fn warns(&mut self, game: &Game<Position>, ply: usize) -> bool {
        let (before, start) = (Game::new(game.positions()[ply], game.house()), Instant::now());
        let warning = warning(&before, game.moves()[ply], Effort::default(), &Stop::default());
        self.slowest = self.slowest.max(start.elapsed());
        warning.is_some()
    }
}
