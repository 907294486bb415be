//! The numbers of the chess evaluation, fitted to Stockfish's scores of quiet positions.
//!
//! Tables by kind run from the pawn to the king, and tables by piece from the knight to the queen.

use crate::computer::taper::Taper as T;

/// What having the move is worth. Set by hand: a fit overrates it, since a search that has the
/// move also finds tactics.
pub const TEMPO: T = T(20, 20);
/// By kind.
pub const WORTH: [T; 6] =
    [T(57, 107), T(307, 389), T(373, 405), T(410, 715), T(870, 1338), T(0, 0)];

/// By the number of safe squares that the piece reaches. The last is for any more.
pub const KNIGHT_FREEDOM: [T; 9] = [
    T(-24, -49),
    T(-20, -37),
    T(-5, -20),
    T(-4, 1),
    T(4, 9),
    T(7, 17),
    T(12, 19),
    T(16, 22),
    T(22, 16),
];
pub const BISHOP_FREEDOM: [T; 12] = [
    T(-28, -59),
    T(-18, -43),
    T(-11, -26),
    T(-3, -16),
    T(0, -9),
    T(3, 0),
    T(6, 5),
    T(9, 8),
    T(10, 13),
    T(12, 17),
    T(12, 14),
    T(11, 17),
];
pub const ROOK_FREEDOM: [T; 14] = [
    T(-53, -61),
    T(-9, -53),
    T(-2, -28),
    T(3, -20),
    T(3, -15),
    T(4, -9),
    T(7, -5),
    T(7, -3),
    T(11, 4),
    T(10, 8),
    T(12, 11),
    T(10, 16),
    T(16, 21),
    T(21, 20),
];
pub const QUEEN_FREEDOM: [T; 20] = [
    T(-10, -60),
    T(-21, -54),
    T(-8, -46),
    T(-9, -50),
    T(-2, -43),
    T(-4, -24),
    T(0, -18),
    T(2, -9),
    T(3, -2),
    T(5, 1),
    T(6, 3),
    T(7, 12),
    T(7, 17),
    T(8, 23),
    T(10, 23),
    T(8, 28),
    T(8, 25),
    T(4, 30),
    T(7, 24),
    T(14, 22),
];
/// By piece, for each step between it and a king.
pub const FROM_OUR_KING: [T; 4] = [T(-4, -2), T(-4, 0), T(-2, 1), T(-2, 9)];
pub const FROM_THEIR_KING: [T; 4] = [T(-1, 0), T(-2, 1), T(-4, 4), T(-6, -4)];
/// For a knight, then a bishop, that a pawn defends and none can chase.
pub const OUTPOST: [T; 2] = [T(21, 6), T(20, 8)];
/// For a knight or a bishop.
pub const BEHIND_A_PAWN: T = T(4, 12);
pub const BISHOP_PAIR: T = T(29, 43);
/// For each of our pawns on a bishop's colour, then again if it is blocked.
pub const HEMMED_BISHOP: [T; 2] = [T(-3, -1), T(-4, -7)];
pub const HALF_OPEN_FILE: T = T(16, 11);
pub const OPEN_FILE: T = T(33, 1);
/// For a king at home with a rook in a corner.
pub const MAY_CASTLE: T = T(24, -19);
/// For each pair of such a piece and one of our pawns.
pub const KNIGHT_WITH_PAWN: T = T(5, 2);
pub const ROOK_WITH_PAWN: T = T(4, -6);
pub const ROOK_PAIR: T = T(7, -33);

/// With one of their pawns in front, then without.
pub const DOUBLED: [T; 2] = [T(-5, -34), T(-16, -22)];
pub const ISOLATED: [T; 2] = [T(-5, -4), T(-3, -19)];
/// The same, for a pawn that is behind its neighbours and cannot safely step up.
pub const BACKWARD: [T; 2] = [T(0, -5), T(-7, -13)];
/// By rank, for a pawn with another beside it.
pub const ABREAST: [T; 8] =
    [T(0, 0), T(3, 4), T(4, 3), T(10, 6), T(15, 23), T(51, 50), T(62, 69), T(0, 0)];
