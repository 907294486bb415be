//! A line of play with all its positions, as the motif finders read it.

use damier_rules::{Ending, Side, Square};

use super::Placed;
use crate::Playable;
use crate::score::Score;

/// A line, seen from the side that starts it.
pub struct PlayedLine<R: Playable> {
    /// The start, then the position after each move.
    positions: Vec<R>,
    moves: Vec<R::Move>,
}

/// One move of a line.
#[derive(Clone, Copy)]
pub struct PlayedMove<'a, R: Playable> {
    pub before: &'a R,
    pub after: &'a R,
    pub mv: R::Move,
    pub from: Square,
    pub to: Square,
}

impl<R: Playable> PlayedLine<R> {
    pub fn new(start: &R, line: &[R::Move]) -> PlayedLine<R> {
        let mut positions = vec![*start];
        for (ply, &mv) in line.iter().enumerate() {
            positions.push(positions[ply].after(mv));
        }
        PlayedLine { positions, moves: line.to_vec() }
    }

    /// The side that starts the line.
    pub fn side(&self) -> Side {
        self.positions[0].turn()
    }

    pub fn plies(&self) -> usize {
        self.moves.len()
    }

    /// The position after so many plies, or the last one.
    pub fn position(&self, plies: usize) -> &R {
        &self.positions[plies.min(self.plies())]
    }

    pub fn end(&self) -> &R {
        self.position(self.plies())
    }

    /// How the line ends the game, if the side that starts it wins.
    pub fn victory(&self) -> Option<Ending> {
        let ending = self.end().status().ending();
        ending.filter(|ending| ending.is_loss() && self.end().turn() != self.side())
    }

    pub fn step(&self, ply: usize) -> Option<PlayedMove<'_, R>> {
        let mv = *self.moves.get(ply)?;
        let (from, to) = R::ends(mv);
        Some(PlayedMove {
            before: &self.positions[ply],
            after: &self.positions[ply + 1],
            mv,
            from,
            to,
        })
    }

    /// The move at `ply`, the reply, and the move after that.
    pub fn exchange(&self, ply: usize) -> Option<[PlayedMove<'_, R>; 3]> {
        Some([self.step(ply)?, self.step(ply + 1)?, self.step(ply + 2)?])
    }

    /// The moves from `ply` on.
    pub fn steps(&self, ply: usize) -> impl Iterator<Item = PlayedMove<'_, R>> {
        (ply..).map_while(|ply| self.step(ply))
    }

    /// Every other ply, from `first` on.
    pub fn own_plies(&self, first: usize) -> impl Iterator<Item = usize> + use<R> {
        (first..self.plies()).step_by(2)
    }

    /// The material that has been won after so many plies.
    pub fn won(&self, plies: usize) -> Score {
        let now = self.position(plies);
        let lead = if now.turn() == self.side() { now.material() } else { -now.material() };
        lead - self.positions[0].material()
    }

    /// The numbers of plies, from `first` on, after which no capture or check is pending.
    pub fn pauses(&self, first: usize) -> impl Iterator<Item = usize> {
        (first..=self.plies()).filter(|&plies| {
            let (now, next) = (self.position(plies), self.moves.get(plies));
            !now.is_forced() && next.is_none_or(|&mv| now.gain(mv) == 0)
        })
    }

    /// Where the piece that stands `at` after so many plies stood after `earlier` ones.
    pub fn traced_back(&self, at: Square, plies: usize, earlier: usize) -> Square {
        let steps = (earlier..plies).rev().filter_map(|ply| self.step(ply));
        steps.fold(at, |at, step| if step.to == at { step.from } else { at })
    }

    /// Whether the piece that stands `at` after so many plies is taken later, wherever it goes.
    pub fn falls(&self, mut at: Square, plies: usize) -> bool {
        self.steps(plies).any(|step| {
            let is_taken = step.before.taken(step.mv).contains(at);
            if step.from == at {
                at = step.to;
            }
            is_taken
        })
    }
}

impl<R: Playable> PlayedMove<'_, R> {
    /// The piece that moved, where it has landed.
    pub fn mover(&self) -> Option<Placed> {
        Placed::on(self.after, self.to)
    }

    /// The pieces that it takes.
    pub fn victims(&self) -> impl Iterator<Item = Placed> {
        self.before.taken(self.mv).iter().filter_map(|at| Placed::on(self.before, at))
    }

    /// The greatest piece that it takes.
    pub fn victim(&self) -> Option<Placed> {
        self.victims().max_by_key(|piece| piece.worth())
    }

    /// How many pieces it takes.
    pub fn takes(&self) -> usize {
        self.before.taken(self.mv).len()
    }

    pub fn promotes(&self) -> bool {
        self.before.becomes(self.mv).is_some()
    }
}
