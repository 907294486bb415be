//! International draughts, by the FMJD's rules.
//!
//! In a bitboard of this module, square `n` is bit `n - 1 + (n - 1) / 10`. The bit that is
//! skipped after every two rows makes each diagonal step a shift by 5 or 6 that cannot wrap
//! around the board's edge.

mod endings;
mod fen;
mod moves;
mod notation;
mod position;
mod refusals;
mod routes;

pub use position::{Move, Position};
pub use refusals::Foul;

use crate::bits::{bit, indices, mix};
use crate::board::{number, numbered};
use crate::cpu::Cpu;
use crate::rules::Internals;
use crate::{
    Count, GameKind, HouseRules, Kind, Letters, MoveList, Piece, Refusal, Remark, Rules,
    SetupError, Side, Square, Squares, Status,
};

/// The square of each bit. The skipped bits are never looked up.
static SQUARES: [Square; 64] = {
    let (mut squares, mut n) = ([Square::at(0, 0); 64], 1);
    while let Some(square) = numbered(n) {
        squares[index(square) as usize] = square;
        n += 1;
    }
    squares
};

#[inline]
fn square(index: u8) -> Square {
    SQUARES[usize::from(index & 63)]
}

/// The squares of a bitboard.
fn squares(set: u64) -> Squares {
    indices(set).map(square).collect()
}

/// The bit of a dark square.
#[inline]
const fn index(square: Square) -> u8 {
    let n = number(square) - 1;
    n + n / 10
}

/// The bitboard of one square, which is empty for a light one.
#[inline]
fn mask(square: Square) -> u64 {
    if square.is_dark() { bit(index(square)) } else { 0 }
}

impl Internals<Move> for Position {
    fn why_not(&self, squares: &[Square]) -> Refusal {
        refusals::pointed(&self.board, squares)
    }

    fn unplayable(square: Square) -> Option<Refusal> {
        (!square.is_dark()).then_some(Foul::LightSquare { at: square }.into())
    }

    #[inline]
    fn advance(&mut self, mv: Move) {
        *self = self.after(mv);
    }

    fn as_set_up(&self) -> Self {
        Position::new(self.board)
    }

    fn judge(&self, earlier: &[Self], moves: &[Move], house: HouseRules) -> Status {
        endings::ending(self, earlier, moves, house).map_or(Status::Ongoing, Status::Over)
    }
}

impl Rules for Position {
    const GAME: GameKind = GameKind::Draughts;
    type Move = Move;

    fn from_pieces(turn: Side, pieces: &[(Square, Piece)]) -> Result<Self, SetupError> {
        fen::from_pieces(turn, pieces)
    }

    #[inline]
    fn turn(&self) -> Side {
        self.board.turn
    }

    fn move_number(&self) -> u32 {
        self.number
    }

    #[inline]
    fn piece_at(&self, at: Square) -> Option<Piece> {
        self.board.piece_on(mask(at))
    }

    #[inline]
    fn moves(&self) -> MoveList<Move> {
        self.board.legal_moves()
    }

    #[inline]
    fn after(&self, mv: Move) -> Self {
        self.play(mv)
    }

    fn pass(&self) -> Option<Self> {
        Some(Position { board: self.board.with_turn(!self.board.turn), ..*self })
    }

    fn after_null(&self) -> Option<Self> {
        let number = self.number.saturating_add(self.board.turn.pick(0, 1));
        Some(Position { number, ..self.pass()? })
    }

    #[inline]
    fn ends(mv: Move) -> (Square, Square) {
        (square(mv.from), square(mv.to))
    }

    #[inline]
    fn taken(&self, mv: Move) -> Squares {
        squares(mv.taken)
    }

    #[inline]
    fn becomes(&self, mv: Move) -> Option<Kind> {
        self.board.crowns(mv).then_some(Kind::FlyingKing)
    }

    fn routes(&self, mv: Move) -> Vec<Vec<Square>> {
        routes::of_move(&self.board, mv)
    }

    fn remark(&self, mv: Move) -> Option<Remark> {
        routes::remark(&self.board, mv)
    }

    fn read_move(&self, text: &str, _letters: Letters) -> Result<Move, Refusal> {
        notation::read(self, text)
    }

    fn write_move(&self, mv: Move, _letters: Letters) -> String {
        notation::write(&self.board, mv)
    }

    fn write_exact(&self, mv: Move) -> String {
        notation::write_hub(mv)
    }

    fn attackers(&self, at: Square, by: Side) -> Squares {
        let moves = self.board.with_turn(by).legal_moves();
        moves.iter().filter(|mv| mv.taken & mask(at) != 0).map(|mv| square(mv.from)).collect()
    }

    fn obliged(&self) -> Squares {
        self.board.obliged()
    }

    #[inline]
    fn count(&self) -> Count {
        endings::count(self)
    }

    fn can_win(&self, _side: Side) -> bool {
        true
    }

    #[inline]
    fn repeats(&self, other: &Self) -> bool {
        self.board == other.board
    }

    #[inline]
    fn key(&self) -> u64 {
        let board = &self.board;
        mix([board.ours, board.theirs, board.kings, board.turn as u64])
    }

    fn perft(&self, depth: u32) -> u64 {
        self.leaves(depth, Cpu::detect())
    }
}
