//! Puzzles on the board: turns events into a round's intents, and paces what is to be watched.

use std::time::{Duration, Instant};

use damier_app::control::puzzles::{Intent, Phase, Plan, PuzzleRound, State};
use damier_app::flow::Route;
use damier_app::text::{msg, puzzles, table};
use damier_engine::Playable;
use damier_record::with_rules;
use damier_rules::{GameKind, Side};
use fastrand::Rng;

use crate::tui::event::{Event, Key, Shortcut};
use crate::tui::shell::{Button, Context, Frame, Go, Screen};
use crate::tui::widgets::{Act, BoardInput, Mode, motion};

/// The time between two moves that are watched, for which a verdict is also safe from a stray click.
const BEAT: Duration = Duration::from_millis(700);

pub fn round(game: GameKind, plan: Plan, rng: Rng, cx: &Context) -> Box<dyn Screen> {
    with_rules!(game, R => {
        let mut screen = RoundScreen {
            round: PuzzleRound::<R>::new(plan, &cx.services.learner(), &cx.services, rng),
            board: BoardInput::new(&R::default(), Side::White),
            shown: 0,
            moved: cx.now,
            is_fault_told: false,
        };
        screen.follow(cx);
        Box::new(screen)
    })
}

pub(super) struct RoundScreen<R: Playable> {
    pub round: PuzzleRound<R>,
    pub board: BoardInput<R>,
    /// The number of the puzzle that the board is set up for.
    shown: usize,
    /// When the board last changed.
    moved: Instant,
    is_fault_told: bool,
}

impl<R: Playable> RoundScreen<R> {
    /// There is none while no puzzle is being solved.
    pub fn phase(&self) -> Option<Phase> {
        self.round.solving().filter(|_| self.round.state() == State::Solving).map(|it| it.phase())
    }

    /// Has the board follow the round to a new puzzle or phase.
    fn follow(&mut self, cx: &Context) {
        if let Some(solving) = self.round.solving().filter(|_| self.shown != self.round.number()) {
            self.board = BoardInput::new(&solving.puzzle.start, solving.puzzle.start.turn());
            (self.shown, self.moved) = (self.round.number(), cx.now);
        }
        self.board.mode =
            if self.phase() == Some(Phase::Asking) { Mode::Moves } else { Mode::Watching };
        if self.phase().is_none() {
            self.board.forget_entry();
        }
    }

    /// When the next move is to be watched, or a run goes on by itself.
    fn due(&self) -> Option<Instant> {
        match self.phase()? {
            Phase::Watching => Some(self.moved + BEAT),
            Phase::Solved if self.round.is_timed() => Some(self.moved + BEAT),
            _ => None,
        }
    }

    /// Does what is due. A key or a click does not wait for the opponent's move.
    fn catch_up(&mut self, event: &Event, cx: &Context) {
        self.round.poll(cx.now);
        let is_input = matches!(event, Event::Key(_) | Event::Press(_) | Event::Paste(_));
        let is_reply = self.round.solving().is_some_and(|it| it.coming_phase() == Phase::Asking);
        let is_due =
            self.due().is_some_and(|due| due <= cx.now) && self.board.wake_at(cx).is_none();
        if is_due && self.phase() == Some(Phase::Solved) {
            self.round.act(Intent::GoOn, cx.now);
        } else if is_due || is_input && is_reply {
            self.step(cx);
        }
        self.follow(cx);
    }

    fn step(&mut self, cx: &Context) {
        if let Some((before, mv)) = self.round.step(cx.now) {
            self.board.animate(&before, mv, cx);
            self.moved = cx.now;
        }
    }

    fn respond(&mut self, event: &Event, cx: &mut Context) -> Go {
        let position = self.round.solving().map(|it| *it.position()).unwrap_or_default();
        match self.board.update(event, &position, cx) {
            Act::Ignored => return self.command(event, cx),
            Act::Move(mv) => {
                self.round.act(Intent::Play(mv), cx.now);
                self.board.animate(&position, mv, cx);
                self.moved = cx.now;
            }
            Act::Refused(refusal) => self.round.act(Intent::Refuse(refusal), cx.now),
            Act::Picked(_) | Act::Landed => self.round.act(Intent::Pick, cx.now),
            Act::Handled | Act::Square(_) => {}
        }
        Go::Stay
    }

