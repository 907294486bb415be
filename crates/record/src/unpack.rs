//! Decompressing gzip, zstd and zip as a stream. The first bytes tell the format, never the name.

use std::cell::{Cell, OnceCell, RefCell};
use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, Read, Seek, SeekFrom};
use std::ops::Range;
use std::rc::Rc;

use flate2::bufread::GzDecoder;
use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};
use self_cell::{MutBorrow, self_cell};
use zip::CompressionMethod::{Deflated, Stored};
use zip::ZipArchive;
use zip::result::ZipError;

use crate::Cause;

/// The highest compression ratio that is read. That of real games is five to fifteen.
pub const MAX_RATIO: u64 = 250;
/// How many bytes any file may unpack to, whatever its ratio.
pub const RATIO_ALLOWANCE: u64 = 32 << 20;

/// How many compressed files may be inside one another.
const MAX_DEPTH: usize = 4;
/// How many bytes of a member are read to tell what it holds.
const START: u64 = 4 << 10;
/// A zip that cannot seek is copied: to memory up to this size, and else to a temporary file.
const ZIP_IN_MEMORY: usize = 8 << 20;
/// The largest window that a zstd frame may ask for. `zstd -19` asks for 8 MiB.
const MAX_WINDOW: usize = 32 << 20;

pub(crate) trait ReadSeek: Read + Seek {}
impl<T: Read + Seek> ReadSeek for T {}

/// The bytes of a file as they are stored. A zip needs to seek, since its index is at its end.
pub(crate) enum Storage<'a> {
    Stream(Box<dyn Read + 'a>),
    Seekable(Box<dyn ReadSeek>),
}

/// A decompressed file of an archive, or the whole of an input that is no archive.
pub(crate) struct Member<'a> {
    /// Its path, if it is in an archive.
    pub path: Option<String>,
    /// A copy of its first bytes.
    pub start: Vec<u8>,
    pub bytes: Box<dyn Read + 'a>,
}

/// The members of an input, one after another.
pub(crate) struct Members<'a> {
    /// Until the first member is asked for.
    input: Option<Storage<'a>>,
    /// The zip archives that are being read, the innermost last.
    archives: Vec<Archive>,
    meter: Rc<Meter>,
}

struct Archive {
    zip: ZipArchive<SharedFile>,
    unread: Range<usize>,
    /// How many compressed files it is inside.
    depth: usize,
}

impl<'a> Members<'a> {
    pub fn new(input: Storage<'a>) -> Self {
        Members { input: Some(input), archives: Vec::new(), meter: Rc::default() }
    }

    /// Why a member's bytes could not be read to their end, if they could not.
    fn failure(&self) -> Result<(), Cause> {
        self.meter.failure.get().cloned().map_or(Ok(()), Err)
    }

