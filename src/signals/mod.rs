//! Signals and the hang-up, for the screens and line mode alike.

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

/// How long after the request to end the terminal is restored by force.
const RESCUE: Duration = Duration::from_millis(700);
/// How long after that request the program exits, whatever it is doing.
const EXIT: Duration = Duration::from_millis(850);

static RESCUER: OnceLock<fn()> = OnceLock::new();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// The program is asked to end, or its window is gone.
    End,
    Suspend,
    Continue,
    /// The window has changed size. The Windows console reports this among its keys instead.
    Resize,
}

/// Calls `handle`, on another thread, for each of the `wanted` signals. The others keep their usual
/// effect. After [`Signal::End`] the program has less than a second left.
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

/// Starts a watchdog that ends the program within a second, if it has not ended by itself.
pub fn end_soon() {
    if damier_app::shutdown::begin() {
        thread::spawn(|| {
            thread::sleep(RESCUE);
            // On its own thread, since a write to the terminal may block too.
            RESCUER.get().copied().map(thread::spawn);
            thread::sleep(EXIT - RESCUE);
            system::exit_at_once()
        });
    }
}

/// Sets the function that restores the terminal when the watchdog ends the program.
pub fn rescue_with(rescue: fn()) {
    RESCUER.get_or_init(|| rescue);
}
