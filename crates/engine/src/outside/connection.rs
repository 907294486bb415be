//! The connection to an engine: the handshake, its options, and one search at a time.

use std::time::{Duration, Instant};

use damier_rules::{Game, Rules};

use super::messages::{Protocol, Request, Response, commands, nodes, response};
use super::process::Process;
use super::{Program, Timeouts};
use crate::protocol::read_move;
use crate::{Analysis, EngineFault, Limits, Stop};

/// How long a search that nobody wants any more is given to end.
const STOP_TIMEOUT: Duration = Duration::from_millis(250);

pub struct Connection {
    process: Process,
    protocol: Protocol,
    timeouts: Timeouts,
    /// Its `MultiPV` setting, if it has one.
    lines: Option<usize>,
    /// Whether its own book is on. `None` if it has no book that is on by default.
    book: Option<bool>,
}

/// The end of a search. There is no move if it was stopped and did not say one in time.
pub struct SearchResult<R: Rules> {
    pub mv: Option<R::Move>,
    pub analysis: Analysis<R>,
}

impl Connection {
    /// Starts the program and greets it, unless `stop` is raised first.
    pub fn open(
        program: &Program,
        protocol: Protocol,
        timeouts: Timeouts,
        stop: &Stop,
    ) -> Result<Connection, EngineFault> {
        let modes = protocol.modes();
        let modes = if program.arguments.is_empty() { &modes[..] } else { &[None] };
        for &mode in modes {
            let process = Process::start(program.command(mode))?;
            let mut connection =
                Connection { process, protocol, timeouts, lines: None, book: None };
            match connection.greet(stop) {
                Err(EngineFault::Exited) => continue,
                greeted => return greeted.map(|()| connection),
            }
        }
        Err(EngineFault::Protocol)
    }

    fn greet(&mut self, stop: &Stop) -> Result<(), EngineFault> {
        let [(greeting, answer), _] = self.protocol.greetings();
        self.process.send(greeting);
        let (start, mut has_spoken) = (Instant::now(), false);
        while !stop.is_raised() {
            match self.process.receive()? {
                Some(line) if line == answer => break,
                Some(line) if line.starts_with("option name MultiPV ") => self.lines = Some(1),
                Some(line) if line == "option name OwnBook type check default true" => {
                    self.book = Some(true)
                }
                line => has_spoken |= line.is_some(),
            }
            // A program that has said nothing yet may only be slow to start.
            match start.elapsed() {
                time if has_spoken && time > self.timeouts.greeting => {
                    return Err(EngineFault::Protocol);
                }
                time if time / 3 > self.timeouts.greeting => return Err(EngineFault::Timeout),
                _ => {}
            }
        }
        Ok(())
    }

    /// Sets its options and has it load its data. Says whether it was ready within `time`.
    pub fn load(
        &mut self,
        options: &[(String, String)],
        time: Duration,
        stop: &Stop,
    ) -> Result<bool, EngineFault> {
        for (name, value) in options {
            self.set(name, value);
        }
        let ([_, (command, answer)], start) = (self.protocol.greetings(), Instant::now());
        self.process.send(command);
        while !stop.is_raised() && start.elapsed() <= time {
            if self.process.receive()?.is_some_and(|line| line == answer) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn set(&self, name: &str, value: &str) {
        self.process.send(match self.protocol {
            Protocol::Uci => format!("setoption name {name} value {value}"),
            Protocol::Hub => format!("set-param name={name} value={value}"),
        });
    }

    /// Whether one search can answer all that `limits` asks.
    pub fn covers<R: Rules>(&self, limits: &Limits<R>) -> bool {
        (limits.lines <= 1 || self.lines.is_some())
            && (limits.moves.is_none() || self.protocol == Protocol::Uci)
    }

    /// Searches, and tells the engine to stop when it overruns its time or its nodes. If it then
    /// stays silent, the result is a timeout.
    pub fn search<R: Rules>(
        &mut self,
        game: &Game<R>,
        request: &Request<R>,
        stop: &Stop,
        report: &mut dyn FnMut(&Analysis<R>),
    ) -> Result<SearchResult<R>, EngineFault> {
        let (position, Request { limits, clocks, is_analysis }) = (game.position(), request);
        let wanted = limits.lines.min(limits.root_moves(position).len()).max(1);
        if self.lines.is_some_and(|lines| lines != wanted) {
            self.set("MultiPV", &wanted.to_string());
            self.lines = Some(wanted);
        }
        if self.book == Some(*is_analysis) {
            self.set("OwnBook", &(!is_analysis).to_string());
            self.book = Some(!is_analysis);
        }
        self.process.send(commands(game, request));
        let allowed =
            self.timeouts.allowed(limits, clocks.map(|clocks| clocks.share(position.turn())));
        let (start, mut stopped_at) = (Instant::now(), None);
        let (mut analysis, mut lines) = (Analysis::default(), Vec::new());
        loop {
            let text = self.process.receive()?;
            let searched = text.as_deref().and_then(|text| nodes(self.protocol, text));
            let is_spent = searched.zip(limits.nodes).is_some_and(|(nodes, most)| nodes > most);
            match text.and_then(|text| response(position, &text)) {
                Some(Response::Done(text)) => {
                    let illegal = || EngineFault::IllegalMove(text.chars().take(24).collect());
                    let mv = read_move(position, &text).ok_or_else(illegal)?;
                    return Ok(SearchResult { mv: Some(mv), analysis });
                }
                Some(Response::Info { depth, nodes, rank, line }) if rank < wanted => {
                    lines.truncate(rank);
                    lines.push(line);
                    if lines.len() == wanted {
                        analysis = Analysis { depth, nodes, lines: lines.clone() };
                        report(&analysis);
                    }
                }
                _ => {}
            }
            match stopped_at.map(|at: Instant| at.elapsed()) {
                None if stop.is_raised() || is_spent || start.elapsed() > allowed => {
                    self.process.send("stop");
                    stopped_at = Some(Instant::now());
                }
                Some(since) if stop.is_raised() && since > STOP_TIMEOUT => {
                    return Ok(SearchResult { mv: None, analysis });
                }
                Some(since) if since > self.timeouts.grace => return Err(EngineFault::Timeout),
                _ => {}
            }
        }
    }
}
