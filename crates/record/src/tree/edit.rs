//! Adding, reordering and deleting moves, and the patches that undo an edit.

use std::mem;

use damier_rules::{Refusal, Rules};

use super::{Node, NodeId, Tree};

impl<R: Rules> Tree<R> {
    /// Plays a move at the cursor, and follows it. If the tree lacks the move, it continues the
    /// line or else opens a variation. One from another position is unreadable.
    pub fn play(&mut self, mv: R::Move) -> Result<NodeId, Refusal> {
        let legal = self.position(self.cursor).moves();
        if !legal.contains(&mv) {
            return Err(if legal.is_empty() { Refusal::GameOver } else { Refusal::Unreadable });
        }
        self.cursor = self.find_or_add(self.cursor, Some(mv));
        Ok(self.cursor)
    }

    /// The first child of `parent` to which a legal move leads. It is added if there is none.
    pub fn find_or_add(&mut self, parent: NodeId, mv: Option<R::Move>) -> NodeId {
        let found = self.children(parent).iter().copied().find(|&child| self.mv(child) == mv);
        found.unwrap_or_else(|| self.add(parent, mv))
    }

    /// Adds a legal move, or a null move, as the last child of `parent`, even if another has that move.
    pub fn add(&mut self, parent: NodeId, mv: Option<R::Move>) -> NodeId {
        let id = NodeId(self.nodes.len() as u32);
        let before = self.node_mut(parent);
        let position = match mv {
            Some(mv) => before.position.after(mv),
            None => before.position.after_null().unwrap_or(before.position),
        };
        before.children.push(id);
        let plies = before.plies + 1;
        self.nodes.push(Node::new(position, mv, Some(parent), plies));
        id
    }

    /// Adds a move instead of `sibling`. If that opens a variation, this one is written inside it.
    pub fn add_instead(&mut self, sibling: NodeId, mv: Option<R::Move>) -> NodeId {
        let is_inside = u8::from(self.opens_variation(sibling));
        let nesting = self.node(sibling).nesting.saturating_add(is_inside);
        let id = self.add(self.parent(sibling).unwrap_or(NodeId::ROOT), mv);
        self.node_mut(id).nesting = nesting;
        id
    }

    /// Adds legal moves from `parent` on, following those that are there, and gives their nodes. The
    /// main line never grows: past its end, a variation repeats its last move first.
    pub fn add_variation(
        &mut self,
        mut parent: NodeId,
        moves: impl IntoIterator<Item = R::Move>,
    ) -> Vec<NodeId> {
        let end = self.end();
        let add = |mv| {
            if let Some(before) = self.parent(end).filter(|_| parent == end) {
                let (last, mut others) = (self.mv(end), self.children(before)[1..].iter().copied());
                let twin = others.find(|&other| self.mv(other) == last);
                parent = twin.unwrap_or_else(|| self.add(before, last));
            }
            parent = self.find_or_add(parent, Some(mv));
            parent
        };
        moves.into_iter().map(add).collect()
    }

    /// Ends the line at `id`. What followed becomes a variation that repeats this move first, as
    /// a record has no other place for it.
    pub fn end_line_at(&mut self, id: NodeId) {
        let Some(parent) = self.parent(id).filter(|_| self.next(id).is_some()) else { return };
        let twin = self.add(parent, self.mv(id));
        self.node_mut(parent).children[1..].rotate_right(1);
        self.move_children(id, twin);
    }

    /// The reverse, at the end of the main line. It says whether there was such a variation.
    pub fn rejoin_line(&mut self) -> bool {
        let end = self.end();
        let twin = self.parent(end).and_then(|parent| self.children(parent).get(1).copied());
        let Some(twin) = twin.filter(|&twin| self.mv(twin) == self.mv(end)) else { return false };
        self.move_children(twin, end);
        let notes = self.said_of(twin);
        self.notes_mut(end).comments.extend(notes.all_comments().map(String::from));
        self.delete(twin);
        true
    }

    /// Moves all that follows one node to another with the same position.
    fn move_children(&mut self, from: NodeId, to: NodeId) {
        let children = std::mem::take(&mut self.node_mut(from).children);
        children.iter().for_each(|&child| self.node_mut(child).parent = Some(to));
        self.node_mut(to).children = children;
    }

    /// Swaps the innermost variation that holds `id` with the line that it leaves.
    pub fn promote(&mut self, id: NodeId) {
        if let Some(first) = self.variation_of(id) {
            self.put_first(first);
        }
    }

    /// Makes the main line go through `id`. The lines that it leaves stay, as variations.
    pub fn make_main_line(&mut self, id: NodeId) {
        let turns: Vec<_> = self.behind(id).filter(|&id| self.opens_variation(id)).collect();
        for first in turns {
            self.put_first(first);
        }
    }

    /// Deletes a move and all that follows it. A cursor that was there goes to the move before.
    /// The root stays.
    pub fn delete(&mut self, id: NodeId) {
        let Some(parent) = self.parent(id) else { return };
        if self.behind(self.cursor).any(|other| other == id) {
            self.cursor = parent;
        }
        // The comments after the other variations of the first move can stay where they are.
        let first = self.next(parent).filter(|&first| first != id);
        self.move_trailing_comments(parent, |host, variation| {
            Some(host) != first || variation == id
        });
        self.node_mut(id).parent = None;
        self.node_mut(parent).children.retain(|&child| child != id);
        self.settle_children(parent);
    }

    fn put_first(&mut self, id: NodeId) {
        let Some(parent) = self.parent(id) else { return };
        self.move_trailing_comments(parent, |_, _| true);
        self.node_mut(parent).children.sort_by_key(|&child| child != id);
        self.settle_children(parent);
    }

    /// After a change of order, the variations stand side by side. The first child has no
    /// parentheses, so the comments that lead up to it go to the move before.
    fn settle_children(&mut self, parent: NodeId) {
        for child in self.children(parent).to_vec() {
            self.node_mut(child).nesting = 0;
        }
        if let Some(first) = self.next(parent).filter(|&id| !self.notes(id).before.is_empty()) {
            let before = std::mem::take(&mut self.notes_mut(first).before);
            self.notes_mut(parent).comments.extend(before);
        }
    }
}

/// The nodes that differ in another state of their tree, which is all that undo has to keep.
#[derive(Clone)]
pub struct Patch<R: Rules>(pub(super) Vec<(NodeId, Node<R>)>);

impl<R: Rules> Tree<R> {
    /// What leads back to `earlier`, the copy from which this tree was edited.
    pub fn patch_to(&self, earlier: Tree<R>) -> Patch<R> {
        let nodes = (0..).map(NodeId).zip(earlier.nodes);
        Patch(nodes.filter(|(id, node)| node != self.node(*id)).collect())
    }

    /// Applies a patch, and gives the one that leads back. No id is freed by it.
    pub fn apply(&mut self, Patch(mut nodes): Patch<R>) -> Patch<R> {
        for (id, node) in &mut nodes {
            mem::swap(self.node_mut(*id), node);
        }
        // A move that its parent no longer lists is cut off, with all that follows it.
        let children = nodes.iter().flat_map(|(_, node)| node.children.iter().copied());
        let is_dropped =
            |&id: &NodeId| self.parent(id).is_some_and(|it| !self.children(it).contains(&id));
        for id in children.filter(is_dropped).collect::<Vec<_>>() {
            nodes.push((id, self.node(id).clone()));
            self.node_mut(id).parent = None;
        }
        if !self.contains(self.cursor) {
            self.cursor = NodeId::ROOT;
        }
        nodes.reverse();
        Patch(nodes)
    }
}
