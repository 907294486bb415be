//! A puzzle as the miner finds it, and the file in which finds are kept.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use damier_app::learn::puzzles::Puzzle;
use damier_engine::Playable;
use damier_engine::protocol::{read_game, write_line};

/// A position, the opponent's move in it, and the solution that follows.
#[derive(Clone)]
pub struct Find<R: Playable> {
    pub before: R,
    pub last: R::Move,
    pub solution: Vec<R::Move>,
}

impl<R: Playable> Find<R> {
    pub fn start(&self) -> R {
        self.before.after(self.last)
    }

    pub fn graded(&self) -> Puzzle<R> {
        let puzzle = Puzzle::graded(String::new(), self.start(), self.solution.clone());
        Puzzle { last_move: Some((self.before, self.last)), ..puzzle }
    }

    /// How many moves the solver makes.
    pub fn moves(&self) -> usize {
        self.solution.len().div_ceil(2)
    }
}

/// Its line in the miner's file: the number of its game or board, a FEN, and then the opponent's move and the
/// solution, with tabs between the three.
pub fn line<R: Playable>(game: u64, find: &Find<R>) -> String {
    let moves = [find.last].into_iter().chain(find.solution.iter().copied());
    let moves = write_line(&find.before, moves, R::write_exact);
    format!("{game}\t{}\t{}\n", find.before, moves.join(" "))
}

pub fn read<R: Playable>(path: &Path) -> Result<Vec<(u64, Find<R>)>> {
    let text = std::fs::read_to_string(path).with_context(|| path.display().to_string())?;
    text.lines().map(|line| parse(line).with_context(|| line.to_owned())).collect()
}

fn parse<R: Playable>(line: &str) -> Result<(u64, Find<R>)> {
    let fields: Vec<&str> = line.split('\t').collect();
    let [game, fen, moves] = fields[..] else { return Err(anyhow!("three fields are needed")) };
    let before: R = fen.parse()?;
    let played =
        read_game(before, moves.split(' ')).map_err(|word| anyhow!("illegal move {word}"))?;
    let mut solution = played.moves().to_vec();
    Ok((game.parse()?, Find { before, last: solution.remove(0), solution }))
}
