//! Arrows. Their meanings differ in shape as well as in colour: a plain move is slim, a hint is
//! broad, and a danger is barbed.

use super::colours::{Colour, Colours};
use super::outline::through;
use super::{Pen, Point};
use crate::view::Meaning;

/// Draws an arrow through two or three `points`, in hundredths of a square. It turns only by a
/// right angle. It stops short of the last point if something stands there.
pub fn draw(
    pen: &mut Pen<'_>,
    points: &[Point],
    meaning: Meaning,
    stops_short: bool,
    colours: &Colours,
) {
    let &[start, .., end] = points else { return };
    let (first, last) = (heading(start, points[1]), heading(points[points.len() - 2], end));
    let (shaft, wing, head, barb) = match meaning {
        Meaning::Move => (6.5, 19.0, 31.0, 0.0),
        Meaning::Hint => (9.0, 23.0, 35.0, 0.0),
        Meaning::Danger => (7.5, 23.0, 29.0, 10.0),
    };
    let tail = step(start, first, 26.0, 0.0);
    let tip = step(end, last, if stops_short { -14.0 } else { 10.0 }, 0.0);
    let side = |sign: f32| {
        let corner = points[1..points.len() - 1]
            .iter()
            .map(move |&at| step(step(at, first, 0.0, sign * shaft), last, 0.0, sign * shaft));
        let head =
            [step(tip, last, -head, sign * shaft), step(tip, last, -head - barb, sign * wing)];
        [step(tail, first, 0.0, sign * shaft)].into_iter().chain(corner).chain(head)
    };
    let outline = through(side(1.0).chain([tip]).chain(side(-1.0).rev()), true);
    let edge =
        if meaning == Meaning::Move { colours.ink().faded(70) } else { Colour::WHITE.faded(75) };
    pen.solid(outline, colours.signal(meaning.signal()).faded(88), edge, 2.2);
}

/// The way from one point to another, of length 1.
fn heading(from: Point, to: Point) -> Point {
    let (x, y) = (to.0 - from.0, to.1 - from.1);
    let length = f32::hypot(x, y);
    (x / length, y / length)
}

/// The point that is `ahead` of `from` along `heading`, and `aside` to its right.
fn step(from: Point, heading: Point, ahead: f32, aside: f32) -> Point {
    (from.0 + heading.0 * ahead - heading.1 * aside, from.1 + heading.1 * ahead + heading.0 * aside)
}
