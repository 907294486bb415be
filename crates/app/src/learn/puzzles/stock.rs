//! The puzzles that are shipped. `docs/maintaining/puzzles.md` says how they were made.

use damier_rules::GameKind;

use super::pack::{Packed, entries};

static CHESS: &[u8] = include_bytes!("chess.bin");
static DRAUGHTS: &[u8] = include_bytes!("draughts.bin");

/// The easiest first.
pub fn stock(game: GameKind) -> impl Iterator<Item = Packed<'static>> {
    let pack = match game {
        GameKind::Chess => CHESS,
        GameKind::Draughts => DRAUGHTS,
    };
    entries(game, pack)
}
