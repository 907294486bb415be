//! A draughts position, and what a move does to it.

use std::fmt;

use super::{endings, notation};
use crate::bits::bit;
use crate::{Kind, Piece, Side};

/// The fifty dark squares: ten bits, then one skipped, five times.
pub(super) const BOARD: u64 = 0x3FF * (1 | 1 << 11 | 1 << 22 | 1 << 33 | 1 << 44);

/// The row on which a man of `side` is crowned.
#[inline(always)]
pub(super) fn far_row(side: Side) -> u64 {
    side.pick(0x1F, 0x1F << 49)
}

/// A draughts move: its start, its end and the pieces that it takes. Two routes that agree on
/// those are one move.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    pub(super) taken: u64,
    pub(super) from: u8,
    pub(super) to: u8,
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&notation::write_hub(*self))
    }
}

/// The pieces and the side to move: all that the legal moves depend on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Board {
    /// The pieces of the side to move.
    pub ours: u64,
    pub theirs: u64,
    /// The kings of both sides.
    pub kings: u64,
    pub turn: Side,
}

impl Board {
    #[inline(always)]
    pub fn side(&self, side: Side) -> u64 {
        if side == self.turn { self.ours } else { self.theirs }
    }

    #[inline(always)]
    pub fn empty(&self) -> u64 {
        BOARD & !(self.ours | self.theirs)
    }

    pub fn with_turn(&self, turn: Side) -> Board {
        Board { ours: self.side(turn), theirs: self.side(!turn), kings: self.kings, turn }
    }

    #[inline]
    pub fn piece_on(&self, square: u64) -> Option<Piece> {
        let side = Side::BOTH.into_iter().find(|&side| self.side(side) & square != 0)?;
        Some(if self.kings & square == 0 { Kind::Man } else { Kind::FlyingKing }.of(side))
    }

    #[inline(always)]
    pub fn is_king(&self, index: u8) -> bool {
        self.kings & bit(index) != 0
    }

    /// A man is crowned only when its move ends on the far row.
    #[inline]
    pub fn crowns(&self, mv: Move) -> bool {
        !self.is_king(mv.from) && bit(mv.to) & far_row(self.turn) != 0
    }

    #[inline(always)]
    pub fn play(&self, mv: Move) -> Board {
        let (from, to) = (bit(mv.from), bit(mv.to));
        let crown = if self.is_king(mv.from) { to } else { to & far_row(self.turn) };
        Board {
            ours: self.theirs & !mv.taken,
            theirs: self.ours & !from | to,
            kings: self.kings & !(from | mv.taken) | crown,
            turn: !self.turn,
        }
    }
}

/// A draughts position, with the counts that lead to a draw. A FEN does not hold those, and
/// starts them at zero.
///
/// ```
/// use damier_rules::{Letters, Rules, draughts::Position};
///
/// let position: Position = "W:W28:B14,23".parse()?;
/// let capture = position.read_move("28x10", Letters::English).unwrap();
/// assert_eq!(position.after(capture).to_string(), "B:W10:B");
/// # Ok::<(), damier_rules::SetupError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub(super) board: Board,
    /// Plies since the last capture or move of a man.
    pub(super) quiet: u16,
    /// Plies counted under the rule for a lone king that now applies.
    pub(super) lone: u16,
    pub(super) number: u32,
}

impl Position {
    pub(super) fn new(board: Board) -> Position {
        Position { board, quiet: 0, lone: 0, number: 1 }
    }

    /// The bitboard of every piece like `piece`.
    #[inline]
    pub fn bitboard(&self, piece: Piece) -> u64 {
        let pieces = self.board.side(piece.side);
        match piece.kind {
            Kind::Man => pieces & !self.board.kings,
            Kind::FlyingKing => pieces & self.board.kings,
            _ => 0,
        }
    }

    #[inline]
    pub(super) fn play(&self, mv: Move) -> Position {
        let board = self.board.play(mv);
        let is_quiet = mv.taken == 0 && self.board.is_king(mv.from);
        let ending = endings::lone_king(&board);
        let goes_on = ending.is_some() && ending == endings::lone_king(&self.board);
        Position {
            board,
            quiet: if is_quiet { self.quiet.saturating_add(1) } else { 0 },
            lone: if goes_on { self.lone.saturating_add(1) } else { 0 },
            number: self.number.saturating_add(self.board.turn.pick(0, 1)),
        }
    }
}

impl Default for Position {
    fn default() -> Position {
        let four_rows = BOARD & (bit(22) - 1);
        Position::new(Board {
            ours: four_rows << 33,
            theirs: four_rows,
            kings: 0,
            turn: Side::White,
        })
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
