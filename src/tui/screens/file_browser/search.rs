//! The games of a list that a search finds, which come in while it runs.

use damier_app::control::{Job, Jobs};
use damier_record::Index;

#[derive(Default)]
pub struct Search {
    /// With none, every game is found.
    words: Vec<String>,
    /// The game that a number names. It comes before the others.
    numbered: Option<usize>,
    found: Vec<u32>,
    /// How many games have been looked through, or are being.
    covered: usize,
    /// How many there are.
    count: usize,
    job: Option<Job<(), Vec<u32>>>,
}

impl Search {
    pub fn new(text: &str) -> Search {
        let words = text.split_whitespace().map(String::from).collect();
        let numbered = text.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        Search { words, numbered, ..Search::default() }
    }

    /// Takes in what has been found, and goes on through the games that have since been listed.
    pub fn advance(&mut self, index: &Index, jobs: &Jobs) {
        self.count = index.count();
        if let Some(job) = &self.job {
            let is_done = job.take().is_some();
            let others = job.reports().flatten();
            self.found.extend(others.filter(|&game| Some(game as usize) != self.numbered));
            self.job.take_if(|_| is_done);
        }
        if self.job.is_none() && !self.words.is_empty() && self.covered < self.count {
            let (index, words) = (index.clone(), self.words.clone());
            let start = std::mem::replace(&mut self.covered, self.count);
            self.job = Some(jobs.start_reporting(move |stop, found| {
                index.search(&words, start, &|| stop.is_raised(), found);
            }));
        }
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// Whether it names a game that has not been listed yet.
    pub fn awaits_number(&self) -> bool {
        self.numbered.is_some_and(|game| game >= self.count)
    }

    pub fn len(&self) -> usize {
        match self.words[..] {
            [] => self.count,
            _ => self.first().iter().len() + self.found.len(),
        }
    }

    /// The game in a row.
    pub fn game(&self, row: usize) -> Option<usize> {
        match row.checked_sub(self.first().iter().len()) {
            _ if self.words.is_empty() => (row < self.count).then_some(row),
            Some(row) => self.found.get(row).map(|&game| game as usize),
            None => self.first(),
        }
    }

    fn first(&self) -> Option<usize> {
        self.numbered.filter(|&game| game < self.count)
    }
}
