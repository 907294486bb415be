//! Draws a task: the question and its options in the panel, and the verdict under them.

use damier_app::learn::{Challenge, Phase};
use damier_app::text::{msg, names, say, task};
use damier_engine::Playable;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{OPTION_KEYS, TaskView};
use crate::tui::event::{Event, Key, Shortcut};
use crate::tui::shell::{Frame, below};
use crate::tui::widgets::stars;
use crate::view::task_marks;

impl<R: Playable> TaskView<R> {
    /// Draws the board and the panel. `header` fills the panel's first row.
    pub fn draw(
        &self,
        frame: &mut Frame<'_>,
        title: &str,
        header: impl FnOnce(&mut Frame<'_>, Rect),
    ) {
        let Some(layout) = self.board.layout(frame) else { return };
        let inside = frame.boxed(layout.panel, title);
        header(frame, Rect { height: 1, ..inside });
        let rest = frame.paragraph(below(inside, 2), &self.words.ask, Style::new().bold());
        let rest = self.draw_options(frame, below(rest, 1));
        let rest = self.draw_verdict(frame, rest);
        self.draw_button(frame, rest);
        let (position, marks) = (self.task.attempt.position(), task_marks(&self.task.attempt));
        self.board.draw(frame, &layout, position, marks, self.status(frame));
    }

    fn status(&self, frame: &Frame<'_>) -> Line<'static> {
        let lang = frame.cx.lang;
        let has_turns = matches!(self.task.attempt.phase(), Phase::Asking | Phase::Replying)
            && self.task.attempt.task().challenge.goal().is_some();
        let side = names::side(lang, self.task.attempt.position().turn());
        let turn = has_turns.then(|| say!(lang, "learn-turn", side = side));
        Line::from(format!(
            " {}",
            task::tally(lang, &self.task.attempt).or(turn).unwrap_or_default()
        ))
    }

    /// Once the task is solved, only the right option is left.
    fn draw_options(&self, frame: &mut Frame<'_>, area: Rect) -> Rect {
        let (task, theme) = (self.task.attempt.task(), &frame.cx.theme);
        let is_solved = self.task.attempt.phase() == Phase::Solved;
        let mut rest = area;
        for ((index, option), key) in task.options().iter().enumerate().zip(OPTION_KEYS.chars()) {
            let is_selected = index == self.options.selected;
            let (cap, style) = match (is_solved, self.task.attempt.is_struck(index)) {
                (true, _) if task.right_option() != Some(index) => continue,
                // The reason takes the room of what has been ruled out.
                (_, true) if self.task.attempt.mistake().is_some() => continue,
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
        below(rest, u16::from(self.has_options()))
    }

    fn draw_verdict(&self, frame: &mut Frame<'_>, area: Rect) -> Rect {
        let (lang, theme, attempt) = (frame.cx.lang, &frame.cx.theme, &self.task.attempt);
        if let Some(earned) = attempt.stars() {
            let praise = format!(" {}", say!(lang, "solved", stars = earned));
            let line = stars::spans(earned, theme).into_iter();
            frame.line(area, line.chain([Span::styled(praise, theme.good)]).collect::<Line<'_>>());
            let why = self.words.why.clone().or_else(|| task::explanation(lang, attempt));
            return frame.paragraph(below(area, 1), &why.unwrap_or_default(), Style::new());
        }
        let is_on_line = matches!(attempt.task().challenge, Challenge::Line { .. });
        let (text, style) = if let Some(mistake) = task::mistake(lang, attempt, &self.words) {
            (mistake, theme.warning)
        } else if let Some(words) = self.board.encouragement(lang) {
            (words, theme.good)
        } else if self.task.is_thinking() {
            (say!(lang, "learn-thinking"), theme.dim)
        } else if let Some(hint) = task::hint(lang, attempt, &self.words.idea) {
            (hint, theme.accent)
        } else if is_on_line && attempt.moves_used() > 0 {
            (say!(lang, "learn-keep-going"), theme.good)
        } else if attempt.task().guided && attempt.task().challenge.goal().is_some() {
            (say!(lang, "learn-how-to-move"), theme.dim)
        } else {
            return area;
        };
        frame.paragraph(area, &text, style)
    }

    /// The next thing to press, at the foot of the panel if the words leave room for it there.
    fn draw_button(&self, frame: &mut Frame<'_>, area: Rect) {
        let (key, id) = match self.task.attempt.phase() {
            Phase::Solved => (Key::Enter, msg!("learn-do-continue")),
            Phase::Failed => (Key::Enter, msg!("learn-do-retry")),
            Phase::Asking if !self.is_typing() => (Key::Do(Shortcut::Hint), msg!("do-hint")),
            Phase::Asking | Phase::Replying => return,
        };
        if let Some(row) = area.rows().next_back() {
            frame.button(row, key, &say!(frame.cx.lang, id));
        }
    }
}
