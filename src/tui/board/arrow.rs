//! Arrows from square to square: solid ones in blocks, or a line of characters.

use damier_rules::Square;
use ratatui::layout::{Position, Rect};

use super::Geometry;
use super::blocks::{self, Grain};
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
        let monochrome = (self.theme.unicode && !self.has_colour()).then_some(Grain::Halves);
        // Any smaller, and the head of a solid arrow is a mere lump.
        let fewest_rows = |grain| if grain == Grain::Fine { 2 } else { 4 };
        match self.grain().or(monochrome).filter(|&grain| geometry.rows() >= fewest_rows(grain)) {
            Some(grain) => self.solid_arrow(&rects, grain, stops_short),
            None => self.line_arrow(&rects),
        }
    }

    /// The shaft passes behind the pieces on its way, and the head in front.
    fn solid_arrow(&mut self, rects: &[Rect], grain: Grain, stops_short: bool) {
        let outline = Outline::new(rects, grain, stops_short);
        let colour = self.theme.paints.signal(Signal::Advice);
        for at in rects.iter().fold(rects[0], |all, &rect| all.union(rect)).positions() {
            let holds = self.canvas.holds(at);
            let point = |x: f32, y: f32| (f32::from(at.x) + x, 2.0 * (f32::from(at.y) + y));
            let is_mover = holds == Holds::Shape && rects[0].contains(at);
            if is_mover || holds == Holds::Text || !outline.is_near(point(0.5, 0.5)) {
                continue;
            }
            let mask = blocks::sample(|x, y| {
                outline.head_covers(point(x, y))
                    || (holds == Holds::Nothing && outline.shaft_covers(point(x, y)))
            });
            self.canvas.paint(at, |old| match blocks::nearest(mask, grain) {
                (' ', _) => old,
                ('█', _) => Cell::shape('█', colour, colour),
                (glyph, true) => {
                    Cell { ground: old.ground, ..Cell::shape(glyph, old.ground, colour) }
                }
                (glyph, false) => Cell::shape(glyph, colour, old.ground),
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
        cells.retain(|&(at, _)| self.canvas.holds(at) == Holds::Nothing);
        let colour = self.theme.paints.signal(Signal::Advice);
        for (index, &(at, heading)) in cells.iter().enumerate() {
            let [unicode, ascii] = if index + 1 == cells.len() { HEADS } else { SHAFTS };
            let glyph = self.either(unicode[heading], ascii[heading]);
            let cell =
                Cell { holds: Holds::Shape, ..self.chip(glyph, self.theme.paints.frame, colour) };
            self.canvas.paint(at, |_| cell);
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
