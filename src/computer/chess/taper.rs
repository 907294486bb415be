//! A score with one value for the middlegame and another for the ending.

use std::ops::{Add, AddAssign, Mul, Sub};

use crate::computer::score::Score;

/// The phase of a board that still has all its pieces.
pub const FULL_PHASE: i32 = 24;

/// The middlegame value, then the ending's.
#[derive(Clone, Copy, Default)]
pub struct Taper(pub Score, pub Score);

impl Taper {
    /// The value at `phase`, which falls from [`FULL_PHASE`] to zero as pieces come off.
    pub fn blend(self, phase: i32) -> Score {
        (self.0 * phase + self.1 * (FULL_PHASE - phase)) / FULL_PHASE
    }
}

impl Add for Taper {
    type Output = Taper;

    fn add(self, other: Taper) -> Taper {
        Taper(self.0 + other.0, self.1 + other.1)
    }
}

impl AddAssign for Taper {
    fn add_assign(&mut self, other: Taper) {
        *self = *self + other;
    }
}

impl Sub for Taper {
    type Output = Taper;

    fn sub(self, other: Taper) -> Taper {
        Taper(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<i32> for Taper {
    type Output = Taper;

    fn mul(self, times: i32) -> Taper {
        Taper(self.0 * times, self.1 * times)
    }
}
