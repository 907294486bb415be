//! Translates clap's usage errors, and removes control characters from what they quote.

use clap::error::{ContextKind, ContextValue, Error, ErrorKind};
use damier_app::text::{Lang, Msg, clean, msg, names, say};

/// What is wrong, what may have been meant, and where to find help.
pub fn explain(lang: Lang, error: &Error) -> String {
    let items = |kind| match error.get(kind) {
        Some(ContextValue::Strings(items)) => items.iter().map(|item| clean(item)).collect(),
        Some(item) => vec![clean(&item.to_string())],
        None => Vec::new(),
    };
    let text = |kind| items(kind).join(", ");
    let (argument, value) = (text(ContextKind::InvalidArg), text(ContextKind::InvalidValue));
    let what = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            say!(lang, "usage-command", command = text(ContextKind::InvalidSubcommand))
        }
        ErrorKind::UnknownArgument => say!(lang, "usage-argument", argument = argument),
        ErrorKind::MissingRequiredArgument => say!(lang, "usage-missing", argument = argument),
        ErrorKind::InvalidValue if value.is_empty() => {
            say!(lang, "usage-no-value", argument = argument)
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            say!(lang, "usage-value", argument = argument, value = value)
        }
        ErrorKind::ArgumentConflict => {
            say!(lang, "usage-conflict", argument = argument, other = text(ContextKind::PriorArg))
        }
        ErrorKind::InvalidUtf8 => say!(lang, "usage-not-text"),
        _ => say!(lang, "usage-wrong"),
    };

    let offer = |id: Msg, choices: Vec<String>| {
        (!choices.is_empty()).then(|| say!(lang, id, choices = names::one_of(lang, choices)))
    };
    let expected =
        std::error::Error::source(error).and_then(|source| source.downcast_ref::<Expected>());
    let meant = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg].map(items).concat();
    let sentences = [
        Some(what),
        expected.map(|expected| expected.sentence(lang)),
        offer(msg!("usage-choices"), items(ContextKind::ValidValue)),
        offer(msg!("usage-meant"), meant),
        Some(say!(lang, "usage-see-help")),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// What a refused value should have been.
#[derive(Clone, Copy, Debug)]
pub enum Expected {
    TimeControl,
    Encoding,
    /// A whole number between these two.
    Number(u64, u64),
}

impl Expected {
    fn sentence(self, lang: Lang) -> String {
        match self {
            Expected::TimeControl => say!(lang, "usage-clock"),
            Expected::Encoding => say!(lang, "usage-encoding"),
            Expected::Number(least, u64::MAX) => say!(lang, "usage-number", least = least),
            Expected::Number(least, most) => say!(lang, "usage-range", least = least, most = most),
        }
    }
}

impl std::fmt::Display for Expected {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.sentence(Lang::default()))
    }
}

impl std::error::Error for Expected {}
