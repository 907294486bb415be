//! Which action a key or a click asks for, and which keys are offered.

use damier_app::control::study::{Aid, Edit, Intent};
use damier_app::text::{self, msg};
use damier_engine::Playable;
use damier_record::tree::Motion;

use super::action::Action;
use super::menus::StudyMenu;
use super::text_box::Subject;
use super::{Overlay, Study, Tool};
use crate::tui::event::{Event, Key, Shortcut};
use crate::tui::shell::{Button, Context};
use crate::tui::widgets::{BoardAction, Response, copying, motion};

const AUTOPLAY: Key = Key::Char(' ');
const COMMENT: Key = Key::Char(';');
const BEST_MOVE: Key = Key::Char('.');
const EVALUATE: Key = Key::Do(Shortcut::Hint);
pub(super) const LOOK_BACK: Key = Key::Char('A');

/// The study's own keys. No move starts with one.
pub(super) fn bindings<M>() -> [(Key, Action<M>); 21] {
    [
        (Key::Enter, Action::Open(StudyMenu::Main)),
        (Key::Char('M'), Action::Take(Tool::Cursor)),
        (COMMENT, Action::Write(Subject::Comment)),
        (Key::Char('!'), Action::Open(StudyMenu::Glyphs)),
        (Key::Char('>'), Action::Take(Tool::Pen(None))),
        (Key::Char('X'), Edit::ClearDrawings.into()),
        (Key::Char('+'), Edit::Promote.into()),
        (Key::Char('*'), Edit::MakeMainLine.into()),
        (Key::Char('#'), Action::Replace),
        (Key::Delete, Action::Open(StudyMenu::Delete)),
        (Key::Do(Shortcut::Undo), Action::Ask(Intent::Undo)),
        (Key::Do(Shortcut::Redo), Action::Ask(Intent::Redo)),
        (EVALUATE, Action::Toggle(Aid::Evaluation)),
        (LOOK_BACK, Action::Toggle(Aid::LookBack)),
        (copying::POSITION, Action::CopyPosition),
        (copying::GAME, Action::CopyGame),
        (AUTOPLAY, Action::Autoplay),
        (Key::Do(Shortcut::Pause), Action::Autoplay),
        (Key::Do(Shortcut::Flip), Action::Flip),
        (Key::Backspace, Action::Ask(Intent::Go(Motion::Along(-1)))),
        (Key::Esc, Action::Leave),
    ]
}

impl<R: Playable> Study<R> {
    /// Hands an event to whatever is in front, and gives the action that comes of it.
    pub(super) fn interpret(&mut self, event: &Event, cx: &Context) -> Option<Action<R::Move>> {
        let answer = match &mut self.overlay {
            _ if *event == Event::Key(Key::Do(Shortcut::Help)) => return Some(Action::Help),
            Some(Overlay::Dialog(dialog)) => dialog.update(event),
            Some(Overlay::TextBox(text_box)) => text_box.update(event),
            None => return self.interpret_bare(event, cx),
        };
        // A box of words closes only once the study has taken them.
        let is_asked = matches!(answer, Response::Given(Action::Ask(_)));
        self.overlay.take_if(|overlay| match overlay {
            Overlay::TextBox(_) if is_asked => false,
            _ => !matches!(answer, Response::Pending),
        });
        if let Response::Given(action) = answer { Some(action) } else { None }
    }

    fn interpret_bare(&mut self, event: &Event, cx: &Context) -> Option<Action<R::Move>> {
        let go = |motion| Action::Ask(Intent::Go(motion));
        let is_pointing = self.tool != Tool::Moves;
        match *event {
            Event::Key(Key::Enter) if self.typed_number().is_some() => {
                let number = self.typed_number();
                self.board.forget_entry();
                return number.map(Motion::Numbered).map(go);
            }
            Event::Key(_) if self.board.is_busy() => {}
            Event::Key(Key::Esc) if is_pointing => return Some(Action::Take(Tool::Moves)),
            Event::Key(Key::Esc) if self.replaced.is_some() => {
                return self.replaced.map(Motion::To).map(go);
            }
            Event::Key(
                Key::Up | Key::Down | Key::Left | Key::Right | Key::Enter | Key::Char(' '),
            ) if is_pointing => {}
            Event::Release(Some(to)) if matches!(self.tool, Tool::Pen(Some(from)) if from != to) => {
                return self.draw_to(to);
            }
            _ => {
                let own = self.look_back_action(event).or_else(|| self.own_action(event, cx));
                if let Some(action) = own.or(motion(event).map(go)) {
                    return Some(action);
                }
            }
        }
        let act = self.board.update(event, self.control.position(), cx);
        if self.board.is_busy() {
            self.autoplay = None;
        } else if self.tool == Tool::Moves {
            self.board.show_cursor(false);
        }
        match act {
            BoardAction::Move(mv) => return Some(Edit::Move(mv).into()),
            BoardAction::Square(square) => return self.draw_to(square),
            BoardAction::Refused(refusal) => self.refusal = Some(refusal),
            BoardAction::Ignored
            | BoardAction::Handled
            | BoardAction::Landed
            | BoardAction::Picked(_) => {}
        }
        None
    }

