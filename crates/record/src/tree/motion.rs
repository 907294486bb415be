//! The ways to move the cursor.

use damier_rules::Rules;

use super::{NodeId, Tree};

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
