//! `progress.toml`: what is remembered of each learner, and how each event changes it.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use damier_rules::GameKind;
use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Deserializer, Serialize, de};

use super::toml_file::{FileContents, MOST_LEARNERS, States, TomlFile};

pub type Progress = TomlFile<Learners>;

/// The days until a weak rule comes back, after each practice in a row that went well.
const INTERVALS: [i32; 5] = [1, 3, 7, 14, 30];

/// Something that a learner did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Took the keyboard.
    Arrived,
    /// Gave a name, having had none. A name that is taken changes nothing.
    Named(String),
    /// Solved a task. The most stars ever earned are kept.
    Solved { game: GameKind, lesson: String, task: String, stars: u8 },
    /// Had a move refused in a real game.
    Refused { game: GameKind, rule: String, today: Date },
    /// Answered a drill on a rule.
    Drilled { game: GameKind, rule: String, right: bool, today: Date },
}

/// Everyone's progress. Names that differ only in letter case are one learner.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Learners {
    #[serde(rename = "version", skip_serializing)]
    _version: u32,
    #[serde(default)]
    last: String,
    /// By name, then by game id.
    #[serde(default, rename = "learners")]
    by_name: BTreeMap<String, BTreeMap<String, GameProgress>>,
}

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
    #[serde(deserialize_with = "day")]
    pub due: Option<Date>,
}

impl Learners {
    /// Who was last at the keyboard. The empty name is the learner who gave none.
    pub fn last(&self) -> &str {
        &self.last
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.by_name.keys().map(String::as_str)
    }

    /// What `learner` has done in `game`.
    pub fn record(&self, learner: &str, game: GameKind) -> &GameProgress {
        static BLANK: GameProgress =
            GameProgress { lesson: None, stars: BTreeMap::new(), rules: BTreeMap::new() };
        let learner = self.known(learner).and_then(|name| self.by_name.get(name));
        learner.and_then(|games| games.get(game.id())).unwrap_or(&BLANK)
    }

    /// The spelling under which `learner` is known.
    pub fn known(&self, learner: &str) -> Option<&str> {
        let wanted = learner.trim().to_lowercase();
        self.names().find(|name| name.to_lowercase() == wanted)
    }

    fn entry(&mut self, name: String, game: GameKind) -> &mut GameProgress {
        self.by_name.entry(name).or_default().entry(game.id().to_owned()).or_default()
    }
}

impl FileContents for Learners {
    type Change = Event;

    fn has_room(&self, learner: &str, event: &Event) -> bool {
        self.by_name.len() < MOST_LEARNERS
            || self.known(learner).is_some()
            || matches!(event, Event::Named(new) if self.known(new).is_some())
    }

    fn apply(&mut self, learner: &str, event: &Event) {
        let name = self.known(learner).unwrap_or(learner.trim()).to_owned();
        match event {
            Event::Arrived => {
                self.by_name.entry(name.clone()).or_default();
                self.last = name;
            }
            Event::Named(new) => {
                if self.known(new).is_none() {
                    let learner = self.by_name.remove(&name).unwrap_or_default();
                    self.by_name.insert(new.trim().to_owned(), learner);
                }
                self.apply(new, &Event::Arrived);
            }
            Event::Solved { game, lesson, task, stars } => {
                let record = self.entry(name, *game);
                record.lesson = Some(lesson.clone());
                let tasks = record.stars.entry(lesson.clone()).or_default();
                let best = tasks.entry(task.clone()).or_default();
                *best = (*best).max(*stars);
            }
            Event::Refused { game, rule, today } => {
                let rule = self.entry(name, *game).rules.entry(rule.clone()).or_default();
                rule.refusals = rule.refusals.saturating_add(1);
                (rule.streak, rule.due) = (0, Some(*today));
            }
            Event::Drilled { game, rule, right, today } => {
                let rule = self.entry(name, *game).rules.entry(rule.clone()).or_default();
                rule.drilled(*right, *today);
            }
        }
    }

    fn states() -> &'static States<Learners> {
        static STATES: States<Learners> = States::new(BTreeMap::new());
        &STATES
    }
}

impl GameProgress {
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
