//! One entry a screen. None imports another: each answers with a [`Route`], which is opened here.

mod drills;
mod file_browser;
mod games;
mod help;
mod learn;
mod menu;
mod new_game;
mod play;
mod puzzles;
mod rulebook;
mod settings;
mod small_games;
mod study;
mod text;

use damier_app::store::games::{Opened, Slot, studies};
use damier_app::text::saves;
use damier_record::{with_game, with_rules};

use super::route::Route;
use super::shell::{Context, Screen};

/// The screen of a route, or the sentence that says why there is none.
pub fn open(route: Route, cx: &mut Context) -> Result<Box<dyn Screen>, String> {
    Ok(match route {
        Route::Menu => Box::new(menu::Menu::default()),
        Route::NewGame(game) => with_rules!(game, R => Box::new(new_game::NewGame::<R>::new(cx))),
        Route::PlayOn(table) => {
            with_game!(table, table => Box::new(new_game::NewGame::playing_on(&table, cx)))
        }
        Route::Play(table, opening) => with_game!(table, table => {
            Box::new(play::Play::new(table, Slot::default(), cx).announcing(opening))
        }),
        Route::SmallGames(game, names, level) => {
            with_rules!(game, R => Box::new(small_games::SmallGames::<R>::new(names, level)))
        }
        Route::Resume(path) => {
            let opened = damier_app::store::games::open(&cx.home, &path);
            let opened = opened.map_err(|why| saves::unusable(cx.lang, &path, &why))?;
            open(Route::Opened(opened), cx)?
        }
        Route::Opened(opened) if opened.is_busy => Box::new(play::Busy::new(opened, cx)),
        Route::Opened(Opened { table, slot, .. }) => {
            with_game!(table, table => Box::new(play::Play::new(table, slot, cx)))
        }
        Route::LookBack(table) => with_game!(table, table => {
            Box::new(study::Study::looking_back(studies::of_table(&table), cx))
        }),
        Route::SavedGames => Box::new(games::Games::default()),
        Route::Browser => Box::new(file_browser::Browser::new(cx)),
        Route::Study(record, source) => {
            with_game!(record, record => Box::new(study::Study::new(record, source, cx)))
        }
        Route::GameList(file, first) => Box::new(file_browser::Listing::new(file, first)),
        Route::OnlyGame(file, game) => open(file_browser::showing(&file, game, cx), cx)?,
        Route::Pasted(text) => open(file_browser::pasted(&text, cx)?, cx)?,
        Route::Course(game, Some(learner)) => {
            Box::new(learn::Map::of(game.unwrap_or_else(|| learner.game()), learner))
        }
        Route::Course(game, _) => Box::new(learn::Map::open(game, cx)),
        Route::Lesson { game, index, learner, to_map } => {
            let learner = learner.unwrap_or_else(|| cx.learner());
            learn::lesson(game, index, learner, to_map, cx)
        }
        Route::Drills(Some((game, learner))) => Box::new(drills::DrillMenu::of(game, learner)),
        Route::Drills(None) => Box::new(drills::DrillMenu::open(cx)),
        Route::DrillRound(game, plan, learner) => drills::round(game, plan, learner, cx),
        Route::Puzzles(Some((game, learner))) => {
            Box::new(puzzles::PuzzleMenu::of(game, learner, cx))
        }
        Route::Puzzles(None) => Box::new(puzzles::PuzzleMenu::open(cx)),
        Route::Motifs(game, learner) => Box::new(puzzles::Motifs::new(game, learner, cx)),
        Route::PuzzleProgress(game, learner) => {
            Box::new(puzzles::ProgressPage::new(game, learner, cx))
        }
        Route::PuzzleRound { game, plan, learner, rng, to_menu } => {
            puzzles::round((game, plan), learner, rng, to_menu, cx)
        }
        Route::Rulebook(game, page) => rulebook::open(game, page),
        Route::Rule(game, page, learner) => rulebook::single_page(game, page, learner),
        Route::Settings(game) => Box::new(settings::Settings::new(game)),
        Route::Help(game) => Box::new(help::Help::new(game)),
        Route::Text { title, text } => Box::new(text::TextScreen::new(title, &text)),
        Route::Keys { title, text } => Box::new(text::TextScreen::help(title, &text)),
    })
}
