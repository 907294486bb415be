//! Reads the drawings in `art/`, whose format `art/README.md` gives.

use std::sync::LazyLock;

use damier_rules::Kind;
use ratatui::layout::Size;

use super::blocks::{self, BlockSet};

/// What a drawing shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Piece(Kind),
    Star,
    Dot,
    Ring,
    Cross,
}

/// The characters that a set of drawings is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Blocks(BlockSet),
    /// ASCII line drawings.
    Lines,
}

/// One of the four colours of a drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Square,
    Body,
    Shade,
    /// The crown of a draughts king.
    Gold,
}

/// One cell of a drawing.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub x: u16,
    pub y: u16,
    pub glyph: char,
    pub fg: Tone,
    pub bg: Tone,
    /// Whichever of the two covers more of the cell.
    pub main: Tone,
}

#[derive(Debug)]
pub struct Sprite {
    pub figure: Figure,
    pub medium: Medium,
    pub size: Size,
    pub strokes: Vec<Stroke>,
}

const FINE: Medium = Medium::Blocks(BlockSet::Fine);
const HALVES: Medium = Medium::Blocks(BlockSet::Halves);

const FILES: [(Medium, &str); 5] = [
    (FINE, include_str!("art/chess.txt")),
    (FINE, include_str!("art/draughts.txt")),
    (FINE, include_str!("art/signs.txt")),
    (HALVES, include_str!("art/halves.txt")),
    (Medium::Lines, include_str!("art/lines.txt")),
];

pub(super) static SPRITES: LazyLock<Vec<Sprite>> = LazyLock::new(|| {
    FILES.into_iter().flat_map(|(medium, file)| sheets(file, |sheet| read(sheet, medium))).collect()
});

/// The drawings of a file, whose sheets are parted by blank lines.
pub(super) fn sheets(file: &str, read: impl Fn(&str) -> Option<Vec<Sprite>>) -> Vec<Sprite> {
    // A checkout on Windows may have changed the line endings.
    let file = file.replace('\r', "");
    file.split("\n\n").flat_map(|sheet| read(sheet).expect("the art is well formed")).collect()
}

/// The lines of a sheet that lie between two `edge`s, each split at the others.
pub(super) fn columns(sheet: &str, edge: char) -> Vec<Vec<&str>> {
    let inside = sheet.lines().filter_map(|line| line.strip_prefix(edge)?.strip_suffix(edge));
    inside.map(|line| line.split(edge).collect()).collect()
}

/// The largest drawing of `figure` that fits in `room`.
pub fn find(figure: Figure, medium: Medium, room: Size) -> Option<&'static Sprite> {
    SPRITES
        .iter()
        .filter(|sprite| sprite.figure == figure && sprite.medium == medium)
        .filter(|sprite| sprite.size.width <= room.width && sprite.size.height <= room.height)
        .max_by_key(|sprite| (sprite.size.height, sprite.size.width))
}

/// Reads one sheet of drawings, side by side: a line of names, their rows, then any rows of inks.
fn read(sheet: &str, medium: Medium) -> Option<Vec<Sprite>> {
    let (shapes, inks) = (columns(sheet, '│'), columns(sheet, '┆'));
    let sprite = |(column, name): (usize, &str)| {
        let width = shapes.first()?.get(column)?.chars().count();
        let mut strokes = Vec::new();
        for (y, row) in shapes.iter().enumerate() {
            let row = row.get(column).filter(|row| row.chars().count() == width)?;
            let inks = if inks.is_empty() { "" } else { inks.get(y)?.get(column)? };
            let inks = inks.chars().chain(std::iter::repeat(' '));
            for (x, (glyph, ink)) in row.chars().zip(inks).enumerate() {
                if glyph != ' ' {
                    strokes.push(stroke(x as u16, y as u16, glyph, ink)?);
                }
            }
        }
        let size = Size::new(width as u16, shapes.len() as u16);
        Some(Sprite { figure: figure(name)?, medium, size, strokes })
    };
    sheet.lines().next()?.split_whitespace().enumerate().map(sprite).collect()
}

fn stroke(x: u16, y: u16, glyph: char, ink: char) -> Option<Stroke> {
    let (fg, bg) = match ink {
        ' ' | '.' => (Tone::Body, Tone::Square),
        'r' => (Tone::Square, Tone::Body),
        's' => (Tone::Shade, Tone::Square),
        'z' => (Tone::Square, Tone::Shade),
        'd' => (Tone::Shade, Tone::Body),
        'b' => (Tone::Body, Tone::Shade),
        'g' => (Tone::Gold, Tone::Square),
        'c' => (Tone::Gold, Tone::Body),
        'k' => (Tone::Body, Tone::Gold),
        _ => return None,
    };
    let covered = blocks::mask_of(glyph).map_or(0, u64::count_ones);
    // A font's full block may not fill the line, but a background always does.
    let bg = if covered == 64 { fg } else { bg };
    Some(Stroke { x, y, glyph, fg, bg, main: if covered > 32 { fg } else { bg } })
}

pub(super) fn figure(name: &str) -> Option<Figure> {
    Some(match name {
        "pawn" => Figure::Piece(Kind::Pawn),
        "knight" => Figure::Piece(Kind::Knight),
        "bishop" => Figure::Piece(Kind::Bishop),
        "rook" => Figure::Piece(Kind::Rook),
        "queen" => Figure::Piece(Kind::Queen),
        "king" => Figure::Piece(Kind::King),
        "man" => Figure::Piece(Kind::Man),
        "stack" => Figure::Piece(Kind::FlyingKing),
        "star" => Figure::Star,
        "dot" => Figure::Dot,
        "ring" => Figure::Ring,
        "cross" => Figure::Cross,
        _ => return None,
    })
}
