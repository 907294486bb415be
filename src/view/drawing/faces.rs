//! Draws the face of a character: in full for a picture, and in flat colours for cells.

use damier_engine::Level;
use tiny_skia::{Path, Transform};

use super::cast::CAST;
use super::colours::{Colour, rgb};
use super::outline::{circle, ellipse, mirrored, path, rectangle};
use super::{Brush, Drawing, Pen, PixelRect, Pixels, Point};

/// The colour of eyes and outlines.
pub(super) const INK: u32 = 0x281c1c;
const EDGE: f32 = 2.2;

pub(super) struct Face {
    pub backdrop: u32,
    /// Later parts lie over earlier ones.
    pub parts: &'static [Part],
}

#[derive(Clone, Copy)]
pub(super) enum Part {
    /// A shape with an outline.
    Solid(Form, u32),
    /// A shape without one.
    Patch(Form, u32),
    /// A patch that cells are too coarse for, as they are for lines.
    Detail(Form, u32),
    Line(&'static str),
    /// The centre and the radius of the right one.
    Eyes(Point, f32),
}

#[derive(Clone, Copy)]
pub(super) enum Form {
    /// The right half of an outline that lies on the axis.
    Half(&'static str),
    /// The right one of two outlines.
    Pair(&'static str),
    /// A centre and two radii. Off the axis, it is the right one of two.
    Oval(Point, Point),
}

impl Face {
    fn of(level: Level) -> &'static Face {
        &CAST[usize::from(level.get() - 1)]
    }
}

impl Form {
    fn outlines(self) -> Vec<Option<Path>> {
        match self {
            Form::Half(half) => vec![mirrored(half, 1.0)],
            Form::Pair(right) => both(path(right)).into(),
            Form::Oval(centre @ (0.0, _), radii) => vec![ellipse(centre, radii)],
            Form::Oval(centre, radii) => both(ellipse(centre, radii)).into(),
        }
    }
}

/// An outline and its reflection.
fn both(right: Option<Path>) -> [Option<Path>; 2] {
    [right.clone().and_then(|it| it.transform(Transform::from_scale(-1.0, 1.0))), right]
}

impl Drawing {
    /// The character of `level`, as large as fits.
    pub fn face(level: Level, (width, height): (u32, u32)) -> Drawing {
        let (face, side) = (Face::of(level), width.min(height) as f32);
        let mut drawing = Drawing::new(width, height, rgb(face.backdrop));
        let pen = &mut drawing.pen((width as f32 / 2.0, height as f32 / 2.0), side / 106.0);
        let pen = &mut pen.at((0.0, -49.0), 1.0);
        face.parts.iter().for_each(|&part| draw(pen, part));
        drawing
    }
}

fn draw(pen: &mut Pen<'_>, part: Part) {
    let ink = rgb(INK);
    match part {
        Part::Solid(form, colour) => {
            form.outlines().into_iter().for_each(|it| pen.solid(it, rgb(colour), ink, EDGE))
        }
        Part::Patch(form, colour) | Part::Detail(form, colour) => {
            form.outlines().into_iter().for_each(|it| pen.fill(it, rgb(colour)))
        }
        Part::Line(line) => both(path(line)).into_iter().for_each(|it| pen.line(it, ink, EDGE)),
        // The light falls on both from the same side.
        Part::Eyes((x, y), radius) => {
            for x in [-x, x] {
                let pen = &mut pen.at((x, y), radius);
                pen.fill(ellipse((0.0, 0.0), (1.0, 1.1)), ink);
                pen.fill(circle((-0.3, -0.4), 0.36), Colour::WHITE);
            }
        }
    }
}

/// A face with no lines and no blended edges, from which cells are made.
pub struct FlatFace {
    pub pixels: Pixels,
    pub backdrop: [u8; 3],
    /// The colour of the eyes.
    pub ink: [u8; 3],
}

impl FlatFace {
    /// A square of `side` pixels. As a font's stems are, the eyes are moved onto a grid, whose
    /// `grain` is the smallest dot that the cells can show.
    pub fn new(level: Level, side: u32, grain: (u32, u32)) -> FlatFace {
        let (face, scale) = (Face::of(level), side as f32 / 100.0);
        let mut drawing = Drawing::new(side, side, rgb(face.backdrop));
        let pen = &mut drawing.pen((side as f32 / 2.0, 0.0), scale);
        let step = (grain.0 as f32 / scale, grain.1 as f32 / scale);
        face.parts.iter().for_each(|&part| draw_flat(pen, part, step));
        let [backdrop, ink] = [face.backdrop, INK].map(|code| {
            let [_, channels @ ..] = code.to_be_bytes();
            channels
        });
        let pixels = drawing.pixels(PixelRect { x: 0, y: 0, width: side, height: side });
        FlatFace { pixels, backdrop, ink }
    }
}

/// `step` is the grain, in the units of `pen`.
fn draw_flat(pen: &mut Pen<'_>, part: Part, step: Point) {
    match part {
        Part::Solid(form, colour) | Part::Patch(form, colour) => {
            form.outlines().into_iter().for_each(|it| pen.add(it, rgb(colour), Brush::Block))
        }
        Part::Eyes((x, y), radius) => {
            let ((left, width), (top, height)) =
                (snapped(x, radius, step.0), snapped(y, radius, step.1));
            let eyes = both(rectangle((left, top), (width, height)));
            eyes.into_iter().for_each(|it| pen.add(it, rgb(INK), Brush::Block));
        }
        Part::Detail(..) | Part::Line(_) => {}
    }
}

/// The start and the length, in whole `step`s, of what lies within `radius` of `centre`.
fn snapped(centre: f32, radius: f32, step: f32) -> (f32, f32) {
    let length = (2.0 * radius / step).round().max(1.0) * step;
    (((centre - length / 2.0) / step).round() * step, length)
}
