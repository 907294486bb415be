//! The choice of a file, the list of its games, and the way from there or from pasted text to the study board.

mod browser;
mod listing;
mod search;

#[cfg(test)]
mod tests;

pub use browser::Browser;
use damier_app::flow::Route;
use damier_app::store::games::studies::Source;
use damier_app::table::{Setup, Table};
use damier_app::text::{record, say, setup};
use damier_record::{GameFile, Given, Reading, pasted_game, read_position, with_rules};
use damier_rules::{Game, HouseRules};
pub use listing::Listing;

use crate::tui::shell::Context;

/// Where pasted text leads: games to the study board, a FEN to a new game. Otherwise it says what is wrong.
pub fn pasted(text: &str, cx: &mut Context) -> Result<Route, String> {
    let lang = cx.lang;
    if let Some(game) = pasted_game(text) {
        return with_rules!(game, R => {
            let (start, doubt) = read_position::<R>(text)
                .map_err(|why| say!(lang, "browser-paste-fault", cause = setup::unplayable(lang, &why)))?;
            cx.notice = doubt.map(|doubt| record::doubt(lang, &doubt));
            let game = Game::new(start, HouseRules::default());
            Ok(Route::Play(Table::new(game, Setup::default()).into(), None))
        });
    }
    let name = say!(lang, "browser-pasted").into();
    let file = GameFile::in_memory(name, text.trim().into(), Given::default());
    let only = file.only_game().map_err(|fault| record::pasted_fault(lang, &fault))?;
    Ok(Route::of_file(file, only, None))
}

/// The way to a game of `file`. Its fault and its warnings are shown over it.
pub fn showing(file: &GameFile, game: Reading, cx: &mut Context) -> Route {
    cx.notice = record::caveats(cx.lang, file.short_name(), &game);
    let source = Source::of(file, &game);
    Route::Study(game.record, Some(source))
}
