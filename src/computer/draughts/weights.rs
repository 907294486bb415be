//! The numbers of the draughts evaluation, fitted to the outcomes of games against itself.
//!
//! Each has one value for a full board and another for an empty one.

use crate::computer::taper::Taper as T;

pub const MAN: T = T(97, 73);
pub const FIRST_KING: T = T(260, 248);
pub const FURTHER_KING: T = T(232, 264);
pub const KING_ON_LONG_DIAGONAL: T = T(12, 12);
/// For each of the first two pieces of a lead. It grows as the board empties, which invites trades.
pub const LEAD: T = T(2, 32);
/// What having the move is worth.
pub const TEMPO: T = T(1, 7);

/// By a man's square, from 1 to 50.
#[rustfmt::skip]
pub const SQUARE: [T; 50] = [
    T(0, 0), T(0, 0), T(0, 0), T(0, 0), T(0, 0),
    T(4, -2), T(26, 13), T(24, 7), T(24, 8), T(23, 15),
    T(15, 18), T(8, 4), T(9, 0), T(14, 9), T(2, -8),
    T(11, 0), T(0, 8), T(-6, -5), T(-2, 2), T(1, 1),
    T(-7, -3), T(-8, 1), T(-5, 3), T(3, 0), T(27, 4),
    T(0, -3), T(10, 1), T(15, 2), T(7, 3), T(-6, 0),
    T(2, -8), T(9, -1), T(11, 2), T(5, 0), T(-1, 7),
    T(-1, -2), T(6, 2), T(11, 0), T(9, 0), T(1, -2),
    T(0, -5), T(6, 2), T(8, 2), T(1, 1), T(2, -1),
    T(-1, -4), T(6, 8), T(9, 2), T(7, 0), T(5, 0),
];
/// By the steps from a man to the far row.
pub const ROW: [T; 10] = [
    T(0, 0),
    T(-5, 89),
    T(0, 62),
    T(-10, 28),
    T(-3, 22),
    T(0, 7),
    T(4, 2),
    T(6, -3),
    T(5, -4),
    T(3, -1),
];
/// The same, for the foremost man that has none of theirs ahead of it, while there is no king.
pub const RUNAWAY: [T; 10] = [
    T(0, 0),
    T(130, 98),
    T(70, 64),
    T(82, 52),
    T(47, 24),
    T(24, 14),
    T(8, 9),
    T(0, 0),
    T(0, 0),
    T(0, 0),
];
/// The same, for the foremost man that has only one.
pub const NEAR_RUNAWAY: [T; 10] = [
    T(0, 0),
    T(13, 5),
    T(9, 1),
    T(12, 16),
    T(5, -1),
    T(0, -2),
    T(1, 1),
    T(0, -1),
    T(0, 0),
    T(0, -1),
];

/// For each ten half-files by which the men lean to one wing.
pub const LEAN: T = T(0, -15);
/// For two men in line, on diagonals like the long one and then on those across it.
pub const PAIR: [T; 2] = [T(-3, -2), T(0, -5)];
/// The same for three, which can trade at will.
pub const COLUMN: [T; 2] = [T(0, 5), T(-1, 6)];
/// For two men side by side.
pub const ABREAST: T = T(1, 3);
/// For a man with no neighbour.
pub const LONER: T = T(-2, -5);
/// For an empty square with our men on three sides or on all four.
pub const HOLE: T = T(-1, 1);
/// For a man in their half with nobody behind it.
pub const LOOSE_OUTPOST: T = T(-19, 5);
/// For a man in their half that has no safe step.
pub const STUCK_OUTPOST: T = T(-3, -19);
/// For any man that has room to step, but only to be taken.
pub const HELD: T = T(0, -6);
/// By the number of steps that do not lose a man at once.
pub const FREEDOM: [T; 10] = [
    T(-72, -69),
    T(-51, -33),
    T(-29, -18),
    T(-11, -12),
    T(-3, -6),
    T(1, -1),
    T(2, -2),
    T(1, 1),
    T(1, 0),
    T(-1, 0),
];
