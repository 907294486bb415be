//! The puzzles that are shipped. `docs/maintaining/puzzles.md` says how they were made.

use damier_rules::GameKind;
use jiff::civil::Date;

use super::Rating;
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

/// The puzzle of the day is for a whole family: neither plain nor hard.
const DAILY: std::ops::Range<Rating> = 950..1500;

/// The same for everybody, and not the same twice for years.
pub fn daily(game: GameKind, day: Date) -> Option<Packed<'static>> {
    /// A prime, so that its multiples go through the whole set.
    const STRIDE: i64 = 7919;
    let all: Vec<_> = stock(game).filter(|it| DAILY.contains(&it.rating)).collect();
    let days = day.duration_since(Date::ZERO).as_hours() / 24;
    all.get((days * STRIDE).checked_rem_euclid(all.len() as i64)? as usize).copied()
}
