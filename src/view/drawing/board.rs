//! Lays a scene out: the frame, the squares and their names, then marks, pieces and arrows.

use damier_app::settings::{Numbers, Settings};
use damier_rules::{GameKind, Piece, Side, Square, Squares};

use super::colours::{Colour, Colours};
use super::outline::{rectangle, through};
use super::{Drawing, Pen, PixelRect, Point, lettering, marks, pieces};
use crate::view::{Arrow, BoardPoint, Floating, Scene, Sign, SignalColour, square_in};

/// The settings that a drawing depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub colours: &'static Colours,
    pub numbers: Numbers,
}

impl Look {
    pub fn of(settings: &Settings) -> Look {
        Look { colours: Colours::of(settings.theme), numbers: settings.numbers }
    }
}

/// The dimensions of a board in pixels, each across and then down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dimensions {
    /// A square may be a little wider than it is tall, or the reverse. Pieces keep their shape.
    pub square: (u32, u32),
    /// The frame's thickness. Without one, a chess board has no coordinates.
    pub frame: (u32, u32),
    /// The side that is nearest the player.
    pub bottom: Side,
}

impl Drawing {
    /// A diagram for a file or a page.
    pub fn diagram(scene: &Scene, bottom: Side, look: Look) -> Drawing {
        Drawing::board(scene, Dimensions { square: (100, 100), frame: (40, 40), bottom }, look)
    }

    pub fn board(scene: &Scene, dimensions: Dimensions, look: Look) -> Drawing {
        let (count, Dimensions { square, frame, .. }) = (u32::from(scene.game.size()), dimensions);
        let (width, height) = (square.0 * count + 2 * frame.0, square.1 * count + 2 * frame.1);
        let drawing = Drawing::new(width, height, look.colours.frame);
        let unit = square.0.min(square.1) as f32 / 100.0;
        let mut board = BoardPainter { drawing, scene, dimensions, look, unit };
        board.draw();
        board.drawing
    }

    /// One piece on one square.
    pub fn piece(piece: Piece, (width, height): (u32, u32), is_dark: bool, look: Look) -> Drawing {
        let mut drawing = Drawing::new(width, height, look.colours.square(is_dark, None));
        let middle = (width as f32 / 2.0, height as f32 / 2.0);
        pieces::draw(
            &mut drawing.pen(middle, width.min(height) as f32 / 100.0),
            piece,
            look.colours,
        );
        drawing
    }
}

struct BoardPainter<'a> {
    drawing: Drawing,
    scene: &'a Scene,
    dimensions: Dimensions,
    look: Look,
    /// A hundredth of a square, in pixels.
    unit: f32,
}

