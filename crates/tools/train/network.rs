//! The network of chess in floating point, and its fit by gradient descent.
//!
//! Only IEEE arithmetic is used, in a fixed order, so every machine gets the same weights.

use anyhow::Result;
use damier_engine::Playable;
use damier_engine::chess::network::{
    BUCKETS, HIDDEN, HIDDEN_ONE, OUTPUT_ONE, PLANES, SCALE, bucket, feature, orientation, planes,
};
use damier_engine::score::{Score, UNIT};
use damier_rules::bits::indices;
use damier_rules::chess::Position;
use damier_rules::{Rules, Side};
use fastrand::Rng;

use crate::adam::Adam;
use crate::chess_games;
use crate::teacher::Teacher;

const BATCH: usize = 4_096;

type Row = [f32; HIDDEN];

/// The lead that multiplies the odds of winning by e.
const SPREAD: f32 = 220.0;
/// The weight of the anchor in the loss. It is needed because all clearly won positions have the
/// same expected result.
const ANCHORING: f32 = 0.002;
/// The weight decay, against overfitting.
const DECAY: f32 = 0.02;

/// In each round the network plays games, the teacher judges their positions, and the network goes
/// once through the store of them. New positions replace randomly chosen old ones.
pub fn fit(rng: &mut Rng) -> Result<Vec<u8>> {
    const ROUNDS: usize = 40;
    const FRESH: usize = 2_500_000;
    const STORE: usize = 4 * FRESH;
    /// The most by which an anchor differs from the material.
    const FARTHEST: Score = 6 * UNIT;
    let mut teacher = Teacher::export(&std::env::temp_dir().join("damier-teacher.nnue"))?;
    let mut model = Model::new(rng);
    let mut adam = model.optimiser(0.002, (1..=ROUNDS).map(|round| STORE.min(round * FRESH)));
    let mut samples = Vec::new();
    for round in 1..=ROUNDS {
        eprintln!("round {round}");
        samples.truncate(STORE - FRESH);
        chess_games::play(&model.quantised(), FRESH, rng, |position| {
            let score = teacher.score(&position);
            let anchor = (score - position.material()).clamp(-FARTHEST, FARTHEST) as f32;
            samples.push(Sample { position, expected: expected(score as f32), anchor });
        });
        samples.truncate(STORE.min(round * FRESH));
        model.fit(&mut samples, &mut adam, rng);
    }
    Ok(model.quantised())
}

/// A quiet position, and the expected result for the side to move, from 0 to 1.
#[derive(Clone, Copy)]
struct Sample {
    position: Position,
    expected: f32,
    /// A target for the network's own output, which is the score minus the material.
    anchor: f32,
}

fn expected(score: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-score / SPREAD))
}

/// The rows are those of [`damier_engine::chess::network::Network`].
struct Model {
    rows: Vec<Row>,
    /// The row of hidden biases, which follows the inputs.
    biases: usize,
}

impl Model {
    /// A model whose output is zero, so that it counts only material.
    fn new(rng: &mut Rng) -> Model {
        let biases = PLANES * 64;
        let mut rows = vec![[0.0; HIDDEN]; biases + 2 * BUCKETS + 2];
        rows[..biases].as_flattened_mut().fill_with(|| (rng.f32() - 0.5) / 5.0);
        rows[biases] = [0.2; HIDDEN];
        Model { rows, biases }
    }

    /// An optimiser whose `rate` falls to nothing over `passes`, each of so many samples.
    fn optimiser(&self, rate: f32, passes: impl IntoIterator<Item = usize>) -> Adam {
        let steps = passes.into_iter().map(|samples| samples.div_ceil(BATCH)).sum();
        Adam::new(self.rows.len() * HIDDEN, steps, rate, DECAY)
    }

