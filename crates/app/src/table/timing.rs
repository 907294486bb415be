//! When the clocks of a table run, and what comes of a fallen flag.

use std::time::Instant;

use damier_rules::Rules;

use super::{Clocks, Table, Verdict};

impl<R: Rules> Table<R> {
    /// Ends the game if the player to move has no time left, and says whether it just has.
    pub fn check_flag(&mut self, now: Instant) -> bool {
        let side = self.turn();
        let has_fallen = self.is_running()
            && self.clocks().is_some_and(|clocks| clocks.left(side, now).is_zero());
        if has_fallen {
            self.decide(self.forfeit(side, Verdict::flag, Verdict::Flag), now);
        }
        has_fallen
    }

    pub fn is_running(&self) -> bool {
        self.clocks().is_some_and(Clocks::is_running)
    }

    /// Whether the running clock is near its end. It says so once for each player.
    pub fn warns_of_low_time(&mut self, now: Instant) -> bool {
        let side = self.turn();
        self.clocks().is_some_and(|clocks| clocks.is_running() && clocks.is_low(side, now))
            && !std::mem::replace(&mut self.was_warned[side as usize], true)
    }

    /// Whether there are clocks that stand still in the middle of a game.
    pub fn is_paused(&self) -> bool {
        self.can_run() && !self.is_running()
    }

    /// The clocks run from the first move to the end of the game.
    fn can_run(&self) -> bool {
        self.clocks.is_some() && self.verdict().is_none() && !self.game.moves().is_empty()
    }

    pub fn pause(&mut self, now: Instant) {
        if let Some(clocks) = &mut self.clocks {
            clocks.stop(now);
        }
    }

    pub fn resume(&mut self, now: Instant) {
        let (can_run, side) = (self.can_run(), self.turn());
        if let Some(clocks) = self.clocks.as_mut().filter(|_| can_run) {
            clocks.start(side, now);
        }
    }
}
