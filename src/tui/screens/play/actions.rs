//! What keys, clicks and answers ask for on this screen.

use damier_app::control::game::Intent;
use damier_app::flow::Route;
use damier_app::learn::rulebook::Book;
use damier_app::store::games::studies;
use damier_engine::Playable;

use super::{Note, Play};
use crate::tui::Place;
use crate::tui::event::{Event, Key, Shortcut, Target};
use crate::tui::keymap::MATCH;
use crate::tui::shell::{Context, Go};
use crate::tui::widgets::copying;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Action<M> {
    Nothing,
    /// Plays the coach's warning on the board once more.
    ShowAgain,
    /// Something that is the controller's to decide.
    Do(Intent<M>),
    Flip,
    Scroll(isize),
    AskDraw,
    AskResign,
    Rematch,
    /// A game against the computer that is harder after a win, and easier after a loss.
    NextOpponent,
    Ladder,
    LookBack,
    Menu,
    Help,
    AskCopy,
    CopyPosition,
    CopyGame,
    /// Opens the page and the drill of the rule that was just broken.
    Practise,
    Settings,
    AskLeave,
    Leave,
}

impl<R: Playable> Play<R> {
    /// What an event asks for that the board has no use for.
    pub(super) fn shortcut(&self, event: &Event) -> Action<R::Move> {
        let (is_over, is_small) =
            (self.table().verdict().is_some(), self.table().setup.small.is_some());
        match *event {
            Event::Key(Key::Do(Shortcut::Undo)) => Action::Do(Intent::Undo),
            Event::Key(Key::Do(Shortcut::Redo)) => Action::Do(Intent::Redo),
            Event::Key(Key::Do(Shortcut::Hint)) => Action::Do(Intent::Hint),
            Event::Key(Key::Do(Shortcut::Adjust)) => Action::Do(Intent::Adjust),
            Event::Key(Key::Do(Shortcut::Pause)) => Action::Do(Intent::Pause),
            Event::Key(Key::Do(Shortcut::Draw)) => Action::AskDraw,
            Event::Key(Key::Do(Shortcut::Help)) => Action::Help,
            Event::Key(MATCH) if is_over => Action::Rematch,
            Event::Key(super::LOOK_BACK) if is_over && !is_small => Action::LookBack,
            Event::Key(Key::Enter) if is_over && is_small => Action::AskLeave,
            Event::Key(super::NEXT_OPPONENT) => Action::NextOpponent,
            Event::Key(super::LADDER) if self.table().has_ladder() => Action::Ladder,
            Event::Key(Key::Esc) => Action::Menu,
            Event::Scroll(rows) => Action::Scroll(rows),
            _ => Action::Nothing,
        }
    }

    pub(super) fn perform(&mut self, action: Action<R::Move>, cx: &mut Context) -> Go {
        let lang = cx.lang;
        match action {
            Action::ShowAgain => self.ask_for_controller(cx),
            Action::Nothing => {}
            Action::Do(intent) => self.act(intent, cx),
            Action::Flip => self.board.bottom = !self.board.bottom,
            Action::Scroll(rows) => {
                let longest = self.table().game().moves().len() / 2;
                self.scroll = self.scroll.saturating_add_signed(-rows).min(longest);
            }
            Action::AskDraw => self.ask_draw(lang),
            Action::AskResign => self.ask_resign(lang),
            Action::Rematch => {
                return Go::replace(Route::Play(self.game.rematch(cx.rng.u64(..)).into(), None));
            }
            Action::NextOpponent => {
                let next = self.game.next_opponent(cx.rng.u64(..));
                return next.map_or(Go::Stay, |next| Go::replace(Route::Play(next.into(), None)));
            }
            Action::Ladder => return Go::replace(Route::Ladder(R::GAME)),
            Action::LookBack => return Go::push(Route::LookBack(self.table().clone().into())),
            Action::Menu => self.open_menu(lang),
            Action::AskCopy => self.ask_copy(lang),
            Action::CopyPosition => {
                copying::position(self.table().tree().position(self.game.shown()), cx)
            }
            Action::CopyGame => return copying::game(&studies::to_share(self.table()), cx),
            Action::Help => return Go::push(Place::Help(R::GAME)),
            Action::Practise => return self.practise(),
            Action::Settings => return Go::push(Place::Settings(R::GAME)),
            Action::AskLeave if self.game.failure().is_some() => self.ask_leave(lang),
            Action::AskLeave | Action::Leave => return Go::Back,
        }
        Go::Stay
    }

    /// Opens the page of the refusal on show, if there is one.
    fn practise(&mut self) -> Go {
        let Some(Note::Refused(refusal)) = &self.note else { return Go::Stay };
        let Some(page) = Book::of(R::GAME).page(refusal.id()) else { return Go::Stay };
        Go::push(Route::Rule(
            R::GAME,
            page,
            Some((self.game.learner(), self.game.table().speaker())),
        ))
    }
}

pub(super) const EARLIER: Key = Key::PageUp;

impl<R: Playable> Play<R> {
    /// What an event means for the position on show, if anything. The arrows step too wherever
    /// they move no cursor. Whatever starts a move comes back to the game.
    pub(super) fn look(&self, event: &Event) -> Option<Intent<R::Move>> {
        let (tree, is_looking) = (self.table().tree(), self.game.is_looking());
        let (shown, is_watching) =
            (tree.plies(self.game.shown()), is_looking || self.table().verdict().is_some());
        Some(Intent::Look(match *event {
            Event::Key(EARLIER) => shown.saturating_sub(1),
            Event::Key(Key::PageDown) => shown + 1,
            Event::Key(Key::Left) if is_watching => shown.saturating_sub(1),
            Event::Key(Key::Right) if is_watching => shown + 1,
            Event::Key(Key::Home) if !self.board.is_typing() => 0,
            Event::Click(Target::Node(id)) if tree.contains(id) => tree.plies(id),
            Event::Key(Key::Do(Shortcut::Flip)) => return None,
            Event::Key(_) | Event::Press(_) | Event::Paste(_) if is_looking => usize::MAX,
            _ => return None,
        }))
    }
}
