//! The numbers of the chess evaluation, fitted to the outcomes of games against itself.
//!
//! Tables by kind run from the pawn to the king, and tables by file from the edge to the middle.

use crate::computer::taper::Taper as T;

/// What having the move is worth.
pub const TEMPO: T = T(13, 6);

/// By kind.
pub const WORTH: [T; 6] =
    [T(67, 111), T(270, 361), T(283, 390), T(378, 666), T(781, 1290), T(0, 0)];
/// By kind and rank.
pub const RANK: [[T; 8]; 6] = [
    [T(0, 0), T(-3, 1), T(-3, 3), T(1, 6), T(7, 9), T(17, 18), T(24, 34), T(0, 0)],
    [T(-18, -11), T(-6, -10), T(1, 2), T(9, 10), T(11, 12), T(17, 3), T(-1, -3), T(-32, -10)],
    [T(-10, -6), T(4, -6), T(4, 5), T(2, 6), T(8, 6), T(4, 1), T(-12, -3), T(-13, -6)],
    [T(6, -7), T(-11, -2), T(-9, -2), T(-6, 2), T(0, 10), T(9, 11), T(12, 12), T(11, 12)],
    [T(-3, -18), T(5, -10), T(2, 1), T(-3, 9), T(2, 13), T(3, 12), T(-4, 9), T(0, 3)],
    [T(-3, -17), T(-18, 5), T(-37, 15), T(-76, 24), T(-96, 37), T(-84, 52), T(-84, 32), T(-87, 4)],
];
/// By kind and file.
pub const FILE: [[T; 4]; 6] = [
    [T(-7, 7), T(-5, -1), T(4, 0), T(6, -4)],
    [T(-12, -12), T(-3, 1), T(3, 3), T(8, 8)],
    [T(-5, -5), T(5, -1), T(1, 2), T(1, 4)],
    [T(-1, -1), T(-3, 3), T(2, 0), T(3, -1)],
    [T(0, -7), T(0, -4), T(-1, 3), T(1, 9)],
    [T(10, -1), T(27, 8), T(10, 22), T(-4, 21)],
];

/// By kind, for each safe square that a piece reaches beyond the usual number.
pub const FREEDOM: [T; 6] = [T(0, 0), T(3, 3), T(1, 1), T(2, 1), T(0, 5), T(0, 0)];
/// By kind, for each that it lacks.
pub const CRAMP: [T; 6] = [T(0, 0), T(-7, -8), T(-6, -5), T(1, -11), T(-1, -6), T(0, 0)];

pub const DOUBLED: T = T(-6, -23);
pub const ISOLATED: T = T(-8, -12);
/// For a pawn that is behind its neighbours and cannot safely step up.
pub const BACKWARD: T = T(-2, -8);
/// For each pawn on d4, e4, d5 or e5.
pub const CENTRE_PAWN: T = T(19, -4);
/// By rank, for a pawn with another beside it.
pub const ABREAST: [T; 8] =
    [T(0, 0), T(6, 3), T(5, 2), T(8, 2), T(18, 21), T(41, 44), T(61, 59), T(0, 0)];
/// By rank, for a pawn that another defends.
pub const CHAINED: [T; 8] =
    [T(0, 0), T(0, 0), T(14, 10), T(9, 6), T(13, 9), T(21, 29), T(52, 39), T(0, 0)];
/// By rank.
pub const PASSED: [T; 8] =
    [T(0, 0), T(1, 6), T(-3, 14), T(-4, 16), T(11, 33), T(42, 58), T(72, 114), T(0, 0)];
/// For each rank beyond the third, when nothing stands in front of a passed pawn.
pub const UNBLOCKED: T = T(8, 6);
/// The same, when it can also step there unharmed.
pub const FREE_TO_STEP: T = T(0, 21);
/// The same, for each step between the square in front of it and their king, then ours.
pub const ESCORT: [T; 2] = [T(2, 6), T(-1, -5)];
/// For a passed pawn that their king cannot catch, with no piece to help it.
pub const UNSTOPPABLE: T = T(0, 400);

pub const BISHOP_PAIR: T = T(25, 59);
/// For each of our pawns on a bishop's colour.
pub const HEMMED_BISHOP: T = T(-2, -5);
pub const OUTPOST: T = T(32, 14);
pub const HALF_OPEN_FILE: T = T(16, 14);
pub const OPEN_FILE: T = T(37, 7);

/// For a piece that is attacked by a pawn, by a lesser piece, or with no defender: first when the
/// other side is to move, then when ours is.
pub const ATTACK_BY_PAWN: [T; 2] = [T(40, 23), T(65, 61)];
pub const ATTACK_BY_LESSER: [T; 2] = [T(34, 20), T(64, 52)];
pub const ATTACK_ON_LOOSE: [T; 2] = [T(13, 30), T(23, 27)];

/// On the king's file and those beside it, by how far ahead of it the nearest pawn stands. The
/// last is for none.
pub const SHELTER: [T; 5] = [T(2, 2), T(-2, -2), T(-11, 1), T(-16, -8), T(-30, 5)];
/// For each of those files that has no pawn at all.
pub const OPEN_BY_KING: T = T(-11, -2);
/// The danger to a king grows with the square of the sum of what follows.
///
/// By kind, for a piece that bears on the squares near it.
pub const MENACE: [i32; 6] = [0, 11, 11, 17, 19, 0];
/// By kind, for a check that can be given from a safe square.
pub const SAFE_CHECK: [i32; 6] = [0, 40, 19, 34, 43, 0];
/// For each attack on a square beside it.
pub const CLOSE_ATTACK: i32 = 6;
/// For each attacked square beside it that it alone defends.
pub const WEAK_SQUARE: i32 = 9;
/// For an attack without a queen.
pub const NO_QUEEN: i32 = -48;
