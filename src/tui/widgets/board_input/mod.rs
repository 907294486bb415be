//! Move entry on the board: the cursor, the picked piece, typed moves, the chooser and the
//! animation. Games, lessons and drills all enter their moves here.

mod chooser;
mod cursor;
mod drawing;
#[cfg(test)]
mod tests;

use std::time::Instant;

pub use cursor::Cursor;
use damier_app::table::{self, Hand, Pointed};
use damier_app::text::{Lang, Msg, clean, msg, say};
use damier_record::tree::{NodeId, Tree};
use damier_rules::{Refusal, Rules, Side, Square};
use drawing::Slide;

use crate::tui::event::{Event, Key, Shortcut};
use crate::tui::shell::{Button, Context};
use crate::tui::widgets::List;

/// Room for a capture of twenty pieces in words.
const LONGEST_MOVE: usize = 256;

/// What an event amounts to on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardAction<M> {
    /// The event is not the board's, and the screen may use it.
    Ignored,
    /// The board has dealt with it.
    Handled,
    /// A piece has been picked up.
    Picked(Square),
    /// It has made one leap of a capture, which goes on.
    Landed,
    /// A legal move has been entered. Playing it is the screen's part.
    Move(M),
    Refused(Refusal),
    /// A square has been pointed at, in [`Mode::Squares`].
    Square(Square),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Moves,
    /// Single squares are pointed at or typed, and nothing is picked up.
    Squares,
    /// The board is only looked at, and turned.
    Watching,
}

pub struct BoardInput<R: Rules> {
    /// The side that is nearest the player.
    pub bottom: Side,
    pub mode: Mode,
    cursor: Cursor,
    /// The cursor hides after a typed move. [`Context::uses_mouse`] hides it too.
    shows_cursor: bool,
    hand: Hand<R>,
    chooser: List,
    /// What is being typed, once typing has begun.
    prompt: Option<String>,
    drag: Option<Drag>,
    slide: Option<Slide>,
    /// The squares that the piece had already been moved through when the move was completed.
    reached: Vec<Square>,
}

/// The mouse button is down on the piece in hand.
#[derive(Clone, Copy)]
struct Drag {
    from: Square,
    over: Square,
    /// Whether the piece was already picked. If so, a release on the same square counts as a click
    /// on it.
    was_held: bool,
}

impl<R: Rules> BoardInput<R> {
    /// A board for entering moves.
    pub fn new(position: &R, bottom: Side) -> BoardInput<R> {
        BoardInput {
            bottom,
            mode: Mode::Moves,
            cursor: Cursor::new(position),
            shows_cursor: true,
            hand: Hand::default(),
            chooser: List::default(),
            prompt: None,
            drag: None,
            slide: None,
            reached: Vec::new(),
        }
    }

    /// Where a capture is compulsory, puts the cursor on a piece that can make it.
    pub fn aim(&mut self, position: &R) {
        let obliged = position.obliged();
        if !obliged.is_empty() && !obliged.contains(self.cursor.square) && !self.is_busy() {
            self.cursor = Cursor::new(position);
        }
    }

    pub fn show_cursor(&mut self, is_shown: bool) {
        self.shows_cursor = is_shown;
    }

    /// What has been typed, once typing has begun.
    pub fn typed(&self) -> Option<&str> {
        self.prompt.as_deref()
    }

    pub fn is_typing(&self) -> bool {
        self.prompt.is_some()
    }

    /// Whether a move is partly entered, so that Esc belongs to the board.
    pub fn is_busy(&self) -> bool {
        self.is_typing() || self.hand.held().is_some()
    }

    /// Drops what is partly entered or still sliding. Call it when the position changes by
    /// other means than [`BoardInput::animate`].
    pub fn clear(&mut self) {
        self.slide = None;
        self.forget_entry();
    }

    /// Drops what is partly entered, and lets a slide finish.
    pub fn forget_entry(&mut self) {
        self.prompt = None;
        self.put_down();
    }

    pub fn put_down(&mut self) {
        (self.hand, self.drag, self.reached) = Default::default();
    }

