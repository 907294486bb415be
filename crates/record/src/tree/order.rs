//! The order in which a tree is written: each move, then its variations, then what follows it.

use std::iter;

use damier_rules::Rules;

use super::{NodeId, Tree};

/// A part of a tree's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    /// The variation that starts with this move opens.
    Open(NodeId),
    Move(NodeId),
    /// The variation that started with this move closes.
    Close(NodeId),
}

enum Pending {
    Visit(Visit),
    /// All that follows a node.
    Rest(NodeId),
}

impl<R: Rules> Tree<R> {
    /// Every move and parenthesis, in the order of the text.
    pub fn visits(&self) -> impl Iterator<Item = Visit> {
        self.visits_after(NodeId::ROOT)
    }

    /// Those that follow from one node.
    pub(super) fn visits_after(&self, start: NodeId) -> impl Iterator<Item = Visit> {
        let mut stack = vec![Pending::Rest(start)];
        iter::from_fn(move || {
            loop {
                let parent = match stack.pop()? {
                    Pending::Visit(visit) => return Some(visit),
                    Pending::Rest(parent) => parent,
                };
                if let [next, variations @ ..] = self.children(parent) {
                    stack.push(Pending::Rest(*next));
                    if !variations.is_empty() {
                        stack.extend(self.in_parentheses(variations).into_iter().rev());
                    }
                    return Some(Visit::Move(*next));
                }
            }
        })
    }

    /// The node of every move, in the order of the text.
    pub fn moves(&self) -> impl Iterator<Item = NodeId> {
        self.visits().filter_map(|visit| match visit {
            Visit::Move(id) => Some(id),
            Visit::Open(_) | Visit::Close(_) => None,
        })
    }

    fn in_parentheses(&self, variations: &[NodeId]) -> Vec<Pending> {
        let close = |id| [Pending::Rest(id), Pending::Visit(Visit::Close(id))];
        let (mut text, mut open) = (Vec::new(), Vec::new());
        for &id in variations {
            let staying = open.len().min(self.node(id).nesting.into());
            text.extend(open.drain(staying..).rev().flat_map(close));
            text.extend([Visit::Open(id), Visit::Move(id)].map(Pending::Visit));
            open.push(id);
        }
        text.extend(open.into_iter().rev().flat_map(close));
        text
    }
}

impl<R: Rules> PartialEq for Tree<R> {
    fn eq(&self, other: &Self) -> bool {
        let content = |tree, visit| match visit {
            Visit::Open(_) => Err('('),
            Visit::Move(id) => Ok((Tree::mv(tree, id), Tree::notes(tree, id))),
            Visit::Close(_) => Err(')'),
        };
        let [ours, theirs] =
            [self, other].map(|tree| tree.visits().map(move |visit| content(tree, visit)));
        self.start() == other.start()
            && self.notes(NodeId::ROOT) == other.notes(NodeId::ROOT)
            && ours.eq(theirs)
    }
}

impl<R: Rules> Eq for Tree<R> {}
