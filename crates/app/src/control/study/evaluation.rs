//! The live evaluation of the position at the cursor, and the evaluations that a file brings.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use damier_engine::advice::Standing;
use damier_engine::score::{DECIDED, Score, UNIT, WIN};
use damier_engine::{Analysis, Analyst, EngineFault, Limits, Playable};
use damier_record::Record;
use damier_record::tree::{NodeId, Tree};
use damier_rules::Side;

use crate::control::{Job, Jobs};

const LINES: usize = 3;

pub(super) struct Evaluation<R: Playable> {
    /// One for the whole study, so that what it found a move earlier still serves.
    analyst: Arc<Mutex<Box<dyn Analyst<R>>>>,
    longest: Duration,
    search: Option<Search<R>>,
}

struct Search<R: Playable> {
    node: NodeId,
    job: Job<Result<(), EngineFault>, Analysis<R>>,
    latest: Option<Analysis<R>>,
}

impl<R: Playable> Evaluation<R> {
    pub fn new(analyst: Box<dyn Analyst<R>>, longest: Duration) -> Self {
        Evaluation { analyst: Arc::new(Mutex::new(analyst)), longest, search: None }
    }

    pub fn latest(&self) -> Option<&Analysis<R>> {
        self.search.as_ref()?.latest.as_ref()
    }

    /// Analyses the position at the cursor, unless that is being done or the game is over there.
    pub fn aim(&mut self, record: &Record<R>, jobs: &Jobs) {
        let node = record.tree.cursor();
        if self.search.as_ref().is_some_and(|search| search.node == node) {
            return;
        }
        let (game, analyst) = (record.tree.game(node, record.house()), self.analyst.clone());
        let limits = Limits::time(self.longest).with_lines(LINES);
        self.search = game.status().ending().is_none().then(|| {
            let job = jobs.start_reporting(move |stop, report| {
                let mut analyst = crate::lock(&analyst);
                if !stop.is_raised() {
                    report(
                        analyst.deepen(&game, &limits, stop, &mut |found| report(found.clone()))?,
                    );
                }
                Ok(())
            });
            Search { node, job, latest: None }
        });
    }

    pub fn stop(&mut self) {
        self.search = None;
    }

    pub fn poll(&mut self) -> Result<(), EngineFault> {
        let Some(search) = &mut self.search else { return Ok(()) };
        search.latest = search.job.reports().last().or(search.latest.take());
        search.job.take().unwrap_or(Ok(()))
    }
}

/// What a node's `[%eval 0.32]` or `[%eval #-3]` says. A depth may follow, after a comma.
pub fn recorded_standing<R: Playable>(tree: &Tree<R>, id: NodeId) -> Option<Standing> {
    let notes = tree.said_of(id);
    let text = notes.values("eval").next()?.split(',').next()?.trim();
    let score = match text.strip_prefix('#') {
        Some(moves) => {
            let moves = Score::from(moves.parse::<i16>().ok().filter(|&moves| moves != 0)?);
            moves.signum() * (WIN + 1 - 2 * moves.abs()).max(DECIDED)
        }
        None => {
            let lead = text.parse::<f32>().ok().filter(|lead| lead.is_finite())?;
            ((lead * UNIT as f32).round() as Score).clamp(1 - DECIDED, DECIDED - 1)
        }
    };
    Some(Standing::new::<R>(score, Side::White))
}
