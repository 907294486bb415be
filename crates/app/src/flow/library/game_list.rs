//! The list of a file's games, which can be searched and used while a long file is still being read.

use std::collections::BTreeMap;
use std::sync::mpsc;

use damier_engine::Stop;
use damier_record::{Fault, GameFile, Index, Page, Reading, Row};

use super::{Polled, Query, study};
use crate::control::{Job, Jobs, Services};
use crate::text::{Lang, msg, record, say, system};

/// How far from the selected row another can be on screen, in the tallest window.
const NEAR: usize = 400;

/// Jobs list the file, search it, fetch the rows in view and open a game. A *game* is counted from
/// the start of the file, and a *row* among those that the search has found.
pub struct GameList {
    index: Index,
    listing: Option<Job<Result<(), Fault>, Page>>,
    search: Filter,
    pub selected: usize,
    /// The columns of the games around the selected row.
    columns: BTreeMap<usize, Row>,
    fetching: Option<Fetching>,
    opening: Option<Request>,
    /// The game to open as soon as the list is shown.
    first: Option<Reading>,
    jobs: Jobs,
}

/// The games whose columns are on their way.
struct Fetching {
    games: Vec<usize>,
    job: Job<Vec<(usize, Row)>>,
}

enum Request {
    /// The search has not reached the selected row yet.
    Waiting,
    Reading(Job<Result<Reading, Fault>>),
}

impl GameList {
    pub fn open(file: GameFile, first: Option<Reading>, services: &Services) -> GameList {
        let index = Index::new(file);
        let listed = index.clone();
        let list = move |stop: &Stop, add: &dyn Fn(Page)| listed.list(&|| stop.is_raised(), add);
        GameList {
            index,
            listing: Some(services.jobs.start_reporting(list)),
            search: Filter::default(),
            selected: 0,
            columns: BTreeMap::new(),
            fetching: None,
            opening: None,
            first,
            jobs: services.jobs.clone(),
        }
    }

    pub fn title(&self) -> String {
        system::path(self.index.file.short_name())
    }

    /// The games that have been listed so far.
    pub fn index(&self) -> &Index {
        &self.index
    }

    pub fn is_listing(&self) -> bool {
        self.listing.is_some()
    }

    pub fn row_count(&self) -> usize {
        self.search.len()
    }

    /// The game in a row, and its columns once they have been fetched.
    pub fn row(&self, row: usize) -> Option<(usize, Option<&Row>)> {
        self.search.game(row).map(|game| (game, self.columns.get(&game)))
    }

    /// How many rows there are, and what is still being done.
    pub fn status(&self, lang: Lang) -> String {
        let id = match (&self.opening, &self.listing) {
            (Some(_), _) => msg!("browser-opening"),
            (_, Some(_)) => msg!("browser-reading"),
            _ if self.search.is_running() => msg!("browser-searching"),
            _ => msg!("browser-count"),
        };
        say!(lang, id, count = self.row_count())
    }

    /// Narrows the rows to the games that `text` asks for, as the polls find them.
    pub fn search(&mut self, text: &str, lang: Lang) {
        (self.search, self.selected, self.opening) = (Filter::new(text, lang), 0, None);
    }

    /// The same games all at once, for a front end that waits.
    pub fn find(&self, text: &str, lang: Lang) -> Vec<usize> {
        let (add, found) = mpsc::channel();
        self.index.search(&Query::new(text, lang), 0, &|| false, &|games| _ = add.send(games));
        found.try_iter().flatten().map(|game| game as usize).collect()
    }

    /// Asks for the game of the selected row. A later poll leads to it.
    pub fn choose(&mut self) {
        self.opening = Some(Request::Waiting);
    }

    pub fn is_opening(&self) -> bool {
        self.opening.is_some()
    }

    pub fn cancel_opening(&mut self) {
        self.opening = None;
    }

    /// Takes what the jobs have brought, and starts those that are now needed. Call it after each
    /// intent too.
    pub fn poll(&mut self, lang: Lang) -> Polled {
        let mut fault = None;
        if let Some(job) = &self.listing {
            let end = job.take();
            self.index.extend(job.reports());
            self.listing.take_if(|_| end.is_some());
            fault = end.and_then(Result::err);
        }
        self.search.advance(&self.index, &self.jobs);
        self.fetch_columns();
        let opened = self.first.take().map(Ok).or_else(|| self.advance_opening());
        let game = opened.and_then(|game| game.map_err(|why| fault = Some(why)).ok());
        let file = &self.index.file;
        Polled {
            notice: fault.map(|fault| record::fault(lang, file.short_name(), &fault)),
            route: game.map(|game| study(file, game, lang)),
        }
    }

