//! The evaluation of a draughts position.

use super::board::{BOARD, Board, bit, squares};
use super::weights as w;
use crate::computer::bits::{count, indices};
use crate::computer::score::Score;
use crate::computer::taper::Taper;

const LONG_DIAGONAL: u64 = squares(&[5, 10, 14, 19, 23, 28, 32, 37, 41, 46]);
const THEIR_HALF: u64 = BOARD & ((1 << bit(26)) - 1);
/// With so many pieces or fewer, the board counts as empty.
const FEW_PIECES: i32 = 8;

/// What is fixed about a square.
#[derive(Clone, Copy)]
struct Place {
    /// Its number, less one.
    index: usize,
    /// The steps to the far row.
    row: usize,
    /// From -9 on the left edge to 9 on the right.
    wing: i32,
    /// The squares from which one of their men could still bar the way.
    cone: u64,
}

/// By bit.
static PLACES: [Place; 64] = {
    const fn coordinates(index: usize) -> (usize, usize) {
        (index / 5, index % 5 * 2 + 1 - index / 5 % 2)
    }
    let mut places = [Place { index: 0, row: 0, wing: 0, cone: 0 }; 64];
    let mut index = 0;
    while index < 50 {
        let (row, file) = coordinates(index);
        let (mut cone, mut other) = (0, 0);
        while other < 5 * row {
            let (other_row, other_file) = coordinates(other);
            if other_file.abs_diff(file) <= row - other_row {
                cone |= 1 << bit(other + 1);
            }
            other += 1;
        }
        places[bit(index + 1)] = Place { index, row, wing: 2 * file as i32 - 9, cone };
        index += 1;
    }
    places
};

/// How good the position is for us, with our side to move.
pub fn evaluate(board: &Board) -> Score {
    let opposite = board.opposite();
    let (ours, theirs) = (count(board.ours()), count(board.theirs()));
    let side = |board| men(board) + shape(board) + freedom(board) + kings(board);
    let terms = w::TEMPO + w::LEAD * (ours - theirs).clamp(-2, 2) + side(board) - side(&opposite);
    let score = terms.blend(ours + theirs - FEW_PIECES);
    score / drawishness(if score > 0 { board } else { &opposite })
}

fn men(board: &Board) -> Taper {
    let (mut score, mut lean) = (Taper::default(), 0);
    let (mut runaway, mut near_runaway) = (None, None);
    // The foremost men come first.
    for at in indices(board.men) {
        let place = &PLACES[usize::from(at)];
        score += w::MAN + w::SQUARE[place.index] + w::ROW[place.row];
        lean += place.wing;
        match place.cone & board.their_men {
            0 => runaway = runaway.or(Some(w::RUNAWAY[place.row])),
            guards if guards & (guards - 1) == 0 => {
                near_runaway = near_runaway.or(Some(w::NEAR_RUNAWAY[place.row]));
            }
            _ => {}
        }
    }
    // Their king would guard the way, and a second king is worth less than the first.
    if board.kings | board.their_kings == 0 {
        score += runaway.unwrap_or_default() + near_runaway.unwrap_or_default();
    }
    score + w::LEAN * lean.abs() / 10
}

/// How well the men stand together.
fn shape(board: &Board) -> Taper {
    let men = board.men;
    let [a, b, c, d] = [men >> 5, men >> 6, men << 5, men << 6];
    let holes = board.empty() & (a & b & (c | d) | c & d & (a | b));
    w::PAIR[0] * count(men & a)
        + w::PAIR[1] * count(men & b)
        + w::COLUMN[0] * count(men & a & c)
        + w::COLUMN[1] * count(men & b & d)
        + w::ABREAST * count(a & b & BOARD)
        + w::LONER * count(men & !(a | b | c | d))
        + w::HOLE * count(holes)
        + w::LOOSE_OUTPOST * count(men & THEIR_HALF & !(a | b))
}

/// A side that runs out of safe steps has to give a man away.
fn freedom(board: &Board) -> Taper {
    if board.kings != 0 {
        return Taper::default();
    }
    let (men, empty, theirs) = (board.men, board.empty(), board.theirs());
    let can_step_safely = |step: u32, across: u32| {
        let from_the_side = theirs << across & empty >> across | theirs >> across & empty << across;
        men & (empty & !(theirs << step | from_the_side)) << step
    };
    let (right, left) = (can_step_safely(5, 6), can_step_safely(6, 5));
    let stuck = men & !(right | left);
    w::FREEDOM[((count(right) + count(left)) as usize).min(w::FREEDOM.len() - 1)]
        + w::HELD * count(stuck & (empty << 5 | empty << 6))
        + w::STUCK_OUTPOST * count(stuck & THEIR_HALF)
}

fn kings(board: &Board) -> Taper {
    if board.kings == 0 {
        return Taper::default();
    }
    w::FIRST_KING
        + w::FURTHER_KING * (count(board.kings) - 1)
        + w::KING_ON_LONG_DIAGONAL * i32::from(board.kings & LONG_DIAGONAL != 0)
}

/// By how much our lead is divided. Once they have a king it takes four pieces to catch it, and
/// more if it has company.
fn drawishness(board: &Board) -> Score {
    if board.their_kings == 0 {
        return 1;
    }
    let (ours, theirs) = (count(board.ours()), count(board.theirs()));
    match ours - theirs {
        _ if ours <= 3 => 16,
        ..=1 if ours <= 6 => 6,
        2 if ours <= 5 => 3,
        ..=1 if board.kings != 0 => 2,
        _ => 1,
    }
}
