//! A move as someone tried it, legal or not.

use damier_rules::{Letters, Refusal, Rules, Square};

use super::task::refusal_of;

/// How a player went about a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tried {
    /// Pointed at these squares, and stopped there.
    Pointed(Vec<Square>),
    /// Typed this, with the English letters for the pieces.
    Typed(String),
    /// Touched a piece under the touch-move rule, then pointed at `route`.
    Touched { piece: Square, route: Vec<Square> },
}

impl Tried {
    /// The rule that it breaks in `position`, for a player who writes with `letters`.
    pub fn refusal<R: Rules>(&self, position: &R, letters: Letters) -> Option<Refusal> {
        match self {
            Tried::Pointed(route) => refusal_of(position, route),
            Tried::Typed(text) => position.read_move(&letters.spell(text), letters).err(),
            Tried::Touched { piece, route } => refusal_of(position, route).or_else(|| {
                let can_move = position.moves().iter().any(|&mv| R::ends(mv).0 == *piece);
                (can_move && route.first() != Some(piece)).then_some(Refusal::TouchMove(*piece))
            }),
        }
    }

    /// The squares that were pointed at. A typed move has none.
    pub fn route(&self) -> &[Square] {
        match self {
            Tried::Pointed(route) | Tried::Touched { route, .. } => route,
            Tried::Typed(_) => &[],
        }
    }
}
