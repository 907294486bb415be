//! Arrows from square to square: solid ones in blocks, a line of characters, or a single sign.

use damier_rules::{GameKind, Side, Squares};
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::Geometry;
use super::blocks::{self, BlockSet};
use super::canvas::{Cell, Holds};
use super::painter::{Painter, middle};
use crate::tui::theme::Depth;
use crate::view::Arrow;

impl Painter<'_> {
    /// The blocks that a solid arrow may use. Unlike a piece, it can be drawn without colour.
    pub fn arrow_block_set(&self) -> Option<BlockSet> {
        self.block_set().or((self.theme.unicode && !self.has_colour()).then_some(BlockSet::Halves))
    }

    /// Draws an arrow. It stops short of the middle of `to` if that is one of the `filled` squares.
    pub fn arrow(&mut self, geometry: Geometry, arrow: Arrow, filled: Squares) {
        let Arrow { from, to, .. } = arrow;
        let rects: Vec<Rect> = arrow.route().into_iter().map(|at| geometry.rect_of(at)).collect();
        if from == to || rects.iter().any(|rect| rect.is_empty()) {
            return;
        }
        let (way, stops_short) = (arrow.squares(), filled.contains(to));
        let is_step = from.distance(to) == 1;
        let is_numbered = geometry.game() == GameKind::Draughts;
        let colour = self.theme.paints.signal(arrow.meaning.signal());
        // On smaller squares a solid arrow cannot be recognised.
        let fewest_rows = |block_set| match block_set {
            _ if is_step && stops_short => u16::MAX,
            BlockSet::Halves => 4,
            BlockSet::Fine if is_step && is_numbered => 4,
            BlockSet::Fine if is_step || is_numbered => 3,
            BlockSet::Fine => 2,
        };
        let solid = self.arrow_block_set().filter(|&it| geometry.rows() >= fewest_rows(it));
        let is_trail = solid.is_none() && (is_step || (is_numbered && geometry.rows() == 2));
        // Between two pieces there is no room for a head.
        let is_headless = stops_short && !is_step && filled.contains(way[way.len() - 2]);
        match solid {
            Some(block_set) => {
                self.solid_arrow(&rects, block_set, stops_short, is_headless, colour)
            }
            None if is_trail => {}
            None => self.line_arrow(&rects, colour),
        }
        let is_small = geometry.rows() < 4;
        let hides_shaft = |at| if at == to { is_headless } else { is_small && filled.contains(at) };
        for pair in way.windows(2).filter(|pair| is_trail || hides_shaft(pair[1])) {
            self.arrow_sign(geometry.rect_of(pair[0]), geometry.rect_of(pair[1]), colour);
        }
    }

    /// Draws a one-character arrow in the free cell that is nearest to the border from the square
    /// `from` to its neighbour `to`.
    pub fn arrow_sign(&mut self, from: Rect, to: Rect, colour: Color) {
        let (start, end, both) = (middle(from), middle(to), from.union(to));
        let direction = direction(start, end);
        let chip = self.arrow_chip(self.sign_of(SIGNS, direction), colour);
        let is_aside = |at: Position| !from.contains(at) && !to.contains(at);
        // In half cells from the middle of both squares. A cell is twice as tall as it is wide.
        let distance = |at: &Position| {
            let across = u32::from((2 * (at.x - both.x) + 1).abs_diff(both.width));
            let down = u32::from((2 * (at.y - both.y) + 1).abs_diff(both.height));
            (across.pow(2) + (2 * down).pow(2), !is_aside(*at), at.y.abs_diff(end.y))
        };
        let free = both.positions().filter(|&at| self.canvas.holds(at) == Holds::Nothing);
        let Some(at) = free.min_by_key(distance) else { return };
        for (x, is_behind) in [(at.x.wrapping_sub(1), start.x < end.x), (at.x + 1, start.x > end.x)]
        {
            // ASCII has no slanting heads, so it needs the shaft too.
            let glyph = if is_behind && chip.glyph.is_ascii() { SHAFTS[1][direction] } else { ' ' };
            let beside = Position { x, ..at };
            let is_in_room = both.contains(beside) && (is_aside(beside) || !is_aside(at));
            if is_in_room && self.canvas.holds(beside) == Holds::Nothing {
                self.canvas.paint(beside, |_| Cell { glyph, holds: Holds::Shape, ..chip });
            }
        }
        self.canvas.paint(at, |_| chip);
    }

    /// The font of the Linux console has no slanting arrows.
    fn sign_of(&self, [unicode, ascii]: [[char; 9]; 2], direction: Direction) -> char {
        match self.theme.depth {
            Depth::Console => ascii[direction],
            _ => self.either(unicode[direction], ascii[direction]),
        }
    }

    fn arrow_chip(&self, glyph: char, colour: Color) -> Cell {
        self.chip(glyph, self.theme.paints.body(Side::Black), colour).with(self.bold())
    }

    /// It passes behind whatever is on its way.
    fn solid_arrow(
        &mut self,
        rects: &[Rect],
        block_set: BlockSet,
        stops_short: bool,
        is_headless: bool,
        colour: Color,
    ) {
        let shape = ArrowShape::new(rects, block_set, stops_short);
        for at in rects.iter().fold(rects[0], |all, &rect| all.union(rect)).positions() {
            let point = |x: f32, y: f32| (f32::from(at.x) + x, 2.0 * (f32::from(at.y) + y));
            if self.canvas.holds(at) != Holds::Nothing || !shape.is_near(point(0.5, 0.5)) {
                continue;
            }
            let mask = blocks::sample(|x, y| {
                (!is_headless && shape.head.covers(point(x, y))) || shape.shaft_covers(point(x, y))
            });
            self.canvas.paint(at, |old| old.under(mask, block_set, colour));
        }
    }

    fn line_arrow(&mut self, rects: &[Rect], colour: Color) {
        let mut cells: Vec<(Position, Direction)> = Vec::new();
        for leg in rects.windows(2) {
            let (from, to) = (middle(leg[0]), middle(leg[1]));
            let (dx, dy) =
                (i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y));
            let steps = if dy == 0 { dx.abs() } else { dy.abs() };
            let direction = direction(from, to);
            let part = |start: u16, change: i32, step: i32| {
                (f32::from(start) + (change * step) as f32 / steps as f32).round() as u16
            };
            let place = |step| Position::new(part(from.x, dx, step), part(from.y, dy, step));
            cells.extend((1..=steps).map(|step| (place(step), direction)));
        }
        cells.retain(|&(at, _)| self.canvas.holds(at) == Holds::Nothing);
        for (index, &(at, direction)) in cells.iter().enumerate() {
            let glyph =
                self.sign_of(if index + 1 == cells.len() { SIGNS } else { SHAFTS }, direction);
            let cell = Cell { holds: Holds::Shape, ..self.arrow_chip(glyph, colour) };
            self.canvas.paint(at, |_| cell);
        }
    }
}

