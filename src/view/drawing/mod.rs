//! The board as a vector drawing: one list of shapes, which is written as SVG or turned into pixels.

mod arrows;
mod board;
mod chessmen;
mod colours;
mod draughtsmen;
mod file;
mod lettering;
mod marks;
mod outline;
mod raster;
mod svg;
#[cfg(test)]
mod tests;

use std::hash::{DefaultHasher, Hash, Hasher};

pub use board::{Look, Measures};
use colours::Colour;
pub use colours::Colours;
pub use file::ImageFormat;
pub use raster::{Pixels, Window};
use tiny_skia::{Path, Transform};

/// A place in pixels, from the top left.
type Point = (f32, f32);

/// Shapes in flat colours, from the back to the front. The first covers the whole drawing.
#[derive(Clone, Debug)]
pub struct Drawing {
    width: u32,
    height: u32,
    shapes: Vec<Shape>,
}

#[derive(Clone, Debug)]
struct Shape {
    path: Path,
    colour: Colour,
    style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Style {
    Fill,
    /// A fill whose edges lie between pixels, and are never smoothed.
    Block,
    /// A line of this width, with round ends and corners.
    Line(f32),
}

impl Shape {
    /// The pixels that it may touch.
    fn reach(&self) -> Window {
        let spread = match self.style {
            Style::Block => 0.0,
            Style::Fill => 0.5,
            Style::Line(width) => width / 2.0 + 1.0,
        };
        let bounds = self.path.bounds();
        let [x, y] = [bounds.left(), bounds.top()].map(|edge| (edge - spread) as u32);
        let [right, bottom] =
            [bounds.right(), bounds.bottom()].map(|it| (it + spread).ceil() as u32);
        Window { x, y, width: right - x, height: bottom - y }
    }

    fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        let width = if let Style::Line(width) = self.style { width } else { 0.0 };
        (self.colour, width.to_bits()).hash(&mut hasher);
        for point in self.path.points() {
            hasher.write_u64(u64::from(point.x.to_bits()) << 32 | u64::from(point.y.to_bits()));
        }
        hasher.finish()
    }
}

impl Drawing {
    fn new(width: u32, height: u32, ground: Colour) -> Drawing {
        let mut drawing = Drawing { width, height, shapes: Vec::new() };
        drawing.block(Window { x: 0, y: 0, width, height }, ground);
        drawing
    }

    /// A number for each of `windows`, which changes when what is seen through it does.
    pub fn fingerprints(&self, windows: &[Window]) -> Vec<u64> {
        let mut hashers = vec![DefaultHasher::new(); windows.len()];
        for shape in &self.shapes {
            let (reach, fingerprint) = (shape.reach(), shape.fingerprint());
            for (window, hasher) in windows.iter().zip(&mut hashers) {
                if window.meets(reach) {
                    hasher.write_u64(fingerprint);
                }
            }
        }
        let finish = |(window, mut hasher): (&Window, DefaultHasher)| {
            window.hash(&mut hasher);
            hasher.finish()
        };
        windows.iter().zip(hashers).map(finish).collect()
    }

    fn block(&mut self, Window { x, y, width, height }: Window, colour: Colour) {
        let path = outline::rectangle((x as f32, y as f32), (width as f32, height as f32));
        self.shapes.extend(path.map(|path| Shape { path, colour, style: Style::Block }));
    }

    /// A pen whose origin is at `origin`, and whose unit is `scale` pixels.
    fn pen(&mut self, origin: Point, scale: f32) -> Pen<'_> {
        Pen { shapes: &mut self.shapes, origin, scale }
    }
}

/// Adds shapes to a drawing, in units of its own. An outline that is `None` draws nothing.
struct Pen<'a> {
    shapes: &'a mut Vec<Shape>,
    origin: Point,
    scale: f32,
}

impl Pen<'_> {
    /// A pen at this one's `(x, y)`, whose unit is `scale` of this one's.
    fn at(&mut self, (x, y): Point, scale: f32) -> Pen<'_> {
        let origin = (self.origin.0 + x * self.scale, self.origin.1 + y * self.scale);
        Pen { shapes: self.shapes, origin, scale: self.scale * scale }
    }

    fn fill(&mut self, outline: Option<Path>, colour: Colour) {
        self.add(outline, colour, Style::Fill);
    }

    fn line(&mut self, outline: Option<Path>, colour: Colour, width: f32) {
        self.add(outline, colour, Style::Line(width * self.scale));
    }

    /// Fills an outline, then draws its edge.
    fn solid(&mut self, outline: Option<Path>, colour: Colour, edge: Colour, width: f32) {
        self.fill(outline.clone(), colour);
        self.line(outline, edge, width);
    }

    fn add(&mut self, outline: Option<Path>, colour: Colour, style: Style) {
        let (scale, (x, y)) = (self.scale, self.origin);
        let placed =
            outline.and_then(|it| it.transform(Transform::from_row(scale, 0.0, 0.0, scale, x, y)));
        self.shapes.extend(placed.map(|path| Shape { path, colour, style }));
    }
}
