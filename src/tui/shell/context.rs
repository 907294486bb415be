//! What screens are given of the world: language, looks, folders, time and chance.

use std::path::PathBuf;
use std::time::Instant;

use damier_app::control::Services;
use damier_app::text::{Lang, msg, say};
use ratatui::layout::Position;

use crate::tui::event::{Key, Shortcut};
use crate::tui::graphics::{Graphics, Support};
use crate::tui::preferences::Preferences;
use crate::tui::theme::{Terminal, Theme};

pub struct Context {
    pub lang: Lang,
    pub theme: Theme,
    /// After changing them, call [`Context::apply_preferences`].
    pub preferences: Preferences,
    /// Where exported games go: the folder that the program was started in.
    pub exports: PathBuf,
    /// The time of the event in hand. It stands still while the program is stopped.
    pub now: Instant,
    pub rng: fastrand::Rng,
    /// What the terminal is about to be asked to copy.
    pub clipboard: Option<String>,
    /// Shown over the foot of the screen until the next key or click.
    pub notice: Option<String>,
    /// The screen in view gets a tick when they have news.
    pub services: Services,
    pub(super) is_ringing: bool,
    /// Whether names in two-cell letters are shown, though all else is drawn in ASCII.
    pub(super) keeps_wide_letters: bool,
    /// What is known of the terminal's pictures.
    pub(super) support: Support,
    /// Where the mouse has been dragged to, since its button went down.
    pub pointer: Option<Position>,
    terminal: Terminal,
}

impl Context {
    pub fn new(preferences: Preferences, terminal: Terminal, services: Services) -> Context {
        let lang = preferences.lang();
        Context {
            lang,
            theme: theme(&preferences, terminal, lang),
            preferences,
            services,
            exports: std::env::current_dir().unwrap_or_default(),
            now: Instant::now(),
            rng: fastrand::Rng::new(),
            clipboard: None,
            notice: None,
            is_ringing: false,
            keeps_wide_letters: false,
            support: Support::default(),
            pointer: None,
            terminal,
        }
    }

    pub fn apply_preferences(&mut self) {
        self.lang = self.preferences.lang();
        self.services.names = self.preferences.names.clone();
        self.theme = theme(&self.preferences, self.terminal, self.lang);
    }

    /// How boards are sent as pictures. With none, they are drawn in cells.
    pub fn graphics(&self) -> Option<Graphics> {
        self.support.graphics(self.preferences.pieces)
    }

    /// Draws in ASCII from now on, since blocks and lines would not fit their cells.
    pub(super) fn avoid_wide_blocks(&mut self) {
        self.terminal.unicode = false;
        // When GNU screen widens blocks, it also loses count of columns after a wide letter.
        self.keeps_wide_letters = damier_app::locale::variable("STY").is_none();
        self.apply_preferences();
    }

    /// Rings the terminal's bell, if the player wants it.
    pub fn ring(&mut self) {
        self.is_ringing |= self.preferences.bell;
    }

    /// What is written on a key: nothing, if the player has given its sign to something else.
    pub fn key_name(&self, key: Key) -> String {
        let id = match key {
            Key::Char(' ') => msg!("key-space"),
            Key::Char(sign) if self.preferences.keys.key(sign) != key => return " ".into(),
            Key::Char(sign) => return sign.into(),
            Key::Do(shortcut) => {
                return self.preferences.keys.letter(shortcut).unwrap_or(' ').into();
            }
            Key::Up => return "↑".into(),
            Key::Down => return "↓".into(),
            Key::Left => return "←".into(),
            Key::Right => return "→".into(),
            Key::Speak => msg!("key-speak"),
            Key::Enter => msg!("key-enter"),
            Key::Esc => msg!("key-esc"),
            Key::Tab => msg!("key-tab"),
            Key::BackTab => msg!("key-back-tab"),
            Key::Backspace => msg!("key-backspace"),
            Key::Delete => msg!("key-delete"),
            Key::Home => msg!("key-home"),
            Key::End => msg!("key-end"),
            Key::PageUp => msg!("key-page-up"),
            Key::PageDown => msg!("key-page-down"),
        };
        say!(self.lang, id)
    }

    /// The name of the key that does `shortcut`.
    pub fn shortcut_name(&self, shortcut: Shortcut) -> String {
        self.key_name(Key::Do(shortcut))
    }
}

fn theme(preferences: &Preferences, terminal: Terminal, lang: Lang) -> Theme {
    let mut theme = Theme::new(preferences.theme, preferences.pieces, terminal);
    theme.numbers = preferences.numbers;
    theme.letters = lang.letters();
    theme
}
