//! What ends a search: a count of nodes, a deadline, or another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// The clock and the flag are looked at once in this many nodes.
const POLL: u64 = 256;

/// Cancels thinking from another thread. Clones share one flag, which stays raised.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Makes whatever was given this flag return at once.
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The work that a search may still do.
pub struct Budget {
    spent: u64,
    nodes: u64,
    time: Option<(Instant, Duration)>,
    stop: Stop,
    is_out: bool,
}

impl Budget {
    /// A budget that lasts equally long on every machine.
    pub fn nodes(nodes: u64, stop: &Stop) -> Budget {
        Budget { spent: 0, nodes, time: None, stop: stop.clone(), is_out: false }
    }

    /// The same, but over once `time` has passed from now.
    pub fn within(self, time: Option<Duration>) -> Budget {
        Budget { time: time.map(|time| (Instant::now(), time)), ..self }
    }

    /// Counts a node, and says whether the budget allows it.
    #[inline]
    pub fn spend(&mut self) -> bool {
        self.spent += 1;
        if self.spent > self.nodes || self.spent.is_multiple_of(POLL) && self.is_interrupted() {
            self.is_out = true;
        }
        !self.is_out
    }

    /// Whether it has run out. Results computed since then must be discarded.
    #[inline]
    pub fn is_out(&self) -> bool {
        self.is_out
    }

    /// How many nodes have been searched.
    pub fn spent(&self) -> u64 {
        self.spent.min(self.nodes)
    }

    /// Roughly how many nodes a fast machine gets through on this budget.
    pub fn reach(&self) -> u64 {
        const NODES_A_MILLISECOND: u128 = 2_000;
        let timed = self.time.map_or(u128::MAX, |(_, time)| time.as_millis() * NODES_A_MILLISECOND);
        timed.min(self.nodes.into()) as u64
    }

    fn is_interrupted(&self) -> bool {
        self.stop.is_raised() || self.time.is_some_and(|(start, time)| start.elapsed() >= time)
    }
}
