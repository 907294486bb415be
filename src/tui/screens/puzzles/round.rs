//! A round of puzzles on the board: each puzzle in turn, then how the round has gone.

use std::time::Instant;

use damier_app::control::exercise::{Exercise, Phase};
use damier_app::control::puzzles::{Plan, PuzzleRound, RoundState};
use damier_app::flow::Route;
use damier_app::text::{msg, puzzles, table};
use damier_engine::Playable;
use damier_record::with_rules;
use damier_rules::GameKind;
use fastrand::Rng;

use crate::tui::event::{Event, Key};
use crate::tui::shell::{Button, Context, Frame, Go, Screen};
use crate::tui::widgets::{ExerciseView, Mode, Reaction};

pub fn round(game: GameKind, plan: Plan, rng: Rng, cx: &Context) -> Box<dyn Screen> {
    with_rules!(game, R => {
        let round = PuzzleRound::<R>::new(plan, &cx.services.learner(), &cx.services, rng);
        let mut screen = PuzzleScreen { round, view: None, shown: 0 };
        screen.follow(cx);
        Box::new(screen)
    })
}

pub(super) struct PuzzleScreen<R: Playable> {
    pub round: PuzzleRound<R>,
    /// There is none before the first puzzle.
    pub view: Option<ExerciseView<R>>,
    /// The number of the puzzle that the view is for.
    shown: usize,
}

impl<R: Playable> PuzzleScreen<R> {
    /// Lets time pass, and has the view follow the round to a new puzzle or to its end.
    fn follow(&mut self, cx: &Context) {
        self.round.poll(cx.now);
        let Some(exercise) = self.round.exercise() else { return };
        if std::mem::replace(&mut self.shown, self.round.number()) != self.round.number() {
            self.view = Some(ExerciseView::new(exercise, puzzles::words(cx.lang, exercise), cx));
        }
        if let Some(view) = self.view.as_mut().filter(|_| self.round.state() != RoundState::Solving)
        {
            view.board.mode = Mode::Watching;
            view.board.forget_entry();
        }
    }

    fn respond(&mut self, event: &Event, cx: &mut Context) -> Go {
        let response = match (&mut self.view, self.round.in_hand()) {
            (Some(view), Some(exercise)) => view.update(exercise, event, cx),
            // The board can still be turned.
            (Some(view), None) => {
                view.board.update(event, &R::default(), cx);
                Reaction::Ignored
            }
            (None, _) => Reaction::Ignored,
        };
        let is_over = self.round.state() == RoundState::Over;
        match (response, event) {
            (Reaction::Next, _) => self.round.go_on(),
            (Reaction::Ignored, Event::Key(Key::Esc)) => return Go::Back,
            (_, Event::Key(Key::Enter | Key::Char(' '))) if is_over && self.can_repeat() => {
                let again = Route::PuzzleRound(R::GAME, self.round.plan.clone(), cx.rng.fork());
                return Go::replace(again);
            }
            (_, Event::Key(Key::Enter | Key::Char(' '))) if is_over => return Go::Back,
            _ => {}
        }
        Go::Stay
    }

    fn can_repeat(&self) -> bool {
        matches!(self.round.plan, Plan::Run | Plan::Duel(_))
    }

    /// What Enter does once the round is over.
    pub fn onward(&self, cx: &Context) -> Option<Button> {
        let id = if self.can_repeat() { msg!("puzzle-do-again") } else { msg!("do-done") };
        Button::those_wanted(cx.lang, [(Key::Enter, id, self.round.state() == RoundState::Over)])
            .pop()
    }

    /// The puzzle that is being solved, with its view.
    pub fn in_hand(&self) -> Option<(&Exercise<R>, &ExerciseView<R>)> {
        self.round
            .exercise()
            .zip(self.view.as_ref())
            .filter(|_| self.round.state() == RoundState::Solving)
    }
}

impl<R: Playable> Screen for PuzzleScreen<R> {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        let was_solving = self.in_hand().is_some();
        self.follow(cx);
        // A key that was meant for a puzzle must not dismiss the end of a run.
        let has_ended = was_solving && self.in_hand().is_none();
        let go = if has_ended { Go::Stay } else { self.respond(&event, cx) };
        self.follow(cx);
        go
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        self.draw_all(frame);
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        match self.in_hand() {
            Some((exercise, view)) => view.buttons(exercise, cx, Vec::new()),
            None => {
                let back = Button::those_wanted(cx.lang, [(Key::Esc, msg!("do-back"), true)]);
                self.onward(cx).into_iter().chain(back).collect()
            }
        }
    }

    fn is_typing(&self) -> bool {
        self.view.as_ref().is_some_and(|view| view.board.is_typing())
    }

    fn is_waiting(&self) -> bool {
        self.in_hand().is_some_and(|(exercise, _)| exercise.phase() == Phase::Judging)
    }

    fn wake_at(&self, cx: &Context) -> Option<Instant> {
        let left = self.round.time_left().filter(|_| self.round.is_running());
        let tick = left.map(|left| cx.now + table::until_clock_changes(left));
        let due = match self.in_hand() {
            Some((exercise, view)) => view.wake_at(exercise, cx),
            None => self.view.as_ref()?.board.wake_at(cx),
        };
        due.into_iter().chain(tick).min()
    }

    fn shown(&mut self, cx: &mut Context) {
        self.follow(cx);
    }

    fn hidden(&mut self, cx: &mut Context) {
        self.round.pause(cx.now);
    }
}
