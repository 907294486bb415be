//! The signals and the hang-up that end or stop the program, for the board and line mode alike.

use std::io;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// The program is asked to end, or its window is gone.
    End,
    Suspend,
    Continue,
}

/// Has `handle` called, on another thread, for each of the `wanted` signals. The others keep
/// their usual effect.
#[cfg(unix)]
pub fn forward(
    wanted: &[Signal],
    handle: impl Fn(Signal) + Clone + Send + 'static,
) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};

    let meaning = |number| match number {
        SIGTSTP => Signal::Suspend,
        SIGCONT => Signal::Continue,
        _ => Signal::End,
    };
    let numbers = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT];
    let numbers = numbers.into_iter().filter(|&number| wanted.contains(&meaning(number)));
    let mut signals = signal_hook::iterator::Signals::new(numbers)?;
    // Caught, a limit on file size fails the save instead of killing the program.
    signal_hook::flag::register(SIGXFSZ, Default::default())?;

    let on_hang_up = handle.clone();
    std::thread::spawn(move || signals.forever().map(meaning).for_each(handle));
    if io::IsTerminal::is_terminal(&io::stdin()) {
        std::thread::spawn(move || hangs_up().then(|| on_hang_up(Signal::End)));
    }
    Ok(())
}

#[cfg(not(unix))]
pub fn forward(_: &[Signal], _: impl Fn(Signal) + Clone + Send + 'static) -> io::Result<()> {
    Ok(())
}

/// Waits for the terminal to close, which does not always bring a signal, and which crossterm's
/// reader does not report. It is false at once where that cannot be watched for.
#[cfg(unix)]
fn hangs_up() -> bool {
    use rustix::event::{PollFd, PollFlags, poll};

    let input = io::stdin();
    let mut watched = [PollFd::new(&input, PollFlags::empty())];
    while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
    watched[0].revents().contains(PollFlags::HUP)
}

/// Stops the program until it is continued.
pub fn suspend() -> io::Result<()> {
    #[cfg(unix)]
    signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
    Ok(())
}
