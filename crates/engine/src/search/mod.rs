//! The search: iterative deepening over the moves of the position on the board.

mod endings;
mod node;
mod order;
mod path;
mod table;

use damier_rules::Game;
use endings::{Verdict, verdicts};
use order::MoveOrder;
use path::Path;
use table::{Correction, TranspositionTable};

use crate::analysis::{Analysis, Analyst, EngineFault, Limits, Line};
use crate::budget::{Budget, Stop};
use crate::playable::Playable;
use crate::proof::draws_at_once;
use crate::score::{DRAW, INFINITE, Score, WIN, is_decided};

/// The deepest iteration.
pub const MAX_DEPTH: i32 = 60;
/// The longest line, with its extensions and captures.
const MAX_PLY: usize = 100;

/// The built-in analyst. It allocates nothing until it is asked, and then keeps its tables, so the
/// next position of the same game goes faster. The same questions in the same order, limited by
/// nodes, get the same answers on every machine.
#[derive(Default)]
pub struct Engine {
    memory: Option<Memory>,
}

impl Engine {
    /// [`Analyst::analyse`], which here cannot fail.
    pub fn search<R: Playable>(
        &mut self,
        game: &Game<R>,
        limits: &Limits<R>,
        stop: &Stop,
    ) -> Analysis<R> {
        self.search_reporting(game, limits, stop, &mut |_| {})
    }

    /// [`Analyst::deepen`], which here cannot fail.
    pub fn search_reporting<R: Playable>(
        &mut self,
        game: &Game<R>,
        limits: &Limits<R>,
        stop: &Stop,
        report: &mut dyn FnMut(&Analysis<R>),
    ) -> Analysis<R> {
        let budget = Budget::nodes(limits.nodes.unwrap_or(u64::MAX), stop).within(limits.time);
        let moves = limits.root_moves(game.position());
        let candidates = moves.into_iter().map(|mv| Candidate { mv, bonus: 0 }).collect();
        let depth = limits.depth.map_or(MAX_DEPTH, |depth| depth.min(MAX_DEPTH as u32) as i32);
        self.with_search(game, budget, |search| search.run(candidates, depth, limits.lines, report))
    }

    /// Runs `work` on a search of `game` that uses this engine's tables.
    pub(super) fn with_search<R: Playable, T>(
        &mut self,
        game: &Game<R>,
        budget: Budget,
        work: impl FnOnce(&mut Search<R>) -> T,
    ) -> T {
        let mut search = Search::new(game, budget, self.memory.take());
        let result = work(&mut search);
        self.memory = Some(search.into_memory());
        result
    }
}

impl<R: Playable> Analyst<R> for Engine {
    fn deepen(
        &mut self,
        game: &Game<R>,
        limits: &Limits<R>,
        stop: &Stop,
        report: &mut dyn FnMut(&Analysis<R>),
    ) -> Result<Analysis<R>, EngineFault> {
        Ok(self.search_reporting(game, limits, stop, report))
    }
}

/// A move to choose from.
#[derive(Clone, Copy)]
pub struct Candidate<R: Playable> {
    pub mv: R::Move,
    /// What is added to its score, unless that is a forced win or loss.
    pub bonus: Score,
}

/// The tables that are kept from one search to the next.
pub struct Memory {
    table: TranspositionTable,
    correction: Correction,
    order: MoveOrder,
}

/// One search of a game's last position.
pub struct Search<'a, R: Playable> {
    game: &'a Game<R>,
    budget: Budget,
    table: TranspositionTable,
    correction: Correction,
    order: MoveOrder,
    evaluator: R::Evaluator,
    path: Path,
    /// Whether it looks endings up. It does not while it searches one that it has looked up.
    probes: bool,
    /// By ply, the principal variation from the current node of that ply.
    lines: Vec<Vec<R::Move>>,
    /// By ply, the static evaluation of the current node of that ply, if it has one.
    evaluations: [Option<Score>; MAX_PLY + 1],
}

impl<'a, R: Playable> Search<'a, R> {
    /// A search with the tables of an earlier one, if they are given and large enough.
    pub fn new(game: &'a Game<R>, budget: Budget, memory: Option<Memory>) -> Self {
        let memory = memory.filter(|memory| memory.table.suits(budget.reach()));
        let Memory { table, correction, order } = memory.unwrap_or_else(|| Memory {
            table: TranspositionTable::for_nodes(budget.reach()),
            correction: Correction::new(),
            order: MoveOrder::new(),
        });
        Search {
            game,
            table,
            budget,
            correction,
            order,
            evaluator: R::Evaluator::default(),
            path: Path::new(game),
            probes: true,
            lines: vec![Vec::new(); MAX_PLY + 1],
            evaluations: [None; MAX_PLY + 1],
        }
    }

    fn into_memory(self) -> Memory {
        Memory { table: self.table, correction: self.correction, order: self.order }
    }

    /// The score of a move before any reply, and once the captures that follow it are over. If the
    /// budget is out, both are the first.
    pub fn glance(&mut self, mv: R::Move) -> (Score, Score) {
        let next = self.game.position().after(mv);
        let at_once = -next.evaluate_with(&mut self.evaluator);
        self.order.note::<R>(self.game.position().turn(), Some(mv), 0);
        let after_captures = self.descend(&next, 0, None, (-INFINITE, INFINITE), 0);
        (at_once, if self.budget.is_out() { at_once } else { after_captures })
    }

