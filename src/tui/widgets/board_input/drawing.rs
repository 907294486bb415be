//! Draws a board: the board with the player's own marks, and the status line.

use damier_app::table;
use damier_app::text::{names, say};
use damier_rules::{Rules, Squares};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{BoardInput, Mode};
use crate::tui::board::Geometry;
use crate::tui::shell::{Context, Frame};
use crate::tui::widgets::BoardLayout;
use crate::view::{Floating, Marks, Place, Scene, move_marks, shorten, width};

impl<R: Rules> BoardInput<R> {
    /// Where the board, the panel and the status line go in this frame.
    pub fn layout(&self, frame: &Frame<'_>) -> Option<BoardLayout> {
        BoardLayout::fit(frame, R::GAME, self.bottom)
    }

    /// Draws the board with `marks`, and the status line, which opens with `status`. Draw the
    /// panel first: the chooser may lie over it.
    pub fn draw(
        &self,
        frame: &mut Frame<'_>,
        layout: &BoardLayout,
        position: &R,
        marks: Marks,
        status: Line<'_>,
    ) {
        frame.board(&self.scene(position, marks, layout.board, frame.cx), layout.board);
        self.draw_status(frame, layout.status, position, status);
        self.draw_chooser(frame, layout, position);
    }

    pub(super) fn scene(
        &self,
        position: &R,
        mut marks: Marks,
        board: Geometry,
        cx: &Context,
    ) -> Scene {
        marks.cursor =
            (self.shows_cursor && self.mode != Mode::Watching).then_some(self.cursor.square);
        marks.picked = self.hand.last();
        if self.hand.held().is_some() && marks.fault.is_empty() {
            self.mark_hand(position, &mut marks, cx.services.settings.marks);
        }
        let mut scene =
            Scene { game: R::GAME, pieces: position.pieces().collect(), marks, floating: None };
        if let Some(slide) = &self.slide {
            slide.show(&mut scene, cx.now);
        }
        if let (Some(home), Some(last)) = (self.hand.held(), self.hand.last())
            && let Some(index) = scene.pieces.iter().position(|&(at, _)| at == home)
        {
            let (_, piece) = scene.pieces.remove(index);
            match self.carried(board, cx) {
                Some(place) => scene.floating = Some(Floating { piece, place, lift: 1.0 }),
                None => scene.pieces.insert(index, (last, piece)),
            }
        }
        scene
    }

    /// Where the mouse holds the piece in hand. In cells it goes from square to square.
    fn carried(&self, board: Geometry, cx: &Context) -> Option<Place> {
        let drag = self.drag?;
        match cx.pointer.filter(|_| cx.graphics().is_some()) {
            Some(pointer) => Some(board.place_at(pointer)),
            None => (drag.over != drag.from).then(|| drag.over.into()),
        }
    }

    /// Marks the way that the piece in hand has come, and where it may go.
    fn mark_hand(&self, position: &R, marks: &mut Marks, shows_moves: bool) {
        let (next, moves) = self.hand.onward(position);
        let route = self.hand.squares();
        marks.trail.clear();
        if route.len() > 1 {
            marks.obliged = Squares::NONE;
        }
        let jumped = route.windows(2).flat_map(|leap| leap[0].between(leap[1]));
        marks.victims =
            jumped.filter(|&at| at != route[0] && position.piece_at(at).is_some()).collect();
        marks.path = if route.len() > 1 { route.to_vec() } else { Vec::new() };

        let only =
            moves.first().copied().filter(|_| moves.len() == 1 && route.len() == 1 && shows_moves);
        if let Some(mv) = self.choice().or(only) {
            Marks { victims: marks.victims, path: marks.path, .. } = move_marks(position, mv);
        }
        if shows_moves && self.choice().is_none() {
            let (taking, quiet): (Vec<_>, Vec<_>) =
                moves.iter().partition(|&&mv| !position.taken(mv).is_empty());
            let targets =
                |moves: &[R::Move]| moves.iter().map(|&mv| R::ends(mv).1).collect::<Squares>();
            marks.moves = targets(&quiet);
            marks.captures =
                if quiet.is_empty() { targets(&taking) | next } else { targets(&taking) };
        }
    }

    fn draw_status(&self, frame: &mut Frame<'_>, area: Rect, position: &R, mut line: Line<'_>) {
        let (lang, theme) = (frame.cx.lang, &frame.cx.theme);
        let room = area.width.saturating_sub(line.width() as u16);
        let typed = self.prompt.as_deref().map(table::as_digits);
        let prompt = match &typed {
            _ if self.mode == Mode::Watching => String::new(),
            Some(typed) => {
                let hidden =
                    typed.chars().count().saturating_sub(usize::from(room.saturating_sub(6)));
                format!("  > {}_", typed.chars().skip(hidden).collect::<String>())
            }
            None => "  > _".to_owned(),
        };
        let prompt = shorten(&prompt, room);
        let room = room.saturating_sub(width(&prompt) + 2);
        line.push_span(Span::styled(
            prompt,
            if typed.is_some() { Style::new().bold() } else { theme.dim },
        ));
        frame.line(area, line);

        let is_pointing =
            self.mode == Mode::Moves && (self.shows_cursor || self.hand.held().is_some());
        // A small glyph is hard for a beginner to read, so the piece is named.
        let square = R::GAME.square_name(self.cursor.square);
        let home = self.hand.held().filter(|_| self.hand.last() == Some(self.cursor.square));
        if let Some(piece) =
            position.piece_at(home.unwrap_or(self.cursor.square)).filter(|_| is_pointing)
        {
            let name = say!(lang, "piece-on", piece = names::piece(lang, piece), square = square);
            if width(&name) < room {
                frame.line(area, Line::from(Span::styled(name + " ", theme.dim)).right_aligned());
            }
        }
    }
}
