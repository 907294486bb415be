//! Alpha-beta with iterative deepening, for the goal of a small game.

use damier_rules::{Kind, Piece, Rules, Square};

use crate::budget::Budget;
use crate::choice::Glance;
use crate::playable::{centrality, relative_rank, worth};
use crate::score::{INFINITE, Score, UNIT, WIN, final_score, is_decided, lost_at};
use crate::{Line, Playable, SmallGame, SmallGoal, Stop};

pub struct GoalSearch {
    small: &'static SmallGame,
    budget: Budget,
}

impl GoalSearch {
    pub fn new(small: &'static SmallGame, nodes: u64, stop: &Stop) -> GoalSearch {
        GoalSearch { small, budget: Budget::nodes(nodes, stop) }
    }

    /// Whether the budget has cut a search short.
    pub fn is_out(&self) -> bool {
        self.budget.is_out()
    }

    /// A line for each of `moves`, the best first, from the deepest search that the budget allows.
    /// Only scores within `margin` of the best are exact: the others are at most what they say.
    pub fn lines<R: Playable>(
        &mut self,
        position: &R,
        moves: &[R::Move],
        depth: i32,
        margin: Score,
    ) -> Vec<Line<R>> {
        let mut lines: Vec<_> = moves.iter().map(|&mv| self.without_reply(position, mv)).collect();
        for depth in 1..=depth {
            lines.sort_by_key(|line| -line.score);
            let (mut deeper, mut best) = (Vec::new(), -INFINITE);
            for &Line { first, .. } in &lines {
                let (mut rest, floor) = (Vec::new(), (best - margin - 1).max(-INFINITE));
                let score = self.score(position, first, (depth, 0), (floor, INFINITE), &mut rest);
                best = best.max(score);
                deeper.push(Line { first, rest, score });
            }
            if self.is_out() {
                break;
            }
            lines = deeper;
            if is_decided(best) && WIN - best.abs() <= depth {
                break;
            }
        }
        lines.sort_by_key(|line| -line.score);
        lines
    }

    /// A glance at each of `moves`.
    pub fn glances<R: Playable>(&mut self, position: &R, moves: &[R::Move]) -> Vec<Glance<R>> {
        let glance = |&mv: &R::Move| Glance {
            mv,
            at_once: self.without_reply(position, mv).score,
            after_captures: self.score(
                position,
                mv,
                (1, 0),
                (-INFINITE, INFINITE),
                &mut Vec::new(),
            ),
        };
        moves.iter().map(glance).collect()
    }

    /// The score of a move by the position after it, with no search.
    pub fn without_reply<R: Playable>(&self, position: &R, first: R::Move) -> Line<R> {
        let wins = self.small.is_won_by(position, first);
        let score = if wins { -lost_at(1) } else { -self.evaluate(&position.after(first)) };
        Line { first, rest: Vec::new(), score }
    }

    /// The score of `mv` for the side that plays it. `rest` is given the play that follows.
    fn score<R: Playable>(
        &mut self,
        position: &R,
        mv: R::Move,
        (depth, ply): (i32, usize),
        (alpha, beta): (Score, Score),
        rest: &mut Vec<R::Move>,
    ) -> Score {
        if self.small.is_won_by(position, mv) {
            return -lost_at(ply + 1);
        }
        -self.search(&position.after(mv), (depth - 1, ply + 1), (-beta, -alpha), rest)
    }

    /// Past its depth it follows only captures and promotions.
    fn search<R: Playable>(
        &mut self,
        position: &R,
        (depth, ply): (i32, usize),
        (mut alpha, beta): (Score, Score),
        line: &mut Vec<R::Move>,
    ) -> Score {
        let mut moves = position.moves().to_vec();
        if moves.is_empty() {
            return final_score(position.status(), ply);
        }
        let mut best = -INFINITE;
        if !self.budget.spend() || depth <= 0 && position.obliged().is_empty() {
            best = self.evaluate(position);
            moves.retain(|&mv| position.gain(mv) > 0 && !self.is_out());
        }
        moves.sort_by_cached_key(|&mv| -position.gain(mv));
        for mv in moves {
            alpha = alpha.max(best);
            if alpha >= beta {
                break;
            }
            let mut rest = Vec::new();
            let score = self.score(position, mv, (depth, ply), (alpha, beta), &mut rest);
            if score > best {
                rest.insert(0, mv);
                (best, *line) = (score, rest);
            }
        }
        best
    }

    /// For the side to move.
    fn evaluate<R: Rules>(&self, position: &R) -> Score {
        let signed = |(at, piece): (Square, Piece)| {
            let value = self.value::<R>(at, piece);
            if piece.side == position.turn() { value } else { -value }
        };
        position.pieces().map(signed).sum()
    }

    /// Where pieces are only counted, they are all worth much the same. A pawn or a man gains as it
    /// nears the far row, and much more if that is its goal.
    fn value<R: Rules>(&self, at: Square, Piece { side, kind }: Piece) -> Score {
        let advance = Score::from(relative_rank::<R>(at, side));
        let centre = Score::from(centrality::<R>(at));
        let is_counted = matches!(self.small.goals[!side as usize], SmallGoal::DownTo(1..));
        let material = if is_counted { 2 * UNIT + worth(kind) / 10 } else { worth(kind) };
        material
            + match (kind, self.small.goals[side as usize]) {
                (Kind::Pawn | Kind::Man, SmallGoal::Promote) => 2 * advance * advance,
                (Kind::Pawn | Kind::Man, SmallGoal::DownTo(_)) => 3 * advance,
                _ => 2 * centre,
            }
    }
}
