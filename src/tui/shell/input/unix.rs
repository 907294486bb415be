//! Waits for bytes and for changes of size, without waking in between.

use std::io;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use signal_hook::consts::SIGWINCH;
use signal_hook::iterator::Signals;

use super::Incoming;
use super::decoder::{Decoder, Pending};

/// How long an Esc waits to turn out to be the start of an answer that is expected.
const ESCAPE: Duration = Duration::from_millis(100);
/// How long the rest of a code may take.
const CODE: Duration = Duration::from_secs(1);

/// Gives all that comes to `take`, until the terminal is gone.
pub fn read(is_expecting: impl Fn() -> bool, take: impl Fn(Incoming)) {
    let (input, mut decoder, mut bytes) = (io::stdin(), Decoder::default(), [0; 1024]);
    loop {
        let patience = match decoder.pending() {
            Pending::Nothing | Pending::Paste => None,
            Pending::Escape => Some(if is_expecting() { ESCAPE } else { Duration::ZERO }),
            Pending::Code => Some(CODE),
        };
        let patience = patience.and_then(|time| Timespec::try_from(time).ok());
        // A read that waited would stop the program whenever it was in the background.
        let read = match poll(&mut [PollFd::new(&input, PollFlags::IN)], patience.as_ref()) {
            Ok(0) => {
                decoder.give_up().into_iter().for_each(&take);
                continue;
            }
            ready => ready.and_then(|_| rustix::io::read(&input, &mut bytes)),
        };
        match read {
            Ok(count @ 1..) => decoder.feed(&bytes[..count]).into_iter().for_each(&take),
            Err(Errno::INTR | Errno::AGAIN) => {}
            Ok(0) | Err(_) => return,
        }
    }
}

/// Has `resized` called, on another thread, whenever the window changes.
pub fn watch_size(resized: impl Fn() + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new([SIGWINCH])?;
    std::thread::spawn(move || signals.forever().for_each(|_| resized()));
    Ok(())
}
