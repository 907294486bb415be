//! A learner's rating, by Glickman's Glicko system with each puzzle as one opponent.

use super::Rating;

/// A learner starts with the easiest puzzles, and the first successes lift the rating far.
const FIRST: Skill = Skill { rating: 800.0, deviation: 250.0 };
/// The rating never settles further than this, since learners go on learning.
const LEAST_DEVIATION: f32 = 65.0;
/// The most that one miss costs. The first would otherwise cost 200, and tell a beginner off.
const STEEPEST_FALL: f32 = 30.0;
const BOUNDS: (f32, f32) = (300.0, 3200.0);
/// A puzzle that is rated this much below a learner is solved three times in four: 400 log₁₀ 3.
const COMFORT: f32 = 191.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    rating: f32,
    deviation: f32,
}

impl Default for Skill {
    fn default() -> Skill {
        FIRST
    }
}

impl Skill {
    pub fn rating(self) -> Rating {
        (self.rating + 0.5) as Rating
    }

    /// The rating of the puzzles to set.
    pub fn comfortable(self) -> Rating {
        (self.rating - COMFORT) as Rating
    }

    /// Takes in a `score`, from 0 for a miss to 1, on a puzzle.
    pub fn update(&mut self, puzzle: Rating, score: f32) {
        const Q: f32 = std::f32::consts::LN_10 / 400.0;
        let expected = 1.0 / (1.0 + f32::exp(Q * (f32::from(puzzle) - self.rating)));
        let precision =
            1.0 / (self.deviation * self.deviation) + Q * Q * expected * (1.0 - expected);
        let change = (Q / precision * (score - expected)).max(-STEEPEST_FALL);
        self.rating = (self.rating + change).clamp(BOUNDS.0, BOUNDS.1);
        self.deviation = f32::sqrt(1.0 / precision).max(LEAST_DEVIATION);
    }
}