impl BoardPainter<'_> {
    fn draw(&mut self) {
        let (scene, colours) = (self.scene, self.look.colours);
        let (game, marks) = (scene.game, &scene.marks);
        let is_on_board = |at: &Square| at.file().max(at.rank()) < game.size();
        self.frame();
        let signs = self.squares();
        let (go, ink) = (colours.signal(SignalColour::Go), colours.ink());
        for (route, colour, width) in
            [(&marks.trail, ink.faded(30), 5.0), (&marks.path, go.faded(80), 8.0)]
        {
            let line = through(route.iter().map(|&at| self.middle(at.into())), false);
            self.drawing.pen((0.0, 0.0), 1.0).line(line, colour, width * self.unit);
        }
        let mut badges = Vec::new();
        for (square, signs) in signs {
            let is_occupied = scene.piece_at(square).is_some();
            let rest = marks::under(&mut self.pen(square.into()), signs, is_occupied, colours);
            badges.push((square, rest));
        }
        // An arrow lies over the pieces at its ends, and goes behind those that it passes.
        let passed_by = |arrow: &Arrow| Squares::from_iter(arrow.squares()) - arrow.from - arrow.to;
        let passed: Squares =
            marks.arrows.iter().flat_map(|arrow| passed_by(arrow).iter()).collect();
        let (front, back): (Vec<_>, Vec<_>) = scene
            .pieces
            .iter()
            .filter(|(at, _)| is_on_board(at))
            .partition(|(at, _)| passed.contains(*at));
        self.pieces(back);
        self.arrows();
        self.pieces(front);
        if let Some(square) = marks.cursor.filter(is_on_board) {
            let half = self.half_square();
            marks::cursor(&mut self.pen(square.into()), half, colours);
        }
        if !marks.hides_names {
            self.names();
        }
        for (square, signs) in badges {
            marks::badges(&mut self.pen(square.into()), &signs, colours);
        }
        if let Some(Floating { piece, place, lift }) = scene.floating {
            let mut pen = self.pen(place);
            pieces::draw(&mut pen.at((0.0, -10.0 * lift), 1.0 + 0.15 * lift), piece, colours);
        }
    }

    fn pieces(&mut self, pieces: Vec<(Square, Piece)>) {
        let colours = self.look.colours;
        for (square, piece) in pieces {
            pieces::draw(&mut self.pen(square.into()), piece, colours);
        }
    }

    fn arrows(&mut self) {
        let (scene, marks, colours) = (self.scene, &self.scene.marks, self.look.colours);
        for arrow in marks.arrows.iter().filter(|arrow| arrow.from != arrow.to) {
            let in_units = |(x, y): Point| (x / self.unit, y / self.unit);
            let points: Vec<Point> =
                arrow.route().into_iter().map(|at| in_units(self.middle(at.into()))).collect();
            let stops_short = scene.piece_at(arrow.to).is_some()
                || (marks.fault | marks.stars).contains(arrow.to);
            let pen = &mut self.drawing.pen((0.0, 0.0), self.unit);
            marks::arrow(pen, &points, arrow.meaning, stops_short, colours);
        }
    }

    /// A line of inlay around the squares.
    fn frame(&mut self) {
        let ((x, y), colours) = (self.dimensions.frame, self.look.colours);
        let (width, height) = (self.drawing.width - 2 * x, self.drawing.height - 2 * y);
        let inlay = rectangle((x as f32, y as f32), (width as f32, height as f32));
        let thickness = (2.5 * self.unit).round().max(1.0);
        let colour = colours.frame.mixed(colours.label, 55);
        self.drawing.pen((0.0, 0.0), 1.0).line(inlay, colour, 2.0 * thickness);
    }

    /// Draws each square in its tint, and gives the signs of those that have any.
    fn squares(&mut self) -> Vec<(Square, Vec<Sign>)> {
        let (game, Dimensions { square: (width, height), frame, bottom }) =
            (self.scene.game, self.dimensions);
        let mut marked = Vec::new();
        for (column, row) in
            (0..game.size()).flat_map(|row| (0..game.size()).map(move |column| (column, row)))
        {
            let square = square_in(game, bottom, column, row);
            let signs = self.scene.marks.signs(square, self.scene.piece_at(square).is_some());
            let tint = signs.iter().find_map(|sign| sign.tint());
            let (x, y) = (frame.0 + u32::from(column) * width, frame.1 + u32::from(row) * height);
            let colour = self.look.colours.square(square.is_dark(), tint);
            self.drawing.block(PixelRect { x, y, width, height }, colour);
            marked.extend((!signs.is_empty()).then_some((square, signs)));
        }
        marked
    }

    /// Coordinates on the frame. In draughts it bears the numbers of the outer squares.
    fn names(&mut self) {
        let (game, bottom, last) =
            (self.scene.game, self.dimensions.bottom, self.scene.game.size() - 1);
        for along in 0..=last {
            let sides = [
                (0, along, (-1.0, 0.0)),
                (along, last, (0.0, 1.0)),
                (last, along, (1.0, 0.0)),
                (along, 0, (0.0, -1.0)),
            ];
            for (side, (column, row, outwards)) in sides.into_iter().enumerate() {
                let square = square_in(game, bottom, column, row);
                let name = game.square_name(square);
                match (game, side) {
                    (GameKind::Chess, 0) => self.label(square, outwards, &name[1..]),
                    (GameKind::Chess, 1) => self.label(square, outwards, &name[..1]),
                    (GameKind::Draughts, _) if square.is_dark() => {
                        self.label(square, outwards, &name)
                    }
                    _ => {}
                }
            }
        }
        if game == GameKind::Draughts {
            game.squares().iter().for_each(|square| self.number(square));
        }
    }

    fn label(&mut self, square: Square, outwards: Point, text: &str) {
        let Dimensions { square: size, frame, .. } = self.dimensions;
        let (thickness, (x, y)) = (frame.0.min(frame.1) as f32, self.middle(square.into()));
        let x = x + outwards.0 * (size.0 + frame.0 + 1) as f32 / 2.0;
        let y = y + outwards.1 * (size.1 + frame.1 + 1) as f32 / 2.0;
        if thickness > 0.0 {
            let pen = &mut self.drawing.pen((x, y), thickness * 0.045);
            lettering::write(pen, text, self.look.colours.label);
        }
    }

    /// Writes a number in the top left corner of its square, where it is large enough to read.
    fn number(&mut self, square: Square) {
        /// The least height of a digit, in pixels.
        const LEGIBLE: f32 = 8.0;
        let is_occupied = self.scene.piece_at(square).is_some();
        let scale = (LEGIBLE / 10.0 / self.unit).max(1.4);
        if !self.look.numbers.shows(is_occupied) || scale > 3.0 {
            return;
        }
        let (name, half, colours) =
            (self.scene.game.square_name(square), self.half_square(), self.look.colours);
        let tint = self.scene.marks.signs(square, is_occupied).into_iter().find_map(Sign::tint);
        let width = lettering::width(&name);
        let mut pen = self.pen(square.into());
        let pen =
            &mut pen.at((4.0 - half.0 + width / 2.0 * scale, 6.0 - half.1 + 5.0 * scale), scale);
        if is_occupied {
            let plate = rectangle((-width / 2.0 - 0.5, -6.5), (width + 1.0, 13.0));
            pen.fill(plate, colours.square(true, tint));
        }
        lettering::write(pen, &name, colours.square(true, None).mixed(Colour::BLACK, 72));
    }

    /// Half a square's width and height, in units.
    fn half_square(&self) -> Point {
        let (width, height) = self.dimensions.square;
        (width as f32 / 2.0 / self.unit, height as f32 / 2.0 / self.unit)
    }

    fn middle(&self, place: BoardPoint) -> Point {
        let Dimensions { square, frame, bottom } = self.dimensions;
        let (column, row) = place.seen(self.scene.game, bottom);
        (
            frame.0 as f32 + (column + 0.5) * square.0 as f32,
            frame.1 as f32 + (row + 0.5) * square.1 as f32,
        )
    }

    /// A pen in the middle of a square, which is 100 of its units wide.
    fn pen(&mut self, place: BoardPoint) -> Pen<'_> {
        self.drawing.pen(self.middle(place), self.unit)
    }
}
