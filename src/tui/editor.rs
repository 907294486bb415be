//! The position editor: pieces are put on the board one by one, and the referee says what is wrong.

use damier_rules::{Piece, SetupError, Side, Square};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::{self, Marks, Scene};
use super::new_game::NewGame;
use super::pane::Cursor;
use super::widgets::{Stage, below, turned};
use super::{Command, Context, Event, Frame, Go, Key, Screen, Shortcut};
use crate::computer::Playable;
use crate::text::names::side_id;
use crate::text::{Lang, names, referee, say, setup};

const TURN: Key = Key::Char('w');
const CLEAR: Key = Key::Char('x');
const START: Key = Key::Char('z');
const PLAY: Key = Key::Char('g');

/// Pieces on a board, which need not make a position.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Draft {
    pieces: Vec<(Square, Piece)>,
    is_blacks_turn: bool,
}

pub struct Editor<R: Playable> {
    /// The form that this was opened from. It holds the draft, and starts the game.
    form: NewGame<R>,
    earlier: Vec<Draft>,
    /// The piece that a click puts down.
    brush: Piece,
    cursor: Cursor,
    bottom: Side,
}

impl Draft {
    fn of<R: Playable>(position: &R) -> Draft {
        Draft {
            pieces: position.pieces().collect(),
            is_blacks_turn: position.turn() == Side::Black,
        }
    }

    fn turn(&self) -> Side {
        if self.is_blacks_turn { Side::Black } else { Side::White }
    }

    fn at(&self, square: Square) -> Option<Piece> {
        self.pieces.iter().find(|&&(at, _)| at == square).map(|&(_, piece)| piece)
    }

    fn put(&mut self, square: Square, piece: Option<Piece>) {
        self.pieces.retain(|&(at, _)| at != square);
        self.pieces.extend(piece.map(|piece| (square, piece)));
    }
}

impl<R: Playable> Editor<R> {
    pub fn new(form: NewGame<R>) -> Editor<R> {
        let brush = R::GAME.kinds()[0].of(Side::White);
        Editor {
            form,
            earlier: Vec::new(),
            brush,
            cursor: Cursor::new(&R::default()),
            bottom: Side::White,
        }
    }

    fn palette() -> Vec<Piece> {
        Side::BOTH
            .iter()
            .flat_map(|&side| R::GAME.kinds().iter().map(move |kind| kind.of(side)))
            .collect()
    }

    /// The position, or what is wrong with it and the square at fault.
    fn position(&self, lang: Lang) -> Result<R, (String, Option<Square>)> {
        let draft = &self.form.draft;
        let position = R::from_pieces(draft.turn(), &draft.pieces).map_err(|error| {
            let square = match error {
                SetupError::PawnOnEdge(at) | SetupError::Uncrowned(at) => Some(at),
                _ => None,
            };
            (setup::error(lang, R::GAME, &error), square)
        })?;
        let waiting = position
            .pass()
            .filter(|other| other.pieces().all(|(_, piece)| piece.side != other.turn()));
        let over = [Some(position), waiting]
            .into_iter()
            .flatten()
            .find_map(|side| Some((side, side.status().ending()?)));
        over.map_or(Ok(position), |(side, ending)| {
            Err((referee::ending(lang, &side, ending), None))
        })
    }

    /// Takes off the piece under the cursor, or else puts the brush's there.
    fn paint(&mut self, cx: &mut Context) {
        let (draft, square) = (&mut self.form.draft, self.cursor.square);
        if R::GAME.is_playable(square) {
            draft.put(square, Some(self.brush).filter(|_| draft.at(square).is_none()));
        } else {
            cx.notice = Some(say!(cx.lang, "refused-light-square"));
        }
    }

    fn edit(&mut self, event: &Event, cx: &mut Context) {
        let palette = Self::palette();
        match *event {
            Event::Item(index) => self.brush = palette.get(index).copied().unwrap_or(self.brush),
            Event::Key(Key::Tab) => self.brush = turned(&palette, &self.brush, 1),
            Event::Key(Key::BackTab) => self.brush = turned(&palette, &self.brush, -1),
            Event::Key(Key::Enter | Key::Char(' ')) => self.paint(cx),
            Event::Press(square) => {
                self.cursor.square = square;
                self.paint(cx);
            }
            Event::Key(Key::Delete | Key::Backspace) => {
                self.form.draft.put(self.cursor.square, None)
            }
            Event::Key(Key::Do(Shortcut::Flip)) => self.bottom = !self.bottom,
            Event::Key(TURN) => self.form.draft.is_blacks_turn ^= true,
            Event::Key(CLEAR) => self.form.draft.pieces.clear(),
            Event::Key(START) => self.form.draft = Draft::of(&R::default()),
            Event::Key(Key::Char(letter)) => {
                let side = if letter.is_uppercase() { Side::White } else { Side::Black };
                let is_meant = |piece: &&Piece| {
                    piece.side == side
                        && cx.lang.letters().of(piece.kind).eq_ignore_ascii_case(&letter)
                };
                if let Some(&piece) = palette.iter().find(is_meant) {
                    self.brush = piece;
                    self.form.draft.put(self.cursor.square, None);
                    self.paint(cx);
                }
            }
            Event::Key(key) => _ = self.cursor.step(key, R::GAME, self.bottom),
            Event::Paste(ref fen) => match R::diagram(fen.trim()) {
                Ok(position) => self.form.draft = Draft::of(&position),
                Err(error) => cx.notice = Some(setup::error(cx.lang, R::GAME, &error)),
            },
            _ => {}
        }
    }