    /// Animates `mv` from `before`, leaving out the leaps that the player has already seen or
    /// dragged.
    pub fn animate(&mut self, before: &R, mv: R::Move, cx: &Context) {
        let (route, (home, end)) = (before.route(mv), R::ends(mv));
        let rest = match self.reached[..] {
            [first, .., last] if first == home => match route.strip_prefix(&self.reached[..]) {
                Some(rest) => [&[last], rest].concat(),
                // The same pieces have been taken in another order.
                None => vec![last, end],
            },
            _ => route,
        };
        let was_dragged = self.drag.is_some_and(|drag| rest == [drag.from, drag.over]);
        let slides = cx.services.settings.animation && !was_dragged;
        self.slide = slides.then(|| Slide::new(before, home, &rest, cx.now));
        self.put_down();
    }

    /// Follows a tree's cursor, which was at `from`. A single move forward slides.
    pub fn follow(&mut self, tree: &Tree<R>, from: NodeId, cx: &Context) {
        match tree.last_move(tree.cursor()).filter(|_| tree.parent(tree.cursor()) == Some(from)) {
            Some((before, mv)) => self.animate(before, mv, cx),
            None => self.clear(),
        }
    }

    pub fn wake_at(&self, cx: &Context) -> Option<Instant> {
        self.slide.as_ref()?.next_frame(cx.now)
    }

    /// The board's current keys. While it [is busy](BoardInput::is_busy), Esc is among them.
    pub fn buttons(&self, cx: &Context) -> Vec<Button> {
        let keys: &[(Key, Msg)] = match self.mode {
            Mode::Watching => &[],
            _ if self.is_typing() => &[(Key::Enter, msg!("do-play")), (Key::Esc, msg!("do-clear"))],
            Mode::Squares => &[(Key::Enter, msg!("do-point"))],
            _ if !self.hand.choices().is_empty() => &[
                (Key::Right, msg!("do-next")),
                (Key::Enter, msg!("do-choose")),
                (Key::Esc, msg!("do-back")),
            ],
            _ if self.is_busy() => {
                &[(Key::Enter, msg!("do-put-here")), (Key::Esc, msg!("do-put-back"))]
            }
            Mode::Moves => &[(Key::Enter, msg!("do-pick-up"))],
        };
        Button::all(cx.lang, keys.iter().copied())
    }

    /// What the referee says between two leaps of a capture.
    pub fn encouragement(&self, lang: Lang) -> Option<String> {
        let is_midway = self.hand.squares().len() > 1 && self.hand.choices().is_empty();
        is_midway.then(|| say!(lang, "capture-goes-on"))
    }

    pub fn update(&mut self, event: &Event, position: &R, cx: &Context) -> BoardAction<R::Move> {
        let before = self.hand.squares().to_vec();
        let act = self.respond(event, position, cx);
        match (&act, self.hand.squares()) {
            (BoardAction::Move(_), _) => self.reached = before,
            (BoardAction::Handled, squares @ [home, ..]) if squares.len() > before.len().max(1) => {
                let is_pointed =
                    cx.services.settings.animation && !matches!(event, Event::Release(_));
                let leap = &squares[squares.len() - 2..];
                self.slide = is_pointed.then(|| Slide::new(position, *home, leap, cx.now));
                return BoardAction::Landed;
            }
            (_, squares) if squares.len() < before.len() => self.slide = None,
            _ => {}
        }
        act
    }

    fn respond(&mut self, event: &Event, position: &R, cx: &Context) -> BoardAction<R::Move> {
        // A slide never delays input: it ends at once.
        if matches!(event, Event::Press(_) | Event::Key(Key::Enter)) {
            self.slide = None;
        }
        match *event {
            Event::Key(Key::Do(Shortcut::Flip)) => {
                self.bottom = !self.bottom;
                BoardAction::Handled
            }
            _ if self.mode == Mode::Watching => BoardAction::Ignored,
            _ if !self.hand.choices().is_empty() => self.choose(event, position, cx),
            Event::Key(key) if self.is_typing() => self.type_key(key, position, cx),
            Event::Key(key) => self.press_key(key, position),
            Event::Paste(ref text) => self.write(text.trim()),
            Event::Press(square) => self.press(square, position),
            Event::Drag(over) => {
                let held = self.drag.filter(|_| self.is_busy());
                self.drag = held.map(|drag| Drag { over, ..drag });
                BoardAction::Handled
            }
            Event::Release(square) => self.release(square, position),
            _ => BoardAction::Ignored,
        }
    }

