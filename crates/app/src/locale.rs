//! The user's locale, and their languages.

/// An environment variable. One that is empty counts as unset.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// The locale that governs `category`, such as `LC_CTYPE`.
pub fn name(category: &str, env: impl Fn(&str) -> Option<String>) -> Option<String> {
    ["LC_ALL", category, "LANG"].into_iter().find_map(env)
}

/// The tags of the user's languages, the best liked first.
pub fn languages(env: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let listed = env("LANGUAGE").unwrap_or_default();
    let listed = listed.split(':').filter(|tag| !tag.is_empty()).map(String::from);
    match name("LC_MESSAGES", env) {
        // The list does not count under the C locale, which is also what no locale means on Linux.
        Some(name) if name == "C" || name == "POSIX" => Vec::new(),
        Some(name) => listed.chain([name]).collect(),
        None if cfg!(any(windows, target_os = "macos")) => {
            listed.chain(sys_locale::get_locales()).collect()
        }
        None => Vec::new(),
    }
}

/// Whether this is a locale whose terminals may give two cells to blocks, lines and accents.
pub fn is_east_asian() -> bool {
    let tag = name("LC_CTYPE", variable).or_else(sys_locale::get_locale).unwrap_or_default();
    matches!(tag.split(['-', '_', '.']).next(), Some("ja" | "ko" | "zh"))
}

/// An environment that is written as `LANG=C TERM=linux`.
#[cfg(any(test, feature = "testing"))]
pub fn environment(variables: &str) -> impl Fn(&str) -> Option<String> {
    move |name| {
        let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
        pairs.find(|&(key, value)| key == name && !value.is_empty()).map(|(_, value)| value.into())
    }
}
