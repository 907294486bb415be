//! A game on the board: two people, or one and the computer.

mod actions;
mod busy;
mod digits;
mod effects;
mod panel;
mod place;
mod punishment;
mod questions;
mod referee;
mod taken;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use actions::Action;
pub use busy::Busy;
use damier_app::control::game::{GameControl, Intent};
use damier_app::store::games::Slot;
use damier_app::table::{Stuck, Table};
use damier_app::text::{self, clean, msg};
use damier_engine::Playable;
use damier_rules::{Refusal, Side, Square};
use punishment::Punishment;

use crate::tui::event::{Event, Key, Shortcut};
use crate::tui::keymap::{ONLY_MOVE, RULE, WHO};
use crate::tui::shell::{Button, Context, Frame, Go, Screen};
use crate::tui::widgets::{
    BoardAction, BoardInput, BoardLayout, Celebration, Dialog, Response, copying,
};

/// The computer waits at least this long, so that a child sees two moves and not one jump.
const COURTESY: Duration = Duration::from_millis(500);
const LOOK_BACK: Key = Key::Char('a');
const NEXT_OPPONENT: Key = Key::Char('n');
const LADDER: Key = Key::Char('l');

pub struct Play<R: Playable> {
    game: GameControl<R>,
    board: BoardInput<R>,
    note: Option<Note>,
    dialog: Option<Dialog<Action<R::Move>>>,
    /// What the board shows in place of the game, while the coach asks.
    punishment: Option<Punishment<R>>,
    /// How many rows the list of moves is scrolled back from its end.
    scroll: usize,
    /// Whether the clock was running when the screen went out of view.
    was_running: bool,
    celebration: Option<Celebration>,
    /// The keys of moves that were pasted, or entered before the player's turn. They are dropped at
    /// the first refusal or question, so that the player sees it.
    ahead: VecDeque<Key>,
}

/// What the referee has to say about the players' last try. It lasts until the next one.
enum Note {
    Refused(Refusal),
    Stuck(Square, Stuck),
    Hint,
    Undone,
    Said(String),
}

impl<R: Playable> Play<R> {
    pub fn new(table: Table<R>, slot: Slot, cx: &Context) -> Play<R> {
        let bottom = table.setup.computer.as_ref().map_or(Side::White, |computer| !computer.side);
        let mut play = Play {
            board: BoardInput::new(table.position(), bottom),
            game: GameControl::new(table, slot, &cx.services, COURTESY),
            note: None,
            dialog: None,
            punishment: None,
            scroll: 0,
            was_running: false,
            celebration: None,
            ahead: VecDeque::new(),
        };
        play.changed(cx);
        play
    }

    /// Has the referee open with `sentence`.
    pub fn announcing(mut self, sentence: Option<String>) -> Play<R> {
        self.note = sentence.map(Note::Said);
        self
    }

    fn table(&self) -> &Table<R> {
        self.game.table()
    }

