//! What a terminal can show: UTF-8, or else only ASCII.

use std::io::{self, IsTerminal, Write};

use damier_app::locale::{name, variable};

/// Whether the locale is UTF-8. So is an unset one, and Windows.
pub fn is_utf8_locale(env: impl Fn(&str) -> Option<String>) -> bool {
    let name = name("LC_CTYPE", env).filter(|_| !cfg!(windows));
    name.is_none_or(|name| name.to_ascii_lowercase().replace('-', "").contains("utf8"))
}

/// Writes sentences, in ASCII on a terminal that is not UTF-8. A pipe always gets UTF-8.
pub struct Prose<W> {
    out: W,
    is_utf8: bool,
}

impl<W: IsTerminal> Prose<W> {
    pub fn new(out: W) -> Prose<W> {
        Prose::unless(false, out)
    }

    /// For a command whose output may be JSON instead, which is always UTF-8.
    pub fn unless(is_json: bool, out: W) -> Prose<W> {
        Prose { is_utf8: is_json || !out.is_terminal() || is_utf8_locale(variable), out }
    }

    pub fn is_utf8(&self) -> bool {
        self.is_utf8
    }
}

impl<W: Write> Write for Prose<W> {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        if self.is_utf8 {
            return self.out.write(text);
        }
        let mut ascii = String::new();
        for sign in String::from_utf8_lossy(text).chars() {
            match sign.is_ascii() {
                true => ascii.push(sign),
                false => ascii += deunicode::deunicode_char(sign).unwrap_or("?"),
            }
        }
        self.out.write_all(ascii.as_bytes()).map(|()| text.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

#[cfg(all(test, unix))]
mod tests {
    use damier_app::locale::environment;

    use super::*;

    #[test]
    fn a_terminal_gets_utf8_or_ascii() {
        for (variables, text) in [
            ("LANG=fr_FR.utf8", "É œ › Я\n"),
            ("LC_CTYPE=UTF-8 LANG=C", "É œ › Я\n"),
            ("LANG=fr_FR.ISO-8859-1", "E oe > Ia\n"),
            ("LANG=fr_FR@euro", "E oe > Ia\n"),
            ("LANG=ru_RU.koi8r", "E oe > Ia\n"),
            ("LC_ALL=C LANG=fr_FR.UTF-8", "E oe > Ia\n"),
        ] {
            let mut prose =
                Prose { out: Vec::new(), is_utf8: is_utf8_locale(environment(variables)) };
            writeln!(prose, "É œ › Я").unwrap();
            assert_eq!(prose.out, text.as_bytes(), "{variables}");
        }
    }
}
