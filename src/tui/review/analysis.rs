//! The computer's look at a game, on another thread. Dropping it stops the work.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use damier_rules::Game;

use crate::computer::review::{Review, review};
use crate::computer::{Playable, Stop};
use crate::tui::{Context, Job};

pub struct Analysis<R: Playable> {
    job: Job<Option<Review<R>>>,
    percent: Arc<AtomicU8>,
    stop: Stop,
}

impl<R: Playable> Analysis<R> {
    pub fn start(game: Game<R>, cx: &Context) -> Analysis<R> {
        let (stop, percent, wake) = (Stop::default(), Arc::<AtomicU8>::default(), cx.waker());
        let (its_stop, its_percent) = (stop.clone(), percent.clone());
        let report = move |done: f32| {
            let percent = (done * 100.0) as u8;
            if its_percent.swap(percent, Ordering::Relaxed) != percent {
                wake();
            }
        };
        Analysis { job: cx.spawn(move || review(&game, &its_stop, report)), percent, stop }
    }

    pub fn percent(&self) -> u8 {
        self.percent.load(Ordering::Relaxed)
    }

    /// The review, once, as soon as it is there.
    pub fn take(&self) -> Option<Review<R>> {
        self.job.take().flatten()
    }
}

impl<R: Playable> Drop for Analysis<R> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}
