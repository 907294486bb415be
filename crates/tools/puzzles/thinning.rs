//! Takes the idle pieces off a puzzle, so that a beginner sees the idea.

use std::cmp::Reverse;

use damier_engine::Playable;
use damier_engine::score::UNIT;
use damier_rules::{Kind, Piece, Square, Squares};

use crate::finds::Find;
use crate::solver::Solver;

/// The same puzzle with fewer pieces: `enough`, or as few as leave its solution the same.
pub fn thinned<R: Playable>(mut find: Find<R>, enough: usize, solver: &mut Solver) -> Find<R> {
    let mut idle = idle_pieces(&find);
    while !idle.is_empty() && find.start().pieces().count() > enough {
        let (at, piece) = idle.remove(0);
        let is_match = |&(_, other): &(Square, Piece)| {
            other.side != piece.side && other.kind.value() == piece.kind.value()
        };
        // Taking one from each side keeps the balance.
        let partners = idle.iter().copied().filter(is_match).take(2).map(|(other, _)| other);
        let mut tries = partners.map(|other| Squares::from(at) | other).chain([at.into()]);
        if let Some((gone, thinner)) = tries.find_map(|it| Some((it, without(&find, it, solver)?)))
        {
            idle.retain(|&(other, _)| !gone.contains(other));
            find = thinner;
        }
    }
    find
}

/// The pieces that neither move nor are taken: the most valuable first, then the farthest from the
/// play.
fn idle_pieces<R: Playable>(find: &Find<R>) -> Vec<(Square, Piece)> {
    let (mut position, mut busy) = (find.before, Squares::NONE);
    for &mv in [find.last].iter().chain(&find.solution) {
        let (from, to) = R::ends(mv);
        busy |= position.taken(mv) | from | to;
        position = position.after(mv);
    }
    let is_idle = |&(at, piece): &(Square, Piece)| !busy.contains(at) && piece.kind != Kind::King;
    let mut idle: Vec<_> = find.before.pieces().filter(is_idle).collect();
    idle.sort_by_key(|&(at, piece)| {
        Reverse((piece.kind.value(), busy.iter().map(|other| at.distance(other)).min()))
    });
    idle
}

/// The puzzle without the pieces on `gone`, if it has the same moves and the sides stay comparable.
fn without<R: Playable>(find: &Find<R>, gone: Squares, solver: &mut Solver) -> Option<Find<R>> {
    let pieces: Vec<_> = find.before.pieces().filter(|&(at, _)| !gone.contains(at)).collect();
    let before = R::from_pieces(find.before.turn(), &pieces).ok()?;
    let leeway = if R::MUST_CAPTURE { UNIT } else { 3 * UNIT };
    if before.material().abs() > find.before.material().abs().max(leeway) {
        return None;
    }
    let mut position = before;
    for &mv in [find.last].iter().chain(&find.solution) {
        position = position.moves().contains(&mv).then(|| position.after(mv))?;
    }
    let thinner = solver.solve(before, find.last)?;
    let own = |find: &Find<R>| find.solution.iter().copied().step_by(2).collect::<Vec<_>>();
    (own(&thinner) == own(find)).then_some(thinner)
}
