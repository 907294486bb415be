//! What comments and glyphs say: the clock, arrows and signs.

use damier_rules::{GameKind, Letters, Rules};

use super::{Marks, Meaning};
use crate::tree::{Glyph, Marking, NodeId, Notes, Tree};

/// The mover's clock from `[%clk 0:04:58.3]`, as `4:58`.
pub fn clock(notes: &Notes) -> Option<&str> {
    let time = notes.values("clk").next()?.split('.').next()?;
    let minutes =
        time.strip_prefix("0:").or(time.strip_prefix("00:")).filter(|rest| rest.len() == 5);
    let shown = minutes.map_or(time, |minutes| minutes.strip_prefix('0').unwrap_or(minutes));
    (shown.len() <= 8 && shown.is_ascii()).then_some(shown)
}

/// Marks what is drawn on a node. Green advises, red warns, and the other colours only show.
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
