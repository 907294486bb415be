//! The network that rates a move by its cues: two hidden layers of rectified units, and one output.
//!
//! It only adds and multiplies, in a fixed order, so every machine gets the same bits.

use std::sync::LazyLock;

use super::look::{CUES, Look};
use crate::vectors::Vectors;

/// The size of each hidden layer.
pub const WIDTH: usize = 64;
/// What a weight of 1 is stored as, in a signed byte.
pub const WEIGHT_ONE: f32 = 64.0;

pub type Row = [f32; WIDTH];

pub struct Model {
    /// One for each cue, one for each unit of the first layer, the biases of the second layer, and
    /// the output's weights on each layer.
    pub rows: Vec<Row>,
}

/// The hidden layers for one move, and its logit.
pub struct Layers {
    pub first: Row,
    pub second: Row,
    pub logit: f32,
}

impl Model {
    pub const LINKS: usize = CUES;
    pub const BIASES: usize = Model::LINKS + WIDTH;
    pub const OUTPUTS: usize = Model::BIASES + 1;
    pub const ROWS: usize = Model::OUTPUTS + 2;

    pub(crate) fn shipped() -> &'static Model {
        static MODEL: LazyLock<Model> = LazyLock::new(|| {
            let weight = |byte: u8| f32::from(byte.cast_signed()) / WEIGHT_ONE;
            let rows = include_bytes!("model.bin").as_chunks().0;
            Model { rows: rows.iter().map(|row| row.map(weight)).collect() }
        });
        &MODEL
    }

    /// For each move, the logarithm of its odds of being played, give or take a constant.
    pub fn logits(&self, look: &Look) -> Vec<f32> {
        self.layers(Vectors::widest(), look).iter().map(|layers| layers.logit).collect()
    }

    /// The whole network, for each move.
    pub fn layers(&self, vectors: Vectors, look: &Look) -> Vec<Layers> {
        vectors.run(
            #[inline(always)]
            |_| {
                let (position, mut all) = (self.sum([0.0; WIDTH], look.position()), Vec::new());
                for cues in look.moves() {
                    all.push(self.forward(self.sum(position, cues)));
                }
                all
            },
        )
    }

    #[inline(always)]
    fn sum(&self, mut sum: Row, cues: &[u16]) -> Row {
        for &cue in cues {
            add_scaled(&mut sum, &self.rows[usize::from(cue)], 1.0);
        }
        sum
    }

    #[inline(always)]
    fn forward(&self, sum: Row) -> Layers {
        let (first, mut second) = (rectified(sum), self.rows[Model::BIASES]);
        for (&unit, links) in first.iter().zip(&self.rows[Model::LINKS..]) {
            add_scaled(&mut second, links, unit);
        }
        let (second, outputs) = (rectified(second), &self.rows[Model::OUTPUTS..]);
        Layers { first, second, logit: dot(&first, &outputs[0]) + dot(&second, &outputs[1]) }
    }
}

#[inline(always)]
fn rectified(mut row: Row) -> Row {
    for unit in &mut row {
        *unit = if *unit > 0.0 { *unit } else { 0.0 };
    }
    row
}

#[inline(always)]
pub fn add_scaled(sum: &mut Row, row: &Row, factor: f32) {
    for (sum, value) in sum.iter_mut().zip(row) {
        *sum += factor * value;
    }
}

/// Sums by halves, which vector instructions of any width do in the same order.
#[inline(always)]
pub fn dot(a: &Row, b: &Row) -> f32 {
    let mut terms = *a;
    for (term, factor) in terms.iter_mut().zip(b) {
        *term *= factor;
    }
    for half in [32, 16, 8, 4, 2, 1] {
        for index in 0..half {
            terms[index] += terms[index + half];
        }
    }
    terms[0]
}
