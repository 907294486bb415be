//! The programs that the user has named as outside engines.

use std::path::{Path, PathBuf};
use std::process::Command;

use damier_rules::GameKind;

/// An engine's file and its arguments. Only the command line and the settings name one: no game,
/// saved or opened, can.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    pub path: PathBuf,
    pub arguments: Vec<String>,
}

impl From<&str> for Program {
    /// Reads `stockfish`, `dame hub` or `/My Engines/scan hub`. The path is as many words as name a
    /// file, or else the first. No shell is involved, and only a leading `~/` is expanded.
    fn from(text: &str) -> Program {
        let text = text.trim();
        let path = |end: usize| match (text[..end].strip_prefix("~/"), std::env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => PathBuf::from(&text[..end]),
        };
        let ends = || text.match_indices(' ').map(|(end, _)| end).chain([text.len()]);
        let end = ends().rfind(|&end| path(end).is_file()).or(ends().next()).unwrap_or(0);
        let arguments = text[end..].split_whitespace().map(String::from).collect();
        Program { path: path(end), arguments }
    }
}

impl Program {
    /// Its name as a player.
    pub fn name(&self) -> String {
        self.path.file_stem().unwrap_or(self.path.as_os_str()).to_string_lossy().into()
    }

    /// The command that runs it, with one more argument if there is `mode`.
    pub(super) fn command(&self, mode: Option<&str>) -> Command {
        // As in a shell, a bare name is looked for on the `PATH` and never in the current folder.
        let has_folder = self.path.components().count() > 1;
        let path = std::path::absolute(&self.path).ok().filter(|_| has_folder);
        let mut command = Command::new(path.as_ref().unwrap_or(&self.path));
        // Engines look for their data beside them. The folder is kept if an argument is a path from
        // it.
        if let Some(folder) = path.as_deref().and_then(Path::parent)
            && self.arguments.iter().all(|argument| !Path::new(argument).exists())
        {
            command.current_dir(folder);
        }
        command.args(&self.arguments).args(mode);
        command
    }
}

/// One for each game, from the settings or the command line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Engines([Option<Program>; 2]);

impl Engines {
    pub fn get(&self, game: GameKind) -> Option<&Program> {
        self.0[game as usize].as_ref()
    }

    pub fn set(&mut self, game: GameKind, program: Option<Program>) {
        self.0[game as usize] = program;
    }
}
