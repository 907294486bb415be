//! Move numbers.

use std::fmt;

use damier_rules::{Rules, Side};

/// A place on the score sheet. It shows as `12.` for White and `12...` for Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    pub number: u32,
    pub side: Side,
}

impl Ply {
    /// The ply that is about to be played in `position`.
    pub fn of(position: &impl Rules) -> Ply {
        Ply { number: position.move_number(), side: position.turn() }
    }

    /// The ply that comes `plies` later.
    #[must_use]
    pub fn plus(self, plies: usize) -> Ply {
        let from_white = plies + self.side.pick(0, 1);
        let side = if from_white.is_multiple_of(2) { Side::White } else { Side::Black };
        Ply { number: self.number + (from_white / 2) as u32, side }
    }
}

impl fmt::Display for Ply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.number, self.side.pick(".", "..."))
    }
}
