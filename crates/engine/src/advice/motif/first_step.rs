//! What a beginner practises with a single move, before any tactic.

use super::draughts::{backward_capture, bars_a_capture};
use super::{Motif, PlayedLine};
use crate::material::secures;
use crate::score::Score;
use crate::{Budget, Playable, Stop};

/// Far more positions than the exchanges of a nearly empty board take.
const NODES: u64 = 10_000;

/// The motifs of `mv` that are no tactics. It is taken to be the best move.
pub fn first_steps<R: Playable>(start: &R, mv: R::Move) -> Vec<Motif> {
    let (play, moves, takes) =
        (PlayedLine::new(start, &[mv]), start.moves(), start.taken(mv).len());
    let others = || moves.iter().copied().filter(|&other| other != mv);
    // Whether the side that has just moved loses less than a piece.
    let is_safe = |after: &R| {
        let least = start.material() + 1 - R::BLUNDER;
        secures(after, least, 0, &mut Budget::nodes(NODES, &Stop::default()))
    };
    let saves = takes == 0 && start.becomes(mv).is_none() && is_safe(play.end());
    let all = if R::MUST_CAPTURE {
        let is_only = takes > 0 && moves.len() == 1;
        let is_backward = backward_capture(&play, 0).is_some();
        vec![
            (Motif::Capture, is_only && takes == 1 && !is_backward),
            (Motif::DoubleCapture, takes == 2),
            (Motif::LongestCapture, is_only && takes > 1 && bars_a_capture(start)),
            (Motif::Crowning, start.becomes(mv).is_some()),
            (
                Motif::SafeStep,
                saves && moves.len() > 1 && !others().any(|it| is_safe(&start.after(it))),
            ),
        ]
    } else if play.victory().is_some() {
        Vec::new()
    } else {
        let victim = |mv| -> Score { start.gain(mv) * Score::from(start.becomes(mv).is_none()) };
        let lesser = || others().filter(|&it| start.taken(it) != start.taken(mv)).map(victim).max();
        vec![
            (Motif::BiggerPiece, lesser().is_some_and(|it| (1..victim(mv)).contains(&it))),
            (Motif::SavePiece, saves && start.pass().is_some_and(|passed| !is_safe(&passed))),
            (Motif::OutOfCheck, start.check().is_some()),
        ]
    };
    all.into_iter().filter(|&(_, holds)| holds).map(|(motif, _)| motif).collect()
}
