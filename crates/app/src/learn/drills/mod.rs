//! Drills that never run out: questions on positions from games that are played on the spot.

mod castling;
mod chess;
mod draughts;
mod playout;
mod questions;
mod recipe;
mod right_move;
#[cfg(test)]
mod tests;
mod topic;

pub use castling::{LOST as CASTLING_LOST, Past};
use damier_engine::Playable;
use damier_rules::{Side, Square};
use fastrand::Rng;
use questions::Case;
pub use topic::{Plan, Topic, Weak};

use super::{Task, Tried};

/// One question, with its position and its answer.
#[derive(Clone, Debug)]
pub struct Drill<R: Playable> {
    /// The page of the rulebook that teaches the answer. The result is counted under this id.
    pub rule: &'static str,
    pub question: DrillQuestion<R::Move>,
    pub task: Task<R>,
}

/// What a drill asks, with what it takes to word the question and to explain the answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DrillQuestion<M> {
    IsLegal(Tried),
    /// Play the move that the drill's rule calls for.
    RightMove,
    /// May the `king` castle by going `to` this square?
    MayCastle {
        king: Square,
        to: Square,
        past: Past,
    },
    Escape,
    TakeEnPassant,
    MateOrStalemate,
    MateInOne,
    LongestCapture,
    /// Will the man that must play this capture be crowned?
    Crowned(M),
    FindSquare(Square),
    NameSquare(Square),
    /// Where can the piece on this square go?
    Reach(Square),
}

/// Deals the drills of a topic, without end. The same seed gives the same drills.
///
/// The kinds of answer come from a shuffled pack, so even a short run meets each of them.
#[derive(Clone, Debug)]
pub struct Dealer {
    topic: Topic,
    rng: Rng,
    pack: Vec<Case>,
    /// The learner's side, where a refusal is practised by playing the right move.
    side: Option<Side>,
    /// How many drills have gone well. The board grows fuller with them.
    right: usize,
}

impl Dealer {
    pub fn new(topic: Topic, seed: u64) -> Dealer {
        Dealer { topic, rng: Rng::with_seed(seed), pack: Vec::new(), side: None, right: 0 }
    }

    /// The same for someone who has just been refused as `side`: a rule is practised by playing the
    /// right move, among few pieces at first.
    pub fn gentle(topic: Topic, side: Side, seed: u64) -> Dealer {
        Dealer { side: Some(side), ..Dealer::new(topic, seed) }
    }

    /// Takes note that the last drill was right at the first try.
    pub fn succeed(&mut self) {
        self.right += 1;
    }

    pub fn topic(&self) -> Topic {
        self.topic
    }

    /// The next drill. `R` is a game that has the dealer's topic.
    pub fn deal<R: Playable>(&mut self) -> Drill<R> {
        if let (Topic::Legal(Some(rule)), Some(side)) = (self.topic, self.side) {
            let task = right_move::task(rule, side, self.right, &mut self.rng);
            return Drill { rule, question: DrillQuestion::RightMove, task };
        }
        loop {
            if let Some(case) = self.pack.pop() {
                return case.drill(self.topic, &mut self.rng);
            }
            self.pack = Case::pack::<R>(self.topic);
            self.rng.shuffle(&mut self.pack);
        }
    }
}
