//! A round of drills in progress: which question comes next, and what is kept of each answer.

use damier_rules::{Rules, Side};
use fastrand::Rng;
use jiff::civil::Date;

use crate::learn::drills::{Dealer, Drill, Plan, Topic};
use crate::store::progress::Event;

/// The questions on one rule in a short drill. It is the size of a dealer's pack for a refusal.
const SHORT: usize = 4;
/// The questions in a round that is chosen from the menu.
const LONG: usize = 10;
/// The most weak rules in one round.
const WEAK_RULES: usize = 3;

pub struct DrillRound {
    /// They take turns, so that a learner cannot tell the rule from the last question.
    dealers: Vec<Dealer>,
    pub length: usize,
    pub is_endless: bool,
    /// For each question that has been answered, whether that was done at the first try.
    results: Vec<bool>,
    /// How many questions have been left behind.
    passed: usize,
}

impl DrillRound {
    pub fn new(plan: &Plan, rng: &mut Rng) -> DrillRound {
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
        DrillRound {
            dealers: topics.iter().map(dealer).collect(),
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

    /// The question whose turn it is.
    pub fn deal<R: Rules>(&mut self) -> (Topic, Drill<R>) {
        let turn = self.passed % self.dealers.len();
        (self.dealers[turn].topic(), self.dealers[turn].deal())
    }

    /// Counts the first solution of the question in hand, and gives what to record of it.
    pub fn solve<R: Rules>(&mut self, rule: &str, stars: u8, today: Date) -> Option<Event> {
        let right = stars == 3;
        (self.results.len() == self.passed).then(|| {
            self.results.push(right);
            let turn = self.passed % self.dealers.len();
            if right {
                self.dealers[turn].succeed();
            }
            Event::Drilled { game: R::GAME, rule: rule.to_owned(), right, today }
        })
    }

    /// Leaves the question in hand. One that was not solved counts as missed.
    pub fn pass(&mut self) {
        self.passed += 1;
        self.results.resize(self.passed, false);
    }

    pub fn begin_again(&mut self) {
        (self.results, self.passed) = (Vec::new(), 0);
    }
}
