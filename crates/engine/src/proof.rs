//! Proves that a goal can be forced, by trying every defence. Nothing here is estimated.

use std::marker::PhantomData;

use damier_rules::{Ending, Game, Rules, Status};

use crate::Playable;
use crate::budget::Budget;

/// The longest win that [`quickest_win`] looks for, in the winner's moves.
const LONGEST: u32 = 3;

/// What the attacker has to bring about.
pub trait Objective<R: Rules> {
    /// Whether playing `mv` in `game` does it.
    fn is_met(&self, game: &Game<R>, mv: R::Move) -> bool;
}

impl<R: Rules, F: Fn(&Game<R>, R::Move) -> bool> Objective<R> for F {
    fn is_met(&self, game: &Game<R>, mv: R::Move) -> bool {
        self(game, mv)
    }
}

/// Winning the game.
struct Win;

impl<R: Playable> Objective<R> for Win {
    fn is_met(&self, game: &Game<R>, mv: R::Move) -> bool {
        wins_at_once(game.position(), mv)
    }
}

/// Once the budget is out or its stop is raised, nothing more is proved, for either side.
pub struct Prover<'a, R, O> {
    objective: O,
    budget: &'a mut Budget,
    game: PhantomData<R>,
}

impl<'a, R: Rules, O: Objective<R>> Prover<'a, R, O> {
    pub fn new(objective: O, budget: &'a mut Budget) -> Self {
        Prover { objective, budget, game: PhantomData }
    }

    /// Whether the budget is out, so that a failure to prove something means nothing.
    pub fn has_given_up(&self) -> bool {
        self.budget.is_out()
    }

    /// Whether `mv` is proved to reach the objective within `moves`, itself included.
    pub fn forces(&mut self, game: &mut Game<R>, mv: R::Move, moves: u32) -> bool {
        self.objective.is_met(game, mv)
            || moves > 1 && after(game, mv, |game| self.beats_every_defence(game, moves - 1))
    }

    /// The move that reaches the objective soonest, and how many it takes, if `moves` are enough.
    pub fn quickest(&mut self, game: &mut Game<R>, moves: u32) -> Option<(R::Move, u32)> {
        (1..=moves).find_map(|moves| Some((self.forcing_move(game, moves)?, moves)))
    }

    /// The reply that holds out longest against an attacker who has so many `moves` left. Among
    /// equals it is the `preferred` one.
    pub fn longest_defence(
        &mut self,
        game: &mut Game<R>,
        moves: u32,
        preferred: Option<R::Move>,
    ) -> Option<R::Move> {
        // `max_by_key` takes the last of equals.
        let replies = game.position().moves().to_vec().into_iter().chain(preferred);
        replies.max_by_key(|&reply| {
            after(game, reply, |game| self.quickest(game, moves).map_or(u32::MAX, |it| it.1))
        })
    }

    fn beats_every_defence(&mut self, game: &mut Game<R>, moves: u32) -> bool {
        let mut is_beaten = |game: &mut Game<R>| {
            self.budget.spend()
                && game.position().count().left() > 0
                && self.forcing_move(game, moves).is_some()
        };
        game.status().ending().is_none()
            && game.position().moves().iter().all(|&reply| after(game, reply, &mut is_beaten))
    }

    fn forcing_move(&mut self, game: &mut Game<R>, moves: u32) -> Option<R::Move> {
        game.position().moves().iter().copied().find(|&mv| self.forces(game, mv, moves))
    }
}

/// Looks at `game` with `mv` played, and takes the move back.
fn after<R: Rules, T>(game: &mut Game<R>, mv: R::Move, look: impl FnOnce(&mut Game<R>) -> T) -> T {
    let is_played = game.play(mv).is_ok();
    let seen = look(game);
    if is_played {
        game.undo();
    }
    seen
}

/// Whether `mv` ends the game with a win.
pub fn wins_at_once<R: Playable>(position: &R, mv: R::Move) -> bool {
    let next = position.after(mv);
    (R::MUST_CAPTURE || next.is_forced()) && next.status().ending().is_some_and(Ending::is_loss)
}

/// The first move of the quickest forced win in three moves or fewer, and how many it takes.
pub fn quickest_win<R: Playable>(game: &Game<R>, budget: &mut Budget) -> Option<(R::Move, u32)> {
    Prover::new(Win, budget).quickest(&mut game.clone(), LONGEST)
}

/// Whether `mv` ends the game in a draw, by any rule that it is played under.
pub fn draws_at_once<R: Playable>(game: &Game<R>, mv: R::Move) -> bool {
    let mut game = game.clone();
    game.play(mv).is_ok() && matches!(game.status(), Status::Over(ending) if !ending.is_loss())
}
