//! What a learner's answers in one game add up to: a rating, and a tally for each motif.

use std::collections::{BTreeMap, HashMap, HashSet};

use damier_engine::advice::Motif;
use damier_rules::GameKind;
use jiff::civil::Date;

use super::level::Level;
use super::{Rating, Topic, Topics};
use crate::learn::Skill;
use crate::store::events::{Answer, AnswerOutcome, Deed, KeptMistake};

/// A motif is judged by so many of the latest answers, and not before the first few.
const RECENT: u32 = 20;
const ENOUGH: u32 = 3;
/// A first puzzle that is rated below this marks a start from the very beginning.
const BEGINNING: Rating = 400;
/// For so many answers from there, a rating keeps this far ahead of the hardest puzzle solved.
const PROVISIONAL: usize = 20;
const AHEAD: Rating = 100;

#[derive(Clone, Debug)]
pub struct History {
    pub(super) game: GameKind,
    skill: Skill,
    is_from_beginning: bool,
    pub(super) level: Level,
    /// What was needed by the puzzles that were solved unaided.
    pub shown: Topics,
    /// The patterns of the last two puzzles, the latest first.
    pub(super) patterns: [Option<Motif>; 2],
    /// The rating after each answer that changed it.
    pub curve: Vec<(Date, Rating)>,
    /// The puzzles that have been met, by id.
    met: HashMap<String, Met>,
    solved: usize,
    motifs: BTreeMap<Motif, Tally>,
    pub best_run: Option<u32>,
    /// From the learner's games, the oldest first.
    mistakes: Vec<KeptMistake>,
    mistake_ids: HashSet<String>,
    pub answers: usize,
    /// The day of the last answer.
    pub last_day: Option<Date>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Met {
    was_solved: bool,
    /// The day on which it was last missed, if it is to come back.
    missed: Option<Date>,
}

/// The latest answers on a motif.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub tried: u32,
    /// A bit for each, set if it was solved unaided.
    bits: u32,
}

impl Tally {
    pub fn solved(self) -> u32 {
        self.bits.count_ones()
    }

    fn percent(self) -> u32 {
        100 * self.solved() / self.tried.max(1)
    }

    pub fn is_strong(self) -> bool {
        self.tried >= ENOUGH && self.percent() >= 80
    }

    pub fn is_weak(self) -> bool {
        self.tried >= ENOUGH && self.percent() <= 60
    }
}

impl History {
    pub fn new(game: GameKind) -> History {
        History {
            game,
            skill: Skill::SOLVER,
            is_from_beginning: false,
            level: Level::default(),
            shown: Topics::NONE,
            patterns: [None; 2],
            curve: Vec::new(),
            met: HashMap::new(),
            solved: 0,
            motifs: BTreeMap::new(),
            best_run: None,
            mistakes: Vec::new(),
            mistake_ids: HashSet::new(),
            answers: 0,
            last_day: None,
        }
    }

    pub fn add(&mut self, day: Date, deed: &Deed) {
        match deed {
            Deed::Answer(answer) => self.add_answer(day, answer),
            Deed::Run { solved } => self.best_run = self.best_run.max(Some(*solved)),
            Deed::Mistake(mistake) if self.mistake_ids.insert(mistake.id.clone()) => {
                self.mistakes.push(mistake.clone());
            }
            Deed::Placed(placed) if self.curve.is_empty() => {
                self.skill.place(placed.solving);
                self.level.place(placed.solving);
            }
            _ => {}
        }
    }

