//! What the search leaves out or looks at less deeply, because it is unlikely to matter.

use super::Search;
use super::node::Node;
use super::order::HISTORY_LIMIT;
use crate::playable::Playable;
use crate::score::{Score, UNIT, is_decided};

impl<R: Playable> Search<'_, R> {
    /// A score of `beta` or more, where one is likely enough to spare the full search.
    pub(super) fn prune(&mut self, position: &R, node: Node, beta: Score) -> Option<Score> {
        let evaluation = node.evaluation.filter(|_| !node.is_principal && !is_decided(beta))?;
        if R::MUST_CAPTURE {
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

    /// Where passing proves nothing, a much shallower search has to beat `beta` by a margin.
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
    /// Whether ordinary moves may go unsearched: near the leaves, and away from the expected line.
    pub fn may_prune<R: Playable>(self, alpha: Score) -> bool {
        let is_calm = self.evaluation.is_some() && !is_decided(alpha);
        !R::MUST_CAPTURE && is_calm && !self.is_principal && self.depth <= 7
    }

    /// Whether the quiet moves that are left are too unlikely to reach `alpha`.
    pub fn is_futile(self, tried: i32, alpha: Score) -> bool {
        let is_late =
            tried >= (4 + self.depth * self.depth) / if self.is_improving { 1 } else { 2 };
        let depth = self.depth - self.reduction(tried, 0, false);
        is_late || self.evaluation.is_some_and(|score| score + 70 * depth + 50 <= alpha)
    }

    /// The most material that an ordinary move may seem to lose and still be searched.
    pub fn see_margin(self, is_forcing: bool) -> Score {
        self.depth * if is_forcing { UNIT } else { UNIT / 2 }
    }

    /// How many plies shallower a late, ordinary move is searched at first.
    pub fn reduction(self, tried: i32, history: i32, is_forcing: bool) -> i32 {
        if tried < 2 || self.evaluation.is_none() {
            return 0;
        }
        // In sixteenths of a ply, growing with the logarithms of the depth and of the move's place.
        let log = |n: i32| (n * n).max(1).ilog2() as i32;
        let sixteenths = 12 + log(self.depth) * log(tried) * 3 / 4
            - 16 * i32::from(self.is_principal)
            - 16 * i32::from(is_forcing)
            + 8 * i32::from(!self.is_improving)
            - 24 * history / HISTORY_LIMIT;
        (sixteenths / 16).min(self.depth - 2).max(0)
    }
}