    /// Draws a row of pieces for each side, and gives the area below them.
    fn draw_palette(&self, frame: &mut Frame<'_>, area: Rect) -> Rect {
        let (theme, kinds) = (&frame.cx.theme, R::GAME.kinds().len());
        let columns = (area.width / kinds as u16).min(5);
        for (index, piece) in Self::palette().into_iter().enumerate() {
            let (column, row) = ((index % kinds) as u16, (index / kinds) as u16);
            let cell = Rect::new(area.x + column * columns, area.y + row * 3, columns, 2);
            board::draw_piece(piece, cell, true, theme, frame.buf);
            frame.clickable(cell, Event::Item(index));
            if piece == self.brush {
                frame.line(
                    Rect { y: cell.bottom(), ..cell },
                    Line::styled("▲", theme.title).centered(),
                );
            }
        }
        below(area, 6)
    }
}

impl<R: Playable> Screen for Editor<R> {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        match event {
            Event::Key(Key::Esc) => return Go::replace(std::mem::take(&mut self.form)),
            Event::Key(PLAY) => match self.position(cx.lang) {
                Ok(position) => return self.form.start(position, cx),
                Err((sentence, _)) => cx.notice = Some(sentence),
            },
            Event::Key(Key::Do(Shortcut::Undo)) => {
                self.form.draft = self.earlier.pop().unwrap_or_else(|| self.form.draft.clone());
            }
            _ => {
                let before = self.form.draft.clone();
                self.edit(&event, cx);
                self.earlier.extend((before != self.form.draft).then_some(before));
            }
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        let Some(stage) = Stage::fit(frame.area, R::GAME, self.bottom) else { return };
        let (lang, theme, draft) = (frame.cx.lang, &frame.cx.theme, &self.form.draft);
        let verdict = self.position(lang);
        let fault = verdict.as_ref().err().and_then(|&(_, square)| square);
        let marks = Marks {
            cursor: Some(self.cursor.square),
            fault: fault.into_iter().collect(),
            ..Marks::default()
        };
        frame.board(
            &Scene { game: R::GAME, pieces: draft.pieces.clone(), marks, floating: None },
            stage.board,
        );

        let inside = frame.boxed(stage.panel, &say!(lang, "editor-title"));
        let mut rest =
            self.draw_palette(frame, inside.outer(Margin::new(1, 0))).inner(Margin::new(1, 0));
        rest = below(
            frame.paragraph(
                rest,
                &say!(lang, "editor-how", piece = names::piece(lang, self.brush)),
                theme.dim,
            ),
            1,
        );
        for (key, id) in [(TURN, "editor-turn"), (START, "editor-start"), (CLEAR, "editor-clear")] {
            frame.button(rest, key, &say!(lang, id));
            rest = below(rest, 1);
        }
        rest = below(rest, 2);
        frame.divider(stage.panel, rest.y - 1, &say!(lang, "play-referee"));
        match verdict {
            Ok(_) => {
                rest = frame.paragraph(rest, &say!(lang, "editor-ready"), theme.good);
                frame.button(rest, PLAY, &say!(lang, "do-play"));
            }
            Err(_) if draft.pieces.is_empty() => {
                _ = frame.paragraph(rest, &say!(lang, "editor-empty"), Style::new())
            }
            Err((sentence, _)) => _ = frame.paragraph(rest, &sentence, theme.bad),
        }
        let turn = format!(" {} ", say!(lang, "status-to-move", side = side_id(draft.turn())));
        frame
            .line(stage.status, vec![Span::raw(" "), Span::styled(turn, theme.side(draft.turn()))]);
    }

    fn commands(&self, cx: &Context) -> Vec<Command> {
        let keys = [
            (Key::Enter, "editor-put"),
            (Key::Tab, "editor-piece"),
            (Key::Delete, "editor-remove"),
            (Key::Do(Shortcut::Undo), "do-undo"),
            (Key::Do(Shortcut::Flip), "do-flip"),
            (Key::Esc, "do-back"),
        ];
        keys.map(|(key, id)| Command::new(key, say!(cx.lang, id))).into()
    }
}
