//! Legal move generation: the longest captures if there are any, and otherwise the plain moves.

use std::ops::BitOr;

use super::position::Board;
use super::{Move, Position, square};
use crate::bits::{bit, first, indices};
use crate::cpu::Cpu;
use crate::{MoveList, Side, Squares};

/// A diagonal step, as a rotation of the bitboard. What leaves the board lands on unused bits.
type Direction = u32;

const TOWARD_BLACK: [Direction; 2] = [64 - 6, 64 - 5];
const TOWARD_WHITE: [Direction; 2] = [5, 6];
const DIRECTIONS: [Direction; 4] =
    [TOWARD_BLACK[0], TOWARD_BLACK[1], TOWARD_WHITE[0], TOWARD_WHITE[1]];

#[inline(always)]
fn step(set: u64, direction: Direction) -> u64 {
    set.rotate_left(direction)
}

#[inline(always)]
fn step_back(set: u64, direction: Direction) -> u64 {
    set.rotate_right(direction)
}

#[inline(always)]
fn forward(side: Side) -> [Direction; 2] {
    side.pick(TOWARD_BLACK, TOWARD_WHITE)
}

/// The empty squares that kings on `set` fly over in one direction.
#[inline(always)]
fn flight(set: u64, direction: Direction, empty: u64) -> u64 {
    let (mut flown, mut front) = (0, step(set, direction) & empty);
    while front != 0 {
        flown |= front;
        front = step(front, direction) & empty;
    }
    flown
}

/// A piece in mid-capture. Its start square is free, and what it has taken still stands.
#[derive(Clone, Copy)]
pub(super) struct Capturer {
    pub from: u8,
    is_king: bool,
    enemies: u64,
    empty: u64,
}

impl Capturer {
    #[inline(always)]
    pub fn new(board: &Board, from: u8) -> Capturer {
        let empty = board.empty() | bit(from);
        Capturer { from, is_king: board.is_king(from), enemies: board.theirs, empty }
    }

    /// Calls `each` with the victim and the landing of every jump from the square `at`.
    #[inline(always)]
    pub fn jumps(&self, at: u64, taken: u64, mut each: impl FnMut(u64, u64)) {
        for direction in DIRECTIONS {
            let mut victim = step(at, direction);
            while self.is_king && victim & self.empty != 0 {
                victim = step(victim, direction);
            }
            let mut landing = step(victim & self.enemies & !taken, direction) & self.empty;
            while landing != 0 {
                each(victim, landing);
                landing = if self.is_king { step(landing, direction) & self.empty } else { 0 };
            }
        }
    }

    /// Follows every capture from `at`, keeping in `longest` those that take the most.
    fn follow(&self, at: u64, taken: u64, count: u32, longest: &mut Longest<'_>) {
        let mut is_over = true;
        self.jumps(at, taken, |victim, landing| {
            is_over = false;
            self.follow(landing, taken | victim, count + 1, longest);
        });
        if is_over && count >= longest.count {
            longest.keep(Move { taken, from: self.from, to: first(at) }, count);
        }
    }
}

/// The captures that take the most so far.
struct Longest<'a> {
    moves: &'a mut MoveList<Move>,
    count: u32,
}

impl Longest<'_> {
    #[inline]
    fn keep(&mut self, mv: Move, count: u32) {
        if count > self.count {
            self.count = count;
            self.moves.0.clear();
        }
        if !self.moves.contains(&mv) {
            self.moves.0.push(mv);
        }
    }
}

impl Board {
    #[inline(always)]
    pub fn legal_moves(&self) -> MoveList<Move> {
        let mut moves = MoveList::new();
        self.generate(&mut moves);
        moves
    }

    /// The pieces that have a legal capture.
    pub fn obliged(&self) -> Squares {
        self.legal_moves().iter().filter(|mv| mv.taken != 0).map(|mv| square(mv.from)).collect()
    }

    #[inline(always)]
    fn generate(&self, moves: &mut MoveList<Move>) {
        match self.capturers() {
            0 => self.plain_moves(|mv| moves.0.push(mv)),
            capturers => self.captures(capturers, moves),
        }
    }

