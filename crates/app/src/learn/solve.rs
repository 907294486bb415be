//! The searches that judge an answer to a task and find a hint. Those that take a [`Stop`] block,
//! so they belong in a job.

use std::collections::{HashSet, VecDeque};

use damier_engine::endings::{self, Outcome};
use damier_engine::proof::Prover;
use damier_engine::{Budget, Engine, Limits, Playable, Stop};
use damier_rules::{Ending, Game, HouseRules, Rules, Squares};

use super::Goal;
use super::exchange::greediest;

/// How many positions the engine looks at for one move of an ending.
const ENGINE_NODES: u64 = 60_000;
/// How many positions a proof may take. Beyond that, the learner gets the benefit of the doubt.
pub const PROOF_NODES: u64 = 120_000;

/// The other side's answer to a move of the learner's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defence<M> {
    /// The move that holds out longest.
    Resists(M),
    /// The learner can no longer force the goal. The move shows why, unless the game is over.
    Saves(Option<M>),
}

/// A `goal` to be reached in so many more `moves`, in a task that began at `start`.
#[derive(Clone, Copy)]
pub struct Remaining<R> {
    pub goal: Goal,
    pub moves: u32,
    pub start: R,
}

impl<R: Playable> Remaining<R> {
    /// The move that reaches the goal soonest.
    pub fn advice(self, mut game: Game<R>, stop: &Stop) -> Option<R::Move> {
        let mut budget = Budget::nodes(PROOF_NODES, stop);
        let mut prover = Prover::new(self.goal.objective(&self.start), &mut budget);
        Some(prover.quickest(&mut game, self.moves)?.0)
    }

    /// The answer to the last move of `game`. Of the replies that escape, it is the greediest.
    pub fn defence(self, mut game: Game<R>, stop: &Stop) -> Option<Defence<R::Move>> {
        let mut budget = Budget::nodes(PROOF_NODES, stop);
        let mut prover = Prover::new(self.goal.objective(&self.start), &mut budget);
        let (greediest, mv) = (greediest(game.position()), game.undo()?);
        let holds = prover.forces(&mut game, mv, self.moves + 1) || prover.has_given_up();
        game.redo();
        let reply = prover.longest_defence(&mut game, self.moves, greediest);
        Some(reply.filter(|_| holds).map_or(Defence::Saves(reply), Defence::Resists))
    }
}

/// The best defence in an ending. It saves the game only if the tables say so.
pub fn ending_defence<R: Playable>(game: &Game<R>, stop: &Stop) -> Option<Defence<R::Move>> {
    let (reply, mut next) = (ending_advice(game, stop)?, game.clone());
    next.play(reply).ok()?;
    // A draw by repetition is played out, since taking back one move may not mend it.
    let repeats = !next.claims().is_empty() || next.status().ending() == Some(Ending::Threefold);
    let saves = !repeats && endings::outcome(&next).is_some_and(|it| it != Outcome::Win);
    Some(if saves { Defence::Saves(Some(reply)) } else { Defence::Resists(reply) })
}

/// The best move in an ending. Where the tables have the position, it keeps their outcome.
pub fn ending_advice<R: Playable>(game: &Game<R>, stop: &Stop) -> Option<R::Move> {
    Some(Engine::default().search(game, &Limits::nodes(ENGINE_NODES), stop).best()?.first)
}

/// The capture with which the side to move punishes a careless move in a guarded task.
pub fn punishment<R: Rules>(position: &R) -> Option<R::Move> {
    position.moves().iter().copied().find(|&mv| !position.taken(mv).is_empty())
}

/// A shortest series of moves to `goal` while the other side stands still. With no way there, it
/// visits every position that can be reached, so such a task must be small.
pub fn shortest<R: Playable>(start: &R, goal: Goal, guarded: bool) -> Option<Vec<R::Move>> {
    let lead = start.material();
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(*start, goal, Vec::new())]);
    while let Some((position, goal, path)) = queue.pop_front() {
        let game = Game::new(position, HouseRules::default());
        for &mv in position.moves().iter() {
            let (after, left) = (position.after(mv), goal.after(&position.route(mv)));
            let stars = if let Goal::Stars(stars) = left { stars } else { Squares::NONE };
            if !seen.insert((after.key(), stars)) || guarded && punishment(&after).is_some() {
                continue;
            }
            let path = [path.as_slice(), &[mv]].concat();
            if goal.is_met(&game, mv, lead) {
                return Some(path);
            }
            queue.extend(after.pass().map(|next| (next, left, path)));
        }
    }
    None
}

/// Whether a series of moves, with the other side standing still, promotes or crowns.
pub fn promotes<R: Rules>(start: &R, way: &[R::Move]) -> bool {
    let Some((&mv, rest)) = way.split_first() else { return false };
    start.becomes(mv).is_some() || start.after(mv).pass().is_some_and(|next| promotes(&next, rest))
}
