//! What comments and glyphs say: the clock, arrows and signs.

use std::time::Duration;

use damier_record::tree::{Glyph, Marking, NodeId, Notes, Tree};
use damier_rules::{GameKind, Letters, Rules, Side};

use super::{Marks, Meaning};

/// A side's clock at the cursor, as `4:58`, if one of the last two moves records it.
pub fn clock<R: Rules>(tree: &Tree<R>, side: Side) -> Option<String> {
    tree.behind(tree.cursor()).take(2).find_map(|id| {
        let (notes, is_mover) = (tree.said_of(id), id != NodeId::ROOT && tree.ply(id).side == side);
        // `[%clk 0:04:58]` is the mover's. PDN's `[%clock w0:04:41 B0:05:00]` names each side.
        let times =
            notes.values("clk").chain(notes.values("clock")).flat_map(str::split_whitespace);
        let initials = side.pick(['w', 'W'], ['b', 'B']);
        let mut own =
            times.filter_map(|time| time.strip_prefix(initials).or(is_mover.then_some(time)));
        own.find_map(shortened).map(String::from)
    })
}

/// The same as a length of time.
pub fn time_left<R: Rules>(tree: &Tree<R>, side: Side) -> Option<Duration> {
    let add = |sum: u64, part: &str| Some(60 * sum + part.parse::<u64>().ok()?);
    clock(tree, side)?.split(':').try_fold(0, add).map(Duration::from_secs)
}

/// `0:04:58.3` as `4:58`.
fn shortened(time: &str) -> Option<&str> {
    let time =
        time.split('.').next().filter(|time| time.starts_with(|it: char| it.is_ascii_digit()))?;
    let minutes =
        time.strip_prefix("0:").or(time.strip_prefix("00:")).filter(|rest| rest.len() == 5);
    let shown = minutes.map_or(time, |minutes| minutes.strip_prefix('0').unwrap_or(minutes));
    (shown.len() <= 8 && shown.is_ascii()).then_some(shown)
}

/// Marks the squares and arrows drawn in a comment. Green is a hint, red a danger, and any other
/// colour a plain move.
pub fn mark(game: GameKind, notes: &Notes, marks: &mut Marks) {
    const MOST: usize = 64;
    for Marking { colour, from, to } in notes.drawings(game).take(MOST) {
        match (colour, from == to) {
            ('R', true) => marks.fault |= from,
            (_, true) => marks.hint |= from,
            ('G', false) => marks.arrows.push(Meaning::Hint.arrow((from, to))),
            ('R', false) => marks.arrows.push(Meaning::Danger.arrow((from, to))),
            (_, false) => marks.arrows.push(Meaning::Move.arrow((from, to))),
        }
    }
}

/// The signs of the first glyphs that have one, to follow a move.
pub fn signs(glyphs: &[Glyph]) -> String {
    glyphs.iter().copied().filter_map(Glyph::sign).take(2).collect()
}

/// The move that leads to a node, with its signs: `Nf6??`.
pub fn signed_move<R: Rules>(tree: &Tree<R>, id: NodeId, letters: Letters) -> String {
    tree.write_move(id, letters) + &signs(&tree.notes(id).glyphs)
}
