//! Looks sentences up in the language files.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Lang, capitalised};

/// One file in each language. It is parsed when one of its sentences is first asked for.
pub(super) struct Area {
    pub sources: [&'static str; Lang::ALL.len()],
    bundles: [OnceLock<FluentBundle<FluentResource>>; Lang::ALL.len()],
}

macro_rules! areas {
    ($($name:literal),* $(,)?) => {
        pub(super) static AREAS: [Area; [$($name),*].len()] = [$(Area {
            sources: [
                include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/text/en/", $name, ".ftl")),
                include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/text/fr/", $name, ".ftl")),
            ],
            bundles: [OnceLock::new(), OnceLock::new()],
        }),*];
    };
}

include!(concat!(env!("OUT_DIR"), "/areas.rs"));

impl Area {
    fn bundle(&self, lang: Lang) -> &FluentBundle<FluentResource> {
        self.bundles[lang as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(lang.id().parse().into_iter().collect());
            bundle.set_use_isolating(false);
            let source = self.sources[lang as usize].to_owned();
            // A test refuses a file with faults, so there is nothing to do about them here.
            let resource = FluentResource::try_new(source).unwrap_or_else(|(resource, _)| resource);
            bundle.add_resource_overriding(resource);
            let _ = bundle.add_function("CAP", |arguments, _| match arguments {
                [FluentValue::String(text)] => capitalised(text).into(),
                _ => FluentValue::Error,
            });
            bundle
        })
    }
}

/// The value of a sentence's variable. It is passed by reference, which keeps each of the many
/// places that say something small.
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
        self.bundle_with(id).is_some()
    }

    fn bundle_with(self, id: &str) -> Option<&'static FluentBundle<FluentResource>> {
        let mut parsed = AREAS.iter().filter_map(|area| area.bundles[self as usize].get());
        parsed.find(|bundle| bundle.has_message(id)).or_else(|| {
            let start = format!("\n{id} =");
            let defines = |area: &&Area| {
                let source = area.sources[self as usize];
                source.starts_with(&start[1..]) || source.contains(&start)
            };
            Some(AREAS.iter().find(defines)?.bundle(self))
        })
    }

    /// What the macros call. A missing sentence or argument fails a debug build, and so the tests.
    pub fn format(self, id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        let bundle = self.bundle_with(id);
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
}
