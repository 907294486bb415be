//! What a learner's answers in one game add up to: a rating, and a tally for each motif.

use std::collections::{BTreeMap, HashMap, HashSet};

use damier_engine::advice::Motif;
use damier_rules::GameKind;
use jiff::civil::Date;

use super::Rating;
use crate::store::puzzles::{Answer, AnswerOutcome, Deed, KeptMistake};

/// A motif is judged by so many of the latest answers, and not before the first few.
const RECENT: u32 = 20;
const ENOUGH: u32 = 3;

#[derive(Clone, Debug)]
pub struct History {
    game: GameKind,
    skill: Skill,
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
            skill: Skill::default(),
            curve: Vec::new(),
            met: HashMap::new(),
            solved: 0,
            motifs: BTreeMap::new(),
            best_run: None,
            mistakes: Vec::new(),
            mistake_ids: HashSet::new(),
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
            Deed::Mistake(_) => {}
        }
    }

    /// Only the first meeting with a puzzle says how good the learner is.
    fn add_answer(&mut self, day: Date, Answer { id, rating, motifs, outcome }: &Answer) {
        let is_clean = *outcome == AnswerOutcome::Solved;
        self.last_day = Some(day);
        let known = self.met.len();
        let met = self.met.entry(id.clone()).or_default();
        self.solved += usize::from(is_clean && !met.was_solved);
        *met = Met { was_solved: met.was_solved || is_clean, missed: (!is_clean).then_some(day) };
        if self.met.len() == known {
            return;
        }
        for &motif in Motif::of(self.game).iter().filter(|it| motifs.iter().any(|id| id == it.id()))
        {
            let Tally { tried, bits } = self.motifs.entry(motif).or_default();
            *bits = (*bits << 1 | u32::from(is_clean)) & ((1 << RECENT) - 1);
            *tried = RECENT.min(*tried + 1);
        }
        if let Some(rating) = *rating {
            let score = match outcome {
                AnswerOutcome::Solved => 1.0,
                AnswerOutcome::Helped => 0.5,
                AnswerOutcome::Missed => 0.0,
            };
            self.skill.update(rating, score);
            self.curve.push((day, self.rating()));
        }
    }

    pub fn rating(&self) -> Rating {
        self.skill.rating()
    }

    /// The rating of the puzzles that the learner solves about three times in four.
    pub fn comfortable(&self) -> Rating {
        self.skill.comfortable()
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

    pub fn tally(&self, motif: Motif) -> Tally {
        self.motifs.get(&motif).copied().unwrap_or_default()
    }

    /// The motifs that have been met: the weak ones first, and then from the least solved up.
    pub fn ranked_motifs(&self) -> Vec<(Motif, Tally)> {
        let mut all: Vec<_> = self.motifs.iter().map(|(&motif, &tally)| (motif, tally)).collect();
        all.sort_by_key(|(_, tally)| (!tally.is_weak(), tally.is_strong(), tally.percent()));
        all
    }

    /// The rating at the end of each day on which it changed.
    pub fn by_day(&self) -> Vec<(Date, Rating)> {
        self.curve.chunk_by(|a, b| a.0 == b.0).filter_map(|day| day.last().copied()).collect()
    }
}

/// A learner starts with the easiest puzzles, and the first successes lift the rating far.
const FIRST: Skill = Skill { rating: 800.0, deviation: 250.0 };
/// The deviation never falls below this, since learners go on learning.
const LEAST_DEVIATION: f32 = 65.0;
/// The most that one miss costs. The first would otherwise cost 200, and discourage a beginner.
const STEEPEST_FALL: f32 = 30.0;
const BOUNDS: (f32, f32) = (300.0, 3200.0);
/// A puzzle that is rated this much below a learner is solved three times in four: 400 log₁₀ 3.
const COMFORT: f32 = 191.0;

/// A learner's rating, by Glickman's Glicko system with each puzzle as one opponent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    rating: f32,
    deviation: f32,
}

impl Default for Skill {
    fn default() -> Skill {
        FIRST
    }
}

impl Skill {
    pub fn rating(self) -> Rating {
        (self.rating + 0.5) as Rating
    }

    /// The rating of the puzzles to set.
    pub fn comfortable(self) -> Rating {
        (self.rating - COMFORT) as Rating
    }

    /// Takes in a `score`, from 0 for a miss to 1, on a puzzle.
    pub fn update(&mut self, puzzle: Rating, score: f32) {
        const Q: f32 = std::f32::consts::LN_10 / 400.0;
        let expected = 1.0 / (1.0 + (Q * (f32::from(puzzle) - self.rating)).exp());
        let precision =
            1.0 / (self.deviation * self.deviation) + Q * Q * expected * (1.0 - expected);
        let change = (Q / precision * (score - expected)).max(-STEEPEST_FALL);
        self.rating = (self.rating + change).clamp(BOUNDS.0, BOUNDS.1);
        self.deviation = (1.0 / precision).sqrt().max(LEAST_DEVIATION);
    }
}