    fn command(&mut self, event: &Event, cx: &mut Context) -> Go {
        let is_enter = matches!(event, Event::Key(Key::Enter | Key::Char(' ')));
        let goes_on = is_enter || matches!(event, Event::Press(_)) && cx.now >= self.moved + BEAT;
        let intent = match (event, self.phase()) {
            (Event::Key(Key::Esc), _) => return Go::Back,
            (_, None) if is_enter && self.round.state() == State::Over => return self.again(cx),
            (Event::Key(Key::Do(Shortcut::Hint)), _) => Intent::Hint,
            (Event::Key(Key::Tab), Some(Phase::Asking | Phase::Astray)) => Intent::GiveUp,
            (Event::Key(Key::Do(Shortcut::Undo)), Some(Phase::Astray)) => Intent::GoOn,
            (_, Some(Phase::Watching)) if goes_on => {
                self.step(cx);
                return Go::Stay;
            }
            _ if goes_on => Intent::GoOn,
            _ => match motion(event) {
                Some(motion) => Intent::Look(motion),
                None => return Go::Stay,
            },
        };
        let from = self.round.solving().map(|it| it.tree().cursor());
        let is_giving_up = matches!(intent, Intent::GiveUp);
        self.round.act(intent, cx.now);
        if let Some((solving, from)) = self.round.solving().zip(from)
            && (solving.tree().cursor() != from || is_giving_up)
        {
            self.board.follow(solving.tree(), from, cx);
            self.moved = cx.now;
        }
        Go::Stay
    }

    fn can_repeat(&self) -> bool {
        matches!(self.round.plan, Plan::Run | Plan::Duel(_))
    }

    fn again(&self, cx: &mut Context) -> Go {
        if !self.can_repeat() {
            return Go::Back;
        }
        Go::replace(Route::PuzzleRound(R::GAME, self.round.plan.clone(), cx.rng.fork()))
    }

    /// What Enter does, when it does not move a piece.
    pub fn onward(&self, cx: &Context) -> Option<Button> {
        let is_spent =
            self.round.is_timed() && self.round.solving().is_some_and(|it| it.outcome().is_some());
        let id = match self.phase() {
            Some(Phase::Astray) if !is_spent => msg!("learn-do-retry"),
            Some(Phase::Astray | Phase::Solved | Phase::Shown) => msg!("learn-do-continue"),
            None if self.round.state() == State::Waiting => return None,
            None if self.can_repeat() => msg!("puzzle-do-again"),
            None => msg!("do-done"),
            Some(Phase::Watching | Phase::Asking | Phase::Judging) => return None,
        };
        Button::those_wanted(cx.lang, [(Key::Enter, id, true)]).pop()
    }
}

impl<R: Playable> Screen for RoundScreen<R> {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        let was_solving = self.phase().is_some();
        self.catch_up(&event, cx);
        // A key that was meant for a puzzle must not dismiss the end of a run.
        let go =
            if was_solving && self.phase().is_none() { Go::Stay } else { self.respond(&event, cx) };
        self.follow(cx);
        let fault = puzzles::fault(cx.lang, self.round.solver());
        if !std::mem::replace(&mut self.is_fault_told, fault.is_some()) {
            cx.notice = fault.or(cx.notice.take());
        }
        go
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        self.draw_all(frame);
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        let mut buttons = self.board.buttons(cx);
        if self.board.is_typing() {
            return buttons;
        }
        let (phase, is_timed) = (self.phase(), self.round.is_timed());
        let keys = [
            (Key::Do(Shortcut::Hint), msg!("do-hint"), phase == Some(Phase::Asking) && !is_timed),
            (
                Key::Tab,
                msg!("puzzle-do-solution"),
                matches!(phase, Some(Phase::Asking | Phase::Astray)),
            ),
            (Key::Left, msg!("do-previous"), matches!(phase, Some(Phase::Solved | Phase::Shown))),
            (Key::Right, msg!("do-next"), matches!(phase, Some(Phase::Solved | Phase::Shown))),
            (Key::Esc, msg!("do-back"), !self.board.is_busy()),
        ];
        buttons.extend(self.onward(cx).into_iter().chain(Button::those_wanted(cx.lang, keys)));
        buttons
    }

    fn is_typing(&self) -> bool {
        self.board.is_typing()
    }

    fn is_waiting(&self) -> bool {
        self.phase() == Some(Phase::Judging)
    }

    fn wake_at(&self, cx: &Context) -> Option<Instant> {
        let left = self.round.time_left().filter(|_| self.round.is_running());
        let tick = left.map(|left| cx.now + table::until_clock_changes(left));
        self.board.wake_at(cx).or(self.due()).into_iter().chain(tick).min()
    }

    fn shown(&mut self, cx: &mut Context) {
        self.round.poll(cx.now);
        self.follow(cx);
    }

    fn hidden(&mut self, cx: &mut Context) {
        self.round.pause(cx.now);
    }
}
