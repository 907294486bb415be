//! One step of a diagram, as the rulebook's data files write it.

use serde::Deserialize;

/// The fields apply in this order.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Step {
    /// A new position, or `start`. Without one, the step goes on from the last. Kings are optional.
    pub fen: Option<String>,
    /// Moves to play.
    pub play: String,
    /// A legal move to show without playing it.
    pub plan: Option<String>,
    /// The piece whose moves are shown.
    pub reach: Option<String>,
    /// A piece that is touched before `point`.
    pub touch: Option<String>,
    /// The squares of a move that the referee refuses.
    pub point: Option<String>,
    /// The text of a move that the referee refuses.
    #[serde(rename = "type")]
    pub typed: Option<String>,
    /// Squares to look at.
    pub mark: String,
    /// Arrows, each written `from-to`.
    pub arrows: String,
}
