//! A lesson's task or a drill on the screen: the board, and a panel with the question, its options
//! and the verdict.

use std::time::Instant;

use damier_app::control::exercise::{Exercise, Phase};
use damier_app::learn::{Challenge, Task};
use damier_app::text::say;
use damier_app::text::task::{self, OPTION_KEYS, Words};
use damier_engine::Playable;
use damier_rules::Side;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::event::Event;
use crate::tui::shell::{Button, Context, Frame, below};
use crate::tui::widgets::{ExerciseView, Reaction, stars};

/// A part of a screen, which passes on events, `wake_at`, `is_waiting` and `is_typing`.
pub struct TaskView<R: Playable> {
    exercise: Exercise<R>,
    view: ExerciseView<R>,
}

impl<R: Playable> TaskView<R> {
    pub fn new(task: Task<R>, words: Words, cx: &Context) -> Self {
        let exercise = Exercise::new(task, &cx.services.jobs);
        TaskView { view: ExerciseView::new(&exercise, words, cx), exercise }
    }

    pub fn exercise(&self) -> &Exercise<R> {
        &self.exercise
    }

    /// The side that is nearest the learner.
    pub fn bottom(&self) -> Side {
        self.view.board.bottom
    }

    pub fn is_typing(&self) -> bool {
        self.view.board.is_typing()
    }

    pub fn is_waiting(&self) -> bool {
        self.exercise.phase() == Phase::Judging
    }

    pub fn wake_at(&self, cx: &Context) -> Option<Instant> {
        self.view.wake_at(&self.exercise, cx)
    }

    pub fn update(&mut self, event: &Event, cx: &Context) -> Reaction {
        self.view.update(&mut self.exercise, event, cx)
    }

    pub fn buttons(&self, cx: &Context, others: Vec<Button>) -> Vec<Button> {
        self.view.buttons(&self.exercise, cx, others)
    }

    /// Draws the board and the panel. `header` fills the panel's first row.
    pub fn draw(
        &self,
        frame: &mut Frame<'_>,
        title: &str,
        header: impl FnOnce(&mut Frame<'_>, Rect),
    ) {
        let Some(layout) = self.view.board.layout(frame) else { return };
        let inside = frame.boxed(layout.panel, title);
        header(frame, Rect { height: 1, ..inside });
        let rest = frame.paragraph(below(inside, 2), &self.view.words.ask, Style::new().bold());
        let rest = self.draw_options(frame, below(rest, 1));
        let rest = self.draw_verdict(frame, rest);
        self.view.draw_button(&self.exercise, frame, rest);
        self.view.draw_board(&self.exercise, frame, &layout);
    }

    /// Once the task is solved, only the right option is left.
    fn draw_options(&self, frame: &mut Frame<'_>, area: Rect) -> Rect {
        let (task, theme) = (self.exercise.task(), &frame.cx.theme);
        let is_solved = self.exercise.phase() == Phase::Solved;
        let mut rest = area;
        for ((index, option), key) in task.options().iter().enumerate().zip(OPTION_KEYS.chars()) {
            let is_selected = index == self.view.options.selected;
            let (cap, style) = match (is_solved, self.exercise.is_struck(index)) {
                (true, _) if task.right_option() != Some(index) => continue,
                // The reason takes the room of what has been ruled out.
                (_, true) if self.exercise.feedback().is_some() => continue,
                (true, _) => (Span::styled(" ✓ ", theme.good), theme.good),
                (_, true) => (Span::styled(" × ", theme.dim), theme.dim.crossed_out()),
                _ => (Span::styled(format!(" {key} "), theme.key), Style::new()),
            };
            frame.line(rest, cap);
            let label = Rect { x: rest.x + 4, width: rest.width.saturating_sub(4), ..rest };
            let text = task::choice::<R>(frame.cx.lang, option);
            let rows = frame.paragraph(label, &text, style).y - rest.y;
            if is_selected && !is_solved {
                frame.line(Rect { x: rest.x - 1, width: 1, ..rest }, "›");
                frame.buf.set_style(Rect { height: rows, ..label }, theme.selected);
            }
            frame.clickable(Rect { height: rows, ..rest }, Event::Item(index));
            rest = below(rest, rows);
        }
        below(rest, u16::from(!task.options().is_empty()))
    }

    fn draw_verdict(&self, frame: &mut Frame<'_>, area: Rect) -> Rect {
        let (lang, theme, exercise) = (frame.cx.lang, &frame.cx.theme, &self.exercise);
        if let Some(earned) = exercise.stars() {
            let praise = format!(" {}", say!(lang, "solved", stars = earned));
            let line = stars::spans(earned, theme).into_iter();
            frame.line(area, line.chain([Span::styled(praise, theme.good)]).collect::<Line<'_>>());
            let why = task::explanation(lang, exercise, &self.view.words);
            return frame.paragraph(below(area, 1), &why.unwrap_or_default(), Style::new());
        }
        let is_on_line = matches!(exercise.task().challenge, Challenge::Line { .. });
        let (text, style) = if let Some(mistake) = task::feedback(lang, exercise, &self.view.words)
        {
            (mistake, theme.warning)
        } else if let Some(words) = self.view.board.encouragement(lang) {
            (words, theme.good)
        } else if self.exercise.is_thinking() {
            (say!(lang, "learn-thinking"), theme.dim)
        } else if let Some(hint) = task::hint(lang, exercise, &self.view.words.idea) {
            (hint, theme.accent)
        } else if is_on_line && exercise.moves_used() > 0 {
            (say!(lang, "learn-keep-going"), theme.good)
        } else if exercise.task().guided && exercise.task().challenge.goal().is_some() {
            (say!(lang, "learn-how-to-move"), theme.dim)
        } else {
            return area;
        };
        frame.paragraph(area, &text, style)
    }
}
