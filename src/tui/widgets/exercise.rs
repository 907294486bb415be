//! The board of any exercise: turns events into its intents, and paces what is to be watched.

use std::time::{Duration, Instant};

use damier_app::control::exercise::{Exercise, Intent, Phase};
use damier_app::text::task::{self, OPTION_KEYS, Words};
use damier_app::text::{msg, names, say};
use damier_engine::Playable;
use damier_record::tree::Motion;
use ratatui::layout::Rect;

use crate::tui::event::{Event, Key, Shortcut};
use crate::tui::shell::{Button, Context, Frame};
use crate::tui::widgets::{BoardAction, BoardInput, BoardLayout, List, Mode, motion};
use crate::view;

/// The time between two moves that are watched. A verdict is safe from a stray click for as long.
const BEAT: Duration = Duration::from_millis(600);

const HINT: Key = Key::Do(Shortcut::Hint);
const UNDO: Key = Key::Do(Shortcut::Undo);

/// What an event has brought about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    /// The event is not the exercise's. Esc never is, unless a move is half entered.
    Ignored,
    Handled,
    /// The exercise has just been solved, for so many stars.
    Solved(u8),
    /// The learner has seen the verdict, and wants to go on.
    Next,
}

/// A part of a screen, which holds the exercise and draws the panel beside the board.
pub struct ExerciseView<R: Playable> {
    pub words: Words,
    pub board: BoardInput<R>,
    pub options: List,
    /// When the board last changed, or the verdict was given.
    changed: Instant,
}

impl<R: Playable> ExerciseView<R> {
    pub fn new(exercise: &Exercise<R>, words: Words, cx: &Context) -> Self {
        let mut board = BoardInput::new(exercise.task().position(), exercise.task().bottom());
        board.mode = mode(exercise);
        if let Some((before, mv)) = exercise.last_move() {
            board.animate(before, mv, cx);
        }
        ExerciseView { words, board, options: List::default(), changed: cx.now }
    }

    pub fn wake_at(&self, exercise: &Exercise<R>, cx: &Context) -> Option<Instant> {
        let goes_on_alone = match exercise.phase() {
            Phase::Solved => exercise.is_timed(),
            phase => phase == Phase::Watching,
        };
        self.board.wake_at(cx).or(goes_on_alone.then(|| self.changed + BEAT))
    }

    pub fn update(&mut self, exercise: &mut Exercise<R>, event: &Event, cx: &Context) -> Reaction {
        let was_solved = exercise.phase() == Phase::Solved;
        exercise.poll();
        let is_due = self.board.wake_at(cx).is_none() && cx.now >= self.changed + BEAT;
        if is_due && was_solved && exercise.is_timed() {
            return Reaction::Next;
        }
        // A key or a click does not wait for the opponent's move.
        let is_input = matches!(event, Event::Key(_) | Event::Press(_) | Event::Paste(_));
        if is_due || is_input && exercise.coming_phase() == Phase::Asking {
            self.step(exercise, cx);
        }
        self.board.mode = mode(exercise);
        let response = self.respond(exercise, event, cx);
        self.board.mode = mode(exercise);
        match exercise.stars().filter(|_| !was_solved && response != Reaction::Next) {
            Some(stars) => {
                self.changed = cx.now;
                Reaction::Solved(stars)
            }
            None => response,
        }
    }

    /// The exercise's keys of the moment, then the screen's own `others`, then Esc.
    pub fn buttons(
        &self,
        exercise: &Exercise<R>,
        cx: &Context,
        others: Vec<Button>,
    ) -> Vec<Button> {
        let mut buttons = self.board.buttons(cx);
        if self.board.is_typing() {
            return buttons;
        }
        let has_options = !exercise.task().options().is_empty();
        let may_look = exercise.allows(&Intent::Look(Motion::START));
        let keys = [
            (Key::Enter, msg!("do-choose"), has_options && exercise.phase() == Phase::Asking),
            (Key::Enter, msg!("learn-do-retry"), exercise.allows(&Intent::Retry)),
            (Key::Enter, msg!("learn-do-continue"), exercise.is_over()),
            (HINT, msg!("do-hint"), exercise.allows(&Intent::Hint)),
            (Key::Tab, msg!("puzzle-do-solution"), exercise.allows(&Intent::GiveUp)),
            (Key::Left, msg!("do-previous"), may_look),
            (Key::Right, msg!("do-next"), may_look),
            (UNDO, msg!("learn-do-restart"), may_restart(exercise)),
        ];
        let back = [(Key::Esc, msg!("do-back"), !self.board.is_busy() || has_options)];
        buttons.extend(Button::those_wanted(cx.lang, keys));
        buttons.into_iter().chain(others).chain(Button::those_wanted(cx.lang, back)).collect()
    }

    /// Draws the next thing to press at the foot of `area`, if the words have left room there.
    pub fn draw_button(&self, exercise: &Exercise<R>, frame: &mut Frame<'_>, area: Rect) {
        let keys = [
            (Key::Enter, msg!("learn-do-retry"), exercise.allows(&Intent::Retry)),
            (Key::Enter, msg!("learn-do-continue"), exercise.is_over()),
            (HINT, msg!("do-hint"), exercise.allows(&Intent::Hint) && !self.board.is_typing()),
        ];
        let button = Button::those_wanted(frame.cx.lang, keys).pop();
        if let Some((row, button)) = area.rows().next_back().zip(button) {
            frame.button(row, button.key, &button.label);
        }
    }

