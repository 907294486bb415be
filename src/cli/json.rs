//! Lines of JSON that are safe to print on a terminal.

use std::io::{self, Write};

use damier_app::text::clean;
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

/// Writes `value` and a line end.
pub fn print(mut out: impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut Serializer::with_formatter(&mut out, Harmless))?;
    writeln!(out)
}

/// JSON only has to escape the controls of ASCII. This escapes the rest of what a terminal obeys.
struct Harmless;

impl Formatter for Harmless {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.bytes().all(|sign| sign < 0x7F) {
            return out.write_all(text.as_bytes());
        }
        for sign in text.split_inclusive(|_| true) {
            if clean(sign) == sign {
                out.write_all(sign.as_bytes())?;
            } else {
                sign.encode_utf16().try_for_each(|unit| write!(out, "\\u{unit:04x}"))?;
            }
        }
        Ok(())
    }
}
