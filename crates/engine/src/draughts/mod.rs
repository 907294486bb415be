//! What the computer knows about draughts.

mod board;

use board::Board;
use damier_rules::draughts::{Move, Position};
use damier_rules::{Kind, Rules, Side};

use super::bits::count;
use super::network::{Features, Network, Planes};
use super::playable::{Playable, worth};
use super::score::{Score, UNIT};

impl Features for Position {
    const PLANES: usize = 4;

    fn network() -> Network<'static> {
        static WEIGHTS: &[u8] = include_bytes!("network.bin");
        Network::new(WEIGHTS)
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

    /// Five by the number of men, and three more once there is a king.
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
    const EARLY_CLAIM: u16 = 0;
    const BLUNDER: Score = UNIT;
    const BOOK: &str = include_str!("book.txt");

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

/// By how much our lead is divided. Once they have a king it takes four pieces to catch it, and
/// more if it has company.
#[inline]
fn drawishness(board: &Board) -> Score {
    if board.their_kings == 0 {
        return 1;
    }
    let (ours, theirs) = (count(board.ours()), count(board.theirs()));
    match ours - theirs {
        _ if ours <= 3 => 16,
        ..=1 if ours <= 6 => 4,
        2 if ours <= 5 => 2,
        _ => 1,
    }
}
