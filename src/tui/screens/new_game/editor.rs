//! The position editor: pieces are put on the board one by one, and the referee says what is wrong.

use std::marker::PhantomData;

use damier_app::text::names::side_id;
use damier_app::text::{Lang, clean, msg, names, referee, say, setup};
use damier_engine::Playable;
use damier_rules::{Piece, SetupError, Side, Square};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::dictation;
use crate::tui::event::{Event, Key, Shortcut, Target};
use crate::tui::keymap::{MATCH, WHO};
use crate::tui::shell::{Button, Context, Frame, below};
use crate::tui::widgets::{BoardLayout, Cursor, split, turned};
use crate::view::{Marks, Scene, width};

const CLEAR: Key = Key::Char('X');
const START: Key = Key::Home;
const STUDY: Key = Key::Char('A');
/// Room for a whole position, in characters.
const LONGEST_DICTATION: usize = 200;

/// Pieces on a board, which need not make a position.
#[derive(Clone, PartialEq, Eq)]
struct Draft {
    pieces: Vec<(Square, Piece)>,
    turn: Side,
}

pub struct Editor<R: Playable> {
    draft: Draft,
    earlier: Vec<Draft>,
    /// The piece that a click puts down.
    brush: Piece,
    cursor: Cursor,
    bottom: Side,
    /// The pieces being typed, such as `Ke1 Qd1`. A lone letter puts that piece under the cursor.
    dictated: Option<String>,
    rules: PhantomData<R>,
}

pub enum Exit<R> {
    NotYet,
    Closed,
    Play(R),
    Study(R),
}

impl Draft {
    fn of<R: Playable>(position: &R) -> Draft {
        Draft { pieces: position.pieces().collect(), turn: position.turn() }
    }

    fn at(&self, square: Square) -> Option<Piece> {
        self.pieces.iter().find(|&&(at, _)| at == square).map(|&(_, piece)| piece)
    }

    fn put(&mut self, square: Square, piece: Option<Piece>) {
        self.pieces.retain(|&(at, _)| at != square);
        self.pieces.extend(piece.map(|piece| (square, piece)));
    }
}

impl<R: Playable> Default for Editor<R> {
    fn default() -> Editor<R> {
        let brush = R::GAME.kinds()[0].of(Side::White);
        Editor {
            draft: Draft { pieces: Vec::new(), turn: Side::White },
            earlier: Vec::new(),
            brush,
            cursor: Cursor::new(&R::default()),
            bottom: Side::White,
            dictated: None,
            rules: PhantomData,
        }
    }
}

impl<R: Playable> Editor<R> {
    fn palette() -> Vec<Piece> {
        Side::BOTH
            .iter()
            .flat_map(|&side| R::GAME.kinds().iter().map(move |kind| kind.of(side)))
            .collect()
    }

