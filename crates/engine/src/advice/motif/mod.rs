//! The motif finder: which tactics a line of play holds.
//!
//! It does not search. It assumes that the line is best play, such as a puzzle's solution, and
//! looks at the moves of the side that starts it.

mod chess;
mod draughts;
mod first_step;
mod line;
mod pieces;
mod tactic;

pub use first_step::first_steps;
pub(super) use line::{PlayedLine, PlayedMove};
pub use pieces::Placed;
pub(super) use pieces::{attacked_by, is_loose, pieces_of};
pub use tactic::{FoundTactic, Motif, Tactic};

use crate::Playable;

/// The motifs of `line`, played from `start`, each once and in the order of [`Motif::of`].
pub fn motifs<R: Playable>(start: &R, line: &[R::Move]) -> Vec<Motif> {
    let seen = tactics(start, line);
    let is_seen = |&motif: &Motif| seen.iter().any(|it| it.tactic.motif() == Some(motif));
    Motif::of(R::GAME).iter().copied().filter(is_seen).collect()
}

/// Every tactic of the side that starts `line`, in the order of play. Of those that begin with
/// the same move, the one that explains it best comes first.
pub fn tactics<R: Playable>(start: &R, line: &[R::Move]) -> Vec<FoundTactic> {
    let play = PlayedLine::new(start, line);
    let finders: &[Finder<R>] = if R::MUST_CAPTURE {
        &[
            draughts::trapped_king,
            draughts::king_shot,
            draughts::shot,
            draughts::fork,
            draughts::breakthrough,
            draughts::blockade,
            draughts::majority_rule,
            draughts::free_move,
            draughts::big_capture,
            draughts::backward_capture,
        ]
    } else {
        &[
            chess::back_rank_mate,
            chess::smothered_mate,
            chess::mate,
            chess::hanging_piece,
            chess::double_check,
            chess::discovered_attack,
            chess::fork,
            chess::skewer,
            chess::pin,
            chess::trapped_piece,
            chess::capturing_defender,
            chess::deflection,
            chess::attraction,
            chess::promotion,
            chess::sacrifice,
        ]
    };
    let play = &play;
    let at = |ply| {
        finders.iter().filter_map(move |find| Some(FoundTactic { ply, tactic: find(play, ply)? }))
    };
    play.own_plies(0).flat_map(at).collect()
}

/// Looks for one kind of tactic in the move at a ply of the side that starts the line.
type Finder<R> = fn(&PlayedLine<R>, usize) -> Option<Tactic>;
