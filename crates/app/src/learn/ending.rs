//! The computer's part in an ending that is played out. It blocks, so it belongs in a job.
//!
//! The engine chooses the moves. Whether the win is still there is proved, never estimated.

use std::collections::{HashMap, VecDeque};

use damier_engine::{Engine, Limits, Line, Playable, Stop, score};
use damier_rules::{Ending, Game, Kind, Rules};

/// How many positions the engine looks at for one move.
const NODES: u64 = 60_000;
/// How many positions a proof may hold. Beyond that, the learner gets the benefit of the doubt.
const MOST_POSITIONS: usize = 120_000;

/// The defender's answer to a move of the learner's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defence<M> {
    /// The move that holds out longest.
    Resists(M),
    /// A move after which the learner can no longer force the win.
    Saves(M),
}

/// The best defence of the side to move.
pub fn defence<R: Playable>(game: &Game<R>, stop: &Stop) -> Option<Defence<R::Move>> {
    let (position, best) = (game.position(), search(game, Limits::nodes(NODES), stop)?);
    let mut proof = Proof::new(stop);
    let mut replies = [best.first].into_iter().chain(position.moves().to_vec());
    let is_lost = score::moves_to_win(-best.score).is_some();
    let saving = replies.find(|&reply| !is_lost && proof.denies(&position.after(reply)));
    Some(saving.map_or(Defence::Resists(best.first), Defence::Saves)).filter(|_| !stop.is_raised())
}

/// The best move of the side to move, among those that keep its win.
pub fn advice<R: Playable>(game: &Game<R>, stop: &Stop) -> Option<R::Move> {
    let (position, best) = (game.position(), search(game, Limits::nodes(NODES), stop)?);
    let mut proof = Proof::new(stop);
    if score::moves_to_win(best.score).is_some() || !proof.spoils(position, best.first) {
        return Some(best.first);
    }
    let mut moves = position.moves().to_vec();
    moves.retain(|&mv| !proof.spoils(position, mv));
    Some(search(game, Limits::nodes(NODES).among(moves), stop).unwrap_or(best).first)
}

fn search<R: Playable>(game: &Game<R>, limits: Limits<R>, stop: &Stop) -> Option<Line<R>> {
    Engine::default().search(game, &limits, stop).best().filter(|_| !stop.is_raised())
}

/// Solves small endings outright, by growing the set of won positions until it is closed.
///
/// Each of the attacker's moves waits on one reply that is not known to lose, and is looked at
/// again if that reply turns out to. What still waits when nothing is left to look at is no win.
/// The counted draws are left to the game.
pub(super) struct Proof<'a, R> {
    stop: &'a Stop,
    /// By the key of a position with the attacker to move.
    nodes: HashMap<u64, Node<R>>,
    open: VecDeque<Edge<R>>,
}

enum Node<R> {
    Won,
    /// Not known to be won. These moves wait on it.
    Open(Vec<Edge<R>>),
}

/// A move of the attacker's: the key of the position before it, and the position after.
type Edge<R> = (u64, R);

impl<'a, R: Rules> Proof<'a, R> {
    pub fn new(stop: &'a Stop) -> Self {
        Proof { stop, nodes: HashMap::new(), open: VecDeque::new() }
    }

    /// Whether it is proved that the side to move cannot force a win.
    pub fn denies(&mut self, position: &R) -> bool {
        self.add(position);
        while !self.is_won(position.key()) {
            if self.nodes.len() > MOST_POSITIONS || self.stop.is_raised() {
                break;
            }
            let Some(edge) = self.open.pop_front() else { return true };
            self.examine(edge);
        }
        false
    }

    /// Whether it is proved that no win is left after `mv`.
    pub fn spoils(&mut self, position: &R, mv: R::Move) -> bool {
        let after = position.after(mv);
        is_stalemate(&after) || after.moves().iter().any(|&reply| self.denies(&after.after(reply)))
    }

    fn is_won(&self, key: u64) -> bool {
        matches!(self.nodes.get(&key), Some(Node::Won))
    }

    fn add(&mut self, position: &R) {
        let key = position.key();
        self.nodes.entry(key).or_insert_with(|| {
            if is_overwhelming(position) {
                return Node::Won;
            }
            if position.can_win(position.turn()) {
                self.open.extend(position.moves().iter().map(|&mv| (key, position.after(mv))));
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
        // A defender who takes what he can, and else keeps to known ground, keeps the proof small.
        let hope = outcomes
            .filter(|next| !self.is_won(next.key()))
            .max_by_key(|next| (!next.can_win(next.turn()), self.nodes.contains_key(&next.key())));
        let Some(next) = hope else {
            if let Some(Node::Open(waiting)) = self.nodes.insert(from, Node::Won) {
                waiting.into_iter().for_each(|edge| self.open.push_front(edge));
            }
            return;
        };
        self.add(&next);
        match self.nodes.get_mut(&next.key()) {
            Some(Node::Open(waiting)) => waiting.push(edge),
            _ => self.open.push_front(edge),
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

    /// The moves that keep the win.
    fn keeping<R: Rules>(fen: &str) -> String {
        let (position, stop) = (R::diagram(fen).unwrap(), Stop::default());
        let mut proof = Proof::new(&stop);
        let mut moves = position.moves().to_vec();
        moves.retain(|&mv| !proof.spoils(&position, mv));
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
}
