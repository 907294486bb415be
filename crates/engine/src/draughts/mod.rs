//! What the computer knows about draughts.

pub mod patterns;
mod tables;

use damier_rules::bits::count;
use damier_rules::draughts::{Move, Position};
use damier_rules::{Kind, Rules, Side};
use patterns::Patterns;

use crate::playable::{Playable, worth};
use crate::score::{Score, UNIT};

impl Playable for Position {
    type Evaluator = Patterns<'static>;

    const MUST_CAPTURE: bool = true;
    const BLUNDER: Score = UNIT;
    const RATINGS: [u16; 8] = [300, 600, 850, 1200, 1450, 1750, 2000, 2500];

    #[inline]
    fn positional(&self, patterns: &mut Patterns<'static>) -> Score {
        patterns.positional(self)
    }

    #[inline]
    fn in_known_endings(&self, score: Score) -> Score {
        let leader = if score > 0 { self.turn() } else { !self.turn() };
        score / drawishness(&Board::of(self, leader))
    }

    #[inline]
    fn material(&self) -> Score {
        let number = |kind: Kind, side| self.bitboard(kind.of(side)).count_ones() as Score;
        let lead = |kind| worth(kind) * (number(kind, self.turn()) - number(kind, !self.turn()));
        lead(Kind::Man) + lead(Kind::FlyingKing)
    }

    #[inline]
    fn gain(&self, mv: Move) -> Score {
        let victims = self.taken(mv).iter().filter_map(|at| self.piece_at(at));
        victims.map(|piece| worth(piece.kind)).sum::<Score>()
            + self.becomes(mv).map_or(0, |kind| worth(kind) - UNIT)
    }

    #[inline]
    fn is_forced(&self) -> bool {
        Board::of(self, self.turn()).can_capture()
    }

    #[inline]
    fn is_threatened(&self) -> bool {
        Board::of(self, !self.turn()).can_capture()
    }
}

/// The divisor of our lead in drawish endings. It takes four pieces to catch a lone king, five to
/// catch two, and more than one extra if the king has men beside it.
#[inline]
fn drawishness(board: &Board) -> Score {
    if board.their_kings == 0 {
        return 1;
    }
    let (ours, theirs) = (count(board.ours()), count(board.theirs()));
    match ours - theirs {
        _ if ours <= 3 => 16,
        2 if ours == 4 && board.their_men == 0 => 32,
        ..=1 if ours <= 6 => 4,
        2 if ours <= 5 => 2,
        _ => 1,
    }
}

/// The fifty squares. The bits are those of the rules: a diagonal step is a shift by 5 or 6.
const BOARD: u64 = 0x3FF * (1 | 1 << 11 | 1 << 22 | 1 << 33 | 1 << 44);
/// The four diagonal steps, as rotations of a bitboard.
const DIRECTIONS: [u32; 4] = [5, 6, 64 - 5, 64 - 6];

/// The pieces of both sides.
#[derive(Clone, Copy)]
struct Board {
    men: u64,
    kings: u64,
    their_men: u64,
    their_kings: u64,
}

impl Board {
    #[inline]
    fn of(position: &Position, side: Side) -> Board {
        Board {
            men: position.bitboard(Kind::Man.of(side)),
            kings: position.bitboard(Kind::FlyingKing.of(side)),
            their_men: position.bitboard(Kind::Man.of(!side)),
            their_kings: position.bitboard(Kind::FlyingKing.of(!side)),
        }
    }

    /// The board as the other side sees it.
    #[inline]
    fn turned(&self) -> Board {
        let turn = |set: u64| if set == 0 { 0 } else { set.reverse_bits() >> 10 };
        Board {
            men: turn(self.their_men),
            kings: turn(self.their_kings),
            their_men: turn(self.men),
            their_kings: turn(self.kings),
        }
    }

    #[inline]
    fn ours(&self) -> u64 {
        self.men | self.kings
    }

    #[inline]
    fn theirs(&self) -> u64 {
        self.their_men | self.their_kings
    }

    #[inline]
    fn empty(&self) -> u64 {
        BOARD & !(self.ours() | self.theirs())
    }

    /// Whether one of our pieces can jump.
    #[inline]
    fn can_capture(&self) -> bool {
        let (empty, prey) = (self.empty(), self.theirs());
        DIRECTIONS.into_iter().any(|step| {
            let (mut reach, mut front) = (self.ours(), self.kings);
            while front != 0 {
                front = front.rotate_left(step) & empty;
                reach |= front;
            }
            (reach.rotate_left(step) & prey).rotate_left(step) & empty != 0
        })
    }
}
