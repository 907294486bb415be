//! One picture of the window, and the record of what can be clicked in it.

use damier_app::text::voice::Notation;
use damier_engine::Level;
use damier_rules::{GameKind, Piece, Side};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::Context;
use crate::tui::board::{self, Geometry};
use crate::tui::event::{Event, Key};
use crate::tui::graphics::{Graphics, Picture};
use crate::tui::portrait;
use crate::view::drawing::{Drawing, Look};
use crate::view::{Scene, shorten, width, wrap};

/// What a click means in a part of the window.
#[derive(Clone, Debug)]
pub(super) enum Zone {
    Send(Event),
    Board(Geometry),
}

/// What a frame records besides its cells. Clicks are matched against it.
#[derive(Debug, Default)]
pub(super) struct Drawn {
    zones: Vec<(Rect, Zone)>,
    /// The paragraphs and the highlighted rows, for reading aloud.
    pub prose: Vec<String>,
    /// How the voice reads any notation in them.
    pub notation: Notation,
    /// The texts that did not fit. Tests check that there are none.
    pub cut: Vec<String>,
    pub pictures: Vec<Picture>,
    pub has_tip: bool,
}

impl Drawn {
    /// The zone that was drawn last at `position`.
    pub fn at(&self, position: Position) -> Option<&Zone> {
        self.zones.iter().rev().find(|(area, _)| area.contains(position)).map(|(_, zone)| zone)
    }

    #[cfg(test)]
    pub fn board(&self) -> Option<Geometry> {
        let board = |(_, zone): &(Rect, Zone)| {
            if let Zone::Board(board) = zone { Some(*board) } else { None }
        };
        self.zones.iter().rev().find_map(board)
    }
}

pub struct Frame<'a> {
    pub buf: &'a mut Buffer,
    pub area: Rect,
    pub cx: &'a Context,
    pub(super) drawn: Drawn,
}

