//! The two clocks: when they run, and what comes of a fallen flag. They remember every move, so
//! that undo can restore them.

use std::time::{Duration, Instant};

use damier_rules::{Rules, Side};

use super::{Bonus, Period, Table, TimeControl, Verdict};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clocks {
    controls: [TimeControl; 2],
    /// Who played the game's first move.
    first: Side,
    /// The mover's time after each move, those that were undone too.
    history: Vec<Duration>,
    /// The time of each side, when a clock was last started or stopped.
    left: [Duration; 2],
    /// How many plies have been played.
    plies: usize,
    /// How much of this turn's delay had passed when a clock was last started or stopped.
    waited: Duration,
    running: Option<(Side, Instant)>,
}

impl Clocks {
    /// Full clocks, in a game of which `plies` were played without them.
    pub(super) fn new(controls: [TimeControl; 2], first: Side, plies: usize) -> Clocks {
        let mut left = controls.map(TimeControl::base);
        let after = |ply: usize| {
            let side = mover(first, ply) as usize;
            left[side] += controls[side].granted_after(ply / 2 + 1);
            left[side]
        };
        let history = (0..plies).map(after).collect();
        Clocks::restore(controls, first, history, [None; 2])
    }

    /// Stopped clocks after the moves of `history`. A side has the time of its last move, unless
    /// `left` knows better.
    pub fn restore(
        controls: [TimeControl; 2],
        first: Side,
        history: Vec<Duration>,
        left: [Option<Duration>; 2],
    ) -> Clocks {
        let mut clocks = Clocks {
            controls,
            first,
            history,
            left: Default::default(),
            plies: 0,
            waited: Duration::ZERO,
            running: None,
        };
        clocks.rewind(clocks.history.len());
        clocks.left = [0, 1].map(|side| left[side].unwrap_or(clocks.left[side]));
        clocks
    }

    pub fn left(&self, side: Side, now: Instant) -> Duration {
        let delay = self.delay(side).saturating_sub(self.waited);
        self.left[side as usize].saturating_sub(self.spent(side, now).saturating_sub(delay))
    }

    /// How much longer a running clock waits before it counts down.
    pub fn delay_left(&self, side: Side, now: Instant) -> Option<Duration> {
        self.running.filter(|&(running, _)| running == side)?;
        self.delay(side)
            .checked_sub(self.waited + self.spent(side, now))
            .filter(|left| !left.is_zero())
    }

    /// The period of a side's next move, and how many moves are left to make in it.
    pub fn period(&self, side: Side) -> (Period, Option<usize>) {
        let made = (self.plies + usize::from(side == self.first)) / 2;
        self.controls[side as usize].period_after(made)
    }

    fn delay(&self, side: Side) -> Duration {
        if let Bonus::Delay(delay) = self.period(side).0.bonus { delay } else { Duration::ZERO }
    }

    /// How long a side's clock has been running.
    fn spent(&self, side: Side, now: Instant) -> Duration {
        let since = self.running.filter(|&(running, _)| running == side);
        since.map(|(_, since)| now.saturating_duration_since(since)).unwrap_or_default()
    }

    /// Says where the game stands, if that is before the last move of the history.
    pub(super) fn stand_at(&mut self, plies: usize) {
        self.plies = plies;
    }

    /// Gives each stopped clock to the other side.
    pub(super) fn swap(&mut self) {
        self.controls.reverse();
        self.left.reverse();
    }

    /// The time of a side when a clock was last started or stopped.
    pub fn noted(&self, side: Side) -> Duration {
        self.left[side as usize]
    }

    /// The mover's time after the move with this index.
    pub fn after_move(&self, ply: usize) -> Option<Duration> {
        self.history.get(ply).copied()
    }

    /// Whether a side is down to a tenth of its time, taken as 10 seconds at least and 60 at most.
    pub fn is_low(&self, side: Side, now: Instant) -> bool {
        let tenth = self.controls[side as usize].base() / 10;
        self.left(side, now) < tenth.clamp(Duration::from_secs(10), Duration::from_secs(60))
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub(super) fn start(&mut self, side: Side, now: Instant) {
        self.stop(now);
        self.running = Some((side, now));
    }

    pub(super) fn stop(&mut self, now: Instant) {
        self.left = Side::BOTH.map(|side| self.left(side, now));
        self.waited += self.spent(mover(self.first, self.plies), now);
        self.running = None;
    }

    /// Stops the mover's clock and adds the increment and any new period, once `plies` have been played.
    pub(super) fn press(&mut self, plies: usize, now: Instant) {
        let ply = plies.saturating_sub(1);
        let side = mover(self.first, ply) as usize;
        self.stop(now);
        let control = self.controls[side];
        if let Bonus::Increment(increment) = control.period_after(ply / 2).0.bonus {
            self.left[side] = self.left[side].saturating_add(increment);
        }
        self.left[side] = self.left[side].saturating_add(control.granted_after(ply / 2 + 1));
        (self.plies, self.waited) = (plies, Duration::ZERO);
        self.history.truncate(ply);
        self.history.push(self.left[side]);
    }

    /// Gives a time to each undone move up to `plies`: that of the mover's move before it.
    pub(super) fn extend_history(&mut self, plies: usize) {
        for ply in self.history.len()..plies {
            self.history.push(self.left[mover(self.first, ply) as usize]);
        }
    }

    /// Stops both clocks at what they showed once `plies` had been played.
    pub(super) fn rewind(&mut self, plies: usize) {
        (self.running, self.plies, self.waited) = (None, plies, Duration::ZERO);
        self.left = self.controls.map(TimeControl::base);
        for (ply, &time) in
            self.history.iter().enumerate().take(plies).skip(plies.saturating_sub(2))
        {
            self.left[mover(self.first, ply) as usize] = time;
        }
    }
}

fn mover(first: Side, ply: usize) -> Side {
    if ply.is_multiple_of(2) { first } else { !first }
}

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
