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

/// One protocol's side of the console.
pub trait Speaker<R: Playable>: Default {
    /// Acts on a command, other than those that every protocol has: `stop` and `quit`.
    fn hear(&mut self, line: &str, thinker: &mut Thinker<R>);

    /// What tells of a finished depth.
    fn progress(position: &R, found: &Analysis<R>, time: Duration) -> String;

    /// What ends a search, given the best move and its expected reply, as far as there are any.
    fn verdict(position: &R, moves: &[R::Move]) -> String;
}

/// Serves until `quit`, or until the input ends and the last search with it.
pub fn run<R: Playable, S: Speaker<R>>() -> Result<()> {
    let (mut speaker, mut thinker) = (S::default(), Thinker::new(S::progress, S::verdict));
    for line in io::stdin().lock().split(b'\n') {
        match String::from_utf8_lossy(&line?).trim() {
            "quit" => {
                thinker.stop();
                break;
            }
            "stop" => thinker.stop(),
            line => speaker.hear(line, &mut thinker),
        }
    }
    thinker.finish();
    Ok(())
}

/// Writes to the other program. If that has gone, the end of the input will tell.
pub fn answer(text: &str) {
    let _ = writeln!(io::stdout(), "{text}");
}

/// A search that is asked for.
#[derive(Clone)]
pub struct Order<R: Playable> {
    pub limits: Limits<R>,
    pub clocks: Option<TimeLeft>,
    /// Whether the move is held back until `stop`, even if the search ends by itself.
    pub is_held: bool,
}

type Task = Box<dyn FnOnce(&mut Engine) + Send>;

/// Hands searches to a thread that makes them in turn. It waits only for those that it has stopped,
/// so every command is heard.
pub struct Thinker<R: Playable> {
    /// There is none after a position that could not be read.
    pub game: Option<Game<R>>,
    pub level: Level,
    tasks: Sender<Task>,
    /// Each task holds a clone until it is done.
    busy: Arc<()>,
    /// Shared by the searches that end by themselves.
    stop: Stop,
    endless: Option<Endless<R>>,
    progress: fn(&R, &Analysis<R>, Duration) -> String,
    verdict: fn(&R, &[R::Move]) -> String,
}

/// A search that lasts until the next command ends it.
struct Endless<R: Playable> {
    stop: Stop,
    /// Dropping it lets a move that is held back be given. A message withdraws the move.
    hold: Sender<()>,
    /// While it ponders: the search to make if the expected move is played.
    on_hit: Option<Order<R>>,
}

impl<R: Playable> Thinker<R> {
    fn new(
        progress: fn(&R, &Analysis<R>, Duration) -> String,
        verdict: fn(&R, &[R::Move]) -> String,
    ) -> Self {
        let (tasks, to_do) = mpsc::channel::<Task>();
        thread::spawn(move || {
            let mut engine = Engine::default();
            to_do.iter().for_each(|task| task(&mut engine));
        });
        let (game, busy, stop) = (Some(Game::default()), Arc::default(), Stop::default());
        Thinker { game, level: Level::MAX, tasks, busy, stop, endless: None, progress, verdict }
    }

    pub fn new_game(&mut self) {
        self.queue(|engine| *engine = Engine::default());
    }

    pub fn think(&mut self, order: Order<R>) {
        let (level, progress, verdict) = (self.level, self.progress, self.verdict);
        let Some(game) = self.game.clone() else {
            let no_move = move || answer(&verdict(&R::default(), &[]));
            let is_idle = Arc::strong_count(&self.busy) == 1;
            return if is_idle { no_move() } else { self.queue(move |_| no_move()) };
        };
        let Order { is_held, .. } = order;
        let limits = limits(&game, order);
        let is_endless = is_held || (limits.nodes, limits.time, limits.depth) == (None, None, None);
        let stop = if is_endless { Stop::default() } else { self.stop.clone() };
        let ((hold, held), flag) = (mpsc::channel(), stop.clone());
        self.queue(move |engine| {
            let (position, start) = (game.position(), Instant::now());
            let limits = held_back(&game, level, limits, &flag);
            let mut report = |found: &Analysis<R>| {
                // Nobody is left to search for.
                if writeln!(io::stdout(), "{}", progress(position, found, start.elapsed())).is_err()
                {
                    flag.raise();
                }
            };
            let found = engine.search_reporting(&game, &limits, &flag, &mut report);
            report(&found);
            let moves: Vec<R::Move> = found.best().iter().flat_map(|line| line.moves()).collect();
            if !(is_held && held.recv().is_ok()) {
                answer(&verdict(position, &moves));
            }
        });
        self.endless = is_endless.then_some(Endless { stop, hold, on_hit: None });
    }

    /// Thinks in the opponent's time, which fills the table for the search of `order`.
    pub fn ponder(&mut self, order: Order<R>) {
        self.think(Order { limits: Limits::until_stopped(), clocks: None, is_held: true });
        if let Some(search) = &mut self.endless {
            search.on_hit = Some(order);
        }
    }

    pub fn ponder_hit(&mut self) {
        if let Some(search) = &mut self.endless
            && let Some(order) = search.on_hit.take()
        {
            let _ = search.hold.send(());
            self.think(order);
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

    /// Has `task` done after those before it. A search without end makes way.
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

/// The limits of an order, with the time that its clocks can spare. A forced move needs none.
fn limits<R: Playable>(game: &Game<R>, Order { limits, clocks, .. }: Order<R>) -> Limits<R> {
    let Some(clocks) = clocks else { return limits };
    let share = clocks.share(game.position().turn());
    let time = limits.time.map_or(share, |time| time.min(share));
    if game.position().moves().len() == 1 { limits.to_depth(4) } else { limits }.within(time)
}

/// Below full strength the level chooses the move, and a short search only scores it.
fn held_back<R: Playable>(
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
