//! The signals and the hang-up that end or stop the program, for the board and line mode alike.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::sync::OnceLock;
use std::time::{Duration, Instant};
use std::{io, thread};

pub use system::{is_in_background, suspend};
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

use crate::threads;

/// Once the program is asked to end: until when it may wait for a disk or a thread,
const WAITS_END: Duration = Duration::from_millis(550);
/// when the terminal is given back for it,
const RESCUE: Duration = Duration::from_millis(700);
/// and when it is ended, whatever it is doing.
const EXIT: Duration = Duration::from_millis(850);

static ASKED_TO_END: OnceLock<Instant> = OnceLock::new();
static RESCUER: OnceLock<fn()> = OnceLock::new();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// The program is asked to end, or its window is gone.
    End,
    Suspend,
    Continue,
}

/// Has `handle` called, on another thread, for each of the `wanted` signals. The others keep
/// their usual effect. After [`Signal::End`] the program has less than a second left.
pub fn forward(
    wanted: &[Signal],
    handle: impl Fn(Signal) + Clone + Send + 'static,
) -> io::Result<()> {
    system::listen(wanted, move |signal| {
        if signal == Signal::End {
            end_soon();
        }
        handle(signal);
    })
}

/// Sees to it that the program ends within a second, should it fail to by itself.
pub fn end_soon() {
    if ASKED_TO_END.set(Instant::now()).is_ok() {
        threads::spawn(|| {
            thread::sleep(RESCUE);
            // The terminal may be the very thing that is stuck.
            RESCUER.get().copied().map(threads::spawn);
            thread::sleep(EXIT - RESCUE);
            system::exit_at_once()
        });
    }
}

/// Names what gives the terminal back when the program has to be ended by force.
pub fn rescue_with(rescue: fn()) {
    RESCUER.get_or_init(|| rescue);
}

/// How long to wait for something that is `usually` waited for this long: less once the program
/// has been asked to end, so that it has time to say what was not saved.
pub fn patience(usually: Duration) -> Duration {
    ASKED_TO_END
        .get()
        .map_or(usually, |asked| usually.min(WAITS_END.saturating_sub(asked.elapsed())))
}
