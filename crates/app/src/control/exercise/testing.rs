//! Lets a test go through an exercise with no front end.

use damier_engine::Playable;

use super::{Exercise, Hint, Intent};
use crate::control::Jobs;
use crate::learn::Task;

impl<R: Playable> Exercise<R> {
    /// An exercise with jobs of its own.
    pub fn alone(task: &Task<R>) -> Self {
        Exercise::new(task.clone(), &Jobs::default())
    }

    /// Acts, waits for the job, and plays what is to be watched.
    pub fn answer(&mut self, intent: Intent<R::Move>) -> &mut Self {
        self.act(intent);
        while self.jobs.wait() || self.step().is_some() {
            self.poll();
        }
        self
    }

    /// Asks for the whole hint, and gives the answer that it shows.
    pub fn hinted_answer(&mut self) -> Intent<R::Move> {
        (0..3).for_each(|_| _ = self.answer(Intent::Hint));
        match self.hint() {
            Some(Hint::Move(mv)) => Intent::Play(mv),
            Some(Hint::Square(at)) => Intent::Point(at),
            Some(Hint::Option(index)) => Intent::Choose(index),
            vague => panic!("the last hint is {vague:?}"),
        }
    }

    /// Plays `mv` for the other side, in place of the reply that is being looked for.
    pub fn impose_reply(&mut self, mv: R::Move) {
        self.reply(mv);
        self.step();
    }
}
