//! A round of puzzles: which one comes next, for whom, and what is kept of each answer.

pub mod file;
#[cfg(test)]
mod learners;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::time::{Duration, Instant};

use damier_engine::Playable;
use damier_engine::advice::Motif;
use damier_record::GameFile;
use fastrand::Rng;
use file::Feed;

use super::exercise::{Exercise, Phase};
use super::{Learner, Services};
use crate::learn::course::Course;
use crate::learn::puzzles::{
    Criteria, MET_BEFORE, Puzzle, Rating, Topic, Topics, daily, from_mistake, stock,
};
use crate::store::events::{Answer, AnswerOutcome, Deed};
use crate::table::PersonId;

/// How long a timed run lasts. Only the time in which the solver may move is counted.
pub const RUN: Duration = Duration::from_secs(180);
/// How many puzzles each player has in a duel.
pub const DUEL: usize = 5;
/// How many follow a lesson.
const AFTER_LESSON: usize = 5;
/// After so many misses in a row, a puzzle that is rated below this shows its move.
const STUCK: u16 = 3;
const PLAINEST: Rating = 100;
/// One puzzle in so many is one that was missed, while there are any.
const SECOND_CHANCES: usize = 3;
/// A run starts this far below the learner's level, and climbs so much with each puzzle solved.
const RUN_UP: Rating = 300;
const RUN_STEP: Rating = 30;

/// Which puzzles are set.
#[derive(Clone)]
pub enum Plan {
    /// At the learner's level, without end, and with those that were missed coming back.
    Level(Option<Motif>),
    /// A few on what the lesson with this index teaches.
    Lesson(usize),
    Daily,
    /// Against the clock, ever harder, with no hint and no second try.
    Run,
    /// In turn with this person, each at their own level.
    Duel(PersonId),
    Mistakes,
    /// Those of a file, in its order, from the game of this number.
    File(GameFile, Option<Motif>, usize),
}

pub struct PuzzleRound<R: Playable> {
    pub plan: Plan,
    /// Two take turns in a duel.
    solvers: Vec<Learner>,
    services: Services,
    rng: Rng,
    /// There is none until a file has given its first.
    exercise: Option<Exercise<R>>,
    feed: Option<Feed<R>>,
    state: RoundState,
    /// The ids of the puzzles that have been set.
    dealt: HashSet<String>,
    /// How many puzzles have been set.
    number: usize,
    outcomes: Vec<AnswerOutcome>,
    /// The solver's rating when the puzzle in hand was set, and whether they had met it.
    rating_before: Option<Rating>,
    is_repeat: bool,
    /// What the puzzle in hand needs, that its solver has neither been taught nor shown.
    untaught: Topics,
    /// What a run has shown, and the patterns of its last two puzzles. No log keeps them.
    shown: Topics,
    patterns: [Option<Motif>; 2],
    /// The best run before this one.
    pub record: Option<u32>,
    spent: Duration,
    running_since: Option<Instant>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundState {
    /// A file is being read.
    Waiting,
    Solving,
    Over,
}

impl<R: Playable> PuzzleRound<R> {
    pub fn new(plan: Plan, learner: &Learner, services: &Services, rng: Rng) -> Self {
        let rival = if let Plan::Duel(id) = plan { Some(services.person(id)) } else { None };
        let solvers: Vec<_> = [learner.clone()].into_iter().chain(rival).collect();
        let feed = match &plan {
            Plan::File(file, motif, from) => Some(Feed::new(file, *motif, *from, &services.jobs)),
            _ => None,
        };
        let mut round = PuzzleRound {
            record: learner.history(R::GAME).best_run,
            plan,
            solvers,
            services: services.clone(),
            rng,
            exercise: None,
            feed,
            state: RoundState::Waiting,
            dealt: HashSet::new(),
            number: 0,
            outcomes: Vec::new(),
            rating_before: None,
            untaught: Topics::NONE,
            shown: Topics::NONE,
            patterns: [None; 2],
            is_repeat: false,
            spent: Duration::ZERO,
            running_since: None,
        };
        round.deal();
        round
    }

    pub fn state(&self) -> RoundState {
        self.state
    }

    /// The puzzle in hand, or the last one.
    pub fn exercise(&self) -> Option<&Exercise<R>> {
        self.exercise.as_ref()
    }

