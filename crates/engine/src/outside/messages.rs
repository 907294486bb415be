//! The commands that are sent to an engine and the responses that come back, in each protocol.

use damier_rules::{Game, GameKind, Rules};

use crate::protocol::{hub, read_line, uci};
use crate::score::Score;
use crate::{Limits, Line, TimeLeft};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Protocol {
    Uci,
    Hub,
}

/// What an engine is asked to search.
pub struct Request<R: Rules> {
    pub limits: Limits<R>,
    pub clocks: Option<TimeLeft>,
    /// Whether a score is wanted. For a move alone, the engine may use its book.
    pub is_analysis: bool,
}

/// What an engine says while it searches.
pub enum Response<R: Rules> {
    /// `rank` is 0 for the best line.
    Info { depth: u32, nodes: u64, rank: usize, line: Line<R> },
    /// Its move, as it wrote it.
    Done(String),
}

impl Protocol {
    pub fn of(game: GameKind) -> Protocol {
        match game {
            GameKind::Chess => Protocol::Uci,
            GameKind::Draughts => Protocol::Hub,
        }
    }

    /// The arguments to try on a program that was given none, the likeliest first.
    pub fn modes(self) -> [Option<&'static str>; 2] {
        match self {
            Protocol::Uci => [None, Some("uci")],
            Protocol::Hub => [Some("hub"), None],
        }
    }

    /// The two steps of the handshake, each as a command and the line that acknowledges it.
    pub fn greetings(self) -> [(&'static str, &'static str); 2] {
        match self {
            Protocol::Uci => [("uci", "uciok"), ("ucinewgame\nisready", "readyok")],
            Protocol::Hub => [("hub", "wait"), ("init", "ready")],
        }
    }
}

/// The commands that start a search. Only UCI can choose among moves.
pub fn commands<R: Rules>(game: &Game<R>, request: &Request<R>) -> String {
    let (position, Request { limits, clocks, is_analysis }) = (game.position(), request);
    match R::GAME {
        GameKind::Chess => {
            format!("{}\ngo {}", uci::write_game(game), uci_go(position, limits, *clocks))
        }
        GameKind::Draughts => {
            let mode = if *is_analysis { "analyze" } else { "think" };
            let level = hub_level(position, limits, *clocks);
            format!("{}\nlevel {level}\ngo {mode}", hub::write_game(game))
        }
    }
}

/// How many positions a line from a searching engine says that it has searched.
pub fn nodes(protocol: Protocol, text: &str) -> Option<u64> {
    match protocol {
        Protocol::Uci => uci::Message::of(text).value("nodes"),
        Protocol::Hub => hub::Message::of(text).value("nodes"),
    }
}

/// What a line from a searching engine means, if anything.
pub fn response<R: Rules>(position: &R, text: &str) -> Option<Response<R>> {
    match R::GAME {
        GameKind::Chess => uci_response(position, &uci::Message::of(text)),
        GameKind::Draughts => hub_response(position, &hub::Message::of(text)),
    }
}

fn uci_go<R: Rules>(position: &R, limits: &Limits<R>, clocks: Option<TimeLeft>) -> String {
    let mut words = Vec::new();
    if let Some(TimeLeft { left, increment, moves_to_go }) = clocks {
        let [[wtime, btime], [winc, binc]] =
            [left, increment].map(|pair| pair.map(|time| time.as_millis()));
        words.push(format!(
            "wtime {} btime {} winc {winc} binc {binc}",
            wtime.max(1),
            btime.max(1)
        ));
        words.extend(moves_to_go.map(|moves| format!("movestogo {moves}")));
    }
    // To an engine, a limit of zero is none.
    words.extend(limits.time.map(|time| format!("movetime {}", time.as_millis().max(1))));
    words.extend(limits.nodes.map(|nodes| format!("nodes {}", nodes.max(1))));
    words.extend(limits.depth.map(|depth| format!("depth {}", depth.max(1))));
    if words.is_empty() {
        words.push("infinite".into());
    }
    if limits.moves.is_some() {
        words.push("searchmoves".into());
        words.extend(limits.root_moves(position).iter().map(|&mv| uci::write_move(position, mv)));
    }
    words.join(" ")
}

fn hub_level<R: Rules>(position: &R, limits: &Limits<R>, clocks: Option<TimeLeft>) -> String {
    let mut words = Vec::new();
    if let Some(TimeLeft { left, increment, moves_to_go }) = clocks {
        let [left, increment] = [left, increment].map(|pair| pair[position.turn() as usize]);
        // A Hub engine adds the increment before it thinks.
        let increment = increment.min(left / 2);
        let [time, inc] = [left - increment, increment].map(|time| time.as_secs_f32());
        words.extend(moves_to_go.map(|moves| format!("moves={moves}")));
        words.push(format!("time={time:.3} inc={inc:.3}"));
    }
    words.extend(limits.time.map(|time| format!("move-time={:.3}", time.as_secs_f32().max(0.001))));
    words.extend(limits.nodes.map(|nodes| format!("nodes={}", nodes.max(1))));
    words.extend(limits.depth.map(|depth| format!("depth={}", depth.max(1))));
    if words.is_empty() { "infinite".into() } else { words.join(" ") }
}

fn uci_response<R: Rules>(position: &R, words: &uci::Message) -> Option<Response<R>> {
    let is_exact = !["string", "lowerbound", "upperbound"].iter().any(|word| words.has(word));
    match *words.0.first()? {
        "bestmove" => Some(Response::Done(words.value("bestmove").unwrap_or_default())),
        "info" if is_exact => Some(Response::Info {
            depth: words.value("depth").unwrap_or(0),
            nodes: words.value("nodes").unwrap_or(0),
            rank: words.value("multipv").unwrap_or(1usize).checked_sub(1)?,
            line: line(&read_line(position, words.after("pv")), words.score()?)?,
        }),
        _ => None,
    }
}

fn hub_response<R: Rules>(position: &R, message: &hub::Message) -> Option<Response<R>> {
    match message.command {
        "done" => Some(Response::Done(message.value("move").unwrap_or_default())),
        "info" => {
            let moves = read_line(position, message.text("pv")?.split_whitespace());
            Some(Response::Info {
                depth: message.value("depth").unwrap_or(0),
                nodes: message.value("nodes").unwrap_or(0),
                rank: 0,
                line: line(&moves, hub::read_score(message.value("score")?, moves.len()))?,
            })
        }
        _ => None,
    }
}

fn line<R: Rules>(moves: &[R::Move], score: Score) -> Option<Line<R>> {
    moves.split_first().map(|(&first, rest)| Line { first, rest: rest.to_vec(), score })
}
