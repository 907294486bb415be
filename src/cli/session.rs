//! What every command is given: the folders, and the settings with the flags laid over them.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, anyhow};
use damier_app::control::Services;
use damier_app::flow::Route;
use damier_app::locale;
use damier_app::people::People;
use damier_app::settings::Settings;
use damier_app::store::{self, Home};
use damier_app::text::{self, Lang, saves};
use damier_engine::{Outside, Program, Stop};
use damier_rules::Rules;

use super::args::Arguments;
use crate::plain::{self, Console};
use crate::tui::theme::Capabilities;
use crate::tui::{self, Context};

#[derive(Clone)]
pub struct Session {
    pub lang: Lang,
    pub home: Home,
    pub people: People,
    pub settings: Settings,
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
        let (mut settings, mistakes) = Settings::load(&home);
        settings.language = arguments.lang.or(settings.language);
        settings.theme = arguments.theme.unwrap_or(settings.theme);
        settings.pieces = arguments.pieces.unwrap_or(settings.pieces);
        let lang = settings.lang();
        let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        let is_at_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        let is_plain = arguments.plain || is_dumb || !is_at_terminal;
        Session {
            lang,
            mistakes: mistakes.iter().map(|mistake| mistake.sentence(lang, &home)).collect(),
            people: People::at(&home),
            home,
            settings,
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
            session.settings.engines.set(R::GAME, Some(program.clone()));
        }
        Ok(session)
    }

    /// Waits briefly for the last writes, and says so if a learner's progress is not on disk.
    pub fn close(&self) {
        let (untold, unwritten) = (self.people.take_fault(), self.people.close());
        if let Some(fault) = unwritten.or(untold) {
            super::warn(&text::people::fault(self.lang, &fault));
        }
    }

    pub fn services(&self) -> Services {
        let mut services = Services::new(&self.home, || {});
        (services.settings, services.people) = (self.settings.clone(), self.people.clone());
        services
    }

    /// Runs the screens or line mode, from `first`.
    pub fn open(&self, first: Route) -> Result<()> {
        self.open_with(first, self.services(), Vec::new())
    }

    /// The same with these `services`, and with `warnings` to give first.
    pub fn open_with(&self, first: Route, services: Services, warnings: Vec<String>) -> Result<()> {
        let warnings = [self.mistakes.clone(), warnings].concat();
        store::sweep(&self.home);
        if self.is_plain {
            warnings.iter().for_each(|sentence| super::warn(sentence));
            return self.run_line_mode(first, services);
        }
        let terminal = Capabilities::detect(locale::variable);
        let mut cx = Context::new(terminal, services);
        cx.notice = (!warnings.is_empty()).then(|| warnings.join("\n"));
        for unsaved in tui::run(cx, first)? {
            super::warn(&saves::farewell(self.lang, &unsaved));
        }
        Ok(())
    }

    /// The games that the disk has refused are printed at the end.
    fn run_line_mode(&self, first: Route, services: Services) -> Result<()> {
        let mut console = Console::start(self.lang, services, self.is_spoken)?;
        let result = plain::run(&mut console, first);
        for unsaved in console.finish() {
            let farewell = saves::farewell(self.lang, &unsaved);
            writeln!(io::stdout(), "{farewell}").unwrap_or_else(|_| super::warn(&farewell));
        }
        Ok(result?)
    }

    /// Whether lines go to a pipe, which gets a list where a person would be asked to choose.
    pub fn is_piped(&self) -> bool {
        self.is_plain && !self.is_spoken
    }
}
