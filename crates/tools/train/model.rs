//! The network in floating point, and its fit by gradient descent.
//!
//! Only IEEE arithmetic is used, in a fixed order, so every machine gets the same weights.

use damier_engine::Playable;
use damier_engine::network::{BUCKETS, HIDDEN, HIDDEN_ONE, OUTPUT_ONE, SCALE, feature};
use damier_rules::Side;
use damier_rules::bits::indices;
use fastrand::Rng;

use crate::adam::Adam;

const BATCH: usize = 4_096;

type Row = [f32; HIDDEN];

/// A quiet position, and the expected result for the side to move, from 0 to 1.
#[derive(Clone, Copy)]
pub struct Sample<R> {
    pub position: R,
    pub expected: f32,
    /// A target for the network's own output, which is the score minus the material.
    pub anchor: f32,
}

/// How a game's scores are compared with its samples.
#[derive(Clone, Copy)]
pub struct Loss {
    /// The lead that multiplies the odds of winning by e.
    pub spread: f32,
    /// The weight of the anchor in the loss. It is needed because all clearly won positions have
    /// the same expected result.
    pub anchoring: f32,
    /// The weight decay, against overfitting.
    pub decay: f32,
}

impl Loss {
    /// The expected result for a score.
    pub fn expected(self, score: f32) -> f32 {
        1.0 / (1.0 + libm::expf(-score / self.spread))
    }
}

/// The rows are those of [`damier_engine::network::Network`].
pub struct Model {
    rows: Vec<Row>,
    /// The row of hidden biases, which follows the inputs.
    biases: usize,
    loss: Loss,
}

impl Model {
    /// A model whose output is zero, so that it counts only material.
    pub fn new<R: Playable>(loss: Loss, rng: &mut Rng) -> Model {
        let biases = R::PLANES * 64;
        let mut rows = vec![[0.0; HIDDEN]; biases + 2 * BUCKETS + 2];
        rows[..biases].as_flattened_mut().fill_with(|| (rng.f32() - 0.5) / 5.0);
        rows[biases] = [0.2; HIDDEN];
        Model { rows, biases, loss }
    }

    /// An optimiser whose `rate` falls to nothing over `passes`, each of so many samples.
    pub fn optimiser(&self, rate: f32, passes: impl IntoIterator<Item = usize>) -> Adam {
        let steps = passes.into_iter().map(|samples| samples.div_ceil(BATCH)).sum();
        Adam::new(self.rows.len() * HIDDEN, steps, rate, self.loss.decay)
    }

    /// Goes through the samples once, in a new order.
    pub fn fit<R: Playable>(&mut self, samples: &mut [Sample<R>], adam: &mut Adam, rng: &mut Rng) {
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
    fn descend<R: Playable>(&self, sample: &Sample<R>, gradient: &mut [Row]) -> f32 {
        let position = &sample.position;
        let views = [position.turn(), !position.turn()].map(|side| inputs(position, side));
        let layers = views.each_ref().map(|inputs| self.hidden_layer(inputs.as_slice()));
        let (bucket, last) = (position.bucket(), self.rows.len() - 1);
        let outputs = self.biases + 1 + 2 * bucket;
        let output = weigh(&layers[0], &self.rows[outputs])
            + weigh(&layers[1], &self.rows[outputs + 1])
            + self.rows[last][bucket];

        let expected = self.loss.expected(position.material() as f32 + output * SCALE as f32);
        let error = expected - sample.expected;
        let slope = error * expected * (1.0 - expected)
            + self.loss.anchoring * (output - sample.anchor / SCALE as f32);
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
    pub fn quantised(&self) -> Vec<u8> {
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

fn inputs<R: Playable>(position: &R, side: Side) -> Inputs {
    let (mut inputs, orientation) =
        (Inputs { list: [0; 64], count: 0 }, position.orientation(side));
    for (plane, squares) in position.planes().into_iter().enumerate() {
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
