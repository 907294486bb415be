//! Arrows from square to square: solid ones in blocks, a line of characters, or one sign.

use damier_rules::{GameKind, Side, Square, Squares};
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::Geometry;
use super::blocks::{self, Grain};
use super::canvas::{Cell, Holds};
use super::outline::Outline;
use super::painter::{Painter, middle};
use crate::tui::theme::Depth;
use crate::view::Arrow;

/// Every square that an arrow crosses, if it keeps to files, ranks and diagonals.
fn way(arrow: Arrow) -> Vec<Square> {
    let mut way = vec![arrow.from];
    for leg in arrow.route().windows(2) {
        let change = |part: fn(Square) -> u8| part(leg[1]) as i8 - part(leg[0]) as i8;
        let (files, ranks) = (change(Square::file), change(Square::rank));
        let is_straight = files == 0 || ranks == 0 || files.abs() == ranks.abs();
        let steps = if is_straight { files.abs().max(ranks.abs()) } else { 1 };
        way.extend((1..=steps).filter_map(|step| {
            let file = leg[0].file().wrapping_add_signed(files / steps * step);
            Square::new(file, leg[0].rank().wrapping_add_signed(ranks / steps * step))
        }));
    }
    way
}

impl Painter<'_> {
    /// The blocks of a solid arrow. Unlike a piece, it needs no second colour.
    pub fn arrow_grain(&self) -> Option<Grain> {
        self.grain().or((self.theme.unicode && !self.has_colour()).then_some(Grain::Halves))
    }

    /// Draws an arrow. It stops short of the middle of `to` if that is one of the `filled` squares.
    pub fn arrow(&mut self, geometry: Geometry, arrow: Arrow, filled: Squares) {
        let Arrow { from, to, .. } = arrow;
        let rects: Vec<Rect> = arrow.route().into_iter().map(|at| geometry.rect_of(at)).collect();
        if from == to || rects.iter().any(|rect| rect.is_empty()) {
            return;
        }
        let (way, stops_short) = (way(arrow), filled.contains(to));
        let is_step = from.distance(to) == 1;
        let is_numbered = geometry.game() == GameKind::Draughts;
        let colour = self.theme.paints.signal(arrow.meaning.signal());
        // Any smaller, and a solid arrow is a mere lump.
        let fewest_rows = |grain| match grain {
            Grain::Halves => 4,
            Grain::Fine if is_step && (stops_short || is_numbered) => 4,
            Grain::Fine if is_step || is_numbered => 3,
            Grain::Fine => 2,
        };
        let solid = self.arrow_grain().filter(|&it| geometry.rows() >= fewest_rows(it));
        let is_trail = solid.is_none() && (is_step || (is_numbered && geometry.rows() == 2));
        let is_small = geometry.rows() < 4;
        // Between two pieces there is no room for a head.
        let is_headless =
            is_small && stops_short && !is_step && filled.contains(way[way.len() - 2]);
        match solid {
            Some(grain) => {
                self.solid_arrow(
                    &rects,
                    grain,
                    &Outline::new(&rects, grain, stops_short),
                    is_headless,
                    colour,
                );
            }
            None if is_trail => {}
            None => self.line_arrow(&rects, colour),
        }
        let hides_shaft = |at| is_small && filled.contains(at) && (at != to || is_headless);
        for pair in way.windows(2).filter(|pair| is_trail || hides_shaft(pair[1])) {
            self.signpost(geometry.rect_of(pair[0]), geometry.rect_of(pair[1]), colour);
        }
    }

    /// An arrow sign on a chip, where one goes from the square `from` into its neighbour `to`.
    /// It keeps to the edges of squares, to leave whole both what moves and what it aims at.
    fn signpost(&mut self, from: Rect, to: Rect, colour: Color) {
        let (start, end) = (middle(from), middle(to));
        let heading = heading(start, end);
        let y = start.y.clamp(to.y, to.bottom() - 1);
        let chip = self.arrow_chip(self.sign_of(SIGNS, heading), colour);
        if start.x == end.x && self.canvas.holds(Position { y, ..end }) != Holds::Nothing {
            for x in [to.x, to.right() - 1] {
                self.canvas.paint(Position { x, y }, |old| {
                    if old.holds == Holds::Text { old } else { chip }
                });
            }
            return;
        }
        let x = end.x.clamp(from.x, from.right() - 1);
        let mut places = [x, x + 1, x.wrapping_sub(1)].into_iter().map(|x| Position { x, y });
        let Some(at) = places.find(|&at| self.canvas.holds(at) != Holds::Text) else { return };
        for (x, is_behind) in [(at.x.wrapping_sub(1), start.x < end.x), (at.x + 1, start.x > end.x)]
        {
            // ASCII has no slanting heads, so it needs the shaft too.
            let glyph = if is_behind && chip.glyph.is_ascii() { SHAFTS[1][heading] } else { ' ' };
            self.canvas.paint(Position { x, y }, |old| match old.holds {
                Holds::Nothing => Cell { glyph, holds: Holds::Shape, ..chip },
                _ => old,
            });
        }
        self.canvas.paint(at, |_| chip);
    }

    /// The font of the Linux console has no slanting arrows.
    fn sign_of(&self, [unicode, ascii]: [[char; 9]; 2], heading: Heading) -> char {
        match self.theme.depth {
            Depth::Console => ascii[heading],
            _ => self.either(unicode[heading], ascii[heading]),
        }
    }

    fn arrow_chip(&self, glyph: char, colour: Color) -> Cell {
        self.chip(glyph, self.theme.paints.body(Side::Black), colour).with(self.bold())
    }

    /// The shaft passes behind the pieces on its way, and the head in front.
    fn solid_arrow(
        &mut self,
        rects: &[Rect],
        grain: Grain,
        outline: &Outline,
        is_headless: bool,
        colour: Color,
    ) {
        for at in rects.iter().fold(rects[0], |all, &rect| all.union(rect)).positions() {
            let holds = self.canvas.holds(at);
            let point = |x: f32, y: f32| (f32::from(at.x) + x, 2.0 * (f32::from(at.y) + y));
            let is_mover = holds == Holds::Shape && rects[0].contains(at);
            if is_mover || holds == Holds::Text || !outline.is_near(point(0.5, 0.5)) {
                continue;
            }
            let mask = blocks::sample(|x, y| {
                (!is_headless && outline.head_covers(point(x, y)))
                    || (holds == Holds::Nothing && outline.shaft_covers(point(x, y)))
            });
            self.canvas.paint(at, |old| old.under(mask, grain, colour));
        }
    }

    fn line_arrow(&mut self, rects: &[Rect], colour: Color) {
        let mut cells: Vec<(Position, Heading)> = Vec::new();
        for leg in rects.windows(2) {
            let (from, to) = (middle(leg[0]), middle(leg[1]));
            let (dx, dy) =
                (i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y));
            let steps = if dy == 0 { dx.abs() } else { dy.abs() };
            let heading = heading(from, to);
            let part = |start: u16, change: i32, step: i32| {
                (f32::from(start) + (change * step) as f32 / steps as f32).round() as u16
            };
            let place = |step| Position::new(part(from.x, dx, step), part(from.y, dy, step));
            cells.extend((1..=steps).map(|step| (place(step), heading)));
        }
        cells.retain(|&(at, _)| self.canvas.holds(at) == Holds::Nothing);
        for (index, &(at, heading)) in cells.iter().enumerate() {
            let glyph =
                self.sign_of(if index + 1 == cells.len() { SIGNS } else { SHAFTS }, heading);
            let cell = Cell { holds: Holds::Shape, ..self.arrow_chip(glyph, colour) };
            self.canvas.paint(at, |_| cell);
        }
    }
}

/// One of the eight directions, counted as on a 3x3 grid read from its top left.
type Heading = usize;

fn heading(from: Position, to: Position) -> Heading {
    let third = |from: u16, to: u16| (to.cmp(&from) as i8 + 1) as Heading;
    third(from.y, to.y) * 3 + third(from.x, to.x)
}

const SHAFTS: [[char; 9]; 2] = [
    ['╲', '│', '╱', '─', ' ', '─', '╱', '│', '╲'],
    ['\\', '|', '/', '-', ' ', '-', '/', '|', '\\'],
];
const SIGNS: [[char; 9]; 2] =
    [['↖', '↑', '↗', '←', ' ', '→', '↙', '↓', '↘'], ['^', '^', '^', '<', ' ', '>', 'v', 'v', 'v']];
