//! The library of games: the saved games, the choice of a file, and the list of a file's games.

mod file_browser;
mod game_list;
mod saved_games;
#[cfg(test)]
mod tests;

use damier_app::flow::library::Polled;
pub use file_browser::FileBrowser;
pub use game_list::GameListScreen;
pub use saved_games::SavedGamesScreen;

use crate::tui::shell::{Context, Go};

fn follow(Polled { notice, route }: Polled, cx: &mut Context) -> Go {
    cx.notice = notice.or(cx.notice.take());
    route.map_or(Go::Stay, Go::push)
}
