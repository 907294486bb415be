//! The learner's path: the one next thing to do, which is a game as often as a lesson.

use damier_engine::{Level, SmallGame};
use damier_record::with_rules;
use damier_rules::{Game, GameKind, HouseRules, Rules, Side};

use super::{Learner, Services};
use crate::learn::course::Course;
use crate::learn::drills::Weak;
use crate::table::{AnyTable, Opponent, Setup, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The course has not been begun.
    Begin,
    /// The lesson with this index.
    Lesson(GameKind, usize),
    Game(CoachedGame),
    /// Rules that were broken are due for practice.
    Drills(GameKind),
    Puzzles(GameKind),
}

/// A game against the computer, with the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CoachedGame {
    pub game: GameKind,
    pub small: Option<&'static SmallGame>,
    pub level: Level,
}

/// The lesson after which every move of a whole game is known.
fn last_of_the_rules(game: GameKind) -> &'static str {
    match game {
        GameKind::Chess => "en-passant",
        GameKind::Draughts => "king-capture",
    }
}

impl Step {
    pub fn of(learner: &Learner, services: &Services) -> Step {
        let player = services.players.get(learner.name());
        let last_played = player.habits.map(|habits| habits.game);
        let mut games = last_played.into_iter().chain(GameKind::BOTH);
        let Some(game) = games.find(|&game| learner.of(game).lesson.is_some()) else {
            return Step::Begin;
        };
        let last = learner.of(game).lesson.clone().unwrap_or_default();
        let has_played = player.played_after.as_ref() == Some(&last);
        let whole = CoachedGame { game, small: None, level: player.next_level(game) };
        match CoachedGame::after(learner, game, &last, services) {
            Some(coached) if !has_played => Step::Game(coached),
            _ if !Weak::of(&learner.of(game), game, (services.today)()).due.is_empty() => {
                Step::Drills(game)
            }
            _ if super::puzzles::are_next(services, learner, game) => Step::Puzzles(game),
            _ => learner
                .next_lesson(game, None)
                .map_or(Step::Game(whole), |index| Step::Lesson(game, index)),
        }
    }
}

impl CoachedGame {
    /// The game that a finished lesson leads to: its own small game, or once the rules are all
    /// known, a whole game against the next on the ladder.
    pub fn after(
        learner: &Learner,
        game: GameKind,
        lesson: &str,
        services: &Services,
    ) -> Option<CoachedGame> {
        let course = Course::of(game);
        let is_finished = |id| {
            course
                .find(id)
                .is_some_and(|index| !learner.earned(game, &course.lessons[index]).contains(&0))
        };
        let small = SmallGame::all(game).find(|small| small.lesson == lesson);
        let level = if small.is_some() {
            Level::MIN
        } else {
            services.players.get(learner.name()).next_level(game)
        };
        (is_finished(lesson) && (small.is_some() || is_finished(last_of_the_rules(game))))
            .then_some(CoachedGame { game, small, level })
    }

    /// The learner has White.
    pub fn table(self, name: &str, seed: u64) -> AnyTable {
        let setup = Setup {
            names: [name.to_owned(), String::new()],
            computer: Some(Opponent { side: Side::Black, level: self.level, seed }),
            coach: [true, false],
            small: self.small,
            ..Setup::default()
        };
        with_rules!(self.game, R => table::<R>(setup).into())
    }
}

fn table<R: Rules>(setup: Setup) -> Table<R> {
    Table::new(
        Game::new(setup.small.map_or_else(R::default, SmallGame::start), HouseRules::default()),
        setup,
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Home;
    use crate::store::players::Change;
    use crate::store::progress::Event;

    #[test]
    fn every_game_on_the_path_follows_a_lesson_of_its_own() {
        for game in GameKind::BOTH {
            let mut lessons: Vec<_> = SmallGame::all(game).map(|small| small.lesson).collect();
            let index =
                |id| Course::of(game).lessons.iter().position(|lesson| lesson.id == id).unwrap();
            assert!(lessons.iter().map(|&id| index(id)).is_sorted_by(|a, b| a < b), "{lessons:?}");
            lessons.push(last_of_the_rules(game));
            assert!(lessons.iter().all(|id| Course::of(game).find(id).is_some()));
        }
    }

    #[test]
    fn a_lesson_leads_to_its_small_game_and_that_to_the_next_lesson() {
        let folder = tempfile::tempdir().unwrap();
        let services = Services::new(&Home::at(folder.path()), || {});
        let (learner, game) = (Learner::last(&services.home).called("Ada"), GameKind::Chess);
        assert_eq!(Step::of(&learner, &services), Step::Begin);

        let index = Course::of(game).find("pawn").unwrap();
        for task in &Course::of(game).lessons[index].tasks {
            learner.record(Event::Solved {
                game,
                lesson: "pawn".into(),
                task: task.id.clone(),
                stars: 1,
            });
            let is_finished = learner.next_lesson(game, None) != Some(index);
            assert_eq!(Step::of(&learner, &services) == Step::Lesson(game, index), !is_finished);
        }
        let pawn_war =
            CoachedGame { game, small: SmallGame::find(game, "pawn-war"), level: Level::MIN };
        assert_eq!(Step::of(&learner, &services), Step::Game(pawn_war));
        services.players.record("Ada", Change::PlayedAfter("pawn".into()));
        assert_eq!(Step::of(&learner, &services), Step::Lesson(game, index + 1));
    }
}
