//! What the tables of endings need to know about draughts.

use damier_rules::bits::indices;
use damier_rules::draughts::{Move, Position};
use damier_rules::{Kind, Piece, Rules, Side, Square};

use super::{BOARD, Board, DIRECTIONS};
use crate::endings::{Tabled, Tables, selections};

impl Tabled for Position {
    const EARLY_CLAIM: u16 = 0;
    const MOST_PIECES: i32 = 5;
    const BOARD: u64 = BOARD;
    const STEPS: [usize; 3] = [5, 6, 1];
    const PAWN: Kind = Kind::Man;

    fn tables() -> &'static Tables {
        static TABLES: Tables = Tables::new(include_bytes!("tables.bin"));
        &TABLES
    }

    /// Up to four pieces, and five kings.
    fn materials() -> Vec<Vec<Piece>> {
        let mut materials = selections(&[Kind::Man, Kind::FlyingKing], 5);
        materials.retain(|pieces| {
            (pieces.len() < 5 || pieces.iter().all(|piece| piece.kind == Kind::FlyingKing))
                && pieces.iter().any(|piece| piece.side != pieces[0].side)
        });
        materials
    }

    #[inline]
    fn placed(&self, piece: Piece) -> u64 {
        self.bitboard(piece)
    }

    #[inline]
    fn occupied(&self) -> u64 {
        BOARD & !Board::of(self, Side::White).empty()
    }

    #[inline]
    fn square(at: u8) -> Square {
        let (row, column) = ((at - at / 11) / 5, (at - at / 11) % 5);
        Square::new(2 * column + 1 - row % 2, 9 - row).expect("the bit is on the board")
    }

    #[inline]
    fn flipped(at: u8) -> u8 {
        53 - at
    }

    /// Kings alone may be turned round, and reflected in the long diagonal.
    fn symmetries(has_pawns: bool) -> Vec<[u8; 64]> {
        let reflected = |at: u8| {
            let square = Self::square(at);
            let n = (9 - square.file()) * 5 + square.rank() / 2;
            n + n / 10
        };
        let images = |n: usize| {
            let mut images = [0; 64];
            for at in indices(BOARD) {
                let image = [at, reflected(at)][n / 2];
                images[usize::from(at)] = [image, Self::flipped(image)][n % 2];
            }
            images
        };
        (0..if has_pawns { 1 } else { 4 }).map(images).collect()
    }

    #[inline]
    fn is_reversible(&self, mv: Move) -> bool {
        let is_king = |piece: Piece| piece.kind == Kind::FlyingKing;
        self.taken(mv).is_empty() && self.piece_at(Self::ends(mv).0).is_some_and(is_king)
    }

    #[inline]
    fn origins(_: Piece, at: u8, occupied: u64) -> u64 {
        let mut origins = 0;
        for step in DIRECTIONS {
            let mut front: u64 = 1 << at;
            while front != 0 {
                front = front.rotate_left(step) & BOARD & !occupied;
                origins |= front;
            }
        }
        origins
    }
}
