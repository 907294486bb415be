//! The squares that each piece attacks, from tables built at compile time.

use crate::bits::{bit, first};
use crate::{Kind, Piece, Side};

pub(super) const FILE_A: u64 = 0x0101_0101_0101_0101;
pub(super) const FILE_H: u64 = FILE_A << 7;
pub(super) const RANK_1: u64 = 0xFF;
pub(super) const RANK_8: u64 = RANK_1 << 56;

type Offset = (i8, i8);

/// The squares reached from `from` by repeating each step, up to `reach` times or the first of
/// `stops`.
const fn walk(from: usize, steps: &[Offset], reach: i8, stops: u64) -> u64 {
    let (mut set, mut step) = (0, 0);
    while step < steps.len() {
        let mut times = 1;
        while times <= reach {
            let file = (from % 8) as i8 + steps[step].0 * times;
            let rank = (from / 8) as i8 + steps[step].1 * times;
            if file < 0 || file > 7 || rank < 0 || rank > 7 {
                break;
            }
            let square = bit((rank * 8 + file) as u8);
            set |= square;
            if square & stops != 0 {
                break;
            }
            times += 1;
        }
        step += 1;
    }
    set
}

const AROUND: [Offset; 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)];
const LEAPS: [Offset; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// What can be attacked from a square, on an empty board.
#[derive(Clone, Copy)]
struct Reach {
    /// Indexed by `Side`.
    pawn: [u64; 2],
    knight: u64,
    king: u64,
    diagonals: u64,
    straights: u64,
    approaches: Approaches,
}

/// For each way of moving, the squares from which a piece could attack any square that a king can
/// step or castle to. Pieces elsewhere cannot restrict that king.
#[derive(Clone, Copy)]
pub(super) struct Approaches {
    pub steps: u64,
    pub leaps: u64,
    pub diagonals: u64,
    pub straights: u64,
}

impl Reach {
    const fn of(from: usize) -> Reach {
        let (straight, diagonal) = AROUND.split_at(4);
        let king = walk(from, &AROUND, 1, 0);
        let mut near = king
            | if from == 4 || from == 60 { bit(from as u8 - 2) | bit(from as u8 + 2) } else { 0 };
        let mut approaches = Approaches { steps: 0, leaps: 0, diagonals: 0, straights: 0 };
        while near != 0 {
            let to = first(near) as usize;
            approaches.steps |= walk(to, &AROUND, 1, 0);
            approaches.leaps |= walk(to, &LEAPS, 1, 0);
            approaches.diagonals |= walk(to, diagonal, 7, 0);
            approaches.straights |= walk(to, straight, 7, 0);
            near &= near - 1;
        }
        Reach {
            pawn: [walk(from, &[(-1, 1), (1, 1)], 1, 0), walk(from, &[(-1, -1), (1, -1)], 1, 0)],
            knight: walk(from, &LEAPS, 1, 0),
            king,
            diagonals: walk(from, diagonal, 7, 0),
            straights: walk(from, straight, 7, 0),
            approaches,
        }
    }
}

static REACH: [Reach; 64] = {
    let (mut table, mut from) = ([Reach::of(0); 64], 1);
    while from < 64 {
        table[from] = Reach::of(from);
        from += 1;
    }
    table
};

/// A line through a square, and a slider's attacks along it (kindergarten bitboards).
#[derive(Clone, Copy)]
struct SliderLine {
    /// Its squares without the two ends, where a blocker changes nothing.
    inner: u64,
    /// Multiplying by this moves the bits of `inner` into the top six bits.
    factor: u64,
    /// Indexed by those six bits.
    attacks: [u64; 64],
}

impl SliderLine {
    const fn through(from: usize, (files, ranks): Offset) -> SliderLine {
        /// The diagonal from c2 to h7, which turns the a-file into a rank.
        const TURN: u64 = 0x0080_4020_1008_0400;
        let steps = [(files, ranks), (-files, -ranks)];
        let (ends, factor) = match files {
            0 => (RANK_1 | RANK_8, TURN >> (from % 8)),
            _ => (FILE_A | FILE_H, FILE_A << 1),
        };
        let inner = walk(from, &steps, 7, 0) & !ends;
        let (mut line, mut blockers) = (SliderLine { inner, factor, attacks: [0; 64] }, 0);
        loop {
            line.attacks[line.index(blockers)] = walk(from, &steps, 7, blockers);
            if blockers == inner {
                return line;
            }
            // The next subset of `inner` (the carry-rippler trick).
            blockers = blockers.wrapping_sub(inner) & inner;
        }
    }

    #[inline(always)]
    const fn index(&self, occupied: u64) -> usize {
        ((occupied & self.inner).wrapping_mul(self.factor) >> 58) as usize
    }
}

/// For each square, its lines in two directions.
const fn lines([a, b]: [Offset; 2]) -> [[SliderLine; 2]; 64] {
    let (mut table, mut from) = ([[SliderLine::through(0, a); 2]; 64], 0);
    while from < 64 {
        table[from] = [SliderLine::through(from, a), SliderLine::through(from, b)];
        from += 1;
    }
    table
}

static BISHOP: [[SliderLine; 2]; 64] = lines([(1, 1), (1, -1)]);
static ROOK: [[SliderLine; 2]; 64] = lines([(1, 0), (0, 1)]);

static BETWEEN: [[u64; 64]; 64] = {
    let (mut table, mut n) = ([[0; 64]; 64], 0);
    while n < 64 * 64 {
        let (from, to) = (n / 64, n % 64);
        let (files, ranks) = ((to % 8) as i8 - (from % 8) as i8, (to / 8) as i8 - (from / 8) as i8);
        if from != to && (files == 0 || ranks == 0 || files.abs() == ranks.abs()) {
            let target = bit(to as u8);
            table[from][to] = walk(from, &[(files.signum(), ranks.signum())], 7, target) ^ target;
        }
        n += 1;
    }
    table
};

#[inline(always)]
fn at<T>(table: &[T; 64], index: u8) -> &T {
    &table[usize::from(index & 63)]
}

#[inline(always)]
fn slide([a, b]: &[SliderLine; 2], occupied: u64) -> u64 {
    a.attacks[a.index(occupied)] | b.attacks[b.index(occupied)]
}

/// What one pawn attacks.
#[inline(always)]
pub(super) fn pawn(side: Side, from: u8) -> u64 {
    at(&REACH, from).pawn[side as usize]
}

#[inline(always)]
pub(super) fn king(from: u8) -> u64 {
    at(&REACH, from).king
}

#[inline(always)]
pub(super) fn knight(from: u8) -> u64 {
    at(&REACH, from).knight
}

#[inline(always)]
pub(super) fn bishop(from: u8, occupied: u64) -> u64 {
    slide(at(&BISHOP, from), occupied)
}

#[inline(always)]
pub(super) fn rook(from: u8, occupied: u64) -> u64 {
    slide(at(&ROOK, from), occupied)
}

/// What a rook would attack on an empty board.
#[inline(always)]
pub(super) fn straights(from: u8) -> u64 {
    at(&REACH, from).straights
}

/// What a bishop would attack on an empty board.
#[inline(always)]
pub(super) fn diagonals(from: u8) -> u64 {
    at(&REACH, from).diagonals
}

#[inline(always)]
pub(super) fn approaches(king: u8) -> Approaches {
    at(&REACH, king).approaches
}

/// What a piece other than a pawn would attack on an empty board.
#[inline(always)]
pub(super) fn on_empty_board(kind: Kind, from: u8) -> u64 {
    let &Reach { knight, diagonals, straights, king, .. } = at(&REACH, from);
    let by_kind = [0, knight, diagonals, straights, diagonals | straights, king];
    by_kind.get(kind as usize).copied().unwrap_or(0)
}

/// The squares strictly between two that share a line.
#[inline(always)]
pub(super) fn between(a: u8, b: u8) -> u64 {
    *at(at(&BETWEEN, a), b)
}

/// Every square of `set`, one rank further from `side`.
#[inline(always)]
pub(super) fn forward(side: Side, set: u64) -> u64 {
    side.pick(set << 8, set >> 8)
}

/// Every square of `set`, one file nearer the a-file.
#[inline(always)]
pub(super) fn west(set: u64) -> u64 {
    (set & !FILE_A) >> 1
}

/// Every square of `set`, one file nearer the h-file.
#[inline(always)]
pub(super) fn east(set: u64) -> u64 {
    (set & !FILE_H) << 1
}

/// What all the pawns of `set` attack.
#[inline(always)]
pub(super) fn pawns(side: Side, set: u64) -> u64 {
    forward(side, west(set) | east(set))
}

/// The bitboard of what `piece` attacks from bit `from`, when `occupied` stands in its way.
#[inline]
pub fn attacks(piece: Piece, from: u8, occupied: u64) -> u64 {
    match piece.kind {
        Kind::Pawn => pawn(piece.side, from),
        Kind::Knight => knight(from),
        Kind::Bishop => bishop(from, occupied),
        Kind::Rook => rook(from, occupied),
        Kind::Queen => bishop(from, occupied) | rook(from, occupied),
        Kind::King => king(from),
        Kind::Man | Kind::FlyingKing => 0,
    }
}
