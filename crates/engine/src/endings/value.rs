//! What the tables say of a position: who wins, and how soon the winner makes progress.

use std::ops::Not;

use damier_rules::{Ending, Rules};

/// How a game ends with the best play, for the side to move. The better outcome is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Loss,
    Draw,
    Win,
}

impl Outcome {
    pub(super) const ALL: [Outcome; 3] = [Outcome::Loss, Outcome::Draw, Outcome::Win];

    /// 1 for a win, -1 for a loss.
    pub const fn sign(self) -> i8 {
        self as i8 - 1
    }

    /// The outcome of a position that has no move.
    pub(super) fn at_the_end<R: Rules>(position: &R) -> Outcome {
        let is_lost = position.status().ending().is_some_and(Ending::is_loss);
        if is_lost { Outcome::Loss } else { Outcome::Draw }
    }
}

/// The same outcome, for the other side.
impl Not for Outcome {
    type Output = Outcome;

    fn not(self) -> Outcome {
        Outcome::ALL[2 - self as usize]
    }
}

/// An outcome with its distance: the plies until the game ends, or until a move sets the count of
/// moves back to zero. A near win is greater than a far one, and a far loss than a near one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value(i8);

impl Value {
    pub(super) const WORST: Value = Value::new(Outcome::Loss, 0);
    pub(crate) const DRAW: Value = Value(0);

    pub(super) const fn new(outcome: Outcome, distance: u8) -> Value {
        Value(outcome.sign() * (i8::MAX - distance as i8))
    }

    pub fn outcome(self) -> Outcome {
        Outcome::ALL[(self.0.signum() + 1) as usize]
    }

    /// It means nothing in a draw.
    pub fn distance(self) -> u8 {
        (i8::MAX - self.0.abs()) as u8
    }

    /// The value of a move that leads here, and does not reset the count.
    pub(super) fn a_ply_earlier(self) -> Value {
        Value(self.0.signum() - self.0)
    }

    /// The value when a count draws the game after so many `plies`.
    pub(super) fn within(self, plies: u16) -> Value {
        if u16::from(self.distance()) <= plies { self } else { Value::DRAW }
    }
}
