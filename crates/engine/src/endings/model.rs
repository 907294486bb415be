//! Compresses the blocks of a table, each by itself.
//!
//! A cell holds a small number. It is guessed from the cells that are one step of a piece away, and
//! spelled as answers: is it the guess, is it greater, is it the next number, and so on. A logistic
//! model, trained for each table, gives the chance of each answer. All of it is in integers, so every
//! machine makes and reads the same bytes.

use std::ops::RangeInclusive;

use super::coder::{Decoder, Encoder};
use super::layout::{CELLS, Cells};

/// The neighbours are looked at in threes, each of which is less than a number, equal or greater.
const TRIPLES: usize = 8;
const QUESTIONS: usize = 4;
/// A weight for each question, and each state of a triple or number that is asked about.
const WEIGHTS: usize = 2048;
/// Room before the first cell for its furthest neighbour.
const MARGIN: usize = 17 * 64;
/// Weights are logarithms of odds, in sixteenths. Their sum is kept within this.
const SUREST: i32 = 176;

/// By the sum of the weights, from `-SUREST`, the chance of a yes.
static CHANCES: [u16; 2 * SUREST as usize + 1] = {
    // The sixteenth root of e, and odds, in units of 2^-20.
    const ROOT: u64 = 1_116_203;
    let (mut chances, mut odds, mut sum) = ([0; 2 * SUREST as usize + 1], 1 << 20, 0);
    while sum <= SUREST as usize {
        let against = ((1 << 36) / (odds + (1 << 20))) as u16;
        chances[SUREST as usize - sum] = against;
        chances[SUREST as usize + sum] = against.wrapping_neg();
        (odds, sum) = ((odds * ROOT) >> 20, sum + 1);
    }
    chances
};

pub type Block = [u8; CELLS];
/// The weights that bear on one answer.
type Features = [u16; TRIPLES + 1];

/// A block that is to be written.
pub struct Draft {
    /// The cells that are written at all. The reader knows them too.
    pub cells: Cells,
    /// For each cell, the numbers that would be right.
    pub allowed: Vec<RangeInclusive<u8>>,
    /// The number that suits the most cells.
    pub usual: u8,
}

pub struct Model {
    /// For each neighbour of each triple, how many cells back it lies.
    neighbours: [[usize; TRIPLES]; 3],
    weights: [i8; WEIGHTS],
}

impl Model {
    /// `steps` are those of [`Tabled`](super::Tabled). Missing `weights` are zero.
    pub fn new([a, b, c]: [usize; 3], weights: &[u8]) -> Model {
        let [row_a, row_b, row_c] = [64 * a, 64 * b, 64 * c];
        let triples = [
            [a, b, a + b],
            [row_a, row_b, row_a + row_b],
            [a, row_a, row_a + a],
            [b, row_b, row_b + b],
            [a, row_b, row_b + a],
            [b, row_a, row_a + b],
            [c, 2 * a, 2 * b],
            [row_c, 2 * row_a, 2 * row_b],
        ];
        Model {
            neighbours: std::array::from_fn(|n| triples.map(|triple| triple[n])),
            weights: std::array::from_fn(|n| weights.get(n).map_or(0, |&weight| weight as i8)),
        }
    }

    /// Fits the weights to `drafts`, by gradient descent.
    pub fn trained(steps: [usize; 3], drafts: &[&Draft], rounds: u32) -> Model {
        const FINE: i32 = 1 << 16;
        let (mut model, mut fine) = (Model::new(steps, &[]), [0; WEIGHTS]);
        for round in 0..rounds {
            for draft in drafts {
                model.write_with(draft, |features, answer| {
                    let sum: i32 = features.iter().map(|&n| fine[usize::from(n)]).sum();
                    let error = i32::from(answer) * FINE - i32::from(chance(sum / FINE));
                    for &n in features {
                        let weight = &mut fine[usize::from(n)];
                        *weight =
                            (*weight + error / (4 << (2 * round))).clamp(-127 * FINE, 127 * FINE);
                    }
                });
            }
        }
        model.weights = fine.map(|weight| (weight + FINE / 2).div_euclid(FINE) as i8);
        model
    }

