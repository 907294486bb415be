//! What `uci` and `hub` share: reading commands while a search runs on another thread.

use std::io::{self, BufRead, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use damier_engine::{
    Analysis, Engine, Level, LevelPlayer, Limits, Pace, Playable, Player, Stop, TimeLeft,
};
use damier_rules::Game;

pub const NAME: &str = "Damier";
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// What differs between UCI and Hub: the commands, and the lines that are sent back.
pub trait Dialect<R: Playable>: Default {
    /// Acts on a command, other than those that every protocol has: `stop` and `quit`.
    fn handle(&mut self, line: &str, server: &mut Server<R>);

    /// The line that reports a finished depth.
    fn progress(position: &R, found: &Analysis<R>, time: Duration) -> String;

    /// The line that ends a search. `moves` is the best move and what follows it, and may be empty.
    fn best_move(position: &R, moves: &[R::Move]) -> String;
}

/// Serves until `quit`, or until the input ends and the last search with it.
pub fn run<R: Playable, S: Dialect<R>>() -> Result<()> {
    let (mut dialect, mut server) = (S::default(), Server::new(S::progress, S::best_move));
    for line in io::stdin().lock().split(b'\n') {
        match String::from_utf8_lossy(&line?).trim() {
            "quit" => {
                server.stop();
                break;
            }
            "stop" => server.stop(),
            line => dialect.handle(line, &mut server),
        }
    }
    server.finish();
    Ok(())
}

/// Writes to the other program. An error is ignored: if it has gone, the input ends too.
pub fn send(text: &str) {
    let _ = writeln!(io::stdout(), "{text}");
}

/// A search that is asked for.
#[derive(Clone)]
pub struct SearchRequest<R: Playable> {
    pub limits: Limits<R>,
    pub clocks: Option<TimeLeft>,
    /// Whether the move is held back until `stop`, even if the search ends by itself.
    pub is_held: bool,
}

type Task = Box<dyn FnOnce(&mut Engine) + Send>;

/// Queues searches for a worker thread. It blocks only on those that it has stopped, so commands
/// are read during a search.
pub struct Server<R: Playable> {
    /// There is none after a position that could not be read.
    pub game: Option<Game<R>>,
    pub level: Level,
    tasks: Sender<Task>,
    /// Each task holds a clone until it is done.
    busy: Arc<()>,
    /// Shared by the searches that end by themselves.
    stop: Stop,
    endless: Option<InfiniteSearch<R>>,
    progress: fn(&R, &Analysis<R>, Duration) -> String,
    best_move: fn(&R, &[R::Move]) -> String,
}

/// A search that lasts until the next command ends it.
struct InfiniteSearch<R: Playable> {
    stop: Stop,
    /// Drop it to release the held move, or send on it to discard the move.
    hold: Sender<()>,
    /// While it ponders: the search to make if the expected move is played.
    on_hit: Option<SearchRequest<R>>,
}

impl<R: Playable> Server<R> {
    fn new(
        progress: fn(&R, &Analysis<R>, Duration) -> String,
        best_move: fn(&R, &[R::Move]) -> String,
    ) -> Self {
        let (tasks, to_do) = mpsc::channel::<Task>();
        thread::spawn(move || {
            let mut engine = Engine::default();
            to_do.iter().for_each(|task| task(&mut engine));
        });
        let (game, busy, stop) = (Some(Game::default()), Arc::default(), Stop::default());
        Server { game, level: Level::MAX, tasks, busy, stop, endless: None, progress, best_move }
    }

    pub fn new_game(&mut self) {
        self.queue(|engine| *engine = Engine::default());
    }

    pub fn think(&mut self, request: SearchRequest<R>) {
        let (level, progress, best_move) = (self.level, self.progress, self.best_move);
        let Some(game) = self.game.clone() else {
            let no_move = move || send(&best_move(&R::default(), &[]));
            let is_idle = Arc::strong_count(&self.busy) == 1;
            return if is_idle { no_move() } else { self.queue(move |_| no_move()) };
        };
        let SearchRequest { is_held, .. } = request;
        let limits = limits(&game, request);
        let is_endless = is_held || (limits.nodes, limits.time, limits.depth) == (None, None, None);
        let stop = if is_endless { Stop::default() } else { self.stop.clone() };
        let ((hold, held), flag) = (mpsc::channel(), stop.clone());
        self.queue(move |engine| {
            let (position, start) = (game.position(), Instant::now());
            let limits = at_level(&game, level, limits, &flag);
            let mut report = |found: &Analysis<R>| {
                // The other program has gone, so the search can end.
                if writeln!(io::stdout(), "{}", progress(position, found, start.elapsed())).is_err()
                {
                    flag.raise();
                }
            };
            let found = engine.search_reporting(&game, &limits, &flag, &mut report);
            report(&found);
            let moves: Vec<R::Move> = found.best().iter().flat_map(|line| line.moves()).collect();
            if !(is_held && held.recv().is_ok()) {
                send(&best_move(position, &moves));
            }
        });
        self.endless = is_endless.then_some(InfiniteSearch { stop, hold, on_hit: None });
    }

    /// Thinks in the opponent's time, which fills the table for the search of `request`.
    pub fn ponder(&mut self, request: SearchRequest<R>) {
        self.think(SearchRequest { limits: Limits::until_stopped(), clocks: None, is_held: true });
        if let Some(search) = &mut self.endless {
            search.on_hit = Some(request);
        }
    }

    pub fn ponder_hit(&mut self) {
        if let Some(search) = &mut self.endless
            && let Some(request) = search.on_hit.take()
        {
            let _ = search.hold.send(());
            self.think(request);
        }
    }

    /// Ends every search that has been asked for. Each gives its move.
    fn stop(&mut self) {
        std::mem::take(&mut self.stop).raise();
        self.finish();
    }

    /// Waits until every task is done.
    fn finish(&mut self) {
        let (done, wait) = mpsc::channel::<()>();
        self.queue(move |_| drop(done));
        let _ = wait.recv();
    }

    /// Queues `task`. An infinite search is stopped first, or the task would never run.
    fn queue(&mut self, task: impl FnOnce(&mut Engine) + Send + 'static) {
        if let Some(search) = self.endless.take() {
            search.stop.raise();
        }
        let busy = self.busy.clone();
        let _ = self.tasks.send(Box::new(move |engine| {
            task(engine);
            drop(busy);
        }));
    }
}

/// The limits of a request, with the time that its clocks can spare. A forced move gets only a
/// shallow search.
fn limits<R: Playable>(
    game: &Game<R>,
    SearchRequest { limits, clocks, .. }: SearchRequest<R>,
) -> Limits<R> {
    let Some(clocks) = clocks else { return limits };
    let share = clocks.share(game.position().turn());
    let time = limits.time.map_or(share, |time| time.min(share));
    if game.position().moves().len() == 1 { limits.to_depth(4) } else { limits }.within(time)
}

/// Below full strength the level chooses the move, and a short search only scores it.
fn at_level<R: Playable>(
    game: &Game<R>,
    level: Level,
    limits: Limits<R>,
    stop: &Stop,
) -> Limits<R> {
    if level == Level::MAX || limits.moves.is_some() {
        return limits;
    }
    let pace = limits.time.map_or(Pace::Untimed, |time| Pace::MoveTime(time / 2));
    let mv = LevelPlayer::new(level, fastrand::u64(..)).choose(game, pace, stop);
    Limits { moves: mv.ok().flatten().map(|mv| vec![mv]), ..Limits::nodes(1_000) }
}
