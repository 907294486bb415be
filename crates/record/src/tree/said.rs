//! Which move a comment speaks of. One that follows a variation, as in `1. e4 (1. d4) {Best.}`,
//! is written after that variation's parenthesis, and belongs to the move of the line around it.

use damier_rules::Rules;

use super::{NodeId, Notes, Tree};

impl<R: Rules> Tree<R> {
    /// The notes that a reader meets at a move.
    pub fn said_of(&self, id: NodeId) -> Notes {
        let mut said = Notes { after: Vec::new(), ..self.notes(id).clone() };
        said.comments.drain(said.unplayed_range());
        let asides = self.parent(id).map(|parent| self.asides(parent)).unwrap_or_default();
        for (_, variation) in asides.into_iter().filter(|&(host, _)| host == id) {
            said.comments.extend(self.notes(variation).after.iter().cloned());
        }
        said
    }

    /// Has `change` edit those notes. If it changes nothing, each comment stays in its place.
    pub fn edit_notes(&mut self, id: NodeId, change: impl FnOnce(&mut Notes)) {
        let (old, mut new) = (self.said_of(id), self.said_of(id));
        change(&mut new);
        if new == old {
            return;
        }
        if let Some(parent) = self.parent(id) {
            self.gather_asides(parent, |host, _| host == id);
        }
        let notes = self.notes_mut(id);
        new.comments.extend(notes.comments.drain(notes.unplayed_range()));
        *notes = Notes { after: std::mem::take(&mut notes.after), ..new };
    }

    /// Moves the comments that follow some variations of `parent` to the moves that they speak of.
    /// `is_wanted` is given that move, then the variation.
    pub(super) fn gather_asides(
        &mut self,
        parent: NodeId,
        is_wanted: impl Fn(NodeId, NodeId) -> bool,
    ) {
        for (host, variation) in self.asides(parent) {
            if is_wanted(host, variation) {
                let comments = std::mem::take(&mut self.notes_mut(variation).after);
                self.notes_mut(host).comments.extend(comments);
            }
        }
    }

    /// Each variation of `parent` that has comments after it, behind the move that they speak of.
    fn asides(&self, parent: NodeId) -> Vec<(NodeId, NodeId)> {
        let [first, variations @ ..] = self.children(parent) else { return Vec::new() };
        let (mut asides, mut open) = (Vec::new(), Vec::new());
        for &id in variations {
            open.truncate(self.node(id).nesting.into());
            if !self.notes(id).after.is_empty() {
                asides.push((*open.last().unwrap_or(first), id));
            }
            open.push(id);
        }
        asides
    }
}
