//! The main menu, and the choices between it and a board.

use std::io;

use damier_app::control::Learner;
use damier_app::control::puzzles::Plan;
use damier_app::learn::course::Course;
use damier_app::store::games::{Latest, Slot};
use damier_app::table::{Opponent, Setup, Table};
use damier_app::text::{Lang, course, names, puzzles, saves, say, small_games};
use damier_engine::{Level, Playable, SmallGame};
use damier_record::with_rules;
use damier_rules::{Game, GameKind, HouseRules, Side};

use super::{Console, files, game, practise, rulebook, solve, teach, tell_progress};

enum Home {
    Continue(std::path::PathBuf),
    Play(GameKind),
    Learn,
    Puzzles,
    Games,
}

enum Learning {
    Lesson(usize),
    Lessons,
    SmallGames,
    Drills,
    Rules,
}

/// The main menu, until `quit` or the end of the input.
pub fn home(console: &mut Console) -> io::Result<()> {
    let lang = console.lang;
    while console.come_home() {
        let latest = Latest::find(&console.services.home, || true).game.map(|(path, saved)| {
            let game = saves::progress(lang, &saved.heading);
            (Home::Continue(path), say!(lang, "plain-continue", game = game))
        });
        let games = games(lang).into_iter().map(|(game, name)| (Home::Play(game), name));
        let rest = [
            (Home::Learn, say!(lang, "menu-learn")),
            (Home::Puzzles, say!(lang, "puzzles-title")),
            (Home::Games, say!(lang, "menu-games")),
        ];
        let entries = latest.into_iter().chain(games).chain(rest).collect();
        match console.pick(&say!(lang, "plain-menu"), entries)? {
            Some(Home::Continue(path)) => files::open_saved(console, &path)?,
            Some(Home::Play(game)) => with_rules!(game, R => new_game::<R>(console, None))?,
            Some(Home::Learn) => learn(console, None)?,
            Some(Home::Puzzles) => {
                if let Some(game) = which_game(console, None)? {
                    with_rules!(game, R => puzzle_menu::<R>(console))?;
                }
            }
            Some(Home::Games) => files::menu(console)?,
            None => {}
        }
    }
    Ok(())
}

fn games(lang: Lang) -> Vec<(GameKind, String)> {
    GameKind::BOTH.map(|game| (game, names::game(lang, game))).into()
}

/// Asks, unless the game is `known`.
pub(super) fn which_game(
    console: &mut Console,
    known: Option<GameKind>,
) -> io::Result<Option<GameKind>> {
    match known {
        Some(_) => Ok(known),
        None => console.pick(&say!(console.lang, "plain-which-game"), games(console.lang)),
    }
}

fn new_game<R: Playable>(
    console: &mut Console,
    small: Option<&'static SmallGame>,
) -> io::Result<()> {
    let lang = console.lang;
    let opponents = vec![(false, say!(lang, "new-a-person")), (true, say!(lang, "plain-computer"))];
    let Some(is_alone) = console.pick(&say!(lang, "plain-against-whom"), opponents)? else {
        return Ok(());
    };
    let mut setup = Setup { small, ..Setup::default() };
    if is_alone {
        let levels = Level::ALL.map(|level| (level, names::character(lang, level))).into();
        let Some(level) = console.pick(&say!(lang, "plain-which-level"), levels)? else {
            return Ok(());
        };
        let sides = Side::BOTH.map(|side| (side, names::side(lang, side))).into();
        let Some(side) = console.pick(&say!(lang, "plain-which-side"), sides)? else {
            return Ok(());
        };
        setup.computer = Some(Opponent { side: !side, level, seed: fastrand::u64(..) });
    }
    let game = Game::new(small.map_or_else(R::default, SmallGame::start), HouseRules::default());
    game::play(console, Table::new(game, setup), Slot::default(), None)
}

/// All that teaches one game.
pub fn learn(console: &mut Console, game: Option<GameKind>) -> io::Result<()> {
    let (lang, Some(game)) = (console.lang, which_game(console, game)?) else { return Ok(()) };
    let lessons = &Course::of(game).lessons;
    loop {
        let learner = Learner::last(&console.services.home);
        let next = learner.next_lesson(game, None).map(|index| {
            let title = course::title(lang, game, &lessons[index]);
            (Learning::Lesson(index), say!(lang, "home-lesson", title = title))
        });
        let rest = [
            (Learning::Lessons, say!(lang, "plain-lessons")),
            (Learning::SmallGames, say!(lang, "small-games")),
            (Learning::Drills, say!(lang, "menu-drills")),
            (Learning::Rules, say!(lang, "menu-rules")),
        ];
        match console.pick(&say!(lang, "menu-learn"), next.into_iter().chain(rest).collect())? {
            Some(Learning::Lesson(index)) => with_rules!(game, R => teach::<R>(console, index))?,
            Some(Learning::Lessons) => {
                let titles = lessons.iter().map(|lesson| {
                    let (title, earned) =
                        (course::title(lang, game, lesson), learner.earned(game, lesson));
                    match earned.iter().any(|&stars| stars > 0) {
                        true => format!("{title}. {}", course::lesson_stars(lang, &earned)),
                        false => title,
                    }
                });
                let entries = titles.enumerate().collect();
                if let Some(index) = console.pick(&say!(lang, "plain-lessons"), entries)? {
                    with_rules!(game, R => teach::<R>(console, index))?;
                }
            }
            Some(Learning::SmallGames) => {
                let all = SmallGame::all(game).map(|it| (it, small_games::title(lang, it)));
                if let Some(small) = console.pick(&say!(lang, "small-games"), all.collect())? {
                    with_rules!(game, R => new_game::<R>(console, Some(small)))?;
                }
            }
            Some(Learning::Drills) => with_rules!(game, R => practise::<R>(console, None))?,
            Some(Learning::Rules) => rulebook(console, Some(game))?,
            None => return Ok(()),
        }
    }
}

fn puzzle_menu<R: Playable>(console: &mut Console) -> io::Result<()> {
    let (lang, learner) = (console.lang, Learner::last(&console.services.home));
    loop {
        let others = [Plan::Daily, Plan::Run, Plan::Mistakes].map(|plan| {
            let name = puzzles::plan(lang, R::GAME, &plan);
            (Some(plan), name)
        });
        let entries = [(Some(Plan::Level(None)), say!(lang, "plain-at-my-level"))]
            .into_iter()
            .chain(others)
            .chain([(None, say!(lang, "puzzle-progress"))]);
        match console.pick(&say!(lang, "puzzles-title"), entries.collect())? {
            Some(Some(plan)) => solve::<R>(console, &learner, plan, fastrand::Rng::new())?,
            Some(None) => tell_progress(console, &learner, R::GAME)?,
            None => return Ok(()),
        }
    }
}
