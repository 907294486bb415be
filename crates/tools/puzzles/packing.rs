//! Gives finds their motifs and ratings, and packs them to be shipped.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use damier_app::learn::puzzles::{Puzzle, pack};
use damier_engine::Playable;
use damier_engine::advice::Motif;
use damier_rules::Side;

use crate::finds::{self, Find};

/// No pattern is more than a quarter of so many neighbours.
const NEIGHBOURS: usize = 100;

#[derive(clap::Args)]
pub struct Packing {
    /// The pack to write
    pack: PathBuf,
    /// The files of finds. Without any, the pack's own puzzles are graded again
    finds: Vec<PathBuf>,
}

impl Packing {
    pub fn run<R: Playable>(&self) -> Result<()> {
        let mut positions = HashSet::new();
        let mut puzzles: Vec<Puzzle<R>> = self.finds()?.iter().map(Find::graded).collect();
        puzzles.retain(|it| it.pattern().is_some() && positions.insert(it.start.key()));
        let puzzles = varied(puzzles);
        let bytes: Option<Vec<Vec<u8>>> = puzzles.iter().map(pack::packed).collect();
        fs::write(&self.pack, bytes.context("a puzzle is too long to pack")?.concat())?;

        let report = |name: &str, is_one: &dyn Fn(&Puzzle<R>) -> bool| {
            println!("{:5} {name}", puzzles.iter().filter(|it| is_one(it)).count());
        };
        report("puzzles", &|_| true);
        report("for White", &|it| it.start.turn() == Side::White);
        report("for beginners", &Puzzle::is_for_beginners);
        report("of one move, rated under 700", &|it| it.moves() == 1 && it.rating < 700);
        for motif in Motif::of(R::GAME) {
            report(motif.id(), &|it| it.motifs.contains(motif));
        }
        Ok(())
    }

    fn finds<R: Playable>(&self) -> Result<Vec<Find<R>>> {
        if self.finds.is_empty() {
            let find = |packed: pack::Packed| {
                let Puzzle { last_move, solution, .. } = packed.unpack::<R>()?;
                last_move.map(|(before, last)| Find { before, last, solution })
            };
            let bytes = fs::read(&self.pack)?;
            let all: Option<_> = pack::entries(R::GAME, &bytes).map(find).collect();
            return all.context("the pack is damaged");
        }
        let files: Vec<_> =
            self.finds.iter().map(|path| finds::read(path)).collect::<Result<_>>()?;
        Ok(files.into_iter().flatten().map(|(_, find)| find).collect())
    }
}

/// The easiest first, less those that would crowd their neighbours with one pattern, or be the third
/// of it running.
fn varied<R: Playable>(mut puzzles: Vec<Puzzle<R>>) -> Vec<Puzzle<R>> {
    puzzles.sort_by_key(|puzzle| puzzle.rating);
    let (mut kept, mut patterns) = (Vec::new(), Vec::new());
    for equals in puzzles.chunk_by(|a, b| a.rating == b.rating) {
        let mut left: Vec<_> = equals.iter().map(|it| (it.pattern(), it)).collect();
        loop {
            let latest = |count: usize, pattern| {
                patterns.iter().rev().take(count).filter(|&&it| it == pattern).count()
            };
            let fits = |&place: &usize| {
                let pattern = left[place].0;
                latest(NEIGHBOURS - 1, pattern) < NEIGHBOURS / 4 && latest(2, pattern) < 2
            };
            // The most plentiful goes first, since it needs the others to come between.
            let plenty = |&place: &usize| {
                let pattern = left[place].0;
                (latest(1, pattern) == 0, left.iter().filter(|it| it.0 == pattern).count())
            };
            let Some(place) = (0..left.len()).rev().filter(fits).max_by_key(plenty) else { break };
            let (pattern, puzzle) = left.remove(place);
            patterns.push(pattern);
            kept.push(puzzle.clone());
        }
    }
    kept
}