    /// Draws the board, and under it how far the answer has got or else whose turn it is.
    pub fn draw_board(&self, exercise: &Exercise<R>, frame: &mut Frame<'_>, layout: &BoardLayout) {
        let (lang, position) = (frame.cx.lang, exercise.position());
        let has_turns = match exercise.phase() {
            Phase::Asking => exercise.task().challenge.takes_moves(),
            Phase::Watching | Phase::Judging => exercise.puzzle().is_none(),
            Phase::Failed | Phase::Solved | Phase::Shown => false,
        };
        let side = names::side(lang, position.turn());
        let turn = has_turns.then(|| say!(lang, "learn-turn", side = side));
        let status = format!(" {}", task::tally(lang, exercise).or(turn).unwrap_or_default());
        self.board.draw(frame, layout, position, view::exercise::marks(exercise), status.into());
    }

    fn step(&mut self, exercise: &mut Exercise<R>, cx: &Context) {
        if let Some((before, mv)) = exercise.step() {
            self.board.animate(&before, mv, cx);
            self.changed = cx.now;
        }
    }

    fn respond(&mut self, exercise: &mut Exercise<R>, event: &Event, cx: &Context) -> Reaction {
        // The keys pick the options, but the mouse may try the move that is to be judged.
        let is_trying = matches!(event, Event::Press(_) | Event::Drag(_) | Event::Release(_))
            && exercise.phase() == Phase::Asking
            && exercise.task().challenge.route().is_some();
        if is_trying {
            self.board.mode = Mode::Moves;
        }
        let typed = self.board.typed().unwrap_or_default().trim().to_owned();
        let intent = match (self.board.update(event, exercise.position(), cx), is_trying) {
            (BoardAction::Move(mv), true) => Intent::Try(Ok(mv)),
            (BoardAction::Refused(refusal), true) => Intent::Try(Err(refusal)),
            (_, true) | (BoardAction::Handled, _) => return Reaction::Handled,
            (BoardAction::Ignored, _) => return self.command(exercise, event, cx),
            (BoardAction::Picked(_) | BoardAction::Landed, _) => Intent::Pick,
            (BoardAction::Move(mv), _) => Intent::Play(mv),
            (BoardAction::Refused(refusal), _) => {
                let meant = exercise.move_to(&typed).filter(|_| *event == Event::Key(Key::Enter));
                meant.unwrap_or(Err(refusal)).map_or_else(Intent::Refuse, Intent::Play)
            }
            (BoardAction::Square(at), _) => Intent::Point(at),
        };
        self.act(exercise, intent, cx)
    }

    fn command(&mut self, exercise: &mut Exercise<R>, event: &Event, cx: &Context) -> Reaction {
        let goes_on = matches!(event, Event::Key(Key::Enter | Key::Char(' ')))
            || matches!(event, Event::Press(_)) && cx.now >= self.changed + BEAT;
        let intent = match (event, exercise.phase()) {
            (Event::Key(HINT), _) => Intent::Hint,
            (Event::Key(Key::Tab), _) => Intent::GiveUp,
            (Event::Key(UNDO), _) if may_restart(exercise) => Intent::Restart,
            (Event::Key(UNDO), _) => Intent::Retry,
            _ if goes_on && exercise.is_over() => return Reaction::Next,
            (_, Phase::Failed) if goes_on => Intent::Retry,
            (_, Phase::Watching) if goes_on => {
                self.step(exercise, cx);
                return Reaction::Handled;
            }
            (_, Phase::Asking) if !exercise.task().options().is_empty() => {
                return self.pick_option(exercise, event, cx);
            }
            _ => match motion(event) {
                Some(motion) => Intent::Look(motion),
                None => return Reaction::Ignored,
            },
        };
        self.act(exercise, intent, cx)
    }

    fn pick_option(&mut self, exercise: &mut Exercise<R>, event: &Event, cx: &Context) -> Reaction {
        let event = match *event {
            Event::Key(Key::Char(sign)) if sign != ' ' => {
                OPTION_KEYS.find(sign.to_ascii_lowercase()).map_or(Event::Tick, Event::Item)
            }
            Event::Key(Key::Up | Key::Down | Key::Enter | Key::Char(_)) => event.clone(),
            Event::Item(_) => event.clone(),
            _ => return Reaction::Ignored,
        };
        let chosen = self.options.update(&event, exercise.task().options().len());
        chosen.map_or(Reaction::Handled, |option| self.act(exercise, Intent::Choose(option), cx))
    }

    /// Passes an intent on, and has the board follow.
    fn act(
        &mut self,
        exercise: &mut Exercise<R>,
        intent: Intent<R::Move>,
        cx: &Context,
    ) -> Reaction {
        if !exercise.allows(&intent) {
            return Reaction::Ignored;
        }
        let (before, from) = (*exercise.position(), exercise.tree().cursor());
        exercise.act(intent.clone());
        let has_changed = exercise.tree().cursor() != from || intent == Intent::GiveUp;
        match intent {
            Intent::Play(mv) if has_changed => self.board.animate(&before, mv, cx),
            _ if has_changed => self.board.follow(exercise.tree(), from, cx),
            Intent::Play(_) | Intent::Try(_) | Intent::Choose(_) => self.board.put_down(),
            _ => {}
        }
        if has_changed {
            self.changed = cx.now;
        }
        Reaction::Handled
    }
}

fn may_restart<R: Playable>(exercise: &Exercise<R>) -> bool {
    exercise.allows(&Intent::Restart) && exercise.moves_used() > 0
}

fn mode<R: Playable>(exercise: &Exercise<R>) -> Mode {
    match exercise.task() {
        task if exercise.phase() != Phase::Asking || !task.options().is_empty() => Mode::Watching,
        task if task.challenge.takes_moves() => Mode::Moves,
        _ => Mode::Squares,
    }
}
