//! Another program as the opponent or the analyst: a UCI engine in chess, a Hub one in draughts.

mod dialogue;
mod engines;
mod link;
mod process;
mod program;

use std::time::Duration;

use damier_rules::{Game, Rules, Side, Status};

use super::player::{UNTIMED, is_content_with_draw};
use super::score::{DRAW, a_ply_earlier, lost_at};
use super::{
    Analysis, Analyst, Engine, Fault, Limits, Line, Pace, Playable, Player, Stop, TimeLeft,
};
use crate::sort;
use dialogue::Protocol;
pub use engines::Engines;
use link::{Link, Reply};
pub use process::end_engines;
pub use program::Program;

/// An outside engine. It is started by the first question, and again after a fault.
pub struct Outside {
    program: Program,
    options: Vec<(String, String)>,
    patience: Patience,
    link: Option<Link>,
}

/// How long an engine is waited for.
#[derive(Clone, Copy)]
pub struct Patience {
    /// For each answer as it starts.
    pub greeting: Duration,
    /// For its move, once it has been told to stop.
    pub grace: Duration,
}

impl Patience {
    /// How long a search may run before it is told to stop. `share` is a fair part of its clock.
    fn allowed<R: Rules>(self, limits: &Limits<R>, share: Option<Duration>) -> Duration {
        const SLOWEST_NODE: u64 = 20;
        let by_nodes = |nodes: u64| Duration::from_micros(nodes.saturating_mul(SLOWEST_NODE));
        let expected = (limits.time.or(share.map(|share| share.saturating_mul(3))))
            .or(limits.nodes.map(by_nodes))
            .or(limits.depth.map(|_| self.greeting));
        expected.map_or(Duration::MAX, |time| time.saturating_add(self.grace / 3))
    }
}

impl Outside {
    pub fn new(program: Program) -> Outside {
        let patience = Patience { greeting: Duration::from_secs(6), grace: Duration::from_secs(3) };
        Outside { program, options: Vec::new(), patience, link: None }
    }

    /// The same, with one of the engine's own options set as it starts.
    pub fn with_option(mut self, name: &str, value: &str) -> Outside {
        self.options.push((name.into(), value.into()));
        self
    }

    #[cfg(test)]
    pub fn with_patience(self, patience: Patience) -> Outside {
        Outside { patience, ..self }
    }

    /// Starts the engine, to learn whether it plays this game.
    pub fn greet<R: Rules>(&mut self, stop: &Stop) -> Result<(), Fault> {
        self.link::<R>(stop).map(drop)
    }

    /// The running engine, unless `stop` was raised before it was ready.
    fn link<R: Rules>(&mut self, stop: &Stop) -> Result<Option<&mut Link>, Fault> {
        if self.link.is_none() {
            let protocol = Protocol::of(R::GAME);
            self.link = Link::open(&self.program, protocol, &self.options, self.patience, stop)?;
        }
        Ok(self.link.as_mut())
    }

    /// One search. An engine that does not see it through is ended.
    fn ask<R: Rules>(
        &mut self,
        game: &Game<R>,
        question: (&Limits<R>, Option<TimeLeft>),
        stop: &Stop,
        report: &mut dyn FnMut(&Analysis<R>),
    ) -> Result<Reply<R>, Fault> {
        let reply = match self.link::<R>(stop)? {
            Some(link) => link.search(game, question, stop, report),
            None => Ok(Reply { mv: None, analysis: Analysis::default() }),
        };
        if !reply.as_ref().is_ok_and(|reply| reply.mv.is_some()) {
            self.link = None;
        }
        reply
    }

