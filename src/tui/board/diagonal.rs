//! The diagonal arrows of draughts on small squares. They come from bitmaps, since a computed shape
//! on so few cells does not look like an arrow.

use damier_rules::{GameKind, Square, Squares};

use super::Geometry;
use super::blocks::{self, BlockSet};
use super::canvas::{Cell, Holds};
use super::mosaic::Mosaic;
use super::painter::Painter;
use crate::view::Arrow;

/// The bitmap of a square, a dot for each quadrant of a cell, for an arrow going up and right.
type Dots = &'static [&'static str];

/// The head, then the shaft, for squares of 2, 3 and 4 rows.
#[rustfmt::skip]
const ART: [[Dots; 2]; 3] = [
    [&["....######",
       "......####",
       "...###..##",
       "###......."],
     &[".......###",
       ".....###..",
       "..###.....",
       "###......."]],
    [&[".....########.",
       ".......######.",
       "......#######.",
       "....####...##.",
       "..####........",
       "####.........."],
     &["..........####",
       "........####..",
       "......####....",
       "....####......",
       "..####........",
       "####.........."]],
    [&["..................",
       ".......#########..",
       ".........#######..",
       "........########..",
       "......####...###..",
       "....####.......#..",
       "..####............",
       "####.............."],
     &["..............####",
       "............####..",
       "..........####....",
       "........####......",
       "......####........",
       "....####..........",
       "..####............",
       "####.............."]],
];

/// The same for squares of two rows, with a dot for each sextant, and then for each octant.
#[rustfmt::skip]
const MOSAIC_ART: [[Dots; 2]; 2] = [
    [&["..........",
       "...######.",
       "......###.",
       "....###.#.",
       "..###...#.",
       "###......."],
     &["........##",
       "......###.",
       ".....##...",
       "...##.....",
       ".###......",
       "##........"]],
    [&["..........",
       "....#####.",
       "......###.",
       ".....####.",
       "....##..#.",
       "..###...#.",
       ".##.......",
       "##........"],
     &["........##",
       ".......##.",
       "......##..",
       "....###...",
       "...###....",
       "..##......",
       ".##.......",
       "##........"]],
];

/// How one arrow is drawn.
#[derive(Clone, Copy)]
pub struct DiagonalArrow {
    arrow: Arrow,
    head: Square,
    shaft: Squares,
    art: [Dots; 2],
    block_set: BlockSet,
    mosaic: Option<Mosaic>,
}

impl DiagonalArrow {
    /// The empty squares that it takes.
    pub fn squares(self) -> Squares {
        self.shaft | self.head
    }
}

impl Painter<'_> {
    /// How to draw `arrow`, if there are bitmaps for this size and an empty square for its head.
    pub fn diagonal(
        &self,
        geometry: Geometry,
        arrow: Arrow,
        occupied: Squares,
    ) -> Option<DiagonalArrow> {
        let Arrow { from, to, .. } = arrow;
        let is_diagonal = from.file().abs_diff(to.file()) == from.rank().abs_diff(to.rank());
        if geometry.game() != GameKind::Draughts || !is_diagonal || from == to {
            return None;
        }
        let mosaic = self.mosaic().filter(|_| geometry.rows() == 2);
        let way = from.between(to).collect::<Squares>() | to;
        // It stops before a piece or a star that it points at.
        let head = (way - occupied).iter().min_by_key(|at| at.file().abs_diff(to.file()));
        let head = head.filter(|at| at.file().abs_diff(to.file()) <= 1)?;
        let shaft = way - occupied - head;
        let art = match mosaic {
            Some(mosaic) => MOSAIC_ART[mosaic.rows - 3],
            // A head alone, in so few quadrants, is a blot.
            None if geometry.rows() == 2 && shaft.is_empty() => return None,
            None => *ART.get(usize::from(geometry.rows()).checked_sub(2)?)?,
        };
        Some(DiagonalArrow { arrow, head, shaft, art, mosaic, block_set: self.arrow_block_set()? })
    }

    pub fn draw_diagonal(&mut self, geometry: Geometry, diagonal: DiagonalArrow) {
        let DiagonalArrow { arrow, head, art: [point, line], block_set, mosaic, .. } = diagonal;
        let (from, to) = (geometry.rect_of(arrow.from), geometry.rect_of(arrow.to));
        let colour = self.theme.paints.signal(arrow.meaning.signal());
        let (is_leftward, is_downward) = (to.x < from.x, to.y > from.y);
        // A jump has a sign before the piece that it takes, or it would look like that piece's move.
        for pair in arrow.squares().windows(2) {
            if pair.iter().all(|&at| !diagonal.squares().contains(at)) {
                self.arrow_sign(geometry.rect_of(pair[0]), geometry.rect_of(pair[1]), colour);
            }
        }
        for square in diagonal.squares().iter() {
            let (rect, dots) =
                (geometry.rect_of(square), if square == head { point } else { line });
            for at in rect.positions() {
                let covers = |x: f32, y: f32| {
                    let across = (f32::from(at.x - rect.x) + x) / f32::from(rect.width);
                    let down = (f32::from(at.y - rect.y) + y) / f32::from(rect.height);
                    dot(dot(dots, down, is_downward).as_bytes(), across, is_leftward) == b'#'
                };
                self.canvas.paint(at, |old| match (old.holds, mosaic) {
                    (Holds::Shape | Holds::Text, _) => old,
                    (_, Some(mosaic)) => match mosaic.sample(covers) {
                        ' ' => old,
                        glyph => Cell::shape(glyph, colour, old.ground),
                    },
                    // Without colour the square has a pattern, which would blur the arrow.
                    _ => Cell::blank(old.ground).under(blocks::sample(covers), block_set, colour),
                });
            }
        }
    }
}

/// The dot that is `part` of the way along `dots`, from 0 to below 1.
fn dot<T: Copy>(dots: &[T], part: f32, is_mirrored: bool) -> T {
    let index = (part * dots.len() as f32) as usize;
    dots[if is_mirrored { dots.len() - 1 - index } else { index }]
}
