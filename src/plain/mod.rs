//! Line mode: one move or command a line, and answers in sentences with no escape codes. A word
//! means the same at every prompt.

mod board;
mod choosing;
mod command;
mod console;
mod drills;
mod exercise;
mod files;
mod game;
mod lesson;
mod menu;
mod new_game;
mod people;
mod puzzles;
mod review;
mod rulebook;
mod study;

use std::io;

pub use console::Console;
use damier_app::flow::Route;
use damier_app::flow::course::CourseMenu;
use damier_app::flow::drills::DrillMenu;
use damier_app::flow::ladder::Ladder;
use damier_app::flow::library::{self, GameList};
use damier_app::flow::new_game::NewGameForm;
use damier_app::flow::newcomer::NewcomerMenu;
use damier_app::flow::puzzles::PuzzleMenu;
use damier_app::flow::small_games::Seating;
use damier_app::store::games::{Slot, studies};
use damier_record::{with_game, with_rules};

/// Runs line mode from `first`, and then from wherever `back` or `menu` leads.
pub fn run(console: &mut Console, first: Route) -> io::Result<()> {
    let mut next = Some(first);
    while let Some(route) = next {
        let parent = route.parent();
        open(console, route)?;
        next = console.onward(parent);
    }
    Ok(())
}

/// Stays at the prompt of `route` until it is left.
fn open(console: &mut Console, route: Route) -> io::Result<()> {
    let services = &console.services.clone();
    match route {
        Route::Home => menu::home(console),
        Route::NewGame(game) => {
            with_rules!(game, R => new_game::fill_in(console, NewGameForm::<R>::new(services)))
        }
        Route::PlayOn(table) => with_game!(table, table => {
            new_game::fill_in(console, NewGameForm::playing_on(&table, services))
        }),
        Route::Play(table, opening) => {
            with_game!(table, table => game::play(console, table, Slot::default(), opening))
        }
        Route::SmallGames(game, names, level) => {
            new_game::small_games(console, game, Seating::new(names, level))
        }
        Route::Ladder(game) => menu::browse::<Ladder>(console, Some(game)),
        Route::Resume(path) => match library::resume(&path, services, console.lang) {
            Ok(route) => open(console, route),
            Err(sentence) => console.say(sentence),
        },
        Route::Opened(opened) => game::resume(console, opened),
        Route::LookBack(table) => with_game!(table, table => {
            study::look_back(console, studies::of_table(&table))
        }),
        Route::SavedGames => files::saved_games(console, ""),
        Route::FoundGames(words) => files::saved_games(console, &words),
        Route::Browser => files::choose_file(console),
        Route::Study(record, source) => {
            with_game!(record, record => study::study(console, record, source))
        }
        Route::GameList(file, first) => {
            files::game_list(console, GameList::open(file, first, services))
        }
        Route::Warned(warning, route) => console.say(warning).and_then(|()| open(console, *route)),
        Route::People => people::everyone(console),
        Route::Pair(game, ids) => people::pair(console, game, ids),
        Route::Progress(game, id) => people::progress(console, game, id),
        Route::Newcomer => menu::browse::<NewcomerMenu>(console, None),
        Route::Placing(game, experience) => {
            with_rules!(game, R => lesson::place::<R>(console, experience))
        }
        Route::Course(game) => menu::browse::<CourseMenu>(console, game),
        Route::Lesson(game, index) => with_rules!(game, R => lesson::teach::<R>(console, index)),
        Route::Drills(game) => menu::browse::<DrillMenu>(console, game),
        Route::DrillRound(game, plan, learner) => {
            with_rules!(game, R => drills::round::<R>(console, &learner, &plan))
        }
        Route::Puzzles(game) => menu::browse::<PuzzleMenu>(console, game),
        Route::Motifs(game) => puzzles::motifs(console, game),
        Route::PuzzleRound(game, plan, rng) => {
            with_rules!(game, R => puzzles::solve::<R>(console, plan, rng))
        }
        Route::Rulebook(game, None) => rulebook::contents(console, game),
        Route::Rulebook(game, Some(page)) | Route::Rule(game, page, None) => {
            with_rules!(game, R => rulebook::read_rule::<R>(console, page))
        }
        Route::Rule(game, page, Some((learner, side))) => {
            with_rules!(game, R => drills::practise_rule::<R>(console, &learner, side, page))
        }
    }
}
