//! Runs the program in a folder of its own.

#[cfg_attr(windows, allow(dead_code))]
mod pictures;
mod pty;
mod terminal;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub use pictures::*;
use tempfile::TempDir;
pub use terminal::*;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_damier");

/// A user's `DAMIER_HOME` and environment. It outlives the runs, as their disk does.
pub struct Home {
    folder: TempDir,
    env: Vec<(String, String)>,
}

pub struct Output {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Home {
    pub fn new() -> Home {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().to_str().unwrap().to_owned();
        // Windows finds a program's libraries through these.
        let kept = ["PATH", "SYSTEMROOT"].into_iter().filter(|_| cfg!(windows));
        let env = kept.filter_map(|name| Some((name.into(), std::env::var(name).ok()?))).collect();
        let home = Home { folder, env };
        home.env("DAMIER_HOME", &path).env("LANG", "C.UTF-8").env("TERM", "xterm-256color")
    }

    pub fn env(mut self, name: &str, value: &str) -> Home {
        self.env.push((name.into(), value.into()));
        self
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Writes a file in the folder, which is also where the program runs.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        path
    }

    /// The text of each saved game.
    pub fn saves(&self) -> Vec<String> {
        let files = self.path().join("games").read_dir().into_iter().flatten().flatten();
        let saves = files.filter(|file| !file.file_name().to_string_lossy().starts_with('.'));
        saves.map(|file| std::fs::read_to_string(file.path()).unwrap()).collect()
    }

    /// The entries of everyone's log, each person's in a text of its own.
    pub fn logs(&self) -> Vec<String> {
        let files = self.path().join("people").read_dir().into_iter().flatten().flatten();
        let logs = files.filter(|file| file.file_name().to_string_lossy().ends_with(".jsonl"));
        logs.map(|file| std::fs::read_to_string(file.path()).unwrap()).collect()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(args).env_clear().envs(self.env.clone()).current_dir(self.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs the program to its end, through pipes.
    pub fn run(&self, args: &[&str], input: impl AsRef<[u8]>) -> Output {
        let mut child = self.command(args).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        Output {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Starts the program in a terminal of 80x24, and waits for its first frame.
    pub fn start(&self, args: &[&str]) -> Terminal {
        self.start_with(Pictures::default(), args)
    }

    /// The same in a terminal that may answer questions and show pictures.
    pub fn start_with(&self, pictures: Pictures, args: &[&str]) -> Terminal {
        Terminal::start(self, pictures, PROGRAM, args)
    }

    /// The same for a shell script, in which `$0` is the program.
    #[cfg(unix)]
    pub fn start_script(&self, script: &str) -> Terminal {
        self.start_script_with(Pictures::default(), script)
    }

    #[cfg(unix)]
    pub fn start_script_with(&self, pictures: Pictures, script: &str) -> Terminal {
        Terminal::start(self, pictures, "/bin/bash", &["-c", script, PROGRAM])
    }
}

impl Output {
    /// Standard output, once the status is known to be 0.
    #[track_caller]
    pub fn succeeded(self) -> String {
        assert_eq!(self.status, 0, "{}{}", self.stdout, self.stderr);
        self.stdout
    }
}
