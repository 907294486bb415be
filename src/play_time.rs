//! A monotonic clock that stands still while the program, or the machine, is stopped.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// A wait that ends this much too late means that the program was suspended.
const OVERSLEPT: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct PlayTime {
    lost: Duration,
}

impl PlayTime {
    pub fn now(&self) -> Instant {
        Instant::now() - self.lost
    }

    /// Forgets the time that has passed since `moment`.
    pub fn rewind_to(&mut self, moment: Instant) {
        self.lost = moment.elapsed().max(self.lost);
    }

    /// Waits for a message, until `due` at the latest. SIGSTOP and system sleep cannot be caught,
    /// so they are detected afterwards, by how late the wait ends.
    pub fn wait<T>(
        &mut self,
        messages: &Receiver<T>,
        due: Option<Instant>,
    ) -> Result<T, RecvTimeoutError> {
        let Some(due) = due.map(|due| due.max(self.now())) else { return Ok(messages.recv()?) };
        let message = messages.recv_timeout(due.saturating_duration_since(self.now()));
        if self.now() > due + OVERSLEPT {
            self.rewind_to(due);
        }
        message
    }
}
