//! Reading a compressed download as a stream. Its first bytes tell the format, never its name.

mod packed;
mod zip;
mod zstd;

use std::io::{self, ErrorKind, Read};

use flate2::bufread::GzDecoder;

use super::Cause;
use packed::Packed;

/// How many times its own size a file may swell to. Real games swell five to fifteen times.
pub const SWELLING: u64 = 250;
/// How far any file may swell, whatever its size.
pub const FREE_SWELLING: u64 = 32 << 20;

const GZIP: &[u8] = b"\x1F\x8B";

/// The bytes of a file that may be compressed. An archive has several members, and any other
/// file is its own only one.
pub(super) struct Unpacked<'a> {
    format: Format<'a>,
    /// How many bytes have come out.
    size: u64,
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
        Unpacked { format: Format::Plain(Packed::new(input)), size: 0 }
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
        self.next_member().map(drop)
    }

    /// Goes to the next member of an archive, once this one is read, and says if there is one.
    pub fn next_member(&mut self) -> Result<bool, Cause> {
        let Format::Zip(members) = &mut self.format else { return Ok(false) };
        members.advance().map_err(|error| self.cause(error))
    }

    /// The path of the member that is being read, in an archive.
    pub fn member_name(&self) -> Option<&str> {
        let Format::Zip(members) = &self.format else { return None };
        Some(members.name())
    }

    /// Appends up to `most` bytes of the member to `bytes`, and says whether more may follow.
    pub fn read(&mut self, most: usize, bytes: &mut Vec<u8>) -> Result<bool, Cause> {
        bytes.reserve(most);
        let read = self.format.by_ref().take(most as u64).read_to_end(bytes);
        let count = read.map_err(|error| self.cause(error))?;
        self.size += count as u64;
        if self.size > FREE_SWELLING.max(self.input().taken().saturating_mul(SWELLING)) {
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
