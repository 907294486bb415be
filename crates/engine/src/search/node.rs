//! One node of the tree: principal variation search, its pruning and reductions, and quiescence.

use damier_rules::bits::indices;

use super::endings::Verdict;
use super::order::{HISTORY_LIMIT, Ranked};
use super::path::{faded, table_key};
use super::table::{Bound, TableEntry};
use super::{MAX_PLY, Search};
use crate::playable::Playable;
use crate::score::{DECIDED, DRAW, INFINITE, Score, UNIT, final_score, is_decided, lost_at};

/// Alpha and beta: the scores between which the exact one matters.
pub type Window = (Score, Score);

/// What is known of a node before its moves are tried.
#[derive(Clone, Copy)]
struct Node {
    depth: i32,
    ply: usize,
    /// Whether it is on the principal variation, where little is pruned.
    is_principal: bool,
    /// There is none in check, or while a capture is compulsory.
    evaluation: Option<Score>,
    /// Whether the evaluation has risen since this side's last turn.
    is_improving: bool,
}

impl<R: Playable> Search<'_, R> {
    /// The score of the move from `ply` that leads to `next`. With a `reduction`, it first gets a
    /// null-window search that many plies shallower, and a full one only if it beats alpha.
    pub(super) fn descend(
        &mut self,
        next: &R,
        depth: i32,
        reduction: Option<i32>,
        (alpha, beta): Window,
        ply: usize,
    ) -> Score {
        if let Some(reduction) = reduction {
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
        match self.probe(position) {
            Some(Verdict::Draw) => return DRAW,
            Some(verdict) => {
                let visit =
                    |search: &mut Self, depth, window| search.visit(position, depth, window, ply);
                return self.judged(verdict, depth, (alpha, beta), visit);
            }
            None => {}
        }
        let (key, left) = (position.key(), self.path.plies_left(position));
        if self.path.repeats(key, ply, position.count().plies) {
            return DRAW;
        }
        if left == 0 || ply >= MAX_PLY || position.is_dead() {
            return if position.moves().is_empty() {
                final_score(position.status(), ply)
            } else {
                DRAW
            };
        }
        let known = self.table.get(table_key(key, left), ply);
        let is_principal = beta - alpha > 1;
        if let Some(known) = known
            && !is_principal
            && known.depth >= depth
            && known.settles((alpha, beta))
        {
            return known.score;
        }
        if depth <= 0 {
            return self.quiesce(position, (alpha, beta), ply, true);
        }
        // Mate distance pruning.
        let (alpha, beta) = (alpha.max(lost_at(ply)), beta.min(-lost_at(ply + 1)));
        if alpha >= beta || !self.budget.spend() {
            return alpha;
        }

        let node = self.open(position, depth, ply, is_principal, known);
        if let Some(score) = self.prune(position, node, beta) {
            return score;
        }
        let entry = self.try_moves(position, node, known, (alpha, beta));
        if !self.budget.is_out() {
            self.table.put(table_key(key, left), ply, entry);
        }
        entry.score
    }

    fn open(
        &mut self,
        position: &R,
        depth: i32,
        ply: usize,
        is_principal: bool,
        known: Option<TableEntry>,
    ) -> Node {
        let evaluation = (!position.is_forced()).then(|| self.evaluate(position));
        self.evaluations[ply] = evaluation;
        let before = ply.checked_sub(2).and_then(|ply| self.evaluations[ply]);
        // Internal iterative reduction: a node that is not in the table is unlikely to matter.
        let is_new = known.is_none() && evaluation.is_some();
        Node {
            depth: depth - i32::from(is_new && depth >= 4),
            ply,
            is_principal,
            evaluation: evaluation.map(|guess| known.map_or(guess, |known| known.correct(guess))),
            is_improving: evaluation > before,
        }
    }

    /// Searches the moves of a node, the table's move first. It often causes a cutoff, and then the
    /// others need no ranking.
    fn try_moves(
        &mut self,
        position: &R,
        node: Node,
        known: Option<TableEntry>,
        (mut alpha, beta): Window,
    ) -> TableEntry {
        let Node { depth, ply, .. } = node;
        let moves = position.moves();
        let remembered = known.and_then(|known| known.best).filter(|&index| index < moves.len());
        let mut found =
            TableEntry { score: -INFINITE, bound: Bound::Upper, depth, best: remembered };
        if moves.is_empty() {
            return TableEntry {
                score: final_score(position.status(), ply),
                bound: Bound::Exact,
                ..found
            };
        }
        let singularity = known.and_then(|known| self.singularity(position, &moves, node, known));
        if let Some(Singularity::MultiCut(score)) = singularity
            && score >= beta
        {
            return TableEntry { score, bound: Bound::Lower, depth: depth - 1, ..found };
        }
        let (mut tried, mut failed) = (0, Failed::default());
        for turn in 0.. {
            if turn == usize::from(remembered.is_some()) {
                self.order.queue_all(position, &moves, remembered, ply);
            }
            let first = remembered.filter(|_| turn == 0).map(Ranked::remembered);
            let Some(ranked) = first.or_else(|| self.order.next(ply)) else { break };
            let may_prune = found.score > -DECIDED && node.may_prune::<R>(alpha);
            let is_singular = first.is_some() && singularity == Some(Singularity::Singular);
            let next_move = NextMove { ranked, tried, may_prune, is_singular };
            let Some(score) = self.try_move(position, &moves, node, next_move, (alpha, beta))
            else {
                continue;
            };
            if self.budget.is_out() {
                break;
            }
            let mv = moves[ranked.index()];
            tried += 1;
            found.score = found.score.max(score);
            if score > alpha {
                alpha = score;
                let bound = if score >= beta { Bound::Lower } else { Bound::Exact };
                (found.bound, found.best) = (bound, Some(ranked.index()));
                self.extend_line(mv, ply);
            }
            match (score >= beta, position.gain(mv) == 0) {
                (true, true) => {
                    let failed = failed.iter().map(|index| moves[index]);
                    self.order.reward::<R>(position.turn(), mv, failed, depth, ply);
                    break;
                }
                (true, false) => break,
                (false, true) => failed.add(ranked.index()),
                (false, false) => {}
            }
        }
        let is_quiet = |index: usize| position.gain(moves[index]) == 0;
        if let Some(guess) = self.evaluations[ply]
            && (found.bound == Bound::Upper || found.best.is_some_and(is_quiet))
        {
            self.correction.learn(position, guess, found);
        }
        found
    }

    /// The test for a singular extension: a search of half the depth tells whether any move comes
    /// near the `known` best one. It is only made far from the leaves.
    fn singularity(
        &mut self,
        position: &R,
        moves: &[R::Move],
        node: Node,
        known: TableEntry,
    ) -> Option<Singularity> {
        let is_trusted = known.bound != Bound::Upper && known.depth >= node.depth - 3;
        if R::MUST_CAPTURE || node.depth < 6 || !is_trusted || is_decided(known.score) {
            return None;
        }
        let bar = known.score - 3 * node.depth;
        let node = Node { depth: (node.depth - 1) / 2, is_principal: false, ..node };
        self.order.queue_all(position, moves, Some(known.best?), node.ply);
        let mut tried = 0;
        while let Some(ranked) = self.order.next(node.ply) {
            let may_prune = tried > 0 && node.may_prune::<R>(bar);
            let next_move = NextMove { ranked, tried, may_prune, is_singular: false };
            match self.try_move(position, moves, node, next_move, (bar - 1, bar)) {
                Some(score) if score >= bar => return Some(Singularity::MultiCut(bar)),
                Some(_) => tried += 1,
                None => {}
            }
        }
        Some(Singularity::Singular)
    }

    /// The score of one of a node's moves, unless it is pruned.
    #[inline]
    fn try_move(
        &mut self,
        position: &R,
        moves: &[R::Move],
        node: Node,
        NextMove { ranked, tried, may_prune, is_singular }: NextMove,
        window: Window,
    ) -> Option<Score> {
        let mv = moves[ranked.index()];
        let next = position.after(mv);
        let is_forcing = !R::MUST_CAPTURE && next.is_forced();
        if may_prune && ranked.history().is_some() {
            let is_quiet = !is_forcing && position.gain(mv) == 0;
            if is_quiet && node.is_futile::<R>(tried, window.0) {
                self.order.keep_forcing(position, moves, node.ply);
                return None;
            }
            if !position.see_at_least(mv, -node.see_margin(!is_quiet)) {
                return None;
            }
        }
        let is_extended = if R::MUST_CAPTURE {
            moves.len() == 1
        } else {
            is_forcing && position.see_at_least(mv, 0)
        };
        let reduction =
            ranked.history().map_or(0, |history| node.reduction::<R>(tried, history, is_forcing));
        self.order.note::<R>(position.turn(), Some(mv), node.ply);
        let depth = node.depth - 1 + i32::from(is_extended || is_singular);
        Some(self.descend(&next, depth, (tried > 0).then_some(reduction), window, node.ply))
    }

    /// Quiescence search: plays captures until the position is quiet. `may_parry` lets a threatened
    /// side try every move, once.
    fn quiesce(
        &mut self,
        position: &R,
        (mut alpha, beta): Window,
        ply: usize,
        may_parry: bool,
    ) -> Score {
        self.lines[ply].clear();
        match self.probe(position) {
            Some(Verdict::Draw) => return DRAW,
            Some(verdict) => {
                let quiesce =
                    |search: &mut Self, _, window| search.quiesce(position, window, ply, may_parry);
                return self.judged(verdict, 0, (alpha, beta), quiesce);
            }
            None => {}
        }
        if !self.budget.spend() || ply >= MAX_PLY {
            return DRAW;
        }
        let is_forced = position.is_forced();
        let must_move = is_forced || may_parry && position.is_threatened();
        let mut best = if must_move { -INFINITE } else { self.evaluate(position) };
        if best >= beta {
            return best;
        }
        let moves = position.moves();
        if moves.is_empty() {
            return final_score(position.status(), ply);
        }
        if must_move {
            self.order.queue_all(position, &moves, None, ply);
        } else {
            self.order.queue_gains(position, &moves, alpha - best - 3 * UNIT / 2, ply);
        }
        alpha = alpha.max(best);
        while let Some(ranked) = self.order.next(ply) {
            let mv = moves[ranked.index()];
            // Once one way out of a check is known, only those that take something can do better.
            let is_idle = !R::MUST_CAPTURE && best > -DECIDED;
            if is_idle && (position.gain(mv) == 0 || !position.see_at_least(mv, 0)) {
                continue;
            }
            self.order.note::<R>(position.turn(), Some(mv), ply);
            let score = -self.quiesce(
                &position.after(mv),
                (-beta, -alpha),
                ply + 1,
                may_parry && is_forced,
            );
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

    #[inline]
    fn evaluate(&mut self, position: &R) -> Score {
        let evaluation =
            self.table.evaluation(position.key(), || position.evaluate_with(&mut self.evaluator));
        faded(evaluation, position.count().plies)
            + self.correction.of(position)
            + self.sure_win(position)
    }

    /// Makes `mv`, and the line found after it, the line at `ply`.
    fn extend_line(&mut self, mv: R::Move, ply: usize) {
        let (upper, lower) = self.lines.split_at_mut(ply + 1);
        upper[ply].clear();
        upper[ply].push(mv);
        upper[ply].extend_from_slice(&lower[0]);
    }
}

/// The move that a node searches next.
#[derive(Clone, Copy)]
struct NextMove {
    ranked: Ranked,
    /// How many were searched before it.
    tried: i32,
    may_prune: bool,
    /// Whether no other move comes near it, so that it is extended by a ply.
    is_singular: bool,
}

/// How the other moves of a node compare with the remembered one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Singularity {
    Singular,
    /// Another reaches this score too.
    MultiCut(Score),
}

/// The quiet moves that caused no cutoff, as a set of indices. Those past 63 are left out.
#[derive(Clone, Copy, Default)]
struct Failed(u64);

impl Failed {
    fn add(&mut self, index: usize) {
        self.0 |= 1u64.checked_shl(index as u32).unwrap_or(0);
    }

    fn iter(self) -> impl Iterator<Item = usize> {
        indices(self.0).map(usize::from)
    }
}

impl<R: Playable> Search<'_, R> {
    /// Reverse futility, null-move or ProbCut pruning: a score of `beta` or more, if the node can
    /// be cut without searching its moves.
    fn prune(&mut self, position: &R, node: Node, beta: Score) -> Option<Score> {
        let evaluation = node.evaluation.filter(|_| !node.is_principal && !is_decided(beta))?;
        if R::MUST_CAPTURE {
            let is_safe = node.depth <= 3 && evaluation - 40 * node.depth >= beta;
            if is_safe && !position.is_threatened() {
                return Some((evaluation + beta) / 2);
            }
            return self.probcut(position, node, beta);
        }
        if evaluation < beta || !position.has_spare_moves() {
            return None;
        }
        let margin = 70 * (node.depth - i32::from(node.is_improving)) + 10;
        if node.depth <= 6 && evaluation - margin >= beta {
            return Some((evaluation + beta) / 2);
        }
        self.null_move(position, node, beta, evaluation - beta)
    }

    /// For draughts, where zugzwang rules out null moves: a much shallower search has to beat
    /// `beta` by a margin.
    fn probcut(&mut self, position: &R, node: Node, beta: Score) -> Option<Score> {
        let margin = 10 * node.depth;
        let bar = Some(beta + margin).filter(|&bar| node.depth >= 3 && !is_decided(bar))?;
        let score = self.visit(position, node.depth * 2 / 5, (bar - 1, bar), node.ply);
        (score >= bar).then(|| if is_decided(score) { score } else { score - margin })
    }

    fn null_move(
        &mut self,
        position: &R,
        node: Node,
        beta: Score,
        surplus: Score,
    ) -> Option<Score> {
        let Node { depth, ply, .. } = node;
        if depth < 3 || self.order.follows_pass(ply) {
            return None;
        }
        let reduction = 4 + depth / 4 + (surplus / (2 * UNIT)).min(2);
        self.order.note::<R>(position.turn(), None, ply);
        let score = -self.visit(&position.pass()?, depth - reduction, (-beta, 1 - beta), ply + 1);
        (score >= beta).then(|| if is_decided(score) { beta } else { score })
    }
}

