//! Every sentence that a user reads. The words are in `en/` and `fr/`, one Fluent file an area;
//! the modules here choose the sentence for a piece of data.

pub mod advice;
mod catalogue;
mod clean;
pub mod course;
pub mod drills;
pub mod names;
pub mod reading;
pub mod record;
pub mod referee;
pub mod review;
pub mod rulebook;
pub mod saves;
pub mod setup;
pub mod system;
pub mod table;
pub mod task;

use damier_rules::Letters;

pub use clean::clean;

/// The sentence `id` in a language, with its arguments: `say!(lang, "wins", side = name)`.
macro_rules! say {
    ($lang:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $lang.format(&$id, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

/// A language that Damier speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Fr,
}

impl Lang {
    pub const ALL: [Lang; 2] = [Lang::En, Lang::Fr];

    pub fn id(self) -> &'static str {
        match self {
            Lang::En => "en",
            Lang::Fr => "fr",
        }
    }

    /// The language of a tag such as `fr`, `fr-CA` or `fr_FR.UTF-8`.
    pub fn from_id(tag: &str) -> Option<Lang> {
        let language = tag.split(['-', '_', '.', '@']).next()?;
        Lang::ALL.into_iter().find(|lang| lang.id().eq_ignore_ascii_case(language))
    }

    /// The language of the user's locale, or English where Damier does not speak it.
    pub fn from_locale() -> Lang {
        sys_locale::get_locale().and_then(|tag| Lang::from_id(&tag)).unwrap_or_default()
    }

    /// The initials of the pieces in this language.
    pub fn letters(self) -> Letters {
        match self {
            Lang::En => Letters::English,
            Lang::Fr => Letters::French,
        }
    }
}

/// `text` with its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests;
