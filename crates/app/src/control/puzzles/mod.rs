//! A round of puzzles: which one comes next, for whom, and what is kept of each answer.

mod dealing;
pub mod file;
mod solver;
mod solving;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::time::{Duration, Instant};

use damier_engine::Playable;
use damier_engine::advice::Motif;
use damier_record::GameFile;
use damier_record::tree::Motion;
use damier_rules::Refusal;
use fastrand::Rng;
use file::Feed;
pub use solver::{Histories, Solver, are_next, first_game, has_answered, keep_mistakes, rename};
pub use solving::{Hint, Phase, Remark, Solving};

use super::{Learner, Services};
use crate::learn::puzzles::Rating;
use crate::store::puzzles::{Answer, AnswerOutcome, Deed};

/// How long a timed run lasts. Only the time in which the solver may move is counted.
pub const RUN: Duration = Duration::from_secs(180);
/// How many puzzles each player has in a duel.
pub const DUEL: usize = 5;

/// Which puzzles are set.
#[derive(Clone)]
pub enum Plan {
    /// At the learner's level, without end, and with those that were missed coming back.
    Level(Option<Motif>),
    Daily,
    /// Against the clock, ever harder, with no hint and no second try.
    Run,
    /// In turn with the learner of this name, each at their own level.
    Duel(String),
    Mistakes,
    /// Those of a file, in its order, from the game of this number.
    File(GameFile, Option<Motif>, usize),
}

pub enum Intent<M> {
    /// A piece has been picked up.
    Pick,
    Play(M),
    Refuse(Refusal),
    Hint,
    /// Have the solution played.
    GiveUp,
    /// Try again, or go to the next puzzle.
    GoOn,
    /// Look through a puzzle that is over.
    Look(Motion),
}

pub struct PuzzleRound<R: Playable> {
    pub plan: Plan,
    /// Two take turns in a duel.
    solvers: Vec<Solver>,
    services: Services,
    rng: Rng,
    /// There is none until a file has given its first.
    solving: Option<Solving<R>>,
    feed: Option<Feed<R>>,
    state: State,
    /// The ids of the puzzles that have been set.
    dealt: HashSet<String>,
    /// How many puzzles have been set.
    number: usize,
    outcomes: Vec<AnswerOutcome>,
    /// The solver's rating when the puzzle in hand was set, and whether they had met it.
    rating_before: Rating,
    is_repeat: bool,
    /// The best run before this one.
    pub record: Option<u32>,
    spent: Duration,
    running_since: Option<Instant>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// A file is being read.
    Waiting,
    Solving,
    Over,
}

impl<R: Playable> PuzzleRound<R> {
    pub fn new(plan: Plan, learner: &Learner, services: &Services, rng: Rng) -> Self {
        let rival = if let Plan::Duel(name) = &plan { Some(name.as_str()) } else { None };
        let names = [learner.name()].into_iter().chain(rival);
        let solvers: Vec<_> = names.map(|name| Solver::open(services, name, R::GAME)).collect();
        let feed = match &plan {
            Plan::File(file, motif, from) => Some(Feed::new(file, *motif, *from, &services.jobs)),
            _ => None,
        };
        let mut round = PuzzleRound {
            record: solvers[0].history.best_run,
            plan,
            solvers,
            services: services.clone(),
            rng,
            solving: None,
            feed,
            state: State::Waiting,
            dealt: HashSet::new(),
            number: 0,
            outcomes: Vec::new(),
            rating_before: 0,
            is_repeat: false,
            spent: Duration::ZERO,
            running_since: None,
        };
        round.deal();
        round
    }

    pub fn state(&self) -> State {
        self.state
    }

    /// The puzzle in hand, or the last one.
    pub fn solving(&self) -> Option<&Solving<R>> {
        self.solving.as_ref()
    }

    /// Its place in the round, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Whose turn it is.
    pub fn solver(&self) -> &Solver {
        &self.solvers[self.turn(self.number.saturating_sub(1))]
    }

    fn turn(&self, index: usize) -> usize {
        index % self.solvers.len()
    }

    /// Each solver, with their outcomes so far.
    pub fn scores(&self) -> impl Iterator<Item = (&Solver, Vec<AnswerOutcome>)> {
        let own = |seat| self.outcomes.iter().copied().skip(seat).step_by(self.solvers.len());
        self.solvers.iter().enumerate().map(move |(seat, solver)| (solver, own(seat).collect()))
    }

    /// How many puzzles have been solved unaided.
    pub fn solved(&self) -> usize {
        points(&self.outcomes)
    }

