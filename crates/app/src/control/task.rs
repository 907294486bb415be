//! A task in progress: the learner's attempt, and the computer's part in it.

use damier_engine::Playable;

use super::{Job, Jobs};
use crate::learn::ending::{self, Defence};
use crate::learn::{Attempt, Phase, Task};

pub struct TaskControl<R: Playable> {
    /// Answers that need no search are given to it directly.
    pub attempt: Attempt<R>,
    jobs: Jobs,
    /// The other side's move, once it is known.
    reply: Option<R::Move>,
    /// The computer at work on a reply or a hint.
    thought: Option<Job<Option<Finding<R::Move>>>>,
}

enum Finding<M> {
    Advice(M),
    Defence(Defence<M>),
}

impl<R: Playable> TaskControl<R> {
    pub fn new(task: Task<R>, jobs: &Jobs) -> Self {
        TaskControl { attempt: Attempt::new(task), jobs: jobs.clone(), reply: None, thought: None }
    }

    pub fn is_thinking(&self) -> bool {
        self.thought.is_some()
    }

    pub fn has_reply(&self) -> bool {
        self.reply.is_some()
    }

    /// Tries a move, and says whether it is now on the board.
    pub fn play(&mut self, mv: R::Move) -> bool {
        let used = self.attempt.moves_used();
        self.attempt.play(mv);
        if self.attempt.moves_used() == used {
            return false;
        }
        (self.reply, self.thought) = (self.attempt.planned_reply(), None);
        if self.attempt.phase() == Phase::Replying && self.attempt.needs_computer() {
            self.think();
        }
        true
    }

    pub fn ask_hint(&mut self) {
        self.attempt.ask_hint();
        if self.attempt.wants_advice() && self.thought.is_none() {
            self.think();
        }
    }

    /// Takes up what the computer has found.
    pub fn poll(&mut self) {
        if let Some(found) = self.thought.as_ref().and_then(Job::take) {
            self.thought = None;
            match found {
                Some(Finding::Advice(mv)) => self.attempt.advise(mv),
                Some(Finding::Defence(Defence::Resists(mv))) => self.reply = Some(mv),
                Some(Finding::Defence(saving)) => self.attempt.defend(saving),
                None => {}
            }
        }
    }

    /// Plays the other side's move, if it is known, and gives it with the position before.
    pub fn play_reply(&mut self) -> Option<(R, R::Move)> {
        let (before, mv) = (*self.attempt.position(), self.reply.take()?);
        self.attempt.reply(mv);
        Some((before, mv))
    }

    /// Goes back by [`Attempt::retry`] or [`Attempt::restart`].
    pub fn go_back(&mut self, how: fn(&mut Attempt<R>)) {
        how(&mut self.attempt);
        (self.reply, self.thought) = (None, None);
    }

    fn think(&mut self) {
        let (game, phase) = (self.attempt.game().clone(), self.attempt.phase());
        self.thought = Some(self.jobs.start(move |stop| match phase {
            Phase::Replying => ending::defence(&game, stop).map(Finding::Defence),
            _ => ending::advice(&game, stop).map(Finding::Advice),
        }));
    }
}
