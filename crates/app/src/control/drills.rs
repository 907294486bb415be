//! A round of drills in progress: which question comes next, and what is kept of each answer.

use damier_engine::Playable;
use damier_rules::Side;
use fastrand::Rng;

use super::Learner;
use crate::learn::drills::{Dealer, Drill, Plan, Topic};
use crate::learn::rulebook::{Book, RulePage};
use crate::store::events::Deed;

/// The questions on one rule in a short drill. It is the size of a dealer's pack for a refusal.
const SHORT: usize = 4;
/// The questions in a round that is chosen from the menu.
const LONG: usize = 10;
/// The most weak rules in one round.
const WEAK_RULES: usize = 3;

pub struct DrillRound<R: Playable> {
    learner: Learner,
    /// The question in hand, or the last one.
    drill: Drill<R>,
    topic: Topic,
    /// They take turns, so that a learner cannot tell the rule from the last question.
    dealers: Vec<Dealer>,
    pub length: usize,
    pub is_endless: bool,
    /// For each question that has been answered, whether that was done at the first try.
    results: Vec<bool>,
    /// How many questions have been left behind.
    passed: usize,
}

impl<R: Playable> DrillRound<R> {
    pub fn new(plan: &Plan, learner: &Learner, rng: &mut Rng) -> Self {
        let (topics, each) = match plan {
            Plan::Short(topic, _) => (vec![*topic], SHORT),
            Plan::Endless(topic) => (vec![*topic], LONG),
            Plan::Weak(topics) if topics.is_empty() => (vec![Topic::Reach(None)], SHORT),
            Plan::Weak(topics) => (topics.iter().copied().take(WEAK_RULES).collect(), SHORT),
        };
        let dealer = |&topic: &Topic| match *plan {
            Plan::Short(_, side) => Dealer::gentle(topic, side, rng.u64(..)),
            Plan::Weak(_) => Dealer::gentle(topic, Side::White, rng.u64(..)),
            Plan::Endless(_) => Dealer::new(topic, rng.u64(..)),
        };
        let mut dealers: Vec<_> = topics.iter().map(dealer).collect();
        DrillRound {
            learner: learner.clone(),
            drill: dealers[0].deal(),
            topic: topics[0],
            dealers,
            length: each * topics.len(),
            is_endless: matches!(plan, Plan::Endless(_)),
            results: Vec::new(),
            passed: 0,
        }
    }

    pub fn results(&self) -> &[bool] {
        &self.results
    }

    /// How many were right at the first try.
    pub fn right(&self) -> usize {
        self.results.iter().filter(|&&right| right).count()
    }

    /// The index of the question in hand.
    pub fn passed(&self) -> usize {
        self.passed
    }

    pub fn is_over(&self) -> bool {
        self.passed == self.length
    }

    pub fn is_mixed(&self) -> bool {
        self.dealers.len() > 1
    }

    pub fn drill(&self) -> &Drill<R> {
        &self.drill
    }

    pub fn topic(&self) -> Topic {
        self.topic
    }

    /// The page of the question's rule, unless naming the rule would give the answer away.
    pub fn page(&self) -> Option<&'static RulePage> {
        let is_secret = self.topic == Topic::Legal(None) && self.results.len() == self.passed;
        Book::of(R::GAME).page(self.drill.rule).filter(|_| !is_secret)
    }

    /// Counts and records a solution of the question in hand, if it is the first.
    pub fn solve(&mut self, stars: u8) {
        if self.results.len() > self.passed {
            return;
        }
        let right = stars == 3;
        self.results.push(right);
        if right {
            self.dealer().succeed();
        }
        let rule = self.drill.rule.to_owned();
        self.learner.note(R::GAME, Deed::Drilled { rule, right });
    }

    /// Goes on to the next question, or after the end, to the first of a new round. A question
    /// that was not solved counts as missed.
    pub fn go_on(&mut self) {
        self.passed = if self.is_over() { 0 } else { self.passed + 1 };
        self.results.resize(self.passed, false);
        if !self.is_over() {
            (self.topic, self.drill) = (self.dealer().topic(), self.dealer().deal());
        }
    }

    fn dealer(&mut self) -> &mut Dealer {
        let turn = self.passed % self.dealers.len();
        &mut self.dealers[turn]
    }
}
