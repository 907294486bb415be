//! The patterns of draughts in floating point, and their fit to games that they play.
//!
//! Only IEEE arithmetic is used, in a fixed order, so every machine gets the same weights.

use std::collections::VecDeque;
use std::iter::repeat_n;

use damier_engine::Playable;
use damier_engine::draughts::patterns::{FULL, GRAIN, Patterns, TERMS, WINDOW, WINDOWS, terms};
use fastrand::Rng;

use crate::draughts_games::{self, SPREAD, Sample, expected};

/// For each stage: its rounds, and the depth of its games.
const STAGES: [(usize, i32); 3] = [(8, 1), (72, 2), (70, 3)];
/// How many positions are played in a round, how many are kept, and how many are then learnt from.
const FRESH: usize = 250_000;
const STORE: usize = 40 * FRESH;
const STEPS: usize = 5 * FRESH;
/// Adagrad's rate, in points of score, and the sum of squares that each weight starts with.
const RATE: f32 = 0.045 * SPREAD;
const INERTIA: f32 = 4.0;
/// The number of patterns on four rows of a window.
const PART: usize = WINDOW / 9;

/// Starts from a count of material. Each round plays games with the weights so far, and learns from
/// the latest positions.
pub fn fit(rng: &mut Rng) -> Vec<u8> {
    let mut model = Model(vec![Weight::NEW; TERMS + WINDOWS * 2 * PART]);
    let mut store = VecDeque::new();
    let depths = STAGES.into_iter().flat_map(|(rounds, depth)| repeat_n(depth, rounds));
    for (round, depth) in (1..).zip(depths) {
        eprintln!("round {round}");
        let weights = model.quantised();
        let patterns = Patterns::new(weights.first_chunk().expect("every term has its weights"));
        store.extend(draughts_games::play(patterns, FRESH, depth, rng));
        // The older half of the games is forgotten, since weaker players made it.
        let kept = (round * FRESH / 2).clamp(FRESH, STORE);
        store.drain(..store.len() - kept);
        for _ in 0..STEPS {
            model.learn(&store[rng.u32(..kept as u32) as usize]);
        }
    }
    model.quantised()
}

/// The two weights of a term, and the sums of the squares of their gradients.
#[derive(Clone, Copy)]
struct Weight {
    values: [f32; 2],
    squares: [f32; 2],
}

impl Weight {
    const NEW: Weight = Weight { values: [0.0; 2], squares: [INERTIA; 2] };
}

/// The weights of the terms, and then those of their parts.
struct Model(Vec<Weight>);

/// The weights that add up to a term's. A window shares those of its first and its last four rows with
/// the patterns that differ from it elsewhere, so that a rare one is judged by its commoner kin.
fn parts(term: usize) -> impl Iterator<Item = usize> {
    let (window, pattern) = (term / WINDOW, term % WINDOW);
    let first = TERMS + 2 * window * PART;
    let all = [term, first + pattern % PART, first + PART + pattern / 9];
    all.into_iter().take(if window < WINDOWS { 3 } else { 1 })
}

impl Model {
    /// One step down the cross-entropy between the result that a sample has and the one predicted.
    fn learn(&mut self, Sample { position, expected: result }: &Sample) {
        let (mut active, mut count) = ([(0, 0.0); 128], 0);
        let fullness = terms(position, |term, sign| {
            for part in parts(term) {
                active[count] = (part, sign as f32);
                count += 1;
            }
        });
        let shares = [fullness, FULL - fullness].map(|it| it as f32 / FULL as f32);
        let term = |&(part, sign): &(usize, f32)| {
            let [early, late] = self.0[part].values;
            sign * (early * shares[0] + late * shares[1])
        };
        let score = position.material() + active[..count].iter().map(term).sum::<f32>() as i32;
        // A drawish ending shrinks the score, and so the gradient.
        let far = 1024 * score.signum();
        let slope = if far == 0 { 1.0 } else { position.in_known_endings(far) as f32 / far as f32 };
        let error = slope * (expected(position.in_known_endings(score)) - result);
        for &(part, sign) in &active[..count] {
            let Weight { values, squares } = &mut self.0[part];
            for stage in 0..2 {
                let gradient = error * sign * shares[stage];
                squares[stage] += gradient * gradient;
                values[stage] -= RATE * gradient / squares[stage].sqrt();
            }
        }
    }

    fn quantised(&self) -> Vec<u8> {
        let weight = |term, stage: usize| {
            let sum: f32 = parts(term).map(|part| self.0[part].values[stage]).sum();
            ((sum * GRAIN as f32).round() as i16).to_le_bytes()
        };
        (0..TERMS).flat_map(|term| [weight(term, 0), weight(term, 1)]).flatten().collect()
    }
}
