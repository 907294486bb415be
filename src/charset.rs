//! The character set of the user's terminal.

use std::borrow::Cow;
use std::io::{self, IsTerminal, Write};

use damier_app::locale::{name, variable};
use encoding_rs::{Encoding, UTF_8};

/// How the text of a terminal is written as bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Utf8,
    Legacy(&'static Encoding),
    /// The locale is not UTF-8, and does not say what it is. Only ASCII is sure to show.
    Unnamed,
}

impl Charset {
    pub fn of(env: impl Fn(&str) -> Option<String>) -> Charset {
        let Some(name) = name("LC_CTYPE", env).filter(|_| !cfg!(windows)) else {
            return Charset::Utf8;
        };
        let name = name.to_ascii_lowercase().replace("@euro", ".iso885915");
        // macOS sets a character set with no language before it.
        let label = name.split(['.', '@']).nth(1).unwrap_or(&name);
        let spellings =
            [label.to_owned(), label.replace("euc", "euc-"), label.replace("8r", "8-r")];
        match spellings.iter().find_map(|label| Encoding::for_label(label.as_bytes())) {
            Some(encoding) if encoding == UTF_8 => Charset::Utf8,
            Some(encoding) if encoding.is_ascii_compatible() && !label.contains("ascii") => {
                Charset::Legacy(encoding)
            }
            _ => Charset::Unnamed,
        }
    }

    /// What was typed. UTF-8 is understood in any locale.
    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        match (str::from_utf8(bytes), self) {
            (Err(_), Charset::Legacy(encoding)) => encoding.decode_without_bom_handling(bytes).0,
            _ => String::from_utf8_lossy(bytes),
        }
    }

    /// A sign that the set lacks is spelled in ASCII.
    fn encode(self, sign: char, bytes: &mut Vec<u8>) {
        let mut utf8 = [0; 4];
        let utf8 = &*sign.encode_utf8(&mut utf8);
        let encoded = match self {
            Charset::Legacy(encoding) => Some(encoding.encode(utf8))
                // Latin-1 is encoded as Windows-1252, whose extra signs are controls to a terminal.
                .filter(|(bytes, _, is_lacking)| !is_lacking && !matches!(**bytes, [0x80..0xA0]))
                .map(|(bytes, ..)| bytes),
            _ => (self == Charset::Utf8 || sign.is_ascii()).then_some(utf8.as_bytes().into()),
        };
        let spelled = || deunicode::deunicode_char(sign).unwrap_or("?").as_bytes().into();
        bytes.extend_from_slice(&encoded.unwrap_or_else(spelled));
    }
}

/// Writes sentences in the locale's character set. Records and JSON are always UTF-8.
pub struct Prose<W> {
    out: W,
    charset: Charset,
}

impl<W: IsTerminal> Prose<W> {
    /// A pipe gets UTF-8 unless the locale names something else.
    pub fn new(out: W) -> Prose<W> {
        match Charset::of(variable) {
            Charset::Unnamed if !out.is_terminal() => Prose { out, charset: Charset::Utf8 },
            charset => Prose { out, charset },
        }
    }

    /// For a command whose output may be JSON instead.
    pub fn unless(is_json: bool, out: W) -> Prose<W> {
        if is_json { Prose { out, charset: Charset::Utf8 } } else { Prose::new(out) }
    }

    pub fn is_utf8(&self) -> bool {
        self.charset == Charset::Utf8
    }
}

impl<W: Write> Write for Prose<W> {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        if self.charset == Charset::Utf8 {
            return self.out.write(text);
        }
        let mut bytes = Vec::new();
        String::from_utf8_lossy(text)
            .chars()
            .for_each(|sign| self.charset.encode(sign, &mut bytes));
        self.out.write_all(&bytes).map(|()| text.len())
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
    fn sentences_are_written_in_the_character_set_of_the_locale() {
        let cases: [(&str, &[u8]); 7] = [
            ("LANG=fr_FR.utf8", "É œ › Я".as_bytes()),
            ("LC_CTYPE=UTF-8 LANG=C", "É œ › Я".as_bytes()),
            ("LANG=fr_FR.ISO-8859-1", b"\xc9 oe > Ia"),
            ("LANG=fr_FR.iso88591", b"\xc9 oe > Ia"),
            ("LANG=fr_FR@euro", b"\xc9 \xbd > Ia"),
            ("LANG=ru_RU.koi8r", b"E oe > \xf1"),
            ("LC_ALL=C LANG=fr_FR.UTF-8", b"E oe > Ia"),
        ];
        for (variables, bytes) in cases {
            let mut prose = Prose { out: Vec::new(), charset: Charset::of(environment(variables)) };
            write!(prose, "É œ › Я").unwrap();
            assert_eq!(prose.out, bytes, "{variables}");
        }
    }
}