    fn has_refused(&self) -> bool {
        matches!(self.note, Some(Note::Refused(_)))
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Go {
        if let Some(dialog) = &mut self.dialog {
            let action = match dialog.update(event) {
                Response::Pending => return Go::Stay,
                Response::Given(action) => action,
                Response::Dismissed if self.game.question().is_some() => {
                    Action::Do(Intent::Answer(false))
                }
                Response::Dismissed => Action::Nothing,
            };
            self.dialog = None;
            if self.punishment.take().is_some() {
                self.board.clear();
            }
            return self.perform(action, cx);
        }
        match *event {
            _ if self.board.is_typing() => {}
            Event::Key(RULE) if self.has_refused() => return self.perform(Action::Practise, cx),
            Event::Key(Key::Enter) if self.game.has_moments() => {
                return self.perform(Action::Do(Intent::NextMoment), cx);
            }
            Event::Key(WHO) if self.table().can_swap() => {
                return self.perform(Action::Do(Intent::Swap), cx);
            }
            Event::Key(copying::POSITION) => return self.perform(Action::CopyPosition, cx),
            Event::Key(copying::GAME) => return self.perform(Action::CopyGame, cx),
            _ => {}
        }
        if let Some(intent) = self.look(event) {
            let comes_back = intent == Intent::Look(usize::MAX);
            self.act(intent, cx);
            // A typed move goes on from here, but a click was aimed at another position.
            if !(comes_back
                && matches!(event, Event::Key(Key::Char('!'..) | Key::Do(_)) | Event::Paste(_)))
            {
                return Go::Stay;
            }
        }
        let (is_typing, is_computers_turn) =
            (self.board.is_typing(), self.table().computer_to_move().is_some());
        match event {
            Event::Paste(text) if text.contains(['\n', '\r']) => self.paste_moves(text),
            Event::Key(Key::Enter) if is_computers_turn && is_typing => {
                self.ahead.push_back(Key::Enter)
            }
            Event::Key(ONLY_MOVE) if !is_typing && self.table().only_move().is_some() => {
                self.act(Intent::OnlyMove, cx)
            }
            // The computer's pieces cannot be picked up.
            Event::Press(_) if is_computers_turn => {}
            Event::Key(Key::Enter | Key::Char(' ')) if is_computers_turn && !is_typing => {}
            _ => return self.handle_on_board(event, cx),
        }
        Go::Stay
    }

    fn handle_on_board(&mut self, event: &Event, cx: &mut Context) -> Go {
        let was_typing = self.board.is_typing();
        let act = self.board.update(event, self.game.table().position(), cx);
        if self.board.is_typing() && matches!(event, Event::Key(_)) && self.game.is_paused() {
            self.game.start_clocks(cx.now);
        }
        match act {
            BoardAction::Ignored => return self.perform(self.shortcut(event), cx),
            BoardAction::Picked(square) => self.act(Intent::Touch(square), cx),
            BoardAction::Refused(Refusal::NotYourPiece(square)) if !was_typing => {
                self.act(Intent::Touch(square), cx)
            }
            BoardAction::Move(mv) => self.act(Intent::Move(mv), cx),
            BoardAction::Refused(refusal) => self.act(Intent::Refused(refusal), cx),
            BoardAction::Handled
                if matches!(event, Event::Press(_) | Event::Key(Key::Enter | Key::Esc)) =>
            {
                self.note.take_if(|note| matches!(note, Note::Refused(_) | Note::Stuck(..)));
            }
            BoardAction::Landed => self.note = None,
            BoardAction::Handled | BoardAction::Square(_) => {}
        }
        Go::Stay
    }

    fn paste_moves(&mut self, text: &str) {
        if self.table().verdict().is_none() {
            for line in text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()) {
                self.ahead.extend(clean(line).chars().map(Key::Char).chain([Key::Enter]));
            }
        }
    }

    /// Enters the moves that wait, for as long as it is a person's turn.
    fn catch_up(&mut self, cx: &mut Context) {
        let effects = self.game.poll(cx.now);
        self.show(effects, cx);
        if let Some(punishment) = &mut self.punishment {
            punishment.advance(&mut self.board, cx);
        }
        while !self.game.is_deciding()
            && !self.game.is_replying()
            && let Some(key) = self.ahead.pop_front()
        {
            let _stays = self.handle_on_board(&Event::Key(key), cx);
        }
    }
}

