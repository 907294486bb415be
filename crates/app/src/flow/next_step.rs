//! The learner's path: the one next thing to do, which is a game as often as a lesson.

use damier_engine::{Level, SmallGame};
use damier_rules::GameKind;
use fastrand::Rng;

use super::small_games::Seating;
use super::{Route, other_game};
use crate::control::puzzles::Plan;
use crate::control::{Learner, Services};
use crate::learn::course::Course;
use crate::people::Card;
use crate::text::{Lang, course, say, small_games};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// Nothing is known of the learner yet.
    Begin,
    /// The lesson with this index.
    Lesson(GameKind, usize),
    Game(CoachedGame),
    /// Rules that were broken are due for practice.
    Drills(GameKind),
    /// The puzzles from their own games.
    Mistakes(GameKind),
    Puzzles(GameKind),
    /// The puzzles of the lesson with this index.
    Practice(GameKind, usize),
}

/// A game against the computer, in which the learner has White and the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CoachedGame {
    pub game: GameKind,
    pub small: Option<&'static SmallGame>,
    pub level: Level,
}

/// Whether every move of a whole game is known.
fn knows_rules(card: &Card, game: GameKind) -> bool {
    let last = match game {
        GameKind::Chess => "en-passant",
        GameKind::Draughts => "king-capture",
    };
    Course::of(game).find(last).is_some_and(|index| card.knows(game, index))
}

impl NextStep {
    pub fn of(learner: &Learner) -> NextStep {
        let card = learner.card();
        let games = [card.game(), other_game(card.game())];
        let mut begun = games.into_iter().filter(|&game| card.of(game).is_begun());
        let whole = |game| NextStep::Game(CoachedGame::whole(&card, game));
        let step = begun.clone().find_map(|game| NextStep::in_game(learner, game));
        step.or_else(|| begun.next().map(whole)).unwrap_or(NextStep::Begin)
    }

    /// What there is to do in one game, other than to play yet another.
    fn in_game(learner: &Learner, game: GameKind) -> Option<NextStep> {
        let (card, today) = (learner.card(), learner.today());
        let (own, lesson) = (card.of(game), card.of(game).progress.lesson.as_deref());
        let coached = match lesson {
            Some(lesson) if own.played_after.as_deref() == Some(lesson) => None,
            Some(lesson) => CoachedGame::after(&card, game, lesson),
            // Someone who has been placed beyond the rules begins by playing.
            None => (own.placement.is_some() && own.finished == 0 && knows_rules(&card, game))
                .then(|| CoachedGame::whole(&card, game)),
        };
        let lesson = own.is_on_course().then(|| learner.next_lesson(game));
        let is_fresh = own.last_answer != Some(today);
        let has_mistakes = own.mistakes_from.is_some_and(|day| day <= today);
        Some(match coached {
            Some(coached) => NextStep::Game(coached),
            _ if !learner.weak_rules(game).due.is_empty() => NextStep::Drills(game),
            _ if has_mistakes && (is_fresh || own.has_new_mistakes) => NextStep::Mistakes(game),
            _ if is_fresh && (own.answers > 0 || lesson == Some(None)) => NextStep::Puzzles(game),
            _ => NextStep::Lesson(game, lesson??),
        })
    }

    /// The task, the puzzle or the game itself.
    pub fn route(self, services: &Services, rng: &mut Rng) -> Route {
        let learner = services.learner();
        match self {
            NextStep::Begin => Route::Newcomer,
            NextStep::Lesson(game, index) => Route::Lesson(game, index),
            NextStep::Game(CoachedGame { game, small, level }) => {
                Seating::new([learner.name(), String::new()], Some(level)).play(game, small, rng)
            }
            NextStep::Drills(game) => {
                Route::DrillRound(game, learner.weak_rules(game).plan(), learner)
            }
            NextStep::Mistakes(game) => Route::PuzzleRound(game, Plan::Mistakes, rng.fork()),
            NextStep::Puzzles(game) => Route::PuzzleRound(game, Plan::Level(None), rng.fork()),
            NextStep::Practice(game, index) => {
                Route::PuzzleRound(game, Plan::Lesson(index), rng.fork())
            }
        }
    }

    /// The name of its lesson or its small game, if it is one.
    pub fn title(self, lang: Lang) -> Option<String> {
        match self {
            NextStep::Lesson(game, index) => {
                Some(course::title(lang, game, &Course::of(game).lessons[index]))
            }
            NextStep::Game(coached) => Some(small_games::title(lang, coached.small?)),
            _ => None,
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
            NextStep::Mistakes(_) => say!(lang, "home-mistakes"),
            NextStep::Puzzles(_) => say!(lang, "home-puzzles"),
            NextStep::Practice(..) => say!(lang, "learn-own-puzzles"),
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
            NextStep::Mistakes(_) => say!(lang, "home-mistakes-about"),
            NextStep::Puzzles(_) | NextStep::Practice(..) => say!(lang, "home-puzzles-about"),
        }
    }
}

