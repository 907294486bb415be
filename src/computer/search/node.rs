//! One node of the tree: principal variation search, its pruning, and the search of captures.

use super::order::{HISTORY_LIMIT, Ranked};
use super::path::{faded, table_key};
use super::table::{Bound, Finding};
use super::{MAX_PLY, Search};
use crate::computer::playable::Playable;
use crate::computer::score::{DECIDED, DRAW, INFINITE, Score, UNIT, is_decided, lost_at};

/// Alpha and beta: the scores between which the exact one matters.
type Window = (Score, Score);

/// What is known of a node before its moves are tried.
#[derive(Clone, Copy)]
struct Node {
    depth: i32,
    ply: usize,
    /// Whether it lies on the expected line, where little is pruned.
    is_principal: bool,
    /// There is none while the side to move is forced.
    evaluation: Option<Score>,
    /// Whether the evaluation has risen since this side's last turn.
    is_improving: bool,
    remembered: Option<usize>,
}

impl<R: Playable> Search<'_, R> {
    /// The score of the move from `ply` that leads to `next`. Unless it is the first, it must show
    /// in a narrow search, `reduction` plies shallower, that it deserves a full one.
    pub(super) fn descend(
        &mut self,
        next: &R,
        depth: i32,
        reduction: i32,
        (alpha, beta): Window,
        ply: usize,
        is_first: bool,
    ) -> Score {
        if !is_first {
            let narrow = (-alpha - 1, -alpha);
            let mut score = -self.visit(next, depth - reduction, narrow, ply + 1);
            if score > alpha && reduction > 0 {
                score = -self.visit(next, depth, narrow, ply + 1);
            }
            if score <= alpha || score >= beta {
                return score;
            }
        }
        -self.visit(next, depth, (-beta, -alpha), ply + 1)
    }

    fn visit(&mut self, position: &R, depth: i32, (alpha, beta): Window, ply: usize) -> Score {
        self.lines[ply].clear();
        let (key, left) = (position.key(), self.path.plies_left(position));
        if self.path.repeats(key, ply, position.count().plies) {
            return DRAW;
        }
        if depth <= 0 || left == 0 || ply >= MAX_PLY || position.is_dead() {
            return self.quiesce(position, (alpha, beta), ply, true);
        }
        let is_principal = beta - alpha > 1;
        // No line from here ends sooner than at once.
        let (alpha, beta) = (alpha.max(lost_at(ply)), beta.min(-lost_at(ply + 1)));
        if alpha >= beta || !self.budget.spend() {
            return alpha;
        }

        let key = table_key(key, left);
        let known = self.table.get(key, ply);
        if let Some(known) = known
            && !is_principal
            && known.depth >= depth
            && known.settles((alpha, beta))
        {
            return known.score;
        }

        let node = self.open(position, depth, ply, is_principal, known);
        if let Some(score) = self.cut_short(position, node, beta) {
            return score;
        }
        let finding = self.try_moves(position, node, (alpha, beta));
        self.table.put(key, ply, finding);
        finding.score
    }

    fn open(
        &mut self,
        position: &R,
        depth: i32,
        ply: usize,
        is_principal: bool,
        known: Option<Finding>,
    ) -> Node {
        let evaluation = (!position.is_forced()).then(|| evaluate(position));
        self.evaluations[ply] = evaluation;
        let before = ply.checked_sub(2).and_then(|ply| self.evaluations[ply]);
        // A node that no earlier iteration reached is unlikely to matter.
        let depth = depth - i32::from(known.is_none() && depth >= 5 && evaluation.is_some());
        let remembered = known.and_then(|known| known.best);
        Node { depth, ply, is_principal, evaluation, is_improving: evaluation > before, remembered }
    }

    /// A score of `beta` or more, where one is likely enough to spare the full search.
    fn cut_short(&mut self, position: &R, node: Node, beta: Score) -> Option<Score> {
        let Node { depth, ply, .. } = node;
        let evaluation = node.evaluation.filter(|_| !node.is_principal && !is_decided(beta))?;
        if R::MUST_CAPTURE {
            // Passing proves nothing here, so a much shallower search has to clear a higher bar.
            let bar = beta + 10 * depth;
            if depth < 3 || is_decided(bar) {
                return None;
            }
            let score = self.visit(position, depth * 2 / 5, (bar - 1, bar), ply);
            return (score >= bar)
                .then(|| if is_decided(score) { score } else { score - 10 * depth });
        }
        if evaluation < beta || !position.has_spare_moves() {
            return None;
        }
        if depth <= 6 && evaluation - 80 * (depth - i32::from(node.is_improving)) - 20 >= beta {
            return Some(evaluation);
        }
        let passed = position.pass().filter(|_| depth >= 3)?;
        let reduction = 4 + depth / 4 + ((evaluation - beta) / (2 * UNIT)).min(2);
        let score = -self.visit(&passed, depth - reduction, (-beta, 1 - beta), ply + 1);
        (score >= beta).then(|| if is_decided(score) { beta } else { score })
    }

    fn try_moves(&mut self, position: &R, node: Node, (mut alpha, beta): Window) -> Finding {
        let Node { depth, ply, .. } = node;
        let moves = position.moves();
        let mut found =
            Finding { score: -INFINITE, bound: Bound::AtMost, depth, best: node.remembered };
        if moves.is_empty() {
            return Finding { score: without_moves(position, ply), bound: Bound::Exact, ..found };
        }
        self.order.queue_all(position, &moves, node.remembered, ply);
        let (mut tried, mut failed) = (0, Failed::default());
        while let Some(ranked) = self.order.next(ply) {
            let mv = moves[ranked.index];
            let next = position.after(mv);
            let (is_quiet, is_forcing) = (position.gain(mv) == 0, next.is_forced());
            let may_skip = found.score > -DECIDED && ranked.is_ordinary() && !is_forcing;
            if may_skip && is_futile(position, mv, node, tried, alpha) {
                continue;
            }
            let is_extended = if R::MUST_CAPTURE {
                moves.len() == 1
            } else {
                is_forcing && position.exchange(mv) >= 0
            };
            let deeper = depth - 1 + i32::from(is_extended);
            let reduction = reduction::<R>(node, ranked, tried, is_forcing).min(deeper - 1).max(0);
            let score = self.descend(&next, deeper, reduction, (alpha, beta), ply, tried == 0);
            if self.budget.is_out() {
                break;
            }
            tried += 1;
            found.score = found.score.max(score);
            if score > alpha {
                alpha = score;
                (found.bound, found.best) = (Bound::Exact, Some(ranked.index));
                self.extend_line(mv, ply);
            }
            if score >= beta {
                found.bound = Bound::AtLeast;
                if is_quiet {
                    let failed = failed.iter().map(|index| moves[index]);
                    self.order.reward::<R>(position.turn(), mv, failed, depth, ply);
                }
                break;
            }
            if is_quiet {
                failed.add(ranked.index);
            }
        }
        found
    }

    /// Plays on until nothing hangs. `may_parry` lets a menaced side try every move, once.
    fn quiesce(
        &mut self,
        position: &R,
        (mut alpha, beta): Window,
        ply: usize,
        may_parry: bool,
    ) -> Score {
        self.lines[ply].clear();
        if !self.budget.spend() || position.is_dead() {
            return DRAW;
        }
        if self.path.plies_left(position) == 0 || ply >= MAX_PLY {
            return if position.moves().is_empty() { without_moves(position, ply) } else { DRAW };
        }
        let is_forced = position.is_forced();
        let must_move = is_forced || may_parry && position.is_menaced();
        let mut best = if must_move { -INFINITE } else { evaluate(position) };
        if best >= beta {
            return best;
        }
        let moves = position.moves();
        if moves.is_empty() {
            return without_moves(position, ply);
        }
        if must_move {
            self.order.queue_all(position, &moves, None, ply);
        } else {
            self.order.queue_gains(position, &moves, alpha - best - 2 * UNIT, ply);
        }
        alpha = alpha.max(best);
        while let Some(ranked) = self.order.next(ply) {
            let mv = moves[ranked.index];
            let next = position.after(mv);
            let score = -self.quiesce(&next, (-beta, -alpha), ply + 1, may_parry && is_forced);
            best = best.max(score);
            if score >= beta {
                break;
            }
            if score > alpha {
                alpha = score;
                self.extend_line(mv, ply);
            }
        }
        best
    }

    /// Makes `mv`, and the line found after it, the line at `ply`.
    fn extend_line(&mut self, mv: R::Move, ply: usize) {
        let (upper, lower) = self.lines.split_at_mut(ply + 1);
        upper[ply].clear();
        upper[ply].push(mv);
        upper[ply].extend_from_slice(&lower[0]);
    }
}

