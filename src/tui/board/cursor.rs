//! The cursor: a bracket on either side of its square.

use damier_rules::{GameKind, Square};
use ratatui::layout::{Position, Rect};

use super::Geometry;
use super::blocks::{self, Grain};
use super::canvas::{Cell, Holds};
use super::painter::Painter;
use crate::view::SignalColour;

/// The cells that the cursor encloses. A draughts piece fills a small square, but the squares on
/// either side of it are always empty, so the brackets go there.
pub fn room(square: Square, geometry: Geometry) -> Rect {
    let rect = geometry.rect_of(square);
    if geometry.game() == GameKind::Chess || !square.is_dark() || rect.height > 3 {
        return rect;
    }
    let left = rect.x.saturating_sub(1);
    let wider = Rect { x: left, width: rect.right().saturating_add(1) - left, ..rect };
    wider.intersection(geometry.inner())
}

impl Painter<'_> {
    pub fn cursor(&mut self, rect: Rect) {
        if self.grain().is_some() {
            self.cursor_arms(rect);
        }
        // The top, the middle and the bottom of the left bracket, then of the right one.
        let brackets = match self.grain() {
            _ if rect.height == 1 => [['['; 3], [']'; 3]],
            Some(Grain::Fine) if rect.height < 5 => [['▛', '▌', '▙'], ['▜', '▐', '▟']],
            _ if self.theme.unicode => [['█'; 3]; 2],
            _ => [['['; 3], [']'; 3]],
        };
        for (x, [top, middle, bottom]) in
            [rect.x, rect.right().saturating_sub(1)].into_iter().zip(brackets)
        {
            for y in rect.top()..rect.bottom() {
                let glyph = match y {
                    _ if y == rect.top() => top,
                    _ if y + 1 == rect.bottom() => bottom,
                    _ => middle,
                };
                self.cursor_cell(Position::new(x, y), glyph);
            }
        }
    }

    /// Lengthens the ends of large brackets along the top and the bottom of the square.
    fn cursor_arms(&mut self, rect: Rect) {
        let reach = rect.height / 2;
        for x in (1..reach).flat_map(|step| [rect.x + step, rect.right() - 1 - step]) {
            for (y, glyph) in [(rect.y, '▀'), (rect.bottom() - 1, '▄')] {
                if self.canvas.holds(Position::new(x, y)) == Holds::Nothing {
                    self.cursor_cell(Position::new(x, y), glyph);
                }
            }
        }
    }

    fn cursor_cell(&mut self, at: Position, glyph: char) {
        let paints = &self.theme.paints;
        let gold = paints.signal(SignalColour::Gold);
        let rest = blocks::mask_of(glyph).map(|mask| !mask);
        let chip = self.chip(glyph, paints.frame, gold).with(self.bold());
        self.canvas.paint(at, |old| match old.holds {
            Holds::Text => old,
            _ if rest.is_none() => chip,
            // The piece keeps its edge where that is just what the bracket leaves free.
            Holds::Shape if blocks::mask_of(old.glyph) == rest => Cell::shape(glyph, gold, old.fg),
            _ => Cell::shape(glyph, gold, old.ground),
        });
    }
}
