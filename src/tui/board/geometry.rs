//! Where the board and its squares lie on the screen. Drawing and clicks both go through it.

use damier_rules::{GameKind, Side, Square};
use ratatui::layout::{Position, Rect, Size};

use crate::tui::graphics::Graphics;
use crate::view::drawing::Dimensions;
use crate::view::{BoardPoint, square_in};

/// The largest square, in rows. It bounds the work of a frame in an absurdly large window.
const MOST_ROWS: u16 = 16;
/// The same in pixels, for a picture.
const MOST_PIXELS: u16 = 240;

/// A board placed on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Geometry {
    game: GameKind,
    bottom: Side,
    area: Rect,
    squares: Rect,
    square: Size,
}

/// The cells around the squares: left, right, top and bottom.
type Margins = [u16; 4];

impl Geometry {
    /// The largest board that fits in `area`, centred, with `bottom`'s pieces nearest the player.
    pub fn fit(game: GameKind, bottom: Side, area: Rect) -> Option<Geometry> {
        Geometry::first_of(layouts(game), game, bottom, area)
    }

    /// The same for a picture. `cell` is the size of a cell in pixels, from which squares are made
    /// as nearly square as possible.
    pub fn fit_picture(game: GameKind, bottom: Side, area: Rect, cell: Size) -> Option<Geometry> {
        let columns = move |rows: u16| (rows * cell.height + cell.width / 2) / cell.width;
        let heights =
            (1..=MOST_ROWS).rev().filter(|&rows| rows == 1 || rows * cell.height <= MOST_PIXELS);
        let layouts = heights.flat_map(|rows| {
            let frames = [[columns(1), columns(1), 1, 1], [0; 4]];
            // Chess needs its frame for the coordinates. A draughts square bears its own number.
            let count = if game == GameKind::Draughts || rows == 1 { 2 } else { 1 };
            frames
                .into_iter()
                .take(count)
                .map(move |margins| (Size::new(columns(rows), rows), margins))
        });
        Geometry::first_of(layouts, game, bottom, area)
    }

    fn first_of(
        mut layouts: impl Iterator<Item = (Size, Margins)>,
        game: GameKind,
        bottom: Side,
        area: Rect,
    ) -> Option<Geometry> {
        let count = u16::from(game.size());
        let (square, [left, right, top, below]) = layouts.find(|(square, margins)| {
            square.width * count + margins[0] + margins[1] <= area.width
                && square.height * count + margins[2] + margins[3] <= area.height
        })?;
        let (width, height) = (square.width * count, square.height * count);
        let outer = Size::new(width + left + right, height + top + below);
        let x = area.x.checked_add((area.width - outer.width) / 2)?;
        let y = area.y.checked_add((area.height - outer.height) / 2)?;
        x.checked_add(outer.width).and(y.checked_add(outer.height))?;
        let area = Rect::new(x, y, outer.width, outer.height);
        let squares = Rect::new(x + left, y + top, width, height);
        Some(Geometry { game, bottom, area, squares, square })
    }

    /// The whole board, coordinates included.
    pub fn area(self) -> Rect {
        self.area
    }

    /// The height of one square.
    pub fn rows(self) -> u16 {
        self.square.height
    }

    /// The square drawn at `position`, whether or not a piece can stand there.
    pub fn square_at(self, position: Position) -> Option<Square> {
        if !self.squares.contains(position) {
            return None;
        }
        let column = (position.x - self.squares.x) / self.square.width;
        let row = (position.y - self.squares.y) / self.square.height;
        Some(square_in(self.game, self.bottom, column as u8, row as u8))
    }

    /// The cells of `square`. There are none if it is off this game's board.
    pub fn rect_of(self, square: Square) -> Rect {
        let last = self.game.size() - 1;
        let (file, rank) = (square.file(), square.rank());
        if file > last || rank > last {
            return Rect::ZERO;
        }
        let (column, row) = self.bottom.pick((file, last - rank), (last - file, rank));
        let Size { width, height } = self.square;
        let x = self.squares.x + u16::from(column) * width;
        Rect::new(x, self.squares.y + u16::from(row) * height, width, height)
    }

    /// The point of the board under the middle of the cell at `position`, kept within the board.
    pub fn place_at(self, position: Position) -> BoardPoint {
        let squares = |at: u16, start: u16, side: u16| {
            (f32::from(at) + 0.5 - f32::from(start)) / f32::from(side) - 0.5
        };
        let column = squares(position.x, self.squares.x, self.square.width);
        let row = squares(position.y, self.squares.y, self.square.height);
        BoardPoint::seen_at(self.game, self.bottom, (column, row))
    }

    /// The cells of the top left square.
    pub fn first_square(self) -> Rect {
        self.squares.resize(self.square)
    }

    /// The same board in a picture.
    pub fn in_pixels(self, graphics: Graphics) -> Dimensions {
        let frame = Size::new(self.squares.x - self.area.x, self.squares.y - self.area.y);
        Dimensions {
            square: graphics.pixels(self.square),
            frame: graphics.pixels(frame),
            bottom: self.bottom,
        }
    }

    /// The cells of a square whose middle is as near to `place` as cells allow.
    pub(super) fn rect_around(self, place: BoardPoint) -> Rect {
        let (Size { width, height }, (column, row)) =
            (self.square, place.seen(self.game, self.bottom));
        let cells = |squares: f32, side: u16| (squares * f32::from(side)).round() as u16;
        let (x, y) = (self.squares.x + cells(column, width), self.squares.y + cells(row, height));
        Rect::new(x, y, width, height)
    }

    pub(super) fn game(self) -> GameKind {
        self.game
    }

    /// The squares without the frame.
    pub(super) fn inner(self) -> Rect {
        self.squares
    }

    /// Every square, light ones too, with its cells.
    pub(super) fn squares(self) -> impl Iterator<Item = (Square, Rect)> {
        let count = self.game.size();
        (0..count * count)
            .map(move |n| square_in(self.game, self.bottom, n % count, n / count))
            .map(move |square| (square, self.rect_of(square)))
    }
}

/// Every size of square with the frames that it may have, best first.
///
/// An odd width gives a square a middle column. The smallest also come a column narrower.
fn layouts(game: GameKind) -> impl Iterator<Item = (Size, Margins)> {
    let sizes = (3..=MOST_ROWS).rev().map(|rows| (2 * rows + 1, rows));
    let sizes = sizes.chain([(5, 2), (4, 2), (3, 1), (2, 1)]).map(Size::from);
    sizes.flat_map(move |square| {
        let frames: &[Margins] = match (game, square.height) {
            (GameKind::Chess, _) => &[[3, 3, 1, 1], [2, 2, 1, 1], [2, 0, 0, 1]],
            (GameKind::Draughts, 1) => &[[3, 3, 1, 1], [3, 3, 0, 0], [0; 4]],
            (GameKind::Draughts, _) => &[[2, 2, 1, 1], [0; 4]],
        };
        frames.iter().map(move |&margins| (square, margins))
    })
}