impl CoachedGame {
    fn whole(card: &Card, game: GameKind) -> CoachedGame {
        CoachedGame { game, small: None, level: card.next_level(game) }
    }

    /// The game that a finished lesson leads to: its own small game, or once the rules are all
    /// known, a whole game against the next on the ladder.
    pub fn after(card: &Card, game: GameKind, lesson: &str) -> Option<CoachedGame> {
        let course = Course::of(game);
        card.has_finished(game, &course.lessons[course.find(lesson)?]).then_some(())?;
        match SmallGame::all(game).find(|small| small.lesson == lesson) {
            None => knows_rules(card, game).then(|| CoachedGame::whole(card, game)),
            small => Some(CoachedGame { game, small, level: Level::MIN }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::placement::Experience;
    use crate::store::Home;
    use crate::store::events::{Answer, AnswerOutcome, Deed, KeptMistake, Played, Rival};

    const GAME: GameKind = GameKind::Chess;

    fn ada() -> (tempfile::TempDir, Learner) {
        let folder = tempfile::tempdir().unwrap();
        let learner = Services::new(&Home::at(folder.path()), || {}).admit("Ada");
        assert_eq!(NextStep::of(&learner), NextStep::Begin);
        (folder, learner)
    }

    fn whole(game: GameKind, level: u8) -> NextStep {
        NextStep::Game(CoachedGame { game, small: None, level: Level::new(level).unwrap() })
    }

    #[test]
    fn every_game_on_the_path_follows_a_lesson_of_its_own() {
        for game in GameKind::BOTH {
            let index = |id| Course::of(game).lessons.iter().position(|it| it.id == id).unwrap();
            assert!(
                SmallGame::all(game).map(|small| index(small.lesson)).is_sorted_by(|a, b| a < b)
            );
        }
    }

    #[test]
    fn a_lesson_leads_to_its_small_game_and_that_to_the_next_lesson() {
        let ((_folder, learner), index) = (ada(), Course::of(GAME).find("pawn").unwrap());
        for (at, task) in Course::of(GAME).lessons[index].tasks.iter().enumerate() {
            assert!(at == 0 || NextStep::of(&learner) == NextStep::Lesson(GAME, index));
            learner.note(
                GAME,
                Deed::Solved { lesson: "pawn".into(), task: task.id.clone(), stars: 1 },
            );
        }
        let small = SmallGame::find(GAME, "pawn-war");
        let pawn_war = CoachedGame { game: GAME, small, level: Level::MIN };
        assert_eq!(NextStep::of(&learner), NextStep::Game(pawn_war));
        let played = Played { small: Some("pawn-war".into()), ..Played::default() };
        learner.note(GAME, Deed::Played(played.into()));
        assert_eq!(NextStep::of(&learner), NextStep::Lesson(GAME, index + 1));
    }

    #[test]
    fn someone_who_only_plays_is_offered_their_mistakes_and_then_a_game() {
        let (_folder, learner) = ada();
        let (against, moves) = (Rival::Level(2), "e4 e5".into());
        let win = Played { points: 2, against, moves, ..Played::default() };
        learner.note(GAME, Deed::Played(win.into()));
        assert_eq!(NextStep::of(&learner), whole(GAME, 3));
        let [id, fen, played] = Default::default();
        learner.note(
            GAME,
            Deed::Mistake(KeptMistake { id, fen, last: None, played, solution: vec![] }),
        );
        assert_eq!(NextStep::of(&learner), NextStep::Mistakes(GAME));
        let outcome = AnswerOutcome::Missed;
        learner.note(
            GAME,
            Deed::Answer(Answer {
                id: "".into(),
                rating: None,
                motifs: vec![],
                outcome,
                shows: None,
            }),
        );
        assert_eq!(NextStep::of(&learner), whole(GAME, 3));
    }

    #[test]
    fn a_newcomer_starts_where_they_were_placed() {
        for game in GameKind::BOTH {
            let placed = |experience: Experience, results| {
                let (_folder, learner) = ada();
                learner.note(game, Deed::Placed(experience.place(game, results)));
                NextStep::of(&learner)
            };
            assert_eq!(placed(Experience::NeverPlayed, &[]), NextStep::Lesson(game, 0));
            assert_eq!(placed(Experience::Plays, &[true; 5]), whole(game, 3));
            let capture = Course::of(game).find("capture").unwrap();
            assert_eq!(
                placed(Experience::KnowsMoves, &[false; 5]),
                NextStep::Lesson(game, capture)
            );
        }
    }
}
