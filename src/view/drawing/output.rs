//! Turns a drawing into pixels, a PNG file or an SVG file.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathSegment, Pixmap, Stroke, Transform};

use super::{Brush, Drawing, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageFormat {
    Svg,
    Png,
}

impl ImageFormat {
    /// The format that the ending of `file` asks for, in any letter case.
    pub fn of(file: &std::path::Path) -> Option<ImageFormat> {
        match file.extension()?.to_ascii_lowercase().to_str()? {
            "svg" => Some(ImageFormat::Svg),
            "png" => Some(ImageFormat::Png),
            _ => None,
        }
    }
}

/// A rectangle of a drawing's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PixelRect {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

impl PixelRect {
    pub(super) fn meets(self, other: PixelRect) -> bool {
        self.x < other.x + other.width
            && other.x < self.x + self.width
            && self.y < other.y + other.height
            && other.y < self.y + self.height
    }
}

/// An opaque image.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pixels {
    pub width: u32,
    pub height: u32,
    /// Red, green and blue, row by row.
    pub colours: Vec<[u8; 3]>,
}

impl Drawing {
    /// The contents of a file in `format`.
    pub fn file(&self, format: ImageFormat) -> Vec<u8> {
        let whole = PixelRect { x: 0, y: 0, width: self.width, height: self.height };
        match format {
            ImageFormat::Svg => self.svg().into_bytes(),
            ImageFormat::Png => self.pixels(whole).png(),
        }
    }

    /// The pixels inside `window`.
    pub fn pixels(&self, window: PixelRect) -> Pixels {
        let PixelRect { x, y, width, height } = window;
        let Some(mut pixmap) = Pixmap::new(width, height) else {
            return Pixels { width, height, colours: Vec::new() };
        };
        let shift = Transform::from_translate(-(x as f32), -(y as f32));
        for shape in self.shapes.iter().filter(|shape| shape.reach().meets(window)) {
            let mut paint = Paint { anti_alias: shape.brush != Brush::Block, ..Paint::default() };
            let [red, green, blue, opacity] = shape.colour.0;
            paint.set_color_rgba8(red, green, blue, opacity);
            if let Brush::Line(width) = shape.brush {
                let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
                pixmap.stroke_path(&shape.path, &paint, &stroke, shift, None);
            } else {
                pixmap.fill_path(&shape.path, &paint, FillRule::Winding, shift, None);
            }
        }
        let colours = pixmap.pixels().iter().map(|it| [it.red(), it.green(), it.blue()]).collect();
        Pixels { width, height, colours }
    }

    /// One `<svg>` element, which is also a whole file. It has no id, style sheet or text, so that
    /// a page may hold any number of them.
    pub fn svg(&self) -> String {
        let Drawing { width, height, .. } = self;
        let shapes: String = self.shapes.iter().map(element).collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
             {shapes}</svg>\n"
        )
    }
}

impl Pixels {
    /// A PNG file. It is empty if the image is.
    pub fn png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width, self.height);
        encoder.set_color(png::ColorType::Rgb);
        // Flat colours compress best without a filter.
        encoder.set_deflate_compression(png::DeflateCompression::Level(3));
        encoder.set_filter(png::Filter::NoFilter);
        let written = encoder.write_header().and_then(|mut writer| {
            writer.write_image_data(self.colours.as_flattened())?;
            writer.finish()
        });
        written.map(|()| file).unwrap_or_default()
    }
}

fn element(shape: &Shape) -> String {
    let [red, green, blue, opacity] = shape.colour.0;
    let (paint, rest) = match shape.brush {
        Brush::Fill => ("fill", String::new()),
        Brush::Block => ("fill", " shape-rendering=\"crispEdges\"".to_owned()),
        Brush::Line(width) => {
            ("stroke", format!(" stroke-width=\"{}\" fill=\"none\"", short(width)))
        }
    };
    let opacity = match opacity {
        u8::MAX => String::new(),
        _ => format!(" {paint}-opacity=\"{:.2}\"", f32::from(opacity) / 255.0),
    };
    let data = data(&shape.path);
    format!("<path d=\"{data}\" {paint}=\"#{red:02x}{green:02x}{blue:02x}\"{opacity}{rest}/>\n")
}

fn data(path: &Path) -> String {
    let step = |segment| {
        let (command, points) = match segment {
            PathSegment::MoveTo(end) => ('M', vec![end]),
            PathSegment::LineTo(end) => ('L', vec![end]),
            PathSegment::QuadTo(control, end) => ('Q', vec![control, end]),
            PathSegment::CubicTo(first, second, end) => ('C', vec![first, second, end]),
            PathSegment::Close => ('Z', Vec::new()),
        };
        let points: Vec<String> =
            points.iter().map(|at| format!("{} {}", short(at.x), short(at.y))).collect();
        format!("{command}{}", points.join(" "))
    };
    path.segments().map(step).collect()
}

/// To a tenth of a pixel.
fn short(number: f32) -> f32 {
    (number * 10.0).round() / 10.0
}