impl Frame<'_> {
    /// Draws one line in the first row of `area`, aligned as the line says. Text that may be too
    /// long, such as a name, goes through [`shorten`] first.
    pub fn line<'l>(&mut self, area: Rect, line: impl Into<Line<'l>>) {
        let line = line.into();
        if line.width() > usize::from(area.width) || area.height == 0 && line.width() > 0 {
            self.drawn.cut.push(line.to_string());
        }
        line.render(Rect { height: area.height.min(1), ..area }, self.buf);
    }

    /// Draws wrapped text from the top of `area`, and gives the part of the area below it.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        self.read_aloud(text);
        let mut rest = area;
        for line in wrap(text, area.width) {
            self.line(rest, Span::styled(line, style));
            rest = below(rest, 1);
        }
        rest
    }

    /// Draws the tip on the window's size, if it fits and has never been seen.
    pub fn tip(&mut self, area: Rect, text: &str) {
        if self.cx.offers_tip && width(text) <= area.width {
            self.line(area, Line::styled(text, self.cx.theme.accent).centered());
            self.drawn.has_tip = true;
        }
    }

    /// Adds `text` to what the voice reads of this frame.
    pub fn read_aloud(&mut self, text: &str) {
        let words: Vec<&str> = text.split_whitespace().collect();
        self.drawn.prose.extend((!words.is_empty()).then(|| words.join(" ")));
    }

    /// Has the voice spell the notation of this frame, since it shows how moves are written.
    pub fn teach_notation(&mut self) {
        self.drawn.notation = Notation::Taught;
    }

    /// Blanks `area`, draws a titled box around it, and gives the inside with a margin.
    pub fn boxed(&mut self, area: Rect, title: &str) -> Rect {
        let area = area.intersection(self.buf.area);
        Clear.render(area, self.buf);
        self.buf.set_style(area, self.cx.theme.base);
        let block = Block::bordered().border_type(BorderType::Rounded);
        block.border_style(self.cx.theme.border).render(area, self.buf);
        self.title(area, title);
        area.inner(Margin::new(2, 1))
    }

    /// Draws a titled rule across the box `area`, in row `y`.
    pub fn divider(&mut self, area: Rect, y: u16, title: &str) {
        let row = Rect { y, height: 1, ..area };
        let rule = format!("├{}┤", "─".repeat(usize::from(area.width.saturating_sub(2))));
        self.line(row, Span::styled(rule, self.cx.theme.border));
        self.title(row, title);
    }

    fn title(&mut self, area: Rect, title: &str) {
        if !title.is_empty() {
            let title = format!(" {} ", shorten(title, area.width.saturating_sub(4)));
            self.line(area.inner(Margin::new(1, 0)), Span::styled(title, self.cx.theme.title));
        }
    }

    /// The largest board that fits in `area`, as a picture or in cells, centred.
    pub fn fit(&self, game: GameKind, bottom: Side, area: Rect) -> Option<Geometry> {
        match self.cx.graphics() {
            Some(graphics) => Geometry::fit_picture(game, bottom, area, graphics.cell),
            None => Geometry::fit(game, bottom, area),
        }
    }

    /// Draws a board whose squares can be pressed.
    pub fn board(&mut self, scene: &Scene, geometry: Geometry) {
        self.diagram(scene, geometry);
        self.drawn.zones.push((geometry.area(), Zone::Board(geometry)));
    }

    /// Draws a board that is only looked at.
    pub fn diagram(&mut self, scene: &Scene, geometry: Geometry) {
        let (theme, look) = (&self.cx.theme, Look::of(&self.cx.services.settings));
        self.picture_or_cells(
            (geometry.area(), geometry.first_square()),
            |graphics| Drawing::board(scene, geometry.in_pixels(graphics), look),
            |buf| board::draw(scene, geometry, theme, buf),
        );
    }

    /// Draws one piece on one square, which fills `area`.
    pub fn piece(&mut self, piece: Piece, area: Rect, is_dark: bool) {
        let (theme, look) = (&self.cx.theme, Look::of(&self.cx.services.settings));
        self.picture_or_cells(
            (area, area),
            |graphics| Drawing::piece(piece, graphics.pixels(area.as_size()), is_dark, look),
            |buf| board::draw_piece(piece, area, is_dark, theme, buf),
        );
    }

    /// Whether a face of so many `rows` would be known.
    pub fn fits_face(&self, rows: u16) -> bool {
        rows >= portrait::least_rows(&self.cx.theme)
    }

    /// Draws the face of a character, as tall as `area` and in the middle of it.
    pub fn face(&mut self, level: Level, area: Rect) {
        let (theme, size) = (&self.cx.theme, portrait::size(area.height));
        let x = area.x + area.width.saturating_sub(size.width) / 2;
        let area = Rect { x, width: size.width, ..area };
        self.picture_or_cells(
            (area, area),
            |graphics| Drawing::face(level, graphics.pixels(size)),
            |buf| portrait::draw(level, area, theme, buf),
        );
    }

    /// Fills `area` with a picture or with cells. `square` is one square of it, which sets the grid
    /// of tiles. If the terminal has not confirmed that it shows pictures, both are drawn.
    fn picture_or_cells(
        &mut self,
        (area, square): (Rect, Rect),
        drawing: impl FnOnce(Graphics) -> Drawing,
        cells: impl FnOnce(&mut Buffer),
    ) {
        let Some(graphics) = self.cx.graphics() else { return cells(self.buf) };
        if !graphics.is_confirmed {
            cells(self.buf);
        }
        let picture =
            Picture::place(drawing(graphics), area, square, !graphics.is_confirmed, self.buf);
        self.drawn.pictures.push(picture);
    }

    pub(super) fn finish(mut self) -> Drawn {
        self.drawn.pictures.iter_mut().rev().for_each(|picture| picture.finish(self.buf));
        self.drawn
    }

    /// Draws a key cap and its label at the left of `area`, which a click then presses. Gives the
    /// width that it took.
    pub fn button(&mut self, area: Rect, key: Key, label: &str) -> u16 {
        let (cap, label) = (format!(" {} ", self.cx.key_name(key)), format!(" {label}"));
        let used = (width(&cap) + width(&label)).min(area.width);
        self.line(area, vec![Span::styled(cap, self.cx.theme.key), Span::raw(label)]);
        self.clickable(Rect { width: used, height: area.height.min(1), ..area }, Event::Key(key));
        used
    }

    /// Draws an arrow at the right of `area` that scrolls by `rows` when clicked: at the top if
    /// `rows` is negative, or else at the bottom.
    pub fn scroll_arrow(&mut self, area: Rect, rows: isize, style: Style) {
        let (y, arrow) =
            if rows < 0 { (area.y, "▲") } else { (area.bottom().saturating_sub(1), "▼") };
        let corner = Rect::new(area.right().saturating_sub(1), y, 1, 1);
        self.line(corner, Span::styled(arrow, style));
        self.clickable(corner, Event::Scroll(rows));
    }

    /// Makes a click in `area` send `event`.
    pub fn clickable(&mut self, area: Rect, event: Event) {
        self.drawn.zones.push((area, Zone::Send(event)));
    }

    /// Stops what has been drawn so far from being clicked or read aloud. Call it before drawing a
    /// dialog.
    pub fn modal(&mut self) {
        self.drawn.zones.clear();
        self.drawn.prose.clear();
    }
}

/// `area` without its first `rows`.
pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}
