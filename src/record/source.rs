//! A sliding window of text over a file of any size, encoding and kind of line end.

use std::io::Read;

use super::Cause;
use super::encoding::Encoding;

/// How many bytes are read at a time.
const CHUNK: usize = 64 << 10;

/// Text in which every line ends in `\n`.
pub(super) struct Source<I> {
    input: I,
    encoding: Option<Encoding>,
    undecoded: Vec<u8>,
    window: String,
    /// Where the text that is still to be read starts in `window`.
    at: usize,
    /// The bytes of text that have left the window.
    dropped: u64,
    ended_in_return: bool,
    is_exhausted: bool,
    /// Why the text ends before the file does.
    pub failure: Option<Cause>,
}

impl<I: Read> Source<I> {
    pub fn new(input: I) -> Self {
        Source {
            input,
            encoding: None,
            undecoded: Vec::new(),
            window: String::new(),
            at: 0,
            dropped: 0,
            ended_in_return: false,
            is_exhausted: false,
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
        self.undecoded.reserve(CHUNK);
        let read = self.input.by_ref().take(CHUNK as u64).read_to_end(&mut self.undecoded);
        self.is_exhausted = read.map_err(|error| Cause::Io(error.kind()))? < CHUNK;
        let encoding = match &mut self.encoding {
            Some(encoding) => encoding,
            unknown => unknown.insert(Encoding::of(&self.undecoded)?),
        };
        let start = self.window.len();
        encoding.decode(&mut self.undecoded, &mut self.window, self.is_exhausted);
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
        for (index, piece) in fresh.split('\r').enumerate() {
            if index > 0 {
                self.window.push('\n');
            }
            let follows_return = index > 0 || self.ended_in_return;
            self.window += piece.strip_prefix('\n').filter(|_| follows_return).unwrap_or(piece);
        }
        self.ended_in_return = fresh.ends_with('\r');
    }
}
