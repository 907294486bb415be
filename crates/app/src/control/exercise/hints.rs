//! Hints in three steps: the idea, where to look, the answer.

use damier_engine::Playable;
use damier_rules::{Square, Squares};

use super::{Exercise, Phase, SearchResult};
use crate::learn::Challenge;
use crate::learn::solve::{self, Remaining};

/// The help that is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint<M> {
    /// The idea behind the task, in its own words.
    Idea,
    /// The piece to move.
    Piece(Square),
    Move(M),
    /// A square that is asked for lies among these.
    Among(Squares),
    Square(Square),
    /// The index of a wrong option, which has been struck out.
    NotOption(usize),
    /// The index of the right option.
    Option(usize),
}

impl<R: Playable> Exercise<R> {
    pub(super) fn next_hint(&mut self) {
        (self.feedback, self.shows_hint) = (None, true);
        self.hint_step = 3.min(self.hint_step + 1);
        self.helped = self.helped.max(self.hint_step);
        if self.hint_step == 2 {
            let is_wrong = |&n: &usize| self.task.right_option() != Some(n) && !self.is_struck(n);
            let wrong = (0..self.task.options().len()).rfind(is_wrong);
            self.struck.extend(wrong);
        }
        if self.hint_step >= 2 && self.advice.is_none() && !self.is_thinking() {
            self.seek_advice();
        }
    }

    /// Hides the hint before a new answer. In a puzzle, the next one goes on from the same step.
    pub(super) fn reset_hint(&mut self) {
        (self.advice, self.shows_hint) = (None, self.task.guided && self.puzzle().is_some());
        if self.puzzle().is_none() {
            self.hint_step = 0;
        }
        if self.task.guided {
            self.seek_advice();
        }
    }

    /// Finds a move that leads to the goal by the shortest way, or starts the job that does.
    fn seek_advice(&mut self) {
        let (game, line_move) = (self.game(), self.line_move());
        match (&self.task.challenge, self.goal(), self.remaining()) {
            (_, None, _) => self.advice = self.solution_from(self.tree.cursor()).first().copied(),
            _ if line_move.is_some() => self.advice = line_move,
            (&Challenge::Solo { guarded, .. }, Some(goal), _) => {
                let way = solve::shortest(self.position(), goal, guarded);
                self.advice = way.and_then(|way| way.first().copied());
            }
            (.., Some(Remaining { goal, moves: 1, start })) => {
                self.advice = goal.move_that_meets(&game, &start);
            }
            (.., Some(left)) => {
                self.think(move |stop| SearchResult::Advice(left.advice(game, stop)))
            }
            (.., None) => {
                self.think(move |stop| SearchResult::Advice(solve::ending_advice(&game, stop)))
            }
        }
    }

    /// The hint on show.
    pub fn hint(&self) -> Option<Hint<R::Move>> {
        match self.hint_step {
            _ if !self.shows_hint || self.phase() != Phase::Asking => None,
            1 => Some(Hint::Idea),
            2 => {
                Some(self.full_hint().and_then(|answer| self.half_of(answer)).unwrap_or(Hint::Idea))
            }
            _ => Some(self.full_hint().unwrap_or(Hint::Idea)),
        }
    }

    /// The step that a guided task shows without being asked.
    pub fn guide(&self) -> Option<Hint<R::Move>> {
        self.full_hint().filter(|_| self.task.guided && self.phase() == Phase::Asking)
    }

    fn full_hint(&self) -> Option<Hint<R::Move>> {
        match self.task.challenge {
            Challenge::Point(square) => Some(Hint::Square(square)),
            Challenge::Mark { squares, .. } => {
                (squares - self.found).iter().next().map(Hint::Square)
            }
            _ => self.task.right_option().map(Hint::Option).or(self.advice.map(Hint::Move)),
        }
    }

    fn half_of(&self, answer: Hint<R::Move>) -> Option<Hint<R::Move>> {
        Some(match answer {
            Hint::Move(mv) => Hint::Piece(R::ends(mv).0),
            Hint::Square(square) => {
                let squares = R::GAME.squares().iter();
                Hint::Among(squares.filter(|at| at.rank() == square.rank()).collect())
            }
            _ => Hint::NotOption(*self.struck.last()?),
        })
    }
}
