//! Who stood better, move by move: White's bars rise from the middle line, and Black's hang from it.

use std::ops::Range;

use damier_engine::advice::Standing;
use damier_rules::Side;
use ratatui::layout::Rect;

use crate::tui::shell::Frame;
use crate::tui::widgets::graph::EIGHTHS;

/// How the positions of a game share the columns of an area.
#[derive(Clone, Copy)]
pub struct Graph {
    pub area: Rect,
    pub positions: usize,
}

impl Graph {
    /// The positions that a column stands for: one at least.
    pub fn plies(self, column: u16) -> Range<usize> {
        let first =
            |column: u16| usize::from(column) * self.positions / usize::from(self.area.width);
        first(column)..first(column + 1).max(first(column) + 1)
    }

    /// The middle one of the columns that stand for a position.
    pub fn column(self, ply: usize) -> u16 {
        let own: Vec<u16> =
            (0..self.area.width).filter(|&x| self.plies(x).contains(&ply)).collect();
        self.area.x + own.get(own.len() / 2).copied().unwrap_or(0)
    }

    pub fn draw(self, frame: &mut Frame<'_>, standings: &[Standing]) {
        let (theme, half) = (&frame.cx.theme, self.area.height / 2);
        for column in 0..self.area.width {
            let chance = standings[self.plies(column).end - 1].chance;
            let height = ((chance - 0.5) * f32::from(half) * 16.0).round() as i16;
            // Where the position is level, the thinnest bar shows the middle line.
            let (up, down) = (if height == 0 { 1 } else { height }, -height);
            for row in 0..half {
                let filled = |bar: i16| (bar - 8 * row as i16).clamp(0, 8) as usize;
                let x = self.area.x + column;
                let white = &mut frame.buf[(x, self.area.y + half - 1 - row)];
                white.set_symbol(EIGHTHS[filled(up)]).set_style(theme.piece_style(Side::White));
                // No block hangs from the top of a cell, so the rest of it is drawn in reverse.
                let ink = theme.piece_style(Side::Black);
                let (symbol, style) = match filled(down) {
                    whole @ (0 | 8) => (EIGHTHS[whole], ink),
                    part => (EIGHTHS[8 - part], ink.reversed()),
                };
                frame.buf[(x, self.area.y + half + row)].set_symbol(symbol).set_style(style);
            }
        }
    }
}
