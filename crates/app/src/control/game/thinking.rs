//! The searches of a game, each in a job: the computer's move, the coach, hints and threats.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use damier_engine::advice::{self, Hint, Threats, Warning};
use damier_engine::small_game::{self, SmallGamePlayer};
use damier_engine::{EngineFault, Pace, Playable, Player, Program, Stop, TimeLeft};
use damier_rules::{Game, Side};

use super::{Effect, GameControl, Notice, Question};
use crate::control::Job;
use crate::lock;
use crate::table::{Setup, Verdict};

/// A question to the computer, which an outside engine may fail to answer.
type Consultation<T> = Job<Result<T, EngineFault>>;
/// A search that may find nothing to say.
type Advice<T> = Job<Option<T>>;

pub(super) struct Thinking<R: Playable> {
    /// The computer, if it plays. It outlives its jobs, and so keeps what it has found.
    player: Option<Arc<Mutex<Box<dyn Player<R>>>>>,
    courtesy: Duration,
    reply: Reply<R>,
    /// Whether the computer takes a draw.
    draw: Option<Consultation<bool>>,
    doubt: Option<(R::Move, Advice<Warning<R>>)>,
    /// The hint's search, and whether its move has been asked for.
    hint: Option<(Advice<Hint<R>>, bool)>,
    threats: Option<ThreatSearch<R>>,
}

/// The search for threats, and what it has found.
type ThreatSearch<R> = (Job<Threats<R>>, Option<Threats<R>>);

enum Reply<R: Playable> {
    Unasked,
    /// It is played no sooner than this.
    Coming(Consultation<Option<R::Move>>, Instant),
    /// It is asked for again once something has changed.
    Failed,
}

impl<R: Playable> Thinking<R> {
    /// A game against an outside engine has no player unless there is an `engine` to run.
    pub fn new(setup: &Setup, engine: Option<&Program>, courtesy: Duration) -> Self {
        let opponent = setup.computer.filter(|_| setup.engine.is_none() || engine.is_some());
        let player = opponent.map(|opponent| {
            Arc::new(Mutex::new(match setup.small {
                Some(small) => {
                    Box::new(SmallGamePlayer { small, level: opponent.level, seed: opponent.seed })
                }
                None => damier_engine::player(opponent.level, opponent.seed, engine),
            }))
        });
        Thinking {
            player,
            courtesy,
            reply: Reply::Unasked,
            draw: None,
            doubt: None,
            hint: None,
            threats: None,
        }
    }

    /// Stops every search of the position. An offer of a draw still gets its answer.
    pub fn stop(&mut self) {
        (self.reply, self.doubt, self.hint, self.threats) = (Reply::Unasked, None, None, None);
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.reply, Reply::Failed)
    }

    pub fn forget_threats(&mut self) {
        self.threats = None;
    }
}

impl<R: Playable> GameControl<R> {
    /// Whether the computer is at work on its move.
    pub fn is_replying(&self) -> bool {
        matches!(self.thinking.reply, Reply::Coming(..))
    }

    pub fn is_hinting(&self) -> bool {
        self.thinking.hint.is_some()
    }

    /// Whether a move or an offer is about to be answered, so that further input should wait.
    pub fn is_deciding(&self) -> bool {
        self.thinking.doubt.is_some() || self.thinking.draw.is_some()
    }

    /// The dangers that the coach has found for the player to move.
    pub fn threats(&self) -> Option<&Threats<R>> {
        self.thinking.threats.as_ref()?.1.as_ref()
    }

    pub fn is_seeking_threats(&self) -> bool {
        matches!(self.thinking.threats, Some((_, None)))
    }

