//! The signals and the hang-up that end or stop the program, for the board and line mode alike.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::sync::OnceLock;
use std::time::Duration;
use std::{io, thread};

pub use system::{is_in_background, suspend};
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

/// Once the program is asked to end: when the terminal is given back for it,
const RESCUE: Duration = Duration::from_millis(700);
/// and when it is ended, whatever it is doing.
const EXIT: Duration = Duration::from_millis(850);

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
    if damier_app::shutdown::begin() {
        thread::spawn(|| {
            thread::sleep(RESCUE);
            // The terminal may be the very thing that is stuck.
            RESCUER.get().copied().map(thread::spawn);
            thread::sleep(EXIT - RESCUE);
            system::exit_at_once()
        });
    }
}

/// Names what gives the terminal back when the program has to be ended by force.
pub fn rescue_with(rescue: fn()) {
    RESCUER.get_or_init(|| rescue);
}
