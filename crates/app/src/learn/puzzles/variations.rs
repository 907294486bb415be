//! What a puzzle's author has written beside the solution: other solutions, wrong tries, comments.

use damier_engine::Playable;
use damier_record::tree::{Glyph, NodeId, Notes, Tree};
use damier_rules::Letters;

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
    pub mark: Annotation,
    pub note: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Annotation {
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
        let may_err = mark_of_first == Annotation::Wrong || tree.position(id).turn() != solver;
        let is_fit = |&it: &NodeId| {
            tree.mv(it).is_some() && (may_err || mark(tree, it) != Annotation::Wrong)
        };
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
pub(super) fn mark<R: Playable>(tree: &Tree<R>, id: NodeId) -> Annotation {
    let siblings = tree.parent(id).map_or(&[][..], |parent| tree.children(parent));
    let same = siblings.iter().filter(|&&it| tree.mv(it) == tree.mv(id));
    let read = |glyph: &Glyph| match *glyph {
        Glyph::GOOD | Glyph::BRILLIANT => Some(Annotation::Right),
        Glyph::MISTAKE | Glyph::BLUNDER | Glyph::DUBIOUS => Some(Annotation::Wrong),
        _ => None,
    };
    same.flat_map(|&it| &tree.notes(it).glyphs).find_map(read).unwrap_or(Annotation::Unmarked)
}

/// What programs put in a comment to have a diagram printed, or a line broken.
const LAYOUT: [&str; 8] =
    ["[#]", "[d]", "[D]", "(D)", "[pgndiagram]", "\u{E005}", "<br>", "Diagram #"];

/// The words of some comments.
pub(super) fn prose(notes: &Notes) -> String {
    let text = LAYOUT.iter().fold(notes.prose(), |text, mark| text.replace(mark, " "));
    let is_said = |comment: &&str| {
        let is_game = comment.starts_with('[') && comment.contains("\"]");
        !is_game && !matches!(comment.trim(), "#" | "Diagram" | "Diagramme")
    };
    text.lines().filter(is_said).flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

/// Cuts `text` before the first sentence that names one of the solver's `moves`, each of which
/// comes with the position before it.
pub(super) fn before_answer<'a, R: Playable>(
    text: &'a str,
    moves: &[(R, R::Move)],
) -> (&'a str, &'a str) {
    let is_in_word = |sign: char| sign.is_alphanumeric() || "-–×=♔♕♖♗♘♚♛♜♝♞".contains(sign);
    let (mut sentence, mut at) = (0, 0);
    for piece in text.split_inclusive(|sign| !is_in_word(sign)) {
        let word = piece.trim_end_matches(|sign| !is_in_word(sign));
        if moves.iter().any(|(position, mv)| names(word, position, *mv)) {
            return (text[..sentence].trim(), text[sentence..].trim());
        }
        at += piece.len();
        let is_number = word.chars().all(|sign| sign.is_ascii_digit());
        if piece.ends_with(['.', '!', '?']) && !is_number && text[at..].starts_with(' ') {
            sentence = at;
        }
    }
    (text.trim(), "")
}

/// Whether `word` is `mv`, with the letter of any language for its piece.
fn names<R: Playable>(word: &str, position: &R, mv: R::Move) -> bool {
    let is_it = |text: &str| position.read_move(text, Letters::English).is_ok_and(|it| it == mv);
    if word.chars().all(|sign| sign.is_ascii_digit()) {
        return false;
    }
    let own = position.write_move(mv, Letters::English);
    let piece = own.get(..1).filter(|it| it.starts_with(char::is_uppercase)).unwrap_or_default();
    let squares = word.trim_start_matches(|sign: char| !sign.is_ascii() || sign.is_uppercase());
    let unpromoted = |text: &'_ str| text.split_inclusive(['1', '8']).next().map(str::to_owned);
    is_it(word)
        || !piece.is_empty() && squares.len() < word.len() && is_it(&format!("{piece}{squares}"))
        || position.becomes(mv).is_some()
            && !R::MUST_CAPTURE
            && unpromoted(word) == unpromoted(&own)
}
