//! The messages of the language files: their keys, which the compiler checks, and their lookup.

use std::cmp::Ordering;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Lang, capitalised};

// From `build.rs`: the number of `FILES` in a language, the `MESSAGES` sorted by key, `Lang::ALL`,
// `Lang::id` and `Lang::sources`, which is the text of each file.
include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

struct Message {
    id: &'static str,
    /// An index into `Lang::sources`.
    file: usize,
    /// Those that any language names.
    variables: &'static [&'static str],
}

impl Message {
    /// A binary search, written out because a constant cannot call the standard one.
    const fn find(id: &str) -> Option<&'static Message> {
        let (mut low, mut high) = (0, MESSAGES.len());
        while low < high {
            let middle = (low + high) / 2;
            match compare(id, MESSAGES[middle].id) {
                Ordering::Less => high = middle,
                Ordering::Equal => return Some(&MESSAGES[middle]),
                Ordering::Greater => low = middle + 1,
            }
        }
        None
    }
}

/// `str::cmp`, for constants.
const fn compare(left: &str, right: &str) -> Ordering {
    let (mut left, mut right) = (left.as_bytes(), right.as_bytes());
    loop {
        match (left, right) {
            ([], []) => return Ordering::Equal,
            ([a, lefts @ ..], [b, rights @ ..]) if *a == *b => (left, right) = (lefts, rights),
            ([a, ..], [b, ..]) if *a > *b => return Ordering::Greater,
            (_, []) => return Ordering::Greater,
            _ => return Ordering::Less,
        }
    }
}

const fn contains(mut names: &[&str], wanted: &str) -> bool {
    while let [name, others @ ..] = names {
        if compare(name, wanted).is_eq() {
            return true;
        }
        names = others;
    }
    false
}

/// A key that the language files hold. `msg!` makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Msg(&'static str);

impl Msg {
    /// Panics, and so fails to compile in a constant, unless there is a sentence `id`.
    pub const fn checked(id: &'static str) -> Msg {
        assert!(Message::find(id).is_some(), "the language files have no sentence with this key");
        Msg(id)
    }

    /// Panics in the same way unless `given` holds every variable of the sentence.
    pub const fn given(self, given: &[&str]) -> Msg {
        let Some(message) = Message::find(self.0) else { return self };
        let mut needed = message.variables;
        while let [variable, others @ ..] = needed {
            assert!(contains(given, variable), "the sentence names a variable that is not given");
            needed = others;
        }
        self
    }

    pub fn id(self) -> &'static str {
        self.0
    }
}

/// The value of a sentence's variable: a text or a number, which `say!` only borrows.
pub trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

macro_rules! arguments {
    ($($kind:ty),*) => {$(
        impl Argument for $kind {
            fn value(&self) -> FluentValue<'_> {
                self.into()
            }
        }
    )*};
}

arguments!(str, String, u8, u16, u32, u64, usize, i32, i64);

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        T::value(self)
    }
}

impl Lang {
    /// Whether there is a sentence `id`.
    pub fn has(self, id: &str) -> bool {
        Message::find(id).is_some()
    }

    /// What the macros call. A missing sentence or argument fails a debug build, and so the tests.
    pub fn format(self, id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        let bundle = Message::find(id).map(|message| self.bundle(message.file));
        let found = bundle.and_then(|bundle| Some((bundle, bundle.get_message(id)?.value()?)));
        debug_assert!(found.is_some(), "no sentence {id} in {self:?}");
        let Some((bundle, pattern)) = found else { return id.to_owned() };
        let arguments: FluentArgs<'_> =
            arguments.iter().map(|&(name, it)| (name, it.value())).collect();
        let mut faults = Vec::new();
        let sentence = bundle.format_pattern(pattern, Some(&arguments), &mut faults).into_owned();
        debug_assert!(faults.is_empty(), "sentence {id} in {self:?}: {faults:?}");
        sentence
    }

    /// A file is parsed when one of its sentences is first asked for.
    fn bundle(self, file: usize) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [[OnceLock<FluentBundle<FluentResource>>; FILES]; Lang::ALL.len()] =
            [const { [const { OnceLock::new() }; FILES] }; Lang::ALL.len()];
        BUNDLES[self as usize][file].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.id().parse().into_iter().collect());
            bundle.set_use_isolating(false);
            // `build.rs` has refused any file with a syntax error.
            let resource = FluentResource::try_new(self.sources()[file].to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(resource, _)| resource));
            let _ = bundle.add_function("CAP", |arguments, _| match arguments {
                [FluentValue::String(text)] => capitalised(text).into(),
                _ => FluentValue::Error,
            });
            bundle
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_is_found_in_every_language() {
        for &Message { id, file, variables } in MESSAGES {
            assert_eq!(Msg::checked(id).given(variables).id(), id);
            assert!(Lang::ALL.iter().all(|lang| lang.bundle(file).has_message(id)), "{id}");
        }
    }

    #[test]
    #[should_panic = "no sentence with this key"]
    fn a_wrong_key_is_refused() {
        Msg::checked("do-bakc");
    }

    #[test]
    #[should_panic = "not given"]
    fn a_missing_variable_is_refused() {
        Msg::checked("piece-on").given(&["piece"]);
    }
}
