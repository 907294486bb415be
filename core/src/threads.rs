//! Starting a thread, and sharing a value with it.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

/// The work is boxed, so that the code that starts a thread is compiled once.
pub fn spawn(work: impl FnOnce() + Send + 'static) -> JoinHandle<()> {
    thread::spawn(Box::new(work) as Box<dyn FnOnce() + Send>)
}

/// Locks `mutex`, even if a thread has panicked with it: a game must still be saved then.
pub fn lock<T: ?Sized>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