    /// When a move of the computer's that waits out of courtesy is due.
    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        let Reply::Coming(_, due) = self.thinking.reply else { return None };
        Some(due).filter(|&due| due > now)
    }

    /// Stops thinking until the next [`poll`](Self::poll).
    pub fn rest(&mut self) {
        self.thinking.stop();
    }

    pub(super) fn ask_coach(&mut self, mv: R::Move) {
        let (small, effort) = (self.table.setup.small, self.services.effort);
        // Under touch-move the hint is the best of a few moves, and another piece may have a better.
        let is_hinted = self.hint.as_ref().is_some_and(|(hint, _)| hint.mv == mv);
        let job = self.search(move |game, stop| match small {
            _ if is_hinted => None,
            Some(small) => small_game::warning(small, game.position(), mv, effort, stop),
            None => advice::warning(game, mv, effort, stop),
        });
        self.thinking.doubt = Some((mv, job));
    }

    pub(super) fn ask_hint(&mut self) {
        if let Some((_, shows_move)) = &mut self.hint {
            *shows_move = true;
            self.effects.push(Effect::Hinted);
        } else if let Some((_, wants_move)) = &mut self.thinking.hint {
            *wants_move = true;
        } else if self.table.computer_to_move().is_none() {
            let (moves, effort) = (self.table.allowed_moves(), self.services.effort);
            let small = self.table.setup.small;
            let job = self.search(move |game, stop| match small {
                Some(small) => small_game::hint(small, game.position(), &moves, effort, stop),
                None => advice::hint_among(game, &moves, effort, stop),
            });
            self.thinking.hint = Some((job, false));
        }
    }

    pub(super) fn ask_computer_for_draw(&mut self, side: Side) {
        self.thinking.draw =
            self.consult(move |player, game, stop| player.accepts_draw(game, side, stop));
        if self.thinking.draw.is_none() {
            self.notice(Notice::EngineWaits);
        }
    }

    /// Takes up the searches that have ended, and starts those that the position calls for.
    pub(super) fn think(&mut self, now: Instant) {
        self.take_advice(now);
        self.take_answers(now);
        if self.table.verdict().is_some() {
            self.thinking.draw = None;
        } else if self.table.computer_to_move().is_some() {
            self.ask_reply(now);
        } else if self.thinking.threats.is_none() && self.table.setup.is_coached(self.table.turn())
        {
            let (small, effort) = (self.table.setup.small, self.services.effort);
            let job = self.search(move |game, stop| match small {
                Some(small) => small_game::threats(small, game.position()),
                None => advice::threats(game, effort, stop),
            });
            self.thinking.threats = Some((job, None));
        }
    }

    fn take_advice(&mut self, now: Instant) {
        if let Some((job, found)) = &mut self.thinking.threats
            && let Some(threats) = job.take()
        {
            self.effects.extend(threats.worst.is_some().then_some(Effect::Threatened));
            *found = Some(threats);
        }
        if let Some((job, shows_move)) = &self.thinking.hint
            && let Some(hint) = job.take()
        {
            self.hint = hint
                .filter(|hint| self.table.check_move(hint.mv).is_ok())
                .map(|hint| (hint, *shows_move));
            self.thinking.hint = None;
            if self.hint.is_some() {
                let help = self.table.speakers_help();
                help.hints = help.hints.saturating_add(1);
                let ply = self.table.game().moves().len();
                if !self.table.hinted.contains(&ply) {
                    self.table.hinted.push(ply);
                }
                self.save();
                self.effects.push(Effect::Hinted);
            }
        }
        if let Some((mv, job)) = &self.thinking.doubt
            && let Some(warning) = job.take()
        {
            let mv = *mv;
            self.thinking.doubt = None;
            let Some(warning) = warning else { return self.play(mv, now) };
            self.question = Some(Question::Doubt(mv, warning));
            self.note_doubt(mv);
            self.effects.push(Effect::Asked);
        }
    }

    fn take_answers(&mut self, now: Instant) {
        if let Some(answer) = self.thinking.draw.as_ref().and_then(Job::take) {
            self.thinking.draw = None;
            match answer {
                Ok(true) => self.decide(Verdict::Agreed, now),
                Ok(false) => self.notice(Notice::ComputerPlaysOn),
                Err(fault) => self.effects.push(Effect::Failed(fault)),
            }
        }
        if let Reply::Coming(job, due) = &self.thinking.reply
            && let Some(reply) = (*due <= now).then(|| job.take()).flatten()
        {
            self.thinking.reply = Reply::Failed;
            match reply {
                Ok(mv) => mv.into_iter().for_each(|mv| self.play(mv, now)),
                Err(fault) => self.offer_to_take_over(Some(fault), now),
            }
        }
    }

    fn ask_reply(&mut self, now: Instant) {
        if !matches!(self.thinking.reply, Reply::Unasked) {
            return;
        }
        let time = self.table.clocks().map(|clocks| TimeLeft {
            left: Side::BOTH.map(|side| clocks.left(side, now)),
            increment: Side::BOTH.map(|side| clocks.period(side).0.bonus.time()),
            moves_to_go: clocks.period(self.table.turn()).1.map(|moves| moves as _),
        });
        let spare = time.map_or(Duration::MAX, |time| time.share(self.table.turn()));
        let pace = time.map_or(Pace::Untimed, Pace::Clocks);
        if let Some(job) = self.consult(move |player, game, stop| player.choose(game, pace, stop)) {
            self.thinking.reply = Reply::Coming(job, now + self.thinking.courtesy.min(spare));
        } else {
            self.offer_to_take_over(None, now);
        }
    }

    fn offer_to_take_over(&mut self, fault: Option<EngineFault>, now: Instant) {
        self.thinking.reply = Reply::Failed;
        self.stop_clocks(now);
        self.question = Some(Question::TakeOver(fault));
        self.effects.push(Effect::Asked);
    }

    /// Damier takes the place of an outside engine for the rest of the game.
    pub(super) fn take_over(&mut self, now: Instant) {
        self.table.setup.engine = None;
        self.thinking = Thinking::new(&self.table.setup, None, self.thinking.courtesy);
        self.table.resume(now);
        self.save();
    }

    fn search<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Game<R>, &Stop) -> T + Send + 'static,
    ) -> Job<T> {
        let game = self.table.game().clone();
        self.services.jobs.start(move |stop| work(&game, stop))
    }

    fn consult<T: Send + 'static>(
        &self,
        ask: impl FnOnce(&mut dyn Player<R>, &Game<R>, &Stop) -> T + Send + 'static,
    ) -> Option<Job<T>> {
        let player = self.thinking.player.clone()?;
        Some(self.search(move |game, stop| ask(&mut **lock(&player), game, stop)))
    }
}
