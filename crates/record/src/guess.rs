//! Guessing the old encoding of the lines that are not UTF-8.

use std::cmp::Reverse;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    Encoding, IBM866, KOI8_U, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254, WINDOWS_1257,
};

use super::word::is_move_like;

/// The old encodings in which a move may hold a sign that is not ASCII.
const OF_MOVES: [&Encoding; 7] =
    [WINDOWS_1252, WINDOWS_1251, KOI8_U, IBM866, WINDOWS_1253, WINDOWS_1254, WINDOWS_1257];

/// The letters past ASCII of each of the main languages that Windows-1252 was made for.
const WESTERN: [&str; 4] = ["àâçèéêëîïôùûüœ", "áàâãçéêíñóôõúü", "àèéìòù", "äöüßåæøé"];

/// How many bytes of lines that are not UTF-8 settle the encoding.
const SAMPLE: usize = 16 << 10;

/// What the old lines that have been met say. Each is weighed once, as it comes.
pub(super) struct Guess {
    pub encoding: &'static Encoding,
    sample: Vec<u8>,
    detector: EncodingDetector,
    is_western: bool,
    /// How many moves each of [`OF_MOVES`] makes of the sample.
    moves: [usize; OF_MOVES.len()],
}

impl Guess {
    pub fn new() -> Guess {
        Guess {
            encoding: WINDOWS_1252,
            sample: Vec::new(),
            detector: EncodingDetector::new(Iso2022JpDetection::Deny),
            is_western: true,
            moves: [0; OF_MOVES.len()],
        }
    }

    /// Adds `lines` to the sample until it is full, and guesses again.
    pub fn learn<'a>(&mut self, lines: impl Iterator<Item = &'a [u8]>) {
        let known = self.sample.len();
        self.sample.extend(lines.flatten().take(if known < SAMPLE { SAMPLE } else { 0 }));
        let fresh = &self.sample[known..];
        if fresh.is_empty() {
            return;
        }
        self.detector.feed(fresh, false);
        self.is_western &= is_western(fresh);
        for (moves, encoding) in self.moves.iter_mut().zip(OF_MOVES) {
            *moves += count_moves(fresh, encoding);
        }
        self.encoding = self.likeliest();
    }

    /// The detector knows prose, and takes `Кf3` for a slip. So the encoding that makes moves of
    /// the most words comes first.
    fn likeliest(&self) -> &'static Encoding {
        let detected = || self.detector.guess(None, Utf8Detection::Deny);
        let of_prose = if self.is_western { WINDOWS_1252 } else { detected() };
        let moves = |encoding| match OF_MOVES.iter().position(|&it| it == encoding) {
            Some(index) => self.moves[index],
            None => count_moves(&self.sample, encoding),
        };
        let candidates = [of_prose].into_iter().chain(OF_MOVES);
        candidates.min_by_key(|&encoding| Reverse(moves(encoding))).unwrap_or(of_prose)
    }
}

/// How many words that are not ASCII are moves in `encoding`.
fn count_moves(sample: &[u8], encoding: &'static Encoding) -> usize {
    let text = encoding.decode_without_bom_handling(sample).0;
    let words = text.split(|sign: char| sign.is_whitespace() || ".+#!?()".contains(sign));
    words.filter(|word| !word.is_ascii() && is_move_like(word)).count()
}

/// Whether each word could be of one Western language. That is the standard's encoding, and on a
/// few names the detector would as soon read `Hélène` as `Hélčne`.
fn is_western(sample: &[u8]) -> bool {
    let text = WINDOWS_1252.decode_without_bom_handling(sample).0.to_lowercase();
    let fits = |word: &str| {
        let is_in = |letters: &&str| word.chars().all(|it| it.is_ascii() || letters.contains(it));
        let is_latin = word.contains(|it: char| it.is_ascii()) || word.chars().count() < 2;
        // Elsewhere these are the bytes of `ś`, `ń`, `ő` and the `ć` that ends so many names.
        let mut after = word.split(['œ', 'ñ', 'õ']).skip(1);
        let is_spoken = after.all(|rest| rest.starts_with(|it| "aeiouáéíóú".contains(it)));
        is_latin && is_spoken && !word.ends_with('æ') && WESTERN.iter().any(is_in)
    };
    let is_gap =
        |it: char| it.is_ascii() && !it.is_alphabetic() || "‘’“”«»–—…°½€\u{A0}".contains(it);
    text.split(is_gap).all(fits)
}
