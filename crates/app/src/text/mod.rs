//! Every sentence that a user reads. The words are in a folder for each language, such as `en/`,
//! with one Fluent file for each area. The modules here choose the sentence for a piece of data.

pub mod advice;
pub mod attacks;
mod catalogue;
pub mod characters;
mod clean;
pub mod course;
pub mod drills;
pub mod ending;
pub mod engine;
pub mod moves;
pub mod names;
pub mod odds;
pub mod paper;
pub mod people;
pub mod puzzles;
pub mod reading;
pub mod record;
pub mod referee;
pub mod review;
pub mod rulebook;
pub mod saves;
pub mod setup;
pub mod small_games;
pub mod squares;
pub mod study;
pub mod system;
pub mod table;
pub mod task;
pub mod unseen;
pub mod voice;

pub use catalogue::{Argument, Msg};
pub use clean::clean;
use damier_rules::Letters;

use crate::locale;
pub use crate::{look_up, msg, say};

/// The [`Msg`] with this key. A key that the language files lack does not compile.
#[macro_export]
macro_rules! msg {
    ($id:literal) => {{
        const MSG: $crate::text::Msg = $crate::text::Msg::checked($id);
        MSG
    }};
}

/// A sentence in a language, by its key or its [`Msg`], with its variables:
/// `say!(lang, "wins", side = name)`. With a key, a missing variable does not compile either.
#[macro_export]
macro_rules! say {
    ($lang:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        const MSG: $crate::text::Msg = $crate::text::msg!($id).given(&[$(stringify!($name)),*]);
        $crate::text::say!($lang, MSG $(, $name = $value)*)
    }};
    ($lang:expr, $msg:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::look_up!($lang, $crate::text::Msg::id($msg) $(, $name = $value)*)
    };
}

/// The same for a key that is made from data: a lesson, a rule id, a command's name. The compiler
/// cannot check it, so a test must go through all of that data.
#[macro_export]
macro_rules! look_up {
    ($lang:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $lang.format(&$id, &[$((stringify!($name), &$value as &dyn $crate::text::Argument)),*])
    };
}

/// A language that Damier speaks. To add one, translate `en/` into a folder named by the language's
/// ISO 639 code, and add that code here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Fr,
}

impl Lang {
    /// Its name for itself: "Français".
    pub fn name(self) -> String {
        say!(self, "language-name")
    }

    /// The language of a tag such as `fr`, `fr-CA` or `fr_FR.UTF-8`.
    pub fn from_id(tag: &str) -> Option<Lang> {
        let language = tag.split(['-', '_', '.', '@']).next()?;
        Lang::ALL.into_iter().find(|lang| lang.id().eq_ignore_ascii_case(language))
    }

    /// The first of the user's languages that Damier speaks, or else English.
    pub fn from_locale() -> Lang {
        Lang::first_of(&locale::languages(locale::variable))
    }

    fn first_of(tags: &[String]) -> Lang {
        tags.iter().find_map(|tag| Lang::from_id(tag)).unwrap_or_default()
    }

    /// The initials of the pieces in this language, or the English ones if its own are not ASCII.
    pub fn letters(self) -> Letters {
        let is_ascii = |letters: &Letters| letters.initials().iter().all(|it| it.is_ascii());
        Letters::from_code(self.id()).filter(is_ascii).unwrap_or(Letters::English)
    }
}

/// `text` with its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The sentences that there are, one after the other.
pub fn sentences(all: impl IntoIterator<Item = Option<String>>) -> String {
    all.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests;