    /// The weights, without the zeros at their end.
    pub fn weights(&self) -> Vec<u8> {
        let length =
            self.weights.iter().rposition(|&weight| weight != 0).map_or(0, |last| last + 1);
        self.weights[..length].iter().map(|&weight| weight as u8).collect()
    }

    pub fn encode(&self, draft: &Draft) -> Vec<u8> {
        let mut encoder = Encoder::new();
        self.write_with(draft, |features, answer| encoder.put(self.chance(features), answer));
        encoder.finish()
    }

    pub fn decode(&self, bytes: &[u8], cells: &Cells, usual: u8) -> Block {
        let mut decoder = Decoder::new(bytes);
        self.spell(cells, usual, |_, guess| guess, |features, _| decoder.get(self.chance(features)))
    }

    /// The block as it will be read. Where several numbers would be right, it has the nearest to
    /// the guess.
    pub fn write_with(&self, draft: &Draft, mut put: impl FnMut(&Features, bool)) -> Block {
        let nearest = |cell: usize, guess: u8| {
            guess.clamp(*draft.allowed[cell].start(), *draft.allowed[cell].end())
        };
        self.spell(&draft.cells, draft.usual, nearest, |features, answer| {
            put(features, answer);
            answer
        })
    }

    #[inline]
    fn chance(&self, features: &Features) -> u16 {
        chance(features.iter().map(|&n| i32::from(self.weights[usize::from(n) % WEIGHTS])).sum())
    }

    /// Goes through the questions of a block. `answer` is told what a writer, who knows the `wanted`
    /// number, would say.
    #[inline]
    fn spell(
        &self,
        cells: &Cells,
        usual: u8,
        wanted: impl Fn(usize, u8) -> u8,
        mut answer: impl FnMut(&Features, bool) -> bool,
    ) -> Block {
        let mut numbers = [usual; MARGIN + CELLS];
        for cell in (0..64).filter(|&row| cells[row] != 0).flat_map(|row| 64 * row..64 * row + 64) {
            let back = |distance: usize| numbers[MARGIN + cell - distance];
            let [a, b] = [0, 1].map(|n| back(self.neighbours[n][0]));
            let mut number = back(self.neighbours[0][1]).clamp(a.min(b), a.max(b));
            if cells[cell / 64] >> (cell % 64) & 1 == 1 {
                let mut near = [[0; TRIPLES]; 3];
                for (near, &distance) in
                    near.as_flattened_mut().iter_mut().zip(self.neighbours.as_flattened())
                {
                    *near = back(distance);
                }
                let wanted = wanted(cell, number);
                if !answer(&features(&near, number, 0), wanted == number) {
                    let is_greater = answer(&features(&near, number, 1), wanted > number);
                    let (step, question) = if is_greater { (1, 2) } else { (-1, 3) };
                    number = number.wrapping_add_signed(step);
                    while !answer(&features(&near, number, question), wanted == number) {
                        number = number.wrapping_add_signed(step);
                    }
                }
            }
            numbers[MARGIN + cell] = number;
        }
        std::array::from_fn(|cell| numbers[MARGIN + cell])
    }
}

#[inline]
fn chance(sum: i32) -> u16 {
    CHANCES[(sum.clamp(-SUREST, SUREST) + SUREST) as usize]
}

/// What bears on a `question` about `number`: how each triple compares with it, and the number.
#[inline(always)]
fn features(near: &[[u8; TRIPLES]; 3], number: u8, question: u16) -> Features {
    let order = |other: u8| u16::from(other >= number) + u16::from(other > number);
    let mut features =
        [(27 * TRIPLES as u16 + u16::from(number)) * QUESTIONS as u16 + question; TRIPLES + 1];
    for n in 0..TRIPLES {
        let state = 9 * order(near[0][n]) + 3 * order(near[1][n]) + order(near[2][n]);
        features[n] = (27 * n as u16 + state) * QUESTIONS as u16 + question;
    }
    features
}
