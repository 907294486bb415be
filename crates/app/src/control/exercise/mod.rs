//! One learner's attempt at one exercise: a lesson's task, a drill or a puzzle.
//!
//! Intents come in, and the phase, the feedback and the hint are read back. The moves grow a tree,
//! so that a wrong move stays beside the solution as a variation. Searches run as a job, whose
//! result [`Exercise::poll`] takes up.

mod hints;
mod puzzle;
mod task;
#[cfg(any(test, feature = "testing"))]
mod testing;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use damier_engine::advice::Effort;
use damier_engine::{Playable, Stop};
use damier_record::tree::{Motion, NodeId, Tree};
use damier_rules::{Claim, Ending, Game, Refusal, Square, Squares};
pub use hints::Hint;

use super::{Job, Jobs};
use crate::learn::puzzles::{Judgement, Refutation};
use crate::learn::solve::Defence;
use crate::learn::{Challenge, Goal, Task};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Moves are waiting to be played by [`Exercise::step`], for the learner to watch.
    Watching,
    Asking,
    /// A job is looking into the learner's move.
    Judging,
    /// A move that will not do is on the board, until it is taken back.
    Failed,
    Solved,
    /// The learner gave up, and has seen the solution.
    Shown,
}

/// What the learner does. An intent that does not fit the moment is ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent<M> {
    /// A piece has been picked up, so a new answer is begun.
    Pick,
    Play(M),
    /// The referee has refused a move.
    Refuse(Refusal),
    Point(Square),
    /// Pick the option with this index.
    Choose(usize),
    /// Try a move where one is to be judged. Trying that very move says that it is legal.
    Try(Result<M, Refusal>),
    Hint,
    /// Have the solution played.
    GiveUp,
    /// Take a wrong move back.
    Retry,
    /// Start again. Mistakes and hints still count, unless the task had been solved.
    Restart,
    /// Look through the moves of a puzzle that is over.
    Look(Motion),
}

/// What there is to say of the last answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feedback<R: Playable> {
    /// The referee refuses the move, or the piece cannot go to the square that was marked.
    Refused(Refusal),
    /// The move is legal and misses the goal. The `refutation` is a reply that shows why.
    Missed { refutation: Option<R::Move> },
    /// The piece has stopped where this reply takes it.
    Taken(R::Move),
    /// The win has been thrown away: this reply holds the draw.
    Thrown(R::Move),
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
    /// A puzzle's refutation is played out `from` this position. The `note` is its author's.
    Refuted { from: R, refutation: Refutation<R>, note: String },
    /// The move is good, but the puzzle asks for another.
    AlsoGood,
    /// The move is the puzzle's, and more are needed.
    KeepGoing,
    /// The move solves the puzzle as well as its solution does.
    Equal,
}

/// The result of a job.
enum SearchResult<R: Playable> {
    Advice(Option<R::Move>),
    Defence(Option<Defence<R::Move>>),
    Judgement(Judgement<R>),
}

pub struct Exercise<R: Playable> {
    task: Task<R>,
    /// Against the clock there is no hint and no second try.
    is_timed: bool,
    tree: Tree<R>,
    /// Where a retry goes back to.
    asked: NodeId,
    /// The moves to be watched, and the phase that follows them.
    script: VecDeque<R::Move>,
    coming: Phase,
    feedback: Option<Feedback<R>>,
    found: Squares,
    struck: Vec<usize>,
    /// A good move here, once one has been looked for.
    advice: Option<R::Move>,
    /// How many of the hint's three steps have been given for the answer in hand.
    hint_step: u8,
    shows_hint: bool,
    /// The furthest step that was ever asked for.
    helped: u8,
    mistakes: usize,
    jobs: Jobs,
    effort: Effort,
    job: Option<Job<SearchResult<R>>>,
}

