//! What every command is given: the folders, and the settings with the flags laid over them.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, anyhow};
use damier_app::locale;
use damier_app::store::progress::Progress;
use damier_app::store::{self, Home};
use damier_app::text::{self, Lang, course, saves};
use damier_engine::{Outside, Program, Stop};
use damier_rules::Rules;

use super::args::Arguments;
use crate::plain::{self, Console};
use crate::tui::preferences::Preferences;
use crate::tui::theme::Terminal;
use crate::tui::{self, Context, Route};

#[derive(Clone)]
pub struct Session {
    pub lang: Lang,
    pub home: Home,
    pub preferences: Preferences,
    /// What is wrong in the settings file, a sentence each.
    pub mistakes: Vec<String>,
    /// Whether to answer in lines of text: `--plain`, or no terminal to draw on.
    pub is_plain: bool,
    /// Whether those lines go to a person at a terminal, who is asked where a pipe gets a list.
    pub is_spoken: bool,
}

impl Session {
    pub fn new(arguments: &Arguments) -> Session {
        let home = Home::locate();
        let (mut preferences, mistakes) = Preferences::load(&home);
        preferences.language = arguments.lang.or(preferences.language);
        preferences.theme = arguments.theme.unwrap_or(preferences.theme);
        preferences.pieces = arguments.pieces.unwrap_or(preferences.pieces);
        let lang = preferences.lang();
        let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        let is_at_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        let is_plain = arguments.plain || is_dumb || !is_at_terminal;
        Session {
            lang,
            mistakes: mistakes.iter().map(|mistake| mistake.sentence(lang, &home)).collect(),
            home,
            preferences,
            is_plain,
            is_spoken: is_plain && is_at_terminal,
        }
    }

    /// The same session with `engine` for this game, once it has shown that it plays it.
    pub fn with_engine<R: Rules>(&self, engine: Option<&Program>) -> Result<Session> {
        let mut session = self.clone();
        if let Some(program) = engine {
            let greeting = Outside::new(program.clone()).greet::<R>(&Stop::default());
            greeting.map_err(|fault| anyhow!(text::engine::fault(self.lang, &fault)))?;
            session.preferences.engines.set(R::GAME, Some(program.clone()));
        }
        Ok(session)
    }

    /// Waits briefly for the last writes, and says so if a learner's progress is not on disk.
    pub fn close(&self) {
        let progress = Progress::close(self.home.progress());
        course::progress_fault(self.lang, &progress).inspect(|sentence| super::warn(sentence));
        let answers = self.home.puzzles();
        if let Some(error) = damier_app::store::puzzles::fault(&answers) {
            super::warn(&damier_app::text::puzzles::unkept(self.lang, &answers, &error));
        }
    }

    /// Runs line mode. The games that the disk has refused are printed at its end.
    pub fn console(&self, run: impl FnOnce(&mut Console) -> io::Result<()>) -> Result<()> {
        self.mistakes.iter().for_each(|sentence| super::warn(sentence));
        let mut console = Console::start(self.lang, &self.home, self.preferences.engines.clone())?;
        store::sweep(&self.home);
        let result = run(&mut console)
            .and_then(|()| if console.wants_menu() { plain::home(&mut console) } else { Ok(()) });
        for unsaved in console.finish() {
            let farewell = saves::farewell(self.lang, &unsaved);
            writeln!(io::stdout(), "{farewell}").unwrap_or_else(|_| super::warn(&farewell));
        }
        Ok(result?)
    }

    /// Runs the full-screen interface from the screen of `first`.
    pub fn show(&self, first: Route) -> Result<()> {
        self.show_under(first, Vec::new())
    }

    /// The same, under a notice of these `sentences`.
    pub fn show_under(&self, first: Route, sentences: Vec<String>) -> Result<()> {
        let terminal = Terminal::detect(locale::variable);
        let mut cx = Context::new(self.preferences.clone(), terminal, self.home.clone());
        let sentences = [self.mistakes.clone(), sentences].concat();
        cx.notice = (!sentences.is_empty()).then(|| sentences.join("\n"));
        store::sweep(&self.home);
        for unsaved in tui::run(cx, first)? {
            super::warn(&saves::farewell(self.lang, &unsaved));
        }
        Ok(())
    }
}
