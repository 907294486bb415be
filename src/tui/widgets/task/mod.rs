//! One task on the screen, for lessons and drills alike: the board, the question and the verdict.

mod drawing;

use std::time::{Duration, Instant};

use damier_app::control::TaskControl;
use damier_app::learn::{Attempt, Challenge, Phase, Task};
use damier_app::text::task::{OPTION_KEYS, Words};
use damier_app::text::{Msg, msg, say};
use damier_engine::Playable;
use damier_rules::Side;

use crate::tui::event::{Event, Key, Shortcut};
use crate::tui::shell::{Button, Context};
use crate::tui::widgets::{Act, BoardInput, List, Mode};

/// How long the other side seems to think, and how long a verdict is safe from a stray click.
const BEAT: Duration = Duration::from_millis(600);

/// What an event has brought about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The event is not the task's. Esc and Tab never are, unless a move is half entered.
    Ignored,
    Handled,
    /// The task has just been solved, for so many stars.
    Solved(u8),
    /// The learner has seen the verdict, and wants to go on.
    Next,
}

/// A part of a screen. The screen that holds it passes on events, `wake_at`, `is_waiting` and `is_typing`.
pub struct TaskView<R: Playable> {
    task: TaskControl<R>,
    words: Words,
    board: BoardInput<R>,
    options: List,
    /// When the last answer was given.
    answered: Instant,
}

impl<R: Playable> TaskView<R> {
    pub fn new(task: Task<R>, words: Words, cx: &Context) -> Self {
        let mut view = TaskView {
            board: BoardInput::new(task.position(), task.bottom()),
            task: TaskControl::new(task, &cx.services.jobs),
            words,
            options: List::default(),
            answered: cx.now,
        };
        view.board.mode = view.mode();
        if let Some((before, mv)) = view.task.attempt.last_move() {
            view.board.animate(&before, mv, cx);
        }
        view
    }

    pub fn attempt(&self) -> &Attempt<R> {
        &self.task.attempt
    }

    /// The side that is nearest the learner.
    pub fn bottom(&self) -> Side {
        self.board.bottom
    }

    pub fn is_typing(&self) -> bool {
        self.board.is_typing()
    }

    /// Whether the other side is still choosing its move, for which input waits.
    pub fn is_waiting(&self) -> bool {
        self.task.is_thinking() && self.task.attempt.phase() == Phase::Replying
    }

    pub fn wake_at(&self, cx: &Context) -> Option<Instant> {
        self.board.wake_at(cx).or(self.task.has_reply().then(|| self.answered + BEAT))
    }

    pub fn update(&mut self, event: &Event, cx: &Context) -> Outcome {
        self.catch_up(event, cx);
        let was_solved = self.task.attempt.phase() == Phase::Solved;
        let outcome = self.respond(event, cx);
        self.board.mode = self.mode();
        match self.task.attempt.stars().filter(|_| !was_solved) {
            Some(stars) => {
                self.answered = cx.now;
                Outcome::Solved(stars)
            }
            None => outcome,
        }
    }

    /// The task's keys of the moment, then the screen's own `others`, then Esc.
    pub fn buttons(&self, cx: &Context, others: Vec<Button>) -> Vec<Button> {
        let button = |key, id: Msg| Button::new(key, say!(cx.lang, id));
        let mut buttons = self.board.buttons(cx);
        if self.board.is_typing() {
            return buttons;
        }
        let hint = button(Key::Do(Shortcut::Hint), msg!("do-hint"));
        match self.task.attempt.phase() {
            Phase::Asking if self.has_options() => {
                buttons.extend([button(Key::Enter, msg!("do-choose")), hint]);
            }
            Phase::Asking => buttons.push(hint),
            Phase::Replying => {}
            Phase::Failed => buttons.push(button(Key::Enter, msg!("learn-do-retry"))),
            Phase::Solved => buttons.push(button(Key::Enter, msg!("learn-do-continue"))),
        }
        if self.task.attempt.moves_used() > 0 {
            buttons.push(button(Key::Do(Shortcut::Undo), msg!("learn-do-restart")));
        }
        let back = (!self.board.is_busy() || self.has_options())
            .then(|| button(Key::Esc, msg!("do-back")));
        buttons.into_iter().chain(others).chain(back).collect()
    }

