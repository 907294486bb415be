//! Telling how a file is encoded, and turning its bytes into text.

pub use encoding_rs::Encoding;
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::Cause;
use super::guess::Guess;

/// The first bytes of formats that are taken for records, and are not text. Three of them are
/// only met here inside another compressed file.
const SIGNATURES: [(&[u8], &str); 11] = [
    (b"\x1F\x8B", "gzip"),
    (b"PK\x03\x04", "zip"),
    (b"\x28\xB5\x2F\xFD", "zstd"),
    (b"BZh91AY&SY", "bzip2"),
    (b"\xFD7zXZ", "xz"),
    (b"7z\xBC\xAF", "7z"),
    (b"Rar!\x1A", "RAR"),
    (b"%PDF-", "PDF"),
    (b"{\\rtf", "RTF"),
    (b"\xFF\xFE\0\0", "UTF-32"),
    (b"\0\0\xFE\xFF", "UTF-32"),
];

pub(super) enum Decoder {
    /// UTF-8, in which a line that does not fit is in some older encoding. Files are often joined
    /// end to end, so one may hold both.
    Lines(Option<Box<Guess>>),
    /// What a byte order mark or the user has named.
    Known(encoding_rs::Decoder),
}

impl Decoder {
    /// Judges by the first bytes of a file, unless the encoding is `given`.
    pub fn of(start: &[u8], given: Option<&'static Encoding>) -> Result<Decoder, Cause> {
        if let Some((_, name)) = SIGNATURES.iter().find(|(magic, _)| start.starts_with(magic)) {
            return Err(Cause::Format(name));
        } else if matches!(start.get(257..263), Some(b"ustar\0" | b"ustar ")) && start[99] == 0 {
            return Err(Cause::Format("tar"));
        }
        let start = &start[..start.len().min(1024)];
        let is_wide = |high: usize| {
            let is_latin = |pair: &&[u8]| pair[high] == 0 && pair[1 - high] != 0;
            start.chunks_exact(2).filter(is_latin).count() > start.len() / 4
        };
        let known = match given {
            Some(encoding) => encoding,
            None if start.starts_with(b"\xFF\xFE") || is_wide(1) => UTF_16LE,
            None if start.starts_with(b"\xFE\xFF") || is_wide(0) => UTF_16BE,
            None if is_binary(start) => return Err(Cause::Binary),
            None => return Ok(Decoder::Lines(None)),
        };
        Ok(Decoder::Known(known.new_decoder()))
    }

    /// The encoding that lines which are not UTF-8 are taken to be in, once there has been one.
    pub fn guess(&self) -> Option<&'static Encoding> {
        match self {
            Decoder::Lines(guess) => guess.as_ref().map(|guess| guess.encoding),
            Decoder::Known(_) => None,
        }
    }

    /// Moves `bytes` into `text`, but for a word whose end is still to come.
    pub fn decode(&mut self, bytes: &mut Vec<u8>, text: &mut String, is_last: bool) {
        let used = match self {
            Decoder::Known(decoder) => {
                text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
                decoder.decode_to_string(bytes, text, is_last).1
            }
            Decoder::Lines(guess) => {
                let whole = if is_last { &bytes[..] } else { up_to_a_break(bytes) };
                match UTF_8.decode_without_bom_handling_and_without_replacement(whole) {
                    Some(valid) => text.push_str(&valid),
                    None => {
                        let guess = guess.get_or_insert_with(|| Box::new(Guess::new()));
                        guess.learn(
                            faulty_lines(whole).map(|(_, line)| line).filter(|it| is_old(it)),
                        );
                        decode_lines(whole, guess.encoding, text);
                    }
                }
                whole.len()
            }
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

/// `bytes` up to a late line end, or else a late space, or else the start of a character.
fn up_to_a_break(bytes: &[u8]) -> &[u8] {
    let (head, tail) = bytes.split_at(bytes.len().saturating_sub(1024));
    let end = (memchr::memrchr2(b'\n', b'\r', tail).or_else(|| memchr::memrchr(b' ', tail)))
        .map(|at| at + 1)
        .or_else(|| tail.iter().rposition(|byte| byte & 0xC0 != 0x80));
    &bytes[..head.len() + end.unwrap_or(tail.len())]
}

/// Cuts `bytes` into pairs: a run of UTF-8, then the line after it that is not, if there is one.
fn faulty_lines(mut bytes: &[u8]) -> impl Iterator<Item = (&str, &[u8])> {
    std::iter::from_fn(move || {
        let (valid, rest) = bytes.split_at(Encoding::utf8_valid_up_to(bytes));
        let start = match rest {
            [] => valid.len(),
            _ => memchr::memrchr2(b'\n', b'\r', valid).map_or(0, |at| at + 1),
        };
        let end = valid.len() + memchr::memchr2(b'\n', b'\r', rest).map_or(rest.len(), |at| at + 1);
        let pair = (str::from_utf8(&bytes[..start]).ok()?, &bytes[start..end]);
        bytes = &bytes[end..];
        (end > 0).then_some(pair)
    })
}

/// Whether a line is in an old encoding, although a few of its bytes may fit UTF-8 by chance.
fn is_old(line: &[u8]) -> bool {
    let balance = |chunk: std::str::Utf8Chunk| {
        let fitting = chunk.valid().chars().filter(|sign| !sign.is_ascii()).count();
        chunk.invalid().len() as isize - fitting as isize
    };
    line.utf8_chunks().map(balance).sum::<isize>() > 0
}

fn decode_lines(bytes: &[u8], old: &'static Encoding, text: &mut String) {
    for (valid, line) in faulty_lines(bytes) {
        text.push_str(valid);
        if is_old(line) {
            text.push_str(&old.decode_without_bom_handling(line).0);
            continue;
        }
        for chunk in line.utf8_chunks() {
            text.push_str(chunk.valid());
            text.push_str(&old.decode_without_bom_handling(chunk.invalid()).0);
        }
    }
}
