//! The time that is left once the program has been asked to end.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

/// How long a disk or a thread may still be waited for.
const GRACE: Duration = Duration::from_millis(550);

static BEGAN: OnceLock<Instant> = OnceLock::new();

/// Notes that the program has been asked to end, and says whether that is the first time.
pub fn begin() -> bool {
    BEGAN.set(Instant::now()).is_ok()
}

/// How long to wait for something that is `usually` waited for this long: less once the program
/// has been asked to end, so that it has time to say what was not saved.
pub fn patience(usually: Duration) -> Duration {
    BEGAN.get().map_or(usually, |began| usually.min(GRACE.saturating_sub(began.elapsed())))
}
