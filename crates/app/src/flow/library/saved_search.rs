//! The saved games as a search goes through them. Each is read only as far as some search needs,
//! and only once.

use std::io;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use damier_record::{Searched, Sought, search_key};
use damier_rules::Side;

use super::Query;
use crate::store::Home;
use crate::store::games::{self, Heading};
use crate::text::{Lang, saves, table};

/// One listing of the folder, the last played first. Its clones share what has been read.
#[derive(Clone, Default)]
pub struct SavedSearch {
    saves: Arc<[Save]>,
}

#[derive(Default)]
struct Save {
    path: PathBuf,
    heading: OnceLock<Option<Heading>>,
    opening: OnceLock<Option<u16>>,
}

impl SavedSearch {
    pub fn list(home: &Home) -> io::Result<SavedSearch> {
        let saves = games::list(home)?.into_iter().map(|path| Save { path, ..Save::default() });
        Ok(SavedSearch { saves: saves.collect() })
    }

    /// The files of the games that fit. An empty query reads none of them.
    pub fn find(&self, query: &Query, is_stopped: &dyn Fn() -> bool) -> Vec<PathBuf> {
        let saves = self.saves.iter().take_while(|_| !is_stopped());
        let found = saves.filter(|save| query.is_empty() || save.fits(query));
        found.map(|save| save.path.clone()).collect()
    }

    /// Those that can be read.
    pub(super) fn headings(&self, is_stopped: &dyn Fn() -> bool) -> Vec<Heading> {
        let saves = self.saves.iter().take_while(|_| !is_stopped());
        saves.filter_map(Save::heading).cloned().collect()
    }
}

impl Save {
    fn heading(&self) -> Option<&Heading> {
        self.heading.get_or_init(|| Heading::read(&self.path).ok()).as_ref()
    }

    /// A file that cannot be read is known only by its name.
    fn fits(&self, query: &Query) -> bool {
        let (lang, file) = (query.lang, search_key(&saves::file_name(&self.path)));
        let Some(heading) = self.heading() else {
            return query.fits(&Searched { details: ["", &file], ..Searched::default() }, || None);
        };
        let [white, black] = Side::BOTH.map(|side| search_key(&names(lang, heading, side)));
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

/// All that the player of `side` is found by, with spaces between.
fn names(lang: Lang, heading: &Heading, side: Side) -> String {
    table::name(lang, &heading.players, side).unwrap_or_default()
}
