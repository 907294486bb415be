//! Looking at earlier positions while the game goes on.

use damier_app::control::game::Intent;
use damier_engine::Playable;

use super::Play;
use crate::tui::event::{Event, Key, Shortcut, Target};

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
