//! What each edit has changed, so that it can be undone.

use std::mem;

use damier_record::tree::{NodeId, Patch};
use damier_record::{Outcome, Record, Tags};
use damier_rules::Rules;

#[derive(Default)]
pub(super) struct UndoHistory<R: Rules> {
    done: Vec<Difference<R>>,
    undone: Vec<Difference<R>>,
}

/// The difference between the record as it is and as it was before an edit or an undo.
#[derive(Clone)]
struct Difference<R: Rules> {
    nodes: Patch<R>,
    /// The tags, if they differ.
    tags: Option<Tags>,
    outcome: Outcome,
    /// The cursor after this change is applied, and before.
    cursors: [NodeId; 2],
}

impl<R: Rules> UndoHistory<R> {
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Remembers how to turn `new` back into `old`, from which it was edited.
    pub fn push(&mut self, old: Record<R>, new: &Record<R>) {
        self.undone.clear();
        self.done.push(Difference {
            cursors: [old.tree.cursor(), new.tree.cursor()],
            nodes: new.tree.patch_to(old.tree),
            tags: Some(old.tags).filter(|tags| *tags != new.tags),
            outcome: old.outcome,
        });
    }

    /// Takes the last edit back as an edit of its own, so that undo brings it again.
    pub fn revert(&mut self, record: &mut Record<R>) {
        let Some(last) = self.done.last() else { return };
        let again = last.clone().apply(record);
        self.done.push(again);
    }

    /// Says whether there was an edit to undo.
    pub fn undo(&mut self, record: &mut Record<R>) -> bool {
        self.done.pop().map(|change| self.undone.push(change.apply(record))).is_some()
    }

    pub fn redo(&mut self, record: &mut Record<R>) -> bool {
        self.undone.pop().map(|change| self.done.push(change.apply(record))).is_some()
    }
}

impl<R: Rules> Difference<R> {
    /// Changes `record`, and gives the change that leads back.
    fn apply(self, record: &mut Record<R>) -> Difference<R> {
        let (nodes, [there, here]) = (record.tree.apply(self.nodes), self.cursors);
        record.tree.go_to(there);
        Difference {
            nodes,
            tags: self.tags.map(|tags| mem::replace(&mut record.tags, tags)),
            outcome: mem::replace(&mut record.outcome, self.outcome),
            cursors: [here, there],
        }
    }
}
