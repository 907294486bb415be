//! `hub`: Damier as a draughts engine for other programs. What it says is protocol, so it is English.

use std::time::Duration;

use damier_app::text::clean;
use damier_engine::protocol::hub::{Message, read_position, write_score};
use damier_engine::protocol::{read_game, write_line};
use damier_engine::score::lost_at;
use damier_engine::{Analysis, Level, Limits, TimeLeft};
use damier_rules::draughts::{Move, Position};
use damier_rules::{Game, Rules};

use super::serve::{Dialect, NAME, SearchRequest, Server, VERSION, send};

/// The names that a `level` line may give a value to.
const LIMITS: [&str; 6] = ["time", "inc", "moves", "move-time", "nodes", "depth"];

pub struct Hub {
    /// The value of each of [`LIMITS`]. The `level` lines that follow one `pos` add up, as in Scan.
    level: [Option<f64>; 6],
    /// Whether no `level` has come since the last `pos`, so that the next one clears the old
    /// values.
    is_level_old: bool,
}

impl Default for Hub {
    fn default() -> Hub {
        Hub { level: LIMITS.map(|name| (name == "move-time").then_some(1.0)), is_level_old: true }
    }
}

impl Dialect<Position> for Hub {
    fn handle(&mut self, line: &str, server: &mut Server<Position>) {
        let message = Message::of(line);
        match message.command {
            "hub" => send(&format!(
                "id name={NAME} version={VERSION}\n\
                 param name=level value={top} type=int min=1 max={top}\n\
                 wait",
                top = Level::MAX
            )),
            "init" => send("ready"),
            "ping" => send("pong"),
            "new-game" => server.new_game(),
            "set-param" => {
                match (message.text("name"), message.value("value").and_then(Level::new)) {
                    (Some("level"), Some(level)) => server.level = level,
                    _ => refuse("no such parameter or value"),
                }
            }
            "pos" => {
                server.game = game(&message).inspect_err(|cause| refuse(cause)).ok();
                self.is_level_old = true;
            }
            "level" => self.add_level(&message),
            "go" if message.text("ponder").is_some() => server.ponder(self.request()),
            "go" => server.think(self.request()),
            "ponder-hit" => server.ponder_hit(),
            "" => {}
            other => refuse(&format!("unknown command {other}")),
        }
    }

    fn progress(position: &Position, found: &Analysis<Position>, time: Duration) -> String {
        let (Analysis { depth, nodes, lines }, time) = (found, time.as_secs_f64());
        let score = write_score(lines.first().map_or(lost_at(0), |line| line.score));
        let moves = lines.iter().take(1).flat_map(|line| line.moves());
        let moves = write_line(position, moves, Position::write_exact).join(" ");
        format!("info depth={depth} score={score} nodes={nodes} time={time:.3} pv=\"{moves}\"")
    }

    fn best_move(position: &Position, moves: &[Move]) -> String {
        match &write_line(position, moves.iter().copied(), Position::write_exact)[..] {
            [] => "done".into(),
            [best] => format!("done move={best}"),
            [best, reply, ..] => format!("done move={best} ponder={reply}"),
        }
    }
}

impl Hub {
    fn add_level(&mut self, message: &Message) {
        if std::mem::take(&mut self.is_level_old) || message.text("infinite").is_some() {
            self.level = Default::default();
        }
        for (value, name) in self.level.iter_mut().zip(LIMITS) {
            *value = message.value(name).or(*value);
        }
    }

    fn request(&self) -> SearchRequest<Position> {
        let [left, increment, moves, move_time, nodes, depth] = self.level;
        let time = |seconds: f64| Duration::try_from_secs_f64(seconds).unwrap_or_default();
        // The increment is added before the move, not after it.
        let increment = increment.unwrap_or(0.0);
        let clocks = left.map(|left| TimeLeft {
            left: [time(left + increment); 2],
            increment: [time(increment); 2],
            moves_to_go: moves.map(|moves| moves as u32).filter(|&moves| moves > 0),
        });
        let limits = Limits {
            nodes: nodes.map(|nodes| nodes as u64),
            time: move_time.map(time),
            depth: depth.map(|depth| depth as u32),
            ..Limits::until_stopped()
        };
        SearchRequest { limits, clocks, is_held: false }
    }
}

fn refuse(cause: &str) {
    send(&format!("error message=\"{}\"", clean(cause).replace('"', "'")));
}

fn game(message: &Message) -> Result<Game<Position>, String> {
    let start = message.text("pos").map_or(Some(Position::default()), read_position);
    let moves = message.text("moves").unwrap_or_default().split_whitespace();
    read_game(start.ok_or("bad position")?, moves).map_err(|word| format!("illegal move {word}"))
}