    /// Goes through the samples once, in a new order.
    fn fit(&mut self, samples: &mut [Sample], adam: &mut Adam, rng: &mut Rng) {
        let mut gradient = vec![[0.0; HIDDEN]; self.rows.len()];
        let mut error = 0.0;
        rng.shuffle(samples);
        for batch in samples.chunks(BATCH) {
            gradient.fill([0.0; HIDDEN]);
            for sample in batch {
                error += f64::from(self.descend(sample, &mut gradient));
            }
            adam.step(self.rows.as_flattened_mut(), gradient.as_flattened());
        }
        eprintln!("mean squared error {:.6}", error / samples.len() as f64);
    }

    /// Adds a sample's part to `gradient`, and gives its squared error.
    fn descend(&self, sample: &Sample, gradient: &mut [Row]) -> f32 {
        let position = &sample.position;
        let views = [position.turn(), !position.turn()].map(|side| inputs(position, side));
        let layers = views.each_ref().map(|inputs| self.hidden_layer(inputs.as_slice()));
        let (bucket, last) = (bucket(position), self.rows.len() - 1);
        let outputs = self.biases + 1 + 2 * bucket;
        let output = weigh(&layers[0], &self.rows[outputs])
            + weigh(&layers[1], &self.rows[outputs + 1])
            + self.rows[last][bucket];

        let expected = expected(position.material() as f32 + output * SCALE as f32);
        let error = expected - sample.expected;
        let slope = error * expected * (1.0 - expected)
            + ANCHORING * (output - sample.anchor / SCALE as f32);
        gradient[last][bucket] += slope;
        for (view, (inputs, layer)) in views.iter().zip(&layers).enumerate() {
            let weights = &self.rows[outputs + view];
            add(&mut gradient[outputs + view], &layer.map(|value| slope * value * value));
            let back = std::array::from_fn(|unit| {
                let value = if layer[unit] < 1.0 { layer[unit] } else { 0.0 };
                2.0 * slope * weights[unit] * value
            });
            add(&mut gradient[self.biases], &back);
            for &input in inputs.as_slice() {
                add(&mut gradient[usize::from(input)], &back);
            }
        }
        error * error
    }

    fn hidden_layer(&self, inputs: &[u16]) -> Row {
        let mut layer = self.rows[self.biases];
        for &input in inputs {
            add(&mut layer, &self.rows[usize::from(input)]);
        }
        layer.map(|value| value.clamp(0.0, 1.0))
    }

    /// The weights as the program reads them.
    fn quantised(&self) -> Vec<u8> {
        let one = |index: usize| match index {
            _ if index <= self.biases => f32::from(HIDDEN_ONE),
            _ if index + 1 < self.rows.len() => f32::from(OUTPUT_ONE),
            _ => SCALE as f32,
        };
        let rows = self.rows.iter().enumerate();
        let weights = rows.flat_map(|(index, row)| row.map(|weight| weight * one(index)));
        weights.flat_map(|weight| (libm::roundf(weight) as i16).to_le_bytes()).collect()
    }
}

/// The inputs that are on in one side's view of a position.
struct Inputs {
    list: [u16; 64],
    count: usize,
}

impl Inputs {
    fn as_slice(&self) -> &[u16] {
        &self.list[..self.count]
    }
}

fn inputs(position: &Position, side: Side) -> Inputs {
    let (mut inputs, orientation) =
        (Inputs { list: [0; 64], count: 0 }, orientation(position, side));
    for (plane, squares) in planes(position).into_iter().enumerate() {
        for at in indices(squares) {
            inputs.list[inputs.count] = feature(plane, at, side, orientation) as u16;
            inputs.count += 1;
        }
    }
    inputs
}

#[inline(always)]
fn add(sum: &mut Row, row: &Row) {
    for (sum, value) in sum.iter_mut().zip(row) {
        *sum += value;
    }
}

/// Sums in sixteen lanes, which vector instructions of any width do in the same order.
fn weigh(layer: &Row, weights: &Row) -> f32 {
    let mut lanes = [0.0; 16];
    for (values, weights) in layer.as_chunks::<16>().0.iter().zip(weights.as_chunks::<16>().0) {
        for ((sum, value), weight) in lanes.iter_mut().zip(values).zip(weights) {
            *sum += value * value * weight;
        }
    }
    lanes.iter().sum()
}