    /// The best `count` lines that start with one of `candidates`. Each depth is reported.
    pub fn run(
        &mut self,
        candidates: Vec<Candidate<R>>,
        depth: i32,
        count: usize,
        report: &mut dyn FnMut(&Analysis<R>),
    ) -> Analysis<R> {
        let position = *self.game.position();
        let verdicts = self.probes.then(|| verdicts(self.game)).flatten().unwrap_or_default();
        let root = |candidate: Candidate<R>| Root {
            draws: draws_at_once(self.game, candidate.mv),
            verdict: verdicts.iter().find(|(mv, _)| *mv == candidate.mv).map(|it| it.1),
            candidate,
        };
        let mut roots: Vec<Root<R>> = candidates.into_iter().map(root).collect();
        roots.sort_by_cached_key(|root| {
            -root.judged(position.gain(root.candidate.mv)) - root.candidate.bonus
        });
        let unsearched = |root: &Root<R>| Line {
            first: root.candidate.mv,
            rest: Vec::new(),
            score: root.judged(position.evaluate()),
        };
        let lines = roots.iter().take(count.max(1)).map(unsearched).collect();
        let mut found = Analysis { depth: 0, nodes: 0, lines };
        for depth in 1..=depth {
            let mut lines = found.lines.clone();
            for (index, line) in lines.iter_mut().enumerate() {
                self.deepen(&mut roots[index..], depth, line);
            }
            found.nodes = self.budget.spent();
            // An unfinished depth counts only for a single line, since several would come from
            // different depths.
            if !self.budget.is_out() || lines.len() == 1 {
                lines.sort_by_key(|line| -line.score);
                lines.iter_mut().for_each(|line| self.mend(line));
                found.lines = lines;
            }
            if self.budget.is_out() || found.lines.is_empty() {
                break;
            }
            found.depth = depth as u32;
            report(&found);
            // Reductions can hide a quicker mate, so the search goes on to twice the known one's
            // length.
            if found.lines.iter().all(|line| depth >= 2 * (WIN - line.score.abs()) + 2) {
                break;
            }
        }
        found
    }

    /// Searches one depth, in an aspiration window around the last score, which widens until the
    /// new score is inside.
    fn deepen(&mut self, roots: &mut [Root<R>], depth: i32, best: &mut Line<R>) {
        let mut margin = if depth < 5 { 2 * INFINITE } else { 20 };
        let mut score = best.score;
        while !self.budget.is_out() {
            let (alpha, beta) = ((score - margin).max(-INFINITE), (score + margin).min(INFINITE));
            score = self.try_roots(roots, depth, (alpha, beta), best);
            if alpha < score && score < beta {
                return;
            }
            margin *= 3;
        }
    }

    /// Searches every root move. One that proves best goes to the front and into `best`.
    fn try_roots(
        &mut self,
        roots: &mut [Root<R>],
        depth: i32,
        (mut alpha, beta): (Score, Score),
        best: &mut Line<R>,
    ) -> Score {
        let mut highest = -INFINITE;
        for index in 0..roots.len() {
            let Root { candidate: Candidate { mv, bonus }, draws, verdict } = roots[index];
            self.lines[1].clear();
            let score = if draws {
                DRAW
            } else {
                let next = self.game.position().after(mv);
                self.order.note::<R>(self.game.position().turn(), Some(mv), 0);
                let without_bonus = |bound| if is_decided(bound) { bound } else { bound - bonus };
                let window = (without_bonus(alpha), without_bonus(beta));
                let is_late = index >= 3
                    && depth >= 4
                    && !next.is_forced()
                    && self.game.position().gain(mv) == 0;
                let reduction = (index > 0).then_some(i32::from(is_late));
                let descend = |search: &mut Self, depth: i32, window| {
                    search.descend(&next, depth - 1, reduction, window, 0)
                };
                match verdict {
                    Some(verdict) => self.judged(verdict, depth, window, descend),
                    None => descend(self, depth, window),
                }
            };
            if self.budget.is_out() {
                break;
            }
            let score = if is_decided(score) { score } else { score + bonus };
            highest = highest.max(score);
            if score > alpha {
                alpha = score;
                // A score beyond the window comes with no line, so the last one found is kept.
                if score < beta || mv != best.first {
                    best.rest.clone_from(&self.lines[1]);
                }
                (best.first, best.score) = (mv, score);
                roots[..=index].rotate_right(1);
                if score >= beta {
                    break;
                }
            }
        }
        highest
    }
}

/// A candidate, with what is known of it before any search.
#[derive(Clone, Copy)]
struct Root<R: Playable> {
    candidate: Candidate<R>,
    /// Whether the rules end the game in a draw as soon as it is played.
    draws: bool,
    verdict: Option<Verdict>,
}

impl<R: Playable> Root<R> {
    /// Its score, if a search with no tables gives it `score`.
    fn judged(&self, score: Score) -> Score {
        self.verdict.map_or(score, |verdict| verdict.applied_to(score))
    }
}
