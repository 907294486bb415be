//! Cuts a picture into tiles, so that only those that change are sent. A tile is one square, less
//! what text covers.

use std::collections::HashMap;
use std::io;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::{Graphics, Protocol, protocol};
use crate::view::drawing::{Drawing, PixelRect};

/// Marks a picture's cells while a frame is drawn. It is a noncharacter, which no text has.
const RESERVED: &str = "\u{fdd0}";

#[derive(Debug)]
pub struct Picture {
    drawing: Drawing,
    area: Rect,
    /// One square. The others lie on the same grid.
    square: Rect,
    /// The cells under the picture, for a terminal that may not show it.
    backing: Option<Buffer>,
    /// The parts that are in view, once the frame is finished.
    tiles: Vec<Rect>,
}

impl Picture {
    /// Reserves `area` of `buf` for `drawing`. What is drawn there later lies over it. With
    /// `keeps_cells`, what is there now stays under it.
    pub fn place(
        drawing: Drawing,
        area: Rect,
        square: Rect,
        keeps_cells: bool,
        buf: &mut Buffer,
    ) -> Picture {
        let backing = keeps_cells.then(|| buf.clone());
        for at in area.intersection(buf.area).positions() {
            buf[at].set_symbol(RESERVED);
        }
        Picture { drawing, area, square, backing, tiles: Vec::new() }
    }

    /// Makes tiles of the cells that nothing has covered, and clears their marks. Call it on the
    /// pictures of a frame in reverse order.
    pub fn finish(&mut self, buf: &mut Buffer) {
        let area = self.area.intersection(buf.area);
        let mut free = |at: Position| {
            let is_reserved = buf[at].symbol() == RESERVED;
            if is_reserved {
                buf[at].set_symbol(self.backing.as_ref().map_or(" ", |cells| cells[at].symbol()));
            }
            // An image that reaches the last row may scroll the screen.
            is_reserved && at.y + 1 < buf.area.bottom()
        };
        for (y, height) in spans(area.y, area.bottom(), self.square.y, self.square.height) {
            for (x, width) in spans(area.x, area.right(), self.square.x, self.square.width) {
                let seen = Rect::new(x, y, width, height).positions().filter(|&at| free(at));
                self.tiles.extend(merged(seen.map(|at| Rect::new(at.x, at.y, 1, 1)), Size::MAX));
            }
        }
    }

    /// The pixels of the drawing that lie in `cells`.
    fn window(&self, cells: Rect, graphics: Graphics) -> PixelRect {
        let (x, y) = graphics.pixels(Size::new(cells.x - self.area.x, cells.y - self.area.y));
        let (width, height) = graphics.pixels(cells.as_size());
        PixelRect { x, y, width, height }
    }
}

/// Cuts `start..end` along a grid that has a line at `line` and a spacing of `pitch`. Gives the
/// start and the length of each part.
fn spans(start: u16, end: u16, line: u16, pitch: u16) -> impl Iterator<Item = (u16, u16)> {
    let pitch = pitch.max(1);
    let cuts = (start..end).filter(move |&at| at == start || at % pitch == line % pitch);
    cuts.clone().zip(cuts.skip(1).chain([end])).map(|(from, to)| (from, to - from))
}

/// Joins rectangles, which come row by row, into fewer that cover the same cells. None is made
/// larger than `most`.
fn merged(rects: impl Iterator<Item = Rect>, most: Size) -> Vec<Rect> {
    let is_beside = |a: Rect, b: Rect| {
        (a.right(), a.y, a.height) == (b.x, b.y, b.height) && a.width + b.width <= most.width
    };
    let is_above = |a: Rect, b: Rect| {
        (a.bottom(), a.x, a.width) == (b.y, b.x, b.width) && a.height + b.height <= most.height
    };
    joined(joined(rects, is_beside), is_above)
}

/// Joins each rectangle to the last earlier one that it `fits`.
fn joined(rects: impl IntoIterator<Item = Rect>, fits: impl Fn(Rect, Rect) -> bool) -> Vec<Rect> {
    let mut joined: Vec<Rect> = Vec::new();
    for rect in rects {
        match joined.iter_mut().rfind(|earlier| fits(**earlier, rect)) {
            Some(earlier) => *earlier = earlier.union(rect),
            None => joined.push(rect),
        }
    }
    joined
}

/// The side of the largest image, in pixels. By default xterm cuts off the rest.
const LARGEST: u16 = 1000;

/// The tiles that the terminal is showing.
#[derive(Default)]
pub struct ShownTiles {
    /// The fingerprint of each tile on the screen.
    shown: HashMap<Rect, u64>,
}

impl ShownTiles {
    /// Makes the next update send every tile.
    pub fn refresh(&mut self) {
        self.shown.values_mut().for_each(|fingerprint| *fingerprint = !*fingerprint);
    }

    /// The escape codes that bring the screen to `pictures`. Send them after the cells that differ
    /// between `before` and `after`. Except in kitty, a tile is removed by writing over it, so its
    /// cells are changed in `before` to make them differ.
    pub fn update(
        &mut self,
        pictures: &[Picture],
        graphics: Graphics,
        before: &mut Buffer,
        after: &Buffer,
    ) -> io::Result<Vec<u8>> {
        let is_layered = graphics.protocol == Protocol::Kitty;
        let (mut gone, mut images) = (std::mem::take(&mut self.shown), Vec::new());
        for picture in pictures {
            let windows: Vec<_> =
                picture.tiles.iter().map(|&tile| picture.window(tile, graphics)).collect();
            let mut damaged = Vec::new();
            let fingerprints = picture.drawing.fingerprints(&windows);
            for (&tile, fingerprint) in picture.tiles.iter().zip(fingerprints) {
                let is_overwritten =
                    !is_layered && tile.positions().any(|at| before[at] != after[at]);
                if gone.remove(&tile) != Some(fingerprint) || is_overwritten {
                    damaged.push(tile);
                }
                self.shown.insert(tile, fingerprint);
            }
            // Kitty replaces only whole images. The other protocols are faster with fewer, larger
            // ones.
            if !is_layered {
                let most = Size::new(LARGEST / graphics.cell.width, LARGEST / graphics.cell.height);
                damaged = merged(damaged.into_iter(), most);
            }
            for cells in damaged {
                let pixels = picture.drawing.pixels(picture.window(cells, graphics));
                graphics.protocol.send(&mut images, &pixels, cells)?;
            }
        }

        let mut codes = Vec::new();
        for tile in gone.into_keys() {
            if is_layered {
                protocol::delete(&mut codes, tile)?;
            } else {
                tile.positions().for_each(|at| _ = before[at].set_symbol(RESERVED));
            }
        }
        codes.append(&mut images);
        Ok(codes)
    }
}
