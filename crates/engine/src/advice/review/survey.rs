//! The searches of a look back.
//!
//! In each position only the moves that were not played are searched. The played move takes its
//! score from the next position. So scores propagate backward through the game, and every drop in
//! the score is pinned to a move.

use std::panic::resume_unwind;
use std::thread;

use damier_rules::{Game, Side};

use super::findings::Comparison;
use crate::advice::Effort;
use crate::advice::adviser::{Adviser, continued, others};
use crate::score::{DRAW, Score, a_ply_earlier, final_score, is_decided};
use crate::{Analyst, EngineFault, Limits, Line, Playable, Stop};

/// How many times longer a doubtful move is looked at.
const CLOSER: u64 = 4;
/// The most plies of a line that are kept.
const LONGEST: usize = 24;

/// One walk through the game.
#[derive(Clone, Copy)]
pub struct Pass {
    /// For each position.
    pub nodes: u64,
    /// How many doubtful moves get a closer look.
    doubts: usize,
    pub is_last: bool,
}

impl Pass {
    /// The first pass divides a fixed number of nodes among the positions, so that it is quick even
    /// for a long game.
    pub fn all(effort: Effort, plies: usize) -> [Pass; 3] {
        let nodes = effort.look_back / 4;
        let glance = (15 * nodes / (plies as u64 + 1)).clamp(nodes / 100, nodes / 4);
        [
            Pass { nodes: glance, doubts: 4, is_last: false },
            Pass { nodes, doubts: 12, is_last: false },
            Pass::last(effort),
        ]
    }

    pub fn last(effort: Effort) -> Pass {
        Pass { nodes: effort.look_back, doubts: usize::MAX, is_last: true }
    }

    /// However long the game, it searches about a hundred times `effort.look_back` at most.
    pub fn audit(effort: Effort, plies: usize) -> Pass {
        let nodes = effort.look_back * 20 / (plies as u64).max(60);
        Pass { nodes, doubts: 12, is_last: true }
    }
}

/// The best play in a position, the move of the game aside.
#[derive(Clone)]
struct Rival<R: Playable> {
    line: Option<Line<R>>,
    /// The size of the search that found it.
    nodes: u64,
    /// Whether the position after its first move was searched too.
    is_checked: bool,
}

pub struct Survey<'a, R: Playable> {
    /// The whole game.
    pub game: &'a Game<R>,
    /// The same, taken back to the position that is being searched.
    cursor: Game<R>,
    /// Who lost, by the result.
    pub loser: Option<Side>,
    analyst: &'a mut dyn Analyst<R>,
    pub effort: Effort,
    pub stop: &'a Stop,
    /// For the start, then after each move.
    rivals: Vec<Rival<R>>,
    /// For each move, whether a draw can be claimed after it.
    claimable: Vec<bool>,
    /// For each move, the one that a hint gives in its place, once that has been asked.
    hints: Vec<Option<R::Move>>,
}

impl<'a, R: Playable> Survey<'a, R> {
    pub fn new(
        game: &'a Game<R>,
        loser: Option<Side>,
        analyst: &'a mut dyn Analyst<R>,
        effort: Effort,
        stop: &'a Stop,
    ) -> Self {
        let rivals =
            vec![Rival { line: None, nodes: 0, is_checked: false }; game.positions().len()];
        let mut cursor = Game::new(game.positions()[0], game.house());
        let plays_into_claim = |&mv: &R::Move| cursor.play(mv).is_ok() && is_claimable(&cursor);
        let claimable = game.moves().iter().map(plays_into_claim).collect();
        let (cursor, hints) = (game.clone(), vec![None; game.moves().len()]);
        Survey { game, cursor, loser, analyst, effort, stop, rivals, claimable, hints }
    }