    fn has_options(&self) -> bool {
        !self.task.attempt.task().options().is_empty()
    }

    fn mode(&self) -> Mode {
        match self.task.attempt.task().challenge {
            _ if self.task.attempt.phase() != Phase::Asking || self.has_options() => Mode::Watching,
            Challenge::Point(_) | Challenge::Mark { .. } => Mode::Squares,
            _ => Mode::Moves,
        }
    }

    /// Takes what the computer has found, and plays a reply that is due. A key or a click does
    /// not wait for it.
    fn catch_up(&mut self, event: &Event, cx: &Context) {
        self.task.poll();
        let is_due = matches!(event, Event::Key(_) | Event::Press(_) | Event::Paste(_))
            || cx.now >= self.answered + BEAT;
        if is_due && let Some((before, mv)) = self.task.play_reply() {
            self.board.animate(&before, mv, cx);
            (self.board.mode, self.answered) = (self.mode(), cx.now);
        }
    }

    fn respond(&mut self, event: &Event, cx: &Context) -> Outcome {
        let is_mouse = matches!(event, Event::Press(_) | Event::Drag(_) | Event::Release(_));
        let attempt = self.attempt();
        if is_mouse
            && attempt.phase() == Phase::Asking
            && attempt.task().challenge.route().is_some()
        {
            return self.try_judged(event, cx);
        }
        match self.board.update(event, self.task.attempt.position(), cx) {
            Act::Ignored => return self.command(event, cx),
            Act::Handled => {}
            Act::Picked(_) | Act::Landed => self.task.attempt.forget_mistake(),
            Act::Move(mv) => self.play(mv, cx),
            Act::Refused(refusal) => self.task.attempt.refuse(refusal),
            Act::Square(at) => self.task.attempt.point(at),
        }
        Outcome::Handled
    }

    /// The keys pick the options, but the mouse may try the move that is to be judged.
    fn try_judged(&mut self, event: &Event, cx: &Context) -> Outcome {
        self.board.mode = Mode::Moves;
        let tried = match self.board.update(event, self.task.attempt.position(), cx) {
            Act::Move(mv) => Ok(mv),
            Act::Refused(refusal) => Err(refusal),
            _ => return Outcome::Handled,
        };
        self.task.attempt.try_judged(tried);
        self.board.put_down();
        Outcome::Handled
    }

    fn command(&mut self, event: &Event, cx: &Context) -> Outcome {
        let goes_on = matches!(event, Event::Key(Key::Enter | Key::Char(' ')))
            || matches!(event, Event::Press(_)) && cx.now >= self.answered + BEAT;
        match (event, self.task.attempt.phase()) {
            (Event::Key(Key::Do(Shortcut::Hint)), Phase::Asking) => self.task.ask_hint(),
            (Event::Key(Key::Do(Shortcut::Undo)), _) if self.task.attempt.moves_used() > 0 => {
                self.go_back(Attempt::restart);
            }
            (_, Phase::Solved) if goes_on => return Outcome::Next,
            (_, Phase::Failed) if goes_on => self.go_back(Attempt::retry),
            (_, Phase::Asking) if self.has_options() => return self.pick(event),
            _ => return Outcome::Ignored,
        }
        Outcome::Handled
    }

    fn pick(&mut self, event: &Event) -> Outcome {
        let event = match *event {
            Event::Key(Key::Char(sign)) if sign != ' ' => {
                OPTION_KEYS.find(sign.to_ascii_lowercase()).map_or(Event::Tick, Event::Item)
            }
            Event::Key(Key::Up | Key::Down | Key::Enter | Key::Char(_)) => event.clone(),
            Event::Item(_) => event.clone(),
            _ => return Outcome::Ignored,
        };
        if let Some(option) = self.options.update(&event, self.task.attempt.task().options().len())
        {
            self.task.attempt.choose(option);
            self.board.put_down();
        }
        Outcome::Handled
    }

    fn play(&mut self, mv: R::Move, cx: &Context) {
        let before = *self.task.attempt.position();
        if !self.task.play(mv) {
            return self.board.put_down();
        }
        self.board.animate(&before, mv, cx);
        self.answered = cx.now;
    }

    fn go_back(&mut self, how: fn(&mut Attempt<R>)) {
        self.task.go_back(how);
        self.board.clear();
    }
}