    /// The puzzle to act on, if one is being solved. Call [`poll`](Self::poll) before and after.
    pub fn in_hand(&mut self) -> Option<&mut Exercise<R>> {
        self.exercise.as_mut().filter(|_| self.state == RoundState::Solving)
    }

    /// Its place in the round, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Whose turn it is.
    pub fn solver(&self) -> &Learner {
        &self.solvers[self.turn(self.number.saturating_sub(1))]
    }

    fn turn(&self, index: usize) -> usize {
        index % self.solvers.len()
    }

    /// Each solver, with their outcomes so far.
    pub fn scores(&self) -> impl Iterator<Item = (&Learner, Vec<AnswerOutcome>)> {
        let own = |seat| self.outcomes.iter().copied().skip(seat).step_by(self.solvers.len());
        self.solvers.iter().enumerate().map(move |(seat, solver)| (solver, own(seat).collect()))
    }

    /// How many puzzles have been solved unaided.
    pub fn solved(&self) -> usize {
        points(&self.outcomes)
    }

    pub fn is_timed(&self) -> bool {
        matches!(self.plan, Plan::Run)
    }

    pub fn is_rated(&self) -> bool {
        matches!(self.plan, Plan::Level(_) | Plan::Lesson(_) | Plan::Daily | Plan::Duel(_))
    }

    /// Whether the puzzle in hand was missed before, and has come back.
    pub fn is_second_chance(&self) -> bool {
        self.is_repeat && matches!(self.plan, Plan::Level(_))
    }

    /// What the puzzle in hand brings in, and so has to tell.
    pub fn novelty(&self) -> Option<Topic> {
        let is_chosen = !matches!(self.plan, Plan::Daily | Plan::Mistakes | Plan::File(..));
        self.untaught.iter(R::GAME).last().filter(|_| is_chosen)
    }

    /// The solver's rating, once they have one and if the round counts towards it.
    pub fn rating(&self) -> Option<Rating> {
        let history = self.solver().history(R::GAME);
        (self.is_rated() && !history.curve.is_empty()).then(|| history.rating())
    }

    /// What the puzzle in hand has added to it.
    pub fn gain(&self) -> Rating {
        self.rating().zip(self.rating_before).map_or(0, |(now, before)| now.saturating_sub(before))
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.is_timed().then(|| RUN.saturating_sub(self.spent))
    }

    /// Whether a run's time is passing.
    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// What has been found wrong in a file so far.
    pub fn flaws(&self) -> Option<&file::Flaws> {
        self.feed.as_ref().map(|feed| &feed.flaws)
    }

    /// Sets the next puzzle, if the one in hand is over.
    pub fn go_on(&mut self) {
        if self.in_hand().is_some_and(|exercise| exercise.is_over()) {
            self.keep_outcome();
            self.deal();
        }
    }

    /// Takes up what the jobs have found, keeps an outcome that is new, and lets time pass.
    pub fn poll(&mut self, now: Instant) {
        if self.state == RoundState::Waiting {
            self.deal();
        }
        self.exercise.iter_mut().for_each(Exercise::poll);
        self.keep_outcome();
        self.pause(now);
        if self.state == RoundState::Solving && self.time_left() == Some(Duration::ZERO) {
            self.state = RoundState::Over;
            let solved = self.solved() as u32;
            self.solvers[0].note(R::GAME, Deed::Run { solved });
        }
        let may_move = self.exercise().is_some_and(|it| it.phase() == Phase::Asking);
        self.running_since =
            (self.is_timed() && self.state == RoundState::Solving && may_move).then_some(now);
    }

    /// Stops a run's clock until the next [`poll`](Self::poll).
    pub fn pause(&mut self, now: Instant) {
        if let Some(since) = self.running_since.take() {
            self.spent += now.saturating_duration_since(since);
        }
    }

