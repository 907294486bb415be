//! One entry a screen. None imports another: each answers with a [`Place`], which is opened here.

mod drills;
mod help;
mod home;
mod ladder;
mod learn;
mod library;
mod new_game;
mod pair;
mod people;
mod play;
mod progress;
mod puzzles;
mod rulebook;
mod settings;
mod small_games;
mod study;
mod text;

use damier_app::flow::Route;
use damier_app::flow::course::CourseMenu;
use damier_app::flow::drills::DrillMenu;
use damier_app::flow::library::{GameList, pasted, resume};
use damier_app::flow::new_game::NewGameForm;
use damier_app::flow::newcomer::NewcomerMenu;
use damier_app::flow::puzzles::PuzzleMenu;
use damier_app::flow::small_games::Seating;
use damier_app::store::games::{Opened, Slot, studies};
use damier_record::{with_game, with_rules};

use super::Place;
use super::shell::{Context, Screen};
use super::widgets::MenuScreen;

/// The screen of a place, or the sentence that says why there is none.
pub fn open(place: Place, cx: &mut Context) -> Result<Box<dyn Screen>, String> {
    Ok(match place {
        Place::Route(route) => follow(*route, cx)?,
        Place::Pasted(text) => follow(pasted(&text, cx.lang)?, cx)?,
        Place::Settings(game) => {
            Box::new(settings::SettingsScreen::new(game, &cx.services.settings))
        }
        Place::Help(game) => Box::new(help::Help::new(game)),
        Place::Text { title, text } => Box::new(text::TextScreen::new(title, &text)),
        Place::Keys { title, text } => Box::new(text::TextScreen::help(title, &text)),
    })
}

fn follow(route: Route, cx: &mut Context) -> Result<Box<dyn Screen>, String> {
    Ok(match route {
        Route::Home => Box::new(home::HomeScreen::default()),
        Route::NewGame(game) => {
            with_rules!(game, R => Box::new(new_game::NewGame::new(NewGameForm::<R>::new(&cx.services))))
        }
        Route::PlayOn(table) => {
            with_game!(table, table => Box::new(new_game::NewGame::new(NewGameForm::playing_on(&table, &cx.services))))
        }
        Route::Play(table, opening) => with_game!(table, table => {
            Box::new(play::Play::new(table, Slot::default(), cx).announcing(opening))
        }),
        Route::SmallGames(game, names, level) => {
            with_rules!(game, R => Box::new(small_games::SmallGames::<R>::new(Seating::new(names, level))))
        }
        Route::Ladder(game) => Box::new(ladder::LadderScreen::new(game, cx)),
        Route::Resume(path) => follow(resume(&path, &cx.services, cx.lang)?, cx)?,
        Route::Opened(opened) if opened.is_busy => Box::new(play::Busy::new(opened, cx)),
        Route::Opened(Opened { table, slot, .. }) => {
            with_game!(table, table => Box::new(play::Play::new(table, slot, cx)))
        }
        Route::LookBack(table) => with_game!(table, table => {
            Box::new(study::Study::looking_back(studies::of_table(&table), cx))
        }),
        Route::SavedGames => Box::new(library::SavedGamesScreen::new("", cx)),
        Route::FoundGames(words) => Box::new(library::SavedGamesScreen::new(&words, cx)),
        Route::Browser => Box::new(library::FileBrowser::new(cx)),
        Route::Study(record, source) => {
            with_game!(record, record => Box::new(study::Study::new(record, source, cx)))
        }
        Route::GameList(file, first) => {
            Box::new(library::GameListScreen::new(GameList::open(file, first, &cx.services)))
        }
        Route::Warned(warning, route) => {
            cx.notice = Some(warning);
            follow(*route, cx)?
        }
        Route::People => Box::new(people::PeopleScreen::new(cx)),
        Route::Pair(game, ids) => match cx.services.people.pair(game, ids) {
            Some(pair) => Box::new(pair::PairScreen::new(pair)),
            None => follow(Route::People, cx)?,
        },
        Route::Progress(game, id) => Box::new(progress::ProgressPage::new(game, id, cx)),
        Route::Newcomer => Box::new(MenuScreen::<NewcomerMenu>::new(None, cx)),
        Route::Placing(game, experience) => learn::placing(game, experience, cx),
        Route::Course(game) => Box::new(MenuScreen::<CourseMenu>::new(game, cx)),
        Route::Lesson(game, index) => learn::lesson(game, index, cx),
        Route::Drills(game) => Box::new(MenuScreen::<DrillMenu>::new(game, cx)),
        Route::DrillRound(game, plan, learner) => drills::round(game, plan, learner, cx),
        Route::Puzzles(game) => Box::new(MenuScreen::<PuzzleMenu>::new(game, cx)),
        Route::Motifs(game) => Box::new(puzzles::Motifs::new(game, cx)),
        Route::PuzzleRound(game, plan, rng) => puzzles::round(game, plan, rng, cx),
        Route::Rulebook(game, page) => rulebook::open(game, page),
        Route::Rule(game, page, learner) => rulebook::single_page(game, page, learner),
    })
}
