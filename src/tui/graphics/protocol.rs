//! The three ways of sending an image to a terminal: kitty's, iTerm2's and sixel.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use ratatui::layout::Rect;

use crate::view::drawing::Pixels;

/// Makes kitty delete every image on the screen, and free its memory.
pub const DELETE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";
/// The most that one of kitty's commands may carry.
const CHUNK: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    /// An image lies over the text, and stays until it is replaced or deleted.
    Kitty,
    /// An image takes the place of the text, until text or another image takes its own.
    Sixel { colours: u16 },
    /// Images behave as with sixel.
    Iterm2,
}

impl Protocol {
    pub(super) fn from_id(id: &str) -> Option<Protocol> {
        match id {
            "kitty" => Some(Protocol::Kitty),
            "sixel" => Some(Protocol::Sixel { colours: u16::MAX }),
            "iterm2" => Some(Protocol::Iterm2),
            _ => None,
        }
    }

    /// Shows `pixels` in `cells`.
    pub(super) fn send(self, out: &mut impl Write, pixels: &Pixels, cells: Rect) -> io::Result<()> {
        let Rect { x, y, width, height } = cells;
        write!(out, "\x1b[{};{}H", y + 1, x + 1)?;
        match self {
            Protocol::Sixel { colours } => write_sixel(out, pixels, colours.into()),
            Protocol::Iterm2 => {
                let file = pixels.png();
                let (size, data) = (file.len(), BASE64_STANDARD.encode(&file));
                write!(
                    out,
                    "\x1b]1337;File=inline=1;size={size};width={width};height={height};\
                     preserveAspectRatio=0:{data}\x07"
                )
            }
            Protocol::Kitty => {
                let data = BASE64_STANDARD.encode(pixels.png());
                let mut keys =
                    format!("a=T,f=100,i={},p=1,c={width},r={height},C=1,", kitty_id(cells));
                let mut chunks = data.as_bytes().chunks(CHUNK).peekable();
                while let Some(chunk) = chunks.next() {
                    let more = u8::from(chunks.peek().is_some());
                    write!(out, "\x1b_G{}q=2,m={more};", std::mem::take(&mut keys))?;
                    out.write_all(chunk)?;
                    out.write_all(b"\x1b\\")?;
                }
                Ok(())
            }
        }
    }
}

/// Makes kitty delete the image that was sent to `cells`.
pub(super) fn delete(out: &mut impl Write, cells: Rect) -> io::Result<()> {
    write!(out, "\x1b_Ga=d,d=I,i={},q=2\x1b\\", kitty_id(cells))
}

/// An image's id comes from its top left cell, so a new image there replaces it.
fn kitty_id(cells: Rect) -> u32 {
    (u32::from(cells.y) + 1) << 16 | u32::from(cells.x)
}

type Rgb = [u8; 3];

/// The rows of pixels that one character carries.
const BAND: usize = 6;
/// A colour with this many pixels is a flat area, and not an anti-aliased edge.
const FLAT: usize = 24;
/// Edge colours within this squared distance share a palette entry. It doubles until they all fit.
const ALIKE: u32 = 150;

/// Writes `pixels` as sixels in at most `colours` colours, from 2 to 256. Flat colours are kept
/// exactly and nothing is dithered, so a tile that is sent alone shows no seam.
fn write_sixel(out: &mut impl Write, pixels: &Pixels, colours: usize) -> io::Result<()> {
    let (palette, indices) = reduce(&pixels.colours, colours);
    // The 1 makes unset pixels transparent, for the unused rows of the last band.
    write!(out, "\x1bP0;1q\"1;1;{};{}", pixels.width, pixels.height)?;
    for (index, colour) in palette.iter().enumerate() {
        let [red, green, blue] = colour.map(|part| (u16::from(part) * 100 + 127) / 255);
        write!(out, "#{index};2;{red};{green};{blue}")?;
    }
    let width = (pixels.width as usize).max(1);
    // For each colour, the columns of a band up to the last in which it is used.
    let mut layers = vec![Vec::new(); palette.len()];
    for (number, band) in indices.chunks(BAND * width).enumerate() {
        for (y, row) in band.chunks(width).enumerate() {
            for (x, &index) in row.iter().enumerate() {
                let layer: &mut Vec<u8> = &mut layers[usize::from(index)];
                if layer.len() <= x {
                    layer.resize(x + 1, 0);
                }
                layer[x] |= 1 << y;
            }
        }
        let mut lead = if number == 0 { "" } else { "-" };
        for (index, layer) in layers.iter_mut().enumerate().filter(|(_, layer)| !layer.is_empty()) {
            write!(out, "{}#{index}", std::mem::replace(&mut lead, "$"))?;
            for run in layer.chunk_by(u8::eq) {
                let sixel = b'?' + run[0];
                match run.len() {
                    short @ ..=3 => out.write_all(&[sixel; 3][..short])?,
                    long => write!(out, "!{long}{}", char::from(sixel))?,
                }
            }
            layer.clear();
        }
    }
    out.write_all(b"\x1b\\")
}

/// A palette of the commonest colours, and each pixel's place in it.
fn reduce(pixels: &[Rgb], most: usize) -> (Vec<Rgb>, Vec<u8>) {
    let mut counts: HashMap<Rgb, usize> = HashMap::new();
    for run in pixels.chunk_by(Rgb::eq) {
        *counts.entry(run[0]).or_default() += run.len();
    }
    let mut counts: Vec<(Rgb, usize)> = counts.into_iter().collect();
    counts.sort_unstable_by_key(|&(colour, count)| (Reverse(count), colour));

    let flat = counts.iter().take(most / 2).take_while(|&&(_, count)| count >= FLAT).count();
    let (mut palette, mut alike) = (Vec::new(), ALIKE);
    while palette.is_empty() && !counts.is_empty() {
        for (rank, &(colour, _)) in counts.iter().enumerate() {
            if rank < flat || palette.iter().all(|&kept| distance(kept, colour) > alike) {
                palette.push(colour);
            }
        }
        if palette.len() > most {
            palette.clear();
            alike *= 2;
        }
    }

    let nearest =
        |colour| (0..=u8::MAX).zip(&palette).min_by_key(|&(_, &kept)| distance(kept, colour));
    let places: HashMap<Rgb, u8> =
        counts.iter().filter_map(|&(colour, _)| Some((colour, nearest(colour)?.0))).collect();
    let runs = pixels.chunk_by(Rgb::eq);
    let indices = runs.flat_map(|run| std::iter::repeat_n(places[&run[0]], run.len())).collect();
    (palette, indices)
}

fn distance(a: Rgb, b: Rgb) -> u32 {
    (0..3).map(|part| u32::from(a[part].abs_diff(b[part])).pow(2)).sum()
}
