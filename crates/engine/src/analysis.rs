//! What an analysis is asked for and what it gives, whichever engine makes it.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use damier_rules::{Game, Rules};

use crate::budget::Stop;
use crate::score::Score;

/// Finds the best lines of play. It blocks, so it belongs on a worker thread.
pub trait Analyst<R: Rules>: Send {
    /// Analyses until a limit is met or `stop` is raised, and gives the best found by then.
    /// `report` is called after each depth.
    fn deepen(
        &mut self,
        game: &Game<R>,
        limits: &Limits<R>,
        stop: &Stop,
        report: &mut dyn FnMut(&Analysis<R>),
    ) -> Result<Analysis<R>, EngineFault>;

    /// The same, for a caller who wants only the result.
    fn analyse(
        &mut self,
        game: &Game<R>,
        limits: &Limits<R>,
        stop: &Stop,
    ) -> Result<Analysis<R>, EngineFault> {
        self.deepen(game, limits, stop, &mut |_| {})
    }
}

/// What an analysis covers. It ends at the first limit that it meets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limits<R: Rules> {
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
    /// In plies.
    pub depth: Option<u32>,
    /// The first moves to choose from, if not all the legal ones.
    pub moves: Option<Vec<R::Move>>,
    /// How many lines are wanted, each with another first move.
    pub lines: usize,
}

impl<R: Rules> Limits<R> {
    /// One line, searched until the stop is raised.
    pub fn until_stopped() -> Self {
        Limits { nodes: None, time: None, depth: None, moves: None, lines: 1 }
    }

    /// One line, within a count of positions: the same result on every machine.
    pub fn nodes(nodes: u64) -> Self {
        Limits { nodes: Some(nodes), ..Limits::until_stopped() }
    }

    /// One line, within a time.
    pub fn time(time: Duration) -> Self {
        Limits::until_stopped().within(time)
    }

    pub fn within(self, time: Duration) -> Self {
        Limits { time: Some(time), ..self }
    }

    pub fn to_depth(self, depth: u32) -> Self {
        Limits { depth: Some(depth), ..self }
    }

    pub fn among(self, moves: impl IntoIterator<Item = R::Move>) -> Self {
        Limits { moves: Some(moves.into_iter().collect()), ..self }
    }

    pub fn with_lines(self, lines: usize) -> Self {
        Limits { lines, ..self }
    }

    /// The legal moves of `position` that may start a line.
    pub fn root_moves(&self, position: &R) -> Vec<R::Move> {
        let is_allowed = |mv: &R::Move| self.moves.as_ref().is_none_or(|moves| moves.contains(mv));
        position.moves().iter().copied().filter(is_allowed).collect()
    }
}

/// What an analysis has found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis<R: Rules> {
    /// The last depth that was finished, in plies.
    pub depth: u32,
    pub nodes: u64,
    /// The best first. There is none if there was no move to choose from.
    pub lines: Vec<Line<R>>,
}

impl<R: Rules> Analysis<R> {
    pub fn best(self) -> Option<Line<R>> {
        self.lines.into_iter().next()
    }
}

/// A principal variation: the play that is expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line<R: Rules> {
    pub first: R::Move,
    /// The reply, and what follows it.
    pub rest: Vec<R::Move>,
    /// For the side that plays `first`.
    pub score: Score,
}

impl<R: Rules> Line<R> {
    pub fn moves(&self) -> impl Iterator<Item = R::Move> {
        std::iter::once(self.first).chain(self.rest.iter().copied())
    }
}

/// Why a player or an [`Analyst`] gave no answer. The built-in
/// ones never fail.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EngineFault {
    /// This program could not be started.
    Launch(PathBuf, io::ErrorKind),
    /// It runs, but does not speak this game's protocol.
    Protocol,
    /// It did not answer in time.
    Timeout,
    /// It ended before it had answered.
    Exited,
    /// It answered with text that starts so, which is no legal move.
    IllegalMove(String),
}
