//! What the computer knows about draughts.

mod tables;

use damier_rules::bits::count;
use damier_rules::draughts::{Move, Position};
use damier_rules::{Kind, Rules, Side};

use crate::network::{Aligned, Features, Network, Planes};
use crate::playable::{Playable, worth};
use crate::score::{Score, UNIT};

impl Features for Position {
    const PLANES: usize = 4;

    fn network() -> Network<'static> {
        static WEIGHTS: &Aligned<[u8]> = &Aligned(*include_bytes!("network.bin"));
        Network::new(&WEIGHTS.0)
    }

    /// The board's 54 bits are moved to the middle of the word, so that XOR turns it round.
    #[inline]
    fn planes(&self) -> Planes {
        let Board { men, kings, their_men, their_kings } = Board::of(self, Side::White);
        let mut planes = Planes::default();
        planes[..4].copy_from_slice(&[men, their_men, kings, their_kings].map(|set| set << 5));
        planes
    }

    #[inline]
    fn orientation(&self, side: Side) -> u8 {
        side.pick(0, 63)
    }

    /// Five buckets by the number of pieces while there is no king, and three once there is one.
    #[inline]
    fn bucket(&self) -> usize {
        let board = Board::of(self, Side::White);
        let pieces = (count(board.ours() | board.theirs()) - 1).max(0) as usize;
        if board.kings | board.their_kings == 0 {
            (pieces / 8).min(4)
        } else {
            5 + (pieces / 6).min(2)
        }
    }
}

impl Playable for Position {
    const MUST_CAPTURE: bool = true;
    const BLUNDER: Score = UNIT;
    const RATINGS: [u16; 8] = [300, 600, 850, 1200, 1450, 1750, 2000, 2500];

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
