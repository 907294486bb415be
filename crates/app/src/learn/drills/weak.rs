//! Which of a learner's rules are weak, and when each is due.

use damier_rules::GameKind;
use jiff::civil::Date;

use super::{Plan, Topic};
use crate::store::progress::GameProgress;

/// Refusals that a stray click or key brings about as often as not knowing the rule does.
const SLIPS: [&str; 5] =
    ["unreadable", "empty-square", "not-your-piece", "light-square", "game-over"];
/// How many of one slip make it a weak rule.
const HABIT: u32 = 3;

/// The drills to bring back, as they stand on one day.
pub struct Weak {
    /// Those that are due, the rule most often broken first.
    pub due: Vec<Topic>,
    /// The others, each with the days until it is due, the soonest first.
    pub later: Vec<(i32, Topic)>,
}

impl Weak {
    /// A round on the rules that are due, or else on those that soon will be.
    pub fn plan(&self) -> Plan {
        let later = self.later.iter().map(|&(_, topic)| topic);
        Plan::Weak(if self.due.is_empty() { later.collect() } else { self.due.clone() })
    }

    pub fn of(record: &GameProgress, game: GameKind, today: Date) -> Weak {
        let topic = |id: &str| {
            let rule = record.rules.get(id)?;
            let is_weak = !SLIPS.contains(&id) || rule.wrong > 0 || rule.refusals >= HABIT;
            Topic::of_rule(game, id).filter(|_| is_weak)
        };
        let waiting = record.rules.iter().filter_map(|(id, rule)| {
            let days = today.until(rule.due.filter(|&due| due > today)?).ok()?.get_days();
            Some((days, topic(id)?))
        });
        let mut later: Vec<_> = waiting.collect();
        later.sort_by_key(|&(days, _)| days);
        Weak { due: record.due(today).into_iter().filter_map(topic).collect(), later }
    }
}
