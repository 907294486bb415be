//! Draws the map of a course: every lesson with its stars, beside the highlighted one's picture.

use damier_app::flow::Menu;
use damier_app::flow::course::{CourseMenu, Row};
use damier_app::text::{Msg, course, msg, names, say};
use damier_rules::{GameKind, Side};
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use crate::tui::event::{Event, Target};
use crate::tui::shell::{Context, Frame, below};
use crate::tui::widgets::{BoardLayout, DrawMenu, List, stars};
use crate::view::course::picture;
use crate::view::{shorten, width};

impl DrawMenu for CourseMenu {
    const ENTER: Msg = msg!("learn-do-open");

    fn draw(&self, list: &List, frame: &mut Frame<'_>) {
        let (cx, rows) = (frame.cx, self.rows());
        let Some(layout) = BoardLayout::fit(frame, self.game(), Side::White) else { return };
        let lesson = |row: &Row| match *row {
            Row::Continue(index) | Row::Lesson(index) => Some(index),
            _ => None,
        };
        let index = lesson(&self.highlighted(list)).or(rows.iter().find_map(lesson));
        draw_preview(self, frame, &layout, index.unwrap_or(0));
        let inside = frame.boxed(layout.panel, &self.title(cx.lang));
        let rest = draw_tabs(self.game(), frame, Rect { height: 1, ..inside });
        if let earned @ 1.. = self.stars() {
            let score = vec![stars::filled(&cx.theme), Span::raw(format!(" {earned}"))];
            frame.line(rest, Line::from(score).right_aligned());
        }
        let area = below(layout.panel.inner(Margin::new(1, 1)), 2);
        let columns = area.width.saturating_sub(3);
        list.draw(frame, area, rows.len(), |row| line(self, rows[row], columns, cx));
    }
}

fn line(menu: &CourseMenu, row: Row, columns: u16, cx: &Context) -> Line<'static> {
    let (label, theme) = (menu.label(row, cx.lang), &cx.theme);
    match row {
        Row::Continue(_) => Span::styled(label, theme.accent.bold()).into(),
        Row::Chapter(_) => {
            let rule = "─".repeat(columns.saturating_sub(width(&label) + 1).into());
            let title = Span::styled(shorten(&(label + " "), columns), theme.title);
            Line::from(vec![title, Span::styled(rule, theme.border)])
        }
        Row::Lesson(index) => lesson_line(&label, &menu.earned(index), columns, cx),
        _ => shorten(&label, columns).into(),
    }
}

/// A finished lesson shows its stars, and one that is begun how many tasks are solved.
fn lesson_line(title: &str, earned: &[u8], columns: u16, cx: &Context) -> Line<'static> {
    let solved = solved(earned);
    let score = if solved == 0 || solved == earned.len() {
        Line::from_iter(stars::spans(stars::of_lesson(earned), &cx.theme))
    } else {
        Line::from(Span::styled(format!("{solved}/{}", earned.len()), cx.theme.star))
    };
    let room = columns.saturating_sub(score.width() as u16 + 1);
    let title = shorten(title, room);
    let gap = " ".repeat(usize::from(room + 1 - width(&title)));
    [Span::raw(title + &gap)].into_iter().chain(score).collect()
}

fn solved(earned: &[u8]) -> usize {
    earned.iter().filter(|&&stars| stars > 0).count()
}

/// The first picture of the lesson at `index`, and under it how far the learner has got.
fn draw_preview(menu: &CourseMenu, frame: &mut Frame<'_>, layout: &BoardLayout, index: usize) {
    let (lang, lesson, earned) = (frame.cx.lang, menu.lesson(index), menu.earned(index));
    if let Some(scene) = picture(menu.game(), lesson, 0) {
        frame.diagram(&scene, layout.board);
    }
    let (title, solved, all) =
        (course::title(lang, menu.game(), lesson), solved(&earned), earned.len());
    let count = say!(lang, "learn-solved-count", lesson = title, solved = solved, all = all);
    frame.line(layout.status, format!(" {count}"));
}

/// Gives what is left of `row`.
pub(super) fn draw_tabs(shown: GameKind, frame: &mut Frame<'_>, row: Rect) -> Rect {
    let (lang, theme) = (frame.cx.lang, &frame.cx.theme);
    let mut rest = row;
    for game in GameKind::BOTH {
        let name = names::game(lang, game);
        let tab = if game == shown {
            Span::styled(format!("[{name}]"), theme.title)
        } else {
            Span::styled(format!(" {name} "), theme.dim)
        };
        let used = (tab.width() as u16).min(rest.width);
        frame.line(rest, tab);
        frame.clickable(Rect { width: used, ..rest }, Event::Click(Target::Tab(game)));
        rest = Rect { x: rest.x + used, width: rest.width - used, ..rest };
    }
    rest
}
