//! Ctrl-C, Ctrl-Break and the closing of the console on Windows, which has no job control.

use std::sync::OnceLock;
use std::sync::mpsc::{self, Sender};
use std::{io, thread};

use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::core::BOOL;

use super::Signal;

static EVENTS: OnceLock<Sender<Signal>> = OnceLock::new();

#[allow(unsafe_code)]
pub fn listen(_: &[Signal], handle: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
    let (sender, events) = mpsc::channel();
    EVENTS.get_or_init(|| sender);
    thread::spawn(move || events.into_iter().for_each(handle));
    // SAFETY: the handler has the signature that Windows expects, and lasts as long as the program.
    match unsafe { SetConsoleCtrlHandler(Some(on_event), 1) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// Windows ends the program as soon as this returns from a closing console, so it never does: the
/// program ends by itself once it has saved.
extern "system" fn on_event(_: u32) -> BOOL {
    EVENTS.get().map(|events| events.send(Signal::End));
    loop {
        thread::park();
    }
}

pub fn suspend(_whole_job: bool) {}

pub fn is_in_background() -> bool {
    false
}

pub fn exit_at_once() -> ! {
    std::process::exit(0)
}
