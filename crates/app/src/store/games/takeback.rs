//! Where a save keeps the moves that have been taken back and not replaced.
//!
//! At the table they end the main line, and the tag `Undone` counts them. In a file the main line
//! is the game as it stands, so that no other program takes them for played, and `TakenBack`
//! counts them.

use damier_record::tree::{NodeId, Notes, Tree};
use damier_record::{Limit, Outcome, Reader, Record, Tags, plain_comment};
use damier_rules::{Letters, Rules};

use super::Unusable;
use super::format::{PLIES, UNDONE};

pub(super) const TAKEN_BACK: &str = "TakenBack";
/// What opens the comment that holds them when every move is taken back.
const LABEL: &str = "Taken back: ";

/// Takes the undone moves out of the main line, and says whether there were any.
pub(super) fn set_aside<R: Rules>(record: &mut Record<R>) -> bool {
    let tree = &record.tree;
    let undone = record.tags.get(UNDONE).and_then(|text| text.parse().ok()).unwrap_or(0);
    let Some(last) = tree.behind(tree.end()).nth(undone).filter(|_| undone > 0) else {
        return false;
    };
    if last != NodeId::ROOT {
        record.tree.end_line_at(last);
    } else if let Some(tree) = as_comment(tree) {
        record.tree = tree;
    } else {
        return false;
    }
    count(record, TAKEN_BACK, undone);
    true
}

/// Puts them at the end of the main line again.
pub(super) fn bring_back<R: Rules>(record: &mut Record<R>) -> Result<(), Unusable> {
    let Some(text) = record.tags.get(TAKEN_BACK) else { return Ok(()) };
    let (undone, played) = (text.parse::<usize>().ok(), record.tree.main_line().count());
    if played > 0 {
        record.tree.rejoin_line();
    } else if let Some(tree) = from_comment(record) {
        record.tree = tree;
    }
    let found = record.tree.main_line().count() - played;
    if undone != Some(found) {
        return Err(Unusable::Tag(TAKEN_BACK));
    }
    count(record, UNDONE, found);
    Ok(())
}

fn count<R: Rules>(record: &mut Record<R>, tag: &str, undone: usize) {
    record.tags.retain(|name| name != UNDONE && name != TAKEN_BACK);
    record.tags.set(PLIES, &record.tree.main_line().count().to_string());
    record.tags.set(tag, &undone.to_string());
}

/// A game with no move can have no variation, so its moves become a comment, if one can hold
/// them. Their own braces are spelled `%(` and `%)` in it.
fn as_comment<R: Rules>(tree: &Tree<R>) -> Option<Tree<R>> {
    let mut moves = Record { tags: Tags::default(), tree: tree.clone(), outcome: Outcome::Unknown };
    let mut notes = std::mem::take(moves.tree.notes_mut(NodeId::ROOT));
    let text = moves.move_text(Letters::English).to_string();
    let text = text.trim_end().trim_end_matches('*').replace('\n', " ");
    let text = text.replace('%', "%%").replace('{', "%(").replace('}', "%)");
    notes.comments.push(plain_comment(&format!("{LABEL}{text}")));
    let mut empty = Tree::new(*tree.start());
    *empty.notes_mut(NodeId::ROOT) = notes;
    (text.len() < Limit::Comment.most() / 2).then_some(empty)
}

fn from_comment<R: Rules>(record: &Record<R>) -> Option<Tree<R>> {
    let mut notes: Notes = record.tree.notes(NodeId::ROOT).clone();
    let place = notes.comments.iter().rposition(|text| text.starts_with(LABEL))?;
    let text = notes.comments.remove(place);
    let pieces = text[LABEL.len()..].split("%%");
    let pieces: Vec<_> = pieces.map(|it| it.replace("%(", "{").replace("%)", "}")).collect();
    let mut bare = Record { tree: Tree::new(*record.tree.start()), ..record.clone() };
    bare.tags.retain(|name| name != PLIES);
    let bare = bare.to_string();
    let text = format!("{}\n\n{} *", bare.split_once("\n\n")?.0, pieces.join("%"));
    let mut tree = Reader::new(text.as_bytes()).next()?.ok()?.of_type::<Record<R>>()?.tree;
    *tree.notes_mut(NodeId::ROOT) = notes;
    Some(tree)
}
