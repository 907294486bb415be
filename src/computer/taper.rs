//! A score with one value for the middlegame and another for the ending.

use std::ops::{Add, AddAssign, Div, Mul, Sub};

use super::score::Score;

/// From this phase up, only the middlegame value counts.
const FULL_PHASE: i32 = 24;

/// The middlegame value, then the ending's.
#[derive(Clone, Copy, Default)]
pub struct Taper(pub Score, pub Score);

impl Taper {
    /// The value at `phase`, which falls to zero as pieces come off.
    #[inline]
    pub fn blend(self, phase: i32) -> Score {
        let phase = phase.clamp(0, FULL_PHASE);
        (self.0 * phase + self.1 * (FULL_PHASE - phase)) / FULL_PHASE
    }

    /// A pressure as a score: nothing below zero, then growing with its square, up to a limit.
    #[inline]
    pub fn squared(self) -> Taper {
        let square = |pressure: Score| pressure.clamp(0, 480).pow(2) / 256;
        Taper(square(self.0), square(self.1))
    }
}

impl Add for Taper {
    type Output = Taper;

    #[inline]
    fn add(self, other: Taper) -> Taper {
        Taper(self.0 + other.0, self.1 + other.1)
    }
}

impl AddAssign for Taper {
    #[inline]
    fn add_assign(&mut self, other: Taper) {
        *self = *self + other;
    }
}

impl Sub for Taper {
    type Output = Taper;

    #[inline]
    fn sub(self, other: Taper) -> Taper {
        Taper(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<i32> for Taper {
    type Output = Taper;

    #[inline]
    fn mul(self, times: i32) -> Taper {
        Taper(self.0 * times, self.1 * times)
    }
}

impl Div<i32> for Taper {
    type Output = Taper;

    #[inline]
    fn div(self, parts: i32) -> Taper {
        Taper(self.0 / parts, self.1 / parts)
    }
}
