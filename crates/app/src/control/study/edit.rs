//! The changes that can be made to a record, at its cursor.

use damier_record::tree::{Glyph, NodeId, Notes};
use damier_record::{Outcome, Record, plain_comment};
use damier_rules::{Rules, Square};

use crate::store::games::studies;

/// The tags that follow from the moves, or say how to read them.
const DERIVED_TAGS: [&str; 7] =
    ["Result", "FEN", "SetUp", "GameType", "Variant", "HouseRules", "PlyCount"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit<M> {
    /// Follows the move if it is there, and otherwise adds it. A finished game never grows. Where
    /// the game's next move is a slip, this one takes its place.
    Move(M),
    /// Puts a move in the place of this one, and keeps those after it for as long as they are legal.
    Replace(NodeId, M),
    Promote,
    MakeMainLine,
    /// Deletes the move and all that follows it.
    Delete,
    Comment(String),
    /// Replaces the glyph that judges the move.
    Judge(Option<Glyph>),
    /// Draws an arrow, or colours a square. What is there already is rubbed out.
    Draw(Square, Square),
    ClearDrawings,
    /// An empty value removes the tag.
    Tag {
        name: String,
        value: String,
    },
    Result(Outcome),
}

/// Whether the tag of this name is the user's to write.
pub fn is_editable(name: &str) -> bool {
    !DERIVED_TAGS.iter().any(|other| other.eq_ignore_ascii_case(name))
        && !studies::is_reserved_tag(name)
}

/// Whether a tag can be added under this name.
pub fn is_tag_name(name: &str) -> bool {
    name.starts_with(|sign: char| sign.is_ascii_alphabetic())
        && name.chars().all(|sign| sign.is_ascii_alphanumeric() || sign == '_')
        && is_editable(name)
}

impl<M: Copy + Eq> Edit<M> {
    pub(super) fn apply<R: Rules<Move = M>>(&self, record: &mut Record<R>) {
        let Record { tags, tree, outcome } = record;
        let (here, end) = (tree.cursor(), tree.end());
        let mut score = None;
        match *self {
            Edit::Move(mv) if tree.slip(here).is_some() && is_legal(tree.position(here), mv) => {
                score = tree.mend(mv);
            }
            Edit::Replace(old, mv) => match tree.parent(old).filter(|_| tree.contains(old)) {
                Some(_) if tree.mv(old) == Some(mv) => tree.go_to(old),
                Some(before) if is_legal(tree.position(before), mv) => {
                    score = tree.replace(old, mv)
                }
                _ => {}
            },
            Edit::Move(mv) if *outcome == Outcome::Unknown => _ = tree.play(mv),
            Edit::Move(mv) => {
                let legal = is_legal(tree.position(here), mv).then_some(mv);
                let added = tree.add_variation(here, legal).pop();
                tree.go_to(added.unwrap_or(here));
            }
            Edit::Promote => tree.promote(here),
            Edit::MakeMainLine => tree.make_main_line(here),
            Edit::Delete => tree.delete(here),
            Edit::Comment(ref text) => {
                let text = plain_comment(text);
                if text != plain_comment(&tree.said_of(here).prose()) {
                    tree.edit_notes(here, |notes| notes.set_prose(&text));
                }
            }
            Edit::Judge(_) if here == NodeId::ROOT => {}
            Edit::Judge(glyph) => {
                let glyphs = &mut tree.notes_mut(here).glyphs;
                glyphs.retain(|other| !Glyph::OF_A_MOVE.contains(other));
                glyphs.splice(..0, glyph);
            }
            Edit::Draw(from, to) if R::GAME.is_playable(from) && R::GAME.is_playable(to) => {
                tree.edit_notes(here, |notes| notes.toggle_drawing(R::GAME, from, to));
            }
            Edit::ClearDrawings => tree.edit_notes(here, Notes::clear_drawings),
            Edit::Tag { ref name, ref value } if is_editable(name) => match value.trim() {
                "" => tags.retain(|other| !other.eq_ignore_ascii_case(name)),
                value => tags.set(name, value),
            },
            Edit::Result(result) => {
                *outcome = result;
                tags.set("Result", result.score(R::GAME));
            }
            Edit::Draw(..) | Edit::Tag { .. } => {}
        }
        if tree.end() == end {
            return;
        }
        if tags.get("PlyCount").is_some() {
            tags.set("PlyCount", &tree.plies(tree.end()).to_string());
        }
        // If the old last position decided the result, or the new one does, the result follows it.
        let [old, new] = [end, tree.end()].map(|id| {
            let position = tree.position(id);
            Outcome::on_board(position.status(), position.turn())
        });
        if let Some(written) = score.as_deref().and_then(Outcome::read) {
            Edit::Result(written).apply(record);
        } else if old != new && (*outcome == old || new != Outcome::Unknown) {
            Edit::Result(new).apply(record);
        }
    }
}

fn is_legal<R: Rules>(position: &R, mv: R::Move) -> bool {
    position.moves().contains(&mv)
}
