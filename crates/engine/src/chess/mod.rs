//! What the computer knows about chess.

mod board;
mod cues;
mod endings;
pub mod network;
mod ordering;
mod tables;

use board::{Army, Board, KINDS};
use damier_rules::bits::count;
use damier_rules::chess::{Move, Position};
use damier_rules::{Kind, Rules, Side};
use network::Evaluator;

use crate::cues::Cues;
use crate::playable::{Playable, worth};
use crate::score::{Score, UNIT};

impl Playable for Position {
    type Evaluator = Evaluator<'static>;

    const MUST_CAPTURE: bool = false;
    const BLUNDER: Score = 2 * UNIT;
    const HAS_OWN_CUES: bool = true;
    const RATINGS: [u16; 8] = [300, 900, 1150, 1450, 1700, 2000, 2250, 2500];

    #[inline]
    fn positional(&self, evaluator: &mut Evaluator<'static>) -> Score {
        evaluator.positional(self)
    }

    #[inline]
    fn in_known_endings(&self, score: Score) -> Score {
        match score {
            _ if !endings::are_near(self) => score,
            0.. => endings::worth_of_lead(&Board::seen_by(self, self.turn()), score),
            _ => -endings::worth_of_lead(&Board::seen_by(self, !self.turn()), -score),
        }
    }

    #[inline]
    fn sure_winner(&self) -> Option<Side> {
        endings::sure_winner(self)
    }

    #[inline]
    fn material(&self) -> Score {
        let number = |kind: Kind, side| count(self.bitboard(kind.of(side)));
        let lead = |&kind| worth(kind) * (number(kind, self.turn()) - number(kind, !self.turn()));
        KINDS.iter().map(lead).sum()
    }

    #[inline]
    fn gain(&self, mv: Move) -> Score {
        let ((from, to), theirs) = (mv.bits(), !self.turn());
        let is_hit = |kind: &Kind| self.bitboard(kind.of(theirs)) >> to & 1 == 1;
        let is_capture = Army::of(self, theirs).all >> to & 1 == 1;
        let taken = if is_capture { KINDS.into_iter().find(is_hit).map_or(0, worth) } else { 0 };
        if mv.kind() != Kind::Pawn {
            return taken;
        }
        // A pawn that changes file takes something, if only en passant.
        taken.max(UNIT * Score::from(from % 8 != to % 8))
            + self.becomes(mv).map_or(0, |kind| worth(kind) - UNIT)
    }

    #[inline]
    fn see_at_least(&self, mv: Move, least: Score) -> bool {
        ordering::see_at_least(self, mv, least)
    }

    #[inline]
    fn quiet_score(&self) -> impl Fn(Move) -> Score {
        ordering::quiet_score(self)
    }

    #[inline]
    fn forcing(&self) -> impl Fn(Move) -> bool {
        ordering::checks(self)
    }

    /// The pawns of both sides, then the other pieces of each.
    #[inline]
    fn correction_keys(&self) -> impl Iterator<Item = u64> {
        let [white, black] = Side::BOTH.map(|side| Army::of(self, side));
        let pawns = white[Kind::Pawn] ^ black[Kind::Pawn].rotate_left(7);
        [pawns, white.all ^ white[Kind::Pawn], !(black.all ^ black[Kind::Pawn])].into_iter()
    }

    #[inline]
    fn is_forced(&self) -> bool {
        self.in_check()
    }

    fn has_spare_moves(&self) -> bool {
        let officers = [Kind::Knight, Kind::Bishop, Kind::Rook, Kind::Queen];
        officers.iter().any(|kind| self.bitboard(kind.of(self.turn())) != 0)
    }

    #[inline]
    fn is_dead(&self) -> bool {
        let has_pawns = |side| self.bitboard(Kind::Pawn.of(side)) != 0;
        !Side::BOTH.into_iter().any(|side| has_pawns(side) || self.can_win(side))
    }

    fn position_cues(&self, cues: &mut Cues) {
        cues::of_position(self, cues);
    }

    fn move_cues(&self, mv: Move, cues: &mut Cues) {
        cues::of_move(self, mv, cues);
    }
}
