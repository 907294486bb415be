//! Puts squares, pieces and drawings on the canvas, in the forms that the theme allows.

use damier_app::settings::Pieces;
use damier_rules::{GameKind, Kind, Piece, Side};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};

use super::blocks::BlockSet;
use super::canvas::{Canvas, Cell, Holds};
use super::mosaic::Mosaic;
use super::sprite::{self, Figure, Medium, Sprite, Tone};
use crate::tui::theme::{self, Depth, Theme};
use crate::view::SignalColour;

pub struct Painter<'a> {
    pub canvas: Canvas,
    pub theme: &'a Theme,
}

/// The cell of a square where a one-cell piece or sign stands.
pub fn middle(rect: Rect) -> Position {
    Position::new(
        rect.x + rect.width.saturating_sub(1) / 2,
        rect.y + rect.height.saturating_sub(1) / 2,
    )
}

impl<'a> Painter<'a> {
    pub fn new(area: Rect, theme: &'a Theme) -> Painter<'a> {
        Painter { canvas: Canvas::new(area, Cell::blank(theme.paints.frame)), theme }
    }

    pub fn has_colour(&self) -> bool {
        self.theme.depth != Depth::None
    }

    /// The blocks that shapes may be made of, if any.
    pub fn block_set(&self) -> Option<BlockSet> {
        match self.theme.pieces {
            _ if !self.has_colour() => None,
            Pieces::Ascii => None,
            Pieces::Blocks => Some(BlockSet::Halves),
            Pieces::Auto | Pieces::Image | Pieces::Art | Pieces::Glyphs => Some(BlockSet::Fine),
        }
    }

    pub fn mosaic(&self) -> Option<Mosaic> {
        Mosaic::finest(self.theme.mosaics).filter(|_| self.block_set() == Some(BlockSet::Fine))
    }

    /// The best drawing in blocks that fits in `room`.
    pub fn block_drawing(&self, figure: Figure, room: Rect) -> Option<&'static Sprite> {
        let plain = sprite::find(figure, Medium::Blocks(self.block_set()?), room.as_size())?;
        self.mosaic().and_then(|mosaic| mosaic.find(figure, plain.size)).or(Some(plain))
    }

    /// Bold, except among 16 colours, where many terminals turn bold black into grey.
    pub fn bold(&self) -> Modifier {
        if self.theme.depth.has_sixteen() { Modifier::empty() } else { Modifier::BOLD }
    }

    /// Chooses between a symbol and its ASCII stand-in.
    pub fn either(&self, unicode: char, ascii: char) -> char {
        if self.theme.unicode { unicode } else { ascii }
    }

    pub fn square(&mut self, rect: Rect, dark: bool, colour: Color) {
        let mut cell = Cell::blank(colour);
        if dark && !self.has_colour() {
            cell.glyph = self.either('░', '.');
        }
        self.canvas.fill(rect, cell);
    }

    pub fn piece(&mut self, piece: Piece, rect: Rect) {
        let paints = &self.theme.paints;
        match self.drawing_of(piece.kind, rect) {
            Some(sprite) if sprite.medium == Medium::Lines => self.lines(sprite, piece, rect),
            Some(sprite) => {
                self.sprite(sprite, rect, paints.body(piece.side), paints.shade(piece.side));
            }
            None => self.small_piece(piece, rect),
        }
    }

