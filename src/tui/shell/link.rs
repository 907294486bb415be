//! The answers that the terminal owes. They tell when a slow link is behind, and none may be left
//! for the shell to read as keys.

use std::sync::{Condvar, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::tui::graphics::Answer;

/// Pictures are held back while this many frames have no receipt.
const IN_FLIGHT: usize = 2;
/// An answer is no longer counted on after this long.
const PATIENCE: Duration = Duration::from_secs(2);
/// A terminal that has never answered is waited for only this long after it was asked.
const FIRST_PATIENCE: Duration = Duration::from_millis(250);

/// Shared with the thread that reads.
pub(super) static LINK: LazyLock<Link> = LazyLock::new(Link::default);

#[derive(Default)]
pub(super) struct Link {
    debts: Mutex<Debts>,
    answered: Condvar,
}

#[derive(Default)]
struct Debts {
    /// When the last question went out.
    asked: Option<Instant>,
    has_answered: bool,
    owes_attributes: bool,
    gives_receipts: bool,
    receipts: usize,
    cursor: Option<u16>,
}

impl Link {
    fn debts(&self) -> MutexGuard<'_, Debts> {
        damier_app::lock(&self.debts)
    }

    /// Notes that the first questions are about to be sent.
    pub fn ask(&self, now: Instant) {
        let mut debts = self.debts();
        (debts.asked, debts.owes_attributes) = (Some(now), true);
    }

    pub fn was_asked(&self) -> bool {
        self.debts().asked.is_some()
    }

    /// Whether to ask for a receipt for the frame that is about to be sent. If so, it is owed.
    pub fn wants_receipt(&self, now: Instant) -> bool {
        let mut debts = self.debts();
        // A frame gets past so many others only when their receipts have been given up on.
        debts.gives_receipts &= debts.receipts < IN_FLIGHT;
        if debts.gives_receipts {
            (debts.asked, debts.receipts) = (Some(now), debts.receipts + 1);
        }
        debts.gives_receipts
    }

    /// Notes an answer. Whoever waits for it wakes only after `pass_on` has had it.
    pub fn hear(&self, answer: Answer, pass_on: impl FnOnce(Answer)) {
        let mut debts = self.debts();
        debts.has_answered = true;
        match answer {
            Answer::Attributes { .. } => debts.owes_attributes = false,
            Answer::Receipt => {
                (debts.gives_receipts, debts.receipts) = (true, debts.receipts.saturating_sub(1));
            }
            Answer::Cursor(column) => debts.cursor = Some(column),
            _ => {}
        }
        pass_on(answer);
        self.answered.notify_all();
    }

    /// How much longer frames are held back, unless a receipt comes.
    pub fn delay(&self, now: Instant) -> Option<Duration> {
        let debts = self.debts();
        debts.left(PATIENCE, now).filter(|_| debts.receipts >= IN_FLIGHT)
    }

    /// Whether the next Esc may well be the start of an answer.
    pub fn is_expecting(&self, now: Instant) -> bool {
        self.debts().left(PATIENCE, now).is_some()
    }

    /// Waits for what is owed, for `most` at most.
    pub fn settle(&self, most: Duration) {
        let deadline = Instant::now() + most;
        let mut debts = self.debts();
        loop {
            let now = Instant::now();
            let owed = debts.left(if debts.has_answered { PATIENCE } else { FIRST_PATIENCE }, now);
            let Some((owed, left)) = owed.zip(deadline.checked_duration_since(now)) else { return };
            let woken = self.answered.wait_timeout(debts, owed.min(left));
            debts = woken.unwrap_or_else(PoisonError::into_inner).0;
        }
    }

    /// Writes off the receipts that went to another program.
    pub fn forgive(&self) {
        self.debts().receipts = 0;
    }

    /// The cursor's column, if the terminal gives it within `most`.
    #[cfg_attr(windows, expect(dead_code, reason = "the console is asked nothing"))]
    pub fn cursor(&self, most: Duration) -> Option<u16> {
        let is_silent = |debts: &mut Debts| debts.cursor.is_none();
        self.answered.wait_timeout_while(self.debts(), most, is_silent).ok()?.0.cursor
    }
}

impl Debts {
    fn left(&self, patience: Duration, now: Instant) -> Option<Duration> {
        let asked = self.asked.filter(|_| self.owes_attributes || self.receipts > 0)?;
        patience.checked_sub(now.saturating_duration_since(asked))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_wait_for_receipts_but_not_for_ever() {
        let (link, now) = (Link::default(), Instant::now());
        assert!(!link.wants_receipt(now));
        link.hear(Answer::Receipt, drop);
        assert!(link.wants_receipt(now) && link.delay(now).is_none());
        assert!(link.wants_receipt(now) && link.delay(now) == Some(PATIENCE));
        link.hear(Answer::Receipt, drop);
        assert!(link.delay(now).is_none() && link.wants_receipt(now));

        let later = now + 2 * PATIENCE;
        assert!(link.delay(later).is_none() && !link.wants_receipt(later));
        assert!(link.delay(later).is_none() && !link.is_expecting(later));
    }
}
