//! Who can play in a match, and for how long a move.

use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result, anyhow};
use damier_engine::{
    EngineFault, Level, LevelPlayer, Outside, Pace, Playable, Player, Program, Stop,
};
use damier_rules::{Ending, Game, Side};
use fastrand::Rng;

/// `PLAYER`, `PLAYER@100ms` or `PLAYER@50000n`, for a time or a number of nodes a move.
#[derive(Clone)]
pub struct Entrant {
    text: String,
    kind: PlayerKind,
    pace: Pace,
    /// What each of its moves has really taken, in all its games.
    times: Arc<Mutex<Vec<Duration>>>,
}

#[derive(Clone)]
enum PlayerKind {
    Level(Level),
    Random,
    Greedy,
    /// At this `UCI_Elo`.
    Stockfish(String),
    Engine(Program),
}

impl FromStr for Entrant {
    type Err = Error;

    fn from_str(text: &str) -> Result<Entrant> {
        let (name, pace) = text.rsplit_once('@').unwrap_or((text, ""));
        let pace = match (pace.strip_suffix("ms"), pace.strip_suffix('n')) {
            _ if pace.is_empty() => Pace::Untimed,
            (Some(time), _) => Pace::MoveTime(Duration::from_millis(time.parse()?)),
            (_, nodes) => Pace::Nodes(nodes.context("a limit ends in ms or n")?.parse()?),
        };
        let kind = match (name, name.strip_prefix("stockfish:"), name.parse()) {
            ("random", ..) => PlayerKind::Random,
            ("greedy", ..) => PlayerKind::Greedy,
            (_, Some(elo), _) => PlayerKind::Stockfish(elo.into()),
            (.., Ok(level)) => {
                PlayerKind::Level(Level::new(level).context("there is no such level")?)
            }
            _ => PlayerKind::Engine(name.into()),
        };
        Ok(Entrant { text: text.into(), kind, pace, times: Arc::default() })
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}

impl Entrant {
    /// The mean time of its moves, in milliseconds.
    pub fn mean_time(&self) -> f64 {
        let times = self.times.lock().expect("no game panics with the lock");
        times.iter().sum::<Duration>().as_secs_f64() * 1e3 / times.len().max(1) as f64
    }

    /// A fresh player, for one game.
    pub fn opponent<R: Playable>(&self, seed: u64) -> Opponent<R> {
        let player: Box<dyn Player<R>> = match &self.kind {
            PlayerKind::Level(level) => Box::new(LevelPlayer::new(*level, seed)),
            PlayerKind::Random => Box::new(Naive { seed, worth: |_, _| 0 }),
            PlayerKind::Greedy => Box::new(Naive { seed, worth: greed }),
            PlayerKind::Stockfish(elo) => Box::new(
                Outside::new("stockfish".into())
                    .with_option("UCI_LimitStrength", "true")
                    .with_option("UCI_Elo", elo),
            ),
            PlayerKind::Engine(program) => Box::new(Outside::new(program.clone())),
        };
        Opponent { player, entrant: self.clone(), has_moved: false }
    }
}

pub struct Opponent<R> {
    player: Box<dyn Player<R>>,
    entrant: Entrant,
    has_moved: bool,
}

impl<R: Playable> Opponent<R> {
    pub fn choose(&mut self, game: &Game<R>) -> Result<R::Move> {
        let start = Instant::now();
        let answer = self.player.choose(game, self.entrant.pace, &Stop::default());
        // The first move includes starting the engine, and an only move needs no thought.
        if std::mem::replace(&mut self.has_moved, true) && game.position().moves().len() > 1 {
            self.entrant.times.lock().expect("no game panics with the lock").push(start.elapsed());
        }
        match answer {
            Ok(Some(mv)) => Ok(mv),
            answer => Err(anyhow!("{}: {answer:?} in {}", self.entrant, game.position())),
        }
    }
}

/// Plays one of the moves that are worth the most, without looking further.
struct Naive<R: Playable> {
    seed: u64,
    worth: fn(&R, R::Move) -> i32,
}

impl<R: Playable> Player<R> for Naive<R> {
    fn choose(
        &mut self,
        game: &Game<R>,
        _: Pace,
        _: &Stop,
    ) -> Result<Option<R::Move>, EngineFault> {
        let position = game.position();
        let mut moves = position.moves();
        let seed = self.seed << 16 ^ position.key() ^ game.moves().len() as u64;
        Rng::with_seed(seed).shuffle(&mut moves);
        Ok(moves.iter().copied().max_by_key(|&mv| (self.worth)(position, mv)))
    }

    fn accepts_draw(&mut self, _: &Game<R>, _: Side, _: &Stop) -> Result<bool, EngineFault> {
        Ok(false)
    }
}

/// Wins at once when it can. Otherwise, in chess, it takes the most valuable free piece. In
/// draughts, where that is compulsory anyway, it gains the most after the reply's capture.
fn greed<R: Playable>(position: &R, mv: R::Move) -> i32 {
    let captured = |position: &R, mv| -> i32 {
        let pieces = position.taken(mv).iter().filter_map(|at| position.piece_at(at));
        pieces.map(|piece| i32::from(piece.kind.value())).sum()
    };
    let next = position.after(mv);
    let replies = next.moves();
    if next.status().ending().is_some_and(Ending::is_loss) {
        i32::MAX
    } else if R::MUST_CAPTURE {
        captured(position, mv)
            - replies.iter().map(|&reply| captured(&next, reply)).max().unwrap_or(0)
    } else if replies.iter().any(|&reply| next.taken(reply).contains(R::ends(mv).1)) {
        0
    } else {
        captured(position, mv)
    }
}
