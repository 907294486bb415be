//! The puzzles that are shipped, and which of them to set. `docs/maintaining/puzzles.md` says how
//! they were made.

use damier_engine::advice::Motif;
use damier_rules::GameKind;
use fastrand::Rng;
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

/// Up to this rating, puzzles are taken from those for beginners while there are any.
const BEGINNING: Rating = 900;
/// The puzzle of the day is for a whole family: neither plain nor hard.
const DAILY: std::ops::Range<Rating> = 950..1500;

/// The kind of puzzle that is wanted.
#[derive(Clone, Copy)]
pub struct Criteria {
    pub game: GameKind,
    pub rating: Rating,
    pub motif: Option<Motif>,
}

impl Criteria {
    /// The `count` puzzles that suit it best, in a random order. Those already seen come only
    /// when no others are left.
    pub fn nearest(
        self,
        count: usize,
        is_seen: impl Fn(&str) -> bool,
        rng: &mut Rng,
    ) -> Vec<Packed<'static>> {
        let is_wanted = |it: &Packed| self.motif.is_none_or(|motif| it.has(motif));
        let mut all: Vec<_> = stock(self.game).filter(is_wanted).collect();
        all.sort_by_key(|it| {
            let is_crowded = self.rating < BEGINNING && !it.is_for_beginners();
            it.rating.abs_diff(self.rating) + if is_crowded { 300 } else { 0 }
        });
        let mut found: Vec<_> =
            all.iter().copied().filter(|it| !is_seen(&it.id())).take(count).collect();
        if found.is_empty() {
            found.extend(all.into_iter().take(count));
        }
        rng.shuffle(&mut found);
        found
    }
}

/// The same for everybody, and not the same twice for years.
pub fn daily(game: GameKind, day: Date) -> Option<Packed<'static>> {
    /// A prime, so that its multiples go through the whole set.
    const STRIDE: i64 = 7919;
    let all: Vec<_> = stock(game).filter(|it| DAILY.contains(&it.rating)).collect();
    let days = day.duration_since(Date::ZERO).as_hours() / 24;
    all.get((days * STRIDE).checked_rem_euclid(all.len() as i64)? as usize).copied()
}
