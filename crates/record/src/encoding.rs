//! Turning the bytes of a file into text, in one encoding: that of its byte order mark, or else
//! the one that the user names, or else the one that chardetng detects.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use damier_rules::Letters;
pub use encoding_rs::Encoding;
use encoding_rs::{IBM866, KOI8_U, UTF_8, WINDOWS_1251, WINDOWS_1253};

use crate::Cause;

/// How many bytes the detector is given, from the first one that is not ASCII.
const SAMPLE: usize = 256 << 10;

/// The first bytes of formats that are not read. Gzip, zip and zstd get here only if they are
/// nested too deep.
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

/// Refuses a file whose first bytes are not those of a text.
pub(crate) fn require_text(start: &[u8], given: Option<&'static Encoding>) -> Result<(), Cause> {
    if let Some((_, name)) = SIGNATURES.iter().find(|(magic, _)| start.starts_with(magic)) {
        Err(Cause::Format(name))
    } else if matches!(start.get(257..263), Some(b"ustar\0" | b"ustar ")) && start[99] == 0 {
        Err(Cause::Format("tar"))
    } else if given.is_none() && Encoding::for_bom(start).is_none() && is_binary(start) {
        Err(Cause::Binary)
    } else {
        Ok(())
    }
}

/// Whether control bytes are too many to be accidents. Padding at the end does not count.
fn is_binary(start: &[u8]) -> bool {
    let start = &start[..start.len().min(1024)];
    let Some(last) = start.iter().rposition(|&byte| byte != 0) else { return !start.is_empty() };
    let controls = start[..last].iter().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31));
    controls.count() > 2 + last / 20
}

#[derive(Default)]
pub(crate) struct TextDecoder {
    /// There is none while the file has been all ASCII, so a late accent still decides.
    decoder: Option<encoding_rs::Decoder>,
    /// The detected encoding, unless that is UTF-8.
    pub detected: Option<&'static Encoding>,
    /// The encoding, once some bytes have not been valid in it and have become U+FFFD.
    pub malformed: Option<&'static Encoding>,
}

impl TextDecoder {
    /// For a file whose first bytes are `start`.
    pub fn new(start: &[u8], given: Option<&'static Encoding>) -> TextDecoder {
        let known = Encoding::for_bom(start).map(|(encoding, _)| encoding).or(given);
        TextDecoder { decoder: known.map(Encoding::new_decoder), ..TextDecoder::default() }
    }

    /// Moves `bytes` into `text`, except those that wait for the detector's sample to be full.
    pub fn decode(&mut self, bytes: &mut Vec<u8>, text: &mut String, is_last: bool) {
        if self.decoder.is_none() {
            // The detector weighs a letter by its neighbours, so it gets the start of the word too.
            let ascii = Encoding::ascii_valid_up_to(bytes);
            let is_all = ascii == bytes.len();
            let ascii = if is_all { ascii } else { ascii.saturating_sub(2) };
            text.push_str(str::from_utf8(&bytes[..ascii]).unwrap_or_default());
            bytes.drain(..ascii);
            if is_all || bytes.len() < SAMPLE && !is_last {
                return;
            }
            let encoding = detect(bytes, is_last);
            self.detected = Some(encoding).filter(|&encoding| encoding != UTF_8);
            self.decoder = Some(encoding.new_decoder_without_bom_handling());
        }
        match self.detected.filter(|encoding| !encoding.is_single_byte()) {
            None => self.feed(bytes, text, is_last),
            // A wrong guess of Shift_JIS, say, would take the `}` or the move after an accent for
            // the second byte of a character. So each run of other bytes is decoded on its own.
            Some(encoding) => {
                for run in bytes.chunk_by(|one, next| one.is_ascii() == next.is_ascii()) {
                    if run.is_ascii() {
                        self.feed(&[], text, true);
                        self.decoder = Some(encoding.new_decoder_without_bom_handling());
                    }
                    self.feed(run, text, false);
                }
                self.feed(&[], text, is_last);
            }
        }
        bytes.clear();
    }

    fn feed(&mut self, bytes: &[u8], text: &mut String, is_last: bool) {
        let Some(decoder) = &mut self.decoder else { return };
        text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        if let (_, _, true) = decoder.decode_to_string(bytes, text, is_last) {
            self.malformed = Some(decoder.encoding());
        }
    }
}

fn detect(sample: &[u8], is_last: bool) -> &'static Encoding {
    // The detector says the same of valid UTF-8, but takes a hundred times longer.
    if str::from_utf8(sample).err().is_none_or(|error| error.error_len().is_none() && !is_last) {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, is_last);
    // The detector judges prose, and takes moves such as `Кf3` for garbled Latin text. Its answer
    // stands unless it would lose moves. Of equals, `max_by_key` takes the last.
    let guess = detector.guess(None, Utf8Detection::Allow);
    let moves = |encoding: &&'static Encoding| non_latin_moves(&encoding.decode(sample).0);
    [WINDOWS_1253, IBM866, KOI8_U, WINDOWS_1251, guess]
        .into_iter()
        .max_by_key(moves)
        .unwrap_or(guess)
}

/// How many words are a Cyrillic or Greek piece letter followed by a square.
fn non_latin_moves(text: &str) -> usize {
    let is_move = |word: &&str| {
        let [.., b'a'..=b'h', b'1'..=b'8'] = word.as_bytes() else { return false };
        let initial = word.trim_end_matches(|sign: char| sign.is_ascii());
        !initial.is_empty() && Letters::ALL.iter().any(|set| set.initials().contains(&initial))
    };
    text.split(|sign: char| !sign.is_alphanumeric()).filter(is_move).count()
}
