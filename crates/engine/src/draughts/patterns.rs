//! The evaluation of draughts: material, corrected by a weight for each local pattern of men.
//!
//! A window is four files by five rows, and so has ten squares. Each side sees eight of them, from its
//! own edge of the board. A few more terms tell of the wings, the kings and the number of pieces.
//! Every term has two weights, for a full board and for an empty one, and gets what lies between.

use damier_rules::bits::{count, indices};
use damier_rules::draughts::Position;
use damier_rules::{Rules, Side};

use super::{Board, DIRECTIONS};
use crate::score::Score;

/// The number of patterns in one window: each square is empty or has a man of either side. The first
/// row is the lowest pair of digits in base three.
pub const WINDOW: usize = 3_usize.pow(10);
pub const WINDOWS: usize = 8;
/// Where the weights of each other kind of term begin.
const WINGS: usize = WINDOWS * WINDOW;
const KING_SQUARES: usize = WINGS + 64;
const KING_FREEDOM: usize = KING_SQUARES + 64;
const NUMBERS: usize = KING_FREEDOM + 32;
pub const TERMS: usize = NUMBERS + 3 * 3 * 21 * 21;

/// The number of pieces on a full board.
pub const FULL: Score = 40;
/// A weight is in so many parts of a point of score.
pub const GRAIN: Score = 8;

/// For each term, its two weights: little-endian, of 16 bits.
#[derive(Clone, Copy)]
pub struct Patterns<'a>(&'a [u8; 4 * TERMS]);

/// The shipped weights.
impl Default for Patterns<'static> {
    fn default() -> Self {
        static WEIGHTS: &[u8; 4 * TERMS] = include_bytes!("patterns.bin");
        Patterns::new(WEIGHTS)
    }
}

impl<'a> Patterns<'a> {
    pub fn new(weights: &'a [u8; 4 * TERMS]) -> Patterns<'a> {
        Patterns(weights)
    }

    /// The score for the side to move, which is added to the material.
    #[inline]
    pub fn positional(self, position: &Position) -> Score {
        let (mut early, mut late) = (0, 0);
        let pairs: &[[[u8; 2]; 2]] = self.0.as_chunks().0.as_chunks().0;
        let fullness = terms(position, |term, sign| {
            early += sign * Score::from(i16::from_le_bytes(pairs[term][0]));
            late += sign * Score::from(i16::from_le_bytes(pairs[term][1]));
        });
        (early * fullness + late * (FULL - fullness)) / (FULL * GRAIN)
    }
}

/// Calls `each` with every term of a position, and with 1 or -1 as it counts for the side to move or
/// against it. It gives how full the board is, up to [`FULL`].
#[inline(always)]
pub fn terms(position: &Position, mut each: impl FnMut(usize, Score)) -> Score {
    let (white, sign) = (Board::of(position, Side::White), position.turn().pick(1, -1));
    let black = terms_of_side(&white.turned(), |term| each(term, -sign));
    let white = terms_of_side(&white, |term| each(term, sign));
    let ((men, kings), (their_men, their_kings)) =
        position.turn().pick((white, black), (black, white));
    each(NUMBERS + ((kings.min(2) * 3 + their_kings.min(2)) * 21 + men) * 21 + their_men, 1);
    FULL.min((men + kings + their_men + their_kings) as Score)
}

/// The terms of the side that plays up the board in `view`. It gives the numbers of its men and kings.
#[inline(always)]
fn terms_of_side(view: &Board, mut each: impl FnMut(usize)) -> (usize, usize) {
    (terms_of_men(view, &mut each).min(20), terms_of_kings(view, &mut each))
}

/// The windows and the wings. It gives the number of men.
#[inline(always)]
fn terms_of_men(view: &Board, mut each: impl FnMut(usize)) -> usize {
    let rows = |set: u64, pair: usize, mask: u64| &ROWS[(set >> (11 * pair) & mask) as usize];
    let digits = |pair, mask| {
        rows(view.men, pair, mask).digits + 2 * rows(view.their_men, pair, mask).digits
    };
    for pair in 0..2 {
        let four =
            digits(pair, 0x3FF) + 81 * digits(pair + 1, 0x3FF) + 6561 * digits(pair + 2, 0x1F);
        for column in 0..4 {
            each((4 * pair + column) * WINDOW + usize::from((four >> (16 * column)) as u16));
        }
    }
    let sum = |of: fn(&Rows) -> i8| {
        (0..5).map(|pair| i32::from(of(rows(view.men, pair, 0x3FF)))).sum::<i32>()
    };
    each(WINGS + (sum(|it| it.lean) / 2 + 32).clamp(0, 63) as usize);
    sum(|it| it.men) as usize
}

/// For each king: its square, and how many squares it can fly to where no man would take it. It gives
/// the number of kings.
#[inline(always)]
fn terms_of_kings(view: &Board, mut each: impl FnMut(usize)) -> usize {
    if view.kings == 0 {
        return 0;
    }
    let empty = view.empty();
    let exposed = |step| view.their_men.rotate_left(step) & empty.rotate_right(step);
    let safe = DIRECTIONS.into_iter().fold(empty, |safe, step| safe & !exposed(step));
    for at in indices(view.kings) {
        let mut flown = 0;
        for step in DIRECTIONS {
            let mut front = 1_u64 << at;
            while front != 0 {
                front = front.rotate_left(step) & empty;
                flown |= front;
            }
        }
        each(KING_SQUARES + usize::from(at));
        each(KING_FREEDOM + count(flown & safe) as usize);
    }
    count(view.kings) as usize
}

/// What the men of one side add up to on two rows.
#[derive(Clone, Copy)]
struct Rows {
    /// For each of the four windows across, in 16 bits: its four squares as digits in base three.
    digits: u64,
    /// The sum of their distances to the right of the middle, in half files.
    lean: i8,
    men: i8,
}

/// By the ten bits of the two rows.
static ROWS: [Rows; 1024] = {
    let mut all = [Rows { digits: 0, lean: 0, men: 0 }; 1024];
    let mut bits = 1_usize;
    while bits < 1024 {
        // The same rows with one man less are done already.
        let at = bits.trailing_zeros();
        let (row, place, mut rows) = (at / 5, at % 5, all[bits & (bits - 1)]);
        if place < 4 {
            rows.digits += 9_u64.pow(row) << (16 * place);
        }
        if place > 0 {
            rows.digits += (3 * 9_u64.pow(row)) << (16 * (place - 1));
        }
        rows.lean += 2 * (2 * place + 1 - row) as i8 - 9;
        rows.men += 1;
        all[bits] = rows;
        bits += 1;
    }
    all
};
