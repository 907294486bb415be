//! Reads a Unix terminal.

use std::io;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;

use super::Incoming;
use super::decoder::InputDecoder;

/// Passes each event and reply to `take`, until the terminal closes.
pub fn read(is_expecting: impl Fn() -> bool, take: impl Fn(Incoming)) {
    let (input, mut decoder, mut bytes) = (io::stdin(), InputDecoder::default(), [0; 1024]);
    loop {
        let timeout = decoder.patience(&is_expecting).and_then(|it| Timespec::try_from(it).ok());
        // Poll first: a blocking read would stop the program whenever it is in the background.
        let read = match poll(&mut [PollFd::new(&input, PollFlags::IN)], timeout.as_ref()) {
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
