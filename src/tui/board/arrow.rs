//! Arrows from square to square: solid ones in blocks, or a line of characters.

use damier_rules::Square;
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;

use super::Geometry;
use super::blocks::{self, Grain, Mask, QUADRANTS};
use super::canvas::{Cell, Holds};
use super::outline::Outline;
use super::painter::{Painter, middle};
use crate::tui::theme::Signal;

/// The squares that an arrow goes by: a knight's turns a corner, after its long leg.
fn route(from: Square, to: Square) -> Vec<Square> {
    let corner = match (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank())) {
        (1, 2) => Square::new(from.file(), to.rank()),
        (2, 1) => Square::new(to.file(), from.rank()),
        _ => None,
    };
    [Some(from), corner, Some(to)].into_iter().flatten().collect()
}

impl Painter<'_> {
    /// Draws an arrow. It stops short of the middle of `to` if something stands there.
    pub fn arrow(&mut self, geometry: Geometry, (from, to): (Square, Square), stops_short: bool) {
        let rects: Vec<Rect> = route(from, to).into_iter().map(|at| geometry.rect_of(at)).collect();
        if from == to || rects.iter().any(|rect| rect.is_empty()) {
            return;
        }
        match self.grain().filter(|_| geometry.rows() > 1) {
            Some(grain) => self.solid_arrow(&rects, grain, stops_short),
            None => self.line_arrow(&rects),
        }
    }

    /// The shaft passes behind the pieces on its way, and the head in front.
    fn solid_arrow(&mut self, rects: &[Rect], grain: Grain, stops_short: bool) {
        let outline = Outline::new(rects, stops_short);
        let colour = self.theme.paints.signal(Signal::Advice);
        let columns = if grain == Grain::Fine { [0.25, 0.75] } else { [0.5; 2] };
        for at in rects.iter().fold(rects[0], |all, &rect| all.union(rect)).positions() {
            let holds = self.canvas.holds(at);
            let covered = |quadrant: &usize| {
                let x = f32::from(at.x) + columns[quadrant % 2];
                let point = (x, 2.0 * f32::from(at.y) + 0.5 + (quadrant / 2) as f32);
                (holds != Holds::Text && outline.head_covers(point))
                    || (holds == Holds::Nothing && outline.shaft_covers(point))
            };
            let mask: Mask = (0..4).filter(covered).map(|quadrant| QUADRANTS[quadrant]).sum();
            let Some(glyph) = blocks::block_of(mask).filter(|_| mask != 0) else { continue };
            self.canvas.paint(at, |old| {
                let bg = if mask == Mask::MAX { colour } else { old.ground };
                let ground = if mask.count_ones() >= 32 { colour } else { old.ground };
                Cell { ground, ..Cell::shape(glyph, colour, bg) }
            });
        }
    }

    fn line_arrow(&mut self, rects: &[Rect]) {
        let mut cells: Vec<(Position, Heading)> = Vec::new();
        for leg in rects.windows(2) {
            let (from, to) = (middle(leg[0]), middle(leg[1]));
            let (dx, dy) =
                (i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y));
            let steps = if dy == 0 { dx.abs() } else { dy.abs() };
            let heading = ((dy.signum() + 1) * 3 + dx.signum() + 1) as Heading;
            let part = |start: u16, change: i32, step: i32| {
                (f32::from(start) + (change * step) as f32 / steps as f32).round() as u16
            };
            let place = |step| Position::new(part(from.x, dx, step), part(from.y, dy, step));
            cells.extend((1..=steps).map(|step| (place(step), heading)));
        }
        cells.retain(|&(at, _)| self.canvas.holds(at) != Holds::Text);
        let colour = self.theme.paints.signal(Signal::Advice);
        for (index, &(at, heading)) in cells.iter().enumerate() {
            let [unicode, ascii] = if index + 1 == cells.len() { HEADS } else { SHAFTS };
            let glyph = self.either(unicode[heading], ascii[heading]);
            self.canvas.paint(at, |old| Cell::text(glyph, colour, old.ground).with(Modifier::BOLD));
        }
    }
}

/// One of the eight directions, counted as on a 3x3 grid read from its top left.
type Heading = usize;

const SHAFTS: [[char; 9]; 2] = [
    ['╲', '│', '╱', '─', ' ', '─', '╱', '│', '╲'],
    ['\\', '|', '/', '-', ' ', '-', '/', '|', '\\'],
];
const HEADS: [[char; 9]; 2] =
    [['◤', '▲', '◥', '◄', ' ', '►', '◣', '▼', '◢'], ['^', '^', '^', '<', ' ', '>', 'v', 'v', 'v']];
