//! How hard a short puzzle with few pieces is for a beginner. People's ratings do not reach so low,
//! so this is a rule of thumb: each thing to look at makes it harder.

use damier_engine::Playable;
use damier_rules::Kind;

use crate::learn::puzzles::is_lost;

pub fn rating<R: Playable>(start: &R, solution: &[R::Move]) -> usize {
    let (mv, moves, next) = (solution[0], start.moves(), start.after(solution[0]));
    let (from, to) = R::ends(mv);
    let mates =
        !R::MUST_CAPTURE && is_lost(&solution.iter().fold(*start, |now, &mv| now.after(mv)));
    let tempts = |&&other: &&R::Move| {
        other != mv && (start.gain(other) > 0 || mates && start.after(other).is_forced())
    };
    let is_quiet = start.gain(mv) == 0 && !next.is_forced() && moves.len() > 1;
    let length = match R::MUST_CAPTURE {
        true => 25 * start.taken(mv).len().saturating_sub(2),
        false => 6 * usize::from(from.distance(to) - 1),
    };
    70 * start.pieces().count().saturating_sub(5)
        + 2 * moves.len().saturating_sub(10)
        + 20 * moves.iter().filter(tempts).count()
        + length
        + 110 * start.pieces().filter(|(_, it)| it.kind == Kind::FlyingKing).count()
        + 30 * usize::from(is_quiet)
        + 30 * usize::from(mates)
        + 550 * (solution.len() / 2)
}
