//! Telling how a file is encoded, and turning its bytes into text.

use encoding_rs::{Decoder, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Cause;

/// The first bytes of formats that are taken for records, and are not text.
const SIGNATURES: [(&[u8], &str); 10] = [
    (b"\x1F\x8B", "gzip"),
    (b"PK\x03\x04", "zip"),
    (b"\x28\xB5\x2F\xFD", "zstd"),
    (b"BZh91AY&SY", "bzip2"),
    (b"\xFD7zXZ", "xz"),
    (b"7z\xBC\xAF", "7z"),
    (b"%PDF-", "PDF"),
    (b"{\\rtf", "RTF"),
    (b"\xFF\xFE\0\0", "UTF-32"),
    (b"\0\0\xFE\xFF", "UTF-32"),
];

pub(super) enum Encoding {
    /// UTF-8, in which a byte that does not fit is Windows-1252. Files are often joined end to
    /// end, so one may hold both.
    Bytes,
    Utf16(Decoder),
}

impl Encoding {
    /// Judges by the first bytes of a file.
    pub fn of(start: &[u8]) -> Result<Encoding, Cause> {
        if let Some((_, name)) = SIGNATURES.iter().find(|(magic, _)| start.starts_with(magic)) {
            return Err(Cause::Format(name));
        }
        let start = &start[..start.len().min(1024)];
        let is_wide = |high: usize| {
            let is_latin = |pair: &&[u8]| pair[high] == 0 && pair[1 - high] != 0;
            start.chunks_exact(2).filter(is_latin).count() > start.len() / 4
        };
        if start.starts_with(b"\xFF\xFE") || is_wide(1) {
            Ok(Encoding::Utf16(UTF_16LE.new_decoder()))
        } else if start.starts_with(b"\xFE\xFF") || is_wide(0) {
            Ok(Encoding::Utf16(UTF_16BE.new_decoder()))
        } else if is_binary(start) {
            Err(Cause::Binary)
        } else {
            Ok(Encoding::Bytes)
        }
    }

    /// Moves `bytes` into `text`, but for a character whose end is still to come.
    pub fn decode(&mut self, bytes: &mut Vec<u8>, text: &mut String, is_last: bool) {
        let used = match self {
            Encoding::Utf16(decoder) => {
                text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
                decoder.decode_to_string(bytes, text, is_last).1
            }
            Encoding::Bytes => decode_mixed(bytes, text, is_last),
        };
        bytes.drain(..used);
    }
}

/// Whether control bytes are too many to be accidents. Padding at the end does not count.
fn is_binary(start: &[u8]) -> bool {
    let Some(last) = start.iter().rposition(|&byte| byte != 0) else { return !start.is_empty() };
    let controls = start[..last].iter().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31));
    controls.count() > 2 + last / 20
}

fn decode_mixed(bytes: &[u8], text: &mut String, is_last: bool) -> usize {
    let mut rest = bytes;
    loop {
        let error = match str::from_utf8(rest) {
            Ok(valid) => {
                text.push_str(valid);
                return bytes.len();
            }
            Err(error) => error,
        };
        let (valid, invalid) = rest.split_at(error.valid_up_to());
        text.push_str(str::from_utf8(valid).unwrap_or_default());
        if error.error_len().is_none() && !is_last {
            return bytes.len() - invalid.len();
        }
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(&invalid[..1]).0);
        rest = &invalid[1..];
    }
}
