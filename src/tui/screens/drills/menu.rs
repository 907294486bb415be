//! Draws the menu of a game's drills, beside the diagram of the highlighted one.

use damier_app::flow::Menu;
use damier_app::flow::drills::{DrillMenu, Row};
use damier_app::learn::drills::Topic;
use damier_app::learn::rulebook::Book;
use damier_app::text::{Msg, msg};
use damier_rules::Side;
use ratatui::layout::Margin;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::shell::{Context, Frame, below};
use crate::tui::widgets::{BoardLayout, DrawMenu, List};
use crate::view::{rulebook, shorten};

/// The rows at the foot of the panel, which tell of the highlighted drill.
const NOTE_ROWS: u16 = 4;

impl DrawMenu for DrillMenu {
    const ENTER: Msg = msg!("drill-do-start");

    fn draw(&self, list: &List, frame: &mut Frame<'_>) {
        let (cx, game, highlighted) = (frame.cx, self.game(), self.highlighted(list));
        let Some(layout) = BoardLayout::for_reading(frame, game, Side::White) else { return };
        let page = Book::of(game).page(pictured(self, highlighted));
        frame.board(&rulebook::picture(game, page), layout.board);

        let inside = frame.boxed(layout.panel, &self.heading(cx.lang));
        let note = below(inside, inside.height.saturating_sub(NOTE_ROWS));
        frame.divider(layout.panel, note.y - 1, "");
        frame.paragraph(note, &self.about(highlighted, cx.lang).unwrap_or_default(), Style::new());

        let mut area = layout.panel.inner(Margin::new(1, 1));
        area.height = area.height.saturating_sub(NOTE_ROWS + 1);
        let (rows, columns) = (self.rows(), area.width.saturating_sub(3));
        list.draw(frame, area, rows.len(), |row| line(self, rows[row], columns, cx));
    }
}

fn line(menu: &DrillMenu, row: Row, columns: u16, cx: &Context) -> Line<'static> {
    let label = menu.label(row, cx.lang);
    match row {
        Row::Weak => Span::styled(label, cx.theme.accent.bold()).into(),
        Row::Learner => shorten(&label, columns).into(),
        Row::Heading(_) => Span::styled(label, cx.theme.title).into(),
        Row::Drill(_) => format!("  {label}").into(),
    }
}

/// The page whose diagram stands for a row.
fn pictured(menu: &DrillMenu, row: Row) -> &'static str {
    let topic = match row {
        Row::Drill(Topic::Reach(None)) => Some(Topic::Reach(menu.game().kinds().get(1).copied())),
        Row::Drill(topic) => Some(topic),
        Row::Weak => menu.weak.due.first().copied(),
        Row::Learner | Row::Heading(_) => None,
    };
    topic.and_then(Topic::rule).unwrap_or("ongoing")
}