    /// Only the first meeting with a puzzle says how good the learner is.
    fn add_answer(&mut self, day: Date, Answer { id, rating, motifs, outcome, shows }: &Answer) {
        let is_clean = *outcome == AnswerOutcome::Solved;
        (self.last_day, self.answers) = (Some(day), self.answers + 1);
        let known = self.met.len();
        let met = self.met.entry(id.clone()).or_default();
        self.solved += usize::from(is_clean && !met.was_solved);
        *met = Met { was_solved: met.was_solved || is_clean, missed: (!is_clean).then_some(day) };
        let (is_new, motifs) = (self.met.len() > known, Topics::named(self.game, motifs));
        self.patterns = [motifs.pattern(self.game), self.patterns[0]];
        if is_clean {
            // Old answers lack `shows`: their motifs and every rule count as shown.
            let rules = || motifs | Topic::rules(self.game).iter().copied().collect();
            self.shown |= shows.as_ref().map_or_else(rules, |it| Topics::named(self.game, it));
        }
        for &motif in Motif::of(self.game).iter().filter(|&&it| is_new && motifs.has(it)) {
            let Tally { tried, bits } = self.motifs.entry(motif).or_default();
            *bits = (*bits << 1 | u32::from(is_clean)) & ((1 << RECENT) - 1);
            *tried = RECENT.min(*tried + 1);
        }
        let score = match outcome {
            AnswerOutcome::Solved => 1.0,
            AnswerOutcome::Helped => 0.5,
            AnswerOutcome::Missed => 0.0,
        };
        if let Some(puzzle) = *rating {
            let rating = is_new.then(|| self.rate(day, puzzle, score));
            self.level.add(puzzle, score, rating);
        }
    }

    fn rate(&mut self, day: Date, puzzle: Rating, score: f32) -> Rating {
        if self.curve.is_empty() && puzzle < BEGINNING {
            (self.skill, self.is_from_beginning) = (Skill::BEGINNER, true);
        }
        self.skill.update(puzzle.into(), score);
        if self.is_from_beginning && self.curve.len() < PROVISIONAL && score == 1.0 {
            self.skill.place(self.rating().max(puzzle.saturating_add(AHEAD)));
        }
        self.curve.push((day, self.rating()));
        self.rating()
    }

    pub fn rating(&self) -> Rating {
        self.skill.rating()
    }

    /// The rating of the puzzles that the learner solves about three times in four.
    pub fn comfortable(&self) -> Rating {
        self.level.comfortable()
    }

    /// How many of the latest puzzles have been missed, in a row.
    pub fn misses(&self) -> u16 {
        self.level.misses
    }

    /// How many different puzzles have been solved unaided.
    pub fn solved(&self) -> usize {
        self.solved
    }

    fn met(&self, id: &str) -> Option<&Met> {
        self.met.get(id)
    }

    pub fn has_met(&self, id: &str) -> bool {
        self.met(id).is_some()
    }

    pub fn has_solved(&self, id: &str) -> bool {
        self.met(id).is_some_and(|it| it.was_solved)
    }

    /// Whether a puzzle was missed on an earlier day, and has not been solved since.
    pub fn is_due(&self, id: &str, today: Date) -> bool {
        self.met(id).and_then(|it| it.missed).is_some_and(|day| day < today)
    }

    pub fn has_mistake(&self, id: &str) -> bool {
        self.mistake_ids.contains(id)
    }

    /// The mistakes from games that are new or due, the latest first.
    pub fn open_mistakes(&self, today: Date) -> impl Iterator<Item = &KeptMistake> {
        let is_open = move |it: &&KeptMistake| !self.has_met(&it.id) || self.is_due(&it.id, today);
        self.mistakes.iter().rev().filter(is_open)
    }

    /// The first day on which one of them is open, if any ever is.
    pub fn mistakes_from(&self) -> Option<Date> {
        let from = |it: &KeptMistake| match self.met(&it.id) {
            Some(met) => met.missed?.tomorrow().ok(),
            None => Some(Date::ZERO),
        };
        self.mistakes.iter().filter_map(from).min()
    }

    pub fn tally(&self, motif: Motif) -> Tally {
        self.motifs.get(&motif).copied().unwrap_or_default()
    }

    /// The motifs that have been met: the weak ones first, and then from the least solved up.
    pub fn ranked_motifs(&self) -> Vec<(Motif, Tally)> {
        let mut all: Vec<_> = self.motifs.iter().map(|(&motif, &tally)| (motif, tally)).collect();
        all.sort_by_key(|(_, tally)| (!tally.is_weak(), tally.is_strong(), tally.percent()));
        all
    }
}