    pub fn next(&mut self) -> Result<Option<Member<'a>>, Cause> {
        let mut member = match self.input.take() {
            Some(Storage::Stream(bytes)) => self.unpack(self.metered(bytes, None), None, 0)?,
            Some(Storage::Seekable(file)) => self.open_seekable(file)?,
            None => self.failure().map(|()| None)?,
        };
        while member.is_none()
            && let Some(Archive { zip, unread, depth }) = self.archives.last_mut()
        {
            let Some(index) = unread.next() else {
                self.archives.pop();
                continue;
            };
            let (path, depth) = (zip.name_for_index(index).and_then(Result::ok), *depth + 1);
            let path = path.unwrap_or_default().into_owned();
            let bytes = ZipMember::try_new(MutBorrow::new(zip.clone()), |zip| {
                let file = zip.borrow_mut().by_index(index).map_err(zip_cause)?;
                let is_supported = matches!(file.compression(), Stored | Deflated);
                if is_supported { Ok(file) } else { Err(Cause::ZipMethod) }
            })?;
            member = self.unpack(self.metered(bytes, Some("zip")), Some(path), depth)?;
        }
        Ok(member)
    }

    fn open_seekable(&mut self, mut file: Box<dyn ReadSeek>) -> Result<Option<Member<'a>>, Cause> {
        let mut start = Vec::new();
        file.by_ref().take(4).read_to_end(&mut start).map_err(|error| Cause::Io(error.kind()))?;
        if is_zip(&start)
            && let Ok(size) = file.seek(SeekFrom::End(0))
        {
            self.meter.packed.set(size);
            return self.open_zip(file, 0).map(|()| None);
        }
        self.unpack(self.metered(Cursor::new(start).chain(file), None), None, 0)
    }

    /// Decompresses `bytes` until they are a member. A zip gives none, and joins the archives.
    fn unpack(
        &mut self,
        mut bytes: Box<dyn Read + 'a>,
        path: Option<String>,
        depth: usize,
    ) -> Result<Option<Member<'a>>, Cause> {
        let mut start = Vec::new();
        // An error comes again after `start`, so that the games before it are read.
        let _ = bytes.by_ref().take(START).read_to_end(&mut start);
        let mut bytes: Box<dyn Read> = Box::new(Cursor::new(start.clone()).chain(bytes));
        let decoded = match start[..] {
            _ if depth == MAX_DEPTH => return Ok(Some(Member { path, start, bytes })),
            [0x1F, 0x8B, ..] => {
                self.metered(Gzip(GzDecoder::new(Box::new(BufReader::new(bytes)))), Some("gzip"))
            }
            [0x28, 0xB5, 0x2F, 0xFD, ..] | [0x50..=0x5F, 0x2A, 0x4D, 0x18, ..] => {
                self.metered(Zstd::new(bytes, self.meter.clone()), Some("zstd"))
            }
            _ if is_zip(&start) => {
                let mut copy = tempfile::spooled_tempfile(ZIP_IN_MEMORY);
                let copied = io::copy(&mut bytes, &mut copy);
                self.failure()?;
                copied.map_err(|error| Cause::Io(error.kind()))?;
                return self.open_zip(copy, depth).map(|()| None);
            }
            _ => return Ok(Some(Member { path, start, bytes })),
        };
        self.unpack(decoded, path, depth + 1)
    }

    fn open_zip(&mut self, file: impl Read + Seek + 'static, depth: usize) -> Result<(), Cause> {
        let file = SharedFile(Rc::new(RefCell::new(BufReader::new(file))));
        let zip = ZipArchive::new(file).map_err(zip_cause)?;
        self.archives.push(Archive { unread: 0..zip.len(), zip, depth });
        Ok(())
    }

    fn metered(&self, bytes: impl Read + 'a, format: Option<&'static str>) -> Box<dyn Read + 'a> {
        Box::new(Metered { bytes, format, meter: self.meter.clone(), has_failed: false })
    }
}

fn is_zip(start: &[u8]) -> bool {
    matches!(start, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
}

fn zip_cause(error: ZipError) -> Cause {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => Cause::Password,
        _ => Cause::Damaged("zip"),
    }
}

/// What the readers of one input have done between them.
#[derive(Default)]
struct Meter {
    packed: Cell<u64>,
    unpacked: Cell<u64>,
    /// The first failure. A decoder would report that of its input as damage of its own.
    failure: OnceCell<Cause>,
}

impl Meter {
    fn fail(&self, cause: Cause) -> io::Error {
        let _ = self.failure.set(cause);
        ErrorKind::InvalidData.into()
    }
}

/// A reader that reports to a [`Meter`], and that keeps failing once it has failed.
struct Metered<R> {
    bytes: R,
    /// The format that it decodes, unless it is the input itself.
    format: Option<&'static str>,
    meter: Rc<Meter>,
    has_failed: bool,
}

impl<R: Read> Read for Metered<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.has_failed {
            return Err(ErrorKind::InvalidData.into());
        }
        let Meter { packed, unpacked, .. } = &*self.meter;
        let cause = match self.bytes.read(buffer) {
            Ok(count) => {
                let total = if self.format.is_some() { unpacked } else { packed };
                total.set(total.get() + count as u64);
                if unpacked.get() <= RATIO_ALLOWANCE.max(packed.get().saturating_mul(MAX_RATIO)) {
                    return Ok(count);
                }
                Cause::CompressionRatio
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => return Err(error),
            Err(error) => self.format.map_or(Cause::Io(error.kind()), Cause::Damaged),
        };
        self.has_failed = true;
        Err(self.meter.fail(cause))
    }
}