impl<R: Playable> Exercise<R> {
    pub fn new(task: Task<R>, jobs: &Jobs) -> Self {
        let tree = Tree::from(&task.game);
        let mut exercise = Exercise {
            task,
            is_timed: false,
            asked: tree.cursor(),
            tree,
            script: VecDeque::new(),
            coming: Phase::Asking,
            feedback: None,
            found: Squares::NONE,
            struck: Vec::new(),
            advice: None,
            hint_step: 0,
            shows_hint: false,
            helped: 0,
            mistakes: 0,
            jobs: jobs.clone(),
            effort: Effort::default(),
            job: None,
        };
        exercise.ask();
        exercise
    }

    pub fn task(&self) -> &Task<R> {
        &self.task
    }

    pub fn phase(&self) -> Phase {
        if self.script.is_empty() { self.coming } else { Phase::Watching }
    }

    /// The phase once all has been watched.
    pub fn coming_phase(&self) -> Phase {
        self.coming
    }

    /// Whether nothing is left but to go on to the next exercise.
    pub fn is_over(&self) -> bool {
        match self.phase() {
            Phase::Solved | Phase::Shown => true,
            Phase::Failed => self.is_timed && self.mistakes > 0,
            Phase::Watching | Phase::Asking | Phase::Judging => false,
        }
    }

    pub fn is_timed(&self) -> bool {
        self.is_timed
    }

    /// Whether a job is at work on a verdict, a reply or a hint.
    pub fn is_thinking(&self) -> bool {
        self.job.is_some()
    }

    /// In a solo task, a null move hands the turn back to the learner.
    pub fn tree(&self) -> &Tree<R> {
        &self.tree
    }

    /// The game that leads to the position on the board.
    pub fn game(&self) -> Game<R> {
        self.tree.game(self.tree.cursor(), self.task.game.house())
    }

    pub fn position(&self) -> &R {
        self.tree.position(self.tree.cursor())
    }

    /// The last move of either side, and the position that it was played in.
    pub fn last_move(&self) -> Option<(&R, R::Move)> {
        self.tree.behind(self.tree.cursor()).find_map(|id| self.tree.last_move(id))
    }

    /// How many moves the learner has made.
    pub fn moves_used(&self) -> usize {
        self.plies(self.tree.cursor()).div_ceil(2)
    }

    pub fn feedback(&self) -> Option<&Feedback<R>> {
        self.feedback.as_ref()
    }

    /// Whether `intent` would be followed now.
    pub fn allows(&self, intent: &Intent<R::Move>) -> bool {
        let (phase, is_puzzle) = (self.phase(), self.puzzle().is_some());
        match intent {
            Intent::Play(_) => phase == Phase::Asking && self.task.challenge.takes_moves(),
            Intent::Hint => phase == Phase::Asking && !self.is_timed,
            Intent::GiveUp => is_puzzle && matches!(phase, Phase::Asking | Phase::Failed),
            Intent::Retry => phase == Phase::Failed && !self.is_over(),
            Intent::Restart => !is_puzzle,
            Intent::Look(_) => is_puzzle && matches!(phase, Phase::Solved | Phase::Shown),
            _ => phase == Phase::Asking,
        }
    }

    pub fn act(&mut self, intent: Intent<R::Move>) {
        if !self.allows(&intent) {
            return;
        }
        match intent {
            Intent::Pick => _ = self.feedback.take_if(|it| *it != Feedback::KeepGoing),
            Intent::Play(mv) => self.play(mv),
            Intent::Refuse(refusal) => self.refuse(refusal),
            Intent::Point(at) => self.point(at),
            Intent::Choose(option) => self.choose(option),
            Intent::Try(tried) => self.try_judged(tried),
            Intent::Hint => self.next_hint(),
            Intent::GiveUp => self.give_up(),
            Intent::Retry => self.go_back(self.asked),
            Intent::Restart => self.restart(),
            Intent::Look(motion) => _ = self.tree.go(motion),
        }
    }

    /// Takes up what the job has found, if it has finished.
    pub fn poll(&mut self) {
        let Some(finding) = self.job.as_ref().and_then(Job::take) else { return };
        self.job = None;
        match finding {
            SearchResult::Advice(mv) => self.advice = mv,
            SearchResult::Defence(defence) => self.take_defence(defence),
            SearchResult::Judgement(verdict) => self.take_verdict(verdict),
        }
    }

