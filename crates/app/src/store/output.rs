//! The file that a user names for a worksheet or a diagram.
//!
//! Each ends with a signature: Damier's name, and a checksum of all that comes before. So a file
//! that Damier made can be told from any other, and from one that has been edited since.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::Path;

use crc32fast::Hasher;

use super::{leftovers, write};

/// What closes a page, an SVG file and a PNG file. The signature stands just before it.
const CLOSINGS: [&[u8]; 3] = [b"</html>\n", b"</svg>\n", PNG_END];
const PNG_END: &[u8] = b"\0\0\0\0IEND\xAE\x42\x60\x82";

/// Why a file has not been written.
#[derive(Debug)]
pub enum OutputFault {
    /// Damier did not make it, or it has been changed since.
    NotOwn,
    ReadOnly,
    Io(io::Error),
}

/// Writes `parts` one after the other, and signs them. Unless it is forced, it replaces only what
/// it wrote earlier. A pipe or a device is then written into, and stays what it is.
pub fn write(
    path: &Path,
    is_forced: bool,
    parts: impl Iterator<Item: AsRef<[u8]>> + Clone,
) -> Result<(), OutputFault> {
    let fill = |out: &mut dyn Write| write_signed(out, parts.clone());
    match fs::metadata(path) {
        Ok(about) if about.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(about) if is_forced && !about.is_file() => {
            OpenOptions::new().write(true).open(path).and_then(|mut file| fill(&mut file))
        }
        Ok(about) if !(is_forced || about.is_file() && is_own(path)) => {
            return Err(OutputFault::NotOwn);
        }
        Ok(about) if !is_forced && about.permissions().readonly() => {
            return Err(OutputFault::ReadOnly);
        }
        _ => {
            leftovers::sweep_beside(path);
            write::replace_with(path, &fill)
        }
    }
    .map_err(OutputFault::Io)
}

fn write_signed(out: &mut dyn Write, parts: impl Iterator<Item: AsRef<[u8]>>) -> io::Result<()> {
    let (mut out, mut parts, mut sum) = (BufWriter::new(out), parts.peekable(), Hasher::new());
    while let Some(part) = parts.next() {
        let (part, is_last) = (part.as_ref(), parts.peek().is_none());
        let closing = CLOSINGS.into_iter().find(|closing| is_last && part.ends_with(closing));
        let body = &part[..part.len() - closing.map_or(0, <[u8]>::len)];
        sum.update(body);
        out.write_all(body)?;
        if let Some(closing) = closing {
            out.write_all(&ending(closing, sum.clone().finalize()))?;
        }
    }
    out.flush()
}

/// The signature and the `closing`: a text chunk in PNG, and a comment in markup.
fn ending(closing: &[u8], sum: u32) -> Vec<u8> {
    let signature = format!("Damier {sum:08x}");
    if closing != PNG_END {
        return [format!("<!-- {signature} -->\n").as_bytes(), closing].concat();
    }
    let chunk = format!("tEXtSoftware\0{signature}").into_bytes();
    let (length, check) = (chunk.len() as u32 - 4, crc32fast::hash(&chunk));
    [&length.to_be_bytes(), &chunk[..], &check.to_be_bytes(), closing].concat()
}

fn is_own(path: &Path) -> bool {
    let is_signed = |closing: &[u8]| -> io::Result<bool> {
        let (mut file, mut found) = (File::open(path)?, ending(closing, 0));
        let length = file.seek(SeekFrom::End(-(found.len() as i64)))?;
        file.read_exact(&mut found)?;
        if !found.ends_with(closing) {
            return Ok(false);
        }
        file.rewind()?;
        let (mut body, mut sum, mut buffer) = (file.take(length), Hasher::new(), [0; 1 << 14]);
        while let count @ 1.. = body.read(&mut buffer)? {
            sum.update(&buffer[..count]);
        }
        Ok(found == ending(closing, sum.finalize()))
    };
    CLOSINGS.into_iter().any(|closing| is_signed(closing).unwrap_or(false))
}
