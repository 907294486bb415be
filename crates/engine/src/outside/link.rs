//! An engine that has been greeted, and one search by it.

use std::time::{Duration, Instant};

use damier_rules::{Game, Rules};

use super::dialogue::{Answer, Protocol, Question, answer, commands, nodes};
use super::process::Process;
use super::{Patience, Program};
use crate::protocol::read_move;
use crate::{Analysis, Fault, Limits, Stop};

/// How long a search that nobody wants any more is given to end.
const FAREWELL: Duration = Duration::from_millis(250);

pub struct Link {
    process: Process,
    protocol: Protocol,
    patience: Patience,
    /// How many lines it is set to give, if it can give several.
    lines: Option<usize>,
    /// Whether its book is on, if it has one that is on at first.
    book: Option<bool>,
}

/// The end of a search. There is no move if it was stopped and did not say one in time.
pub struct Reply<R: Rules> {
    pub mv: Option<R::Move>,
    pub analysis: Analysis<R>,
}

impl Link {
    /// Starts the program and greets it, unless `stop` is raised first.
    pub fn open(
        program: &Program,
        protocol: Protocol,
        patience: Patience,
        stop: &Stop,
    ) -> Result<Link, Fault> {
        let modes = protocol.modes();
        let modes = if program.arguments.is_empty() { &modes[..] } else { &[None] };
        for &mode in modes {
            let process = Process::start(program.command(mode))?;
            let mut link = Link { process, protocol, patience, lines: None, book: None };
            match link.greet(stop) {
                Err(Fault::Exited) => continue,
                greeted => return greeted.map(|()| link),
            }
        }
        Err(Fault::Protocol)
    }

    fn greet(&mut self, stop: &Stop) -> Result<(), Fault> {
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
                time if has_spoken && time > self.patience.greeting => return Err(Fault::Protocol),
                time if time / 3 > self.patience.greeting => return Err(Fault::Timeout),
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
    ) -> Result<bool, Fault> {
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

    /// Searches, and tells the engine to stop when it overruns its time or its nodes. One that then
    /// stays silent hangs.
    pub fn search<R: Rules>(
        &mut self,
        game: &Game<R>,
        question: &Question<R>,
        stop: &Stop,
        report: &mut dyn FnMut(&Analysis<R>),
    ) -> Result<Reply<R>, Fault> {
        let (position, Question { limits, clocks, is_analysis }) = (game.position(), question);
        let wanted = limits.lines.min(limits.root_moves(position).len()).max(1);
        if self.lines.is_some_and(|lines| lines != wanted) {
            self.set("MultiPV", &wanted.to_string());
            self.lines = Some(wanted);
        }
        if self.book == Some(*is_analysis) {
            self.set("OwnBook", &(!is_analysis).to_string());
            self.book = Some(!is_analysis);
        }
        self.process.send(commands(game, question));
        let allowed =
            self.patience.allowed(limits, clocks.map(|clocks| clocks.share(position.turn())));
        let (start, mut stopped_at) = (Instant::now(), None);
        let (mut analysis, mut lines) = (Analysis::default(), Vec::new());
        loop {
            let text = self.process.receive()?;
            let searched = text.as_deref().and_then(|text| nodes(self.protocol, text));
            let is_spent = searched.zip(limits.nodes).is_some_and(|(nodes, most)| nodes > most);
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
                None if stop.is_raised() || is_spent || start.elapsed() > allowed => {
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
