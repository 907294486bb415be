//! Draws the ways to do a game's puzzles, beside the puzzle of the day.

use damier_app::flow::Menu;
use damier_app::flow::puzzles::{PuzzleMenu, Row};
use damier_app::text::{Msg, msg, say};
use ratatui::layout::Margin;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::preview;
use crate::tui::shell::{Context, Frame, below};
use crate::tui::widgets::{BoardLayout, DrawMenu, List};
use crate::view::shorten;

impl DrawMenu for PuzzleMenu {
    const ENTER: Msg = msg!("do-choose");

    fn draw(&self, list: &List, frame: &mut Frame<'_>) {
        let (cx, rows, (scene, bottom)) = (frame.cx, self.rows(), preview(self.game(), self.daily));
        let Some(layout) = BoardLayout::for_reading(frame, self.game(), bottom) else { return };
        frame.diagram(&scene, layout.board);
        let inside = frame.boxed(layout.panel, &self.heading(cx.lang));
        let rating = match self.history.curve.last() {
            Some(&(_, rating)) => say!(cx.lang, "puzzle-rating", rating = rating),
            None => say!(cx.lang, "puzzle-progress-none"),
        };
        frame.line(inside, Span::styled(rating, cx.theme.dim));

        let area = below(layout.panel.inner(Margin::new(1, 1)), 2);
        let columns = area.width.saturating_sub(3);
        list.draw(frame, area, rows.len(), |row| line(self, rows[row], columns, cx));
        let note = below(inside, rows.len() as u16 + 4);
        frame.divider(layout.panel, note.y - 1, "");
        let about = self.about(self.highlighted(list), cx.lang).unwrap_or_default();
        frame.paragraph(note, &about, Style::new());
    }
}

fn line(menu: &PuzzleMenu, row: Row, columns: u16, cx: &Context) -> Line<'static> {
    let (label, theme) = (shorten(&menu.label(row, cx.lang), columns), &cx.theme);
    match (row, menu.mistakes) {
        (Row::Level, _) => Span::styled(label, theme.accent.bold()).into(),
        (Row::Daily, _) if menu.is_daily_solved() => {
            Line::from(label) + Span::styled(" ✓", theme.good)
        }
        (Row::Mistakes, 0) => Span::styled(label, theme.dim).into(),
        (Row::Mistakes, count) => {
            Line::from(label) + Span::styled(format!(" ({count})"), theme.accent)
        }
        _ => label.into(),
    }
}