impl<R: Playable> Screen for Play<R> {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        self.catch_up(cx);
        let go = self.handle(&event, cx);
        if let Go::Push(_) = go {
            // Whoever has been reading elsewhere comes back to a paused clock.
            self.game.stop_clocks(cx.now);
        }
        self.catch_up(cx);
        go
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        let Some(layout) = BoardLayout::for_playing(frame, R::GAME, self.board.bottom) else {
            return;
        };
        self.draw_panel(frame, layout.panel);
        let (position, marks, status) = match &self.punishment {
            Some(shown) => {
                let (before, mv) = shown.last_move();
                let status = format!(" {}", text::advice::played(frame.cx.lang, before, mv));
                (shown.position(), shown.marks(), status.into())
            }
            None => (
                *self.table().tree().position(self.game.shown()),
                self.marks(frame.cx),
                self.status_line(frame.cx),
            ),
        };
        self.board.draw(frame, &layout, &position, marks, status);
        if let Some(dialog) = &self.dialog {
            dialog.draw(frame, layout.panel);
        }
    }

    fn has_help(&self) -> bool {
        self.dialog.is_none()
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        if let Some(dialog) = &self.dialog {
            return dialog.buttons(cx.lang);
        }
        if self.game.moment().is_some() {
            return Button::all(
                cx.lang,
                [(Key::Enter, msg!("do-next")), (Key::Esc, msg!("do-present"))],
            );
        } else if self.game.is_looking() {
            let keys = [
                (Key::Left, msg!("do-previous")),
                (Key::Right, msg!("do-next")),
                (Key::Esc, msg!("do-present")),
            ];
            return Button::those_wanted(cx.lang, keys.map(|(key, label)| (key, label, true)));
        }
        let mut buttons = self.board.buttons(cx);
        if self.board.is_typing() {
            return buttons;
        }
        let (table, is_on) = (self.table(), self.table().verdict().is_none());
        let is_begun = table.last_move().is_some();
        let keys = [
            (LOOK_BACK, msg!("review-do-open"), table.has_ladder()),
            (Key::Do(Shortcut::Undo), msg!("do-undo"), is_begun && !table.is_strict()),
            (Key::Do(Shortcut::Redo), msg!("do-redo"), table.can_redo()),
            (Key::Do(Shortcut::Adjust), msg!("do-adjust"), is_on && table.setup.touch_move),
            (Key::Do(Shortcut::Pause), msg!("do-pause"), table.is_running()),
            (Key::Do(Shortcut::Hint), msg!("do-hint"), is_on && !table.is_strict()),
            (Key::Do(Shortcut::Flip), msg!("do-flip"), true),
            (Key::Do(Shortcut::Draw), msg!("do-draw"), is_begun && is_on),
            (actions::EARLIER, msg!("do-earlier"), is_begun),
            (Key::Do(Shortcut::Help), msg!("do-help"), true),
            (Key::Esc, msg!("do-menu"), !self.board.is_busy()),
        ];
        buttons.extend(Button::those_wanted(cx.lang, keys));
        buttons
    }

    fn is_typing(&self) -> bool {
        self.board.is_typing() && self.dialog.is_none()
    }

    fn wake_at(&self, cx: &Context) -> Option<Instant> {
        let running = self.table().clocks().filter(|clocks| clocks.is_running());
        let turn = self.table().turn();
        let counting = running
            .map(|clocks| clocks.delay_left(turn, cx.now).unwrap_or(clocks.left(turn, cx.now)));
        let tick = counting.map(|left| cx.now + text::table::until_clock_changes(left));
        let reply = self.game.wake_at(cx.now);
        let punishment = self.punishment.as_ref().and_then(Punishment::wake_at);
        [
            tick,
            reply,
            self.celebration.and_then(|it| it.wake_at(cx)),
            punishment,
            self.board.wake_at(cx),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    fn is_waiting(&self) -> bool {
        self.game.is_deciding() || !self.ahead.is_empty()
    }

    /// What is on screen is never more than one move ahead of what is on disk.
    fn settle(&self) {
        self.game.catch_up(1);
    }

    fn shown(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.was_running) {
            self.game.start_clocks(cx.now);
        }
    }

    fn hidden(&mut self, cx: &mut Context) {
        self.was_running = self.game.stop_clocks(cx.now);
        self.game.rest();
    }
}
