//! Short forced wins, proved by trying every defence.

use damier_rules::{Ending, Game, Status};

use crate::budget::Budget;
use crate::playable::Playable;

/// The longest win that is looked for, in the winner's moves.
const LONGEST: u32 = 3;

/// Whether `mv` ends the game with a win.
pub fn wins_at_once<R: Playable>(position: &R, mv: R::Move) -> bool {
    let next = position.after(mv);
    (R::MUST_CAPTURE || next.is_forced()) && next.status().ending().is_some_and(Ending::is_loss)
}

/// The first move of the quickest forced win in three moves or fewer, and how many it takes.
pub fn quickest_win<R: Playable>(game: &Game<R>, budget: &mut Budget) -> Option<(R::Move, u32)> {
    let position = game.position();
    let mut moves = position.moves().to_vec();
    moves.retain(|&mv| !draws_at_once(game, mv));
    (1..=LONGEST).find_map(|length| {
        let mv = moves.iter().find(|&&mv| wins_in(position, mv, length, budget))?;
        Some((*mv, length))
    })
}

/// Whether `mv` ends the game in a draw, by any rule that it is played under.
pub fn draws_at_once<R: Playable>(game: &Game<R>, mv: R::Move) -> bool {
    let mut game = game.clone();
    game.play(mv).is_ok() && matches!(game.status(), Status::Over(ending) if !ending.is_loss())
}

/// Whether `mv` wins within `length` moves, itself included. Out of budget, nothing is proved.
fn wins_in<R: Playable>(position: &R, mv: R::Move, length: u32, budget: &mut Budget) -> bool {
    if length == 1 {
        return wins_at_once(position, mv);
    }
    let next = position.after(mv);
    if let Status::Over(ending) = next.status() {
        return ending.is_loss();
    }
    next.moves().iter().all(|&defence| {
        let then = next.after(defence);
        budget.spend()
            && then.count().left() > 0
            && then.moves().iter().any(|&mv| wins_in(&then, mv, length - 1, budget))
    })
}
