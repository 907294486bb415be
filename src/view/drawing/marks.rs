//! Signs, the cursor and arrows. A square is 100 units wide around the origin. The signs are those
//! of the cell board, so that one legend serves both.

use super::colours::{Colour, Colours};
use super::outline::{circle, mirrored, path, through};
use super::{Pen, Point, lettering};
use crate::view::{Meaning, Sign, SignalColour};

const STAR: &str = "M0 -35 L10.5 -12.5 L35 -9.5 L17 7.5 L21.5 32 L0 20";
/// The centres of a square's badges, in order of use. The top left corner is kept for the number.
const CORNERS: [(f32, f32); 3] = [(29.0, -29.0), (29.0, 29.0), (-29.0, 29.0)];
const BADGE: f32 = 16.0;

/// Draws what lies under a piece, or in the middle of an empty square. It gives the signs that are
/// left for [`badges`].
pub fn under(
    pen: &mut Pen<'_>,
    mut signs: Vec<Sign>,
    is_occupied: bool,
    colours: &Colours,
) -> Vec<Sign> {
    if signs.pop_if(|sign| *sign == Sign::Last).is_some() {
        pen.fill(circle((40.0, -40.0), 4.0), colours.ink().faded(55));
    }
    if is_occupied && signs.contains(&Sign::Check) {
        for radius in [48.0, 41.0, 34.0] {
            pen.fill(circle((0.0, 0.0), radius), colours.signal(SignalColour::Danger).faded(30));
        }
    }
    // The square that a dragged piece has left gets only a small badge.
    if !is_occupied && signs.first().is_some_and(|&sign| sign != Sign::Picked) {
        central(pen, signs.remove(0), colours);
    }
    signs
}

fn central(pen: &mut Pen<'_>, sign: Sign, colours: &Colours) {
    let colour = colours.signal(sign.signal());
    match sign {
        Sign::Move => {
            pen.solid(circle((0.0, 0.0), 14.0), colour.faded(85), Colour::WHITE.faded(45), 2.5)
        }
        Sign::Landing => pen.line(circle((0.0, 0.0), 22.0), colour, 9.0),
        Sign::Taken => pen.line(path("M-14 -14 L14 14 M14 -14 L-14 14"), colour.faded(80), 8.0),
        Sign::Star | Sign::Sparkle => {
            pen.solid(mirrored(STAR, 1.0), colour, colour.mixed(colours.ink(), 70), 3.0);
            pen.line(path("M-2 -21 L-7.5 -8.5 L-21 -6.5"), Colour::WHITE.faded(70), 3.0);
        }
        _ => badge(&mut pen.at((0.0, 0.0), 1.5), sign, colours),
    }
}

/// Draws signs in the corners of a square, over its piece.
pub fn badges(pen: &mut Pen<'_>, signs: &[Sign], colours: &Colours) {
    for (&sign, corner) in signs.iter().zip(CORNERS) {
        badge(&mut pen.at(corner, 1.1), sign, colours);
    }
}

fn badge(pen: &mut Pen<'_>, sign: Sign, colours: &Colours) {
    let ink = if sign.signal() == SignalColour::Gold { colours.ink() } else { Colour::WHITE };
    pen.solid(circle((0.0, 0.0), BADGE), colours.signal(sign.signal()), ink, 2.4);
    let lines = match sign {
        Sign::Step(step) => {
            let scale = if step < 10 { 1.7 } else { 1.35 };
            return lettering::write(&mut pen.at((0.0, 0.0), scale), &step.to_string(), ink);
        }
        Sign::Picked => return pen.fill(mirrored("M0 -10 L9 6.5 L0 6.5", 1.0), ink),
        Sign::Hint => return pen.fill(mirrored("M0 -11 L8.5 0 L0 11", 1.0), ink),
        Sign::Star | Sign::Sparkle => {
            return pen.at((0.0, 0.0), 0.33).fill(mirrored(STAR, 1.0), ink);
        }
        Sign::Move | Sign::Last => return pen.fill(circle((0.0, 0.0), 6.0), ink),
        Sign::Landing => return pen.line(circle((0.0, 0.0), 7.0), ink, 3.6),
        Sign::Fault => "M-5 -5 C-4 -11 5.5 -10.5 5.5 -4.5 C5.5 -1 0 -1 0 2.5 M0 8.8 L0 9",
        Sign::Check => "M0 -8 L0 8 M-8 0 L8 0",
        Sign::Victim | Sign::Taken | Sign::Prey => "M-6 -6 L6 6 M6 -6 L-6 6",
        Sign::Attacker => "M-7 -6 L-2 0 L-7 6 M2 -6 L7 0 L2 6",
        Sign::Obliged => "M0 -8.5 L0 2 M0 8.5 L0 8.7",
        Sign::Threatened => "M-4 -8 L-4 2 M-4 8 L-4 8.2 M4 -8 L4 2 M4 8 L4 8.2",
        Sign::Chosen => "M-7.5 0.5 L-2.5 6 L7.5 -6",
    };
    pen.line(path(lines), ink, 4.2);
}

/// A bracket in each corner of a square whose half sides are `(across, down)`.
pub fn cursor(pen: &mut Pen<'_>, (across, down): (f32, f32), colours: &Colours) {
    const ARM: f32 = 19.0;
    // It keeps clear of the next square, so that a step of the cursor changes only two.
    let inset = 6.0 + 1.1 / pen.scale;
    let (x, y) = (across - inset, down - inset);
    for (colour, width) in [(colours.ink(), 12.0), (colours.signal(SignalColour::Gold), 7.5)] {
        for (right, below) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
            let bracket = [(x - ARM, y), (x, y), (x, y - ARM)].map(|(x, y)| (x * right, y * below));
            pen.line(through(bracket, false), colour, width);
        }
    }
}

/// Draws an arrow through two or three `points`, in hundredths of a square. It turns only by a
/// right angle. Meanings differ in shape as well as colour: a move is slim, a hint is broad, and a
/// danger is barbed.
pub fn arrow(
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

/// The unit vector from one point to another.
fn heading(from: Point, to: Point) -> Point {
    let (x, y) = (to.0 - from.0, to.1 - from.1);
    let length = x.hypot(y);
    (x / length, y / length)
}

/// The point that is `ahead` of `from` along `heading`, and `aside` to its right.
fn step(from: Point, heading: Point, ahead: f32, aside: f32) -> Point {
    (from.0 + heading.0 * ahead - heading.1 * aside, from.1 + heading.1 * ahead + heading.0 * aside)
}