/// One of the eight directions, counted as on a 3x3 grid read from its top left.
type Direction = usize;

fn direction(from: Position, to: Position) -> Direction {
    let third = |from: u16, to: u16| (to.cmp(&from) as i8 + 1) as Direction;
    third(from.y, to.y) * 3 + third(from.x, to.x)
}

const SHAFTS: [[char; 9]; 2] = [
    ['╲', '│', '╱', '─', ' ', '─', '╱', '│', '╲'],
    ['\\', '|', '/', '-', ' ', '-', '/', '|', '\\'],
];
const SIGNS: [[char; 9]; 2] =
    [['↖', '↑', '↗', '←', ' ', '→', '↙', '↓', '↘'], ['^', '^', '^', '<', ' ', '>', 'v', 'v', 'v']];

/// A place on the screen in columns and half rows, which are about equally long.
type Point = (f32, f32);

/// A straight stretch of an arrow.
#[derive(Clone, Copy)]
struct Leg {
    start: Point,
    /// Of length 1.
    direction: Point,
    length: f32,
}

impl Leg {
    fn between(start: Point, end: Point) -> Leg {
        let (dx, dy) = (end.0 - start.0, end.1 - start.1);
        let length = dx.hypot(dy);
        Leg { start, direction: (dx / length, dy / length), length }
    }

    fn point(self, along: f32) -> Point {
        (self.start.0 + self.direction.0 * along, self.start.1 + self.direction.1 * along)
    }

    /// How far `point` is along the leg, and how far to one side of it.
    fn measure(self, point: Point) -> (f32, f32) {
        let (x, y) = (point.0 - self.start.0, point.1 - self.start.1);
        let (dx, dy) = self.direction;
        (x * dx + y * dy, (x * dy - y * dx).abs())
    }
}

