//! The board widget: both games, at any size, in any theme.

mod arrow;
mod blocks;
mod canvas;
mod diagonal;
mod geometry;
mod labels;
mod marks;
mod mosaic;
mod painter;
mod sprite;
#[cfg(test)]
mod tests;

use damier_rules::{Piece, Square, Squares};
pub use geometry::Geometry;
pub use marks::legend;
use painter::Painter;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::theme::Theme;
use crate::view::{Meaning, Scene, Sign, Tint};

/// Draws `scene` where `geometry` puts it. Whatever lies outside `buf` is left out.
pub fn draw(scene: &Scene, geometry: Geometry, theme: &Theme, buf: &mut Buffer) {
    let marks = &scene.marks;
    let occupied: Squares = scene.pieces.iter().map(|&(square, _)| square).collect();
    let mut painter = Painter::new(geometry.area(), theme);
    // Signs that do not get the middle of their square wait until all else is drawn.
    let mut corner_signs = Vec::new();
    let mut filled = occupied;
    let diagonals: Vec<_> = marks
        .arrows
        .iter()
        .map(|&it| painter.diagonal(geometry, it, occupied | marks.stars))
        .collect();
    let under_diagonals: Squares =
        diagonals.iter().flatten().flat_map(|diagonal| diagonal.squares().iter()).collect();
    let is_bare = |&at: &Square| !theme.numbers.shows(occupied.contains(at));
    let mut unnumbered =
        scene.game.squares().iter().filter(is_bare).collect::<Squares>() | under_diagonals;
    painter.frame(geometry);
    for (square, rect) in geometry.squares() {
        let mut signs = marks.signs(square, occupied.contains(square));
        let tint = tint(&signs, square, scene);
        let side = tint.and_then(|_| scene.piece_at(square)).map(|piece| piece.side);
        painter.square(rect, square.is_dark(), theme.paints.under(side, square.is_dark(), tint));
        // The last move is always marked, so its sign stays in a corner.
        if !(occupied | under_diagonals).contains(square)
            && signs.first().is_some_and(|&sign| sign != Sign::Last)
        {
            let (sign, room) = (signs.remove(0), labels::clear_of_number(rect, geometry));
            if room != rect && painter.needs_whole_square(sign, rect) {
                unnumbered |= square;
            }
            painter.central_sign(sign, if unnumbered.contains(square) { rect } else { room });
            filled |= square;
        }
        corner_signs.extend(signs.into_iter().map(|sign| (sign, rect)));
    }
    for &(square, piece) in &scene.pieces {
        painter.piece(piece, geometry.rect_of(square));
    }
    if !marks.hides_names {
        painter.labels(geometry, unnumbered);
    }
    for (&arrow, diagonal) in marks.arrows.iter().zip(diagonals) {
        match diagonal {
            Some(diagonal) => painter.draw_diagonal(geometry, diagonal),
            None => painter.arrow(geometry, arrow, filled),
        }
    }
    for (sign, rect) in corner_signs {
        painter.corner_sign(sign, rect);
    }
    if let Some(square) = marks.cursor {
        painter.cursor(marks::cursor_room(square, geometry));
    }
    if let Some(floating) = scene.floating {
        painter.piece(floating.piece, geometry.rect_around(floating.place));
    }
    painter.canvas.show(buf);
}

/// An arrow in cells may be a single character, so the squares at its two ends are tinted too.
fn tint(signs: &[Sign], square: Square, scene: &Scene) -> Option<Tint> {
    let own = signs.iter().find_map(|sign| sign.tint());
    let arrow = scene.marks.arrows.iter().find(|arrow| [arrow.from, arrow.to].contains(&square));
    let end =
        arrow.map(|it| if it.meaning == Meaning::Danger { Tint::Danger } else { Tint::Advice });
    own.filter(|&tint| tint != Tint::Last).or(end).or(own)
}

/// Draws one piece on one square, which fills `area`.
pub fn draw_piece(piece: Piece, area: Rect, dark: bool, theme: &Theme, buf: &mut Buffer) {
    let area = area.intersection(buf.area);
    let mut painter = Painter::new(area, theme);
    painter.square(area, dark, theme.paints.square(dark, None));
    painter.piece(piece, area);
    painter.canvas.show(buf);
}
