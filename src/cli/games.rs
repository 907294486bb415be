//! `games`: the saved games, as a browser or as a table.

use std::io::{self, BufWriter, Write};

use anyhow::{Result, anyhow};
use clap::Args;
use damier_app::flow::Route;
use damier_app::flow::library::{Query, SavedSearch};
use damier_app::store::games::{self, Saved};
use damier_app::text::{self, names, saves, say, system};
use damier_rules::Side;

use super::{Session, warn};
use crate::charset::Prose;
use crate::view::{padded, width};

#[derive(Args)]
pub struct Games {
    words: Vec<String>,
}

pub fn run(session: &Session, args: &Games) -> Result<()> {
    let words = args.words.join(" ");
    if !session.is_piped() {
        return session.open(Route::FoundGames(words));
    }
    let (lang, home) = (session.lang, &session.home);
    let all = SavedSearch::list(home)
        .map_err(|error| anyhow!(system::unreadable(lang, &home.games(), &error)))?;
    let mut rows: Vec<Vec<String>> =
        vec![say!(lang, "games-columns").split('|').map(String::from).collect()];
    for path in all.find(&Query::new(&words, lang), &|| false) {
        match games::read(&path) {
            Ok(Saved { heading, .. }) => {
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

    let widest =
        |column: usize| rows.iter().map(|row| width(&row[column])).max().unwrap_or_default();
    let widths: Vec<u16> = (0..rows[0].len()).map(widest).collect();
    let mut out = BufWriter::new(Prose::new(io::stdout().lock()));
    for row in &rows {
        let cells = row.iter().zip(&widths).map(|(cell, &room)| padded(cell, room) + "  ");
        writeln!(out, "{}", cells.collect::<String>().trim_end())?;
    }
    Ok(out.flush()?)
}