/// The quiet moves that were tried in vain, by their places among the first 128 legal moves.
#[derive(Clone, Copy, Default)]
struct Failed(u128);

impl Failed {
    fn add(&mut self, index: usize) {
        self.0 |= 1u128.checked_shl(index as u32).unwrap_or(0);
    }

    fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let index = (self.0 != 0).then(|| self.0.trailing_zeros() as usize);
            self.0 &= self.0.wrapping_sub(1);
            index
        })
    }
}

#[inline]
fn evaluate<R: Playable>(position: &R) -> Score {
    faded(position.evaluate(), position.count().plies)
}

/// The score of a side that cannot move: lost, unless it is stalemate.
fn without_moves<R: Playable>(position: &R, ply: usize) -> Score {
    let is_lost = position.status().ending().is_some_and(|ending| ending.is_loss());
    if is_lost { lost_at(ply) } else { DRAW }
}

/// Whether an ordinary move near the leaves is too unlikely to reach `alpha` to be searched.
fn is_futile<R: Playable>(position: &R, mv: R::Move, node: Node, tried: i32, alpha: Score) -> bool {
    let Node { depth, .. } = node;
    let Some(evaluation) = node.evaluation else { return false };
    if R::MUST_CAPTURE || node.is_principal || depth > 6 || is_decided(alpha) {
        return false;
    }
    let is_late = tried >= (4 + depth * depth) / if node.is_improving { 1 } else { 2 };
    let is_hopeless = evaluation + 90 * depth + UNIT <= alpha;
    position.gain(mv) == 0 && (is_late || is_hopeless) || position.exchange(mv) < -80 * depth
}

/// How many plies shallower a late, ordinary move is searched at first.
fn reduction<R: Playable>(node: Node, ranked: Ranked, tried: i32, is_forcing: bool) -> i32 {
    if node.depth < 2 || tried < 2 || !ranked.is_ordinary() || node.evaluation.is_none() {
        return 0;
    }
    // In sixteenths of a ply, growing with the logarithms of the depth and of the move's place.
    let log = |n: i32| (n * n).ilog2() as i32;
    let sixteenths = 12 + log(node.depth) * log(tried) * if R::MUST_CAPTURE { 3 } else { 4 } / 4
        - 16 * i32::from(node.is_principal)
        - 16 * i32::from(is_forcing && !R::MUST_CAPTURE)
        + 8 * i32::from(!node.is_improving)
        - 24 * ranked.history() / HISTORY_LIMIT;
    sixteenths / 16
}
