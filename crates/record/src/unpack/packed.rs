//! The bytes of a file as they are stored, counted, with a look at those to come.

use std::io::{self, BufRead, ErrorKind, Read};

/// How many bytes are asked of the system at a time, for a decoder.
const BUFFER: usize = 16 << 10;

pub(super) struct Packed<'a> {
    input: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    /// Where the bytes to come start in `buffer`.
    at: usize,
    taken: u64,
    failure: Option<ErrorKind>,
}

impl<'a> Packed<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        Packed { input: Box::new(input), buffer: Vec::new(), at: 0, taken: 0, failure: None }
    }

    /// Hands the bytes over, and leaves none.
    pub fn detach(&mut self) -> Self {
        std::mem::replace(self, Packed::new(io::empty()))
    }

    /// How many bytes have been used.
    pub fn taken(&self) -> u64 {
        self.taken
    }

    /// What the system refused, if anything. A decoder would report that as its own error.
    pub fn failure(&self) -> Option<ErrorKind> {
        self.failure
    }

    /// The bytes to come: at least `count` of them, unless the file ends first.
    pub fn peek(&mut self, count: usize) -> io::Result<&[u8]> {
        if self.buffer.len() - self.at < count {
            self.buffer.drain(..std::mem::take(&mut self.at));
            let read = self.input.by_ref().take(BUFFER as u64).read_to_end(&mut self.buffer);
            read.inspect_err(|error| self.failure = Some(error.kind()))?;
        }
        Ok(&self.buffer[self.at..])
    }

    pub fn array<const N: usize>(&mut self) -> io::Result<[u8; N]> {
        let mut bytes = [0; N];
        self.read_exact(&mut bytes).map(|()| bytes)
    }

    pub fn skip(&mut self, count: u64) -> io::Result<()> {
        let skipped = io::copy(&mut self.take(count), &mut io::sink())?;
        if skipped == count { Ok(()) } else { Err(ErrorKind::UnexpectedEof.into()) }
    }
}

impl BufRead for Packed<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.peek(1)
    }

    fn consume(&mut self, count: usize) {
        self.at += count;
        self.taken += count as u64;
    }
}

impl Read for Packed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.at < self.buffer.len() || buffer.len() < BUFFER / 2 {
            let count = self.fill_buf()?.read(buffer)?;
            self.consume(count);
            return Ok(count);
        }
        let read = self.input.read(buffer).inspect(|&count| self.taken += count as u64);
        let kind = read.as_ref().err().map(io::Error::kind);
        self.failure = kind.filter(|&kind| kind != ErrorKind::Interrupted);
        read
    }
}
