//! The board widget: both games, at any size, in any theme.

mod arrow;
mod blocks;
mod canvas;
mod diagram;
mod geometry;
mod labels;
mod painter;
mod scene;
mod signs;
mod sprite;

use damier_rules::{Piece, Squares};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub use diagram::plain;
pub use geometry::Geometry;
pub use scene::{Floating, Marks, Scene};

use super::theme::Theme;
use painter::Painter;

/// Draws `scene` where `geometry` puts it. Whatever lies outside `buf` is left out.
pub fn draw(scene: &Scene, geometry: Geometry, theme: &Theme, buf: &mut Buffer) {
    let marks = &scene.marks;
    let occupied: Squares = scene.pieces.iter().map(|&(square, _)| square).collect();
    let mut painter = Painter::new(geometry.area(), theme);
    painter.frame(geometry);
    for (square, rect) in geometry.squares() {
        let tint = signs::tint(marks, square, occupied.contains(square));
        painter.square(rect, square.is_dark(), tint);
    }
    for &(square, piece) in &scene.pieces {
        painter.piece(piece, geometry.rect_of(square));
    }
    painter.labels(geometry);
    for &(from, to) in &marks.arrows {
        painter.arrow(geometry, (from, to), (occupied | marks.stars).contains(to));
    }
    for (square, rect) in geometry.squares() {
        if marks.cursor == Some(square) {
            painter.cursor(rect);
        }
        let occupied = occupied.contains(square);
        painter.signs(signs::signs(marks, square, occupied), rect, occupied);
    }
    if let Some(floating) = scene.floating {
        painter.piece(floating.piece, floating_rect(floating, geometry));
    }
    painter.canvas.show(buf);
}

/// Draws one piece on one square, which fills `area`.
pub fn draw_piece(piece: Piece, area: Rect, dark: bool, theme: &Theme, buf: &mut Buffer) {
    let area = area.intersection(buf.area);
    let mut painter = Painter::new(area, theme);
    painter.square(area, dark, None);
    painter.piece(piece, area);
    painter.canvas.show(buf);
}

fn floating_rect(floating: Floating, geometry: Geometry) -> Rect {
    let (from, to) = (geometry.rect_of(floating.from), geometry.rect_of(floating.to));
    let progress = floating.progress.clamp(0.0, 1.0);
    let between = |from: u16, to: u16| {
        let step = ((f32::from(to) - f32::from(from)) * progress).round();
        from.saturating_add_signed(step as i16)
    };
    Rect { x: between(from.x, to.x), y: between(from.y, to.y), ..from }
}
