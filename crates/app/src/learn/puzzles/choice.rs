//! Which of the shipped puzzles suit a learner best. Each way of not suiting has a cost, in points
//! of rating, so that there is always something to set.

use damier_engine::advice::Motif;
use damier_rules::{GameKind, Kind};
use fastrand::Rng;

use super::pack::Packed;
use super::{EASIEST, History, Rating, Topic, Topics, stock};

/// Up to this rating, puzzles are taken from those for beginners while there are any.
const BEGINNING: Rating = 900;
/// From this level on, the next rule is brought in without delay: for someone who follows the
/// course, and for someone who does not.
const READY_ON_COURSE: Rating = 700;
const READY: Rating = 50;
const FIRST_SHOT: Rating = 500;

/// Puzzles that differ by less than this are as good as each other.
const CHANCE: u32 = 40;
const SAME_PATTERN: u32 = 40;
const NEW_TOPIC: u32 = 80;
pub const MET_BEFORE: u32 = 250;
const CROWDED: u32 = 300;
/// For a rule that the course will teach in its own time.
const AHEAD_OF_COURSE: u32 = 500;
const NOT_SOUGHT: u32 = 2_000;
pub const UNWANTED: u32 = 5_000;
const UNTAUGHT: u32 = 20_000;

/// The kind of puzzle that is wanted.
#[derive(Clone, Copy)]
pub struct Criteria {
    game: GameKind,
    rating: Rating,
    /// It is about one of these, unless there are none.
    about: Topics,
    ceiling: Option<Rating>,
    /// It may need one more than these, which it then tells.
    known: Topics,
    /// The one that it should bring in.
    sought: Option<Topic>,
    is_on_course: bool,
    /// The patterns of the last two puzzles, the latest first.
    after: [Option<Motif>; 2],
}

impl Criteria {
    /// For someone who knows everything.
    pub fn new(game: GameKind, rating: Rating, about: Topics) -> Criteria {
        let (known, after) = (Topic::all(game).collect(), [None; 2]);
        Criteria {
            game,
            rating,
            about,
            ceiling: None,
            known,
            sought: None,
            is_on_course: false,
            after,
        }
    }

    /// For a learner, who has been taught or has shown the topics that are `known`.
    pub fn suiting(
        history: &History,
        known: Topics,
        is_on_course: bool,
        about: Topics,
    ) -> Criteria {
        let (game, level) = (history.game, &history.level);
        let (ceiling, after) = (level.ceiling(), history.patterns);
        let any = Criteria::new(game, level.comfortable(), about);
        let suiting = Criteria { ceiling, known, is_on_course, after, ..any };
        let is_ready = level.solves > 0 && suiting.is_ready() || known == Topics::NONE;
        Criteria {
            sought: suiting.next_rule().filter(|_| about == Topics::NONE && is_ready),
            ..suiting
        }
    }

    /// The same for a whole sheet. Nothing is taught on paper, so someone who has shown nothing is
    /// taken to know the rules.
    pub fn on_paper(history: &History, known: Topics, about: Topics) -> Criteria {
        let rules = Topic::rules(history.game).iter().copied().collect();
        let known = if known == Topics::NONE { rules } else { known };
        Criteria {
            known,
            is_on_course: true,
            ..Criteria::new(history.game, history.comfortable(), about)
        }
    }

    /// The same for a timed run, which sets its own pace and leaves no answers to go by.
    pub fn in_a_run(self, rating: Rating, after: [Option<Motif>; 2]) -> Criteria {
        let run = Criteria { rating, after, ceiling: None, ..self };
        Criteria { sought: run.next_rule().filter(|_| run.is_ready()), ..run }
    }

    fn is_ready(&self) -> bool {
        self.rating >= if self.is_on_course { READY_ON_COURSE } else { READY }
    }

    fn next_rule(&self) -> Option<Topic> {
        // Nearly every combination in draughts rests on the shot.
        let is_due = self.game == GameKind::Draughts && self.rating >= FIRST_SHOT;
        let shot = is_due.then_some(Topic::Motif(Motif::Shot));
        Topic::rules(self.game).iter().copied().chain(shot).find(|&rule| !self.known.has(rule))
    }

    /// The `count` puzzles that suit it best, in a random order. `staleness` gives a cost by id.
    pub fn nearest(
        self,
        count: usize,
        staleness: impl Fn(&str) -> u32,
        rng: &mut Rng,
    ) -> Vec<Packed<'static>> {
        let costed =
            |it: Packed<'static>| (self.cost(&it) + staleness(&it.id()) + rng.u32(..CHANCE), it);
        let mut all: Vec<_> = stock(self.game).filter(|it| self.is_about(it)).map(costed).collect();
        all.sort_by_key(|&(cost, _)| cost);
        let mut found: Vec<_> = all.into_iter().take(count).map(|(_, it)| it).collect();
        rng.shuffle(&mut found);
        found
    }

    /// Whether a puzzle will do, however far it is from the rating.
    pub fn allows(&self, puzzle: &Packed) -> bool {
        self.is_about(puzzle) && self.cost(puzzle) < UNWANTED
    }

    fn is_about(&self, puzzle: &Packed) -> bool {
        self.about == Topics::NONE || puzzle.subjects.meets(self.about)
    }

    fn cost(&self, puzzle: &Packed) -> u32 {
        let charge = |holds: bool, cost: u32| u32::from(holds) * cost;
        let repeats = self.after.map(|it| self.about == Topics::NONE && it == puzzle.pattern());
        u32::from(puzzle.rating.abs_diff(self.rating))
            + charge(self.rating < BEGINNING && !puzzle.is_for_beginners(), CROWDED)
            + charge(self.ceiling.is_some_and(|it| puzzle.rating > it.max(EASIEST)), UNWANTED)
            + charge(repeats[0], if repeats[1] { UNWANTED } else { SAME_PATTERN })
            + charge(self.sought.is_some_and(|it| !puzzle.subjects.has(it)), NOT_SOUGHT)
            + self.cost_of_teaching(puzzle)
    }

    fn cost_of_teaching(&self, puzzle: &Packed) -> u32 {
        let new = puzzle.needs - self.known;
        let is_rule = Topic::rules(self.game).iter().any(|&rule| new.has(rule));
        // A sentence does not teach a rule on a crowded board, nor the flying king anywhere.
        let is_told = puzzle.subjects.meets(new)
            && !new.has(Kind::FlyingKing)
            && (!is_rule || puzzle.is_first_step());
        match new.count() {
            0 => 0,
            1 if is_told
                && (new.meets(self.about) || self.sought.is_some_and(|it| new.has(it))) =>
            {
                0
            }
            1 if is_told && is_rule && self.is_on_course => AHEAD_OF_COURSE,
            1 if is_told => NEW_TOPIC,
            count => count * UNTAUGHT,
        }
    }
}