/// By rank, for a pawn that another defends.
pub const CHAINED: [T; 8] =
    [T(0, 0), T(0, 0), T(11, 11), T(7, 8), T(20, 10), T(43, 42), T(61, 69), T(0, 0)];
/// By rank, for a pawn that a neighbour could help to become passed.
pub const CANDIDATE: [T; 8] =
    [T(0, 0), T(8, -15), T(10, -11), T(15, 2), T(5, 14), T(5, 47), T(0, 0), T(0, 0)];

/// By rank, for a passed pawn.
pub const PASSED: [T; 8] =
    [T(0, 0), T(2, 34), T(-7, 38), T(-15, 65), T(8, 73), T(55, 96), T(67, 117), T(0, 0)];
/// The same, for each step between the square in front of it and a king.
pub const THEIR_KING_AWAY: [T; 8] =
    [T(0, 0), T(3, -4), T(-4, 3), T(1, 8), T(-2, 18), T(-3, 39), T(3, 40), T(0, 0)];
pub const OUR_KING_AWAY: [T; 8] =
    [T(0, 0), T(-6, 1), T(7, -10), T(6, -15), T(4, -17), T(-6, -22), T(-3, -31), T(0, 0)];
/// The same, when that square is empty.
pub const UNBLOCKED: [T; 8] =
    [T(0, 0), T(-7, 10), T(-8, 7), T(-14, 13), T(1, 1), T(2, -8), T(33, 38), T(0, 0)];
/// The same, when it is also safe.
pub const FREE_TO_STEP: [T; 8] =
    [T(0, 0), T(-6, -5), T(3, -5), T(-9, 6), T(8, 9), T(17, 11), T(-20, 50), T(0, 0)];
/// The same, when all the way is.
pub const FREE_TO_RUN: [T; 8] =
    [T(0, 0), T(-14, 14), T(-29, 11), T(-37, 21), T(-13, 23), T(5, 56), T(-20, 50), T(0, 0)];
/// The same, when we guard that square.
pub const ESCORTED: [T; 8] =
    [T(0, 0), T(12, -1), T(3, 12), T(8, 5), T(-2, 15), T(28, 29), T(34, 93), T(0, 0)];
/// For each file between a passed pawn and the edge.
pub const PASSED_FROM_EDGE: T = T(-2, -7);
pub const ROOK_BEHIND: T = T(3, 30);
/// For a passed pawn that their king cannot catch, with no piece to help it.
pub const UNSTOPPABLE: T = T(-1, 286);

/// On the king's file and those beside it: by file from the edge, then by the rank of our nearest
/// pawn. The first rank stands for none.
pub const SHELTER: [[T; 8]; 4] = [
    [T(-29, -3), T(8, -29), T(7, -16), T(-4, -9), T(-29, 15), T(-26, 10), T(-11, 28), T(0, 0)],
    [T(-15, -2), T(7, -18), T(-8, -12), T(-14, -4), T(-20, 17), T(-14, 10), T(-12, 15), T(0, 0)],
    [T(-24, 5), T(5, -9), T(-20, -1), T(-14, -20), T(-12, -1), T(-8, -6), T(-41, 34), T(0, 0)],
    [T(-34, -4), T(-19, 1), T(-20, -2), T(-26, 0), T(-26, 6), T(-30, 2), T(-14, 2), T(0, 0)],
];
/// The same, for their nearest pawn.
pub const STORM: [[T; 8]; 4] = [
    [T(-11, 0), T(-3, 20), T(-14, -19), T(-19, 7), T(2, 3), T(7, -6), T(5, 1), T(0, 0)],
    [T(-12, 2), T(15, -14), T(-18, 20), T(-22, 17), T(-21, 16), T(3, -3), T(-2, -3), T(0, 0)],
    [T(11, -5), T(7, 15), T(-8, 0), T(-9, 12), T(4, -1), T(14, -5), T(11, -5), T(0, 0)],
    [T(1, 1), T(-1, -2), T(5, -12), T(-10, 4), T(2, 0), T(9, 6), T(0, 5), T(0, 0)],
];
/// Instead, by rank, when one of ours blocks it.
pub const BLOCKED_STORM: [T; 8] =
    [T(0, 0), T(0, 0), T(-4, -24), T(-1, -4), T(9, -11), T(12, -17), T(24, -9), T(0, 0)];

