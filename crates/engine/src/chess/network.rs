//! The evaluation of chess: material, corrected by a small neural network (NNUE).
//!
//! Each input is one kind of piece on one square. They feed one hidden layer, which is computed
//! twice, as each side sees the board. The output weighs the squares of its clipped values.

use damier_rules::bits::{count, indices};
use damier_rules::chess::Position;
use damier_rules::{Kind, Rules, Side};

use super::board::{Army, FILE_A, KINDS};
use crate::score::Score;
use crate::vectors::Vectors;

/// The size of the hidden layer.
pub const HIDDEN: usize = 128;
/// The number of output layers, one for each stage of the game.
pub const BUCKETS: usize = 8;
/// The fixed-point value of 1 in the hidden layer.
pub const HIDDEN_ONE: i16 = 255;
/// The fixed-point value of 1 in the output's weights. They are less than 2, so no product
/// overflows.
pub const OUTPUT_ONE: i16 = 64;
/// The score that an output of 1 stands for.
pub const SCALE: Score = 256;

/// A bitboard for each kind of piece, White's then Black's.
pub type Planes = [u64; PLANES];
pub const PLANES: usize = 12;

/// A teaching diagram that lacks a king is judged as if it stood at home.
#[inline]
pub fn planes(position: &Position) -> Planes {
    let mut planes: Planes =
        std::array::from_fn(|plane| position.bitboard(KINDS[plane / 2].of(Side::BOTH[plane % 2])));
    for (king, home) in planes[10..].iter_mut().zip([1 << 4, 1 << 60]) {
        *king = if *king == 0 { home } else { *king };
    }
    planes
}

/// What to XOR a square with, so that `side` sees its pawns go up and its king on the right half.
#[inline]
pub fn orientation(position: &Position, side: Side) -> u8 {
    let is_on_the_left = position.bitboard(Kind::King.of(side)) & (FILE_A * 0x0F) != 0;
    side.pick(0, 56) | if is_on_the_left { 7 } else { 0 }
}

/// The output layer that judges a position.
#[inline]
pub fn bucket(position: &Position) -> usize {
    let [white, black] = Side::BOTH.map(|side| Army::of(position, side).all);
    (((count(white | black) - 2).max(0) / 4) as usize).min(BUCKETS - 1)
}

/// The input for a piece of `plane` on a square, as `side` sees it.
#[inline]
pub fn feature(plane: usize, at: u8, side: Side, orientation: u8) -> usize {
    (plane ^ side as usize) * 64 + usize::from(at ^ orientation)
}

/// Rows of [`HIDDEN`] little-endian 16-bit weights: one for each input, one of hidden biases, two
/// for each bucket (the mover's view, then the other), and one that starts with the buckets' biases.
#[derive(Clone, Copy)]
pub struct Network<'a> {
    inputs: &'a [Row],
    biases: &'a Row,
    outputs: &'a [Row],
}

/// Starts on a cache line, so that no vector of weights straddles two.
#[repr(C, align(64))]
struct Aligned<T: ?Sized>(T);

type Row = [[u8; 2]; HIDDEN];
type Layer = [i16; HIDDEN];

impl<'a> Network<'a> {
    pub fn new(weights: &'a [u8]) -> Network<'a> {
        let rows: &[Row] = weights.as_chunks().0.as_chunks().0;
        let (inputs, rest) = rows.split_at(rows.len() - 2 * BUCKETS - 2);
        Network { inputs, biases: &rest[0], outputs: &rest[1..] }
    }
}

/// The shipped weights.
impl Default for Network<'static> {
    fn default() -> Self {
        static WEIGHTS: &Aligned<[u8]> = &Aligned(*include_bytes!("network.bin"));
        Network::new(&WEIGHTS.0)
    }
}

/// Evaluates positions incrementally: only the pieces that differ from the last one cost time.
pub struct Evaluator<'a> {
    network: Network<'a>,
    vectors: Vectors,
    /// One for each pair of orientations, since a change of orientation changes every input.
    accumulators: [Accumulator; 4],
}

/// The hidden layer as each side sees `planes`, before it is clipped.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Accumulator {
    layers: [Layer; 2],
    planes: Planes,
}

