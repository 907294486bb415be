//! One thread that does the small writes in the order asked, so that no key waits for the disk.

use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use crate::shutdown;

type Work = Box<dyn FnOnce() + Send>;

/// The thread starts when it is first needed.
static QUEUE: OnceLock<Sender<Work>> = OnceLock::new();

/// Runs `work` after everything queued before it, whether or not its result is waited for.
pub fn later<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Receiver<T> {
    let queue = QUEUE.get_or_init(|| {
        let (sender, queue) = mpsc::channel::<Work>();
        thread::spawn(move || queue.into_iter().for_each(|work| work()));
        sender
    });
    let (sender, result) = mpsc::channel();
    let _ = queue.send(Box::new(move || drop(sender.send(work()))));
    result
}

/// Waits until all that has been asked is done: `longest` at most, and less after a signal to end.
pub fn flush(longest: Duration) {
    if QUEUE.get().is_some() {
        let _ = later(|| ()).recv_timeout(shutdown::patience(longest));
    }
}

/// Waits until all that has been asked is done, however long that takes.
#[cfg(any(test, feature = "testing"))]
pub fn settle() {
    later(|| ()).recv().unwrap();
}