/// With them to move, then us: for an attack by a pawn, a minor piece or a rook, by its victim.
pub const ATTACK: [[[T; 5]; 3]; 2] = [
    [
        [T(3, 7), T(61, 36), T(56, 45), T(42, 27), T(46, 12)],
        [T(2, 11), T(20, 26), T(39, 28), T(49, 18), T(46, 34)],
        [T(7, 18), T(24, 25), T(22, 17), T(12, 16), T(58, 32)],
    ],
    [
        [T(-3, -7), T(78, 32), T(69, 25), T(59, 27), T(55, 34)],
        [T(4, 7), T(17, 29), T(30, 17), T(66, 74), T(64, 33)],
        [T(10, 5), T(29, 15), T(34, 16), T(-4, -13), T(56, 31)],
    ],
];
/// With them to move, then us: for an attack on what has no defender.
pub const LOOSE_PAWN: [T; 2] = [T(12, 33), T(17, 24)];
pub const LOOSE_PIECE: [T; 2] = [T(15, -3), T(15, 28)];
/// For each pawn or piece that is attacked and not firmly defended.
pub const WEAK_TARGET: T = T(-2, 5);
pub const ATTACK_BY_KING: T = T(33, 15);
/// For each piece that a pawn could safely step up to attack.
pub const PUSH_THREAT: T = T(15, 12);
/// For each square that both sides attack and they do not firmly hold.
pub const CONTESTED: T = T(3, 1);
/// For a safe move that would attack their queen: by a knight, then by a bishop or a rook.
pub const QUEEN_CHASE: [T; 2] = [T(11, 10), T(13, 31)];
/// For a piece of theirs that is pinned to its king.
pub const PINNED: T = T(23, 67);
/// For a piece of ours that would uncover a check.
pub const UNCOVERS: T = T(50, 43);

/// The danger to their king grows with the square of the sum of what follows.
///
/// Where the sum starts: with them to move, then us.
pub const PRESSURE: [T; 2] = [T(61, 71), T(98, 59)];
pub const NO_QUEEN: T = T(-43, 32);
/// By piece, when it bears on the squares around the king.
pub const MENACE: [T; 4] = [T(18, 17), T(3, 0), T(23, -35), T(5, 5)];
/// By piece, for each of those squares.
pub const CLOSE_ATTACK: [T; 4] = [T(4, -11), T(10, 5), T(-4, 13), T(1, 5)];
/// For each of them that is attacked, and that at most the king or the queen defends.
pub const WEAK_SQUARE: T = T(13, -8);
/// For each attack on a square of the king's wing.
pub const WING_ATTACK: T = T(5, -3);
/// For each square there that they defend.
pub const WING_DEFENCE: T = T(-7, 1);
/// For a knight that defends a square beside the king.
pub const KNIGHT_GUARD: T = T(-1, -3);
/// For each square from which a line is open to the king.
pub const EXPOSED: T = T(2, 0);
/// By piece, for a check that can be given from a safe square.
pub const SAFE_CHECK: [T; 4] = [T(58, 8), T(19, 30), T(73, 19), T(32, 65)];
/// The same, from any other.
pub const RISKY_CHECK: [T; 4] = [T(9, -10), T(5, 6), T(22, -7), T(6, 3)];

/// How much of a lead counts, in 128ths, is the sum of what follows.
///
/// By the number of pawns of the side that leads.
pub const PAWNS_LEFT: [T; 9] = [
    T(128, 60),
    T(128, 74),
    T(128, 104),
    T(128, 121),
    T(128, 126),
    T(128, 146),
    T(128, 149),
    T(128, 157),
    T(128, 144),
];
/// When all the pawns are on one half of the board.
pub const ONE_WING: T = T(0, -35);
/// With other pieces, then alone.
pub const OPPOSITE_BISHOPS: [T; 2] = [T(0, -24), T(0, -75)];
pub const PAWNS_ONLY: T = T(0, 14);
