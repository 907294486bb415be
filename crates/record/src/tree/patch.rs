//! The difference between two states of one tree, which is all that undo has to keep.

use std::mem;

use damier_rules::Rules;

use super::{Node, NodeId, Tree};

/// Some nodes as they are in another state of their tree.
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
