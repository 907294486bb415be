//! Arrows from square to square: solid ones in blocks, or a line of characters.

use damier_rules::Square;
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;

use super::Geometry;
use super::blocks::{self, Grain, Mask};
use super::canvas::{Cell, Holds};
use super::painter::{Painter, middle};
use crate::tui::theme::Signal;

/// A place on the screen, measured in squares.
type Point = (f32, f32);

/// A straight part of an arrow, whose half-width changes evenly from one end to the other.
struct Limb {
    start: Point,
    direction: Point,
    length: f32,
    half_widths: [f32; 2],
}

impl Limb {
    /// Whether `point` is on the limb, or within about `slack` of it.
    fn covers(&self, (x, y): Point, slack: f32) -> bool {
        let (x, y) = (x - self.start.0, y - self.start.1);
        let along = x * self.direction.0 + y * self.direction.1;
        let across = (x * self.direction.1 - y * self.direction.0).abs();
        let [first, last] = self.half_widths;
        along >= -slack
            && along <= self.length + slack
            && across <= first + (last - first) * along / self.length + 2.0 * slack
    }
}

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

    fn solid_arrow(&mut self, rects: &[Rect], grain: Grain, stops_short: bool) {
        let bounds = rects.iter().fold(rects[0], |all, &rect| all.union(rect));
        let (width, height) = (f32::from(rects[0].width), f32::from(rects[0].height));
        let place = |at: Position, (dx, dy): Point| {
            ((f32::from(at.x - bounds.x) + dx) / width, (f32::from(at.y - bounds.y) + dy) / height)
        };
        let centre = |rect: &Rect| place(rect.as_position(), (width / 2.0, height / 2.0));
        let limbs = limbs(&rects.iter().map(centre).collect::<Vec<_>>(), height, stops_short);
        let colour = self.theme.paints.signal(Signal::Advice);
        for at in bounds.positions() {
            let mut mask: Mask = 0;
            for limb in limbs.iter().filter(|limb| limb.covers(place(at, (0.5, 0.5)), 0.6 / height))
            {
                for bit in 0..64u8 {
                    let within =
                        ((f32::from(bit % 8) + 0.5) / 8.0, (f32::from(bit / 8) + 0.5) / 8.0);
                    mask |= Mask::from(limb.covers(place(at, within), 0.0)) << bit;
                }
            }
            if mask == 0 || self.canvas.holds(at) == Holds::Text {
                continue;
            }
            let (glyph, swapped) = blocks::nearest(mask, grain);
            self.canvas.paint(at, |old| {
                let (fg, bg) = match (glyph, swapped) {
                    (' ', _) => return old,
                    ('█', _) => (colour, colour),
                    (_, true) => (old.ground, colour),
                    (_, false) => (colour, old.ground),
                };
                Cell { glyph, fg, bg, holds: Holds::Shape, ..Cell::blank(old.ground) }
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

/// The shaft and the head of an arrow through `points`, on squares `rows` tall.
fn limbs(points: &[Point], rows: f32, stops_short: bool) -> Vec<Limb> {
    // Coarse squares need a stouter arrow for its head to have a shape.
    let (shaft, head, barb) = if rows < 3.0 { (0.1, 0.55, 0.42) } else { (0.07, 0.45, 0.3) };
    let mut limbs = Vec::new();
    for (index, leg) in points.windows(2).enumerate() {
        let (dx, dy) = (leg[1].0 - leg[0].0, leg[1].1 - leg[0].1);
        let length = dx.hypot(dy);
        let direction = (dx / length, dy / length);
        let limb = |from: f32, to: f32, half_widths| Limb {
            start: (leg[0].0 + direction.0 * from, leg[0].1 + direction.1 * from),
            direction,
            length: to - from,
            half_widths,
        };
        let tail = if index == 0 { 0.4 } else { -shaft };
        if index + 2 < points.len() {
            limbs.push(limb(tail, length, [shaft; 2]));
            continue;
        }
        let tip = length + if stops_short { -0.2 } else { 0.15 };
        limbs.push(limb(tail.min(tip - head - 0.1), tip - head + 0.01, [shaft; 2]));
        limbs.push(limb(tip - head, tip, [barb, 0.0]));
    }
    limbs
}
