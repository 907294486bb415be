//! How long keys are held back for an answer from the disk.

use std::time::{Duration, Instant};

use crate::tui::shell::Context;

const LONGEST: Duration = Duration::from_secs(1);

/// Input waits for the answer, so that keys typed ahead keep their meaning. The wait has a limit,
/// so that Esc still works when a disk hangs. The default holds nothing back.
#[derive(Clone, Copy, Default)]
pub struct KeyHold(Option<Instant>);

impl KeyHold {
    pub fn new(cx: &Context) -> KeyHold {
        KeyHold(Some(cx.now + LONGEST))
    }

    /// Ends the hold if its time is up. Call it at each event.
    pub fn expire(&mut self, cx: &Context) {
        self.0.take_if(|end| cx.now >= *end);
    }

    /// When it runs out, unless it has.
    pub fn end(self) -> Option<Instant> {
        self.0
    }
}
