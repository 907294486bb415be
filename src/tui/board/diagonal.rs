//! The diagonal arrows of draughts on small squares. They come from bitmaps, since a computed shape
//! on so few cells does not look like an arrow.

use damier_rules::{GameKind, Square, Squares};

use super::Geometry;
use super::blocks::{self, BlockSet};
use super::canvas::{Cell, Holds};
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

/// How one arrow is drawn.
#[derive(Clone, Copy)]
pub struct DiagonalArrow {
    arrow: Arrow,
    head: Square,
    shaft: Squares,
    art: [Dots; 2],
    block_set: BlockSet,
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
        let art = *ART.get(usize::from(geometry.rows()).checked_sub(2)?)?;
        let way = from.between(to).collect::<Squares>() | to;
        // It stops before a piece that it points at.
        let head = (way - occupied).iter().min_by_key(|at| at.file().abs_diff(to.file()));
        let head = head.filter(|at| at.file().abs_diff(to.file()) <= 1)?;
        Some(DiagonalArrow {
            arrow,
            head,
            shaft: way - occupied - head,
            art,
            block_set: self.arrow_block_set()?,
        })
    }

    pub fn draw_diagonal(&mut self, geometry: Geometry, diagonal: DiagonalArrow) {
        let DiagonalArrow { arrow, head, art: [point, line], block_set, .. } = diagonal;
        let (from, to) = (geometry.rect_of(arrow.from), geometry.rect_of(arrow.to));
        let colour = self.theme.paints.signal(arrow.meaning.signal());
        let (is_leftward, is_downward) = (to.x < from.x, to.y > from.y);
        let passed = arrow.from.between(head).collect::<Squares>() | arrow.from | head;
        // A jump is also drawn in the corners of the occupied squares that it crosses, or it would
        // look like a move of the captured piece.
        let is_leap = (passed - diagonal.squares()).len() > 1;
        for square in passed.iter() {
            let (rect, dots) =
                (geometry.rect_of(square), if square == head { point } else { line });
            let is_free = diagonal.squares().contains(square);
            for at in rect.positions() {
                // Counted from the corner where the arrow enters the square.
                let x = if is_leftward { rect.right() - 1 - at.x } else { at.x - rect.x };
                let y = if is_downward { at.y - rect.y } else { rect.bottom() - 1 - at.y };
                let is_exit = (x + 1, y + 1) == (rect.width, rect.height);
                let is_entry = (x, y) == (0, 0) && square != arrow.from;
                if !(is_free || is_leap && (is_exit || is_entry)) {
                    continue;
                }
                let mask = blocks::sample(|x, y| {
                    let across = (f32::from(at.x - rect.x) + x) / f32::from(rect.width);
                    let down = (f32::from(at.y - rect.y) + y) / f32::from(rect.height);
                    dot(dot(dots, down, is_downward).as_bytes(), across, is_leftward) == b'#'
                });
                self.canvas.paint(at, |old| match old.holds {
                    Holds::Text => old,
                    // Without colour the square has a pattern, which would blur the arrow.
                    _ => Cell::blank(old.ground).under(mask, block_set, colour),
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
