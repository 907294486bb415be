//! Draws the board with the player's own marks and any sliding piece, and the status line.

use std::time::{Duration, Instant};

use damier_app::table;
use damier_app::text::{names, say};
use damier_rules::{Piece, Rules, Square, Squares};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{BoardInput, Mode};
use crate::tui::board::Geometry;
use crate::tui::shell::{Context, Frame};
use crate::tui::widgets::BoardLayout;
use crate::view::{BoardPoint, Floating, Marks, Scene, move_marks, shorten, width};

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
        layout.suggest_size(frame);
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
        marks.cursor = self.has_cursor(cx).then_some(self.cursor.square);
        marks.picked = self.hand.last();
        if self.hand.held().is_some() && marks.fault.is_empty() {
            self.mark_hand(position, &mut marks, cx.services.settings.marks);
        }
        let mut scene = Scene { marks, ..Scene::of(position) };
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

    fn has_cursor(&self, cx: &Context) -> bool {
        self.shows_cursor && !cx.uses_mouse && self.mode != Mode::Watching
    }

    /// Where the dragged piece is: under the pointer in a picture, or on a whole square in cells.
    fn carried(&self, board: Geometry, cx: &Context) -> Option<BoardPoint> {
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
        let style = if typed.is_some() { Style::new().bold() } else { theme.dim };
        line.push_span(Span::styled(prompt, style));
        frame.line(area, line);

        let is_pointing =
            self.mode == Mode::Moves && (self.has_cursor(frame.cx) || self.hand.held().is_some());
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

const GLIDE: Duration = Duration::from_millis(140);
/// A leap over a piece is slower, so that a child can count them.
const HOP: Duration = Duration::from_millis(220);
const FRAME: Duration = Duration::from_millis(20);

/// A piece in motion. A capture goes hop by hop, and its victims leave at the end.
pub(super) struct Slide {
    /// The other pieces, as they stood before the move.
    still: Vec<(Square, Piece)>,
    piece: Option<Piece>,
    route: Vec<Square>,
    /// Whether it leaps over what it takes, as in draughts.
    hops: bool,
    started: Instant,
}

impl Slide {
    /// The piece that stands on `home` in `before` goes along `route`, which may be a part of its move.
    pub fn new<R: Rules>(before: &R, home: Square, route: &[Square], now: Instant) -> Slide {
        let passed: Squares = route.windows(2).flat_map(|leap| leap[0].between(leap[1])).collect();
        Slide {
            still: before.pieces().filter(|&(at, _)| at != home).collect(),
            piece: before.piece_at(home),
            route: route.to_vec(),
            hops: passed.iter().any(|at| at != home && before.piece_at(at).is_some()),
            started: now,
        }
    }

    pub fn next_frame(&self, now: Instant) -> Option<Instant> {
        self.floating(now).map(|_| now + FRAME)
    }

    /// Puts the piece in `scene` where it is at `now`, unless the slide is over.
    fn show(&self, scene: &mut Scene, now: Instant) {
        if let Some(floating) = self.floating(now) {
            (scene.pieces, scene.floating) = (self.still.clone(), Some(floating));
            let marks = &mut scene.marks;
            (marks.check, marks.attackers, marks.obliged) = Default::default();
        }
    }

    fn floating(&self, now: Instant) -> Option<Floating> {
        let leg = if self.hops { HOP } else { GLIDE };
        let legs = now.saturating_duration_since(self.started).div_duration_f32(leg);
        let &[from, to] = self.route.windows(2).nth(legs as usize)? else { return None };
        let time = legs.fract();
        // Smoothstep: it eases in and out.
        let place = BoardPoint::from(from).towards(to.into(), time * time * (3.0 - 2.0 * time));
        let lift = if self.hops { 4.0 * time * (1.0 - time) } else { 0.0 };
        Some(Floating { piece: self.piece?, place, lift })
    }
}
