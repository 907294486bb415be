//! A program and all that it starts, ended together: an engine is often behind a script.

use std::io;
use std::process::{Child, Command, Stdio};

pub struct Group {
    pub leader: Child,
    /// A shell that ends the group when its input closes, which happens however Damier ends.
    #[cfg(unix)]
    watcher: Option<Child>,
}

#[cfg(unix)]
impl Group {
    pub fn start(command: &mut Command) -> io::Result<Group> {
        use std::os::unix::process::CommandExt;

        let leader = command.process_group(0).spawn()?;
        let mut watcher = Command::new("/bin/sh");
        watcher.args(["-c", r#"read -r _; kill -s KILL -- "-$0""#, &leader.id().to_string()]);
        watcher.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        // In a group of its own, it outlasts the Ctrl-C or the hang-up that ends Damier.
        Ok(Group { leader, watcher: watcher.env_clear().process_group(0).spawn().ok() })
    }

    fn end_followers(&mut self) {
        // Waiting closes its input.
        let _ = self.watcher.take().map(|mut watcher| watcher.wait());
    }
}

#[cfg(not(unix))]
impl Group {
    pub fn start(command: &mut Command) -> io::Result<Group> {
        Ok(Group { leader: command.spawn()? })
    }

    fn end_followers(&mut self) {
        if let Ok(None) = self.leader.try_wait() {
            let mut taskkill = Command::new("taskkill");
            taskkill.args(["/F", "/T", "/PID", &self.leader.id().to_string()]);
            let _ = taskkill.stdout(Stdio::null()).stderr(Stdio::null()).status();
        }
    }
}

impl Group {
    /// The leader is waited for last: until then, no other process can be given its number.
    pub fn end(&mut self) {
        self.end_followers();
        if self.leader.kill().is_ok() {
            let _ = self.leader.wait();
        }
    }
}
