//! Simulated learners, who solve a puzzle with the chance that the two ratings give.

use damier_rules::{GameKind, Kind};
use jiff::civil::Date;

use super::*;
use crate::learn::puzzles::pack::Packed;
use crate::learn::puzzles::{EASIEST, History};

/// Someone who does nothing but puzzles, or who also `knows` some topics from the course.
struct Solver {
    history: History,
    knows: Topics,
    rng: Rng,
}

impl Solver {
    fn new(game: GameKind, seed: u64) -> Solver {
        Solver { history: History::new(game), knows: Topics::NONE, rng: Rng::with_seed(seed) }
    }

    fn known(&self) -> Topics {
        (self.knows | self.history.shown).implied()
    }

    /// Answers the next puzzle, and gives it with whether it was solved.
    fn answer(&mut self, game: GameKind, strength: f32) -> (Packed<'static>, bool) {
        let is_on_course = self.knows != Topics::NONE;
        let criteria = Criteria::suiting(&self.history, self.known(), is_on_course, Topics::NONE);
        let staleness = |id: &str| u32::from(self.history.has_met(id)) * MET_BEFORE;
        let set = criteria.nearest(1, staleness, &mut self.rng)[0];
        let chance = 1.0 / (1.0 + f32::powf(10.0, (f32::from(set.rating) - strength) / 400.0));
        let ids = |topics: Topics| topics.iter(game).map(|it| it.id().to_owned()).collect();
        let is_solved = self.rng.f32() < chance;
        let answer = Answer {
            id: set.id(),
            rating: Some(set.rating),
            motifs: ids(set.subjects),
            outcome: if is_solved { AnswerOutcome::Solved } else { AnswerOutcome::Missed },
            shows: Some(ids(set.needs)),
        };
        self.history.add(Date::constant(2026, 3, 1), &Deed::Answer(answer));
        (set, is_solved)
    }
}

#[test]
fn from_the_tenth_puzzle_on_everyone_solves_about_three_in_four() {
    for game in GameKind::BOTH {
        for strength in (200..=1800).step_by(200) {
            let mut solver = Solver::new(game, strength);
            let answers: Vec<_> = (0..100).map(|_| solver.answer(game, strength as f32)).collect();
            let share = answers[9..].iter().filter(|it| it.1).count() as f32 / 91.0;
            println!("{game:?} {strength}: {share:.2}, rated {}", solver.history.rating());
            assert!((0.65..=0.85).contains(&share), "{game:?} {strength}: {share}");
            let is_varied =
                |it: &[(Packed, bool)]| it.iter().any(|set| set.0.pattern() != it[0].0.pattern());
            assert!(answers.windows(3).all(is_varied), "{game:?} {strength}");
        }
    }
}

#[test]
fn a_puzzle_brings_in_one_topic_at_most_and_never_the_flying_king() {
    for (game, strength) in GameKind::BOTH.into_iter().flat_map(|it| [(it, 250.0), (it, 1500.0)]) {
        let mut solver = Solver::new(game, 1);
        for turn in 0..60 {
            let (known, (set, _)) = (solver.known(), solver.answer(game, strength));
            let new = set.needs - known;
            assert!(new.count() <= 1 && !new.has(Kind::FlyingKing), "{game:?} {turn}: {new:?}");
            assert!(turn > 0 || set.rating < PLAINEST, "{game:?}: {}", set.rating);
        }
    }
}

#[test]
fn a_child_on_the_course_meets_no_rule_before_its_lesson() {
    let mut solver = Solver::new(GameKind::Chess, 1);
    solver.knows = [Kind::Rook, Kind::Bishop, Kind::Queen, Kind::King].into_iter().collect();
    for _ in 0..20 {
        let (set, _) = solver.answer(GameKind::Chess, 250.0);
        let is_new = |&rule: &Topic| set.needs.has(rule) && !solver.knows.has(rule);
        assert!(!Topic::rules(GameKind::Chess).iter().any(is_new), "{:?}", set.needs);
    }
}

#[test]
fn after_two_misses_the_next_is_easier_down_to_the_plainest() {
    for game in GameKind::BOTH {
        let mut solver = Solver::new(game, 1);
        (0..40).for_each(|_| _ = solver.answer(game, 1600.0));
        let ratings: Vec<Rating> = (0..12).map(|_| solver.answer(game, -9000.0).0.rating).collect();
        assert!(ratings[0] > 1000 && ratings[11] < PLAINEST, "{ratings:?}");
        assert!(ratings[1..].is_sorted_by(|a, b| b < a || *b <= 3 * EASIEST), "{ratings:?}");
    }
}
