//! The trait that every screen implements.

use std::time::Instant;

use damier_app::text::{Lang, Msg, say};

use super::{Context, Frame};
use crate::tui::Place;
use crate::tui::event::{Event, Key};

/// One screen. `update` touches no terminal, and `draw` changes no state.
pub trait Screen {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go;

    /// Draws in `frame.area`, which is the window above the key bar.
    fn draw(&self, frame: &mut Frame<'_>);

    /// The keys that apply just now, the most useful first. Those that do not fit are left out of
    /// the key bar, except Esc and help.
    fn buttons(&self, cx: &Context) -> Vec<Button>;

    /// Whether letters are text just now, and so not shortcuts.
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether the screen awaits a result that decides what the next key means. Keys and clicks are
    /// held back until it comes.
    fn is_waiting(&self) -> bool {
        false
    }

    /// Whether it handles the help key itself. For any other screen the shell lists its keys.
    fn has_help(&self) -> bool {
        false
    }

    /// When to send [`Event::Tick`]. A screen that asks for none never wakes the program.
    fn wake_at(&self, _cx: &Context) -> Option<Instant> {
        None
    }

    /// Blocks briefly on work that must end before the next frame is shown, such as a save.
    fn settle(&self) {}

    /// The screen has come into view, for the first time or again.
    fn shown(&mut self, _cx: &mut Context) {}

    /// The screen is covered or closed, the window is too small, or the program stops or ends.
    fn hidden(&mut self, _cx: &mut Context) {}
}

/// Where to go after an event.
#[must_use]
pub enum Go {
    Stay,
    /// Opens a screen over this one.
    Push(Place),
    /// Opens a screen in place of this one.
    Replace(Place),
    /// Closes this screen. Closing the last one opens its route's parent.
    Back,
    Quit,
}

impl Go {
    pub fn push(place: impl Into<Place>) -> Go {
        Go::Push(place.into())
    }

    pub fn replace(place: impl Into<Place>) -> Go {
        Go::Replace(place.into())
    }
}

/// Makes the screen of a place, or says why it cannot.
pub type Open = fn(Place, &mut Context) -> Result<Box<dyn Screen>, String>;

/// A key and what it does, for the key bar. Clicking it presses the key.
#[derive(Clone, Debug)]
pub struct Button {
    pub key: Key,
    /// A word or two, in lower case.
    pub label: String,
}

impl Button {
    pub fn new(key: Key, label: String) -> Button {
        Button { key, label }
    }

    /// A button for each key, labelled with its message.
    pub fn all(lang: Lang, keys: impl IntoIterator<Item = (Key, Msg)>) -> Vec<Button> {
        keys.into_iter().map(|(key, id)| Button::new(key, say!(lang, id))).collect()
    }

    /// The same, for the `keys` whose flag is set.
    pub fn those_wanted(
        lang: Lang,
        keys: impl IntoIterator<Item = (Key, Msg, bool)>,
    ) -> Vec<Button> {
        Button::all(
            lang,
            keys.into_iter().filter_map(|(key, id, is_wanted)| is_wanted.then_some((key, id))),
        )
    }
}
