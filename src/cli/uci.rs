//! `uci`: Damier as a chess engine for other programs. What it says is protocol, so it is English.

use std::time::Duration;

use damier_app::text::clean;
use damier_engine::protocol::uci::{Message, write_move, write_score};
use damier_engine::protocol::{read_game, read_move, write_line};
use damier_engine::{Analysis, Level, Limits, Line, TimeLeft};
use damier_rules::Game;
use damier_rules::chess::{Move, Position};

use super::serve::{Dialect, NAME, SearchRequest, Server, VERSION, send};

const MOST_LINES: usize = 64;

#[derive(Default)]
pub struct Uci {
    lines: Option<usize>,
}

impl Dialect<Position> for Uci {
    fn handle(&mut self, line: &str, server: &mut Server<Position>) {
        let words = Message::of(line);
        match words.0.first().copied().unwrap_or_default() {
            "uci" => send(&format!(
                "id name {NAME} {VERSION}\n\
                 id author the {NAME} project\n\
                 option name Level type spin default {top} min 1 max {top}\n\
                 option name MultiPV type spin default 1 min 1 max {MOST_LINES}\n\
                 option name Ponder type check default false\n\
                 uciok",
                top = Level::MAX
            )),
            "isready" => send("readyok"),
            "ucinewgame" => server.new_game(),
            "setoption" => self.set(&words, server),
            "position" => {
                let refuse = |cause: &String| send(&format!("info string {}", clean(cause)));
                server.game = game(&words).inspect_err(refuse).ok();
            }
            "go" if words.has("ponder") => server.ponder(self.request(&words, server)),
            "go" => server.think(self.request(&words, server)),
            "ponderhit" => server.ponder_hit(),
            "" | "debug" | "register" => {}
            other => send(&format!("info string unknown command {}", clean(other))),
        }
    }

    fn progress(position: &Position, found: &Analysis<Position>, time: Duration) -> String {
        let Analysis { depth, nodes, lines } = found;
        if lines.is_empty() {
            return format!(
                "info depth 0 score {} 0",
                if position.in_check() { "mate" } else { "cp" }
            );
        }
        let (speed, time) =
            (u128::from(*nodes) * 1_000_000 / time.as_micros().max(1), time.as_millis());
        let info = |(rank, line): (usize, &Line<Position>)| {
            let score = write_score(line.score);
            let moves = write_line(position, line.moves(), write_move).join(" ");
            format!(
                "info depth {depth} multipv {rank} score {score} nodes {nodes} nps {speed} \
                 time {time} pv {moves}"
            )
        };
        (1..).zip(lines).map(info).collect::<Vec<_>>().join("\n")
    }

    fn best_move(position: &Position, moves: &[Move]) -> String {
        match &write_line(position, moves.iter().copied(), write_move)[..] {
            [] => "bestmove (none)".into(),
            [best] => format!("bestmove {best}"),
            [best, reply, ..] => format!("bestmove {best} ponder {reply}"),
        }
    }
}

impl Uci {
    fn set(&mut self, words: &Message, server: &mut Server<Position>) {
        let name = words.after("name").next().unwrap_or_default().to_ascii_lowercase();
        match (name.as_str(), words.value::<u8>("value")) {
            ("multipv", Some(lines)) => self.lines = Some(usize::from(lines).min(MOST_LINES)),
            ("level", Some(level)) => server.level = Level::new(level).unwrap_or(server.level),
            ("ponder", _) => {}
            _ => send(&format!("info string no such option or value: {}", clean(&name))),
        }
    }

    fn request(&self, words: &Message, server: &Server<Position>) -> SearchRequest<Position> {
        // A clock that has run out may be given as less than nothing.
        let time =
            |name| words.value::<i64>(name).map(|ms| Duration::from_millis(ms.max(0) as u64));
        let pair = |white, black| [white, black].map(|name| time(name).unwrap_or_default());
        let clocks = (words.has("wtime") || words.has("btime")).then(|| TimeLeft {
            left: pair("wtime", "btime"),
            increment: pair("winc", "binc"),
            moves_to_go: words.value("movestogo").filter(|&moves| moves > 0),
        });
        let position = server.game.as_ref().map(Game::position);
        let moves = words.after("searchmoves").map_while(|word| read_move(position?, word));
        // Reductions can hide a mate from a search that is only just deep enough.
        let for_mate = words.value::<u32>("mate").map(|moves| moves.saturating_mul(4).max(8));
        let limits = Limits {
            nodes: words.value("nodes"),
            time: time("movetime"),
            depth: words.value("depth").or(for_mate),
            moves: Some(moves.collect::<Vec<_>>()).filter(|moves| !moves.is_empty()),
            lines: self.lines.unwrap_or(1),
        };
        SearchRequest { limits, clocks, is_held: words.has("infinite") }
    }
}

fn game(words: &Message) -> Result<Game<Position>, String> {
    let fen: Vec<&str> = words.after("fen").take_while(|&word| word != "moves").collect();
    let start = match words.has("startpos") {
        true => Position::default(),
        false => fen.join(" ").parse().map_err(|error| format!("bad position: {error}"))?,
    };
    read_game(start, words.after("moves")).map_err(|word| format!("illegal move {word}"))
}
