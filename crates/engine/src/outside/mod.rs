//! Another program as the opponent or the analyst: a UCI engine in chess, a Hub one in draughts.

mod connection;
mod messages;
mod move_by_move;
mod process;
mod program;

use std::time::{Duration, Instant};

use connection::{Connection, SearchResult};
use damier_rules::{Game, Rules, Side};
use messages::{Protocol, Request};
pub use process::end_engines;
pub use program::{Engines, Program};

use crate::player::{UNTIMED, is_content_with_draw};
use crate::{
    Analysis, Analyst, Engine, EngineFault, Level, LevelPlayer, Limits, Pace, Playable, Player,
    Stop,
};

/// The outside `engine` if one is named, or else Damier's own. Nothing is started or allocated
/// until it is asked.
pub fn analyst<R: Playable>(engine: Option<&Program>) -> Box<dyn Analyst<R>> {
    match engine {
        Some(program) => Box::new(Outside::new(program.clone())),
        None => Box::new(Engine::default()),
    }
}

/// The outside `engine` if one is named, or else Damier at `level`. Nothing is started or allocated
/// until its first move.
pub fn player<R: Playable>(
    level: Level,
    seed: u64,
    engine: Option<&Program>,
) -> Box<dyn Player<R>> {
    match engine {
        Some(program) => Box::new(Outside::new(program.clone())),
        None => Box::new(LevelPlayer::new(level, seed)),
    }
}

/// An outside engine. It is started by the first request, and again after a fault.
pub struct Outside {
    program: Program,
    options: Vec<(String, String)>,
    timeouts: Timeouts,
    connection: Option<Connection>,
}

/// How long an engine is waited for.
#[derive(Clone, Copy)]
pub struct Timeouts {
    /// For the answer to its greeting.
    pub greeting: Duration,
    /// For it to load its networks, books and endgame tables.
    pub loading: Duration,
    /// For its move, once it has been told to stop.
    pub grace: Duration,
}

impl Timeouts {
    /// How long a search may run before it is told to stop. `share` is a fair part of its clock.
    fn allowed<R: Rules>(self, limits: &Limits<R>, share: Option<Duration>) -> Duration {
        let expected = (limits.time.or(share.map(|share| share.saturating_mul(3))))
            .or(limits.depth.map(|_| self.greeting));
        expected.map_or(Duration::MAX, |time| time.saturating_add(self.grace / 3))
    }
}

impl Outside {
    pub fn new(program: Program) -> Outside {
        let [greeting, loading, grace] = [6, 120, 3].map(Duration::from_secs);
        let timeouts = Timeouts { greeting, loading, grace };
        Outside { program, options: Vec::new(), timeouts, connection: None }
    }

    /// The same, with one of the engine's own options set as it starts.
    pub fn with_option(mut self, name: &str, value: &str) -> Outside {
        self.options.push((name.into(), value.into()));
        self
    }

    #[cfg(test)]
    pub fn with_timeouts(self, timeouts: Timeouts) -> Outside {
        Outside { timeouts, ..self }
    }

    /// Starts the engine, to learn whether it plays this game. A long load is not waited for.
    pub fn greet<R: Rules>(&mut self, stop: &Stop) -> Result<(), EngineFault> {
        let mut connection =
            Connection::open(&self.program, Protocol::of(R::GAME), self.timeouts, stop)?;
        connection.load(&self.options, self.timeouts.grace / 3, stop).map(drop)
    }

    /// The running engine, unless `stop` was raised before it was ready.
    fn connection<R: Rules>(
        &mut self,
        stop: &Stop,
    ) -> Result<Option<&mut Connection>, EngineFault> {
        if self.connection.is_none() {
            let mut connection =
                Connection::open(&self.program, Protocol::of(R::GAME), self.timeouts, stop)?;
            match connection.load(&self.options, self.timeouts.loading, stop)? {
                true => self.connection = Some(connection),
                false if stop.is_raised() => {}
                false => return Err(EngineFault::Timeout),
            }
        }
        Ok(self.connection.as_mut())
    }

