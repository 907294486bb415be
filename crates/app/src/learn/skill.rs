//! A rating that follows results, by Glickman's Glicko system with one opponent at a time.

use super::puzzles::Rating;

/// The deviation never falls below this, since learners go on learning.
const LEAST_DEVIATION: f32 = 65.0;
const HIGHEST: f32 = 3200.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    rating: f32,
    deviation: f32,
    /// The most that one loss costs. The first would otherwise cost 200, and discourage a beginner.
    steepest_fall: f32,
    lowest: f32,
}

impl Skill {
    /// A solver who starts with the first steps.
    pub const BEGINNER: Skill =
        Skill { rating: 200.0, deviation: 180.0, steepest_fall: 30.0, lowest: 100.0 };
    /// Any other. The first successes lift the rating far.
    pub const SOLVER: Skill =
        Skill { rating: 800.0, deviation: 250.0, steepest_fall: 30.0, lowest: 300.0 };
    /// Someone who knows the moves, and of whom nothing else is known.
    pub const PLAYER: Skill =
        Skill { rating: 600.0, deviation: 350.0, steepest_fall: 120.0, lowest: 100.0 };

    pub fn rating(self) -> Rating {
        (self.rating + 0.5) as Rating
    }

    /// Starts from another guess.
    pub fn place(&mut self, rating: Rating) {
        self.rating = rating.into();
    }

    /// Takes in a `score`, from 0 for a loss to 1, against a puzzle or a player.
    pub fn update(&mut self, opponent: f32, score: f32) {
        const Q: f32 = std::f32::consts::LN_10 / 400.0;
        let expected = 1.0 / (1.0 + (Q * (opponent - self.rating)).exp());
        let precision =
            1.0 / (self.deviation * self.deviation) + Q * Q * expected * (1.0 - expected);
        let change = (Q / precision * (score - expected)).max(-self.steepest_fall);
        self.rating = (self.rating + change).clamp(self.lowest, HIGHEST);
        self.deviation = (1.0 / precision).sqrt().max(LEAST_DEVIATION);
    }
}
