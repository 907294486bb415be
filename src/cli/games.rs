//! `games`: the saved games, as a browser or as a table.

use anyhow::{Result, anyhow};
use clap::Args;
use damier_app::flow::Route;
use damier_app::flow::library::{Query, SavedSearch};
use damier_app::store::games::{self, Saved};
use damier_app::text::{self, names, saves, say, system};
use damier_rules::Side;

use super::{Session, print_table, warn};

#[derive(Args)]
pub struct Games {
    words: Vec<String>,
}

pub fn run(session: &Session, args: &Games) -> Result<()> {
    let words = args.words.join(" ");
    if !session.is_piped() {
        return session.open(Route::FoundGames(words));
    }
    let (lang, home, roster) = (session.lang, &session.home, session.people.roster());
    let all = SavedSearch::list(home, roster.clone())
        .map_err(|error| anyhow!(system::unreadable(lang, &home.games(), &error)))?;
    let mut rows: Vec<Vec<String>> =
        vec![say!(lang, "games-columns").split('|').map(String::from).collect()];
    for path in all.find(&Query::new(&words, lang), &|| false) {
        match games::read(&path) {
            Ok(Saved { mut heading, .. }) => {
                roster.relabel(&mut heading.players);
                let [white, black] = Side::BOTH.map(|side| {
                    text::table::name(lang, &heading.players, side).unwrap_or("-".into())
                });
                let (game, result) =
                    (names::game(lang, heading.game), saves::result(lang, &heading));
                rows.push(vec![heading.date, game, white, black, result, saves::file_name(&path)]);
            }
            Err(why) => warn(&saves::unusable(lang, &path, &why)),
        }
    }
    Ok(print_table(&rows)?)
}
