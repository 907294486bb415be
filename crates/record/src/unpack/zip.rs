//! The members of a zip archive, one after another.
//!
//! The `zip` crate needs the index at the end of an archive for a member whose size is written
//! after it, as macOS and web servers write them. A pipe cannot go there, so the headers before
//! the members are read here.

use std::io::{self, BufRead, Read};

use flate2::Crc;
use flate2::bufread::DeflateDecoder;

use super::{Packed, damaged, refused};
use crate::Cause;

const MEMBER: &[u8] = b"PK\x03\x04";
const DESCRIPTOR: &[u8] = b"PK\x07\x08";
const INDEX: &[u8] = b"PK\x01\x02";
const END: &[u8] = b"PK\x05\x06";

pub(super) fn is_archive(start: &[u8]) -> bool {
    start.starts_with(MEMBER) || start.starts_with(END)
}

pub(super) struct Members<'a> {
    /// It holds the input for every member, and inflates those that are deflated.
    inflater: DeflateDecoder<Packed<'a>>,
    name: String,
    body: Body,
    /// The member's checksum, unless that is in a descriptor after it.
    written_crc: Option<u32>,
    crc: Crc,
}

/// How the rest of a member is stored.
enum Body {
    Deflated,
    Stored { left: u64 },
    StoredUntilDescriptor,
    Ended,
}

impl<'a> Members<'a> {
    pub fn new(input: Packed<'a>) -> Self {
        let (inflater, name) = (DeflateDecoder::new(input), String::new());
        Members { inflater, name, body: Body::Ended, written_crc: None, crc: Crc::new() }
    }

    pub fn input(&self) -> &Packed<'a> {
        self.inflater.get_ref()
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Reads the header of the next member, and says whether there is one.
    pub fn advance(&mut self) -> io::Result<bool> {
        self.inflater.reset_data();
        self.crc.reset();
        let input = self.inflater.get_mut();
        match input.peek(4)?.get(..4) {
            Some(MEMBER) => {}
            Some(INDEX | END) => return Ok(false),
            _ => return Err(damaged()),
        }
        let header: [u8; 30] = input.array()?;
        let field = |at: usize, size: usize| little_endian(&header[at..at + size]);
        let (flags, method, crc, size) = (field(6, 2), field(8, 2), field(14, 4), field(18, 4));
        let (is_encrypted, has_descriptor) = (flags & 1 != 0, flags & 8 != 0);

        let mut rest = vec![0; (field(26, 2) + field(28, 2)) as usize];
        input.read_exact(&mut rest)?;
        let (name, extra) = rest.split_at(field(26, 2) as usize);
        self.name = String::from_utf8_lossy(name).into();
        self.written_crc = (!has_descriptor).then_some(crc as u32);
        self.body = match method {
            _ if is_encrypted => return Err(refused(Cause::Password)),
            0 if has_descriptor => Body::StoredUntilDescriptor,
            0 if size == u64::from(u32::MAX) => Body::Stored { left: zip64_size(extra)? },
            0 => Body::Stored { left: size },
            8 => Body::Deflated,
            _ => return Err(refused(Cause::ZipMethod)),
        };
        Ok(true)
    }

    fn end_member(&mut self) -> io::Result<()> {
        self.body = Body::Ended;
        let written = match self.written_crc {
            Some(crc) => crc,
            None => read_descriptor(self.inflater.get_mut())?,
        };
        if written == self.crc.sum() { Ok(()) } else { Err(damaged()) }
    }
}

impl Read for Members<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = match &mut self.body {
            Body::Ended => return Ok(0),
            Body::Deflated => self.inflater.read(buffer)?,
            Body::Stored { left } => {
                let count = self.inflater.get_mut().take(*left).read(buffer)?;
                *left -= count as u64;
                count
            }
            Body::StoredUntilDescriptor => {
                let input = self.inflater.get_mut();
                let ahead = input.peek(2 * DESCRIPTOR.len())?;
                let surely_text = ahead.len().saturating_sub(DESCRIPTOR.len());
                let end = memchr::memmem::find(ahead, DESCRIPTOR).unwrap_or(surely_text);
                (&ahead[..end]).read(buffer).inspect(|&count| input.consume(count))?
            }
        };
        self.crc.update(&buffer[..count]);
        if count == 0 {
            self.end_member()?;
        }
        Ok(count)
    }
}

/// The checksum in a descriptor. Its signature is optional, and its two sizes are of four bytes
/// or of eight.
fn read_descriptor(input: &mut Packed) -> io::Result<u32> {
    if input.peek(4)?.starts_with(DESCRIPTOR) {
        input.consume(4);
    }
    let crc = u32::from_le_bytes(input.array()?);
    let is_short = matches!(input.peek(12)?.get(8..12), Some(MEMBER | INDEX));
    input.skip(if is_short { 8 } else { 16 }).map(|()| crc)
}

/// The size in the extra field that holds what four bytes cannot.
fn zip64_size(mut extra: &[u8]) -> io::Result<u64> {
    while let Some((header, rest)) = extra.split_at_checked(4) {
        let size = little_endian(&header[2..]) as usize;
        match rest.get(..8) {
            Some(bytes) if little_endian(&header[..2]) == 1 => return Ok(little_endian(bytes)),
            _ => extra = rest.get(size..).unwrap_or_default(),
        }
    }
    Err(damaged())
}

fn little_endian(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
}
