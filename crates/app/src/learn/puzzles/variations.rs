//! What a puzzle's author has written beside the solution: other solutions, and wrong tries.

use damier_engine::Playable;
use damier_record::tree::{Glyph, NodeId, Notes, Tree};

use super::wording::prose;

/// The author's own tree of moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variations<R: Playable> {
    tree: Tree<R>,
    /// Where the solver first moves.
    start: NodeId,
}

/// A move of the solver's, with what the author makes of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation<M> {
    /// The move, and those that follow it.
    pub line: Vec<M>,
    pub mark: Mark,
    pub note: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// `!` or `!!`.
    Right,
    /// `?`, `??` or `?!`.
    Wrong,
    Unmarked,
}

impl<R: Playable> Variations<R> {
    pub(super) fn new(tree: &Tree<R>, start: NodeId) -> Self {
        Variations { tree: tree.clone(), start }
    }

    /// Each move that is written for the solver once the moves `played` have been.
    pub fn after(&self, played: &[R::Move]) -> Vec<Variation<R::Move>> {
        let tree = &self.tree;
        let follow = |id, &mv| first_with(tree, id, mv);
        played.iter().try_fold(self.start, follow).map(|id| choices(tree, id)).unwrap_or_default()
    }
}

/// Each move that is written after the node `id`, once, in the author's order.
pub(super) fn choices<R: Playable>(tree: &Tree<R>, id: NodeId) -> Vec<Variation<R::Move>> {
    let is_first =
        |&child: &NodeId| tree.mv(child).and_then(|mv| first_with(tree, id, mv)) == Some(child);
    tree.children(id).iter().copied().filter(is_first).map(|it| variation(tree, it)).collect()
}

fn first_with<R: Playable>(tree: &Tree<R>, id: NodeId, mv: R::Move) -> Option<NodeId> {
    tree.children(id).iter().copied().find(|&child| tree.mv(child) == Some(mv))
}

/// A solution goes round the solver's moves that are marked wrong. A wrong try runs as written.
fn variation<R: Playable>(tree: &Tree<R>, first: NodeId) -> Variation<R::Move> {
    let (mark_of_first, solver) = (mark(tree, first), !tree.position(first).turn());
    let next = |&id: &NodeId| {
        let may_err = mark_of_first == Mark::Wrong || tree.position(id).turn() != solver;
        let is_fit =
            |&it: &NodeId| tree.mv(it).is_some() && (may_err || mark(tree, it) != Mark::Wrong);
        tree.next(id).and_then(|main| tree.mv(main))?;
        tree.children(id).iter().copied().find(is_fit)
    };
    let nodes: Vec<NodeId> = std::iter::successors(Some(first), next).collect();
    // What follows a closing parenthesis is said of the line around it.
    let said = |&id: &NodeId| {
        let siblings = tree.parent(id).map_or(&[][..], |parent| tree.children(parent));
        let closed = siblings.iter().filter(|_| !tree.opens_variation(id));
        let after = closed.flat_map(|&it| tree.notes(it).after.clone()).collect();
        prose(&Notes { after, ..tree.notes(id).clone() })
    };
    let said: Vec<String> = nodes.iter().map(said).filter(|it| !it.is_empty()).collect();
    let line = nodes.iter().filter_map(|&id| tree.mv(id)).collect();
    Variation { line, mark: mark_of_first, note: said.join(" ") }
}

/// The mark on a move, wherever that is written among its siblings.
pub(super) fn mark<R: Playable>(tree: &Tree<R>, id: NodeId) -> Mark {
    let siblings = tree.parent(id).map_or(&[][..], |parent| tree.children(parent));
    let same = siblings.iter().filter(|&&it| tree.mv(it) == tree.mv(id));
    let read = |glyph: &Glyph| match *glyph {
        Glyph::GOOD | Glyph::BRILLIANT => Some(Mark::Right),
        Glyph::MISTAKE | Glyph::BLUNDER | Glyph::DUBIOUS => Some(Mark::Wrong),
        _ => None,
    };
    same.flat_map(|&it| &tree.notes(it).glyphs).find_map(read).unwrap_or(Mark::Unmarked)
}