    fn own_action(&self, event: &Event, cx: &Context) -> Option<Action<R::Move>> {
        match *event {
            Event::Key(Key::Tab) => (!text::study::commentary(cx.lang, &self.control).is_empty())
                .then_some(Action::ReadOn),
            Event::Key(BEST_MOVE) if self.control.aid() == Some(Aid::Evaluation) => {
                Some(self.own_action(&Event::Item(0), cx).unwrap_or(Action::Nothing))
            }
            Event::Key(key) => {
                bindings().into_iter().find(|it| it.0 == key).map(|(_, action)| action)
            }
            Event::Item(row) => {
                Some(Edit::Move(self.control.evaluation()?.lines.get(row)?.first).into())
            }
            _ => None,
        }
    }

    /// The move number in the prompt.
    fn typed_number(&self) -> Option<u32> {
        text::study::move_number(R::GAME, self.board.typed()?)
    }

    /// Takes one end of an arrow.
    fn draw_to(&mut self, square: damier_rules::Square) -> Option<Action<R::Move>> {
        if !R::GAME.is_playable(square) {
            return None;
        }
        let Tool::Pen(Some(from)) = self.tool else {
            self.tool = Tool::Pen(Some(square));
            return None;
        };
        self.take(Tool::Moves);
        Some(Edit::Draw(from, square).into())
    }

    pub(super) fn keys(&self, cx: &Context) -> Vec<Button> {
        let (lang, tree) = (cx.lang, self.control.tree());
        let autoplay = if self.autoplay.is_some() {
            msg!("study-do-pause")
        } else {
            msg!("study-do-autoplay")
        };
        let keys = match &self.overlay {
            Some(Overlay::Dialog(dialog)) => return dialog.buttons(lang),
            Some(Overlay::TextBox(_)) => {
                vec![(Key::Enter, msg!("do-done"), true), (Key::Esc, msg!("study-do-cancel"), true)]
            }
            None if self.typed_number().is_some() => {
                vec![(Key::Enter, msg!("study-do-go"), true), (Key::Esc, msg!("do-clear"), true)]
            }
            None if self.board.is_busy() => return self.board.buttons(cx),
            None if self.tool != Tool::Moves => {
                let done = Button::those_wanted(lang, [(Key::Esc, msg!("study-do-walk"), true)]);
                return [self.board.buttons(cx), done].concat();
            }
            None if self.replaced.is_some() => vec![(Key::Esc, msg!("study-do-cancel"), true)],
            None => self.look_back_keys().unwrap_or_else(|| {
                vec![
                    (Key::Enter, msg!("study-do-actions"), true),
                    (Key::Do(Shortcut::Undo), msg!("do-undo"), self.control.can_undo()),
                    (BEST_MOVE, msg!("study-do-best"), self.control.evaluation().is_some()),
                    (EVALUATE, msg!("study-do-evaluate"), self.control.aid().is_none()),
                    (EVALUATE, msg!("study-do-hide"), self.control.aid().is_some()),
                    (COMMENT, msg!("study-do-comment"), true),
                    (Key::Up, msg!("study-do-leave"), tree.reach(Motion::OutOfVariation).is_some()),
                    (
                        Key::Down,
                        msg!("study-do-variation"),
                        tree.reach(Motion::NextVariation).is_some(),
                    ),
                    (LOOK_BACK, msg!("review-do-open"), self.control.has_moves()),
                    (AUTOPLAY, autoplay, self.control.has_moves()),
                    (Key::Do(Shortcut::Flip), msg!("do-flip"), true),
                    (Key::Do(Shortcut::Help), msg!("do-help"), true),
                    (Key::Esc, msg!("do-back"), true),
                ]
            }),
        };
        Button::those_wanted(lang, keys)
    }
}
