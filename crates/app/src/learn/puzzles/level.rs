//! How hard a learner's next puzzle should be.
//!
//! A rating falls slowly, so as not to discourage. The level has to find a child or a club player
//! within ten puzzles, so it is worked out afresh from the latest answers, by Bayes's rule.

use std::collections::VecDeque;

use super::Rating;

/// A puzzle that is rated this much below a learner is solved 73 times in a hundred. The easier ones
/// that follow misses make it three in four.
const COMFORT: Rating = 175;
/// How many of the latest answers count.
const LATEST: usize = 50;
/// For so many answers, someone of whom nothing is known climbs by steps.
const WARM_UP: usize = 12;
/// The step up, for each puzzle solved in a row, and the step down, for each one missed.
const STEP: Rating = 50;

/// What is believed of a learner's strength before their latest answers.
#[derive(Clone, Copy, Debug)]
struct Guess {
    mean: f32,
    deviation: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Level {
    guess: Option<Guess>,
    /// Of each first meeting with a puzzle: its rating, the score, and the learner's rating after it.
    latest: VecDeque<(Rating, f32, Rating)>,
    /// The rating of the last puzzle, and how many in a row have been solved, or missed.
    last: Rating,
    pub solves: u16,
    pub misses: u16,
}

impl Level {
    pub fn place(&mut self, rating: Rating) {
        self.guess = Some(Guess { mean: rating.into(), deviation: 350.0 });
    }

    /// Takes in a `score` from 0 to 1. The learner's `rating` is given for a first meeting only.
    pub fn add(&mut self, puzzle: Rating, score: f32, rating: Option<Rating>) {
        let run = |count: u16, goes_on: bool| if goes_on { count.saturating_add(1) } else { 0 };
        (self.solves, self.misses) =
            (run(self.solves, score == 1.0), run(self.misses, score == 0.0));
        self.last = puzzle;
        self.latest.extend(rating.map(|rating| (puzzle, score, rating)));
        if self.latest.len() > LATEST
            && let Some((.., then)) = self.latest.pop_front()
        {
            self.guess = Some(Guess { mean: then.into(), deviation: 250.0 });
        }
    }

    /// The rating of the puzzles that the learner solves about three times in four.
    pub fn comfortable(&self) -> Rating {
        let level = (self.strength() as Rating).saturating_sub(COMFORT);
        let is_unknown = self.guess.is_none() && self.latest.len() < WARM_UP;
        let climb = self.last.saturating_add(STEP.saturating_mul(self.solves));
        [Some(level), is_unknown.then_some(climb), self.ceiling()]
            .into_iter()
            .flatten()
            .min()
            .unwrap_or(0)
    }

    /// After two misses in a row, the most that the next puzzle may be rated.
    pub fn ceiling(&self) -> Option<Rating> {
        (self.misses >= 2).then(|| self.last.saturating_sub(STEP.saturating_mul(self.misses)))
    }

    /// The mean of all strengths, each weighted by how well it explains the answers.
    fn strength(&self) -> f32 {
        let Guess { mean, deviation } =
            self.guess.unwrap_or(Guess { mean: 700.0, deviation: 900.0 });
        let weight = |strength: f32| {
            let fits = self.latest.iter().map(|&(puzzle, score, _)| {
                let chance =
                    1.0 / (1.0 + 10_f64.powf((f64::from(puzzle) - f64::from(strength)) / 400.0));
                chance.powf(score.into()) * (1.0 - chance).powf((1.0 - score).into())
            });
            f64::from(-((strength - mean) / deviation).powi(2) / 2.0).exp() * fits.product::<f64>()
        };
        let strengths = (0..=128_u16).map(|step| f32::from(25 * step)).map(|it| (it, weight(it)));
        let (sum, total) = strengths.fold((0.0, 0.0), |(sum, total), (strength, weight)| {
            (sum + f64::from(strength) * weight, total + weight)
        });
        (sum / total) as f32
    }
}
