//! What screens are given: the language, the theme, the services, the time and a random generator.

use std::time::Instant;

use damier_app::control::Services;
use damier_app::settings::Settings;
use damier_app::store::{background, write_hint};
use damier_app::text::{Lang, msg, say};
use ratatui::layout::Position;

use crate::tui::event::{Key, Shortcut};
use crate::tui::graphics::{Graphics, QueryReply, Support};
use crate::tui::keymap;
use crate::tui::theme::{Capabilities, Theme};

const TIP_SEEN: &str = "size-tip";

pub struct Context {
    pub lang: Lang,
    pub theme: Theme,
    /// The time of the current event. It does not advance while the program is suspended.
    pub now: Instant,
    pub rng: fastrand::Rng,
    /// Text that the event loop will send to the clipboard.
    pub clipboard: Option<String>,
    /// Shown over the foot of the screen until the next key or click.
    pub notice: Option<String>,
    /// When a background job has a result, the screen in view gets a tick.
    pub services: Services,
    pub(super) is_ringing: bool,
    pub(super) offers_tip: bool,
    /// Whether double-width letters, as in a Japanese name, are kept when all else is ASCII.
    pub(super) keeps_wide_letters: bool,
    /// What is known of the terminal's pictures and blocks.
    pub(super) support: Support,
    /// Where the mouse has been dragged to, since its button went down.
    pub pointer: Option<Position>,
    /// Whether a mouse button has been pressed since the last arrow key, on any screen. Boards
    /// then hide their cursor.
    pub uses_mouse: bool,
    terminal: Capabilities,
}

impl Context {
    pub fn new(terminal: Capabilities, services: Services) -> Context {
        Context {
            lang: services.settings.lang(),
            offers_tip: !services.home.cache(TIP_SEEN).exists(),
            theme: theme(&services.settings, terminal),
            services,
            now: Instant::now(),
            rng: fastrand::Rng::new(),
            clipboard: None,
            notice: None,
            is_ringing: false,
            keeps_wide_letters: false,
            support: Support::default(),
            pointer: None,
            uses_mouse: false,
            terminal,
        }
    }

    /// To be called after a change to the settings.
    pub fn apply_settings(&mut self) {
        self.lang = self.services.settings.lang();
        self.theme = theme(&self.services.settings, self.terminal);
        if self.theme.unicode {
            self.theme.mosaics = self.support.mosaics(self.services.settings.pieces);
        }
    }

    /// Takes in a reply of the terminal's. Returns whether it changes how boards are drawn.
    pub(super) fn receive(&mut self, reply: &QueryReply) -> bool {
        let (pieces, graphics) = (self.services.settings.pieces, self.graphics());
        let mosaics = self.support.mosaics(pieces);
        self.support.receive(reply);
        let has_new_blocks = self.support.mosaics(pieces) != mosaics;
        if has_new_blocks {
            self.apply_settings();
        }
        has_new_blocks || self.graphics() != graphics
    }

    /// How boards are sent as pictures. With none, they are drawn in cells.
    pub fn graphics(&self) -> Option<Graphics> {
        self.support.graphics(self.services.settings.pieces)
    }

    /// Draws in ASCII from now on, since blocks and lines would not fit their cells.
    pub(super) fn avoid_wide_blocks(&mut self) {
        self.terminal.unicode = false;
        // When GNU screen widens blocks, it also loses count of columns after a wide letter.
        self.keeps_wide_letters = damier_app::locale::variable("STY").is_none();
        self.apply_settings();
    }

    /// Puts the tip on the window's size away, for good.
    pub(super) fn dismiss_tip(&mut self) {
        self.offers_tip = false;
        let marker = self.services.home.cache(TIP_SEEN);
        background::later(move || write_hint(&marker, b""));
    }

    /// Rings the terminal's bell, if the player wants it.
    pub fn ring(&mut self) {
        self.is_ringing |= self.services.settings.bell;
    }

    /// What a character means under the player's key bindings.
    pub(super) fn key_of(&self, ch: char) -> Key {
        keymap::key(&self.services.settings.keys, ch)
    }

    /// The name shown for a key. It is blank if the player has bound the character to something
    /// else.
    pub fn key_name(&self, key: Key) -> String {
        let id = match key {
            Key::Char(' ') => msg!("key-space"),
            Key::Char(ch) if self.key_of(ch) != key => return " ".into(),
            Key::Char(ch) => return ch.into(),
            Key::Do(shortcut) => {
                return self.services.settings.keys.letter(shortcut).unwrap_or(' ').into();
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

fn theme(settings: &Settings, terminal: Capabilities) -> Theme {
    let mut theme = Theme::new(settings.theme, settings.pieces, terminal);
    theme.numbers = settings.numbers;
    theme.letters = settings.lang().letters();
    theme
}

#[cfg(test)]
mod tests {
    use damier_app::flow::Route;

    use super::*;
    use crate::tui::shell::testing::Harness;
    use crate::tui::theme::Mosaics;

    #[test]
    fn finer_blocks_come_with_a_late_reply_and_outlast_new_settings() {
        let mut harness = Harness::at(Lang::En, Route::default());
        let (cx, name) = (harness.cx(), QueryReply::Name("VTE(7800)".into()));
        assert!(cx.receive(&name) && !cx.receive(&name));
        cx.apply_settings();
        assert_eq!(cx.theme.mosaics, Mosaics::Octants);
        cx.avoid_wide_blocks();
        assert_eq!(cx.theme.mosaics, Mosaics::None);
    }
}
