//! The saved games as a search goes through them. Each is read only as far as some search needs,
//! and only once.

use std::io;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use damier_record::{Searched, Sought, search_key};
use damier_rules::Side;

use super::Query;
use crate::people::Roster;
use crate::store::Home;
use crate::store::games::{self, Heading};
use crate::text::{saves, sentences, table};

/// One listing of the folder, the last played first. Its clones share what has been read.
#[derive(Clone, Default)]
pub struct SavedSearch {
    saves: Arc<[Save]>,
    roster: Arc<Roster>,
}

#[derive(Default)]
struct Save {
    path: PathBuf,
    heading: OnceLock<Option<Heading>>,
    opening: OnceLock<Option<u16>>,
}

impl SavedSearch {
    pub fn list(home: &Home, roster: Roster) -> io::Result<SavedSearch> {
        let saves = games::list(home)?.into_iter().map(|path| Save { path, ..Save::default() });
        Ok(SavedSearch { saves: saves.collect(), roster: roster.into() })
    }

    /// The files of the games that fit. An empty query reads none of them.
    pub fn find(&self, query: &Query, is_stopped: &dyn Fn() -> bool) -> Vec<PathBuf> {
        let saves = self.saves.iter().take_while(|_| !is_stopped());
        let found = saves.filter(|save| query.is_empty() || save.fits(query, &self.roster));
        found.map(|save| save.path.clone()).collect()
    }
}

impl Save {
    fn heading(&self) -> Option<&Heading> {
        self.heading.get_or_init(|| Heading::read(&self.path).ok()).as_ref()
    }

    /// A file that cannot be read is known only by its name.
    fn fits(&self, query: &Query, roster: &Roster) -> bool {
        let (lang, file) = (query.lang, search_key(&saves::file_name(&self.path)));
        let Some(heading) = self.heading() else {
            return query.fits(&Searched { details: ["", &file], ..Searched::default() }, || None);
        };
        // Someone who has been renamed is found by both names.
        let mut today = heading.players.clone();
        roster.relabel(&mut today);
        let [white, black] = Side::BOTH.map(|side| {
            let names = [&today, &heading.players].map(|it| table::name(lang, it, side));
            search_key(&sentences(names))
        });
        let details = [&saves::result(lang, heading), &saves::kind(lang, heading), &heading.date];
        let details = search_key(&details.map(String::as_str).join(" "));
        let game = Searched {
            players: [&white, &black],
            outcome: (!heading.is_study).then_some(heading.outcome),
            details: [&details, &file],
            ..Searched::default()
        };
        let opening = || Query::opening(&games::read(&self.path).ok()?.record);
        query.fits(&game, || *self.opening.get_or_init(opening))
    }
}
