//! Reading a compressed download as a stream. Its first bytes tell the format, never its name.

mod packed;
mod zip;
mod zstd;

use std::cell::{Cell, RefCell};
use std::io::{self, Cursor, ErrorKind, Read};
use std::rc::Rc;

use flate2::bufread::GzDecoder;
use packed::Packed;

use super::Cause;

/// How many times its own size a file may swell to. Real games swell five to fifteen times.
pub const SWELLING: u64 = 250;
/// How far any file may swell, whatever its size.
pub const FREE_SWELLING: u64 = 32 << 20;

/// How many compressed files may be inside one another.
const DEEPEST: usize = 4;

const GZIP: &[u8] = b"\x1F\x8B";

/// The bytes of a file that may be compressed. An archive has several members, and any other
/// file is its own only one.
pub(super) struct Unpacked<'a> {
    format: Format<'a>,
    /// How many bytes of the outermost file have gone in, and how many have come out of any.
    meter: Rc<Cell<(u64, u64)>>,
    /// The file that this one is a member of, how deep it lies, and its name there.
    outer: Option<Outer<'a>>,
    depth: usize,
    name: Option<String>,
}

/// The rest of the member that another file is being unpacked from.
#[derive(Clone)]
struct Outer<'a>(Rc<RefCell<Unpacked<'a>>>);

impl Read for Outer<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut bytes = Vec::new();
        self.0.borrow_mut().read(buffer.len(), &mut bytes).map_err(refused)?;
        bytes.as_slice().read(buffer)
    }
}

enum Format<'a> {
    Plain(Packed<'a>),
    Gzip(Box<GzDecoder<Packed<'a>>>),
    Zstd(Box<zstd::Frames<'a>>),
    Zip(Box<zip::Members<'a>>),
}

impl<'a> Unpacked<'a> {
    /// Nothing is read until the first member is asked for.
    pub fn new(input: impl Read + 'a) -> Self {
        let format = Format::Plain(Packed::new(input));
        Unpacked { format, meter: Rc::default(), outer: None, depth: 1, name: None }
    }

    /// Whether a member that begins with `start` is itself a file that can be unpacked.
    pub fn can_enter(&self, start: &[u8]) -> bool {
        self.depth < DEEPEST
            && (start.starts_with(GZIP) || zstd::is_frame(start) || zip::is_archive(start))
    }

    /// Goes to the first member of the member of which `start` has been read.
    pub fn enter(&mut self, start: Vec<u8>) -> Result<(), Cause> {
        let (meter, depth) = (self.meter.clone(), self.depth + 1);
        let name = self.member_name().map(String::from);
        let outer = Outer(RefCell::new(std::mem::replace(self, Unpacked::new(io::empty()))).into());
        let format = Format::Plain(Packed::new(Cursor::new(start).chain(outer.clone())));
        *self = Unpacked { format, meter, outer: Some(outer), depth, name };
        self.start()
    }

    /// Looks at the first bytes, and goes to the first member.
    pub fn start(&mut self) -> Result<(), Cause> {
        let Format::Plain(input) = &mut self.format else { return Ok(()) };
        self.format = match input.peek(4).map_err(|error| Cause::Io(error.kind()))? {
            start if start.starts_with(GZIP) => Format::Gzip(GzDecoder::new(input.detach()).into()),
            start if zstd::is_frame(start) => {
                Format::Zstd(zstd::Frames::new(input.detach()).into())
            }
            start if zip::is_archive(start) => {
                Format::Zip(zip::Members::new(input.detach()).into())
            }
            _ => return Ok(()),
        };
        self.advance().map(drop)
    }

    /// Goes to the next member of an archive, once this one is read, and says if there is one.
    pub fn next_member(&mut self) -> Result<bool, Cause> {
        while !self.advance()? {
            let Some(Outer(outer)) = self.outer.take() else { return Ok(false) };
            *self = outer.replace(Unpacked::new(io::empty()));
            self.skip_member()?;
        }
        Ok(true)
    }

    /// Passes over the rest of the member.
    pub fn skip_member(&mut self) -> Result<(), Cause> {
        while self.read(64 << 10, &mut Vec::new())? {}
        Ok(())
    }

    fn advance(&mut self) -> Result<bool, Cause> {
        let Format::Zip(members) = &mut self.format else { return Ok(false) };
        members.advance().map_err(|error| self.cause(error))
    }

    /// The path of the member that is being read, in an archive.
    pub fn member_name(&self) -> Option<&str> {
        let Format::Zip(members) = &self.format else { return self.name.as_deref() };
        Some(members.name())
    }

    /// Appends up to `most` bytes of the member to `bytes`, and says whether more may follow.
    pub fn read(&mut self, most: usize, bytes: &mut Vec<u8>) -> Result<bool, Cause> {
        bytes.reserve(most);
        let read = self.format.by_ref().take(most as u64).read_to_end(bytes);
        let count = read.map_err(|error| self.cause(error))?;
        let (taken, size) = self.meter.get();
        let taken = if self.outer.is_none() { self.input().taken() } else { taken };
        self.meter.set((taken, size + count as u64));
        if size + count as u64 > FREE_SWELLING.max(taken.saturating_mul(SWELLING)) {
            return Err(Cause::Swollen);
        }
        Ok(count == most)
    }

    fn input(&self) -> &Packed<'a> {
        match &self.format {
            Format::Plain(input) => input,
            Format::Gzip(decoder) => decoder.get_ref(),
            Format::Zstd(frames) => frames.input(),
            Format::Zip(members) => members.input(),
        }
    }

    /// An error is the system's, or carries its cause, or else comes of damaged data.
    fn cause(&self, error: io::Error) -> Cause {
        let name = match &self.format {
            _ if self.input().failure().is_some() => None,
            Format::Plain(_) => None,
            Format::Gzip(_) => Some("gzip"),
            Format::Zstd(_) => Some("zstd"),
            Format::Zip(_) => Some("zip"),
        };
        match (name, error.get_ref().and_then(|inner| inner.downcast_ref::<Refused>())) {
            (_, Some(Refused(cause))) => cause.clone(),
            (Some(name), None) => Cause::Damaged(name),
            (None, None) => Cause::Io(self.input().failure().unwrap_or(error.kind())),
        }
    }
}

impl Read for Format<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Format::Plain(input) => input.read(buffer),
            Format::Zstd(frames) => frames.read(buffer),
            Format::Zip(members) => members.read(buffer),
            // Files that were joined end to end are one. Padding after the last is no damage.
            Format::Gzip(decoder) => loop {
                let count = decoder.read(buffer)?;
                if count > 0 || !decoder.get_mut().peek(GZIP.len())?.starts_with(GZIP) {
                    return Ok(count);
                }
                let input = decoder.get_mut().detach();
                decoder.reset(input);
            },
        }
    }
}

/// A cause on its way through [`Read`].
#[derive(Debug)]
struct Refused(Cause);

impl std::fmt::Display for Refused {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:?}", self.0)
    }
}

impl std::error::Error for Refused {}

fn refused(cause: Cause) -> io::Error {
    io::Error::other(Refused(cause))
}

fn damaged() -> io::Error {
    ErrorKind::InvalidData.into()
}
