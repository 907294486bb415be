//! The rulebook's table of contents, which narrows as a search is typed.

use damier_app::learn::rulebook::{Chapter, RulePage};
use damier_app::text::rulebook::Edition;
use damier_app::text::{msg, say};
use damier_rules::{Rules, Side};
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::edition;
use crate::tui::event::{Event, Key};
use crate::tui::shell::{Frame, below};
use crate::tui::widgets::{BoardLayout, Field, List};
use crate::view::rulebook::picture;
use crate::view::width;

#[derive(Default)]
pub(super) struct Contents {
    query: Field,
    list: List,
    /// The pages that the query finds. Without a query, the whole book is listed.
    found: Option<Vec<&'static RulePage>>,
}

/// A page, or the heading of the chapter that it opens.
struct ContentsRow {
    heading: Option<&'static Chapter>,
    page: &'static RulePage,
}

impl Contents {
    pub fn is_searching(&self) -> bool {
        !self.query.text().is_empty()
    }

    /// Highlights `page`, giving up a search that does not list it.
    pub fn select(&mut self, edition: Edition, page: &RulePage) {
        self.found.take_if(|found| found.iter().all(|other| other.id != page.id));
        if self.found.is_none() {
            self.query = Field::default();
        }
        let row = self.rows(edition).iter().rposition(|row| row.page.id == page.id);
        self.list.selected = row.unwrap_or_default();
    }

    /// Gives the page that the event opens, if any.
    pub fn update(&mut self, event: &Event, edition: Edition) -> Option<&'static RulePage> {
        let is_for_list = matches!(event, Event::Key(Key::Char(' ') | Key::Home | Key::End));
        if (self.is_searching() || !is_for_list) && self.type_in(event, edition) {
            return None;
        }
        let rows = self.rows(edition);
        self.list.update(event, rows.len()).map(|row| rows[row].page)
    }

    fn type_in(&mut self, event: &Event, edition: Edition) -> bool {
        let before = self.query.text().to_owned();
        let is_typed = self.query.update(event);
        if self.query.text() != before {
            self.found = self.is_searching().then(|| edition.search(self.query.text()));
            self.list = List::default();
        }
        is_typed
    }

    fn rows(&self, edition: Edition) -> Vec<ContentsRow> {
        let row = |page| ContentsRow { heading: None, page };
        let chapter = |chapter: &'static Chapter| {
            let heading =
                chapter.pages.first().map(|page| ContentsRow { heading: Some(chapter), page });
            heading.into_iter().chain(chapter.pages.iter().map(row))
        };
        match &self.found {
            Some(found) => found.iter().copied().map(row).collect(),
            None => edition.book().chapters.iter().flat_map(chapter).collect(),
        }
    }

    /// The board shows how the highlighted page begins.
    pub fn draw<R: Rules>(&self, frame: &mut Frame<'_>) {
        let Some(layout) = BoardLayout::for_reading(frame, R::GAME, Side::White) else {
            return;
        };
        let (edition, theme) = (edition::<R>(frame.cx), &frame.cx.theme);
        let rows = self.rows(edition);

        let page = rows.get(self.list.selected).map(|row| row.page);
        frame.board(&picture(R::GAME, page), layout.board);

        let inside = frame.boxed(layout.panel, &edition.name());
        self.draw_query(frame, inside);
        frame.divider(layout.panel, inside.y + 1, "");
        if rows.is_empty() {
            frame.paragraph(below(inside, 2), &say!(edition.lang, "book-none-found"), theme.dim);
        }
        let area = below(layout.panel.inner(Margin::new(1, 1)), 2);
        self.list.draw(frame, area, rows.len(), |row| match rows[row] {
            ContentsRow { heading: Some(chapter), .. } => {
                Span::styled(edition.chapter(chapter), theme.title).into()
            }
            ContentsRow { page, .. } => Line::from(format!("  {}", edition.title(page))),
        });
    }

    fn draw_query(&self, frame: &mut Frame<'_>, area: Rect) {
        let (lang, dim) = (frame.cx.lang, frame.cx.theme.dim);
        let id = if self.is_searching() { msg!("book-search") } else { msg!("book-search-empty") };
        let label = say!(lang, id) + " ";
        let indent = width(&label).min(area.width);
        frame.line(area, Span::styled(label, dim));
        let field = Rect::new(area.x + indent, area.y, area.width - indent, 1);
        self.query.draw(frame, field);
    }
}
