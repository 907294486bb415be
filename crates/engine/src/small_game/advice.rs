//! The coach and hints in a small game.

use damier_rules::Squares;

use super::GoalSearch;
use crate::advice::{Effort, Hint, Reason, Threats, Warning, others};
use crate::score::{DECIDED, UNIT, moves_to_win};
use crate::{Line, Playable, SmallGame, SmallGoal, Stop};

/// How far ahead the coach looks, in plies. A loss that is further off cannot be shown to a child.
const COACH_DEPTH: i32 = 6;
const HINT_DEPTH: i32 = 30;

fn best<R: Playable>(
    small: &'static SmallGame,
    position: &R,
    moves: &[R::Move],
    (depth, nodes): (i32, u64),
    stop: &Stop,
) -> Option<Line<R>> {
    GoalSearch::new(small, nodes, stop).lines(position, moves, depth, 0).into_iter().next()
}

/// What is wrong with `mv`: it loses the game by force or a piece for nothing, and another does not.
pub fn warning<R: Playable>(
    small: &'static SmallGame,
    position: &R,
    mv: R::Move,
    effort: Effort,
    stop: &Stop,
) -> Option<Warning<R>> {
    let limits = (COACH_DEPTH, effort.coach * 2 / 3);
    let played = best(small, position, &[mv], limits, stop)?;
    let other = best(small, position, &others(position, mv), limits, stop)?;
    let (is_lost, mut punishment) = (played.score <= -DECIDED, played.rest);
    let is_taken = !position.after(mv).taken(*punishment.first()?).is_empty();
    let costs_a_piece =
        is_taken && !(DECIDED..).contains(&other.score) && other.score - played.score >= UNIT;
    if !is_lost {
        punishment.truncate(1);
    }
    (other.score > -DECIDED && (is_lost || costs_a_piece) && !stop.is_raised())
        .then_some(Warning::InSmallGame { punishment, is_lost })
}

/// The best of `moves`.
pub fn hint<R: Playable>(
    small: &'static SmallGame,
    position: &R,
    moves: &[R::Move],
    effort: Effort,
    stop: &Stop,
) -> Option<Hint<R>> {
    let Line { first: mv, score, .. } =
        best(small, position, moves, (HINT_DEPTH, effort.analysis), stop)?;
    let wins_at_once = |now: &R| now.moves().iter().any(|&mv| small.is_won_by(now, mv));
    let is_racing = small.goals[position.turn() as usize] == SmallGoal::Promote
        && position.piece_at(R::ends(mv).0).is_some_and(|piece| piece.kind.value() == 1);
    let reason = match moves_to_win(score) {
        Some(moves) => Some(Reason::ReachesGoal { moves }),
        None if position.moves().len() == 1 => Some(Reason::OnlyMove),
        None if position.pass().is_some_and(|passed| wins_at_once(&passed))
            && !wins_at_once(&position.after(mv)) =>
        {
            Some(Reason::StopsGoal)
        }
        None => (is_racing && position.taken(mv).is_empty()).then_some(Reason::NearsGoal),
    };
    (!stop.is_raised()).then_some(Hint { mv, reason })
}

/// The pieces that the other side could take, were it to move, for the game or for too little in
/// return. It needs no search.
pub fn threats<R: Playable>(small: &SmallGame, position: &R) -> Threats<R> {
    let Some(passed) = position.pass() else { return Threats::default() };
    let gains = |&mv: &R::Move| {
        let (next, to) = (passed.after(mv), R::ends(mv).1);
        let replies = next.moves();
        let answers = replies.iter().filter(|&&reply| next.taken(reply).contains(to));
        small.is_won_by(&passed, mv)
            || passed.gain(mv) > answers.map(|&reply| next.gain(reply)).max().unwrap_or(0)
    };
    let moves = passed.moves();
    let pieces =
        moves.iter().copied().filter(gains).fold(Squares::NONE, |all, mv| all | passed.taken(mv));
    Threats { pieces, ..Threats::default() }
}
