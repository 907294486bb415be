//! The pieces of both games, each drawn in a square of 100 units.

use PiecePart::*;
use damier_rules::{Kind, Piece};

use super::colours::{Colour, Colours, Wood};
use super::outline::{circle, ellipse, mirrored, path};
use super::{Pen, Point};
use crate::view::SignalColour;

/// Draws a piece around the origin of `pen`.
pub fn draw(pen: &mut Pen<'_>, piece: Piece, colours: &Colours) {
    let (wood, stained) = (colours.wood(piece.side), colours.stained(piece.side));
    match piece.kind {
        Kind::Pawn => chessman(pen, PAWN, wood),
        Kind::Knight => chessman(pen, KNIGHT, wood),
        Kind::Bishop => chessman(pen, BISHOP, wood),
        Kind::Rook => chessman(pen, ROOK, wood),
        Kind::Queen => chessman(pen, QUEEN, wood),
        Kind::King => chessman(pen, KING, wood),
        Kind::Man => man(pen, stained),
        Kind::FlyingKing => king(pen, stained, colours.signal(SignalColour::Gold)),
    }
}

const EDGE: f32 = 3.0;
/// How much of the right half of a turned part the light reaches.
const LIT: f32 = 0.5;

/// A part of a piece. Later parts lie over earlier ones.
#[derive(Clone, Copy)]
enum PiecePart {
    /// The right half of something made on a lathe.
    Turned(&'static str),
    /// The right half of something flat, then the outline of its shadow.
    Cut(&'static str, &'static str),
    /// A whole outline, then that of its shadow.
    Carved(&'static str, &'static str),
    Ball(Point, f32),
    /// A line on the piece.
    Groove(&'static str),
    /// A line that only a dark piece needs, where an edge between two parts is lost.
    Gleam(&'static str),
    Spot(Point, f32),
}

const FOOT: PiecePart = Turned("M0 78 L22 78 C27 78 29 81 29 85 L29 89 L0 89");
const OVER_FOOT: PiecePart = Gleam("M-19 78 L19 78");

const PAWN: &[PiecePart] = &[
    Turned("M0 48 L7 48 C7 60 11 68 18 74 C23 78 24 83 24 89 L0 89"),
    Ball((0.0, 32.0), 13.0),
    Turned("M0 43 L12 43 C17.5 43 17.5 51 12 51 L0 51"),
];

const ROOK: &[PiecePart] = &[
    Turned("M0 38 L16 38 C16 52 17 62 19 71 L0 71"),
    Cut(
        "M0 15 L6 15 L6 24 L14 24 L14 15 L25 15 L25 32 L17 40 L0 40",
        "M14 15 L25 15 L25 32 L17 40 L8 40 L14 32 Z",
    ),
    Turned("M0 70 L19 70 C22 71 23 74 23 78 L0 78"),
    FOOT,
    Gleam("M-13 40 L13 40 M-15 70 L15 70"),
    OVER_FOOT,
];

const KNIGHT: &[PiecePart] = &[
    Carved(
        "M-20 78 C-20 66 -10 60 -4 53 C-2 50.5 -1.5 48 -2 45.5 C-6 49 -11 50 -15 51.5 \
         C-18 53 -19 58 -23 59 C-27 60 -35 56 -35 50.5 C-35 47 -31 44 -28 39 \
         C-25 34 -23 27 -15 22 L-14 10 L-5 18 L0 10 L4 19 C23 23 30 46 25 78 Z",
        "M4 19 C23 23 30 46 25 78 L13 78 C20 52 17 30 4 19 Z",
    ),
    FOOT,
    Groove("M7 27 C16 34 19.5 48 18.5 68"),
    Spot((-14.0, 33.0), 2.9),
    Spot((-29.0, 50.0), 1.7),
    OVER_FOOT,
];

const BISHOP: &[PiecePart] = &[
    Turned("M0 66 L8 66 C8 72 12 76 18 78 L0 78"),
    Turned("M0 18 C9 25 20 35 20 47 C20 55 15 60 11 63 L0 63"),
    Ball((0.0, 14.0), 5.2),
    Turned("M0 61 L14 61 C19.5 61 19.5 69 14 69 L0 69"),
    FOOT,
    Groove("M9 33 L-1 47"),
    Gleam("M-10 61 L10 61"),
    OVER_FOOT,
];

const QUEEN: &[PiecePart] = &[
    Cut(
        "M0 17 L7.5 46 L19 21 L20 49 L35 30 C31 46 25 58 21 69 L0 69",
        "M20 49 L35 30 C31 46 25 58 21 69 L11 69 C15 63 18 56 20 49 Z",
    ),
    Ball((-35.0, 28.0), 5.0),
    Ball((-19.0, 18.5), 5.0),
    Ball((0.0, 14.0), 5.2),
    Ball((19.0, 18.5), 5.0),
    Ball((35.0, 28.0), 5.0),
    BAND,
    FOOT,
    OVER_BAND,
    OVER_FOOT,
];

const KING: &[PiecePart] = &[
    Cut("M0 6 L3.6 6 L3.6 12 L10.5 12 L10.5 19 L3.6 19 L3.6 30 L0 30", ""),
    Turned("M0 26 C6 26 10 31 10 37 L6 56 L0 56"),
    Cut(
        "M0 49 C4 39 12 33.5 21 33.5 C30 33.5 35 40 35 47 C35 56 25 61 21 69 L0 69",
        "M21 33.5 C30 33.5 35 40 35 47 C35 56 25 61 21 69 L11 69 C16 59 32 49 21 33.5 Z",
    ),
    BAND,
    FOOT,
    Groove("M0 50 L0 67"),
    Gleam("M-4 51 C-9 41 -17 38.5 -23 40 M4 51 C9 41 17 38.5 23 40"),
    OVER_BAND,
    OVER_FOOT,
];

const BAND: PiecePart = Turned("M0 68 L21 68 C25 69 25 77 21 78 L0 78");
const OVER_BAND: PiecePart = Gleam("M-18 68 L18 68");

/// Draws a chess piece around the origin of `pen`. Its parts give x from its axis, and y from the
/// top.
fn chessman(pen: &mut Pen<'_>, parts: &[PiecePart], wood: Wood) {
    let pen = &mut pen.at((0.0, -49.0), 1.0);
    pen.fill(ellipse((1.5, 89.5), (32.0, 4.0)), Colour::BLACK.faded(18));
    for &part in parts {
        let (whole, [under, over], inner) = match part {
            Turned(half) => (mirrored(half, 1.0), [wood.shade, wood.body], mirrored(half, LIT)),
            Cut(half, shadow) => (mirrored(half, 1.0), [wood.body, wood.shade], path(shadow)),
            Carved(whole, shadow) => (path(whole), [wood.body, wood.shade], path(shadow)),
            Ball((x, y), radius) => {
                let lit = circle((x - radius * 0.17, y - radius * 0.12), radius * 0.79);
                (circle((x, y), radius), [wood.shade, wood.body], lit)
            }
            Gleam(_) if wood.detail == wood.edge => continue,
            Groove(line) | Gleam(line) => {
                let width = if matches!(part, Gleam(_)) { 2.2 } else { EDGE };
                pen.line(path(line), wood.detail, width);
                continue;
            }
            Spot(centre, radius) => {
                pen.fill(circle(centre, radius), wood.detail);
                continue;
            }
        };
        pen.fill(whole.clone(), under);
        pen.fill(inner, over);
        pen.line(whole, wood.edge, EDGE);
    }
}

const DISC_EDGE: f32 = 2.8;
/// The radii of a disc's face.
const FACE: (f32, f32) = (39.0, 30.0);
/// The right half of a disc's rim, which hangs from the middle of its face.
const RIM: &str = "M0 0 L39 0 L39 16 C39 32.6 21.5 46 0 46";
const CROWN: &str = "M0 -19 L9 -2 L22 -12 L17 13 C11 16 5 16.5 0 16.5";

/// A disc seen from a little above, around the origin of `pen`.
fn man(pen: &mut Pen<'_>, wood: Wood) {
    let pen = &mut pen.at((0.0, -9.0), 1.08);
    shadow(pen, 19.0);
    disc(pen, wood);
    let (light, dark) = (highlight(wood), wood.shade.mixed(wood.edge, 38));
    pen.fill(ellipse((0.0, 0.0), (28.0, 21.0)), wood.shade.mixed(wood.body, 45));
    for (across, down) in [(28.0, 21.0), (15.0, 11.0)] {
        pen.line(ellipse((0.0, 1.8), (across, down)), light, 2.0);
        pen.line(ellipse((0.0, 0.0), (across, down)), dark, 2.4);
    }
}

/// Two men, one on the other, and a crown.
fn king(pen: &mut Pen<'_>, wood: Wood, gold: Colour) {
    shadow(pen, 18.0);
    disc(pen, wood);
    let pen = &mut pen.at((0.0, -16.0), 1.0);
    disc(pen, wood);
    let edge = gold.mixed(wood.edge, 85);
    let pen = &mut pen.at((0.0, 2.0), 1.0);
    pen.solid(mirrored(CROWN, 1.0), gold, edge, 2.4);
    for point in [(-22.0, -12.0), (0.0, -19.0), (22.0, -12.0)] {
        pen.solid(circle(point, 3.6), gold, edge, 2.0);
    }
    pen.line(path("M-15 7.5 C-7 11 7 11 15 7.5"), gold.mixed(edge, 45), 2.0);
}

fn shadow(pen: &mut Pen<'_>, y: f32) {
    pen.fill(ellipse((1.5, y), (40.5, 31.0)), Colour::BLACK.faded(22));
}

fn disc(pen: &mut Pen<'_>, wood: Wood) {
    pen.fill(mirrored(RIM, 1.0), wood.shade.mixed(wood.edge, 22));
    pen.fill(mirrored(RIM, 0.55), wood.shade);
    pen.line(mirrored(RIM, 1.0), wood.edge, DISC_EDGE);
    pen.line(path("M-35 22 C-29 32.5 -17 38 -4 39"), highlight(wood).faded(70), 2.0);
    pen.solid(ellipse((0.0, 0.0), FACE), wood.body, wood.edge, DISC_EDGE);
    pen.line(ellipse((0.0, 0.0), (FACE.0 - 2.6, FACE.1 - 2.6)), highlight(wood), 1.8);
}

fn highlight(wood: Wood) -> Colour {
    wood.body.mixed(Colour::WHITE, if wood.detail == wood.edge { 80 } else { 24 })
}