    pub fn is_timed(&self) -> bool {
        matches!(self.plan, Plan::Run)
    }

    pub fn is_rated(&self) -> bool {
        matches!(self.plan, Plan::Level(_) | Plan::Daily | Plan::Duel(_))
    }

    /// Whether the puzzle in hand was missed before, and has come back.
    pub fn is_second_chance(&self) -> bool {
        self.is_repeat && matches!(self.plan, Plan::Level(_))
    }

    /// What the puzzle in hand has added to the rating.
    pub fn gain(&self) -> i32 {
        i32::from(self.solver().history.rating()) - i32::from(self.rating_before)
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.is_timed().then(|| RUN.saturating_sub(self.spent))
    }

    /// Whether a run's time is passing.
    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// Whether an answer is about to come, for which input should wait.
    pub fn is_waiting(&self) -> bool {
        self.state == State::Waiting
            || self.solving().is_some_and(|it| it.phase() == Phase::Judging)
    }

    /// What has been found wrong in a file so far.
    pub fn flaws(&self) -> Option<&file::Flaws> {
        self.feed.as_ref().map(|feed| &feed.flaws)
    }

    pub fn act(&mut self, intent: Intent<R::Move>, now: Instant) {
        self.poll(now);
        let is_timed = self.is_timed();
        let Some(solving) = self.solving.as_mut().filter(|_| self.state == State::Solving) else {
            return;
        };
        match (intent, solving.phase()) {
            (Intent::Play(mv), Phase::Asking) => solving.play(mv, &self.services),
            (Intent::Pick, Phase::Asking) => solving.forget_refusal(),
            (Intent::Refuse(refusal), Phase::Asking) => solving.refuse(refusal),
            (Intent::Hint, Phase::Asking) if !is_timed => solving.hint(),
            (Intent::GiveUp, Phase::Asking | Phase::Astray) => solving.give_up(),
            (Intent::GoOn, Phase::Astray) if is_timed && solving.outcome().is_some() => self.deal(),
            (Intent::GoOn, Phase::Astray) => solving.retry(),
            (Intent::GoOn, Phase::Solved | Phase::Shown) => self.deal(),
            (Intent::Look(motion), Phase::Solved | Phase::Shown) => solving.look(motion),
            _ => {}
        }
        self.poll(now);
    }

    /// Plays the next move that is to be watched, and gives it with the position before.
    pub fn step(&mut self, now: Instant) -> Option<(R, R::Move)> {
        let played = self.solving.as_mut()?.step();
        self.poll(now);
        played
    }

    /// Takes up what the jobs have found, keeps an outcome that is new, and lets time pass.
    pub fn poll(&mut self, now: Instant) {
        if self.state == State::Waiting {
            self.deal();
        }
        self.solving.iter_mut().for_each(Solving::poll);
        self.keep_outcome();
        self.pause(now);
        if self.state == State::Solving && self.time_left() == Some(Duration::ZERO) {
            self.state = State::Over;
            let solved = self.solved() as u32;
            self.solvers[0].record(Deed::Run { solved });
        }
        let may_move = self.solving().is_some_and(|it| it.phase() == Phase::Asking);
        self.running_since =
            (self.is_timed() && self.state == State::Solving && may_move).then_some(now);
    }

    /// Stops a run's clock until the next [`poll`](Self::poll).
    pub fn pause(&mut self, now: Instant) {
        if let Some(since) = self.running_since.take() {
            self.spent += now.saturating_duration_since(since);
        }
    }

    /// A miss is kept at once, so that leaving does not undo it.
    fn keep_outcome(&mut self) {
        let Some(solving) = self.solving.as_ref().filter(|_| self.outcomes.len() < self.number)
        else {
            return;
        };
        let (Some(outcome), puzzle) = (solving.outcome(), &solving.puzzle) else { return };
        let answer = Answer {
            // A file's ids are its own, and may be mere numbers.
            id: if self.feed.is_some() { puzzle.start.to_string() } else { puzzle.id.clone() },
            rating: self.is_rated().then_some(puzzle.rating),
            motifs: puzzle.motifs.iter().map(|motif| motif.id().to_owned()).collect(),
            outcome,
        };
        let seat = self.turn(self.outcomes.len());
        self.outcomes.push(outcome);
        if !self.is_timed() {
            self.solvers[seat].record(Deed::Answer(answer));
        }
    }
}

/// How many were solved unaided.
pub fn points(outcomes: &[AnswerOutcome]) -> usize {
    outcomes.iter().filter(|&&outcome| outcome == AnswerOutcome::Solved).count()
}
