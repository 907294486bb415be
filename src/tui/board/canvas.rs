//! The cells of a board while it is being drawn, each remembering what it holds.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};

use super::blocks::{self, BlockSet, Mask};
use crate::tui::theme::TEXT_PAWN;

/// What a cell holds, which decides what may be drawn over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holds {
    Nothing,
    /// Part of a larger shape, which stays recognisable if this cell is covered.
    Shape,
    /// A character that is lost if it is covered.
    Text,
}

#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub glyph: char,
    pub fg: Color,
    pub bg: Color,
    pub modifier: Modifier,
    /// The colour that covers most of the cell: the background of whatever is drawn over it.
    pub ground: Color,
    pub holds: Holds,
}

impl Cell {
    pub fn blank(bg: Color) -> Cell {
        let modifier = Modifier::empty();
        Cell { glyph: ' ', fg: bg, bg, modifier, ground: bg, holds: Holds::Nothing }
    }

    pub fn text(glyph: char, fg: Color, bg: Color) -> Cell {
        Cell { glyph, fg, holds: Holds::Text, ..Cell::blank(bg) }
    }

    pub fn shape(glyph: char, fg: Color, bg: Color) -> Cell {
        Cell { holds: Holds::Shape, ..Cell::text(glyph, fg, bg) }
    }

    /// This cell with `colour` laid over the part `mask`, as nearly as one block can.
    pub fn under(self, mask: Mask, block_set: BlockSet, colour: Color) -> Cell {
        let ground = self.ground;
        match blocks::nearest(mask, block_set) {
            (' ', _) => self,
            ('█', _) => Cell::shape('█', colour, colour),
            (glyph, true) => Cell { ground, ..Cell::shape(glyph, ground, colour) },
            (glyph, false) => Cell::shape(glyph, colour, ground),
        }
    }

    pub fn with(self, modifier: Modifier) -> Cell {
        Cell { modifier: self.modifier | modifier, ..self }
    }
}

/// A rectangle of cells, addressed as the screen is. Drawing outside it does nothing.
pub struct Canvas {
    area: Rect,
    cells: Vec<Cell>,
}

impl Canvas {
    pub fn new(area: Rect, fill: Cell) -> Canvas {
        Canvas { area, cells: vec![fill; area.area() as usize] }
    }

    fn index(&self, at: Position) -> Option<usize> {
        let (x, y) = (at.x.wrapping_sub(self.area.x), at.y.wrapping_sub(self.area.y));
        (x < self.area.width && y < self.area.height)
            .then(|| usize::from(y) * usize::from(self.area.width) + usize::from(x))
    }

    /// Replaces the cell at `at` with what `paint` makes of it.
    pub fn paint(&mut self, at: Position, paint: impl FnOnce(Cell) -> Cell) {
        if let Some(index) = self.index(at) {
            self.cells[index] = paint(self.cells[index]);
        }
    }

    pub fn holds(&self, at: Position) -> Holds {
        self.index(at).map_or(Holds::Text, |index| self.cells[index].holds)
    }

    pub fn fill(&mut self, rect: Rect, cell: Cell) {
        let rect = rect.intersection(self.area);
        for y in rect.top()..rect.bottom() {
            if let Some(start) = self.index(Position::new(rect.x, y)) {
                self.cells[start..start + usize::from(rect.width)].fill(cell);
            }
        }
    }

    /// Writes `text` from `at` onwards, on whatever colour is there.
    pub fn write(&mut self, at: Position, text: &str, fg: Color, modifier: Modifier) {
        for (x, glyph) in (at.x..u16::MAX).zip(text.chars()) {
            self.paint(Position::new(x, at.y), |old| {
                Cell::text(glyph, fg, old.ground).with(modifier)
            });
        }
    }

    /// Copies the cells that lie within `buf` to it.
    pub fn show(&self, buf: &mut Buffer) {
        let visible = self.area.intersection(buf.area);
        let width = usize::from(visible.width);
        for y in visible.top()..visible.bottom() {
            let Some(from) = self.index(Position::new(visible.x, y)).filter(|_| width > 0) else {
                return;
            };
            let to = buf.index_of(visible.x, y);
            for (cell, shown) in self.cells[from..][..width].iter().zip(&mut buf.content[to..]) {
                match cell.glyph {
                    '♟' => shown.set_symbol(TEXT_PAWN),
                    glyph => shown.set_char(glyph),
                };
                (shown.fg, shown.bg, shown.modifier) = (cell.fg, cell.bg, cell.modifier);
            }
        }
    }
}
