//! Chess, by the FIDE Laws.
//!
//! In a bitboard of this module, bit 0 is a1, bit 7 is h1 and bit 63 is h8.

mod attacks;
mod blockade;
mod castling;
mod check;
mod endings;
mod fen;
mod moves;
mod notation;
mod parse;
mod position;
mod refusals;

pub use attacks::attacks;
pub use position::{Move, Position};
pub use refusals::Foul;

use crate::bits::{indices, mix};
use crate::cpu::Cpu;
use crate::rules::Internals;
use crate::{
    Check, Claim, Count, GameKind, HouseRules, Kind, Letters, MoveList, Piece, Refusal, Remark,
    Rules, SetupError, Side, Square, Squares, Status,
};

/// The square of a bit.
#[inline]
const fn square(index: u8) -> Square {
    Square::at(index % 8, index / 8 % 8)
}

/// The squares of a bitboard.
fn squares(set: u64) -> Squares {
    indices(set).map(square).collect()
}

/// The bit of a square, if the chessboard has it.
#[inline]
fn index(square: Square) -> Option<u8> {
    GameKind::Chess.is_playable(square).then(|| square.rank() * 8 + square.file())
}

impl Internals<Move> for Position {
    fn why_not(&self, squares: &[Square]) -> Refusal {
        let foul = match *squares {
            [from, to] => index(from).zip(index(to)).and_then(|(from, to)| self.foul(from, to)),
            _ => None,
        };
        foul.map_or(Refusal::Unreadable, Refusal::Chess)
    }

    fn unplayable(square: Square) -> Option<Refusal> {
        index(square).is_none().then_some(Refusal::Unreadable)
    }

    #[inline(always)]
    fn advance(&mut self, mv: Move) {
        *self = self.play(mv);
    }

    fn as_set_up(&self) -> Self {
        *self
    }

    fn judge(&self, earlier: &[Self], _moves: &[Move], _house: HouseRules) -> Status {
        endings::status(self, earlier)
    }

    fn claims(&self, earlier: &[Self]) -> Vec<Claim> {
        endings::claims(self, earlier)
    }
}

impl Rules for Position {
    const GAME: GameKind = GameKind::Chess;
    type Move = Move;

    fn from_pieces(turn: Side, pieces: &[(Square, Piece)]) -> Result<Self, SetupError> {
        fen::from_pieces(turn, pieces)
    }

    fn diagram(fen: &str) -> Result<Self, SetupError> {
        fen::read(fen)
    }

    #[inline]
    fn turn(&self) -> Side {
        self.turn
    }

    fn move_number(&self) -> u32 {
        u32::from(self.number)
    }

    #[inline]
    fn piece_at(&self, at: Square) -> Option<Piece> {
        self.piece_on(index(at)?)
    }

    fn moves(&self) -> MoveList<Move> {
        self.legal_moves()
    }

    #[inline(always)]
    fn after(&self, mv: Move) -> Self {
        self.play(mv)
    }

    fn pass(&self) -> Option<Self> {
        (!self.in_check()).then_some(Position { turn: !self.turn, en_passant: None, ..*self })
    }

    fn after_null(&self) -> Option<Self> {
        let quiet = self.quiet.saturating_add(1);
        let number = self.number.saturating_add(self.turn.pick(0, 1));
        Some(Position { quiet, number, ..self.pass()? })
    }

    #[inline]
    fn ends(mv: Move) -> (Square, Square) {
        (square(mv.from), square(mv.to))
    }

    #[inline]
    fn taken(&self, mv: Move) -> Squares {
        squares(self.victim(mv))
    }

    #[inline]
    fn becomes(&self, mv: Move) -> Option<Kind> {
        (mv.becomes != mv.kind).then_some(mv.becomes)
    }

    fn routes(&self, mv: Move) -> Vec<Vec<Square>> {
        let targets = [Some(mv.to), mv.castle().map(|castle| castle.rook)];
        targets.into_iter().flatten().map(|to| vec![square(mv.from), square(to)]).collect()
    }

    fn remark(&self, mv: Move) -> Option<Remark> {
        if let Some(castle) = mv.castle() {
            let (rook_from, rook_to) = (square(castle.rook), square(castle.crossed));
            return Some(Remark::Castling { rook_from, rook_to });
        }
        self.is_en_passant(mv).then_some(Remark::EnPassant)
    }

    #[inline(always)]
    fn read_move(&self, text: &str, letters: Letters) -> Result<Move, Refusal> {
        notation::read(self, text, letters)
    }

    fn write_move(&self, mv: Move, letters: Letters) -> String {
        notation::write(self, mv, letters)
    }

    fn write_exact(&self, mv: Move) -> String {
        notation::write(self, mv, Letters::English)
    }

    fn attackers(&self, at: Square, by: Side) -> Squares {
        squares(index(at).map_or(0, |at| self.attackers_of(at, by, self.occupied())))
    }

    fn check(&self) -> Option<Check> {
        check::describe(self)
    }

    #[inline]
    fn count(&self) -> Count {
        endings::count(self)
    }

    fn can_win(&self, side: Side) -> bool {
        endings::can_mate(self, side) && !blockade::prevents_mate(self, side)
    }

    fn repeats(&self, other: &Self) -> bool {
        (self.sides, self.kinds, self.turn) == (other.sides, other.kinds, other.turn)
            && self.rights == other.rights
            && self.legal_en_passant() == other.legal_en_passant()
    }

    #[inline]
    fn key(&self) -> u64 {
        let en_passant = self.legal_en_passant().map_or(0, u64::from);
        let state = self.turn as u64 | u64::from(self.rights.0) << 8 | en_passant << 16;
        mix(self.kinds.into_iter().chain([self.sides[0], state]))
    }

    fn perft(&self, depth: u32) -> u64 {
        self.leaves(depth, Cpu::detect())
    }
}