impl Node {
    /// Whether ordinary moves may go unsearched: near the leaves, and off the principal variation.
    fn may_prune<R: Playable>(self, alpha: Score) -> bool {
        let is_calm = self.evaluation.is_some() && !is_decided(alpha);
        !R::MUST_CAPTURE && is_calm && !self.is_principal && self.depth <= 7
    }

    /// Whether the quiet moves that are left are too unlikely to reach `alpha`.
    fn is_futile<R: Playable>(self, tried: i32, alpha: Score) -> bool {
        let is_late =
            tried >= (4 + self.depth * self.depth) / if self.is_improving { 1 } else { 2 };
        let depth = self.depth - self.reduction::<R>(tried, 0, false);
        is_late || self.evaluation.is_some_and(|score| score + 70 * depth + 50 <= alpha)
    }

    /// The most material that an ordinary move may seem to lose and still be searched.
    fn see_margin(self, is_forcing: bool) -> Score {
        self.depth * if is_forcing { UNIT } else { UNIT / 2 }
    }

    /// Late move reduction: how many plies shallower a late, ordinary move is searched at first.
    fn reduction<R: Playable>(self, tried: i32, history: i32, is_forcing: bool) -> i32 {
        if tried < 2 || self.evaluation.is_none() {
            return 0;
        }
        // In sixteenths of a ply, growing with the logarithms of the depth and of the move's place.
        let log = |n: i32| (n * n).max(1).ilog2() as i32;
        let sixteenths = if R::MUST_CAPTURE { 20 } else { 12 }
            + log(self.depth) * log(tried) * 3 / 4
            - 16 * i32::from(self.is_principal)
            - 16 * i32::from(is_forcing)
            + 8 * i32::from(!self.is_improving)
            - 24 * history / HISTORY_LIMIT;
        (sixteenths / 16).min(self.depth - 2).max(0)
    }
}