/// A triangle with one horizontal or vertical edge, which lies on a boundary between cells.
struct Head {
    tip: Point,
    /// Along a file, a rank or a diagonal: each part is -1, 0 or 1.
    heading: Point,
    length: f32,
}

impl Head {
    /// A head with its tip near `aim`, for squares `rows` tall.
    fn new(aim: Point, heading: Point, rows: u16) -> Head {
        let length = f32::from(rows / 2 + 2 + u16::from(rows > 4));
        let (tip, length) = match heading {
            (0.0, _) => ((aim.0, aim.1.round()), length),
            (_, 0.0) => ((aim.0.round(), aim.1), length),
            _ => ((aim.0.round(), aim.1.round()), length + 1.0),
        };
        Head { tip, heading, length }
    }

    fn covers(&self, point: Point) -> bool {
        let (x, y) = (self.tip.0 - point.0, self.tip.1 - point.1);
        let back_x = x * self.heading.0;
        // A horizontal head draws its slopes in eighth blocks. The others step by half rows.
        let back_y = (self.tip.1 - snap_to_half_row(point).1) * self.heading.1;
        let within = match self.heading {
            (0.0, _) => back_y >= 0.0 && x.abs() <= 0.15 + back_y * 0.62,
            (_, 0.0) => y.abs() <= back_x * 0.62,
            _ => back_x >= 0.0 && back_y >= 0.0,
        };
        within && back_x + back_y <= self.length
    }
}

/// The middle of the half row that `point` is in.
fn snap_to_half_row((x, y): Point) -> Point {
    (x, y.floor() + 0.5)
}

/// The shape of a solid arrow, fitted to the grid of cells so that its edges are crisp.
struct ArrowShape {
    shaft: Vec<Leg>,
    half_width: f32,
    head: Head,
}

impl ArrowShape {
    /// An arrow through the middles of two or more `squares`.
    fn new(squares: &[Rect], block_set: BlockSet, stops_short: bool) -> ArrowShape {
        let rows = squares[0].height;
        let side = 2.0 * f32::from(rows);
        let half_width = if rows < 5 { 0.5 } else { 1.0 };
        // A thin line is moved up, since no block draws one through the middle of a row, and half
        // blocks cannot draw one between two rows.
        let lifted = rows < 5 && (rows % 2 == 1 || block_set == BlockSet::Halves);
        let middle = |rect: &Rect| {
            let y = 2.0 * f32::from(rect.y) + side / 2.0;
            (f32::from(rect.x) + f32::from(rect.width) / 2.0, y - if lifted { 0.5 } else { 0.0 })
        };
        let mut points: Vec<Point> = squares.iter().map(middle).collect();
        let last = points.len() - 1;
        let leg = Leg::between(points[last - 1], points[last]);
        let heading = nearest_heading(leg.direction);
        let reach = side * if stops_short { -0.42 } else { 0.2 } * heading.0.hypot(heading.1);
        let head = Head::new(leg.point(leg.length + reach), heading, rows);
        let neck = 0.7 * head.length / (heading.0.abs() + heading.1.abs());
        points[0] = Leg::between(points[0], points[1]).point(side * 0.33);
        points[last] = (head.tip.0 - heading.0 * neck, head.tip.1 - heading.1 * neck);
        let shaft = points.windows(2).map(|ends| Leg::between(ends[0], ends[1])).collect();
        ArrowShape { shaft, half_width, head }
    }

    /// Whether the cell whose middle is `point` may hold any of the arrow.
    fn is_near(&self, point: Point) -> bool {
        let Head { tip, length, .. } = self.head;
        (tip.0 - point.0).abs().max((tip.1 - point.1).abs()) <= length + 1.0
            || self.shaft.iter().any(|leg| leg.measure(point).1 <= self.half_width + 1.5)
    }

    fn shaft_covers(&self, point: Point) -> bool {
        self.shaft.iter().any(|leg| {
            let level = leg.direction.1 == 0.0;
            let (along, across) = leg.measure(if level { point } else { snap_to_half_row(point) });
            // The overlap at the start fills the corner of a knight's move.
            across <= self.half_width && (-self.half_width..=leg.length).contains(&along)
        })
    }
}

/// The nearest of the eight directions.
fn nearest_heading((x, y): Point) -> Point {
    let step = |part: f32| if part.abs() < 0.38 { 0.0 } else { part.signum() };
    (step(x), step(y))
}