    /// Searches every position, then looks closer at the doubtful moves, the worst first.
    pub fn deepen(&mut self, pass: Pass) -> Result<(), EngineFault> {
        for ply in (0..self.rivals.len()).rev() {
            self.search_rival(ply, pass.nodes)?;
        }
        let closer = CLOSER * pass.nodes;
        for _ in 0..pass.doubts {
            let Some(ply) = self.worst_doubt(closer).filter(|_| !self.stop.is_raised()) else {
                break;
            };
            let (game, known) = (self.at(ply).clone(), self.hints[ply]);
            let mut adviser = Adviser::new(self.effort, self.stop);
            let mut ask = || Some(adviser.analyse(&game, &game.position().moves())?.best.first);
            // The hint has tables of its own, so it is worked out meanwhile.
            let hint = thread::scope(|scope| {
                let hint = scope.spawn(move || known.or_else(&mut ask));
                self.search_rival(ply + 1, closer)?;
                self.search_rival(ply, closer)?;
                self.check_rival(ply, closer / 2)?;
                Ok(hint.join().unwrap_or_else(|panic| resume_unwind(panic)))
            })?;
            self.prefer_hint(ply, hint.unwrap_or(self.game.moves()[ply]), closer / 2)?;
        }
        Ok(())
    }

    /// Makes the hint's move the rival, unless the closer look has found one that is clearly better.
    fn prefer_hint(&mut self, ply: usize, hint: R::Move, nodes: u64) -> Result<(), EngineFault> {
        let (game, played) = (self.at(ply).clone(), self.game.moves()[ply]);
        self.hints[ply] = Some(hint);
        let rival = self.rivals[ply].line.as_ref().filter(|it| hint != it.first && hint != played);
        if let Some(score) = rival.map(|it| it.score) {
            let line = self.played_out(&game, hint, nodes)?;
            if line.score >= score - if is_decided(score) { 0 } else { R::BLUNDER / 4 } {
                self.rivals[ply].line = Some(line);
            }
        }
        Ok(())
    }

    /// The move that looks worst, of those that have not been searched with so many `nodes`.
    fn worst_doubt(&self, nodes: u64) -> Option<usize> {
        let comparisons = self.comparisons();
        let turning_point = self.turning_point(&comparisons);
        let is_open = |&ply: &usize| {
            let rival = &self.rivals[ply];
            (rival.nodes < nodes || !rival.is_checked || self.hints[ply].is_none())
                && (comparisons[ply].is_doubtful() || turning_point == Some(ply))
        };
        let margin = |ply: usize| comparisons[ply].margin();
        (0..comparisons.len()).filter(is_open).min_by(|&a, &b| margin(a).total_cmp(&margin(b)))
    }

    fn search_rival(&mut self, ply: usize, nodes: u64) -> Result<(), EngineFault> {
        if self.rivals[ply].nodes < nodes && !self.stop.is_raised() {
            let (moves, game) = (self.unplayed(ply), self.at(ply).clone());
            let line = self.best(&game, moves, nodes)?;
            self.rivals[ply] = Rival { line, nodes, is_checked: false };
        }
        Ok(())
    }

    /// The played move's score knows how the game went on, so a rival may only seem better because
    /// its search was shallower. The position after the rival is therefore searched too. If its
    /// score drops, the next best move is tried.
    fn check_rival(&mut self, ply: usize, nodes: u64) -> Result<(), EngineFault> {
        self.rivals[ply].is_checked = true;
        let Some(line) = self.rivals[ply].line.clone() else { return Ok(()) };
        let game = self.at(ply).clone();
        let mut best = self.played_out(&game, line.first, nodes)?;
        if best.score < line.score - R::BLUNDER / 4 {
            let mut rest = self.unplayed(ply);
            rest.retain(|&mv| mv != line.first);
            if let Some(next) = self.best(&game, rest, nodes)? {
                let next = self.played_out(&game, next.first, nodes)?;
                best = std::cmp::max_by_key(next, best, |line| line.score);
            }
        }
        self.rivals[ply].line = Some(best);
        Ok(())
    }

