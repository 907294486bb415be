//! The learner's path: the one next thing to do, which is a game as often as a lesson.

use damier_engine::{Level, SmallGame};
use damier_rules::GameKind;
use fastrand::Rng;

use super::Route;
use super::small_games::Seating;
use crate::control::{Learner, Services, puzzles};
use crate::learn::course::Course;
use crate::text::{Lang, course, say, small_games};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// The course has not been begun.
    Begin,
    /// The lesson with this index.
    Lesson(GameKind, usize),
    Game(CoachedGame),
    /// Rules that were broken are due for practice.
    Drills(GameKind),
    Puzzles(GameKind),
}

/// A game against the computer, in which the learner has White and the coach.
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

impl NextStep {
    pub fn of(learner: &Learner, services: &Services) -> NextStep {
        let player = services.players.get(learner.name());
        let last_played = player.habits.map(|habits| habits.game);
        let mut games = last_played.into_iter().chain(GameKind::BOTH);
        let Some(game) = games.find(|&game| learner.of(game).lesson.is_some()) else {
            return NextStep::Begin;
        };
        let last = learner.of(game).lesson.clone().unwrap_or_default();
        let has_played = player.played_after.as_ref() == Some(&last);
        let whole = CoachedGame { game, small: None, level: player.next_level(game) };
        match CoachedGame::after(learner, game, &last, services) {
            Some(coached) if !has_played => NextStep::Game(coached),
            _ if !learner.weak_rules(game, services).due.is_empty() => NextStep::Drills(game),
            _ if puzzles::are_next(services, learner, game) => NextStep::Puzzles(game),
            _ => learner
                .next_lesson(game, None)
                .map_or(NextStep::Game(whole), |index| NextStep::Lesson(game, index)),
        }
    }

    pub fn route(self, services: &Services, rng: &mut Rng) -> Route {
        let learner = services.learner();
        match self {
            // The map lets a beginner choose the game.
            NextStep::Begin => Route::Course(Some(GameKind::Chess)),
            NextStep::Lesson(game, index) => Route::Lesson(game, index),
            NextStep::Game(CoachedGame { game, small, level }) => {
                let names = [learner.name().to_owned(), String::new()];
                Seating::new(names, Some(level)).play(game, small, rng)
            }
            NextStep::Drills(game) => {
                Route::DrillRound(game, learner.weak_rules(game, services).plan(), learner)
            }
            NextStep::Puzzles(game) => Route::Puzzles(Some(game)),
        }
    }

    /// The name of its lesson or its small game, if it is one.
    pub fn title(self, lang: Lang) -> Option<String> {
        match self {
            NextStep::Lesson(game, index) => {
                Some(course::title(lang, game, &Course::of(game).lessons[index]))
            }
            NextStep::Game(coached) => Some(small_games::title(lang, coached.small?)),
            NextStep::Begin | NextStep::Drills(_) | NextStep::Puzzles(_) => None,
        }
    }

    /// Its line in a menu.
    pub fn label(self, lang: Lang) -> String {
        let title = self.title(lang).unwrap_or_default();
        match self {
            NextStep::Begin => say!(lang, "home-begin"),
            NextStep::Lesson(..) => say!(lang, "home-lesson", title = title),
            NextStep::Game(CoachedGame { small: Some(_), .. }) => {
                say!(lang, "home-small-game", title = title)
            }
            NextStep::Game(coached) => say!(lang, "home-game", level = coached.level.get()),
            NextStep::Drills(_) => say!(lang, "home-drills"),
            NextStep::Puzzles(_) => say!(lang, "home-puzzles"),
        }
    }

    pub fn about(self, lang: Lang) -> String {
        match self {
            NextStep::Begin => say!(lang, "home-begin-about"),
            NextStep::Lesson(..) => {
                say!(lang, "home-lesson-about", title = self.title(lang).unwrap_or_default())
            }
            NextStep::Game(CoachedGame { small: Some(small), .. }) => {
                small_games::goal(lang, small)
            }
            NextStep::Game(coached) => say!(lang, "home-game-about", level = coached.level.get()),
            NextStep::Drills(_) => say!(lang, "home-drills-about"),
            NextStep::Puzzles(_) => say!(lang, "home-puzzles-about"),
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
            course.find(id).is_some_and(|index| learner.has_finished(game, &course.lessons[index]))
        };
        let small = SmallGame::all(game).find(|small| small.lesson == lesson);
        let level = match small {
            Some(_) => Level::MIN,
            None => services.players.get(learner.name()).next_level(game),
        };
        (is_finished(lesson) && (small.is_some() || is_finished(last_of_the_rules(game))))
            .then_some(CoachedGame { game, small, level })
    }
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
        assert_eq!(NextStep::of(&learner, &services), NextStep::Begin);

        let index = Course::of(game).find("pawn").unwrap();
        for task in &Course::of(game).lessons[index].tasks {
            learner.record(Event::Solved {
                game,
                lesson: "pawn".into(),
                task: task.id.clone(),
                stars: 1,
            });
            let is_finished = learner.next_lesson(game, None) != Some(index);
            assert_eq!(
                NextStep::of(&learner, &services) == NextStep::Lesson(game, index),
                !is_finished
            );
        }
        let pawn_war =
            CoachedGame { game, small: SmallGame::find(game, "pawn-war"), level: Level::MIN };
        assert_eq!(NextStep::of(&learner, &services), NextStep::Game(pawn_war));
        services.players.record("Ada", Change::PlayedAfter("pawn".into()));
        assert_eq!(NextStep::of(&learner, &services), NextStep::Lesson(game, index + 1));
    }
}
