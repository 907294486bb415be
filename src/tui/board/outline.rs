//! The shape of a solid arrow, fitted to the grid of cells so that its edges are crisp.

use ratatui::layout::Rect;

use super::blocks::Grain;

/// A place on the screen in columns and half rows, which are about equally long.
pub type Point = (f32, f32);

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
        let length = f32::hypot(dx, dy);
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

/// A triangle with a level or upright edge, which lies between cells.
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
        // A level head has the eighths for its slopes. The others step by whole half rows.
        let back_y = (self.tip.1 - stepped(point).1) * self.heading.1;
        let within = match self.heading {
            (0.0, _) => back_y >= 0.0 && x.abs() <= 0.15 + back_y * 0.62,
            (_, 0.0) => y.abs() <= back_x * 0.62,
            _ => back_x >= 0.0 && back_y >= 0.0,
        };
        within && back_x + back_y <= self.length
    }
}

/// The middle of the half row that `point` is in.
fn stepped((x, y): Point) -> Point {
    (x, y.floor() + 0.5)
}

pub struct Outline {
    shaft: Vec<Leg>,
    half_width: f32,
    head: Head,
}

impl Outline {
    /// An arrow through the middles of two or more `squares`.
    pub fn new(squares: &[Rect], grain: Grain, stops_short: bool) -> Outline {
        let rows = squares[0].height;
        let side = 2.0 * f32::from(rows);
        let half_width = if rows < 5 { 0.5 } else { 1.0 };
        // Blocks cannot draw a thin line through the middle of a row, nor halves one between rows.
        let lifted = rows < 5 && (rows % 2 == 1 || grain == Grain::Halves);
        let middle = |rect: &Rect| {
            let y = 2.0 * f32::from(rect.y) + side / 2.0;
            (f32::from(rect.x) + f32::from(rect.width) / 2.0, y - if lifted { 0.5 } else { 0.0 })
        };
        let mut points: Vec<Point> = squares.iter().map(middle).collect();
        let last = points.len() - 1;
        let leg = Leg::between(points[last - 1], points[last]);
        let heading = heading(leg.direction);
        let reach = side * if stops_short { -0.27 } else { 0.2 } * f32::hypot(heading.0, heading.1);
        let head = Head::new(leg.point(leg.length + reach), heading, rows);
        let neck = 0.7 * head.length / (heading.0.abs() + heading.1.abs());
        points[0] = Leg::between(points[0], points[1]).point(side * 0.33);
        points[last] = (head.tip.0 - heading.0 * neck, head.tip.1 - heading.1 * neck);
        let shaft = points.windows(2).map(|ends| Leg::between(ends[0], ends[1])).collect();
        Outline { shaft, half_width, head }
    }

    /// Whether the cell whose middle is `point` may hold any of the arrow.
    pub fn is_near(&self, point: Point) -> bool {
        let Head { tip, length, .. } = self.head;
        (tip.0 - point.0).abs().max((tip.1 - point.1).abs()) <= length + 1.0
            || self.shaft.iter().any(|leg| leg.measure(point).1 <= self.half_width + 1.5)
    }

    pub fn shaft_covers(&self, point: Point) -> bool {
        self.shaft.iter().any(|leg| {
            let level = leg.direction.1 == 0.0;
            let (along, across) = leg.measure(if level { point } else { stepped(point) });
            // The overlap at the start fills the corner of a knight's move.
            across <= self.half_width && (-self.half_width..=leg.length).contains(&along)
        })
    }

    pub fn head_covers(&self, point: Point) -> bool {
        self.head.covers(point)
    }
}

/// The nearest of the eight directions.
fn heading((x, y): Point) -> Point {
    let step = |part: f32| if part.abs() < 0.38 { 0.0 } else { part.signum() };
    (step(x), step(y))
}