    /// The position, or what is wrong with it and the square at fault.
    fn position(&self, lang: Lang) -> Result<R, (String, Option<Square>)> {
        let draft = self.shown(lang);
        let position = R::from_pieces(draft.turn, &draft.pieces).map_err(|error| {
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
        let (draft, square) = (&mut self.draft, self.cursor.square);
        if R::GAME.is_playable(square) {
            draft.put(square, Some(self.brush).filter(|_| draft.at(square).is_none()));
        } else {
            cx.notice = Some(say!(cx.lang, "refused-light-square"));
        }
    }

    fn edit(&mut self, event: &Event, cx: &mut Context) {
        let palette = Self::palette();
        match *event {
            Event::Click(Target::Piece(piece)) if palette.contains(&piece) => self.brush = piece,
            Event::Key(Key::Tab) => self.brush = turned(&palette, &self.brush, 1),
            Event::Key(Key::BackTab) => self.brush = turned(&palette, &self.brush, -1),
            Event::Key(Key::Enter | Key::Char(' ')) => self.paint(cx),
            Event::Press(square) => {
                self.cursor.square = square;
                self.paint(cx);
            }
            Event::Key(Key::Delete | Key::Backspace) => self.draft.put(self.cursor.square, None),
            Event::Key(Key::Do(Shortcut::Flip)) => self.bottom = !self.bottom,
            Event::Key(WHO) => self.draft.turn = !self.draft.turn,
            Event::Key(CLEAR) => self.draft.pieces.clear(),
            Event::Key(START) => self.draft = Draft::of(&R::default()),
            Event::Key(Key::Char(':')) => self.dictated = Some(String::new()),
            Event::Key(Key::Char(ch)) => self.dictated = Some(ch.into()),
            Event::Key(key) => _ = self.cursor.step(key, R::GAME, self.bottom),
            Event::Paste(ref fen) => match damier_record::read_diagram::<R>(fen) {
                Ok((position, doubt)) => {
                    self.draft = Draft::of(&position);
                    cx.notice = doubt.map(|doubt| damier_app::text::record::doubt(cx.lang, &doubt));
                }
                Err(why) => cx.notice = Some(setup::unplayable(cx.lang, &why)),
            },
            _ => {}
        }
    }

    pub fn is_typing(&self) -> bool {
        self.dictated.as_ref().is_some_and(|text| text.chars().count() != 1)
    }

    /// The draft with what is being dictated, or the word that cannot be read.
    fn dictated_draft(&self, lang: Lang) -> Result<Draft, String> {
        let (mut draft, text) = (self.draft.clone(), self.dictated.as_deref().unwrap_or_default());
        let pieces = match self.lone_piece(lang).filter(|_| R::GAME.is_playable(self.cursor.square))
        {
            Some(piece) => vec![(self.cursor.square, piece)],
            None => dictation::read(R::GAME, lang.letters(), self.brush, text)?,
        };
        pieces.into_iter().for_each(|(square, piece)| draft.put(square, Some(piece)));
        Ok(draft)
    }

    /// What the board shows, and the referee judges.
    fn shown(&self, lang: Lang) -> Draft {
        self.dictated_draft(lang).unwrap_or_else(|_| self.draft.clone())
    }

    fn lone_piece(&self, lang: Lang) -> Option<Piece> {
        dictation::piece(R::GAME, lang.letters(), self.dictated.as_ref()?.parse().ok()?)
    }

    /// Passes an event to the text being typed, if there is any, and says whether that consumed it.
    fn dictate(&mut self, event: &Event, cx: &mut Context) -> bool {
        let lone = self.lone_piece(cx.lang);
        let Some(text) = &mut self.dictated else { return false };
        match *event {
            Event::Tick | Event::Drag(_) | Event::Release(_) => {}
            Event::Key(Key::Esc) => self.dictated = None,
            Event::Key(Key::Backspace) => {
                text.pop();
                self.dictated.take_if(|text| text.is_empty());
            }
            Event::Key(key @ Key::Char(ch))
                if lone.is_none() || ![WHO, CLEAR, MATCH, STUDY].contains(&key) =>
            {
                text.extend((text.chars().count() < LONGEST_DICTATION).then_some(ch));
            }
            _ => match self.dictated_draft(cx.lang) {
                Ok(draft) => {
                    self.earlier.push(std::mem::replace(&mut self.draft, draft));
                    (self.dictated, self.brush) = (None, lone.unwrap_or(self.brush));
                    return *event == Event::Key(Key::Enter);
                }
                Err(word) => {
                    let (word, example) = (clean(&word), Self::example(cx.lang));
                    cx.notice =
                        Some(say!(cx.lang, "editor-no-square", word = word, example = example));
                }
            },
        }
        true
    }

    fn example(lang: Lang) -> String {
        say!(lang, "editor-example", game = R::GAME.id())
    }

    pub fn buttons(&self, lang: Lang) -> Vec<Button> {
        let is_free = self.dictated.is_none();
        let keys = [
            (Key::Enter, msg!("editor-put"), true),
            (Key::Tab, msg!("editor-piece"), is_free),
            (Key::Delete, msg!("editor-remove"), is_free),
            (Key::Do(Shortcut::Undo), msg!("do-undo"), is_free),
            (Key::Do(Shortcut::Flip), msg!("do-flip"), is_free),
            (Key::Esc, if is_free { msg!("do-back") } else { msg!("do-clear") }, true),
        ];
        Button::those_wanted(lang, keys)
    }

    /// Draws a row of pieces for each side, and gives the area below them.
    fn draw_palette(&self, frame: &mut Frame<'_>, area: Rect) -> Rect {
        let (theme, kinds) = (&frame.cx.theme, R::GAME.kinds().len());
        let columns = (area.width / kinds as u16).min(5);
        for (index, piece) in Self::palette().into_iter().enumerate() {
            let (column, row) = ((index % kinds) as u16, (index / kinds) as u16);
            let cell = Rect::new(area.x + column * columns, area.y + row * 3, columns, 2);
            frame.piece(piece, cell, true);
            frame.clickable(cell, Event::Click(Target::Piece(piece)));
            if piece == self.brush {
                let pointer = Line::styled("▲", theme.title).centered();
                frame.line(Rect { y: cell.bottom(), ..cell }, pointer);
            }
        }
        below(area, 6)
    }

    pub fn update(&mut self, event: &Event, cx: &mut Context) -> Exit<R> {
        if self.dictate(event, cx) {
            return Exit::NotYet;
        }
        match event {
            Event::Key(Key::Esc) => return Exit::Closed,
            &Event::Key(key @ (MATCH | STUDY)) => match self.position(cx.lang) {
                Ok(position) if key == MATCH => return Exit::Play(position),
                Ok(position) => return Exit::Study(position),
                Err((sentence, _)) => cx.notice = Some(sentence),
            },
            Event::Key(Key::Do(Shortcut::Undo)) => {
                self.draft = self.earlier.pop().unwrap_or_else(|| self.draft.clone());
            }
            _ => {
                let before = self.draft.clone();
                self.edit(event, cx);
                self.earlier.extend((before != self.draft).then_some(before));
            }
        }
        Exit::NotYet
    }

    pub fn draw(&self, frame: &mut Frame<'_>) {
        let Some(layout) = BoardLayout::fit(frame, R::GAME, self.bottom) else { return };
        let (lang, theme, draft) = (frame.cx.lang, &frame.cx.theme, self.shown(frame.cx.lang));
        let verdict = self.position(lang);
        let fault = verdict.as_ref().err().and_then(|&(_, square)| square);
        let marks = Marks {
            cursor: (!frame.cx.uses_mouse).then_some(self.cursor.square),
            fault: fault.into_iter().collect(),
            ..Marks::default()
        };
        frame.board(&Scene { marks, ..Scene::new(R::GAME, draft.pieces.clone()) }, layout.board);

        let inside = frame.boxed(layout.panel, &say!(lang, "editor-title"));
        let mut rest =
            self.draw_palette(frame, inside.outer(Margin::new(1, 0))).inner(Margin::new(1, 0));
        let how = say!(lang, "editor-how", piece = names::piece(lang, self.brush));
        rest = below(frame.paragraph(rest, &how, theme.dim), 1);
        for (key, id) in [
            (WHO, msg!("editor-turn")),
            (START, msg!("editor-start")),
            (CLEAR, msg!("editor-clear")),
        ] {
            frame.button(rest, key, &say!(lang, id));
            rest = below(rest, 1);
        }
        rest = below(rest, 2);
        frame.divider(layout.panel, rest.y - 1, &say!(lang, "play-referee"));
        match verdict {
            Ok(_) => {
                rest = frame.paragraph(rest, &say!(lang, "editor-ready"), theme.good);
                let used = frame.button(rest, MATCH, &say!(lang, "do-play"));
                frame.button(split(rest, used + 2).1, STUDY, &say!(lang, "editor-study"));
            }
            Err(_) if draft.pieces.is_empty() => {
                _ = frame.paragraph(rest, &say!(lang, "editor-empty"), Style::new())
            }
            Err((sentence, _)) => _ = frame.paragraph(rest, &sentence, theme.bad),
        }
        self.draw_status(frame, layout.status, draft.turn);
    }

    /// Whose turn it is, and what is being typed.
    fn draw_status(&self, frame: &mut Frame<'_>, area: Rect, turn: Side) {
        let (lang, theme) = (frame.cx.lang, &frame.cx.theme);
        let badge = format!(" {} ", say!(lang, "status-to-move", side = side_id(turn)));
        let room = usize::from(area.width.saturating_sub(width(&badge) + 6));
        let (prompt, style) = match &self.dictated {
            Some(text) => {
                let hidden = text.chars().count().saturating_sub(room / 2);
                (clean(text).chars().skip(hidden).chain(['_']).collect(), Style::new().bold())
            }
            None => (say!(lang, "editor-dictate", example = Self::example(lang)), theme.dim),
        };
        let prompt = Span::styled(format!("  > {prompt}"), style);
        frame.line(area, vec![Span::raw(" "), Span::styled(badge, theme.side(turn)), prompt]);
    }
}
