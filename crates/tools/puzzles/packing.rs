//! Gives finds their motifs and ratings, and packs them to be shipped.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use damier_app::learn::puzzles::{Puzzle, pack};
use damier_engine::Playable;
use damier_engine::advice::Motif;
use damier_rules::Side;

use crate::finds;
use crate::finds::Find;

#[derive(clap::Args)]
pub struct Packing {
    /// The pack to write
    pack: PathBuf,
    /// The miner's files. Without any, the pack's own puzzles are graded again
    finds: Vec<PathBuf>,
}

impl Packing {
    pub fn run<R: Playable>(&self) -> Result<()> {
        let mut positions = HashSet::new();
        let graded = |find: Find<R>| Puzzle {
            last_move: Some((find.before, find.last)),
            ..Puzzle::graded(String::new(), find.start(), find.solution)
        };
        let mut puzzles: Vec<Puzzle<R>> = self.finds()?.into_iter().map(graded).collect();
        // A shipped puzzle stays even if it loses its last motif, since people's answers name it.
        let is_wanted = |puzzle: &Puzzle<R>| !puzzle.motifs.is_empty() || self.finds.is_empty();
        puzzles.retain(|puzzle| is_wanted(puzzle) && positions.insert(puzzle.start.key()));
        puzzles.sort_by_key(|puzzle| puzzle.rating);
        let bytes: Option<Vec<Vec<u8>>> = puzzles.iter().map(pack::packed).collect();
        fs::write(&self.pack, bytes.context("a puzzle is too long to pack")?.concat())?;

        let report = |name: &str, is_one: &dyn Fn(&Puzzle<R>) -> bool| {
            println!("{:5} {name}", puzzles.iter().filter(|it| is_one(it)).count());
        };
        report("puzzles", &|_| true);
        report("for White", &|it| it.start.turn() == Side::White);
        report("for beginners", &Puzzle::is_for_beginners);
        Motif::of(R::GAME)
            .iter()
            .for_each(|motif| report(motif.id(), &|it| it.motifs.contains(motif)));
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
