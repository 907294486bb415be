//! A chess position, and what a move does to it.

use std::fmt;

use super::attacks::{self, FILE_A, RANK_1, RANK_8};
use super::castling::{Castle, Rights};
use super::square;
use crate::bits::{bit, first, indices};
use crate::{GameKind, Kind, Piece, Rules, Side};

/// A chess move. Castling is the king's move.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(align(4))]
pub struct Move {
    pub(super) from: u8,
    pub(super) to: u8,
    pub(super) kind: Kind,
    /// The same as `kind`, unless a pawn is promoted.
    pub(super) becomes: Kind,
}

impl Move {
    /// The kind of piece that moves.
    #[inline(always)]
    pub fn kind(self) -> Kind {
        self.kind
    }

    /// The bits of the squares where the move starts and ends.
    #[inline(always)]
    pub fn bits(self) -> (u8, u8) {
        (self.from, self.to)
    }

    #[inline(always)]
    pub(super) fn new(kind: Kind, from: u8, to: u8) -> Move {
        Move { from, to, kind, becomes: kind }
    }

    #[inline(always)]
    pub(super) fn castle(self) -> Option<Castle> {
        if self.kind != Kind::King || self.from.abs_diff(self.to) != 2 {
            return None;
        }
        Castle::ALL.into_iter().find(|castle| castle.to == self.to)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}{:?} ({:?})", square(self.from), square(self.to), self.becomes)
    }
}

/// A chess position: all that a FEN holds.
///
/// ```
/// use damier_rules::{Letters, Rules, chess::Position};
///
/// let position: Position = "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1".parse()?;
/// let castle = position.read_move("O-O-O", Letters::English).unwrap();
/// assert_eq!(position.after(castle).to_string(), "4k3/8/8/8/8/8/8/2KR4 b - - 1 1");
/// # Ok::<(), damier_rules::SetupError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Position {
    /// Indexed by `Kind`.
    pub(super) kinds: [u64; 6],
    /// Indexed by `Side`.
    pub(super) sides: [u64; 2],
    pub(super) turn: Side,
    pub(super) rights: Rights,
    /// The square that a pawn has just crossed, whether or not it can be taken there.
    pub(super) en_passant: Option<u8>,
    /// Plies since the last capture or pawn move.
    pub(super) quiet: u16,
    pub(super) number: u16,
}

