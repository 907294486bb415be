//! A sliding window of text over a file of any size, compression, encoding and kind of line end.

use std::io::{ErrorKind, Read};

use crate::Cause;
use crate::encoding::{Encoding, TextDecoder, require_text};
use crate::fault::excerpt;
use crate::heading::opens_with_games;
use crate::unpack::{Member, Members, Storage};

/// How many bytes are read at a time.
const CHUNK: usize = 64 << 10;

/// The endings of the members of an archive that are read whatever they hold.
const ENDINGS: [&str; 4] = [".pgn", ".pdn", ".epd", ".fen"];

/// How many of the members that cannot be unpacked are named.
const MOST_NAMED: usize = 100;

/// Text in which every line ends in `\n`. The members of an archive follow one another.
pub(crate) struct TextWindow<'a> {
    members: Members<'a>,
    /// The rest of the member that is being read.
    member: Option<Box<dyn Read + 'a>>,
    given: Option<&'static Encoding>,
    decoder: TextDecoder,
    /// Reading fails as soon as this says so.
    pub is_stopped: &'a dyn Fn() -> bool,
    undecoded: Vec<u8>,
    window: String,
    /// Where the text that is still to be read starts in `window`.
    at: usize,
    /// The bytes of text that have left the window.
    dropped: u64,
    ended_in_return: bool,
    is_exhausted: bool,
    /// The latest [`TextDecoder::detected`] and [`TextDecoder::malformed`] of any member.
    pub detected: Option<&'static Encoding>,
    pub malformed: Option<&'static Encoding>,
    /// Why the text ends before the file does.
    pub failure: Option<Cause>,
}

impl<'a> TextWindow<'a> {
    pub fn new(input: Storage<'a>, given: Option<&'static Encoding>) -> Self {
        TextWindow {
            members: Members::new(input),
            member: None,
            given,
            decoder: TextDecoder::default(),
            is_stopped: &|| false,
            undecoded: Vec::new(),
            window: String::new(),
            at: 0,
            dropped: 0,
            ended_in_return: false,
            is_exhausted: false,
            detected: None,
            malformed: None,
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

    /// Skips `bytes` of what [`ahead`](Self::ahead) gave.
    #[inline]
    pub fn advance(&mut self, bytes: usize) {
        self.at += bytes;
    }

    /// How much text has been skipped.
    pub fn offset(&self) -> u64 {
        self.dropped + self.at as u64
    }

    /// Skips the text up to an earlier reading's [`offset`](Self::offset).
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
        if (self.is_stopped)() {
            return Err(Cause::Io(ErrorKind::TimedOut));
        }
        let Some(member) = &mut self.member else { return self.open_next_member() };
        // What came before a failure is still decoded.
        let read = member.take(CHUNK as u64).read_to_end(&mut self.undecoded);
        let (start, is_last) = (self.window.len(), !matches!(read, Ok(CHUNK)));
        self.decoder.decode(&mut self.undecoded, &mut self.window, is_last);
        self.detected = self.decoder.detected.or(self.detected);
        self.malformed = self.decoder.malformed.or(self.malformed);
        self.unify_line_ends(start);
        if is_last {
            self.member = None;
        }
        Ok(())
    }

    fn open_next_member(&mut self) -> Result<(), Cause> {
        match self.members.next()? {
            None => self.is_exhausted = true,
            Some(member) if self.is_skipped(&member) => {}
            Some(Member { start, bytes, .. }) => {
                require_text(&start, self.given)?;
                (self.member, self.decoder) = (Some(bytes), TextDecoder::new(&start, self.given));
                if self.dropped + self.window.len() as u64 > 0 {
                    self.window += "\n\n";
                }
            }
        }
        Ok(())
    }

    /// Whether a member of an archive is a picture, a read-me or the like. One that may hold games
    /// but cannot be unpacked is skipped too, and named in the failure.
    fn is_skipped(&mut self, Member { path, start, .. }: &Member) -> bool {
        let Some(path) = path else { return false };
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
        let is_text = require_text(start, self.given);
        if let Err(Cause::Format(format)) = is_text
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
            let mut text = String::new();
            TextDecoder::new(start, self.given).decode(&mut start.clone(), &mut text, true);
            is_text.is_ok() && opens_with_games(&text)
        };
        name.starts_with("._") || !(is_named || holds_games())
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
