//! Checkmates, and the patterns that have a name.

use damier_rules::{Check, Kind, Square};

use super::{Play, Tactic};
use crate::{Playable, relative_rank};

pub fn mate<R: Playable>(play: &Play<R>, ply: usize) -> Option<Tactic> {
    let moves = play.plies().div_ceil(2) as u32;
    (ply == 0 && play.victory().is_some()).then_some(Tactic::Mate { moves })
}

pub fn back_rank<R: Playable>(play: &Play<R>, ply: usize) -> Option<Tactic> {
    let (Check { king, attackers, .. }, end) = (mating_check(play, ply)?, play.end());
    let is_wall = |at| is_own(end, at) && end.attackers(at, play.side()).is_empty();
    let holds = relative_rank::<R>(king, end.turn()) == 0
        && attackers.iter().any(|at| at.rank() == king.rank())
        && around::<R>(king).filter(|at| at.rank() != king.rank()).all(is_wall);
    holds.then_some(Tactic::BackRankMate)
}

pub fn smothered<R: Playable>(play: &Play<R>, ply: usize) -> Option<Tactic> {
    let (Check { king, attackers, .. }, end) = (mating_check(play, ply)?, play.end());
    let is_knight = |at| end.piece_at(at).is_some_and(|piece| piece.kind == Kind::Knight);
    let holds = attackers.iter().any(is_knight) && around::<R>(king).all(|at| is_own(end, at));
    holds.then_some(Tactic::SmotheredMate)
}

/// The check that the move at `ply` gives, if it is mate.
fn mating_check<R: Playable>(play: &Play<R>, ply: usize) -> Option<Check> {
    (ply + 1 == play.plies() && play.victory().is_some()).then(|| play.end().check()).flatten()
}

fn is_own<R: Playable>(position: &R, at: Square) -> bool {
    position.piece_at(at).is_some_and(|piece| piece.side == position.turn())
}

/// The squares next to a king.
fn around<R: Playable>(king: Square) -> impl Iterator<Item = Square> {
    R::GAME.squares().iter().filter(move |&at| at.distance(king) == 1)
}