    fn press_key(&mut self, key: Key, position: &R) -> BoardAction<R::Move> {
        match key {
            _ if self.cursor.step(key, R::GAME, self.bottom) => {
                self.shows_cursor = true;
                BoardAction::Handled
            }
            Key::Enter | Key::Char(' ') => {
                self.shows_cursor = true;
                self.point(self.cursor.square, position)
            }
            Key::Esc | Key::Backspace if self.is_busy() => {
                self.hand.step_back();
                BoardAction::Handled
            }
            Key::Char(':') => self.write(""),
            Key::Char(ch) => self.write(&ch.to_string()),
            _ => BoardAction::Ignored,
        }
    }

    fn write(&mut self, text: &str) -> BoardAction<R::Move> {
        let prompt = self.prompt.get_or_insert_default();
        let room = LONGEST_MOVE.saturating_sub(prompt.chars().count());
        prompt.extend(clean(text).chars().take(room));
        BoardAction::Handled
    }

    fn type_key(&mut self, key: Key, position: &R, cx: &Context) -> BoardAction<R::Move> {
        match key {
            Key::Char(ch) => return self.write(&ch.to_string()),
            Key::Enter => return self.submit(position, cx),
            Key::Esc => self.prompt = None,
            Key::Backspace => {
                self.prompt.as_mut().and_then(String::pop);
                self.prompt.take_if(|prompt| prompt.is_empty());
            }
            Key::Up | Key::Down | Key::Left | Key::Right => {
                self.prompt = None;
                return self.press_key(key, position);
            }
            _ => return BoardAction::Ignored,
        }
        BoardAction::Handled
    }

    /// Reads the prompt as a move. A lone square that is not a move counts as a click on that
    /// square.
    fn submit(&mut self, position: &R, cx: &Context) -> BoardAction<R::Move> {
        let text = self.prompt.take().unwrap_or_default();
        self.shows_cursor = false;
        let square = R::GAME.square(&table::as_digits(text.trim()).replace('-', "6"));
        let is_own = |at| position.piece_at(at).is_some_and(|piece| piece.side == position.turn());
        let read = table::read_typed(position, &text, cx.lang.letters());
        match (square, read) {
            (Some(at), _) if self.mode == Mode::Squares || self.hand.leads_to(at, position) => {
                self.point(at, position)
            }
            _ if self.mode == Mode::Squares => BoardAction::Refused(Refusal::Unreadable),
            (_, Ok(mv)) => BoardAction::Move(mv),
            (Some(at), Err(refusal)) if is_own(at) || refusal == Refusal::Unreadable => {
                self.point(at, position)
            }
            (_, Err(refusal)) => BoardAction::Refused(refusal),
        }
    }

    fn press(&mut self, square: Square, position: &R) -> BoardAction<R::Move> {
        self.prompt = None;
        let was_held = self.hand.last() == Some(square);
        let act = if was_held { BoardAction::Handled } else { self.point(square, position) };
        let drag = Drag { from: square, over: square, was_held };
        self.drag = (self.hand.last() == Some(square)).then_some(drag);
        act
    }

    fn release(&mut self, square: Option<Square>, position: &R) -> BoardAction<R::Move> {
        let drag = self.drag.take().filter(|_| self.is_busy());
        let (Some(drag), Some(over)) = (drag, square) else { return BoardAction::Handled };
        if over == drag.from {
            return if drag.was_held { self.point(over, position) } else { BoardAction::Handled };
        }
        self.cursor.square = over;
        let pointed = self.hand.drop_on(over, position);
        if let Pointed::Move(_) = pointed {
            self.drag = Some(Drag { over, ..drag });
        }
        self.act_on(pointed)
    }

    fn point(&mut self, square: Square, position: &R) -> BoardAction<R::Move> {
        self.cursor.square = square;
        if self.mode == Mode::Squares {
            return BoardAction::Square(square);
        }
        let pointed = self.hand.point(square, position);
        self.act_on(pointed)
    }

    fn act_on(&mut self, pointed: Pointed<R::Move>) -> BoardAction<R::Move> {
        self.chooser = List::default();
        match pointed {
            Pointed::Picked(square) => BoardAction::Picked(square),
            Pointed::Pending => BoardAction::Handled,
            Pointed::Move(mv) => BoardAction::Move(mv),
            Pointed::Refused(refusal) => BoardAction::Refused(refusal),
        }
    }
}
