//! The list of saved games, and what can be done with the selected one.

use std::collections::{HashMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use damier_engine::Stop;
use damier_record::Outcome;

use super::{Query, SavedSearch};
use crate::control::{Job, Services};
use crate::flow::Route;
use crate::people::Roster;
use crate::store::background;
use crate::store::games::studies::Source;
use crate::store::games::{self, Heading, Saved, Unusable};
use crate::text::{Lang, msg, saves, say, system};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameAction {
    /// Resumes an unfinished game, and replays any other.
    Open,
    Replay,
    Export,
    /// A front end first asks [`SavedGames::delete_question`].
    Delete,
}

pub struct SavedGames {
    /// The rows: those of `saves` that the last search to end has found.
    files: Vec<PathBuf>,
    saves: SavedSearch,
    listing: Option<Job<io::Result<SavedSearch>>>,
    query: Query,
    searching: Option<Job<Vec<PathBuf>>>,
    selected: usize,
    /// The selected game, read whole.
    game: Option<Result<Saved, Unusable>>,
    /// Only the headings near the selected row are read, so that a long list opens at once.
    headings: HashMap<usize, Result<Heading, Unusable>>,
    roster: Roster,
    /// The exports and deletions that are being done in the background.
    writes: Vec<Job<Option<DiskResult>>>,
    services: Services,
}

enum DiskResult {
    Export(io::Result<PathBuf>),
    Deletion(PathBuf, io::Result<()>),
}

impl SavedGames {
    /// So many headings are known on each side of the selected row.
    pub const NEAR: u16 = 46;

    /// It is empty until [`reload`](Self::reload).
    pub fn new(services: &Services) -> SavedGames {
        SavedGames {
            files: Vec::new(),
            saves: SavedSearch::default(),
            listing: None,
            query: Query::default(),
            searching: None,
            selected: 0,
            game: None,
            headings: HashMap::new(),
            roster: Roster::default(),
            writes: Vec::new(),
            services: services.clone(),
        }
    }

    /// Starts to list the folder. Call it on arriving, and on coming back.
    pub fn reload(&mut self) {
        self.roster = self.services.people.roster();
        let (home, roster) = (self.services.home.clone(), self.roster.clone());
        self.listing = Some(self.services.jobs.start(move |_| SavedSearch::list(&home, roster)));
    }

    pub fn is_listing(&self) -> bool {
        self.listing.is_some()
    }

    /// Whether the rows are about to change, by a listing or by a search.
    pub fn is_finding(&self) -> bool {
        self.is_listing() || self.searching.is_some()
    }

    pub fn is_narrowed(&self) -> bool {
        !self.query.is_empty()
    }

    /// Narrows the rows to the games that `text` asks for, at a later poll.
    pub fn search(&mut self, text: &str, lang: Lang) {
        self.query = Query::new(text, lang);
        if self.is_narrowed() && self.selected > 0 {
            self.select(0);
        }
        self.narrow();
    }

    /// The rows that `text` asks for, all at once, for a front end that waits.
    pub fn find(&self, text: &str, lang: Lang) -> Vec<usize> {
        let found: HashSet<_> =
            HashSet::from_iter(self.saves.find(&Query::new(text, lang), &|| false));
        (0..self.files.len()).filter(|&row| found.contains(&self.files[row])).collect()
    }

    fn narrow(&mut self) {
        let (saves, query) = (self.saves.clone(), self.query.clone());
        self.searching = None;
        if query.is_empty() {
            return self.show(saves.find(&query, &|| false));
        }
        let find = move |stop: &Stop| saves.find(&query, &|| stop.is_raised());
        self.searching = Some(self.services.jobs.start(find));
    }

    /// The selected game stays selected, wherever it now is in the list.
    fn show(&mut self, files: Vec<PathBuf>) {
        let kept = files.iter().position(|path| Some(&**path) == self.path());
        self.files = files;
        self.headings.clear();
        self.select(kept.unwrap_or(self.selected));
    }

    /// Why there is no row, once that is certain.
    pub fn why_empty(&self, lang: Lang) -> Option<String> {
        let id = if self.is_narrowed() { msg!("search-none") } else { msg!("games-none") };
        (self.files.is_empty() && !self.is_finding()).then(|| say!(lang, id))
    }

    pub fn is_writing(&self) -> bool {
        !self.writes.is_empty()
    }

    /// The last played comes first.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    pub fn title(&self, lang: Lang) -> String {
        say!(lang, "games-title", count = self.files.len())
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    /// Reads the game of `row`, and the headings near it.
    pub fn select(&mut self, row: usize) {
        let (row, near) = (row.min(self.files.len().saturating_sub(1)), usize::from(Self::NEAR));
        let files = self.files.iter().enumerate();
        for (index, path) in files.take(row + near).skip(row.saturating_sub(near)) {
            self.headings.entry(index).or_insert_with(|| self.roster.heading(path));
        }
        (self.selected, self.game) = (row, self.files.get(row).map(|path| games::read(path)));
        match &mut self.game {
            Some(Ok(saved)) => self.roster.relabel(&mut saved.heading.players),
            Some(Err(why)) => _ = self.headings.insert(row, Err(why.clone())),
            None => {}
        }
    }

    /// The heading of any row, read afresh.
    pub fn read_heading(&self, row: usize) -> Option<Result<Heading, Unusable>> {
        self.files.get(row).map(|path| self.roster.heading(path))
    }

    pub fn heading(&self, row: usize) -> Option<&Result<Heading, Unusable>> {
        self.headings.get(&row)
    }

    /// The players, or the game if nobody is named, or the file if it cannot be read.
    pub fn label(&self, row: usize, lang: Lang) -> String {
        match self.heading(row) {
            Some(Ok(heading)) => {
                saves::named_players(lang, heading).unwrap_or_else(|| saves::kind(lang, heading))
            }
            _ => saves::file_name(&self.files[row]),
        }
    }

    fn path(&self) -> Option<&Path> {
        self.files.get(self.selected).map(PathBuf::as_path)
    }

    /// The selected game, if it can be used.
    pub fn game(&self) -> Option<&Saved> {
        self.game.as_ref()?.as_ref().ok()
    }

    /// Why the selected game cannot be used, if that is so.
    pub fn fault(&self, lang: Lang) -> Option<String> {
        Some(saves::unusable(lang, self.path()?, self.game.as_ref()?.as_ref().err()?))
    }

    pub fn can_resume(&self) -> bool {
        self.game().is_some_and(|saved| is_unfinished(&saved.heading))
    }

    /// The running score of the selected game's players, if both are named.
    pub fn score(&self, lang: Lang) -> Option<String> {
        let heading = &self.game()?.heading;
        let [white, black] = heading.players.people;
        let pair = self.services.people.pair(heading.game, [white?, black?])?;
        Some(saves::score(lang, heading, pair.score()))
    }

    /// The title and the text of the question before a deletion.
    pub fn delete_question(&self, lang: Lang) -> Option<(String, String)> {
        let game = self.path().map(|_| self.label(self.selected, lang))?;
        Some((say!(lang, "games-delete-title"), say!(lang, "games-delete-text", game = game)))
    }

    /// Its answers, the harmless one first. `true` deletes.
    pub fn delete_answers(lang: Lang) -> [(bool, String); 2] {
        [(false, say!(lang, "games-keep")), (true, say!(lang, "games-delete-it"))]
    }

    /// Acts on the selected game. What comes of an export or a deletion is told by a later poll.
    pub fn act(&mut self, action: GameAction) -> Option<Route> {
        let path = self.path()?.to_owned();
        match action {
            // The file is read again, since another window may have played on.
            GameAction::Open | GameAction::Replay => {
                return Some(match games::read(&path) {
                    Ok(saved) if action == GameAction::Replay || !is_unfinished(&saved.heading) => {
                        Route::Study(saved.record, Some(Source::saved(&path)))
                    }
                    _ => Route::Resume(path),
                });
            }
            GameAction::Export => {
                let folder = self.services.folder.clone();
                self.write(move || DiskResult::Export(games::export(&path, &folder)));
            }
            // The game leaves the list at once, so that the next key is about the next game.
            GameAction::Delete => {
                (self.listing, self.searching) = (None, None);
                self.files.remove(self.selected);
                self.headings.clear();
                self.select(self.selected);
                let home = self.services.home.clone();
                self.write(move || DiskResult::Deletion(path.clone(), games::delete(&home, &path)));
            }
        }
        None
    }

    fn write(&mut self, work: impl FnOnce() -> DiskResult + Send + 'static) {
        let written = background::later(work);
        self.writes.push(self.services.jobs.start(move |_| written.recv().ok()));
    }

    /// Gives a deletion a moment on leaving, so that the main menu does not offer the game.
    pub fn leave(&self) {
        if self.is_writing() {
            background::flush(Duration::from_millis(100));
        }
    }

    /// Takes what the jobs have brought, and gives what there is to tell. It may change the list,
    /// so it is not to be called between a question and its answer.
    pub fn poll(&mut self, lang: Lang) -> Option<String> {
        if let Some(found) = self.searching.as_ref().and_then(Job::take) {
            self.searching = None;
            self.show(found);
        }
        let mut done = Vec::new();
        self.writes.retain(|write| write.take().map(|written| done.extend(written)).is_none());
        let notice = done.into_iter().filter_map(|written| self.report(written, lang)).last();
        self.take_listing(lang).or(notice)
    }

    fn report(&mut self, written: DiskResult, lang: Lang) -> Option<String> {
        match written {
            DiskResult::Export(copy) => Some(saves::exported(lang, &self.services.folder, &copy)),
            DiskResult::Deletion(path, result) => {
                // The list is read again once no deletion can be under way.
                if !self.is_writing() {
                    self.reload();
                }
                result.err().map(|error| match error.kind() {
                    io::ErrorKind::WouldBlock => say!(lang, "games-busy"),
                    _ => system::unwritable(lang, &path, &error),
                })
            }
        }
    }

    fn take_listing(&mut self, lang: Lang) -> Option<String> {
        let listed = self.listing.as_ref()?.take()?;
        let folder = self.services.home.games();
        let notice = listed.as_ref().err().map(|error| system::unreadable(lang, &folder, error));
        (self.saves, self.listing) = (listed.unwrap_or_default(), None);
        self.narrow();
        notice
    }
}

fn is_unfinished(heading: &Heading) -> bool {
    heading.outcome == Outcome::Unknown && !heading.is_study
}