    /// Analyses the position after each move in turn, for an engine that cannot be asked for
    /// several lines or for some moves only, or that does not search a forced move.
    fn move_by_move<R: Playable>(
        &mut self,
        game: &Game<R>,
        limits: &Limits<R>,
        stop: &Stop,
    ) -> Result<Analysis<R>, Fault> {
        let moves = limits.root_moves(game.position());
        let parts = moves.len() as u32;
        let is_endless = limits.nodes.is_none() && limits.depth.is_none();
        let part = Limits {
            nodes: limits.nodes.map(|nodes| nodes / u64::from(parts)),
            time: limits.time.or(is_endless.then_some(UNTIMED)).map(|time| time / parts),
            depth: limits.depth.map(|depth| depth.saturating_sub(1)),
            ..Limits::until_stopped()
        };
        let mut whole = Analysis { depth: u32::MAX, ..Analysis::default() };
        for first in moves {
            let mut next = game.clone();
            next.play(first).map_err(|_| Fault::Protocol)?;
            let (rest, score) = match next.status() {
                Status::Over(ending) => {
                    (Vec::new(), if ending.is_loss() { lost_at(0) } else { DRAW })
                }
                _ => {
                    let found = self.analyse(&next, &part, stop)?;
                    whole.depth = whole.depth.min(found.depth.saturating_add(1));
                    whole.nodes = whole.nodes.saturating_add(found.nodes);
                    found
                        .best()
                        .map_or((Vec::new(), DRAW), |line| (line.moves().collect(), line.score))
                }
            };
            whole.lines.push(Line { first, rest, score: a_ply_earlier(score) });
        }
        whole.depth = if whole.depth == u32::MAX { 1 } else { whole.depth };
        sort::by_key(&mut whole.lines, |line| -line.score);
        whole.lines.truncate(limits.lines.max(1));
        Ok(whole)
    }
}

impl<R: Playable> Analyst<R> for Outside {
    fn deepen(
        &mut self,
        game: &Game<R>,
        limits: &Limits<R>,
        stop: &Stop,
        report: &mut dyn FnMut(&Analysis<R>),
    ) -> Result<Analysis<R>, Fault> {
        let moves = limits.root_moves(game.position());
        let Some(link) = self.link::<R>(stop)?.filter(|_| !moves.is_empty() && !stop.is_raised())
        else {
            return Ok(at_a_glance(game, limits));
        };
        if link.covers(limits) && game.position().moves().len() > 1 {
            let Reply { mv, analysis } = self.ask(game, (limits, None), stop, report)?;
            let firsts = analysis.lines.iter().map(|line| line.first);
            // An engine may ignore the moves that it was to choose among.
            if firsts.chain(mv).all(|mv| moves.contains(&mv)) {
                return Ok(match mv {
                    _ if !analysis.lines.is_empty() => analysis,
                    Some(mv) => at_a_glance(game, &limits.clone().among([mv])),
                    None => at_a_glance(game, limits),
                });
            }
        }
        self.move_by_move(game, limits, stop).inspect(report)
    }
}

impl<R: Playable> Player<R> for Outside {
    fn choose(
        &mut self,
        game: &Game<R>,
        pace: Pace,
        stop: &Stop,
    ) -> Result<Option<R::Move>, Fault> {
        if game.position().moves().is_empty() {
            return Ok(None);
        }
        let (limits, clocks) = match pace {
            Pace::Untimed => (Limits::time(UNTIMED), None),
            Pace::MoveTime(time) => (Limits::time(time), None),
            Pace::Nodes(nodes) => (Limits::nodes(nodes), None),
            Pace::Clocks(clocks) => (Limits::until_stopped(), Some(clocks)),
        };
        let reply = self.ask(game, (&limits, clocks), stop, &mut |_| {})?;
        Ok(reply.mv.filter(|_| !stop.is_raised()))
    }

    /// Neither protocol has offers, so the engine's own score decides.
    fn accepts_draw(&mut self, game: &Game<R>, side: Side, stop: &Stop) -> Result<bool, Fault> {
        let found = self.analyse(game, &Limits::time(UNTIMED / 5), stop)?;
        Ok(is_content_with_draw(game, side, found))
    }
}

/// Damier's own quick look, where the engine has given no score: it was stopped at once, or it
/// played from its book.
fn at_a_glance<R: Playable>(game: &Game<R>, limits: &Limits<R>) -> Analysis<R> {
    let limits = Limits { nodes: Some(2_000), time: None, ..limits.clone() };
    Engine::default().search(game, &limits, &Stop::default())
}