    /// One search. The engine is ended if it gives no move.
    fn ask<R: Rules>(
        &mut self,
        game: &Game<R>,
        mut request: Request<R>,
        stop: &Stop,
        report: &mut dyn FnMut(&Analysis<R>),
    ) -> Result<SearchResult<R>, EngineFault> {
        // Many engines know no limit of nodes, and would answer at once or never without a time.
        request.limits.time = request.limits.time.or(request.limits.nodes.map(time_for));
        let reply = match self.connection::<R>(stop)? {
            Some(connection) => connection.search(game, &request, stop, report),
            None => Ok(SearchResult { mv: None, analysis: Analysis::default() }),
        };
        if !reply.as_ref().is_ok_and(|reply| reply.mv.is_some()) {
            self.connection = None;
        }
        reply
    }
}

impl<R: Playable> Analyst<R> for Outside {
    fn deepen(
        &mut self,
        game: &Game<R>,
        limits: &Limits<R>,
        stop: &Stop,
        report: &mut dyn FnMut(&Analysis<R>),
    ) -> Result<Analysis<R>, EngineFault> {
        let moves = limits.root_moves(game.position());
        let Some(connection) =
            self.connection::<R>(stop)?.filter(|_| !moves.is_empty() && !stop.is_raised())
        else {
            return Ok(quick_analysis(game, limits));
        };
        if connection.covers(limits) && game.position().moves().len() > 1 {
            let request = Request { limits: limits.clone(), clocks: None, is_analysis: true };
            let SearchResult { mv, analysis } = self.ask(game, request, stop, report)?;
            let firsts = analysis.lines.iter().map(|line| line.first);
            // An engine may ignore the moves that it was to choose among.
            if firsts.chain(mv).all(|mv| moves.contains(&mv)) {
                return Ok(match mv {
                    _ if !analysis.lines.is_empty() => analysis,
                    Some(mv) => quick_analysis(game, &limits.clone().among([mv])),
                    None => quick_analysis(game, limits),
                });
            }
        }
        move_by_move::deepen(self, game, limits, stop, report)
    }
}

impl<R: Playable> Player<R> for Outside {
    fn choose(
        &mut self,
        game: &Game<R>,
        pace: Pace,
        stop: &Stop,
    ) -> Result<Option<R::Move>, EngineFault> {
        if game.position().moves().is_empty() {
            return Ok(None);
        }
        let start = Instant::now();
        if self.connection::<R>(stop)?.is_none() {
            return Ok(None);
        }
        let (limits, clocks) = match pace {
            Pace::Untimed => (Limits::time(UNTIMED), None),
            Pace::MoveTime(time) => (Limits::time(time), None),
            Pace::Nodes(nodes) => (Limits::nodes(nodes), None),
            Pace::Clocks(mut clocks) => {
                // Its clock has run while it loaded.
                let left = &mut clocks.left[game.position().turn() as usize];
                *left = left.saturating_sub(Duration::from_secs(start.elapsed().as_secs()));
                (Limits::until_stopped(), Some(clocks))
            }
        };
        let request = Request { limits, clocks, is_analysis: false };
        let reply = self.ask(game, request, stop, &mut |_| {})?;
        Ok(reply.mv.filter(|_| !stop.is_raised()))
    }

    /// Neither protocol has offers, so the engine's own score decides.
    fn accepts_draw(
        &mut self,
        game: &Game<R>,
        side: Side,
        stop: &Stop,
    ) -> Result<bool, EngineFault> {
        let found = self.analyse(game, &Limits::time(UNTIMED / 5), stop)?;
        Ok(is_content_with_draw(game, side, found))
    }
}

/// The time in which even a slow engine has searched so many positions.
fn time_for(nodes: u64) -> Duration {
    Duration::from_micros(nodes.saturating_mul(20).saturating_add(100_000))
}

/// A short search by Damier itself, for when the engine has given no score: it was stopped at once,
/// or it played from its book.
fn quick_analysis<R: Playable>(game: &Game<R>, limits: &Limits<R>) -> Analysis<R> {
    let limits = Limits { nodes: Some(2_000), time: None, ..limits.clone() };
    Engine::default().search(game, &limits, &Stop::default())
}
