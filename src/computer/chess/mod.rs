//! What the computer knows about chess.

mod board;
mod endings;
mod exchange;
mod pawns;
mod pieces;
mod taper;

use damier_rules::chess::{Move, Position};
use damier_rules::{Kind, Rules, Side};

use super::playable::{Playable, worth};
use super::score::{Score, UNIT};
use board::{Board, KINDS, count};

/// What having the move is worth.
const TEMPO: Score = 12;

impl Playable for Position {
    const MUST_CAPTURE: bool = false;
    const EARLY_CLAIM: u16 = 50;
    const BLUNDER: Score = 2 * UNIT;

    fn evaluate(&self) -> Score {
        let ours = Board::seen_by(self, self.turn());
        let theirs = Board::seen_by(self, !self.turn());
        let terms = |board: &Board| pawns::score(board) + pieces::score(board);
        let score = (terms(&ours) - terms(&theirs)).blend(ours.phase());
        TEMPO
            + if score >= 0 {
                endings::adjust(&ours, score)
            } else {
                -endings::adjust(&theirs, -score)
            }
    }

    fn material(&self) -> Score {
        let number = |kind: Kind, side| count(self.bitboard(kind.of(side)));
        let lead = |&kind| worth(kind) * (number(kind, self.turn()) - number(kind, !self.turn()));
        KINDS.iter().map(lead).sum()
    }

    #[inline]
    fn gain(&self, mv: Move) -> Score {
        let victim = self.taken(mv).iter().next().and_then(|at| self.piece_at(at));
        victim.map_or(0, |piece| worth(piece.kind))
            + self.becomes(mv).map_or(0, |kind| worth(kind) - UNIT)
    }

    fn exchange(&self, mv: Move) -> Score {
        exchange::outcome(self, mv)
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
}
