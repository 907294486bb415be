//! The board and the faces as vector drawings: one list of shapes, which is written as SVG or turned
//! into pixels.

mod board;
mod cast;
mod colours;
mod faces;
mod lettering;
mod marks;
mod outline;
mod output;
mod pieces;
#[cfg(test)]
mod tests;

use std::hash::{DefaultHasher, Hash, Hasher};

pub use board::{Dimensions, Look};
use colours::Colour;
pub use colours::Colours;
pub use faces::FlatFace;
pub use output::{ImageFormat, PixelRect, Pixels};
use tiny_skia::{Path, Transform};

/// A point in pixels, from the top left.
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
    brush: Brush,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Brush {
    Fill,
    /// A fill whose edges are never smoothed.
    Block,
    /// A line of this width, with round ends and corners.
    Line(f32),
}

impl Shape {
    /// The pixels that it may touch.
    fn reach(&self) -> PixelRect {
        let spread = match self.brush {
            Brush::Block => 0.0,
            Brush::Fill => 0.5,
            Brush::Line(width) => width / 2.0 + 1.0,
        };
        let bounds = self.path.bounds();
        let [x, y] = [bounds.left(), bounds.top()].map(|edge| (edge - spread) as u32);
        let [right, bottom] =
            [bounds.right(), bounds.bottom()].map(|it| (it + spread).ceil() as u32);
        PixelRect { x, y, width: right - x, height: bottom - y }
    }

    fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        let width = if let Brush::Line(width) = self.brush { width } else { 0.0 };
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
        drawing.block(PixelRect { x: 0, y: 0, width, height }, ground);
        drawing
    }

    /// A hash for each of `windows`, which changes whenever its pixels do.
    pub fn fingerprints(&self, windows: &[PixelRect]) -> Vec<u64> {
        let mut hashers = vec![DefaultHasher::new(); windows.len()];
        for shape in &self.shapes {
            let (reach, fingerprint) = (shape.reach(), shape.fingerprint());
            for (window, hasher) in windows.iter().zip(&mut hashers) {
                if window.meets(reach) {
                    hasher.write_u64(fingerprint);
                }
            }
        }
        let finish = |(window, mut hasher): (&PixelRect, DefaultHasher)| {
            window.hash(&mut hasher);
            hasher.finish()
        };
        windows.iter().zip(hashers).map(finish).collect()
    }

    fn block(&mut self, PixelRect { x, y, width, height }: PixelRect, colour: Colour) {
        let path = outline::rectangle((x as f32, y as f32), (width as f32, height as f32));
        self.shapes.extend(path.map(|path| Shape { path, colour, brush: Brush::Block }));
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
        self.add(outline, colour, Brush::Fill);
    }

    fn line(&mut self, outline: Option<Path>, colour: Colour, width: f32) {
        self.add(outline, colour, Brush::Line(width * self.scale));
    }

    /// Fills an outline, then draws its edge.
    fn solid(&mut self, outline: Option<Path>, colour: Colour, edge: Colour, width: f32) {
        self.fill(outline.clone(), colour);
        self.line(outline, edge, width);
    }

    fn add(&mut self, outline: Option<Path>, colour: Colour, brush: Brush) {
        let (scale, (x, y)) = (self.scale, self.origin);
        let placed =
            outline.and_then(|it| it.transform(Transform::from_row(scale, 0.0, 0.0, scale, x, y)));
        self.shapes.extend(placed.map(|path| Shape { path, colour, brush }));
    }
}
