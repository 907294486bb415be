//! Lines of JSON that are safe to print on a terminal.

use std::io::{self, Write};

use damier_app::text::clean;
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

/// Writes `value` and a line end.
pub fn print(mut out: impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut Serializer::with_formatter(&mut out, TerminalSafe))?;
    writeln!(out)
}

/// JSON must escape only the ASCII controls. This also escapes the others that a terminal acts on.
struct TerminalSafe;

impl Formatter for TerminalSafe {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.bytes().all(|ch| ch < 0x7F) {
            return out.write_all(text.as_bytes());
        }
        for ch in text.split_inclusive(|_| true) {
            if clean(ch) == ch {
                out.write_all(ch.as_bytes())?;
            } else {
                ch.encode_utf16().try_for_each(|unit| write!(out, "\\u{unit:04x}"))?;
            }
        }
        Ok(())
    }
}
