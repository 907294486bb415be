//! Finds the next puzzle of a round.

use damier_engine::Playable;
use damier_engine::advice::Motif;

use super::{DUEL, Plan, PuzzleRound, Solving, State};
use crate::learn::puzzles::{History, Puzzle, Rating, Wish, daily, from_mistake, stock};

/// A puzzle is drawn from so many that are near the wanted rating.
const SPREAD: usize = 100;
/// One puzzle in so many is one that was missed, while there are any.
const SECOND_CHANCES: usize = 3;
/// A run starts this far below the learner's level, and climbs so much with each puzzle solved.
const RUN_UP: Rating = 300;
const RUN_STEP: Rating = 30;

impl<R: Playable> PuzzleRound<R> {
    pub(super) fn deal(&mut self) {
        let Some(puzzle) = self.next_puzzle() else {
            let is_reading = self.feed.as_ref().is_some_and(|feed| !feed.has_ended());
            self.state = if is_reading { State::Waiting } else { State::Over };
            return;
        };
        self.number += 1;
        let history = &self.solver().history;
        (self.rating_before, self.is_repeat) = (history.rating(), history.has_met(&puzzle.id));
        if self.feed.is_none() {
            self.dealt.insert(puzzle.id.clone());
        }
        (self.solving, self.state) = (Some(Solving::new(puzzle)), State::Solving);
    }

    fn next_puzzle(&mut self) -> Option<Puzzle<R>> {
        let (today, history) = ((self.services.today)(), self.next_history());
        let level = history.comfortable();
        match self.plan {
            Plan::Level(motif) => self.second_chance(motif).or_else(|| self.near(level, motif)),
            Plan::Daily => daily(R::GAME, today).filter(|_| self.number == 0)?.unpack(),
            Plan::Run => {
                let climbed = RUN_STEP * self.solved().min(100) as Rating;
                self.near(level.saturating_sub(RUN_UP).max(400) + climbed, None)
            }
            Plan::Duel(_) if self.number == 2 * DUEL => None,
            Plan::Duel(_) => self.near(level, None),
            Plan::Mistakes => {
                let mut open =
                    history.open_mistakes(today).filter(|it| !self.dealt.contains(&it.id));
                open.find_map(from_mistake)
            }
            Plan::File(..) => self.feed.as_mut()?.next(&self.services.jobs),
        }
    }

    /// That of whoever gets the next puzzle.
    fn next_history(&self) -> &History {
        &self.solvers[self.turn(self.number)].history
    }

    fn second_chance(&self, motif: Option<Motif>) -> Option<Puzzle<R>> {
        if self.number % SECOND_CHANCES != 1 {
            return None;
        }
        let (today, history) = ((self.services.today)(), self.next_history());
        let mut wanted = stock(R::GAME).filter(|it| motif.is_none_or(|motif| it.has(motif)));
        wanted.find(|it| history.is_due(&it.id(), today))?.unpack()
    }

    /// A new puzzle, and if possible one of another kind than the last.
    fn near(&mut self, rating: Rating, motif: Option<Motif>) -> Option<Puzzle<R>> {
        let mut rng = self.rng.fork();
        let history = self.next_history();
        let is_spent = |id: &str| history.has_met(id) || self.dealt.contains(id);
        let spread = if motif.is_some() { SPREAD / 8 } else { SPREAD };
        let near = Wish { game: R::GAME, rating, motif }.nearest(spread, is_spent, &mut rng);
        let last = self.solving().and_then(|it| it.puzzle.main_motif());
        near.iter().find(|it| last.is_none_or(|last| !it.has(last))).or(near.first())?.unpack()
    }
}