impl Position {
    /// The bitboard of every piece like `piece`.
    #[inline(always)]
    pub fn bitboard(&self, piece: Piece) -> u64 {
        self.kind(piece.kind) & self.side(piece.side)
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn in_check(&self) -> bool {
        self.checkers(self.turn) != 0
    }

    #[inline(always)]
    pub(super) fn kind(&self, kind: Kind) -> u64 {
        self.kinds.get(kind as usize).copied().unwrap_or(0)
    }

    #[inline(always)]
    pub(super) fn side(&self, side: Side) -> u64 {
        self.sides[side as usize]
    }

    #[inline(always)]
    pub(super) fn occupied(&self) -> u64 {
        self.sides[0] | self.sides[1]
    }

    /// The rooks and queens of both sides.
    #[inline(always)]
    pub(super) fn straight_sliders(&self) -> u64 {
        self.kind(Kind::Rook) | self.kind(Kind::Queen)
    }

    /// The bishops and queens of both sides.
    #[inline(always)]
    pub(super) fn diagonal_sliders(&self) -> u64 {
        self.kind(Kind::Bishop) | self.kind(Kind::Queen)
    }

    /// Where a side's king stands. A teaching diagram may have none.
    #[inline(always)]
    pub(super) fn king(&self, side: Side) -> Option<u8> {
        let king = self.bitboard(Kind::King.of(side));
        (king != 0).then(|| first(king))
    }

    #[inline]
    pub(super) fn piece_on(&self, index: u8) -> Option<Piece> {
        let side = Side::BOTH.into_iter().find(|&side| self.side(side) & bit(index) != 0)?;
        let kind =
            GameKind::Chess.kinds().iter().find(|&&kind| self.kind(kind) & bit(index) != 0)?;
        Some(kind.of(side))
    }

    /// The pieces of `by` that attack `target`, when `occupied` stands in their way.
    #[inline(always)]
    pub(super) fn attackers_of(&self, target: u8, by: Side, occupied: u64) -> u64 {
        let attackers = attacks::pawn(!by, target) & self.kind(Kind::Pawn)
            | attacks::knight(target) & self.kind(Kind::Knight)
            | attacks::king(target) & self.kind(Kind::King);
        let in_line = attacks::diagonals(target) & self.diagonal_sliders()
            | attacks::straights(target) & self.straight_sliders();
        attackers & self.side(by) | unblocked(in_line & self.side(by), target, occupied)
    }

    /// The pieces that attack the king of `side`.
    #[inline]
    pub(super) fn checkers(&self, side: Side) -> u64 {
        self.king(side).map_or(0, |king| self.attackers_of(king, !side, self.occupied()))
    }

    /// The pieces that would attack the mover's king after `mv`, which is not castling.
    #[inline(always)]
    pub(super) fn exposes(&self, mv: Move) -> u64 {
        let Some(king) = self.king(self.turn) else { return 0 };
        let king = if mv.kind == Kind::King { mv.to } else { king };
        let victim = self.victim(mv);
        let occupied = self.occupied() & !bit(mv.from) & !victim | bit(mv.to);
        self.attackers_of(king, !self.turn, occupied) & !victim
    }

    #[inline(always)]
    pub(super) fn is_en_passant(&self, mv: Move) -> bool {
        mv.kind == Kind::Pawn && self.en_passant == Some(mv.to)
    }

    /// The bit of the piece that `mv` takes, if any.
    #[inline(always)]
    pub(super) fn victim(&self, mv: Move) -> u64 {
        if self.is_en_passant(mv) {
            attacks::forward(!self.turn, bit(mv.to))
        } else {
            bit(mv.to) & self.side(!self.turn)
        }
    }

    /// The pawns that may capture en passant.
    #[inline(always)]
    pub(super) fn en_passant_takers(&self, to: u8) -> u64 {
        match attacks::pawn(!self.turn, to) & self.bitboard(Kind::Pawn.of(self.turn)) {
            0 => 0,
            pawns => self.unpinned_takers(pawns, to),
        }
    }

    #[cold]
    fn unpinned_takers(&self, pawns: u64, to: u8) -> u64 {
        let is_legal = |&from: &u8| self.exposes(Move::new(Kind::Pawn, from, to)) == 0;
        indices(pawns).filter(is_legal).map(bit).sum()
    }

    /// The en passant square, if a pawn may really capture there.
    #[inline]
    pub(super) fn legal_en_passant(&self) -> Option<u8> {
        self.en_passant.filter(|&to| self.en_passant_takers(to) != 0)
    }

    #[inline(always)]
    pub(super) fn play(&self, mv: Move) -> Position {
        let mut next = *self;
        next.make(mv);
        next
    }

    #[inline(always)]
    pub(super) fn make(&mut self, mv: Move) {
        let (us, from, to) = (self.turn, bit(mv.from), bit(mv.to));
        self.quiet = self.quiet.saturating_add(1);
        if self.side(!us) & to != 0 {
            self.kinds = self.kinds.map(|set| set & !to);
            self.sides[!us as usize] ^= to;
            self.quiet = 0;
        }
        self.toggle(mv.kind.of(us), from);
        self.toggle(mv.becomes.of(us), to);
        let crossed = self.en_passant.take();
        if mv.kind == Kind::Pawn {
            self.quiet = 0;
            if mv.from ^ mv.to == 16 {
                self.en_passant = Some(mv.to ^ 8);
            } else if crossed == Some(mv.to) {
                self.toggle(Kind::Pawn.of(!us), attacks::forward(!us, to));
            }
        } else if let Some(castle) = mv.castle() {
            self.toggle(Kind::Rook.of(us), bit(castle.rook) | bit(castle.crossed));
        }
        self.rights = self.rights.after(mv.from, mv.to);
        self.number = self.number.saturating_add(us.pick(0, 1));
        self.turn = !us;
    }

    /// Puts a piece on each of `squares`, or takes it off.
    #[inline(always)]
    fn toggle(&mut self, piece: Piece, squares: u64) {
        if let Some(set) = self.kinds.get_mut(piece.kind as usize) {
            *set ^= squares;
        }
        self.sides[piece.side as usize] ^= squares;
    }
}

/// Those of `pieces` that have nothing of `occupied` between them and `target`.
#[inline(always)]
pub(super) fn unblocked(pieces: u64, target: u8, occupied: u64) -> u64 {
    let is_free = |from| attacks::between(target, from) & occupied == 0;
    indices(pieces).fold(0, |free, from| free | u64::from(is_free(from)) << from)
}

impl Default for Position {
    fn default() -> Position {
        let files = |a: u8, b: u8| (FILE_A << a | FILE_A << b) & (RANK_1 | RANK_8);
        let (white_pawns, black_pawns) = (RANK_1 << 8, RANK_8 >> 8);
        let pawns = white_pawns | black_pawns;
        Position {
            kinds: [pawns, files(1, 6), files(2, 5), files(0, 7), files(3, 3), files(4, 4)],
            sides: [RANK_1 | white_pawns, RANK_8 | black_pawns],
            turn: Side::White,
            rights: Castle::ALL.into_iter().collect(),
            en_passant: None,
            quiet: 0,
            number: 1,
        }
    }
}

/// Two positions are equal when their FENs are.
impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        self.repeats(other) && (self.quiet, self.number) == (other.quiet, other.number)
    }
}

impl Eq for Position {}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
