//! A running engine, as lines sent and lines received. Nothing here waits without a limit.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::thread;
use std::time::Duration;

use super::group::Group;
use crate::Fault;

/// A longer line is read as several.
const LONGEST_LINE: u64 = 1 << 16;
/// How often a wait looks up to see whether it is still wanted.
const TICK: Duration = Duration::from_millis(10);

static RUNNING: Mutex<Vec<Weak<Mutex<Group>>>> = Mutex::new(Vec::new());

/// Ends the engines that other threads are still waiting for. It is called as the program leaves.
pub fn end_engines() {
    RUNNING
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .iter()
        .filter_map(Weak::upgrade)
        .for_each(|group| group.lock().unwrap_or_else(PoisonError::into_inner).end());
}

/// Dropping it ends the program, by force if it has to.
pub struct Process {
    group: Arc<Mutex<Group>>,
    input: Sender<String>,
    output: Receiver<String>,
}

impl Process {
    pub fn start(mut command: Command) -> Result<Process, Fault> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut group = Group::start(&mut command)
            .map_err(|error| Fault::Launch(command.get_program().into(), error.kind()))?;
        let (Some(stdin), Some(stdout)) = (group.leader.stdin.take(), group.leader.stdout.take())
        else {
            return Err(Fault::Exited);
        };
        let ((input, to_write), (read, output)) = (mpsc::channel(), mpsc::sync_channel(256));
        thread::spawn(move || write_lines(stdin, &to_write));
        thread::spawn(move || read_lines(stdout, &read));
        let group = Arc::new(Mutex::new(group));
        let mut running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
        running.retain(|group| group.strong_count() > 0);
        running.push(Arc::downgrade(&group));
        Ok(Process { group, input, output })
    }

    /// A line that cannot be written is not missed here, but by the answer that never comes.
    pub fn send(&self, line: impl Into<String>) {
        let _ = self.input.send(line.into() + "\n");
    }

    /// The next line, or `None` if there has been none for a moment.
    pub fn receive(&self) -> Result<Option<String>, Fault> {
        match self.output.recv_timeout(TICK) {
            Ok(line) => Ok(Some(line)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(Fault::Exited),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("quit");
        // Its output closes as it leaves.
        let _has_left = (0..5).any(|_| self.receive().is_err());
        self.group.lock().unwrap_or_else(PoisonError::into_inner).end();
    }
}

fn write_lines(mut stdin: ChildStdin, lines: &Receiver<String>) {
    let _ = lines.iter().try_for_each(|line| stdin.write_all(line.as_bytes()));
}

fn read_lines(stdout: ChildStdout, lines: &SyncSender<String>) {
    let (mut stdout, mut line) = (BufReader::new(stdout), Vec::new());
    while stdout.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|n| n > 0)
        && lines.send(String::from_utf8_lossy(&line).trim().into()).is_ok()
    {
        line.clear();
    }
}
