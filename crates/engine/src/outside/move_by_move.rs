//! Analysis of the position after each move in turn, for an engine that cannot be asked for
//! several lines or for some moves only, or that does not search a forced move.

use std::time::Duration;

use damier_rules::{Game, Status};

use crate::player::UNTIMED;
use crate::score::{DRAW, a_ply_earlier, final_score};
use crate::{Analysis, Analyst, EngineFault, Limits, Line, Playable, Stop};

/// How soon there is a first result, however much time is given.
const FIRST_ROUND: Duration = Duration::from_millis(200);
/// How many more moves than are wanted get a second, deeper search.
const RUNNERS_UP: usize = 2;

/// Spends a time in rounds, each three times as long as the last, and reports after each.
pub fn deepen<R: Playable>(
    analyst: &mut dyn Analyst<R>,
    game: &Game<R>,
    limits: &Limits<R>,
    stop: &Stop,
    report: &mut dyn FnMut(&Analysis<R>),
) -> Result<Analysis<R>, EngineFault> {
    if limits.nodes.is_some() || limits.depth.is_some() {
        return round(analyst, game, limits, stop).inspect(report);
    }
    let mut left = limits.time.unwrap_or(UNTIMED);
    let (mut time, mut last) = (FIRST_ROUND, None);
    loop {
        // The last round takes all that is left, so that it is the deepest.
        time = if left / 2 < time { left } else { time };
        let found = round(analyst, game, &limits.clone().within(time), stop)?;
        if stop.is_raised() {
            return Ok(last.unwrap_or(found));
        }
        report(&found);
        left -= time;
        if left.is_zero() {
            return Ok(found);
        }
        (time, last) = (time.saturating_mul(3), Some(found));
    }
}

/// Half of the effort ranks the moves, and the other half goes to the best few.
fn round<R: Playable>(
    analyst: &mut dyn Analyst<R>,
    game: &Game<R>,
    limits: &Limits<R>,
    stop: &Stop,
) -> Result<Analysis<R>, EngineFault> {
    let (moves, wanted) = (limits.root_moves(game.position()), limits.lines.max(1));
    let few = wanted + RUNNERS_UP;
    let mut found = if moves.len() <= 2 * few {
        rank(analyst, game, &moves, &share(limits, moves.len()), stop)?
    } else {
        let all = rank(analyst, game, &moves, &share(limits, 2 * moves.len()), stop)?;
        let leaders: Vec<_> = all.lines.iter().take(few).map(|line| line.first).collect();
        let best = rank(analyst, game, &leaders, &share(limits, 2 * few), stop)?;
        Analysis { nodes: all.nodes.saturating_add(best.nodes), ..best }
    };
    found.lines.truncate(wanted);
    Ok(found)
}

/// One of so many equal `parts` of the limits, for a search that starts a ply later.
fn share<R: Playable>(limits: &Limits<R>, parts: usize) -> Limits<R> {
    Limits {
        nodes: limits.nodes.map(|nodes| nodes / parts as u64),
        time: limits.time.map(|time| time / parts as u32),
        depth: limits.depth.map(|depth| depth.saturating_sub(1)),
        ..Limits::until_stopped()
    }
}

/// A line for each of `moves`, the best first.
fn rank<R: Playable>(
    analyst: &mut dyn Analyst<R>,
    game: &Game<R>,
    moves: &[R::Move],
    each: &Limits<R>,
    stop: &Stop,
) -> Result<Analysis<R>, EngineFault> {
    let mut whole = Analysis { depth: u32::MAX, ..Analysis::default() };
    for &first in moves {
        let mut next = game.clone();
        next.play(first).map_err(|_| EngineFault::Protocol)?;
        let (rest, score) = match next.status() {
            over @ Status::Over(_) => (Vec::new(), final_score(over, 0)),
            _ => {
                let found = analyst.analyse(&next, each, stop)?;
                whole.depth = whole.depth.min(found.depth.saturating_add(1));
                whole.nodes = whole.nodes.saturating_add(found.nodes);
                found.best().map_or((Vec::new(), DRAW), |line| (line.moves().collect(), line.score))
            }
        };
        whole.lines.push(Line { first, rest, score: a_ply_earlier(score) });
    }
    whole.depth = if whole.depth == u32::MAX { 1 } else { whole.depth };
    whole.lines.sort_by_key(|line| -line.score);
    Ok(whole)
}