    /// The pieces that can make at least one jump.
    #[inline(always)]
    fn capturers(&self) -> u64 {
        let (empty, kings) = (self.empty(), self.ours & self.kings);
        let mut capturers = 0;
        for direction in DIRECTIONS {
            let exposed = self.theirs & step_back(empty, direction);
            capturers |= step_back(exposed, direction) & self.ours;
            if kings != 0 {
                capturers |= step_back(flight(exposed, 64 - direction, empty), direction) & kings;
            }
        }
        capturers
    }

    #[inline(always)]
    fn captures(&self, capturers: u64, moves: &mut MoveList<Move>) {
        let mut longest = Longest { moves, count: 1 };
        for from in indices(capturers) {
            Capturer::new(self, from).follow(bit(from), 0, 0, &mut longest);
        }
    }

    #[inline(always)]
    fn plain_moves(&self, mut each: impl FnMut(Move)) {
        let empty = self.empty();
        for direction in forward(self.turn) {
            for to in indices(step(self.ours & !self.kings, direction) & empty) {
                each(Move { taken: 0, from: to.wrapping_sub(direction as u8) & 63, to });
            }
        }
        for from in indices(self.ours & self.kings) {
            let flights = DIRECTIONS.map(|direction| flight(bit(from), direction, empty));
            for to in indices(flights.into_iter().fold(0, BitOr::bitor)) {
                each(Move { taken: 0, from, to });
            }
        }
    }

    /// The number of legal moves. Only captures of several pieces have to be listed for it.
    #[inline(always)]
    pub fn count_moves(&self) -> u64 {
        let (empty, capturers) = (self.empty(), self.capturers());
        let (men, kings) = (self.ours & !self.kings, self.ours & self.kings);
        let mut count = 0;
        if capturers == 0 {
            for direction in forward(self.turn) {
                count += (step(men, direction) & empty).count_ones();
            }
            if kings != 0 {
                for direction in DIRECTIONS {
                    count += flight(kings, direction, empty).count_ones();
                }
            }
            return u64::from(count);
        }

        // A second jump by a man starts from a square where a first one lands. It cannot end on
        // the man's start square, so the board as it stands tells whether there is one.
        let (mut landings, mut springboards) = (0, 0);
        for direction in DIRECTIONS {
            let landing = step(step(capturers, direction) & self.theirs, direction) & empty;
            count += landing.count_ones();
            landings |= landing;
            springboards |= step_back(self.theirs & step_back(empty, direction), direction);
        }
        if landings & springboards == 0 && capturers & kings == 0 {
            return u64::from(count);
        }
        self.count_captures(capturers)
    }

    #[inline(never)]
    fn count_captures(&self, capturers: u64) -> u64 {
        let mut moves = MoveList::new();
        self.captures(capturers, &mut moves);
        moves.len() as u64
    }

    /// Each arm inlines its own copy of the generator, in which the side is a constant.
    fn leaves(&self, depth: u32, cpu: Cpu) -> u64 {
        cpu.run(
            #[inline(always)]
            || match (depth, self.turn) {
                (0, _) => 1,
                (1, _) => self.count_moves(),
                (2, Side::White) => Board { turn: Side::White, ..*self }.count_replies(),
                (2, Side::Black) => Board { turn: Side::Black, ..*self }.count_replies(),
                _ => {
                    let mut moves = MoveList::new();
                    self.generate(&mut moves);
                    moves.iter().map(|&mv| self.play(mv).leaves(depth - 1, cpu)).sum()
                }
            },
        )
    }

    /// The number of legal replies to all the legal moves.
    #[inline(always)]
    fn count_replies(&self) -> u64 {
        let mut replies = 0;
        match self.capturers() {
            0 => self.plain_moves(
                #[inline(always)]
                |mv| replies += self.play(mv).count_moves(),
            ),
            capturers => {
                let mut moves = MoveList::new();
                self.captures(capturers, &mut moves);
                for &mv in moves.iter() {
                    replies += self.play(mv).count_moves();
                }
            }
        }
        replies
    }
}

impl Position {
    /// The number of series of `depth` legal moves, the last ply counted in bulk.
    pub(crate) fn leaves(&self, depth: u32, cpu: Cpu) -> u64 {
        self.board.leaves(depth, cpu)
    }
}
