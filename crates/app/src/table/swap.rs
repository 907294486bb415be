//! Turning the board: each player goes on with the other's position.

use std::time::Instant;

use damier_engine::Playable;
use damier_engine::score::UNIT;
use damier_rules::{Rules, Side};

use super::{Setup, Table, TableState};

impl<R: Rules> Table<R> {
    /// Two people may, in a friendly game that has begun.
    pub fn can_swap(&self) -> bool {
        let is_friendly = self.setup.computer.is_none() && !self.setup.strict;
        is_friendly && self.verdict().is_none() && self.last_move().is_some()
    }

    /// Each player keeps their own clock and coach. The game then counts for no rating or score.
    pub fn swap_sides(&mut self, now: Instant) {
        self.pause(now);
        let has_swapped = !self.setup.has_swapped;
        self.setup = Setup { has_swapped, is_unrated: true, ..self.setup.swapped(0) };
        self.help.reverse();
        self.was_warned.reverse();
        self.clocks.iter_mut().for_each(super::Clocks::swap);
        self.state = TableState::default();
    }
}

impl<R: Playable> Table<R> {
    /// The side that is ahead by a rook, or by three men, beyond any odds that it was given.
    pub fn far_ahead(&self) -> Option<Side> {
        let least = if R::MUST_CAPTURE { 3 * UNIT } else { 5 * UNIT };
        let lead = |at: &R, side| if at.turn() == side { at.material() } else { -at.material() };
        let gained = |side| lead(self.position(), side) - lead(self.tree.start(), side).max(0);
        // In the middle of an exchange, nobody is.
        let is_calm = self.last_move().is_some_and(|(before, mv)| before.taken(mv).is_empty());
        Side::BOTH
            .into_iter()
            .find(|&side| gained(side) >= least)
            .filter(|_| is_calm && self.can_swap())
    }
}
