//! The library of games: the saved games, the choice of a file, and the list of a file's games.

mod browser;
mod listing;
mod saved;
#[cfg(test)]
mod tests;

pub use browser::Browser;
use damier_app::flow::library::Polled;
pub use listing::Listing;
pub use saved::SavedGamesScreen;

use crate::tui::shell::{Context, Go};

fn follow(Polled { notice, route }: Polled, cx: &mut Context) -> Go {
    cx.notice = notice.or(cx.notice.take());
    route.map_or(Go::Stay, Go::push)
}
