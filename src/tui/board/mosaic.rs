//! Sextants and octants: cells of two dots by three or four, and the drawings that are made of them.

use std::sync::LazyLock;

use ratatui::layout::Size;
use ratatui::symbols::pixel::{OCTANTS, SEXTANTS};

use super::blocks::BlockSet;
use super::sprite::{self, Figure, Medium, Sprite, Stroke, Tone};
use crate::tui::theme::Mosaics;

static IN_SEXTANTS: LazyLock<Vec<Sprite>> = LazyLock::new(|| {
    Mosaic::SEXTANTS
        .read([include_str!("art/small-sextants.txt"), include_str!("art/sextants.txt")])
});
static IN_OCTANTS: LazyLock<Vec<Sprite>> = LazyLock::new(|| {
    Mosaic::OCTANTS.read([include_str!("art/small-octants.txt"), include_str!("art/octants.txt")])
});

#[derive(Clone, Copy)]
pub struct Mosaic {
    /// The dots in the height of a cell.
    pub rows: usize,
    /// By their dots, a bit for each, row by row.
    glyphs: &'static [char],
    sprites: fn() -> &'static [Sprite],
}

impl Mosaic {
    const SEXTANTS: Mosaic = Mosaic { rows: 3, glyphs: &SEXTANTS, sprites: || &IN_SEXTANTS };
    const OCTANTS: Mosaic = Mosaic { rows: 4, glyphs: &OCTANTS, sprites: || &IN_OCTANTS };

    pub fn finest(mosaics: Mosaics) -> Option<Mosaic> {
        match mosaics {
            Mosaics::None => None,
            Mosaics::Sextants => Some(Mosaic::SEXTANTS),
            Mosaics::Octants => Some(Mosaic::OCTANTS),
        }
    }

    /// The column and row of each dot of a cell.
    fn dots(self) -> impl Iterator<Item = (usize, usize)> + Clone {
        (0..2 * self.rows).map(|dot| (dot % 2, dot / 2))
    }

    /// The character that has the dots for whose column and row `is_set`.
    fn glyph(self, is_set: impl Fn(usize, usize) -> bool) -> char {
        let bits = self.dots().enumerate().map(|(bit, (x, y))| usize::from(is_set(x, y)) << bit);
        self.glyphs[bits.sum::<usize>()]
    }

    /// The character for a shape. `covers` is asked about places in the cell, from 0 to 1 each way.
    pub fn sample(self, covers: impl Fn(f32, f32) -> bool) -> char {
        self.glyph(|x, y| covers((x as f32 + 0.5) / 2.0, (y as f32 + 0.5) / self.rows as f32))
    }

    /// The drawing of `figure` that has just this size.
    pub fn find(self, figure: Figure, size: Size) -> Option<&'static Sprite> {
        (self.sprites)().iter().find(|sprite| sprite.figure == figure && sprite.size == size)
    }

    fn read(self, files: [&str; 2]) -> Vec<Sprite> {
        let sheets = |file| sprite::sheets(file, |sheet| self.read_sheet(sheet));
        files.into_iter().flat_map(sheets).collect()
    }

    fn read_sheet(self, sheet: &str) -> Option<Vec<Sprite>> {
        let rows = sprite::columns(sheet, '│');
        let sprite = |(column, name): (usize, &str)| {
            let dots = rows.iter().map(|row| row.get(column)?.chars().map(tone).collect());
            let dots: Vec<Vec<Tone>> = dots.collect::<Option<_>>()?;
            let size = Size::new((dots.first()?.len() / 2) as u16, (dots.len() / self.rows) as u16);
            let cells = (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y)));
            let stroke = |(x, y): (u16, u16)| {
                let (left, top) = (2 * usize::from(x), self.rows * usize::from(y));
                self.stroke(x, y, |across, down| dots[top + down][left + across])
            };
            let (medium, strokes) = (Medium::Blocks(BlockSet::Fine), cells.filter_map(stroke));
            Some(Sprite { figure: sprite::figure(name)?, medium, size, strokes: strokes.collect() })
        };
        sheet.lines().next()?.split_whitespace().enumerate().map(sprite).collect()
    }

    /// A cell has two colours, so at the edge of a piece the outline is kept and the shade is not.
    fn stroke(self, x: u16, y: u16, tone: impl Fn(usize, usize) -> Tone) -> Option<Stroke> {
        let count = |wanted| self.dots().filter(|&(x, y)| tone(x, y) == wanted).count();
        let bg = [Tone::Square, Tone::Shade].into_iter().find(|&it| count(it) > 0);
        let bg = bg.unwrap_or(Tone::Body);
        let glyph = self.glyph(|x, y| tone(x, y) != bg);
        let main = if count(bg) < self.rows { Tone::Body } else { bg };
        (glyph != ' ' || bg != Tone::Square).then_some(Stroke {
            x,
            y,
            glyph,
            fg: Tone::Body,
            bg,
            main,
        })
    }
}

fn tone(dot: char) -> Option<Tone> {
    match dot {
        '.' => Some(Tone::Square),
        '#' => Some(Tone::Body),
        '+' => Some(Tone::Shade),
        _ => None,
    }
}
