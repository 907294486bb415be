//! A running engine, as lines sent and lines received. Nothing here waits without a limit.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;
use std::{io, thread};

use crate::EngineFault;

/// A longer line is read as several.
const LONGEST_LINE: u64 = 1 << 16;
/// How long `receive` blocks, so that its caller can check for a stop or a timeout.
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
    pub fn start(mut command: Command) -> Result<Process, EngineFault> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut group = Group::start(&mut command)
            .map_err(|error| EngineFault::Launch(command.get_program().into(), error.kind()))?;
        let (Some(stdin), Some(stdout)) = (group.leader.stdin.take(), group.leader.stdout.take())
        else {
            return Err(EngineFault::Exited);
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

    /// A write error is ignored: it shows later, as an exit or a timeout.
    pub fn send(&self, line: impl Into<String>) {
        let _ = self.input.send(line.into() + "\n");
    }

    /// The next line, or `None` if there has been none for a moment.
    pub fn receive(&self) -> Result<Option<String>, EngineFault> {
        match self.output.recv_timeout(TICK) {
            Ok(line) => Ok(Some(line)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(EngineFault::Exited),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("quit");
        // It gets five ticks to exit, which closes its output.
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

/// A program and all the processes that it starts, which are ended together: an engine is often
/// launched by a script.
struct Group {
    leader: Child,
    /// A shell that ends the group when its input closes, which happens however Damier ends.
    #[cfg(unix)]
    watcher: Option<Child>,
}

#[cfg(unix)]
impl Group {
    fn start(command: &mut Command) -> io::Result<Group> {
        use std::os::unix::process::CommandExt;

        let leader = command.process_group(0).spawn()?;
        let mut watcher = Command::new("/bin/sh");
        watcher.args(["-c", r#"read -r _; kill -s KILL -- "-$0""#, &leader.id().to_string()]);
        watcher.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        // In a group of its own, it outlasts the Ctrl-C or the hang-up that ends Damier.
        Ok(Group { leader, watcher: watcher.env_clear().process_group(0).spawn().ok() })
    }

    fn end_descendants(&mut self) {
        // Waiting closes its input.
        let _ = self.watcher.take().map(|mut watcher| watcher.wait());
    }
}

#[cfg(not(unix))]
impl Group {
    fn start(command: &mut Command) -> io::Result<Group> {
        Ok(Group { leader: command.spawn()? })
    }

    fn end_descendants(&mut self) {
        if let Ok(None) = self.leader.try_wait() {
            let mut taskkill = Command::new("taskkill");
            taskkill.args(["/F", "/T", "/PID", &self.leader.id().to_string()]);
            let _ = taskkill.stdout(Stdio::null()).stderr(Stdio::null()).status();
        }
    }
}

impl Group {
    /// The leader is reaped last, so that its process id cannot be reused before the group is
    /// killed.
    fn end(&mut self) {
        self.end_descendants();
        if self.leader.kill().is_ok() {
            let _ = self.leader.wait();
        }
    }
}
