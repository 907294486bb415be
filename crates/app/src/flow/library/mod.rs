//! The library of games: the saved games, the choice of a file, the list of a file's games, and
//! pasted text. Jobs do the slow work, so a front end polls whenever it is woken.

mod file_choice;
mod game_list;
mod query;
mod saved_games;
mod saved_search;

use std::path::Path;

use damier_record::tree::Tree;
use damier_record::{GameFile, Given, Reading, Record, pasted_game, read_position, with_rules};
use damier_rules::{Game, GameKind, HouseRules};
pub use file_choice::{FileChoice, FolderEntry};
pub use game_list::GameList;
pub use query::Query;
pub use saved_games::{GameAction, SavedGames};
pub use saved_search::SavedSearch;

use super::Route;
use crate::control::Services;
use crate::store::games;
use crate::store::games::studies::Source;
use crate::table::{Setup, Table};
use crate::text::{Lang, record, saves, say, setup};

/// What a poll has brought: something to tell, and somewhere to go.
#[derive(Default)]
#[must_use]
pub struct Polled {
    pub notice: Option<String>,
    pub route: Option<Route>,
}

/// An empty study board.
pub fn new_study(game: GameKind) -> Route {
    let house = HouseRules::default();
    Route::Study(
        with_rules!(game, R => Record::<R>::from_tree(Tree::default(), house).into()),
        None,
    )
}

/// Opens a saved game to play on, or says why it cannot be used.
pub fn resume(path: &Path, services: &Services, lang: Lang) -> Result<Route, String> {
    let opened = games::open(&services.home, path);
    opened.map(Route::Opened).map_err(|why| saves::unusable(lang, path, &why))
}

/// The way to a file's `only` game, or else to its list, with `first` opened over it.
pub fn open_file(
    file: GameFile,
    only: Option<Reading>,
    first: Option<Reading>,
    lang: Lang,
) -> Route {
    match only {
        Some(only) => study(&file, only, lang),
        None => Route::GameList(file, first),
    }
}

/// Where pasted text leads: games to the study board, a FEN to a new game. Otherwise it says what
/// is wrong.
pub fn pasted(text: &str, lang: Lang) -> Result<Route, String> {
    if let Some(game) = pasted_game(text) {
        return with_rules!(game, R => {
            let (start, doubt) = read_position::<R>(text).map_err(|why| {
                say!(lang, "browser-paste-fault", cause = setup::unplayable(lang, &why))
            })?;
            let table = Table::new(Game::new(start, HouseRules::default()), Setup::default());
            let doubt = doubt.map(|doubt| record::doubt(lang, &doubt));
            Ok(warned(doubt, Route::Play(table.into(), None)))
        });
    }
    let name = say!(lang, "browser-pasted").into();
    let file = GameFile::in_memory(name, text.trim().into(), Given::default());
    let only = file.only_game().map_err(|fault| record::pasted_fault(lang, &fault))?;
    Ok(open_file(file, only, None, lang))
}

/// A game of `file` on the study board, as far as it can be played, after its fault and warnings.
fn study(file: &GameFile, game: Reading, lang: Lang) -> Route {
    let (caveats, source) =
        (record::caveats(lang, file.short_name(), &game), Source::of(file, &game));
    warned(caveats, Route::Study(game.record, Some(source)))
}

fn warned(warning: Option<String>, route: Route) -> Route {
    match warning {
        Some(warning) => Route::Warned(warning, Box::new(route)),
        None => route,
    }
}
