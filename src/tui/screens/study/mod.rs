//! The study board: a game to go through, try moves in, annotate, evaluate and look back at.

mod action;
mod drawing;
mod evaluation;
mod input;
mod look_back;
mod menus;
mod panel;
#[cfg(test)]
mod tests;
mod text_box;

use std::time::{Duration, Instant};

use action::Action;
use damier_app::control::study::{Aid, Effect, Intent, StudyControl};
use damier_app::store::games::studies::Source;
use damier_app::text;
use damier_engine::Playable;
use damier_record::Record;
use damier_record::tree::{Motion, NodeId};
use damier_rules::{Refusal, Side, Square};
use text_box::TextBox;

use crate::tui::event::Event;
use crate::tui::shell::{Button, Context, Frame, Go, Screen};
use crate::tui::widgets::{BoardInput, Dialog};

/// How long autoplay shows a move, and how much longer for each letter of its comment.
const PACE: Duration = Duration::from_millis(1000);
const LETTER: Duration = Duration::from_millis(45);
const LONGEST_READING: usize = 200;

pub struct Study<R: Playable> {
    control: StudyControl<R>,
    board: BoardInput<R>,
    tool: Tool,
    overlay: Option<Overlay<R>>,
    /// Why what was entered last is no move.
    refusal: Option<Refusal>,
    /// The move whose place the next one takes.
    replaced: Option<NodeId>,
    /// When autoplay plays its next move.
    autoplay: Option<Instant>,
    /// Whether it was opened to look back, so that Esc leaves it from there.
    is_for_look_back: bool,
}

/// What the arrow keys and the squares are for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    /// The arrows go through the game.
    Moves,
    /// They move the board's cursor.
    Cursor,
    /// Two squares make an arrow. This is the first, once it has been given.
    Pen(Option<Square>),
}

enum Overlay<R: Playable> {
    Dialog(Dialog<Action<R::Move>>),
    TextBox(TextBox),
}

impl<R: Playable> Study<R> {
    pub fn new(record: Record<R>, source: Option<Source>, cx: &Context) -> Study<R> {
        let control = StudyControl::new(record, source, &cx.services);
        let bottom = control.players().computer.map_or(Side::White, |computer| !computer.side);
        let mut board = BoardInput::new(control.position(), bottom);
        board.show_cursor(false);
        Study {
            control,
            board,
            tool: Tool::Moves,
            overlay: None,
            refusal: None,
            replaced: None,
            autoplay: None,
            is_for_look_back: false,
        }
    }

    pub fn looking_back(record: Record<R>, cx: &mut Context) -> Study<R> {
        let mut study = Study::new(record, None, cx);
        study.is_for_look_back = true;
        study.ask(Intent::Show(Some(Aid::LookBack)), cx);
        study
    }

    fn ask(&mut self, intent: Intent<R::Move>, cx: &mut Context) {
        let is_edit = matches!(intent, Intent::Edit(_));
        let effects = self.control.act(intent);
        // Words that are refused stay in their box, to be shortened.
        if !is_edit || !effects.iter().any(|effect| matches!(effect, Effect::Refused(_))) {
            self.overlay.take_if(|overlay| matches!(overlay, Overlay::TextBox(_)));
        }
        self.show(effects, cx);
    }

    fn show(&mut self, effects: Vec<Effect>, cx: &mut Context) {
        let lang = cx.lang;
        for effect in effects {
            match effect {
                Effect::Moved { from } => self.board.follow(self.control.tree(), from, cx),
                Effect::Reviewed => self.control.annotate(lang),
                _ => cx.notice = text::study::notice(lang, &effect),
            }
        }
    }

    fn poll(&mut self, cx: &mut Context) {
        let effects = self.control.poll();
        self.show(effects, cx);
        if self.autoplay.is_some_and(|due| due <= cx.now) {
            self.autoplay_step(cx);
        }
    }

    fn autoplay_step(&mut self, cx: &mut Context) {
        self.ask(Intent::Go(Motion::Along(1)), cx);
        let (tree, here) = (self.control.tree(), self.control.cursor());
        let letters = tree.said_of(here).prose().len().min(LONGEST_READING);
        self.autoplay = tree.next(here).map(|_| cx.now + PACE + LETTER * letters as u32);
    }
}

/// What is being typed when the program ends is saved as it stands.
impl<R: Playable> Drop for Study<R> {
    fn drop(&mut self) {
        if let Some(Overlay::TextBox(text_box)) = &self.overlay
            && let Some(edit) = text_box.edit()
        {
            self.control.act(Intent::Edit(edit));
        }
    }
}

impl<R: Playable> Screen for Study<R> {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        if event == Event::Tick {
            self.poll(cx);
            return Go::Stay;
        }
        if !matches!(event, Event::Drag(_) | Event::Release(_)) {
            self.refusal = None;
        }
        self.interpret(&event, cx).map_or(Go::Stay, |action| self.act(action, cx))
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        self.draw_all(frame);
    }

    fn has_help(&self) -> bool {
        true
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        self.keys(cx)
    }

    fn is_typing(&self) -> bool {
        self.board.is_typing() || matches!(self.overlay, Some(Overlay::TextBox(_)))
    }

    fn wake_at(&self, cx: &Context) -> Option<Instant> {
        self.board.wake_at(cx).into_iter().chain(self.autoplay).min()
    }

    fn settle(&self) {
        self.control.catch_up();
    }

    fn shown(&mut self, _cx: &mut Context) {
        self.control.set_in_view(true);
    }

    fn hidden(&mut self, _cx: &mut Context) {
        self.autoplay = None;
        self.control.set_in_view(false);
    }
}
