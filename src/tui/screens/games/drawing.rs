//! Draws the saved games: the list, and beside it the highlighted game.

use damier_app::store::games::{MatchScore, Unusable};
use damier_app::text::{self, saves, say};
use damier_rules::Side;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{FILE, Games, MOST_ROWS, STUDY};
use crate::tui::shell::{Context, Frame, below};
use crate::tui::widgets::{centred, split};
use crate::view::{padded, shorten, width};

impl Games {
    pub(super) fn draw_all(&self, frame: &mut Frame<'_>) {
        let cx = frame.cx;
        let area = centred(frame.area, 140, MOST_ROWS);
        let (left, right) = split(area, (area.width / 2 + 4).min(60));
        let inside = frame.boxed(left, &say!(cx.lang, "games-title", count = self.files.len()));
        if self.files.is_empty() && self.listing.is_none() {
            frame.paragraph(below(inside, 1), &say!(cx.lang, "games-none"), cx.theme.dim);
        }
        let list = Rect { height: inside.height.saturating_sub(2), ..inside };
        frame.divider(left, list.bottom(), "");
        let foot = below(inside, list.height + 1);
        let used = frame.button(foot, FILE, &say!(cx.lang, "games-file"));
        frame.button(split(foot, used + 2).1, STUDY, &say!(cx.lang, "games-study"));
        let rows = list.outer(Margin::new(1, 0));
        self.list.draw(frame, rows, self.files.len(), |index| {
            self.row(cx, index, rows.width.saturating_sub(3))
        });
        self.draw_preview(frame, right);
        if let Some(dialog) = &self.question {
            dialog.draw(frame, area);
        }
    }

    fn row(&self, cx: &Context, index: usize, columns: u16) -> Line<'static> {
        let (date, result, style) = match self.headings.get(&index) {
            Some(Ok(heading)) => (
                format!("{:<11}", shorten(&heading.date, 10)),
                saves::result(cx.lang, heading),
                cx.theme.accent,
            ),
            Some(Err(Unusable::Newer(_))) => {
                (String::new(), say!(cx.lang, "games-newer"), cx.theme.warning)
            }
            _ => (String::new(), say!(cx.lang, "games-unusable"), cx.theme.bad),
        };
        let room = columns.saturating_sub(width(&date) + width(&result));
        let title =
            shorten(&self.title(cx.lang, index, &self.files[index]), room.saturating_sub(1));
        Line::from(vec![
            Span::styled(date, cx.theme.dim),
            Span::raw(padded(&title, room)),
            Span::styled(result, style),
        ])
    }

    fn draw_preview(&self, frame: &mut Frame<'_>, area: Rect) {
        let (lang, theme) = (frame.cx.lang, &frame.cx.theme);
        let text = area.inner(Margin::new(2, 0));
        match (&self.preview, self.usable(), self.selected()) {
            (Some(Ok(scene)), Some(heading), _) => {
                let room = Rect { height: area.height.saturating_sub(7), ..area };
                let Some(geometry) = frame.fit(scene.game, Side::White, room) else { return };
                frame.diagram(scene, geometry);
                let mut rest = below(text, geometry.area().bottom() - area.y + 1);
                frame.line(
                    rest,
                    Span::styled(
                        shorten(&text::table::players(lang, &heading.players), rest.width),
                        theme.title,
                    ),
                );
                rest =
                    frame.paragraph(below(rest, 1), &saves::progress(lang, heading), Style::new());
                if let Some(score) =
                    self.all.as_ref().and_then(|all| MatchScore::between(heading, all))
                {
                    frame.paragraph(
                        rest,
                        &shorten(&saves::score(lang, heading, score), rest.width * 3),
                        theme.accent,
                    );
                }
            }
            (Some(Err(why)), _, Some(path)) => {
                _ = frame.paragraph(below(text, 1), &saves::unusable(lang, path, why), theme.bad)
            }
            _ => {}
        }
    }
}
