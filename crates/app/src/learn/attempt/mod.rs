//! One learner's go at one task: answers in, verdicts, hints and stars out.

mod hints;
mod moves;
#[cfg(test)]
mod tests;

use damier_rules::{Claim, Ending, Game, Refusal, Rules, Square, Squares};
pub use hints::Hint;

use super::task::refusal_of;
use super::{Challenge, Choice, Goal, Task};

/// What an attempt is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The learner's answer.
    Asking,
    /// The other side's move: see [`Attempt::planned_reply`].
    Replying,
    /// A wrong move is on the board, until [`Attempt::retry`].
    Failed,
    Solved,
}

/// Why an answer is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WrongAnswer<M> {
    /// The referee refuses the move, or the piece cannot go to the square that was marked.
    Refused(Refusal),
    /// The move is legal and misses the goal. The `refutation` is a reply that shows why.
    Missed { refutation: Option<M> },
    /// The piece has stopped where this reply takes it.
    Taken(M),
    /// The win has been thrown away: this reply holds the draw.
    Thrown(M),
    /// This square was pointed at before the piece that is to go there.
    PieceFirst(Square),
    /// The goal can no longer be reached.
    DeadEnd,
    /// The game has ended, and not as it should.
    Ended(Ending),
    /// The other side claims a draw.
    Claimed(Claim),
    /// This is not a square that was asked for.
    WrongSquare(Square),
    /// The option with this index is not the right one.
    WrongOption(usize),
}

/// How far the moves have got.
#[derive(Clone, Debug)]
struct PlaySoFar<R: Rules> {
    game: Game<R>,
    /// What is left of the goal.
    goal: Option<Goal>,
    /// How many moves the learner has made.
    used: usize,
    /// The last move, and the position that it was played in.
    last: Option<(R, R::Move)>,
}

/// The state of a task while it is being answered.
#[derive(Clone, Debug)]
pub struct Attempt<R: Rules> {
    task: Task<R>,
    play: PlaySoFar<R>,
    /// Where a retry goes back to.
    fallback: PlaySoFar<R>,
    phase: Phase,
    mistake: Option<WrongAnswer<R::Move>>,
    found: Squares,
    struck: Vec<usize>,
    /// A good move here, once one has been looked for.
    advice: Option<R::Move>,
    /// How many steps of the hint are on show.
    hint_step: u8,
    /// The furthest step that was ever asked for.
    helped: u8,
    slips: usize,
}

impl<R: Rules> Attempt<R> {
    pub fn new(task: Task<R>) -> Self {
        let before = task.game.positions().iter().rev().nth(1).copied();
        let last = before.zip(task.game.moves().last().copied());
        let play =
            PlaySoFar { game: task.game.clone(), goal: task.challenge.goal(), used: 0, last };
        let mut attempt = Attempt {
            task,
            fallback: play.clone(),
            play,
            phase: Phase::Asking,
            mistake: None,
            found: Squares::NONE,
            struck: Vec::new(),
            advice: None,
            hint_step: 0,
            helped: 0,
            slips: 0,
        };
        attempt.ask();
        attempt
    }

