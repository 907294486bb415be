//! Finds puzzles in games between careless players.
//!
//! A move that loses is looked at as a puzzle and then taken back, so a game stays level and passes
//! through many mistakes on its way to the ending.

use std::fs::OpenOptions;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use damier_app::learn::puzzles::FEW_PIECES;
use damier_engine::Playable;
use damier_engine::score::{Score, UNIT};
use damier_rules::Game;
use fastrand::Rng;

use crate::finds;
use crate::finds::Find;
use crate::quota::Quota;
use crate::solver::{Solver, Thresholds, wins};
use crate::thinning::thinned;

/// The nodes of a search: to remove pieces from a puzzle, to spot a losing move in a game, and to
/// confirm a puzzle before the costly last check.
const THINNING: u64 = 450;
const GLANCE: u64 = 400;
const SECOND_LOOK: u64 = 2_400;
const LONGEST_GAME: usize = 110;
/// How many losing moves are taken back in one position.
const TAKE_BACKS: usize = 8;

#[derive(clap::Args)]
pub struct Mine {
    /// The file of finds. Mining goes on from its last game
    file: PathBuf,
    /// How many puzzles the file is to hold
    #[arg(long)]
    count: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many positions the last check looks at, for the rivals of each move
    #[arg(long, default_value_t = 30_000)]
    check: u64,
}

impl Mine {
    pub fn run<R: Playable>(&self) -> Result<()> {
        let mut file = OpenOptions::new().append(true).create(true).open(&self.file)?;
        let (mut quota, mut number) = (Quota::default(), 0);
        for (game, find) in finds::read::<R>(&self.file)? {
            quota.add(&find);
            number = game;
        }
        while quota.found() < self.count {
            number += 1;
            let rng = Rng::with_seed(self.seed << 32 | number);
            let found = MinedGame::<R>::new(&mut quota, rng, self.check).play_out();
            let lines: String = found.iter().map(|find| finds::line(number, find)).collect();
            file.write_all(lines.as_bytes())?;
        }
        Ok(())
    }
}

/// One game, and the search for puzzles in it. Earlier games affect it only through the quota.
struct MinedGame<'a, R: Playable> {
    quota: &'a mut Quota,
    rng: Rng,
    /// How many moves a player looks at, before playing the one that looks best.
    care: usize,
    evaluator: R::Evaluator,
    thinning: Solver,
    sifting: Solver,
    glance: Solver,
    second_look: Solver,
    check: Solver,
    /// The first moves of the solutions that were already examined, since the same tactic is often
    /// there for several turns.
    ideas: Vec<R::Move>,
    found: Vec<Find<R>>,
}

impl<'a, R: Playable> MinedGame<'a, R> {
    fn new(quota: &'a mut Quota, mut rng: Rng, check: u64) -> Self {
        let care = if R::MUST_CAPTURE { rng.usize(1..=3) } else { rng.usize(2..=8) };
        // Now and then a longer look finds the harder puzzles.
        let glance = if rng.u8(..12) == 0 { 4 * GLANCE } else { GLANCE };
        MinedGame {
            quota,
            rng,
            care,
            evaluator: R::Evaluator::default(),
            thinning: Solver::new(THINNING),
            glance: Solver::new(glance),
            sifting: Solver::new(2 * glance),
            second_look: Solver::new(SECOND_LOOK),
            check: Solver::new(check),
            ideas: Vec::new(),
            found: Vec::new(),
        }
    }

    fn play_out(mut self) -> Vec<Find<R>> {
        let mut game = Game::<R>::default();
        while game.moves().len() < LONGEST_GAME && game.status().ending().is_none() {
            if self.sound_move(&game).is_none_or(|mv| game.play(mv).is_err()) {
                break;
            }
        }
        self.found
    }

    /// A move that keeps the game level. Those that the player tried first are examined.
    fn sound_move(&mut self, game: &Game<R>) -> Option<R::Move> {
        let (position, losing) = (game.position(), Thresholds::of::<R>().winning);
        let mut tried = Vec::new();
        for _ in 0..TAKE_BACKS {
            let moves = position.moves();
            let seen = (0..self.care).filter_map(|_| self.rng.choice(moves.iter().copied()));
            let mv =
                seen.min_by_key(|&mv| position.after(mv).evaluate_with(&mut self.evaluator))?;
            if tried.contains(&mv) {
                continue;
            }
            tried.push(mv);
            let next = position.after(mv);
            if let Some(answer) = plain_answer(&next, position.gain(mv)) {
                let find = Find { before: *position, last: mv, solution: vec![answer] };
                if self.quota.wants(&find) {
                    self.examine(position, mv, answer);
                }
                continue;
            }
            match self.glance.best(&next)? {
                answer if answer.score < losing * 3 / 5 => return Some(mv),
                answer if answer.score >= losing => self.examine(position, mv, answer.first),
                _ => {}
            }
        }
        self.glance.best(position).filter(|best| best.score > -2 * losing).map(|best| best.first)
    }

    fn examine(&mut self, position: &R, mistake: R::Move, answer: R::Move) {
        if !self.ideas.contains(&answer)
            && let Some(find) = self.proven(position, mistake)
        {
            self.quota.add(&find);
            self.found.push(find);
        }
    }

    fn proven(&mut self, position: &R, mistake: R::Move) -> Option<Find<R>> {
        // A puzzle is kept as its pieces alone, so it is judged that way.
        let before =
            R::from_pieces(position.turn(), &position.pieces().collect::<Vec<_>>()).ok()?;
        before.moves().contains(&mistake).then_some(())?;
        let whole = self.sifting.solve(before, mistake)?;
        let (idea, is_wanted) = (whole.solution[0], self.quota.wants(&whole));
        let thins = self.quota.wants_thinned(&whole);
        if self.ideas.contains(&idea) || !is_wanted && !thins {
            return None;
        }
        self.ideas.push(idea);
        let enough = self.rng.usize(6..FEW_PIECES);
        let thin = thins.then(|| thinned(whole.clone(), enough, &mut self.thinning));
        let thin = thin.filter(|thin| thin.start().pieces().count() <= FEW_PIECES);
        thin.into_iter().chain([whole]).find_map(|find| self.checked(find))
    }

    fn checked(&mut self, mut find: Find<R>) -> Option<Find<R>> {
        for solver in [&mut self.second_look, &mut self.check] {
            self.quota.wants(&find).then_some(())?;
            find = solver.solve(find.before, find.last)?;
        }
        (self.quota.wants(&find) && self.check.is_advised(&find)).then_some(find)
    }
}

/// A chess move that needs no search to be seen: it mates, or takes much more than was just `lost`.
fn plain_answer<R: Playable>(position: &R, lost: Score) -> Option<R::Move> {
    let moves = position.moves();
    let mate = moves.iter().find(|&&mv| wins(position, mv));
    let capture = || moves.iter().find(|&&mv| position.see_at_least(mv, lost + 2 * UNIT));
    mate.or_else(capture).copied().filter(|_| !R::MUST_CAPTURE)
}
