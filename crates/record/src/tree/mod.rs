//! A game with its variations and notes, and a cursor in it.
//!
//! The nodes lie side by side in one list, so that nothing here recurses, however long a line is.

mod edit;
mod notes;
mod order;
mod unplayed;

#[cfg(test)]
mod tests;

use std::iter::successors;
use std::sync::Arc;

use damier_rules::{Game, HouseRules, Letters, Rules};
pub use edit::Patch;
pub use notes::{Glyph, Marking, Notes};
pub use order::{Motion, Ply, Visit};
pub use unplayed::Word;

/// A node's id. No edit changes it, and it is never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// The start position, to which no move leads.
    pub const ROOT: NodeId = NodeId(0);
}

/// A start position and every line that was played from it. Two trees are equal when they would
/// be written alike: ids and cursors do not count.
#[derive(Clone, Debug)]
pub struct Tree<R: Rules> {
    /// Deleted nodes stay here, cut off from the root.
    nodes: Vec<Node<R>>,
    cursor: NodeId,
}

/// A position, and the move that leads to it.
#[derive(Clone, Debug, PartialEq)]
struct Node<R: Rules> {
    position: R,
    /// `None` at the root, and for a null move.
    mv: Option<R::Move>,
    parent: Option<NodeId>,
    /// The move that continues the line, then its variations.
    children: Vec<NodeId>,
    plies: u32,
    /// How many earlier variations on the same move it is written inside: 1 for c4 in `e4 (d4 (c4))`.
    nesting: u8,
    /// Shared between the copies of a tree, so that a copy for undo is cheap.
    notes: Option<Arc<Notes>>,
}

impl<R: Rules> Tree<R> {
    /// A tree without moves.
    pub fn new(start: R) -> Self {
        Tree::from(&Game::new(start, HouseRules::default()))
    }

    fn node(&self, id: NodeId) -> &Node<R> {
        &self.nodes[id.0 as usize]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node<R> {
        &mut self.nodes[id.0 as usize]
    }

    /// Whether `id` is a node of this tree, and has not been deleted.
    pub fn contains(&self, id: NodeId) -> bool {
        (id.0 as usize) < self.nodes.len() && self.behind(id).last() == Some(NodeId::ROOT)
    }

    pub fn cursor(&self) -> NodeId {
        self.cursor
    }

    /// Moves the cursor, unless the node is gone.
    pub fn go_to(&mut self, id: NodeId) {
        if self.contains(id) {
            self.cursor = id;
        }
    }

    pub fn start(&self) -> &R {
        self.position(NodeId::ROOT)
    }

    pub fn position(&self, id: NodeId) -> &R {
        &self.node(id).position
    }

    /// The move that leads to a node: none at the root, or for a null move.
    pub fn mv(&self, id: NodeId) -> Option<R::Move> {
        self.node(id).mv
    }

    /// The position before the move that leads to a node, and that move.
    pub fn last_move(&self, id: NodeId) -> Option<(&R, R::Move)> {
        Some((self.position(self.parent(id)?), self.mv(id)?))
    }

    /// The move that leads to a node, as a score sheet writes it. A null move is `--`.
    pub fn write_move(&self, id: NodeId, letters: Letters) -> String {
        self.last_move(id).map_or("--".into(), |(before, mv)| before.write_move(mv, letters))
    }

    /// How many plies from the start a node is.
    pub fn plies(&self, id: NodeId) -> usize {
        self.node(id).plies as usize
    }

    /// Where on the score sheet the move that leads to a node stands. The root has the first's.
    pub fn ply(&self, id: NodeId) -> Ply {
        Ply::of(self.start()).plus(self.plies(id).saturating_sub(1))
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).parent
    }

    /// The node that continues the line, then the first of each variation on it.
    pub fn children(&self, id: NodeId) -> &[NodeId] {
        &self.node(id).children
    }

    /// The node that continues the line.
    pub fn next(&self, id: NodeId) -> Option<NodeId> {
        self.children(id).first().copied()
    }

    /// `id`, then each node back to the root.
    pub fn behind(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self.parent(id))
    }

    /// `id`, then each node to the end of its line.
    pub fn ahead(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self.next(id))
    }

    /// The node of each move from the start to `id`.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = self.behind(id).take(self.plies(id)).collect();
        path.reverse();
        path
    }

    /// The node of each move of the main line.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        self.ahead(NodeId::ROOT).skip(1)
    }

    /// Where the main line ends.
    pub fn end(&self) -> NodeId {
        self.main_line().last().unwrap_or(NodeId::ROOT)
    }

    /// Whether a node is the first move of a variation.
    pub fn opens_variation(&self, id: NodeId) -> bool {
        self.parent(id).is_some_and(|parent| self.next(parent) != Some(id))
    }

    /// The first move of the innermost variation that holds a node. The main line has none.
    pub fn variation_of(&self, id: NodeId) -> Option<NodeId> {
        self.behind(id).find(|&id| self.opens_variation(id))
    }

    /// The game that leads to a node. A game knows no null move, so it starts after the last one.
    pub fn game(&self, id: NodeId, house: HouseRules) -> Game<R> {
        let moves: Vec<_> = self.behind(id).map_while(|id| self.mv(id)).collect();
        let start = self.behind(id).nth(moves.len()).unwrap_or(NodeId::ROOT);
        let mut game = Game::new(*self.position(start), house);
        for &mv in moves.iter().rev() {
            if game.play(mv).is_err() {
                break;
            }
        }
        game
    }
}

/// The moves played, with the cursor after the last.
impl<R: Rules> From<&Game<R>> for Tree<R> {
    fn from(game: &Game<R>) -> Self {
        let root = Node::new(game.positions()[0], None, None, 0);
        let mut tree = Tree { nodes: vec![root], cursor: NodeId::ROOT };
        for &mv in game.moves() {
            tree.cursor = tree.add(tree.cursor, Some(mv));
        }
        tree
    }
}

impl<R: Rules> Default for Tree<R> {
    fn default() -> Self {
        Tree::new(R::default())
    }
}

impl<R: Rules> Node<R> {
    fn new(position: R, mv: Option<R::Move>, parent: Option<NodeId>, plies: u32) -> Self {
        Node { position, mv, parent, children: Vec::new(), plies, nesting: 0, notes: None }
    }
}
