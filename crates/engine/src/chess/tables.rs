//! What the tables of endings need to know about chess.

use damier_rules::chess::{Move, Position, attacks};
use damier_rules::{Kind, Piece, Rules, Side, Square};

use super::board::{Army, KINDS};
use crate::endings::{Tabled, Tables, selections};

impl Tabled for Position {
    const EARLY_CLAIM: u16 = 50;
    const MOST_PIECES: i32 = 4;
    const BOARD: u64 = u64::MAX;
    const STEPS: [usize; 3] = [1, 8, 7];
    const PAWN: Kind = Kind::Pawn;

    fn tables() -> &'static Tables {
        static TABLES: Tables = Tables::new(include_bytes!("tables.bin"));
        &TABLES
    }

    fn materials() -> Vec<Vec<Piece>> {
        let kings = Side::BOTH.map(|side| Kind::King.of(side));
        selections(&KINDS[..5], 2).iter().map(|others| [&kings[..], others].concat()).collect()
    }

    #[inline]
    fn placed(&self, piece: Piece) -> u64 {
        self.bitboard(piece)
    }

    #[inline]
    fn occupied(&self) -> u64 {
        Army::of(self, Side::White).all | Army::of(self, Side::Black).all
    }

    #[inline]
    fn square(at: u8) -> Square {
        Square::new(at % 8, at / 8 % 8).expect("the grid holds a chessboard")
    }

    #[inline]
    fn flipped(at: u8) -> u8 {
        at ^ 56
    }

    fn symmetries(has_pawns: bool) -> Vec<[u8; 64]> {
        let image = |at: u8, n: usize| [at, at % 8 * 8 + at / 8][n / 4] ^ [0, 7, 56, 63][n % 4];
        let images = |n| std::array::from_fn(|at| image(at as u8, n));
        (0..if has_pawns { 2 } else { 8 }).map(images).collect()
    }

    /// `from_pieces` lets a king and a rook at home castle, which a FEN of two fields does not.
    fn set_up(pieces: &[(Square, Piece)]) -> Option<Position> {
        let position = Position::from_pieces(Side::White, pieces).ok()?;
        let is_at_home = |side: Side| {
            let home = |kind: Kind| position.bitboard(kind.of(side)) >> side.pick(0, 56);
            home(Kind::King) == 0x10 && home(Kind::Rook) & 0x81 != 0
        };
        if !Side::BOTH.into_iter().any(is_at_home) {
            return Some(position);
        }
        format!("{} w", position.to_string().split(' ').next()?).parse().ok()
    }

    #[inline]
    fn is_reversible(&self, mv: Move) -> bool {
        mv.kind() != Kind::Pawn && self.occupied() >> mv.bits().1 & 1 == 0
    }

    #[inline]
    fn origins(piece: Piece, at: u8, occupied: u64) -> u64 {
        attacks(piece, at, occupied) & !occupied
    }
}
