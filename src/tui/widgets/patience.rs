//! How long keys are held back for an answer from the disk.

use std::time::{Duration, Instant};

use crate::tui::shell::Context;

const LONGEST: Duration = Duration::from_secs(1);

/// Keys that are typed ahead keep their meaning, and yet Esc can give up on a disk that hangs.
/// The default has run out.
#[derive(Clone, Copy, Default)]
pub struct Patience(Option<Instant>);

impl Patience {
    pub fn new(cx: &Context) -> Patience {
        Patience(Some(cx.now + LONGEST))
    }

    /// Call it at each event.
    pub fn wear(&mut self, cx: &Context) {
        self.0.take_if(|end| cx.now >= *end);
    }

    /// When it runs out, unless it has.
    pub fn end(self) -> Option<Instant> {
        self.0
    }
}
