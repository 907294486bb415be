//! Signals, job control and the hang-up on Unix.

use std::io::{self, IsTerminal};
use std::time::Duration;
use std::{mem, ptr, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::getpgrp;
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};

use super::Signal;

pub fn listen(
    wanted: &[Signal],
    handle: impl Fn(Signal) + Clone + Send + 'static,
) -> io::Result<()> {
    let meaning = |number| match number {
        SIGTSTP => Signal::Suspend,
        SIGCONT => Signal::Continue,
        SIGWINCH => Signal::Resize,
        _ => Signal::End,
    };
    let numbers = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH];
    let numbers = numbers.into_iter().filter(|&number| wanted.contains(&meaning(number)));
    let mut signals = signal_hook::iterator::Signals::new(numbers)?;
    // With SIGXFSZ caught, a limit on file size fails the save instead of killing the program.
    signal_hook::flag::register(SIGXFSZ, Default::default())?;

    let on_hang_up = handle.clone();
    thread::spawn(move || signals.forever().map(meaning).for_each(handle));
    if io::stdin().is_terminal() {
        thread::spawn(move || {
            wait_for_hang_up();
            on_hang_up(Signal::End);
        });
    }
    Ok(())
}

/// A terminal that closes does not always send SIGHUP.
fn wait_for_hang_up() {
    /// macOS reports a hang-up only to a poll that asks for input too, and none for `/dev/tty`.
    const ASKED: PollFlags =
        if cfg!(target_os = "linux") { PollFlags::empty() } else { PollFlags::IN };
    /// Lets the reader take the input that woke the poll.
    const PAUSE: Duration = Duration::from_millis(100);

    let input = io::stdin();
    loop {
        let mut watched = [PollFd::new(&input, ASKED)];
        let _ = poll(&mut watched, None);
        if watched[0].revents().contains(PollFlags::HUP) || !input.is_terminal() {
            return;
        }
        thread::sleep(PAUSE);
    }
}

/// Stops the program until it is continued. With `whole_job` it also stops the script that started
/// it, as Ctrl-Z would. Without job control the system ignores the request.
#[allow(unsafe_code)]
pub fn suspend(whole_job: bool) {
    // SAFETY: a zeroed `sigaction` is valid, and the pointers are to locals or null. The only
    // handler that is installed is the one that was there before.
    unsafe {
        let (mut plain, mut caught): (libc::sigaction, libc::sigaction) = mem::zeroed();
        plain.sa_sigaction = libc::SIG_IGN;
        libc::sigaction(SIGTSTP, &plain, &mut caught);
        if whole_job && tcgetpgrp(io::stdin()) == Ok(getpgrp()) {
            libc::kill(0, SIGTSTP);
        }
        plain.sa_sigaction = libc::SIG_DFL;
        libc::sigaction(SIGTSTP, &plain, ptr::null_mut());
        libc::raise(SIGTSTP);
        libc::sigaction(SIGTSTP, &caught, ptr::null_mut());
    }
}

/// Whether the terminal belongs to another job just now.
pub fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|job| job != getpgrp())
}

/// Flushes nothing and waits for nothing.
pub fn exit_at_once() -> ! {
    signal_hook::low_level::exit(0)
}
