//! The look back's part of the study board: its keys, its marks and another try.

mod graph;
mod panel;
#[cfg(test)]
mod tests;

use damier_app::control::study::{Aid, FindingStep, Intent, Stage};
use damier_app::text::{Lang, Msg, msg, review, say};
use damier_engine::Playable;

use super::Study;
use super::action::Action;
use super::input::LOOK_BACK;
use super::menus::StudyMenu;
use crate::tui::event::{Event, Key, Shortcut};
use crate::tui::widgets::Dialog;
use crate::view::{Marks, Meaning, arrows, position_marks};

const TRY_AGAIN: Key = Key::Char('<');

pub(super) fn partners<M: Clone>(lang: Lang) -> Dialog<Action<M>> {
    let answers = review::partners(lang).into_iter();
    let answers = answers.map(|(level, label)| (Action::TryAgain(level), label)).collect();
    Dialog::new(say!(lang, "review-try-again"), say!(lang, "review-try-with"), answers)
}

impl<R: Playable> Study<R> {
    /// What an event means while the look back is shown, where that is not its usual meaning.
    pub(super) fn look_back_action(&self, event: &Event) -> Option<Action<R::Move>> {
        let stage = self.control.look_back()?.stage(self.control.tree());
        let step = match *event {
            Event::Key(Key::Enter | Key::Char(' ')) => FindingStep::Onward,
            Event::Key(Key::Right) if matches!(stage, Some(Stage::Punished(_))) => {
                FindingStep::Onward
            }
            Event::Key(Key::Tab) => FindingStep::Better,
            Event::Key(Key::Down) => FindingStep::Next,
            Event::Key(Key::Up) => FindingStep::Previous,
            Event::Item(row) => FindingStep::Row(row),
            Event::Key(Key::Esc) if !self.is_for_look_back => {
                return Some(Action::Toggle(Aid::LookBack));
            }
            Event::Key(TRY_AGAIN) => {
                return Some(match self.control.players().computer {
                    _ if !self.control.can_try_again() => Action::Nothing,
                    Some(_) => Action::TryAgain(None),
                    None => Action::Open(StudyMenu::Partner),
                });
            }
            _ => return None,
        };
        Some(Action::Ask(Intent::Step(step)))
    }

    pub(super) fn look_back_keys(&self) -> Option<Vec<(Key, Msg, bool)>> {
        let look_back = self.control.look_back()?;
        let onward = match look_back.next_stage(self.control.tree()) {
            Some(Stage::Punished(1)) => msg!("review-do-why"),
            Some(Stage::Punished(_)) => msg!("review-do-go-on"),
            Some(_) => msg!("review-do-better"),
            None => msg!("do-next"),
        };
        Some(vec![
            (Key::Enter, onward, !look_back.highlights().is_empty()),
            (TRY_AGAIN, msg!("review-do-try"), self.control.can_try_again()),
            (LOOK_BACK, msg!("study-do-moves"), true),
            (Key::Do(Shortcut::Flip), msg!("do-flip"), true),
            (Key::Esc, msg!("do-back"), true),
        ])
    }

    /// An arrow for the move that was played, or for the better one.
    pub(super) fn mark_finding(&self, marks: &mut Marks) {
        let (Some(look_back), tree) = (self.control.look_back(), self.control.tree()) else {
            return;
        };
        let (game, ply) = (look_back.game(), look_back.ply(tree));
        let (mv, meaning) = match (look_back.stage(tree), look_back.mistake(ply)) {
            (Some(Stage::Played), Some(_)) => (game.moves()[ply], Meaning::Danger),
            (Some(Stage::Played), None) => (game.moves()[ply], Meaning::Hint),
            (Some(Stage::Better), Some(mistake)) => (mistake.better.mv, Meaning::Hint),
            _ => return,
        };
        // The last move would distract from the arrow.
        *marks = position_marks(self.control.position(), None);
        marks.arrows = arrows(&game.positions()[ply], mv, meaning);
    }
}
