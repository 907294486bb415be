//! Finding one's way in a tree: the order of its text, move numbers, and motions of the cursor.

use std::{fmt, iter};

use damier_rules::{Rules, Side};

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
    /// Every move and parenthesis in the order of the text: a move, its variations, then the rest.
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

/// A place on the score sheet. It shows as `12.` for White and `12...` for Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    pub number: u32,
    pub side: Side,
}

impl Ply {
    /// The ply that is about to be played in `position`.
    pub fn of(position: &impl Rules) -> Ply {
        Ply { number: position.move_number(), side: position.turn() }
    }

    /// The ply that comes `plies` later.
    #[must_use]
    pub fn plus(self, plies: usize) -> Ply {
        let from_white = plies + self.side.pick(0, 1);
        let side = if from_white.is_multiple_of(2) { Side::White } else { Side::Black };
        Ply { number: self.number + (from_white / 2) as u32, side }
    }
}

impl fmt::Display for Ply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.number, self.side.pick(".", "..."))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    To(NodeId),
    /// So many plies on along the line, or back, or as far as it goes.
    Along(isize),
    /// To the first move of the next variation in the text.
    NextVariation,
    /// To the move that this variation replaces.
    OutOfVariation,
    /// To the first move of the main line that bears this number, or else to its last.
    Numbered(u32),
}

impl Motion {
    pub const START: Motion = Motion::To(NodeId::ROOT);
    pub const END: Motion = Motion::Along(isize::MAX);
}

impl<R: Rules> Tree<R> {
    /// Where a motion leads from the cursor, if anywhere.
    pub fn reach(&self, motion: Motion) -> Option<NodeId> {
        let here = self.cursor;
        match motion {
            Motion::To(id) => self.contains(id).then_some(id),
            Motion::Along(plies @ ..0) => {
                self.behind(here).take(plies.unsigned_abs().saturating_add(1)).last()
            }
            Motion::Along(plies) => self.ahead(here).take(plies.unsigned_abs() + 1).last(),
            Motion::NextVariation => {
                let text = std::iter::once(NodeId::ROOT).chain(self.moves());
                text.skip_while(|&id| id != here).skip(1).find(|&id| self.opens_variation(id))
            }
            Motion::OutOfVariation => self.next(self.parent(self.variation_of(here)?)?),
            Motion::Numbered(number) => {
                let found = self.main_line().find(|&id| self.ply(id).number >= number);
                Some(found.unwrap_or_else(|| self.end()))
            }
        }
    }

    /// Moves the cursor, and says whether it has moved.
    pub fn go(&mut self, motion: Motion) -> bool {
        let from = self.cursor;
        self.cursor = self.reach(motion).unwrap_or(from);
        self.cursor != from
    }

    /// `id` itself on the main line, or else the last node of the main line that leads to it.
    pub fn main_ancestor(&self, id: NodeId) -> NodeId {
        let outermost = self.behind(id).filter(|&id| self.opens_variation(id)).last();
        outermost.and_then(|first| self.parent(first)).unwrap_or(id)
    }
}
