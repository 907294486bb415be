//! Hints in three steps: the idea, where to look, the answer.

use damier_rules::{Rules, Square, Squares};

use super::{Attempt, Phase};
use crate::learn::Challenge;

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

impl<R: Rules> Attempt<R> {
    /// Shows the next step of the hint.
    pub fn ask_hint(&mut self) {
        if self.phase != Phase::Asking || self.hint_step == 3 {
            return;
        }
        self.mistake = None;
        self.hint_step += 1;
        self.helped = self.helped.max(self.hint_step);
        if self.hint_step == 2 {
            self.advice = self.advice.or_else(|| self.good_move());
            let is_wrong = |&n: &usize| self.task.right_option() != Some(n) && !self.is_struck(n);
            let wrong = (0..self.task.options().len()).rfind(is_wrong);
            self.struck.extend(wrong);
        }
    }

    /// Whether the hint on show waits for the computer's move, to be given to
    /// [`advise`](Self::advise).
    pub fn wants_advice(&self) -> bool {
        self.needs_computer() && self.hint_step > 1 && self.advice.is_none()
    }

    /// Takes the computer's move as the one to hint at.
    pub fn advise(&mut self, mv: R::Move) {
        if self.phase == Phase::Asking && self.position().moves().contains(&mv) {
            self.advice = Some(mv);
        }
    }

    /// The hint on show.
    pub fn hint(&self) -> Option<Hint<R::Move>> {
        match self.hint_step {
            _ if self.phase != Phase::Asking => None,
            0 => None,
            1 => Some(Hint::Idea),
            2 => Some(self.answer().and_then(|answer| self.half_of(answer)).unwrap_or(Hint::Idea)),
            _ => Some(self.answer().unwrap_or(Hint::Idea)),
        }
    }

    /// The step that a guided task shows without being asked.
    pub fn guide(&self) -> Option<Hint<R::Move>> {
        self.answer().filter(|_| self.task.guided && self.phase == Phase::Asking)
    }

    fn answer(&self) -> Option<Hint<R::Move>> {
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
