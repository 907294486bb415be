//! A sliding window of text over a file of any size, compression, encoding and kind of line end.

use std::io::Read;

use super::Cause;
use super::encoding::{Decoder, Encoding};
use super::fault::excerpt;
use super::heading::opens_with_games;
use super::unpack::Unpacked;

/// How many bytes are read at a time.
const CHUNK: usize = 64 << 10;

/// The endings of the members of an archive that are read whatever they hold.
const ENDINGS: [&str; 4] = [".pgn", ".pdn", ".epd", ".fen"];

/// How many of the members that cannot be unpacked are named.
const MOST_NAMED: usize = 100;

/// Text in which every line ends in `\n`. The members of an archive follow one another.
pub(super) struct Source<'a> {
    input: Unpacked<'a>,
    is_started: bool,
    given: Option<&'static Encoding>,
    /// That of the member that is being read.
    decoder: Option<Decoder>,
    undecoded: Vec<u8>,
    window: String,
    /// Where the text that is still to be read starts in `window`.
    at: usize,
    /// The bytes of text that have left the window.
    dropped: u64,
    ended_in_return: bool,
    is_exhausted: bool,
    /// The encoding that was last guessed, for text that is not UTF-8.
    pub guess: Option<&'static Encoding>,
    /// Why the text ends before the file does.
    pub failure: Option<Cause>,
}

impl<'a> Source<'a> {
    pub fn new(input: impl Read + 'a, given: Option<&'static Encoding>) -> Self {
        Source {
            input: Unpacked::new(input),
            is_started: false,
            given,
            decoder: None,
            undecoded: Vec::new(),
            window: String::new(),
            at: 0,
            dropped: 0,
            ended_in_return: false,
            is_exhausted: false,
            guess: None,
            failure: None,
        }
    }

    /// The text to come: at least `bytes` of it, unless the file ends first.
    #[inline]
    pub fn ahead(&mut self, bytes: usize) -> &str {
        if self.window.len() - self.at < bytes && !self.is_exhausted {
            self.fill(bytes);
        }
        &self.window[self.at..]
    }

    /// Passes over `bytes` of what [`ahead`](Self::ahead) gave.
    #[inline]
    pub fn advance(&mut self, bytes: usize) {
        self.at += bytes;
    }

    /// How much text has been passed over.
    pub fn offset(&self) -> u64 {
        self.dropped + self.at as u64
    }

    /// Passes over the text up to an earlier reading's [`offset`](Self::offset).
    pub fn skip_to(&mut self, offset: u64) {
        while let Some(left @ 1..) = offset.checked_sub(self.offset()) {
            let text = self.ahead(1);
            let wanted = usize::try_from(left).unwrap_or(usize::MAX).min(text.len());
            match (wanted..=text.len()).find(|&end| text.is_char_boundary(end)) {
                Some(end @ 1..) => self.advance(end),
                _ => return,
            }
        }
    }

    #[cold]
    fn fill(&mut self, bytes: usize) {
        self.window.drain(..self.at);
        self.dropped += std::mem::take(&mut self.at) as u64;
        while self.window.len() < bytes && !self.is_exhausted {
            if let Err(cause) = self.read_chunk() {
                (self.failure, self.is_exhausted) = (Some(cause), true);
            }
        }
    }

    fn read_chunk(&mut self) -> Result<(), Cause> {
        if !std::mem::replace(&mut self.is_started, true) {
            self.input.start()?;
        }
        // What came before a failure is still read.
        let read = self.input.read(CHUNK, &mut self.undecoded);
        let has_more = read == Ok(true);
        if self.decoder.is_none() && read.is_ok() && self.input.can_enter(&self.undecoded) {
            return self.input.enter(std::mem::take(&mut self.undecoded));
        } else if self.decoder.is_none() && self.is_other_member() {
            self.input.skip_member()?;
            self.undecoded.clear();
        } else {
            self.decode(!has_more)?;
            if has_more {
                return Ok(());
            }
        }
        read?;
        self.decoder = None;
        self.is_exhausted = !self.input.next_member()?;
        if !self.is_exhausted && self.dropped + self.window.len() as u64 > 0 {
            self.window += "\n\n";
        }
        Ok(())
    }

    /// Whether the member whose start has been read is a picture, a read-me or the like. One that
    /// may hold games and cannot be unpacked is noted.
    fn is_other_member(&mut self) -> bool {
        let Some(path) = self.input.member_name() else { return false };
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
        if let Err(Cause::Format(format)) = Decoder::of(&self.undecoded, self.given)
            && !matches!(format, "PDF" | "RTF")
        {
            if let Cause::Unread(names) = self.failure.get_or_insert(Cause::Unread(Vec::new())) {
                names.extend((names.len() < MOST_NAMED).then(|| excerpt(name)));
            }
            return true;
        }
        let lower = name.to_lowercase();
        let stem = lower.trim_end_matches(".gz").trim_end_matches(".zst");
        let is_named = ENDINGS.iter().any(|ending| stem.ends_with(ending));
        let holds_games = || {
            Decoder::of(&self.undecoded, self.given).is_ok_and(|mut decoder| {
                let (mut start, mut text) = (self.undecoded.clone(), String::new());
                decoder.decode(&mut start, &mut text, true);
                opens_with_games(&text)
            })
        };
        name.starts_with("._") || !(is_named || holds_games())
    }

    fn decode(&mut self, is_last: bool) -> Result<(), Cause> {
        let decoder = match &mut self.decoder {
            Some(decoder) => decoder,
            unknown => unknown.insert(Decoder::of(&self.undecoded, self.given)?),
        };
        let start = self.window.len();
        decoder.decode(&mut self.undecoded, &mut self.window, is_last);
        self.guess = decoder.guess().or(self.guess);
        self.unify_line_ends(start);
        Ok(())
    }

    /// Rewrites `\r\n` and `\r` in the window, from `start` on.
    fn unify_line_ends(&mut self, start: usize) {
        if !self.ended_in_return
            && memchr::memchr(b'\r', &self.window.as_bytes()[start..]).is_none()
        {
            return;
        }
        let fresh = self.window.split_off(start);
        let after_return = |at: usize| at + usize::from(fresh[at..].starts_with('\n'));
        let mut from = if self.ended_in_return { after_return(0) } else { 0 };
        for at in memchr::memchr_iter(b'\r', fresh.as_bytes()) {
            self.window += &fresh[from..at];
            self.window.push('\n');
            from = after_return(at + 1);
        }
        self.window += &fresh[from..];
        self.ended_in_return = fresh.ends_with('\r');
    }
}
