//! Work on another thread, so that no key waits for it.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread::JoinHandle;

/// Has the event loop send a tick. The default one, for tests, does nothing.
#[derive(Clone, Default)]
pub(super) struct Waker(Option<Arc<dyn Fn() + Send + Sync>>);

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Waker {
        Waker(Some(Arc::new(wake)))
    }

    pub fn wake(&self) {
        if let Some(wake) = &self.0 {
            wake();
        }
    }
}

/// A result to come. Dropping the job drops the result; stopping the work is the owner's part.
pub struct Job<T>(Receiver<T>);

impl<T: Send + 'static> Job<T> {
    pub(super) fn spawn(
        waker: Waker,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> (Job<T>, JoinHandle<()>) {
        let (sender, receiver) = mpsc::channel();
        let thread = std::thread::spawn(move || {
            if sender.send(work()).is_ok() {
                waker.wake();
            }
        });
        (Job(receiver), thread)
    }

    /// The result, once, as soon as it is there.
    pub fn take(&self) -> Option<T> {
        self.0.try_recv().ok()
    }
}