    /// A miss is kept at once, so that leaving does not undo it.
    fn keep_outcome(&mut self) {
        let Some(exercise) = self.exercise.as_ref().filter(|_| self.outcomes.len() < self.number)
        else {
            return;
        };
        let (Some(outcome), Some(puzzle)) = (exercise.outcome(), exercise.puzzle()) else { return };
        let shown =
            if outcome == AnswerOutcome::Solved { Topics::needed_by(puzzle) } else { Topics::NONE };
        let seat = self.turn(self.outcomes.len());
        let shows = (shown - self.solvers[seat].history(R::GAME).shown).iter(R::GAME);
        let answer = Answer {
            // A file's ids are its own, and may be mere numbers.
            id: if self.feed.is_some() { puzzle.start.to_string() } else { puzzle.id.clone() },
            rating: self.is_rated().then_some(puzzle.rating),
            motifs: puzzle.motifs.iter().map(|motif| motif.id().to_owned()).collect(),
            outcome,
            shows: Some(shows.map(|topic| topic.id().to_owned()).collect()),
        };
        self.outcomes.push(outcome);
        if self.is_timed() {
            self.shown |= shown;
        } else {
            self.solvers[seat].note(R::GAME, Deed::Answer(answer));
        }
    }

    fn deal(&mut self) {
        let Some(puzzle) = self.next_puzzle() else {
            let is_reading = self.feed.as_ref().is_some_and(|feed| !feed.has_ended());
            self.state = if is_reading { RoundState::Waiting } else { RoundState::Over };
            return;
        };
        self.number += 1;
        let history = self.solver().history(R::GAME);
        (self.rating_before, self.is_repeat) = (self.rating(), history.has_met(&puzzle.id));
        self.untaught = Topics::needed_by(&puzzle) - self.known(self.solver());
        self.patterns = [puzzle.pattern(), self.patterns[0]];
        if self.feed.is_none() {
            self.dealt.insert(puzzle.id.clone());
        }
        let is_stuck = self.is_rated() && history.misses() >= STUCK && puzzle.rating < PLAINEST;
        let mut exercise = Exercise::of_puzzle(puzzle, self.is_timed(), &self.services);
        if is_stuck {
            exercise.show_the_way();
        }
        self.exercise = Some(exercise);
        self.state = RoundState::Solving;
    }

    fn next_puzzle(&mut self) -> Option<Puzzle<R>> {
        let (today, solver) =
            ((self.services.today)(), self.solvers[self.turn(self.number)].clone());
        let (history, known) = (solver.history(R::GAME), self.known(&solver));
        let is_on_course = solver.card().of(R::GAME).is_on_course();
        let suiting = |about| Criteria::suiting(&history, known, is_on_course, about);
        let criteria = match self.plan {
            Plan::Level(motif) => suiting(motif.into_iter().collect()),
            Plan::Lesson(index) if self.number < AFTER_LESSON => {
                suiting(Topics::of_lesson(R::GAME, &Course::of(R::GAME).lessons[index]))
            }
            Plan::Duel(_) if self.number < 2 * DUEL => suiting(Topics::NONE),
            Plan::Lesson(_) | Plan::Duel(_) => return None,
            Plan::Run => {
                let start = history.comfortable().saturating_sub(RUN_UP);
                let rating = start + RUN_STEP * self.solved().min(100) as Rating;
                suiting(Topics::NONE).in_a_run(rating, self.patterns)
            }
            Plan::Daily => return daily(R::GAME, today).filter(|_| self.number == 0)?.unpack(),
            Plan::Mistakes => {
                let mut open =
                    history.open_mistakes(today).filter(|it| !self.dealt.contains(&it.id));
                return open.find_map(from_mistake);
            }
            Plan::File(..) => return self.feed.as_mut()?.next(&self.services.jobs),
        };
        let gives_chance = matches!(self.plan, Plan::Level(_)) && self.number % SECOND_CHANCES == 1;
        let due =
            || stock(R::GAME).find(|it| history.is_due(&it.id(), today) && criteria.allows(it));
        let staleness = |id: &str| match self.dealt.contains(id) {
            true => 2 * MET_BEFORE,
            false => u32::from(history.has_met(id)) * MET_BEFORE,
        };
        let new = || criteria.nearest(1, staleness, &mut self.rng).pop();
        gives_chance.then(due).flatten().or_else(new)?.unpack()
    }

    fn known(&self, solver: &Learner) -> Topics {
        (solver.topics(R::GAME) | self.shown).implied()
    }
}

/// How many were solved unaided.
pub fn points(outcomes: &[AnswerOutcome]) -> usize {
    outcomes.iter().filter(|&&outcome| outcome == AnswerOutcome::Solved).count()
}
