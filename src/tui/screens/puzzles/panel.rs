//! Draws a round: the board, and beside it the score, the question and what there is to say.

use damier_app::control::exercise::{Exercise, Feedback, Phase};
use damier_app::control::puzzles::{DUEL, Plan, RoundState};
use damier_app::store::events::AnswerOutcome;
use damier_app::text::{people, puzzles, say, table, task};
use damier_engine::Playable;
use damier_rules::Side;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::round::PuzzleScreen;
use crate::tui::shell::{Context, Frame, below};
use crate::tui::widgets::{BoardInput, ExerciseView, MoveList};
use crate::view::{self, height, shorten, wrap};

/// The most rows that an author's question takes.
const PREAMBLE_ROWS: u16 = 4;

impl<R: Playable> PuzzleScreen<R> {
    pub(super) fn draw_all(&self, frame: &mut Frame<'_>) {
        let (cx, empty) = (frame.cx, BoardInput::new(&R::default(), Side::White));
        let board = self.view.as_ref().map_or(&empty, |view| &view.board);
        let Some(layout) = board.layout(frame) else { return };
        let inside = frame.boxed(layout.panel, &puzzles::plan(cx.lang, R::GAME, &self.round.plan));
        let rest = self.draw_scores(frame, inside);
        if let Some((exercise, view)) = self.in_hand() {
            let rest = self.draw_puzzle(frame, rest, exercise, view);
            view.draw_button(exercise, frame, rest);
            return view.draw_board(exercise, frame, &layout);
        }
        let rest = match self.round.state() {
            RoundState::Over => self.draw_summary(frame, rest),
            _ => frame.paragraph(rest, &say!(cx.lang, "puzzle-reading"), cx.theme.dim),
        };
        if let Some((row, button)) = rest.rows().next_back().zip(self.onward(cx)) {
            frame.button(row, button.key, &button.label);
        }
        let last = self.round.exercise();
        let position = last.map(|it| *it.position()).unwrap_or_default();
        let marks = last.map(view::exercise::marks).unwrap_or_default();
        board.draw(frame, &layout, &position, marks, " ".into());
    }

    /// A row for each player of a duel, or else one with the rating or the clock.
    fn draw_scores(&self, frame: &mut Frame<'_>, area: Rect) -> Rect {
        let (cx, round, mut rest) = (frame.cx, &self.round, area);
        for (solver, outcomes) in round.scores() {
            let (label, right) = match (&round.plan, round.time_left()) {
                (Plan::Duel(_), _) => {
                    let name = shorten(
                        &people::name(cx.lang, &solver.card()),
                        area.width.saturating_sub(11),
                    );
                    let to_come = (outcomes.len()..DUEL).map(|_| Span::styled(" ·", cx.theme.dim));
                    (name, outcomes.iter().map(|&it| sign(it, cx)).chain(to_come).collect())
                }
                (_, Some(left)) => {
                    let solved = Span::styled(format!("✓ {}", round.solved()), cx.theme.good);
                    (table::clock(left), vec![solved])
                }
                _ => {
                    let number = say!(cx.lang, "puzzle-number", number = round.number().max(1));
                    let label = puzzles::rating(cx.lang, round).unwrap_or(number);
                    let room =
                        usize::from(area.width.saturating_sub(view::width(&label) + 1) / 2).min(8);
                    let latest = &outcomes[outcomes.len().saturating_sub(room)..];
                    (label, latest.iter().map(|&it| sign(it, cx)).collect())
                }
            };
            let is_turn = solver.id == round.solver().id && round.state() == RoundState::Solving;
            frame.line(
                rest,
                Span::styled(label, if is_turn { cx.theme.accent } else { Style::new() }),
            );
            frame.line(rest, Line::from(right).right_aligned());
            rest = below(rest, 1);
        }
        below(rest, 1)
    }

