//! Tracks the queries that the terminal has yet to answer. This shows when a slow connection falls
//! behind, and lets the program wait before it exits, or the shell would read the replies as keys.

use std::sync::{Condvar, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::tui::graphics::QueryReply;

/// Frames are held back while this many are unacknowledged.
const IN_FLIGHT: usize = 2;
/// A reply is given up on after this long.
const TIMEOUT: Duration = Duration::from_secs(2);
/// The same, for a terminal that has never replied.
const FIRST_TIMEOUT: Duration = Duration::from_millis(250);

/// Shared with the thread that reads the terminal.
pub(super) static REPLIES: LazyLock<ReplyTracker> = LazyLock::new(ReplyTracker::default);

#[derive(Default)]
pub(super) struct ReplyTracker {
    state: Mutex<ReplyState>,
    replied: Condvar,
}

#[derive(Default)]
struct ReplyState {
    /// When the last query went out.
    asked: Option<Instant>,
    has_replied: bool,
    awaits_attributes: bool,
    sends_acks: bool,
    /// The frames that have not been acknowledged.
    acks: usize,
    cursor: Option<u16>,
}

impl ReplyTracker {
    fn state(&self) -> MutexGuard<'_, ReplyState> {
        damier_app::lock(&self.state)
    }

    /// Call it just before the capability queries are sent.
    pub fn expect_capabilities(&self, now: Instant) {
        let mut state = self.state();
        (state.asked, state.awaits_attributes) = (Some(now), true);
    }

    pub fn was_asked(&self) -> bool {
        self.state().asked.is_some()
    }

    /// Whether to ask the terminal to acknowledge the next frame. If so, the acknowledgement is
    /// awaited from now on.
    pub fn request_ack(&self, now: Instant) -> bool {
        let mut state = self.state();
        // With this many unacknowledged, the wait has timed out, so stop asking.
        state.sends_acks &= state.acks < IN_FLIGHT;
        if state.sends_acks {
            (state.asked, state.acks) = (Some(now), state.acks + 1);
        }
        state.sends_acks
    }

    /// Records a reply. Waiting threads wake only after `pass_on` has run.
    pub fn receive(&self, reply: QueryReply, pass_on: impl FnOnce(QueryReply)) {
        let mut state = self.state();
        state.has_replied = true;
        match reply {
            QueryReply::Attributes { .. } => state.awaits_attributes = false,
            QueryReply::Ack => {
                (state.sends_acks, state.acks) = (true, state.acks.saturating_sub(1));
            }
            QueryReply::Cursor(column) => state.cursor = Some(column),
            _ => {}
        }
        pass_on(reply);
        self.replied.notify_all();
    }

    /// How much longer frames are held back, unless an acknowledgement comes.
    pub fn delay(&self, now: Instant) -> Option<Duration> {
        let state = self.state();
        state.left(TIMEOUT, now).filter(|_| state.acks >= IN_FLIGHT)
    }

    /// Whether the next Esc may well be the start of a reply.
    pub fn is_expecting(&self, now: Instant) -> bool {
        self.state().left(TIMEOUT, now).is_some()
    }

    /// Waits for the outstanding replies, no longer than `most`.
    pub fn wait(&self, most: Duration) {
        let deadline = Instant::now() + most;
        let mut state = self.state();
        loop {
            let now = Instant::now();
            let timeout = if state.has_replied { TIMEOUT } else { FIRST_TIMEOUT };
            let Some(awaited) = state.left(timeout, now) else { return };
            let Some(left) = deadline.checked_duration_since(now) else { return };
            let woken = self.replied.wait_timeout(state, awaited.min(left));
            state = woken.unwrap_or_else(PoisonError::into_inner).0;
        }
    }

    /// Stops waiting for acknowledgements, which another program may have read.
    pub fn drop_acks(&self) {
        self.state().acks = 0;
    }

    /// The cursor's column, if the terminal gives it within `most`.
    pub fn cursor(&self, most: Duration) -> Option<u16> {
        let is_silent = |state: &mut ReplyState| state.cursor.is_none();
        self.replied.wait_timeout_while(self.state(), most, is_silent).ok()?.0.cursor
    }
}

impl ReplyState {
    /// The time left before `timeout`, if a reply is still awaited.
    fn left(&self, timeout: Duration, now: Instant) -> Option<Duration> {
        let asked = self.asked.filter(|_| self.awaits_attributes || self.acks > 0)?;
        timeout.checked_sub(now.saturating_duration_since(asked))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_wait_for_acknowledgements_but_not_for_ever() {
        let (tracker, now) = (ReplyTracker::default(), Instant::now());
        assert!(!tracker.request_ack(now));
        tracker.receive(QueryReply::Ack, drop);
        assert!(tracker.request_ack(now) && tracker.delay(now).is_none());
        assert!(tracker.request_ack(now) && tracker.delay(now) == Some(TIMEOUT));
        tracker.receive(QueryReply::Ack, drop);
        assert!(tracker.delay(now).is_none() && tracker.request_ack(now));

        let later = now + 2 * TIMEOUT;
        assert!(tracker.delay(later).is_none() && !tracker.request_ack(later));
        assert!(tracker.delay(later).is_none() && !tracker.is_expecting(later));
    }
}
