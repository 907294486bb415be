//! Work on another thread, so that no key waits for it.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread::JoinHandle;

use crate::computer::Stop;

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

/// A result to come. Dropping the job drops the result, and stops a search that heeds its flag.
pub struct Job<T> {
    result: Receiver<T>,
    stop: Stop,
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

impl<T: Send + 'static> Job<T> {
    pub(super) fn spawn(
        waker: Waker,
        work: impl FnOnce(&Stop) -> T + Send + 'static,
    ) -> (Job<T>, JoinHandle<()>) {
        let ((sender, result), stop) = (mpsc::channel(), Stop::default());
        let flag = stop.clone();
        let thread = std::thread::spawn(move || {
            if sender.send(work(&flag)).is_ok() {
                waker.wake();
            }
        });
        (Job { result, stop }, thread)
    }

    /// The result, once, as soon as it is there.
    pub fn take(&self) -> Option<T> {
        self.result.try_recv().ok()
    }
}
