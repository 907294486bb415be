//! The game's menu, and the questions that come before anything that ends it or takes a move back.

use damier_app::control::game::{Intent, Question};
use damier_app::table::DrawOption;
use damier_app::text::names::side_id;
use damier_app::text::{Lang, advice, engine, msg, referee, say};
use damier_engine::Playable;
use damier_rules::Side;

use super::Play;
use super::actions::Action;
use super::punishment::Punishment;
use crate::tui::shell::Context;
use crate::tui::widgets::Dialog;

/// Any move that claims a draw ends the game alike, so a few are choice enough.
const MOST_CLAIMS: usize = 3;

impl<R: Playable> Play<R> {
    fn ask(&mut self, title: String, text: String, answers: Vec<(Action<R::Move>, String)>) {
        self.dialog = Some(Dialog::new(title, text, answers));
    }

    /// The sides that people play, the one who is speaking first.
    fn people(&self) -> impl Iterator<Item = Side> {
        let speaker = self.table().speaker();
        [speaker, !speaker].into_iter().filter(|&side| !self.table().setup.is_computer(side))
    }

    pub(super) fn open_menu(&mut self, lang: Lang) {
        let (table, is_on) = (self.table(), self.table().verdict().is_none());
        let entries = [
            (Action::Nothing, msg!("ask-menu-back"), true),
            (Action::Rematch, msg!("ask-menu-rematch"), !is_on),
            (Action::LookBack, msg!("study-look-back"), !is_on && table.setup.small.is_none()),
            (Action::Ladder, msg!("ladder-title"), table.has_ladder()),
            (Action::AskDraw, msg!("ask-menu-draw"), is_on),
            (Action::AskResign, msg!("ask-menu-resign"), is_on),
            (Action::Do(Intent::Redo), msg!("ask-menu-redo"), table.can_redo()),
            (Action::Do(Intent::Adjust), msg!("ask-menu-adjust"), is_on && table.setup.touch_move),
            (Action::Do(Intent::Pause), msg!("ask-menu-pause"), table.is_running()),
            (Action::Do(Intent::Swap), msg!("swap-menu"), table.can_swap()),
            (Action::Flip, msg!("ask-menu-flip"), true),
        ];
        let wanted = entries.into_iter().filter(|&(.., is_wanted)| is_wanted);
        let mut answers: Vec<_> = wanted.map(|(action, id, _)| (action, say!(lang, id))).collect();
        for side in Side::BOTH
            .into_iter()
            .filter(|&side| is_on && !table.is_strict() && !table.setup.is_computer(side))
        {
            let state = say!(
                lang,
                if table.setup.is_coached(side) { msg!("switch-on") } else { msg!("switch-off") }
            );
            let label = say!(lang, "ask-menu-coach", side = side_id(side), state = state);
            answers.push((Action::Do(Intent::ToggleCoach(side)), label));
        }
        answers.push((Action::AskCopy, say!(lang, "ask-menu-copy")));
        answers.push((Action::Settings, say!(lang, "menu-settings")));
        answers.push((Action::AskLeave, say!(lang, "ask-menu-leave")));
        self.ask(say!(lang, "ask-menu"), String::new(), answers);
    }

    pub(super) fn ask_copy(&mut self, lang: Lang) {
        let answers = vec![
            (Action::CopyGame, say!(lang, "study-copy-game")),
            (Action::CopyPosition, say!(lang, "study-copy-position")),
        ];
        self.ask(say!(lang, "ask-copy"), say!(lang, "ask-copy-text"), answers);
    }

