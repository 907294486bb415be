//! An engine that has been greeted, and one search by it.

use std::time::{Duration, Instant};

use damier_rules::{Game, Rules};

use super::dialogue::{Answer, Protocol, answer, question};
use super::process::Process;
use super::{Patience, Program};
use crate::computer::protocol::read_move;
use crate::computer::{Analysis, Fault, Limits, Stop, TimeLeft};

/// How long a search that nobody wants any more is given to end.
const FAREWELL: Duration = Duration::from_millis(250);

pub struct Link {
    process: Process,
    protocol: Protocol,
    patience: Patience,
    /// How many lines it is set to give, if it can give several.
    lines: Option<usize>,
}

/// The end of a search. There is no move if it was stopped and did not say one in time.
pub struct Reply<R: Rules> {
    pub mv: Option<R::Move>,
    pub analysis: Analysis<R>,
}

impl Link {
    /// Starts the program and greets it. There is no link if `stop` is raised first.
    pub fn open(
        program: &Program,
        protocol: Protocol,
        options: &[(String, String)],
        patience: Patience,
        stop: &Stop,
    ) -> Result<Option<Link>, Fault> {
        let modes = protocol.modes();
        let modes = if program.arguments.is_empty() { &modes[..] } else { &[None] };
        let [hello, ready] = protocol.greetings();
        for &mode in modes {
            let process = Process::start(program.command(mode))?;
            let mut link = Link { process, protocol, patience, lines: None };
            match link.greet(hello, stop) {
                Err(Fault::Exited) => continue,
                greeted => greeted?,
            }
            for (name, value) in options {
                link.set(name, value);
            }
            link.greet(ready, stop)?;
            return Ok((!stop.is_raised()).then_some(link));
        }
        Err(Fault::Protocol)
    }

    fn greet(&mut self, (greeting, answer): (&str, &str), stop: &Stop) -> Result<(), Fault> {
        self.process.send(greeting);
        let (start, mut has_spoken) = (Instant::now(), false);
        while !stop.is_raised() {
            match self.process.receive()? {
                Some(line) if line == answer => break,
                Some(line) if line.starts_with("option name MultiPV ") => self.lines = Some(1),
                line => has_spoken |= line.is_some(),
            }
            if start.elapsed() > self.patience.greeting {
                return Err(if has_spoken { Fault::Protocol } else { Fault::Timeout });
            }
        }
        Ok(())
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

    /// Searches, and tells the engine to stop when it overruns. One that then stays silent hangs.
    pub fn search<R: Rules>(
        &mut self,
        game: &Game<R>,
        (limits, clocks): (&Limits<R>, Option<TimeLeft>),
        stop: &Stop,
        report: &mut dyn FnMut(&Analysis<R>),
    ) -> Result<Reply<R>, Fault> {
        let position = game.position();
        let wanted = limits.lines.min(limits.root_moves(position).len()).max(1);
        if self.lines.is_some_and(|lines| lines != wanted) {
            self.set("MultiPV", &wanted.to_string());
            self.lines = Some(wanted);
        }
        self.process.send(question(game, limits, clocks));
        let allowed =
            self.patience.allowed(limits, clocks.map(|clocks| clocks.share(position.turn())));
        let (start, mut stopped_at) = (Instant::now(), None);
        let (mut analysis, mut lines) = (Analysis::default(), Vec::new());
        loop {
            let text = self.process.receive()?;
            match text.and_then(|text| answer(position, &text)) {
                Some(Answer::Done(text)) => {
                    let illegal = || Fault::IllegalMove(text.chars().take(24).collect());
                    let mv = read_move(position, &text).ok_or_else(illegal)?;
                    return Ok(Reply { mv: Some(mv), analysis });
                }
                Some(Answer::Info { depth, nodes, rank, line }) if rank < wanted => {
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
                None if stop.is_raised() || start.elapsed() > allowed => {
                    self.process.send("stop");
                    stopped_at = Some(Instant::now());
                }
                Some(since) if stop.is_raised() && since > FAREWELL => {
                    return Ok(Reply { mv: None, analysis });
                }
                Some(since) if since > self.patience.grace => return Err(Fault::Timeout),
                _ => {}
            }
        }
    }
}