    fn draw_puzzle(
        &self,
        frame: &mut Frame<'_>,
        area: Rect,
        exercise: &Exercise<R>,
        ExerciseView { words, board, .. }: &ExerciseView<R>,
    ) -> Rect {
        let (lang, theme, ask) = (frame.cx.lang, &frame.cx.theme, &words.ask);
        let feedback = task::feedback(lang, exercise, words);
        if let Some(verdict) = puzzles::verdict(lang, exercise) {
            let why = feedback.or_else(|| task::explanation(lang, exercise, words));
            return self.draw_verdict(frame, area, exercise, &verdict, &why.unwrap_or_default());
        }
        let cheer = board.encouragement(lang);
        let hint = || task::hint(lang, exercise, &words.idea);
        let remark = cheer.clone().or(feedback).or_else(hint).unwrap_or_default();
        // What has just happened comes before the words that have been read already.
        let spare = area.height.saturating_sub(height(&remark, area.width) + 1);
        let mut rest = area;
        if let Some(spare) = spare.checked_sub(height(ask, area.width)) {
            let preamble = puzzles::preamble(lang, &self.round).unwrap_or_default();
            rest = clipped(frame, rest, &preamble, spare.min(PREAMBLE_ROWS), Style::new());
            rest = below(frame.paragraph(rest, ask, Style::new().bold()), 1);
        }
        let style = match exercise.feedback() {
            _ if cheer.is_some() => theme.good,
            Some(Feedback::KeepGoing) => theme.good,
            None | Some(Feedback::AlsoGood) => theme.accent,
            _ => theme.warning,
        };
        clipped(frame, rest, &remark, rest.height, style)
    }

    fn draw_verdict(
        &self,
        frame: &mut Frame<'_>,
        area: Rect,
        exercise: &Exercise<R>,
        verdict: &str,
        why: &str,
    ) -> Rect {
        let (lang, theme) = (frame.cx.lang, &frame.cx.theme);
        let Some(puzzle) = exercise.puzzle() else { return area };
        let style =
            if exercise.coming_phase() == Phase::Solved { theme.good } else { theme.accent };
        let rest = frame.paragraph(area, verdict, style.bold());
        let rest = clipped(frame, rest, why, rest.height.saturating_sub(5), Style::new());
        let comes_back = self.round.is_rated() && exercise.outcome() != Some(AnswerOutcome::Solved);
        let note = match comes_back {
            true => say!(lang, "puzzle-comes-back"),
            false => say!(lang, "puzzle-difficulty", rating = puzzle.rating),
        };
        let rest = below(clipped(frame, rest, &note, rest.height.saturating_sub(3), theme.dim), 1);
        let moves = Rect { height: rest.height.saturating_sub(2), ..rest };
        MoveList::whole(exercise.tree()).draw(frame, moves);
        below(rest, moves.height)
    }

    fn draw_summary(&self, frame: &mut Frame<'_>, area: Rect) -> Rect {
        let (mut rest, mut style) = (area, frame.cx.theme.good.bold());
        for text in puzzles::summary(frame.cx.lang, &self.round) {
            rest = below(clipped(frame, rest, &text, rest.height, std::mem::take(&mut style)), 1);
        }
        rest
    }
}

fn sign(outcome: AnswerOutcome, cx: &Context) -> Span<'static> {
    match outcome {
        AnswerOutcome::Solved => Span::styled(" ✓", cx.theme.good),
        AnswerOutcome::Helped => Span::styled(" ~", cx.theme.accent),
        AnswerOutcome::Missed => Span::styled(" ×", cx.theme.warning),
    }
}

/// A paragraph of so many `rows` at most, for words that may be an author's and of any length.
fn clipped(frame: &mut Frame<'_>, area: Rect, text: &str, rows: u16, style: Style) -> Rect {
    frame.read_aloud(text);
    let mut lines = if text.is_empty() { Vec::new() } else { wrap(text, area.width) };
    let rest = lines.split_off(lines.len().min(rows.into()));
    if let Some((last, more)) = lines.last_mut().zip(rest.first()) {
        *last = shorten(&format!("{last} {more}"), area.width);
    }
    lines.into_iter().fold(area, |area, line| {
        frame.line(area, Span::styled(line, style));
        below(area, 1)
    })
}
