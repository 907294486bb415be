//! Another program as the opponent or the analyst: a UCI engine in chess, a Hub one in draughts.

mod dialogue;
mod engines;
mod group;
mod link;
mod move_by_move;
mod process;
mod program;

use std::time::{Duration, Instant};

use damier_rules::{Game, Rules, Side};
use dialogue::{Protocol, Question};
pub use engines::Engines;
use link::{Link, Reply};
pub use process::end_engines;
pub use program::Program;

use super::player::{UNTIMED, is_content_with_draw};
use super::{Analysis, Analyst, Engine, Fault, Limits, Pace, Playable, Player, Stop};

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
    /// For the answer to its greeting.
    pub greeting: Duration,
    /// For it to load its networks, books and endgame tables.
    pub loading: Duration,
    /// For its move, once it has been told to stop.
    pub grace: Duration,
}

impl Patience {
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
        let patience = Patience { greeting, loading, grace };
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

    /// Starts the engine, to learn whether it plays this game. A long load is not waited for.
    pub fn greet<R: Rules>(&mut self, stop: &Stop) -> Result<(), Fault> {
        let mut link = Link::open(&self.program, Protocol::of(R::GAME), self.patience, stop)?;
        link.load(&self.options, self.patience.grace / 3, stop).map(drop)
    }

    /// The running engine, unless `stop` was raised before it was ready.
    fn link<R: Rules>(&mut self, stop: &Stop) -> Result<Option<&mut Link>, Fault> {
        if self.link.is_none() {
            let mut link = Link::open(&self.program, Protocol::of(R::GAME), self.patience, stop)?;
            match link.load(&self.options, self.patience.loading, stop)? {
                true => self.link = Some(link),
                false if stop.is_raised() => {}
                false => return Err(Fault::Timeout),
            }
        }
        Ok(self.link.as_mut())
    }

    /// One search. An engine that does not see it through is ended.
    fn ask<R: Rules>(
        &mut self,
        game: &Game<R>,
        mut question: Question<R>,
        stop: &Stop,
        report: &mut dyn FnMut(&Analysis<R>),
    ) -> Result<Reply<R>, Fault> {
        // Many engines know no limit of nodes, and would answer at once or never without a time.
        question.limits.time = question.limits.time.or(question.limits.nodes.map(time_for));
        let reply = match self.link::<R>(stop)? {
            Some(link) => link.search(game, &question, stop, report),
            None => Ok(Reply { mv: None, analysis: Analysis::default() }),
        };
        if !reply.as_ref().is_ok_and(|reply| reply.mv.is_some()) {
            self.link = None;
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
    ) -> Result<Analysis<R>, Fault> {
        let moves = limits.root_moves(game.position());
        let Some(link) = self.link::<R>(stop)?.filter(|_| !moves.is_empty() && !stop.is_raised())
        else {
            return Ok(at_a_glance(game, limits));
        };
        if link.covers(limits) && game.position().moves().len() > 1 {
            let question = Question { limits: limits.clone(), clocks: None, is_analysis: true };
            let Reply { mv, analysis } = self.ask(game, question, stop, report)?;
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
        move_by_move::deepen(self, game, limits, stop, report)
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
        let start = Instant::now();
        if self.link::<R>(stop)?.is_none() {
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
        let question = Question { limits, clocks, is_analysis: false };
        let reply = self.ask(game, question, stop, &mut |_| {})?;
        Ok(reply.mv.filter(|_| !stop.is_raised()))
    }

    /// Neither protocol has offers, so the engine's own score decides.
    fn accepts_draw(&mut self, game: &Game<R>, side: Side, stop: &Stop) -> Result<bool, Fault> {
        let found = self.analyse(game, &Limits::time(UNTIMED / 5), stop)?;
        Ok(is_content_with_draw(game, side, found))
    }
}

/// The time in which even a slow engine has searched so many positions.
fn time_for(nodes: u64) -> Duration {
    Duration::from_micros(nodes.saturating_mul(20).saturating_add(100_000))
}

/// Damier's own quick look, where the engine has given no score: it was stopped at once, or it
/// played from its book.
fn at_a_glance<R: Playable>(game: &Game<R>, limits: &Limits<R>) -> Analysis<R> {
    let limits = Limits { nodes: Some(2_000), time: None, ..limits.clone() };
    Engine::default().search(game, &limits, &Stop::default())
}