    pub fn task(&self) -> &Task<R> {
        &self.task
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The game on the board. In a solo task it starts afresh whenever the turn is handed back.
    pub fn game(&self) -> &Game<R> {
        &self.play.game
    }

    pub fn position(&self) -> &R {
        self.play.game.position()
    }

    /// The last move of either side, and the position that it was played in.
    pub fn last_move(&self) -> Option<(R, R::Move)> {
        self.play.last
    }

    /// How many moves the learner has made.
    pub fn moves_used(&self) -> usize {
        self.play.used
    }

    /// What was wrong with the last answer.
    pub fn mistake(&self) -> Option<&WrongAnswer<R::Move>> {
        self.mistake.as_ref()
    }

    /// The stars that are still on the board.
    pub fn stars_left(&self) -> Squares {
        if let Some(Goal::Stars(stars)) = self.play.goal { stars } else { Squares::NONE }
    }

    /// The squares that have been rightly pointed at.
    pub fn found(&self) -> Squares {
        self.found
    }

    /// Whether the option with this index has been ruled out, by a wrong answer or by a hint.
    pub fn is_struck(&self, option: usize) -> bool {
        self.struck.contains(&option)
    }

    /// Takes note of a move that the referee refused. A slip of the hand costs nothing.
    pub fn refuse(&mut self, refusal: Refusal) {
        if self.phase == Phase::Asking {
            let is_slip_of_hand = !matches!(
                refusal,
                Refusal::Chess(_) | Refusal::Draughts(_) | Refusal::TouchMove(_)
            ) || matches!(refusal.id(), "light-square" | "promotion-needed");
            self.slips += usize::from(!is_slip_of_hand);
            self.mistake = Some(match refusal {
                Refusal::EmptySquare(at) | Refusal::NotYourPiece(at) if self.is_target(at) => {
                    WrongAnswer::PieceFirst(at)
                }
                _ => WrongAnswer::Refused(refusal),
            });
        }
    }

    /// Whether the task sends a piece to this square, or over it.
    fn is_target(&self, at: Square) -> bool {
        let is_guided = self.guide().zip(self.advice).is_some_and(|(_, mv)| R::ends(mv).1 == at);
        match self.play.goal {
            Some(Goal::Stars(stars)) => stars.contains(at) || is_guided,
            Some(Goal::CaptureAll) => self.position().piece_at(at).is_some() || is_guided,
            Some(Goal::Arrow(..)) => self.task.arrows.iter().any(|arrow| arrow.1 == at),
            _ => is_guided,
        }
    }

    /// Drops the words and marks of a wrong answer, now that a new one is begun.
    pub fn forget_mistake(&mut self) {
        self.mistake.take_if(|_| self.phase == Phase::Asking);
    }

    /// Answers by pointing at a square.
    pub fn point(&mut self, at: Square) {
        let (wanted, piece) = match self.task.challenge {
            _ if self.phase != Phase::Asking => return,
            Challenge::Point(square) => (square.into(), None),
            Challenge::Mark { squares, piece } => (squares, piece),
            _ => return,
        };
        if wanted.contains(at) {
            self.found |= at;
            self.ask();
            if self.found == wanted {
                self.phase = Phase::Solved;
            }
        } else if piece != Some(at) {
            let refusal = piece.and_then(|from| refusal_of(self.position(), &[from, at]));
            self.slip(refusal.map_or(WrongAnswer::WrongSquare(at), WrongAnswer::Refused));
        }
    }

    /// Answers by picking one of the task's options.
    pub fn choose(&mut self, option: usize) {
        if self.phase != Phase::Asking || option >= self.task.options().len() {
            return;
        }
        if self.task.right_option() == Some(option) {
            (self.phase, self.mistake) = (Phase::Solved, None);
        } else if !self.is_struck(option) {
            self.struck.push(option);
            self.slip(WrongAnswer::WrongOption(option));
        }
    }

    /// Takes a move that was tried on the board, or its refusal, where one is to be judged. Trying
    /// that very move says that it is legal.
    pub fn try_judged(&mut self, tried: Result<R::Move, Refusal>) {
        let Some(route) = self.task.challenge.route() else { return };
        let is_judged = match tried {
            Ok(mv) => self.position().routes(mv).iter().any(|way| way == route),
            Err(refusal) => self.task.refusal() == Some(refusal),
        };
        let legal = self.task.options().iter().position(|option| *option == Choice::Legal);
        if let Some(option) = legal.filter(|_| is_judged) {
            self.choose(option);
        }
    }

    /// Takes a wrong move back. An ending that was drawn by a count or by repetition starts again.
    pub fn retry(&mut self) {
        if self.phase == Phase::Failed {
            self.play = self.fallback.clone();
            self.ask();
        }
    }

    /// Starts again. Slips and hints still count, unless the task had been solved.
    pub fn restart(&mut self) {
        let fresh = Attempt::new(self.task.clone());
        *self = match self.phase {
            Phase::Solved => fresh,
            _ => Attempt { slips: self.slips, helped: self.helped, ..fresh },
        };
    }

    /// One to three stars, once the task is solved. The first step of a hint is free.
    pub fn stars(&self) -> Option<u8> {
        let extra = |aim: usize, leeway: usize| self.play.used.saturating_sub(aim).div_ceil(leeway);
        let for_length = match self.task.challenge {
            Challenge::Solo { fewest, .. } => extra(fewest, 2),
            Challenge::PlayOut { par, .. } => extra(par, par.max(1)),
            _ => 0,
        };
        let lost = for_length + self.slips.div_ceil(2) + usize::from(self.helped.saturating_sub(1));
        (self.phase == Phase::Solved).then_some(3 - lost.min(2) as u8)
    }

    /// Waits for the learner's next answer.
    fn ask(&mut self) {
        (self.phase, self.mistake, self.advice, self.hint_step) = (Phase::Asking, None, None, 0);
        if self.task.guided {
            self.advice = self.good_move();
        }
    }

    fn slip(&mut self, mistake: WrongAnswer<R::Move>) {
        self.slips += 1;
        self.mistake = Some(mistake);
    }
}
