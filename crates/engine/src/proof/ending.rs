//! Solves small endings outright, with no limit on the number of moves.
//!
//! The set of won positions grows until nothing more can join it. Each of the attacker's moves waits
//! on one reply that is not known to lose, and is examined again if that reply turns out to. A
//! position that is not won when no move is left to examine is no win. Draws by a count of moves
//! are ignored.

use std::collections::{HashMap, VecDeque};

use damier_rules::{Ending, Kind, Rules};

use super::{Prover, Win};
use crate::Playable;

/// What is known so far. It is kept from one question to the next.
#[derive(Default)]
pub(super) struct Graph<R> {
    /// By the key of a position with the attacker to move.
    nodes: HashMap<u64, Node<R>>,
    unexamined: VecDeque<Edge<R>>,
}

enum Node<R> {
    Won,
    /// Not known to be won. These moves wait on it.
    Open(Vec<Edge<R>>),
}

/// A move of the attacker's: the key of the position before it, and the position after.
type Edge<R> = (u64, R);

impl<R: Playable> Prover<'_, R, Win> {
    /// Whether it is proved that the side to move cannot force a win. Each position that is kept
    /// costs one node of the budget.
    pub fn cannot_win(&mut self, position: &R) -> bool {
        self.add(position);
        while !self.is_won(position.key()) && !self.has_given_up() {
            let Some(edge) = self.graph.unexamined.pop_front() else { return true };
            self.examine(edge);
        }
        false
    }

    /// Whether it is proved that no win is left after `mv`.
    pub fn throws_away(&mut self, position: &R, mv: R::Move) -> bool {
        let after = position.after(mv);
        is_stalemate(&after)
            || after.moves().iter().any(|&reply| self.cannot_win(&after.after(reply)))
    }

    fn is_won(&self, key: u64) -> bool {
        matches!(self.graph.nodes.get(&key), Some(Node::Won))
    }

    fn add(&mut self, position: &R) {
        let (key, Graph { nodes, unexamined }) = (position.key(), &mut self.graph);
        nodes.entry(key).or_insert_with(|| {
            self.budget.spend();
            if is_overwhelming(position) {
                return Node::Won;
            }
            if position.can_win(position.turn()) {
                unexamined.extend(position.moves().iter().map(|&mv| (key, position.after(mv))));
            }
            Node::Open(Vec::new())
        });
    }

    fn examine(&mut self, edge @ (from, after): Edge<R>) {
        if self.is_won(from) || is_stalemate(&after) {
            return;
        }
        let replies = after.moves();
        let outcomes = replies.iter().map(|&reply| after.after(reply));
        // The graph stays small if the defender prefers a dead draw, then a known position.
        let defence = outcomes.filter(|next| !self.is_won(next.key())).max_by_key(|next| {
            (!next.can_win(next.turn()), self.graph.nodes.contains_key(&next.key()))
        });
        let Some(next) = defence else {
            if let Some(Node::Open(waiting)) = self.graph.nodes.insert(from, Node::Won) {
                waiting.into_iter().for_each(|edge| self.graph.unexamined.push_front(edge));
            }
            return;
        };
        self.add(&next);
        match self.graph.nodes.get_mut(&next.key()) {
            Some(Node::Open(waiting)) => waiting.push(edge),
            _ => self.graph.unexamined.push_front(edge),
        }
    }
}

fn is_stalemate<R: Rules>(position: &R) -> bool {
    position.perft(1) == 0 && !position.status().ending().is_some_and(Ending::is_loss)
}

/// Whether the side to move has a rook or a queen against a bare king, which always wins.
fn is_overwhelming<R: Rules>(position: &R) -> bool {
    let (mut is_armed, us) = (false, position.turn());
    let is_bare = position.pieces().all(|(_, piece)| {
        is_armed |= matches!(piece.kind, Kind::Rook | Kind::Queen);
        piece.side == us || piece.kind == Kind::King
    });
    is_bare && is_armed
}

#[cfg(test)]
mod tests {
    use damier_rules::{chess, draughts};

    use super::*;
    use crate::Stop;
    use crate::budget::Budget;

    /// The moves that keep the win.
    fn keeping<R: Playable>(fen: &str) -> String {
        let position = R::diagram(fen).unwrap();
        let mut budget = Budget::nodes(120_000, &Stop::default());
        let mut prover = Prover::new(Win, &mut budget);
        let mut moves = position.moves().to_vec();
        moves.retain(|&mv| !prover.throws_away(&position, mv));
        let mut names: Vec<_> = moves.iter().map(|&mv| position.write_exact(mv)).collect();
        names.sort();
        names.join(" ")
    }

    #[test]
    fn a_pawn_wins_only_by_the_right_moves() {
        assert_eq!(keeping::<chess::Position>("8/8/8/5k2/P7/8/8/7K w"), "a5");
        assert_eq!(keeping::<chess::Position>("4k3/8/4K3/4P3/8/8/8/8 w"), "Kd6 Kf6");
        assert_eq!(keeping::<chess::Position>("k7/8/K7/P7/8/8/8/8 w"), "");
    }

    #[test]
    fn a_queen_must_not_be_lost_or_give_stalemate() {
        let moves = keeping::<chess::Position>("k7/8/8/8/8/8/8/1Q2K3 w");
        for (mv, keeps) in [("Qb5", true), ("Qb6", false), ("Qb7+", false), ("Qb8+", false)] {
            assert_eq!(moves.split(' ').any(|it| it == mv), keeps, "{mv}");
        }
    }

    #[test]
    fn a_man_wins_only_with_the_opposition() {
        assert_eq!(keeping::<draughts::Position>("W:W33:B18"), "33-28");
        assert_eq!(keeping::<draughts::Position>("W:W33:B12"), "");
    }

    #[test]
    fn nothing_is_proved_without_a_budget_or_after_a_stop() {
        let drawn = chess::Position::diagram("k7/8/K7/P7/8/8/8/8 w").unwrap();
        assert!(!Prover::new(Win, &mut Budget::nodes(3, &Stop::default())).cannot_win(&drawn));

        let (mut game, stop) = (damier_rules::Game::<chess::Position>::default(), Stop::default());
        stop.raise();
        let mut budget = Budget::nodes(u64::MAX, &stop);
        assert_eq!(Prover::new(Win, &mut budget).quickest(&mut game, 8), None);
        assert!(budget.is_out());
    }
}
