//! The puzzles of a file, read a few at a time, so that its size does not matter.

use std::collections::VecDeque;

use damier_engine::advice::Motif;
use damier_engine::{Playable, Stop};
use damier_record::{Bookmark, Fault, GameFile, RawGame, Record, with_game};

use crate::control::{Job, Jobs};
use crate::learn::puzzles::{NoPuzzle, Puzzle, from_record};

/// The most puzzles that are read ahead. The first batch has one, and each has twice the last.
const LARGEST_BATCH: usize = 256;

/// Why a game of a file gives no puzzle.
#[derive(Debug)]
pub enum Flaw {
    Fault(Fault),
    /// The number of the game, and what it lacks.
    Unfit(usize, NoPuzzle),
}

#[derive(Debug, Default)]
pub struct Flaws {
    pub first: Option<Flaw>,
    pub count: usize,
}

/// The puzzle of a game, or `None` if it is of the other game or lacks the `motif`.
pub fn puzzle<R: Playable>(raw: &RawGame, motif: Option<Motif>) -> Result<Option<Puzzle<R>>, Flaw> {
    let (record, lead) = raw.record_with_solution().map_err(Flaw::Fault)?;
    let record: Box<dyn std::any::Any> = with_game!(record, record => Box::new(record));
    let Some(record) = record.downcast_ref::<Record<R>>() else { return Ok(None) };
    let puzzle =
        from_record(record, lead, raw.number()).map_err(|why| Flaw::Unfit(raw.number(), why))?;
    Ok(Some(puzzle).filter(|puzzle| motif.is_none_or(|motif| puzzle.motifs.contains(&motif))))
}

#[derive(Clone)]
struct Request {
    file: GameFile,
    motif: Option<Motif>,
    /// The number of the first game that is wanted.
    from: usize,
    bookmark: Option<Bookmark>,
    count: usize,
}

struct Batch<R: Playable> {
    puzzles: Vec<Puzzle<R>>,
    flaws: Flaws,
    /// There is none at the end of the file.
    next: Option<Request>,
}

pub(super) struct Feed<R: Playable> {
    ready: VecDeque<Puzzle<R>>,
    reading: Option<Job<Batch<R>>>,
    pub flaws: Flaws,
}

impl<R: Playable> Feed<R> {
    pub fn new(file: &GameFile, motif: Option<Motif>, from: usize, jobs: &Jobs) -> Self {
        let request = Request { file: file.clone(), motif, from, bookmark: None, count: 1 };
        Feed { ready: VecDeque::new(), reading: Some(request.start(jobs)), flaws: Flaws::default() }
    }

    pub fn has_ended(&self) -> bool {
        self.ready.is_empty() && self.reading.is_none()
    }

    /// The next puzzle, if it has been read.
    pub fn next(&mut self, jobs: &Jobs) -> Option<Puzzle<R>> {
        if self.ready.is_empty() {
            let Batch { puzzles, flaws, next } = self.reading.as_ref()?.take()?;
            (self.ready, self.reading) = (puzzles.into(), next.map(|request| request.start(jobs)));
            self.flaws.first = self.flaws.first.take().or(flaws.first);
            self.flaws.count += flaws.count;
        }
        self.ready.pop_front()
    }
}

impl Flaws {
    fn add(&mut self, flaw: Flaw) {
        self.first.get_or_insert(flaw);
        self.count += 1;
    }
}

impl Request {
    fn start<R: Playable>(self, jobs: &Jobs) -> Job<Batch<R>> {
        jobs.start(move |stop| {
            let mut batch = Batch { puzzles: Vec::new(), flaws: Flaws::default(), next: None };
            self.fill(&mut batch, stop).unwrap_or_else(|fault| batch.flaws.add(Flaw::Fault(fault)));
            batch
        })
    }

    fn fill<R: Playable>(&self, batch: &mut Batch<R>, stop: &Stop) -> Result<(), Fault> {
        let is_stopped = || stop.is_raised();
        let mut reader = self.file.reader(&is_stopped)?;
        if let Some(bookmark) = &self.bookmark {
            reader = reader.resume(bookmark);
        }
        while batch.puzzles.len() < self.count {
            let Some(raw) = reader.next_raw().filter(|_| !is_stopped()) else { return Ok(()) };
            if raw.number() >= self.from {
                match puzzle(raw, self.motif) {
                    Ok(puzzle) => batch.puzzles.extend(puzzle),
                    Err(flaw) => batch.flaws.add(flaw),
                }
            }
        }
        let (bookmark, count) = (Some(reader.bookmark()), LARGEST_BATCH.min(2 * self.count));
        batch.next = Some(Request { bookmark, count, ..self.clone() });
        Ok(())
    }
}