    pub(super) fn ask_draw(&mut self, lang: Lang) {
        let mut answers = vec![(Action::Nothing, say!(lang, "ask-keep-playing"))];
        let text = match self.table().draw_option() {
            None => return,
            Some(DrawOption::Claim(claim)) => {
                answers.push((Action::Do(Intent::Claim(None)), say!(lang, "ask-claim")));
                referee::claim(lang, claim)
            }
            Some(DrawOption::Accept(side)) => {
                answers = vec![
                    (Action::Do(Intent::Answer(false)), say!(lang, "ask-decline")),
                    (Action::Do(Intent::Answer(true)), say!(lang, "ask-accept")),
                ];
                say!(lang, "ask-accept-text", side = side_id(side))
            }
            Some(DrawOption::Offer) if self.table().setup.computer.is_some() => {
                answers.push((
                    Action::Do(Intent::OfferDraw(self.table().speaker())),
                    say!(lang, "ask-offer-computer"),
                ));
                say!(lang, "ask-offer-text")
            }
            Some(DrawOption::Offer) => {
                let offer = |side| {
                    (
                        Action::Do(Intent::OfferDraw(side)),
                        say!(lang, "ask-offer", side = side_id(side)),
                    )
                };
                answers.extend(self.people().map(offer));
                say!(lang, "ask-offer-text")
            }
        };
        if !matches!(self.table().draw_option(), Some(DrawOption::Claim(_)))
            && self.table().computer_to_move().is_none()
        {
            answers.extend(self.table().claiming_moves().into_iter().take(MOST_CLAIMS).map(|mv| {
                let written = self.table().position().write_move(mv, lang.letters());
                (Action::Do(Intent::Claim(Some(mv))), say!(lang, "ask-claim-with", mv = written))
            }));
        }
        self.ask(say!(lang, "ask-draw"), text, answers);
    }

    pub(super) fn ask_resign(&mut self, lang: Lang) {
        let mut answers = vec![(Action::Nothing, say!(lang, "ask-keep-playing"))];
        answers.extend(self.people().map(|side| {
            (Action::Do(Intent::Resign(side)), say!(lang, "ask-resigns", side = side_id(side)))
        }));
        self.ask(say!(lang, "ask-resign"), say!(lang, "ask-resign-text"), answers);
    }

    /// Puts the controller's question to the players.
    pub(super) fn ask_for_controller(&mut self, cx: &Context) {
        let (lang, mut again) = (cx.lang, None);
        let (title, text, no, yes) = match self.game.question() {
            Some(Question::Undo(side)) => {
                let text = say!(lang, "ask-undo-text", side = side_id(*side));
                (msg!("ask-undo"), text, msg!("ask-undo-no"), msg!("ask-undo-yes"))
            }
            Some(Question::Swap) => {
                (msg!("swap-title"), say!(lang, "swap-text"), msg!("swap-no"), msg!("swap-yes"))
            }
            Some(Question::TakeOver(fault)) => {
                let text = engine::absence(lang, fault.as_ref());
                (
                    msg!("engine-take-over"),
                    text,
                    msg!("engine-take-over-no"),
                    msg!("engine-take-over-yes"),
                )
            }
            Some(Question::Doubt(mv, warning)) => {
                let (position, replies) = (self.game.table().position(), warning.punishment());
                let text = advice::warning(lang, position, *mv, warning);
                // For a second look the board stays as it is, with nothing picked up or marked.
                if replies.is_empty() && warning.missed().is_some() {
                    self.board.clear();
                } else {
                    self.punishment =
                        Some(Punishment::start(position, *mv, replies, &mut self.board, cx));
                }
                again = replies.first().map(|_| (Action::ShowAgain, say!(lang, "warn-show-again")));
                (msg!("ask-sure"), text, msg!("ask-think-again"), msg!("ask-play-anyway"))
            }
            None => return,
        };
        let answer = |agrees, label| (Action::Do(Intent::Answer(agrees)), say!(lang, label));
        self.note = None;
        self.ask(
            say!(lang, title),
            text,
            [answer(false, no), answer(true, yes)].into_iter().chain(again).collect(),
        );
    }

    pub(super) fn ask_leave(&mut self, lang: Lang) {
        let answers = vec![
            (Action::Nothing, say!(lang, "ask-keep-playing")),
            (Action::Leave, say!(lang, "ask-leave-anyway")),
        ];
        self.ask(say!(lang, "ask-leave"), say!(lang, "ask-leave-text"), answers);
    }
}
