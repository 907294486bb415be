//! Zstandard, as Lichess publishes it: many frames, with skippable ones between them.

use std::io::{self, Read};

use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use super::{Packed, damaged, refused};
use crate::Cause;

/// The most text that a frame may ask to have kept in memory. `zstd -19` asks for 8 MiB.
const WINDOW: usize = 32 << 20;

pub(super) fn is_frame(start: &[u8]) -> bool {
    matches!(start, [0x28, 0xB5, 0x2F, 0xFD, ..] | [0x50..=0x5F, 0x2A, 0x4D, 0x18, ..])
}

pub(super) struct Frames<'a> {
    input: Packed<'a>,
    decoder: FrameDecoder,
    is_in_frame: bool,
}

impl<'a> Frames<'a> {
    pub fn new(input: Packed<'a>) -> Self {
        let mut decoder = FrameDecoder::new();
        decoder.set_max_window_size(affordable_window() as u64);
        Frames { input, decoder, is_in_frame: false }
    }

    pub fn input(&self) -> &Packed<'a> {
        &self.input
    }

    fn start_frame(&mut self) -> io::Result<()> {
        match self.decoder.reset(&mut self.input) {
            Ok(()) => self.is_in_frame = true,
            Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                length,
                ..
            })) => self.input.skip(length.into())?,
            Err(FrameDecoderError::WindowSizeTooBig { max, .. }) => {
                return Err(refused(Cause::Window(max)));
            }
            Err(_) => return Err(damaged()),
        }
        Ok(())
    }

    fn end_frame(&mut self) -> io::Result<()> {
        self.is_in_frame = false;
        let (written, found) =
            (self.decoder.get_checksum_from_data(), self.decoder.get_calculated_checksum());
        if written.is_none() || written == found { Ok(()) } else { Err(damaged()) }
    }
}

impl Read for Frames<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            if !self.is_in_frame {
                if self.input.peek(1)?.is_empty() {
                    return Ok(0);
                }
                self.start_frame()?;
            } else if self.decoder.can_collect() > 0 {
                return self.decoder.read(buffer);
            } else if self.decoder.is_finished() {
                self.end_frame()?;
            } else {
                let one = BlockDecodingStrategy::UptoBlocks(1);
                self.decoder.decode_blocks(&mut self.input, one).map_err(|_| damaged())?;
            }
        }
    }
}

/// [`WINDOW`], or less under a cap on memory, where the decoder would abort the program. Growing
/// a window takes half as much again. The memory that is asked for here is never touched.
fn affordable_window() -> usize {
    let can_afford = |&window: &usize| {
        let mut room = Vec::<u8>::new();
        let is_granted = room.try_reserve_exact(window * 2).is_ok();
        std::hint::black_box(room);
        is_granted
    };
    (0..5).map(|halvings| WINDOW >> halvings).find(can_afford).unwrap_or(WINDOW >> 5)
}
