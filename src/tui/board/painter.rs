//! Puts squares, pieces and drawings on the canvas, in the forms that the theme allows.

use damier_rules::{GameKind, Kind, Piece, Side};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};

use super::blocks::Grain;
use super::canvas::{Canvas, Cell, Holds};
use super::sprite::{self, Medium, Sprite, Subject, Tone};
use crate::tui::theme::{self, Depth, Pieces, Theme, Tint};

pub struct Painter<'a> {
    pub canvas: Canvas,
    pub theme: &'a Theme,
}

/// The cell of a square where a one-cell piece or sign stands.
pub fn middle(rect: Rect) -> Position {
    Position::new(rect.x + rect.width.saturating_sub(1) / 2, rect.y + rect.height / 2)
}

impl<'a> Painter<'a> {
    pub fn new(area: Rect, theme: &'a Theme) -> Painter<'a> {
        Painter { canvas: Canvas::new(area, Cell::blank(theme.paints.frame)), theme }
    }

    pub fn has_colour(&self) -> bool {
        self.theme.depth != Depth::None
    }

    /// The blocks that shapes may be made of, if any.
    pub fn grain(&self) -> Option<Grain> {
        match self.theme.pieces {
            _ if !self.has_colour() => None,
            Pieces::Ascii => None,
            Pieces::Blocks => Some(Grain::Halves),
            Pieces::Auto | Pieces::Art | Pieces::Glyphs => Some(Grain::Fine),
        }
    }

    /// Chooses between a symbol and its ASCII stand-in.
    pub fn either(&self, unicode: char, ascii: char) -> char {
        if self.theme.unicode { unicode } else { ascii }
    }

    pub fn square(&mut self, rect: Rect, dark: bool, tint: Option<Tint>) {
        let mut cell = Cell::blank(self.theme.paints.square(dark, tint));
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
        let medium = match (self.theme.pieces, self.grain()) {
            (Pieces::Glyphs, _) if is_chess => return None,
            (Pieces::Auto, _) if is_chess && rect.height < 3 => return None,
            (_, Some(grain)) => Medium::Blocks(grain),
            (_, None) => Medium::Lines,
        };
        sprite::find(Subject::Piece(kind), medium, rect.as_size())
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
                };
                let cell = Cell::text(stroke.glyph, colour(stroke.fg), colour(stroke.bg));
                Cell { ground: colour(stroke.main), holds: Holds::Shape, ..cell }
            });
        }
    }

    /// Draws a line drawing: hollow for White, filled for Black, with the piece's letter on it.
    fn lines(&mut self, sprite: &Sprite, piece: Piece, rect: Rect) {
        let corner = corner(sprite, rect);
        let ink = self.theme.paints.body(piece.side);
        for stroke in &sprite.strokes {
            let (glyph, holds) = match stroke.glyph {
                '#' => (piece.side.pick(' ', '#'), Holds::Shape),
                '=' => (piece.side.pick('_', '#'), Holds::Shape),
                '·' => (' ', Holds::Shape),
                '?' => (self.theme.letter(piece), Holds::Text),
                glyph => (glyph, Holds::Shape),
            };
            self.canvas.paint(Position::new(corner.x + stroke.x, corner.y + stroke.y), |old| {
                Cell { holds, ..Cell::text(glyph, ink, old.ground).with(Modifier::BOLD) }
            });
        }
    }

    /// Draws a piece as one glyph or letter, with a clear cell on either side.
    fn small_piece(&mut self, piece: Piece, rect: Rect) {
        let theme = self.theme;
        let lettered = theme.pieces == Pieces::Ascii
            || (theme.pieces == Pieces::Blocks && theme.depth == Depth::Ansi);
        let plated = self.has_colour() && (lettered || theme.plates);
        let hollow = piece.side == Side::White && (plated || !self.has_colour());
        let (glyph, modifier) = match lettered {
            true => (theme.letter(piece), Modifier::BOLD),
            false => {
                (theme::glyph(piece.kind, hollow).chars().next().unwrap_or(' '), Modifier::empty())
            }
        };
        let [own, other] = [piece.side, !piece.side].map(|side| theme.paints.body(side));
        let at = middle(rect);
        let beside = Rect::new(at.x.saturating_sub(1), at.y, 3, 1).intersection(rect);
        for cell in beside.positions() {
            self.canvas.paint(cell, |old| match (cell == at, plated) {
                (true, true) => Cell::text(glyph, other, own).with(modifier),
                (true, false) => Cell::text(glyph, own, old.ground).with(modifier),
                (false, true) => Cell { holds: Holds::Shape, ..Cell::blank(own) },
                (false, false) => Cell { holds: Holds::Shape, ..Cell::blank(old.ground) },
            });
        }
    }
}

/// Where the top left of `sprite` goes, for it to be centred in `rect`.
fn corner(sprite: &Sprite, rect: Rect) -> Position {
    let x = rect.x + (rect.width - sprite.size.width) / 2;
    Position::new(x, rect.y + (rect.height - sprite.size.height).div_ceil(2))
}