    fn advance_opening(&mut self) -> Option<Result<Reading, Fault>> {
        if let Request::Reading(job) = self.opening.as_ref()? {
            return job.take().inspect(|_| self.opening = None);
        }
        match self.search.game(self.selected) {
            _ if self.is_listing() && self.search.awaits_number() => {}
            Some(game) => {
                let index = self.index.clone();
                let read = move |stop: &Stop| index.game(game, &|| stop.is_raised());
                self.opening = Some(Request::Reading(self.jobs.start(read)));
            }
            None if self.is_listing() || self.search.is_running() => {}
            None => self.opening = None,
        }
        None
    }

    /// The games within `reach` rows of the selected one.
    fn games_near(&self, reach: usize) -> impl Iterator<Item = usize> {
        let at = self.selected;
        (at.saturating_sub(reach)..=at + reach).map_while(|row| self.search.game(row))
    }

    /// Fetches the columns of the rows that could be in view, and of as many again.
    fn fetch_columns(&mut self) {
        if let Some(rows) = self.fetching.as_ref().and_then(|fetching| fetching.job.take()) {
            (self.columns, self.fetching) = (rows.into_iter().collect(), None);
        }
        let is_selected_coming =
            self.fetching.as_ref().is_some_and(|Fetching { games, .. }| {
                self.games_near(0).all(|game| games.binary_search(&game).is_ok())
            });
        if is_selected_coming || self.games_near(NEAR).all(|game| self.columns.contains_key(&game))
        {
            return;
        }
        let mut games: Vec<usize> = self.games_near(2 * NEAR).collect();
        games.sort();
        let (index, wanted) = (self.index.clone(), games.clone());
        let job = self.jobs.start(move |stop| index.rows(&wanted, &|| stop.is_raised()));
        self.fetching = Some(Fetching { games, job });
    }
}

/// The games that a search finds, which come in while it runs.
#[derive(Default)]
struct Filter {
    query: Query,
    /// The game that a number names. It comes before the others.
    numbered: Option<usize>,
    found: Vec<u32>,
    /// How many games have been looked through, or are being.
    covered: usize,
    /// How many there are.
    count: usize,
    job: Option<Job<(), Vec<u32>>>,
}

impl Filter {
    fn new(text: &str, lang: Lang) -> Filter {
        let numbered = text.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        Filter { query: Query::new(text, lang), numbered, ..Filter::default() }
    }

    /// Takes in what has been found, and goes on through the games that have since been listed.
    fn advance(&mut self, index: &Index, jobs: &Jobs) {
        self.count = index.count();
        if let Some(job) = &self.job {
            let is_done = job.take().is_some();
            let others = job.reports().flatten();
            self.found.extend(others.filter(|&game| Some(game as usize) != self.numbered));
            self.job.take_if(|_| is_done);
        }
        if self.job.is_none() && !self.query.is_empty() && self.covered < self.count {
            let (index, query) = (index.clone(), self.query.clone());
            let start = std::mem::replace(&mut self.covered, self.count);
            self.job = Some(jobs.start_reporting(move |stop, found| {
                index.search(&query, start, &|| stop.is_raised(), found);
            }));
        }
    }

    fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// Whether it names a game that has not been listed yet.
    fn awaits_number(&self) -> bool {
        self.numbered.is_some_and(|game| game >= self.count)
    }

    fn len(&self) -> usize {
        if self.query.is_empty() {
            self.count
        } else {
            self.first().iter().len() + self.found.len()
        }
    }

    /// The game in a row.
    fn game(&self, row: usize) -> Option<usize> {
        match row.checked_sub(self.first().iter().len()) {
            _ if self.query.is_empty() => (row < self.count).then_some(row),
            Some(row) => self.found.get(row).map(|&game| game as usize),
            None => self.first(),
        }
    }

    fn first(&self) -> Option<usize> {
        self.numbered.filter(|&game| game < self.count)
    }
}