    fn drawing_of(&self, kind: Kind, rect: Rect) -> Option<&'static Sprite> {
        let is_chess = GameKind::Chess.kinds().contains(&kind);
        match (self.theme.pieces, self.block_set()) {
            (Pieces::Glyphs, _) if is_chess => None,
            (_, Some(_)) => self.block_drawing(Figure::Piece(kind), rect),
            (_, None) => sprite::find(Figure::Piece(kind), Medium::Lines, rect.as_size()),
        }
    }

    /// Draws a block drawing in the middle of `rect`.
    pub fn sprite(&mut self, sprite: &Sprite, rect: Rect, body: Color, shade: Color) {
        let corner = corner(sprite, rect);
        for stroke in &sprite.strokes {
            self.canvas.paint(Position::new(corner.x + stroke.x, corner.y + stroke.y), |old| {
                let colour = |tone| match tone {
                    Tone::Square => old.ground,
                    Tone::Body => body,
                    Tone::Shade => shade,
                    Tone::Gold => self.theme.paints.signal(SignalColour::Gold),
                };
                let cell = Cell::shape(stroke.glyph, colour(stroke.fg), colour(stroke.bg));
                Cell { ground: colour(stroke.main), ..cell }
            });
        }
    }

    /// Draws a line drawing that bears the piece's letter. It is filled with the side's colour or,
    /// without colour, hollow for White and hatched for Black.
    fn lines(&mut self, sprite: &Sprite, piece: Piece, rect: Rect) {
        let corner = corner(sprite, rect);
        let [own, other] = [piece.side, !piece.side].map(|side| self.theme.paints.body(side));
        let hatched = piece.side == Side::Black && !self.has_colour();
        let fill = Cell::text(' ', other, own);
        let (bold, is_small) = (self.bold(), sprite.size.height < 3);
        for stroke in &sprite.strokes {
            let at = Position::new(corner.x + stroke.x, corner.y + stroke.y);
            let inside = match stroke.glyph {
                '?' => Some(self.theme.letter(piece)),
                '#' | '=' if hatched => Some('#'),
                '#' => Some(' '),
                '=' => Some('_'),
                outline => is_small.then_some(outline),
            };
            if !is_small {
                self.clear_beside(at, rect, None);
            }
            let holds = if stroke.glyph == '?' { Holds::Text } else { Holds::Shape };
            self.canvas.paint(at, |old| {
                let outline = Cell::text(stroke.glyph, own, old.ground);
                Cell { holds, ..inside.map_or(outline, |glyph| Cell { glyph, ..fill }).with(bold) }
            });
        }
    }

    /// Draws a piece as one glyph or letter.
    fn small_piece(&mut self, piece: Piece, rect: Rect) {
        let theme = self.theme;
        let lettered = theme.pieces == Pieces::Ascii
            || (theme.pieces == Pieces::Blocks && theme.depth == Depth::Console);
        let white = piece.side == Side::White;
        let plated = self.has_colour() && (lettered || theme.plates);
        let glyph = match lettered {
            true => theme.letter(piece),
            false => theme::glyph(piece.kind, white && (plated || !self.has_colour())),
        };
        let [own, other] = [piece.side, !piece.side].map(|side| theme.paints.body(side));
        // Without colour, Black is hatched. Reverse video would be black on a light terminal but
        // white on a dark one.
        let hatched = lettered && !white && !self.has_colour() && rect.height > 1;
        let plate =
            (plated || hatched).then(|| Cell::text(if hatched { '#' } else { ' ' }, other, own));
        let weight = if lettered { self.bold() } else { Modifier::empty() };
        let at = middle(rect);
        // On a square of one row, a wider plate would hide the square altogether.
        self.clear_beside(at, rect, plate.filter(|_| rect.height > 1));
        if lettered && white && !self.has_colour() && rect.height > 1 && rect.width > 2 {
            for (x, glyph) in [(at.x - 1, '('), (at.x + 1, ')')] {
                self.canvas.paint(Position { x, ..at }, |old| Cell::shape(glyph, own, old.ground));
            }
        }
        self.canvas.paint(at, |old| {
            let bare = Cell::text(glyph, own, old.ground);
            plate.map_or(bare, |plate| Cell { glyph, ..plate }).with(weight)
        });
        let is_chess = GameKind::Chess.kinds().contains(&piece.kind);
        if is_chess && !plated && rect.height > 1 && self.block_set() == Some(BlockSet::Fine) {
            self.plinth(Rect::new(at.x.saturating_sub(1), at.y + 1, 3, 1).intersection(rect), own);
        }
    }

    /// A thin base, which centres a glyph on an even number of rows and shows its side at a glance.
    fn plinth(&mut self, rect: Rect, colour: Color) {
        for at in rect.positions() {
            self.canvas.paint(at, |old| Cell::shape('▔', colour, old.ground));
        }
    }

    /// Clears the square's pattern from the cells on both sides of `at`, or puts `plate` there.
    pub fn clear_beside(&mut self, at: Position, square: Rect, plate: Option<Cell>) {
        let beside = [at.x.wrapping_sub(1), at.x.wrapping_add(1)].map(|x| Position { x, ..at });
        for at in beside.into_iter().filter(|&at| square.contains(at)) {
            self.canvas.paint(at, |old| match (old.holds, plate) {
                (_, Some(plate)) => Cell { holds: Holds::Shape, ..plate },
                (Holds::Nothing, None) => Cell::blank(old.ground),
                _ => old,
            });
        }
    }

    /// A character on a background of its own: reversed, where there is no colour.
    pub fn chip(&self, glyph: char, fg: Color, bg: Color) -> Cell {
        let reversed = if self.has_colour() { Modifier::empty() } else { Modifier::REVERSED };
        Cell::text(glyph, fg, bg).with(reversed)
    }
}

/// Where the top left of `sprite` goes, for it to be centred in `rect`.
fn corner(sprite: &Sprite, rect: Rect) -> Position {
    let x = rect.x + (rect.width - sprite.size.width) / 2;
    Position::new(x, rect.y + (rect.height - sprite.size.height).div_ceil(2))
}
