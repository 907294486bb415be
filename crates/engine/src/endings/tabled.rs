//! What the tables must know of a game beyond its rules.

use damier_rules::bits::count;
use damier_rules::{Kind, Piece, Rules, Side, Square};

use super::Tables;

/// A game whose small endings can be solved. A square is the index of its bit in a bitboard.
pub trait Tabled: Rules {
    /// How many plies before a count runs out a player may already claim the draw.
    const EARLY_CLAIM: u16;
    /// The most pieces in any table.
    const MOST_PIECES: i32;
    /// The bitboard of every square.
    const BOARD: u64;
    /// Three differences between the bits of neighbouring squares, those along a piece's lines first.
    const STEPS: [usize; 3];
    /// The kind that only goes forward.
    const PAWN: Kind;

    /// The tables that are shipped.
    fn tables() -> &'static Tables;

    /// The pieces of each table, with White to move.
    fn materials() -> Vec<Vec<Piece>>;

    /// The bitboard of every piece like `piece`.
    fn placed(&self, piece: Piece) -> u64;

    fn occupied(&self) -> u64;

    fn square(at: u8) -> Square;

    /// The square that `at` becomes when the colours are swapped.
    fn flipped(at: u8) -> u8;

    /// Every way to turn or reflect the board that changes no result, the identity included.
    fn symmetries(has_pawns: bool) -> Vec<[u8; 64]>;

    /// The position with White to move and no special right, if it is legal.
    fn set_up(pieces: &[(Square, Piece)]) -> Option<Self> {
        Self::from_pieces(Side::White, pieces).ok()
    }

    /// Whether a move takes nothing and is not a pawn's.
    fn is_reversible(&self, mv: Self::Move) -> bool;

    /// The squares from which a reversible move can have brought `piece` to `at`.
    fn origins(piece: Piece, at: u8, occupied: u64) -> u64;

    /// The plies that may be played before the game is drawn, or can be claimed. Once the players
    /// have let the claim go by, only the automatic draw is left.
    fn plies_to_draw(&self) -> u16 {
        let left = self.count().left();
        if left > Self::EARLY_CLAIM { left - Self::EARLY_CLAIM } else { left }
    }

    /// A quick test that rules out most positions that have no table.
    #[inline]
    fn has_few_pieces(&self) -> bool {
        count(self.occupied()) <= Self::MOST_PIECES
    }
}

/// Every way to give the two sides up to `most` pieces of these `kinds` between them.
pub fn selections(kinds: &[Kind], most: usize) -> Vec<Vec<Piece>> {
    let pieces =
        Side::BOTH.into_iter().flat_map(|side| kinds.iter().map(move |kind| kind.of(side)));
    pieces.fold(vec![Vec::new()], |chosen, piece| {
        let extended = |some: Vec<Piece>| {
            (0..=most - some.len()).map(move |more| [some.clone(), vec![piece; more]].concat())
        };
        chosen.into_iter().flat_map(extended).collect()
    })
}