/// The file of a zip archive, which each of its members reads in turn.
#[derive(Clone)]
struct SharedFile(Rc<RefCell<dyn ReadSeek>>);

impl Read for SharedFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.borrow_mut().read(buffer)
    }
}

impl Seek for SharedFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.0.borrow_mut().seek(to)
    }
}

type ZipFile<'a> = zip::read::ZipFile<'a, SharedFile>;

self_cell! {
    /// A member's reader, with the archive that it borrows.
    struct ZipMember {
        owner: MutBorrow<ZipArchive<SharedFile>>,
        #[not_covariant]
        dependent: ZipFile,
    }
}

impl Read for ZipMember {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.with_dependent_mut(|_, file| file.read(buffer))
    }
}

/// Gzip files joined end to end. Unlike `MultiGzDecoder`, it allows padding after the last.
struct Gzip<'a>(GzDecoder<Box<dyn BufRead + 'a>>);

impl Read for Gzip<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.0.read(buffer)?;
            if count > 0 || !self.0.get_mut().fill_buf()?.starts_with(&[0x1F]) {
                return Ok(count);
            }
            let input = std::mem::replace(self.0.get_mut(), Box::new(io::empty()));
            self.0.reset(input);
        }
    }
}

/// Zstandard as Lichess publishes it: many frames, with skippable ones between them.
struct Zstd<R> {
    input: BufReader<R>,
    decoder: FrameDecoder,
    is_in_frame: bool,
    meter: Rc<Meter>,
}

impl<R: Read> Zstd<R> {
    fn new(input: R, meter: Rc<Meter>) -> Self {
        let mut decoder = FrameDecoder::new();
        decoder.set_max_window_size(affordable_window() as u64);
        Zstd { input: BufReader::new(input), decoder, is_in_frame: false, meter }
    }

    fn start_frame(&mut self) -> io::Result<()> {
        match self.decoder.reset(&mut self.input) {
            Ok(()) => self.is_in_frame = true,
            Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                length,
                ..
            })) => {
                let mut frame = self.input.by_ref().take(length.into());
                if io::copy(&mut frame, &mut io::sink())? < length.into() {
                    return Err(ErrorKind::UnexpectedEof.into());
                }
            }
            Err(FrameDecoderError::WindowSizeTooBig { max, .. }) => {
                return Err(self.meter.fail(Cause::Window(max)));
            }
            Err(error) => return Err(io::Error::other(error)),
        }
        Ok(())
    }
}

impl<R: Read> Read for Zstd<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            if !self.is_in_frame {
                if self.input.fill_buf()?.is_empty() {
                    return Ok(0);
                }
                self.start_frame()?;
            } else if self.decoder.can_collect() > 0 {
                return self.decoder.read(buffer);
            } else if self.decoder.is_finished() {
                self.is_in_frame = false;
                let written = self.decoder.get_checksum_from_data();
                if written.is_some() && written != self.decoder.get_calculated_checksum() {
                    return Err(ErrorKind::InvalidData.into());
                }
            } else {
                let one = BlockDecodingStrategy::UptoBlocks(1);
                self.decoder.decode_blocks(&mut self.input, one).map_err(io::Error::other)?;
            }
        }
    }
}

/// [`MAX_WINDOW`], or less under a cap on memory, where the decoder would abort the program. It
/// tries to reserve twice the window, since growing one takes more than its size.
fn affordable_window() -> usize {
    let can_afford = |&window: &usize| {
        let mut room = Vec::<u8>::new();
        let is_granted = room.try_reserve_exact(window * 2).is_ok();
        std::hint::black_box(room);
        is_granted
    };
    (0..5).map(|halvings| MAX_WINDOW >> halvings).find(can_afford).unwrap_or(MAX_WINDOW >> 5)
}
