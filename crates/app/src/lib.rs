//! Damier without a terminal: the table, the course, puzzles, studies, the stored files and every
//! sentence. The screens and line mode only turn input into intents, and state into output.
//!
//! This crate is internal to Damier.

pub mod control;
pub mod flow;
pub mod learn;
pub mod locale;
pub mod people;
pub mod settings;
pub mod shutdown;
pub mod store;
pub mod table;
pub mod text;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks `mutex`, even if a thread has panicked with it: a game must still be saved then.
pub fn lock<T: ?Sized>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