impl Default for Evaluator<'static> {
    fn default() -> Self {
        Evaluator::new(Network::default())
    }
}

impl<'a> Evaluator<'a> {
    pub fn new(network: Network<'a>) -> Evaluator<'a> {
        Evaluator::on(Vectors::widest(), network)
    }

    pub(crate) fn on(vectors: Vectors, network: Network<'a>) -> Evaluator<'a> {
        let layers = [network.biases.map(i16::from_le_bytes); 2];
        Evaluator {
            network,
            vectors,
            accumulators: [Accumulator { layers, planes: [0; PLANES] }; 4],
        }
    }

    /// The network's score for the side to move, which is added to the material.
    #[inline]
    pub fn positional(&mut self, position: &Position) -> Score {
        self.vectors.run(
            #[inline(always)]
            |vectors| self.output(vectors, position),
        )
    }

    #[inline(always)]
    fn output(&mut self, vectors: Vectors, position: &Position) -> Score {
        let orientations = Side::BOTH.map(|side| orientation(position, side));
        let slot = usize::from(orientations[0] & 1 | (orientations[1] & 1) << 1);
        let accumulator = &mut self.accumulators[slot];
        accumulator.update(self.network.inputs, &planes(position), orientations);

        let (bucket, turn, outputs) = (bucket(position), position.turn(), self.network.outputs);
        let sum = weigh(vectors, &accumulator.layers[turn as usize], &outputs[2 * bucket])
            + weigh(vectors, &accumulator.layers[!turn as usize], &outputs[2 * bucket + 1]);
        let one = Score::from(HIDDEN_ONE);
        sum / one * SCALE / (one * Score::from(OUTPUT_ONE))
            + Score::from(i16::from_le_bytes(outputs[2 * BUCKETS][bucket]))
    }
}

impl Accumulator {
    /// Takes out the pieces that have left, and puts in those that have come.
    #[inline(always)]
    fn update(&mut self, inputs: &[Row], planes: &Planes, orientations: [u8; 2]) {
        // Listing the changed planes first avoids a branch for each unchanged one.
        let (mut left, mut come) = (0, 0);
        for (plane, (old, new)) in self.planes.iter().zip(planes).enumerate() {
            left |= u64::from(old & !new != 0) << plane;
            come |= u64::from(new & !old != 0) << plane;
        }
        for plane in indices(left).map(usize::from) {
            for at in indices(self.planes[plane] & !planes[plane]) {
                self.add::<-1>(inputs, plane, at, orientations);
            }
        }
        for plane in indices(come).map(usize::from) {
            for at in indices(planes[plane] & !self.planes[plane]) {
                self.add::<1>(inputs, plane, at, orientations);
            }
        }
        self.planes = *planes;
    }

    /// Adds a piece to both layers, or takes it out if `SIGN` is negative.
    #[inline(always)]
    fn add<const SIGN: i16>(
        &mut self,
        inputs: &[Row],
        plane: usize,
        at: u8,
        orientations: [u8; 2],
    ) {
        for side in Side::BOTH {
            let row = &inputs[feature(plane, at, side, orientations[side as usize])];
            add_row::<SIGN>(&mut self.layers[side as usize], row);
        }
    }
}

// The arithmetic below wraps, because a check for overflow would keep it from being vectorised.

#[inline(always)]
fn add_row<const SIGN: i16>(layer: &mut Layer, row: &Row) {
    for (unit, &weight) in layer.iter_mut().zip(row) {
        *unit = unit.wrapping_add(i16::from_le_bytes(weight).wrapping_mul(SIGN));
    }
}

#[inline(always)]
fn weigh(vectors: Vectors, layer: &Layer, row: &Row) -> Score {
    let (mut clipped, mut weighed) = ([0; HIDDEN], [0; HIDDEN]);
    for unit in 0..HIDDEN {
        clipped[unit] = layer[unit].clamp(0, HIDDEN_ONE);
        weighed[unit] = clipped[unit].wrapping_mul(i16::from_le_bytes(row[unit]));
    }
    vectors.dot(&weighed, &clipped)
}
