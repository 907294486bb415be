//! Shows what the controller has decided.

use damier_app::control::game::{Effect, Intent, Notice};
use damier_app::text::{self, referee};
use damier_engine::Playable;
use damier_rules::{Refusal, Status};

use super::{Note, Play};
use crate::tui::shell::Context;
use crate::tui::widgets::{Celebration, Mode};

impl<R: Playable> Play<R> {
    pub(super) fn act(&mut self, intent: Intent<R::Move>, cx: &mut Context) {
        let effects = self.game.act(intent, cx.now);
        self.show(effects, cx);
    }

    pub(super) fn show(&mut self, effects: Vec<Effect<R>>, cx: &mut Context) {
        for effect in effects {
            self.show_one(effect, cx);
        }
    }

    fn show_one(&mut self, effect: Effect<R>, cx: &mut Context) {
        let lang = cx.lang;
        match effect {
            Effect::Played { before, mv, by_computer } => {
                // The computer's move leaves an open menu and the opening words as they are.
                let is_first = self.table().game().moves().len() == 1;
                let opening_words = self.note.take().filter(|_| by_computer && is_first);
                let dialog =
                    self.dialog.take().filter(|_| by_computer && self.table().verdict().is_none());
                self.board.animate(&before, mv, cx);
                self.changed(cx);
                (self.note, self.dialog) = (opening_words, dialog);
                if self.table().position().status() == Status::Check {
                    cx.ring();
                }
            }
            Effect::Undone | Effect::Redone => {
                self.board.clear();
                self.changed(cx);
                self.note = matches!(effect, Effect::Undone).then_some(Note::Undone);
            }
            Effect::Changed | Effect::OfferDeclined => self.changed(cx),
            Effect::Swapped => {
                self.board.clear();
                self.board.bottom = !self.board.bottom;
                self.changed(cx);
                self.say(text::table::swapped(lang, &self.table().setup));
            }
            Effect::Picked(_) => _ = self.note.take_if(|note| !matches!(note, Note::Hint)),
            Effect::Stuck(at, why) => self.note = Some(Note::Stuck(at, why)),
            Effect::MustTake(at) => {
                self.say(referee::refusal(lang, self.table().position(), &Refusal::TouchMove(at)))
            }
            Effect::Refused(refusal) => {
                if let Refusal::TouchMove(_) = refusal {
                    self.board.put_down();
                }
                self.ahead.clear();
                self.note = Some(Note::Refused(refusal));
            }
            Effect::Asked => {
                self.ahead.clear();
                self.board.put_down();
                self.ask_for_controller(cx);
            }
            Effect::Hinted => self.note = Some(Note::Hint),
            Effect::Looked => {
                self.board.clear();
                self.scroll = 0;
                self.set_mode();
            }
            Effect::LowTime(_) => cx.ring(),
            Effect::Paused
            | Effect::Threatened
            | Effect::Reviewed
            | Effect::Notice(Notice::MoveStands | Notice::SidesKept) => {}
            Effect::Notice(notice) => self.say(text::table::notice(lang, self.table(), &notice)),
            Effect::Failed(fault) => {
                self.ahead.clear();
                self.say(text::engine::fault(lang, &fault));
            }
        }
    }

    fn say(&mut self, sentence: String) {
        self.note = Some(Note::Said(sentence));
    }

    fn set_mode(&mut self) {
        let is_watching = self.table().verdict().is_some() || self.game.is_looking();
        self.board.mode = if is_watching { Mode::Watching } else { Mode::Moves };
    }

    /// Follows a change of the position or of the result.
    pub(super) fn changed(&mut self, cx: &Context) {
        (self.note, self.dialog, self.scroll) = (None, None, 0);
        self.punishment = None;
        let winner = self.table().verdict().and_then(|verdict| verdict.winner());
        self.celebration = winner
            .filter(|&side| !self.table().setup.is_computer(side))
            .map(|_| Celebration::new(cx));
        self.set_mode();
        self.board.aim(self.game.table().position());
        if self.table().verdict().is_some() {
            self.ahead.clear();
            self.board.forget_entry();
        } else if cx.services.settings.turn_board && self.table().setup.computer.is_none() {
            self.board.bottom = self.table().turn();
        }
    }
}
