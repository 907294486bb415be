//! A learner's stars and weak rules in one game.

use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Deserializer, Serialize, de};

/// The days until a weak rule comes back, after each practice in a row that went well.
const INTERVALS: [i32; 5] = [1, 3, 7, 14, 30];

/// One learner's progress in one game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct GameProgress {
    /// The lesson in which a task was last solved.
    pub lesson: Option<String>,
    /// By lesson, then by task.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    stars: BTreeMap<String, BTreeMap<String, u8>>,
    /// By rule id.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub rules: BTreeMap<String, RuleProgress>,
}

/// How a learner has fared with one rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct RuleProgress {
    /// Moves refused in real games.
    pub refusals: u32,
    /// Drills answered rightly.
    pub right: u32,
    /// Drills answered wrongly.
    pub wrong: u32,
    /// The practices that went well since the last mistake, counting one for each due date.
    pub streak: u32,
    /// When to practise next. A rule that was never broken, or has been mastered, has no date.
    #[serde(deserialize_with = "day", skip_serializing_if = "Option::is_none")]
    pub due: Option<Date>,
}

impl GameProgress {
    /// The most stars ever earned are kept.
    pub fn solve(&mut self, lesson: &str, task: &str, stars: u8) {
        self.lesson = Some(lesson.to_owned());
        let best = self.stars.entry(lesson.into()).or_default().entry(task.into()).or_default();
        *best = stars.max(*best);
    }

    /// Counts a move that was refused in a real game.
    pub fn refuse(&mut self, rule: &str, today: Date) {
        let rule = self.rules.entry(rule.into()).or_default();
        rule.refusals = rule.refusals.saturating_add(1);
        (rule.streak, rule.due) = (0, Some(today));
    }

    pub fn drill(&mut self, rule: &str, right: bool, today: Date) {
        self.rules.entry(rule.into()).or_default().drilled(right, today);
    }

    /// Adds totals that were kept apart from these.
    pub fn add(&mut self, other: &GameProgress) {
        for (lesson, tasks) in &other.stars {
            let from = self.lesson.take();
            tasks.iter().for_each(|(task, &stars)| self.solve(lesson, task, stars));
            self.lesson = from;
        }
        self.lesson = other.lesson.clone().or(self.lesson.take());
        for (id, other) in &other.rules {
            let own = self.rules.entry(id.clone()).or_default();
            // The rule comes back as soon as either says.
            let is_sooner = own.due.is_none_or(|due| other.due.is_some_and(|other| other < due));
            *own = RuleProgress {
                refusals: own.refusals.saturating_add(other.refusals),
                right: own.right.saturating_add(other.right),
                wrong: own.wrong.saturating_add(other.wrong),
                ..if is_sooner { *other } else { *own }
            };
        }
    }

    pub fn has_stars(&self) -> bool {
        !self.stars.is_empty()
    }

    /// The stars earned for a task: 0 until it is solved, and 3 at most.
    pub fn stars(&self, lesson: &str, task: &str) -> u8 {
        self.stars.get(lesson).and_then(|tasks| tasks.get(task)).map_or(0, |&stars| stars.min(3))
    }

    /// The ids of the rules to practise `today`, the one most often broken first.
    pub fn due(&self, today: Date) -> Vec<&str> {
        let is_due = |(_, rule): &(_, &RuleProgress)| rule.due.is_some_and(|due| due <= today);
        let mut due: Vec<_> = self.rules.iter().filter(is_due).collect();
        due.sort_by_key(|(_, rule)| std::cmp::Reverse(rule.refusals.saturating_add(rule.wrong)));
        due.into_iter().map(|(id, _)| id.as_str()).collect()
    }
}

impl RuleProgress {
    fn drilled(&mut self, right: bool, today: Date) {
        if !right {
            self.wrong = self.wrong.saturating_add(1);
            (self.streak, self.due) = (0, Some(today));
            return;
        }
        self.right = self.right.saturating_add(1);
        if self.due.is_some_and(|due| due <= today) {
            let interval = INTERVALS.get(self.streak as usize);
            self.due = interval.map(|days| today.saturating_add(days.days()));
            self.streak = self.streak.saturating_add(1);
        }
    }
}

/// A date as `"2026-12-25"`, or without its quotes.
fn day<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Date>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum StoredDate {
        Quoted(Date),
        Bare(toml_edit::Datetime),
    }
    match StoredDate::deserialize(from)? {
        StoredDate::Quoted(date) => Ok(Some(date)),
        StoredDate::Bare(date) => date.to_string().parse().map(Some).map_err(de::Error::custom),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weak_rule_comes_back_at_growing_intervals_until_it_is_mastered() {
        let (mut progress, first) = (GameProgress::default(), Date::constant(2026, 3, 1));
        progress.refuse("must-capture", first);
        let mut practised = Vec::new();
        for day in 0..100 {
            let today = first + day.days();
            if progress.due(today) == ["must-capture"] {
                practised.push(day);
                progress.drill("must-capture", true, today);
                progress.drill("must-capture", true, today);
            }
        }
        assert_eq!(practised, [0, 1, 4, 11, 25, 55]);
        progress.drill("must-capture", false, first);
        assert_eq!(progress.due(first), ["must-capture"]);
    }
}
