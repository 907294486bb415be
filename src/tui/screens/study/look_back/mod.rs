//! The look back's part of the study board: its keys, its marks and another try.

mod graph;
mod panel;
#[cfg(test)]
mod tests;

use damier_app::control::study::{Aid, Intent, Stage, Step};
use damier_app::flow::Route;
use damier_app::table::{Opponent, Setup, Table};
use damier_app::text::{Lang, Msg, msg, review, say};
use damier_engine::{Level, Playable};

use super::Study;
use super::action::Action;
use super::input::LOOK_BACK;
use super::menus::Menu;
use crate::tui::event::{Event, Key, Shortcut};
use crate::tui::shell::{Context, Go};
use crate::tui::widgets::Dialog;
use crate::view::{Marks, Meaning, arrows, position_marks};

const TRY_AGAIN: Key = Key::Char('t');
/// The levels that are offered for another try at a game between two people.
const PARTNERS: [u8; 4] = [1, 3, 5, 8];

/// Two people may go on together, or one of them may take on the computer.
pub(super) fn partners<M: Clone>(lang: Lang) -> Dialog<Action<M>> {
    let levels = PARTNERS.into_iter().filter_map(Level::new);
    let levels =
        levels.map(|level| (Some(level), say!(lang, "review-partner", level = level.get())));
    let answers = std::iter::once((None, say!(lang, "review-together"))).chain(levels);
    let answers = answers.map(|(level, label)| (Action::TryAgain(level), label)).collect();
    Dialog::new(say!(lang, "review-try-again"), say!(lang, "review-try-with"), answers)
}

impl<R: Playable> Study<R> {
    pub(super) fn write_findings(&mut self, lang: Lang) {
        self.control.annotate(|tree, game, found| review::annotate(lang, tree, game, found));
    }

    /// What an event means while the look back is shown, where that is not its usual meaning.
    pub(super) fn look_back_action(&self, event: &Event) -> Option<Action<R::Move>> {
        let stage = self.control.look_back()?.stage(self.control.tree());
        let step = match *event {
            Event::Key(Key::Enter | Key::Char(' ')) => Step::Onward,
            Event::Key(Key::Right) if matches!(stage, Some(Stage::Punished(_))) => Step::Onward,
            Event::Key(Key::Tab) => Step::Better,
            Event::Key(Key::Down) => Step::Next,
            Event::Key(Key::Up) => Step::Previous,
            Event::Item(row) => Step::Row(row),
            Event::Key(Key::Esc) if !self.is_for_look_back => {
                return Some(Action::Toggle(Aid::LookBack));
            }
            Event::Key(TRY_AGAIN) => {
                return Some(match self.control.players().computer {
                    _ if self.second_try().status().ending().is_some() => Action::Nothing,
                    Some(_) => Action::TryAgain(None),
                    None => Action::Open(Menu::Partner),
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
            (TRY_AGAIN, msg!("review-do-try"), self.second_try().status().ending().is_none()),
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

    /// The game as it stood before the move that is being looked at.
    fn second_try(&self) -> damier_rules::Game<R> {
        let (record, look_back) = (self.control.record(), self.control.look_back());
        let before = look_back.map(|look_back| look_back.nodes()[look_back.ply(&record.tree)]);
        record.tree.game(before.unwrap_or(record.tree.cursor()), record.house())
    }

    /// A new game with no clock. The old one stays as it is.
    pub(super) fn try_again(&self, level: Option<Level>, cx: &mut Context) -> Go {
        let (game, players) = (self.second_try(), self.control.players());
        let side = !game.position().turn();
        let partner = level.map(|level| Opponent { side, level, seed: cx.rng.u64(..) });
        let setup = Setup { computer: partner.or(players.computer), ..players };
        Go::push(Route::Play(Table::new(game, setup).into(), None))
    }
}