    /// `mv`, and the best play from the position after it.
    fn played_out(
        &mut self,
        game: &Game<R>,
        mv: R::Move,
        nodes: u64,
    ) -> Result<Line<R>, EngineFault> {
        let after = continued(game, &[mv]);
        let reply = self.best(&after, open_moves(&after), nodes)?;
        Ok(drawn_if(is_claimable(&after), led_by(mv, reply.as_ref(), &after)))
    }

    fn best(
        &mut self,
        game: &Game<R>,
        moves: Vec<R::Move>,
        nodes: u64,
    ) -> Result<Option<Line<R>>, EngineFault> {
        if moves.is_empty() {
            return Ok(None);
        }
        let limits = match self.effort.look_back_time {
            Some(time) => Limits::time(time.mul_f64(nodes as f64 / self.effort.look_back as f64)),
            None => Limits::nodes(nodes),
        };
        let is_all = moves.len() == game.position().moves().len();
        let limits = if is_all { limits } else { limits.among(moves) };
        let best = self.analyst.analyse(game, &limits, self.stop)?.best();
        // An outside engine may not know of the draws that can be claimed.
        Ok(best.map(|line| drawn_if(is_claimable(&continued(game, &[line.first])), line)))
    }

    /// The moves that could have been played at `ply`, and were not.
    fn unplayed(&self, ply: usize) -> Vec<R::Move> {
        match self.game.moves().get(ply) {
            Some(&played) => others(&self.game.positions()[ply], played),
            None => open_moves(self.game),
        }
    }

    /// The game as it stood after `ply` moves.
    pub fn at(&mut self, ply: usize) -> &Game<R> {
        while self.cursor.moves().len() > ply && self.cursor.undo().is_some() {}
        while self.cursor.moves().len() < ply && self.cursor.redo().is_some() {}
        &self.cursor
    }

    /// The score of the last position, for the side to move there.
    pub fn last_score(&self) -> Score {
        let best = self.rivals.last().and_then(|rival| rival.line.as_ref());
        let best = best.filter(|_| !is_claimable(self.game));
        best.map_or_else(|| final_score(self.game.status(), 0), |line| line.score)
    }

    /// Each move of the game beside its rival.
    pub fn comparisons(&self) -> Vec<Comparison<R>> {
        let mut reply = self.rivals.last().and_then(|rival| rival.line.clone());
        let mut all = Vec::new();
        for (ply, &mv) in self.game.moves().iter().enumerate().rev() {
            let played = drawn_if(self.claimable[ply], led_by(mv, reply.as_ref(), self.game));
            let (rival, is_hinted) = (self.rivals[ply].line.clone(), self.hints[ply] == Some(mv));
            let comparison = Comparison { played, rival, is_hinted };
            reply = Some(comparison.best().clone());
            all.push(comparison);
        }
        all.reverse();
        all
    }
}

/// Whether a repetition or the fifty moves let either side claim a draw.
fn is_claimable<R: Playable>(game: &Game<R>) -> bool {
    !game.claims().is_empty()
}

fn drawn_if<R: Playable>(is_drawn: bool, line: Line<R>) -> Line<R> {
    if is_drawn { Line { first: line.first, rest: Vec::new(), score: DRAW } } else { line }
}

/// The legal moves, unless the game is over.
fn open_moves<R: Playable>(game: &Game<R>) -> Vec<R::Move> {
    if game.status().ending().is_some() { Vec::new() } else { game.position().moves().to_vec() }
}

/// The line of `mv` and its `reply`. Without a reply, `mv` has ended `game`.
fn led_by<R: Playable>(mv: R::Move, reply: Option<&Line<R>>, game: &Game<R>) -> Line<R> {
    let score =
        a_ply_earlier(reply.map_or_else(|| final_score(game.status(), 0), |reply| reply.score));
    Line { first: mv, rest: reply.into_iter().flat_map(Line::moves).take(LONGEST).collect(), score }
}
