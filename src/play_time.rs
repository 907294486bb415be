//! A monotonic clock that stands still while the program, or the machine, is stopped.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// Waking this much later than asked means that nothing was running.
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

    /// Waits for a message, until `due` at most. A stop cannot always be caught as it happens, so
    /// it is found afterwards, by how late the wait ends.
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
