//! Line mode: one move or command a line, and answers in sentences with no escape codes.

mod command;
mod console;
mod lesson;

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Duration;

pub use console::Console;
pub use lesson::teach;

use crate::computer::Playable;
use crate::play_time::PlayTime;
use crate::signals::{self, Signal};

/// No move or command is longer. The rest of such a line is skipped.
const LONGEST_LINE: u64 = 1024;
/// How often a running clock is looked at.
const GLANCE: Duration = Duration::from_millis(250);

/// Plays until `quit` or the end of the input.
pub fn run<R: Playable>(mut console: Console<R, impl io::Write>) -> io::Result<()> {
    let (lines, mut time) = (read_lines()?, PlayTime::default());
    console.greet(&time)?;
    loop {
        let due = console.is_running().then(|| time.now() + GLANCE);
        match time.wait(&lines, due) {
            Ok(line) if console.answer(&line, &time)?.is_break() => break,
            Ok(_) => {}
            Err(RecvTimeoutError::Timeout) => console.watch_clock(time.now())?,
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    console.leave(time.now())
}

/// Standard input, read on a thread so that a flag can fall while nobody types. Its end, and a
/// signal to end, come as the line `quit`.
fn read_lines() -> io::Result<Receiver<String>> {
    let (sender, lines) = mpsc::sync_channel(0);
    let ends = sender.clone();
    let quit = move || drop(ends.send("quit".to_owned()));
    let on_signal = quit.clone();
    signals::forward(&[Signal::End], move |_| on_signal())?;
    std::thread::spawn(move || {
        let _ = forward_lines(&sender);
        quit();
    });
    Ok(lines)
}

fn forward_lines(sender: &SyncSender<String>) -> io::Result<()> {
    let mut input = io::stdin().lock();
    loop {
        let mut bytes = Vec::new();
        let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
        if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        let text = String::from_utf8_lossy(&bytes);
        let mut lines = text.trim_start_matches('\u{FEFF}').split('\r');
        if length == 0 || lines.any(|line| sender.send(line.trim().to_owned()).is_err()) {
            return Ok(());
        }
    }
}
