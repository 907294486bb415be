//! The outlines that the art is made of.

use tiny_skia::{Path, PathBuilder, Rect};

use super::Point;

/// A command of a path, `M`, `L`, `C` or `Z`, and its points.
type Segment = (char, Vec<Point>);

/// Reads path data as SVG writes it, with one absolute command for each segment.
fn segments(data: &str) -> Vec<Segment> {
    let starts = data.match_indices(char::is_alphabetic).map(|(at, _)| at);
    let ends = starts.clone().skip(1).chain([data.len()]);
    let segment = |(start, end): (usize, usize)| {
        let number = |word: &str| word.parse::<f32>().expect("the art is well formed");
        let numbers: Vec<f32> = data[start + 1..end].split_whitespace().map(number).collect();
        (char::from(data.as_bytes()[start]), numbers.chunks(2).map(|xy| (xy[0], xy[1])).collect())
    };
    starts.zip(ends).map(segment).collect()
}

fn build(segments: impl IntoIterator<Item = Segment>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (command, points) in segments {
        match (command, &points[..]) {
            ('M', &[(x, y)]) => path.move_to(x, y),
            ('L', &[(x, y)]) => path.line_to(x, y),
            ('C', &[a, b, end]) => path.cubic_to(a.0, a.1, b.0, b.1, end.0, end.1),
            ('Z', []) => path.close(),
            _ => unreachable!("the art is well formed"),
        }
    }
    path.finish()
}

pub fn path(data: &str) -> Option<Path> {
    build(segments(data))
}

/// A symmetrical outline from its right `half`, which starts and ends on the axis. The right side
/// is scaled by `right`, which is how the lit part of a round piece is drawn.
pub fn mirrored(half: &str, right: f32) -> Option<Path> {
    let half = segments(half);
    let scaled = |by: f32| move |&(x, y): &Point| (x * by, y);
    let down =
        half.iter().map(|(command, points)| (*command, points.iter().map(scaled(right)).collect()));
    let up = half.windows(2).rev().map(|pair| {
        let controls = pair[1].1.iter().rev().skip(1);
        (pair[1].0, controls.chain(pair[0].1.last()).map(scaled(-1.0)).collect())
    });
    build(down.chain(up).chain([('Z', Vec::new())]))
}

/// Straight lines through `points`.
pub fn through(points: impl IntoIterator<Item = Point>, is_closed: bool) -> Option<Path> {
    let commands = std::iter::once('M').chain(std::iter::repeat('L'));
    let segments = commands.zip(points).map(|(command, point)| (command, vec![point]));
    build(segments.chain(is_closed.then_some(('Z', Vec::new()))))
}

pub fn rectangle((x, y): Point, (width, height): Point) -> Option<Path> {
    Rect::from_xywh(x, y, width, height).map(PathBuilder::from_rect)
}

pub fn ellipse((x, y): Point, (across, down): Point) -> Option<Path> {
    Rect::from_xywh(x - across, y - down, 2.0 * across, 2.0 * down).and_then(PathBuilder::from_oval)
}

pub fn circle(centre: Point, radius: f32) -> Option<Path> {
    ellipse(centre, (radius, radius))
}