    /// Plays the next move that is to be watched, and gives it with the position before.
    pub fn step(&mut self) -> Option<(R, R::Move)> {
        let (before, mv) = (*self.position(), self.script.pop_front()?);
        let node = self.tree.play(mv).ok()?;
        if self.coming != Phase::Failed {
            self.tree.make_main_line(node);
        }
        if self.phase() == Phase::Asking {
            match self.game_over().filter(|_| self.is_played_out()) {
                Some(ending) => self.fail(ending),
                None => self.ask(),
            }
        }
        Some((before, mv))
    }

    fn play(&mut self, mv: R::Move) {
        if let Some(Goal::Touched(at)) = self.task.challenge.goal()
            && R::ends(mv).0 != at
        {
            return self.refuse(Refusal::TouchMove(at));
        }
        let (from, before, goal) = (self.tree.cursor(), self.game(), self.goal());
        if let Err(refusal) = self.tree.play(mv) {
            return self.refuse(refusal);
        }
        (self.asked, self.feedback, self.job) = (from, None, None);
        match goal {
            Some(goal) => self.judge_task_move(&before, mv, goal),
            None => self.judge_puzzle_move(before, mv),
        }
    }

    /// In a task, breaking a rule is a mistake, but a slip of the hand is not.
    fn refuse(&mut self, refusal: Refusal) {
        let breaks_rule =
            matches!(refusal, Refusal::Chess(_) | Refusal::Draughts(_) | Refusal::TouchMove(_))
                && !matches!(refusal.id(), "light-square" | "promotion-needed");
        self.mistakes += usize::from(breaks_rule && self.puzzle().is_none());
        self.feedback = Some(match refusal {
            Refusal::EmptySquare(at) | Refusal::NotYourPiece(at) if self.is_target(at) => {
                Feedback::PieceFirst(at)
            }
            _ => Feedback::Refused(refusal),
        });
    }

    fn restart(&mut self) {
        if self.coming == Phase::Solved {
            (self.mistakes, self.helped) = (0, 0);
        }
        (self.found, self.struck) = (Squares::NONE, Vec::new());
        self.go_back(self.start());
    }

    fn go_back(&mut self, node: NodeId) {
        self.tree.go_to(node);
        self.script.clear();
        self.feedback = None;
        self.ask();
    }

    /// Waits for the learner's next answer.
    fn ask(&mut self) {
        (self.coming, self.job) = (Phase::Asking, None);
        self.reset_hint();
    }

    /// Has `reply` watched, and then asks again.
    fn reply(&mut self, reply: R::Move) {
        self.script.push_back(reply);
        (self.coming, self.job) = (Phase::Asking, None);
    }

    fn count_mistake(&mut self, feedback: Feedback<R>) {
        self.mistakes += 1;
        self.feedback = Some(feedback);
    }

    /// Leaves a wrong move on the board. An ending that was drawn by a count or by repetition will
    /// start again, because no single move can mend it.
    fn fail(&mut self, feedback: Feedback<R>) {
        if self.is_played_out() && self.is_drawn_by_length() {
            self.asked = self.start();
        }
        self.coming = Phase::Failed;
        self.count_mistake(feedback);
    }

    fn think(&mut self, work: impl FnOnce(&Stop) -> SearchResult<R> + Send + 'static) {
        self.job = Some(self.jobs.start(work));
    }

    /// Whether the exercise is an ending that is played out against the computer.
    pub fn is_played_out(&self) -> bool {
        matches!(self.task.challenge, Challenge::PlayOut { .. })
    }

    /// How many plies after the task's position a node is.
    fn plies(&self, node: NodeId) -> usize {
        self.tree.plies(node).saturating_sub(self.task.game.moves().len())
    }

    /// The node of the task's position.
    fn start(&self) -> NodeId {
        let here = self.tree.cursor();
        self.tree.behind(here).nth(self.plies(here)).unwrap_or(here)
    }
}
