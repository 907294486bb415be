//! The shape of a solid arrow, fitted to the grid of half cells so that its edges are crisp.

use ratatui::layout::Rect;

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

pub struct Outline {
    shaft: Vec<Leg>,
    half_width: f32,
    tip: Point,
    /// The head points along a file, a rank or a diagonal: each of these is -1, 0 or 1.
    heading: Point,
    head_length: f32,
}

impl Outline {
    /// An arrow through the middles of two or more `squares`.
    pub fn new(squares: &[Rect], stops_short: bool) -> Outline {
        let side = 2.0 * f32::from(squares[0].height);
        let half_width = if side < 12.0 { 0.55 } else { 1.05 };
        // A shaft one half row thick cannot lie on the line between two.
        let lift = if half_width < 1.0 { 0.5 } else { 0.0 };
        let middle = |rect: Rect| {
            let x = f32::from(rect.x) + f32::from(rect.width) / 2.0;
            (x, 2.0 * f32::from(rect.y) + side / 2.0 - lift)
        };
        let mut points: Vec<Point> = squares.iter().map(|&rect| middle(rect)).collect();
        let last = points.len() - 1;
        let final_leg = Leg::between(points[last - 1], points[last]);
        let heading = heading(final_leg.direction);
        let diagonal = heading.0 != 0.0 && heading.1 != 0.0;
        let reach =
            side * if stops_short { -0.22 } else { 0.22 } * if diagonal { 1.4 } else { 1.0 };
        let (x, y) = final_leg.point(final_leg.length + reach);
        let snapped = |at: f32, heading: f32| if heading == 0.0 { at } else { at.round() };
        let tip = (snapped(x, heading.0), snapped(y, heading.1));
        let head_length = (side * 0.36 + if diagonal { 1.8 } else { 0.6 }).round();

        points[0] = Leg::between(points[0], points[1]).point(side * 0.35);
        points[last] = (tip.0 - heading.0 * 1.5, tip.1 - heading.1 * 1.5);
        let shaft = points.windows(2).map(|ends| Leg::between(ends[0], ends[1])).collect();
        Outline { shaft, half_width, tip, heading, head_length }
    }

    pub fn shaft_covers(&self, point: Point) -> bool {
        self.shaft.iter().any(|leg| {
            let (along, across) = leg.measure(point);
            // The overlap at each end fills the corner of a knight's move.
            across <= self.half_width && (-self.half_width..=leg.length).contains(&along)
        })
    }

    /// The head is a right-angled triangle, so its edges are level, upright or at 45 degrees.
    pub fn head_covers(&self, point: Point) -> bool {
        let (x, y) = (self.tip.0 - point.0, self.tip.1 - point.1);
        let (back_x, back_y) = (x * self.heading.0, y * self.heading.1);
        let within = match self.heading {
            (0.0, _) => x.abs() <= back_y,
            (_, 0.0) => y.abs() <= back_x - 0.2,
            _ => back_x >= 0.0 && back_y >= 0.0,
        };
        within && back_x + back_y <= self.head_length
    }
}

/// The nearest of the eight directions.
fn heading((x, y): Point) -> Point {
    let step = |part: f32| if part.abs() < 0.38 { 0.0 } else { part.signum() };
    (step(x), step(y))
}
