//! Draws an evaluation: a bar, a number, words, and the best lines if it is live.

use damier_app::control::study::{Aid, recorded_standing};
use damier_app::text::{self, capitalised, clean, msg, review, say};
use damier_engine::Playable;
use damier_engine::advice::Standing;
use damier_rules::Side;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Study;
use crate::tui::event::Event;
use crate::tui::shell::{Frame, below};
use crate::tui::widgets::split;
use crate::view::{shorten, width};

/// The widest number, and a space.
const NUMBER: u16 = 6;
/// The rows that are kept for the words and for the lines, so that the moves do not jump about.
const WORDS: u16 = 2;
const LINES: u16 = 3;

impl<R: Playable> Study<R> {
    /// Draws the live evaluation or else the file's, if there is one, and gives the area below it.
    pub(super) fn draw_evaluation(&self, frame: &mut Frame<'_>, panel: Rect, area: Rect) -> Rect {
        let (lang, theme, position) = (frame.cx.lang, &frame.cx.theme, self.control.position());
        if self.control.aid() != Some(Aid::Evaluation) {
            let Some(standing) = recorded_standing(self.control.tree(), self.control.cursor())
            else {
                return area;
            };
            frame.divider(panel, area.y, &say!(lang, "study-recorded"));
            return Self::draw_standing(frame, below(area, 1), standing);
        }
        let (analysis, inside) = (self.control.evaluation(), below(area, 1));
        let engine = frame.cx.services.settings.engines.get(R::GAME);
        let name = engine.map(|program| shorten(&clean(&program.name()), 14));
        let name = name.unwrap_or_else(|| say!(lang, "study-evaluation"));
        let title = match analysis {
            Some(analysis) => say!(lang, "study-depth", name = name, depth = analysis.depth),
            None => name,
        };
        frame.divider(panel, area.y, &title);
        let lines = analysis.map_or(&[][..], |analysis| &analysis.lines);
        let standing = |score| Standing::new::<R>(score, position.turn());
        if let Some(best) = lines.first() {
            let rest = Self::draw_standing(frame, inside, standing(best.score));
            for ((index, line), row) in lines.iter().enumerate().zip(rest.rows()).take(LINES.into())
            {
                let (number, moves) = split(row, NUMBER);
                frame.line(
                    number,
                    Span::styled(text::study::score(lang, standing(line.score)), theme.dim),
                );
                frame.line(
                    moves,
                    fitted(text::study::line(lang, position, line.moves()), moves.width),
                );
                frame.clickable(row, Event::Item(index));
            }
        } else {
            let is_over = self.control.is_over_at_cursor();
            let waiting = if is_over { msg!("study-over") } else { msg!("study-thinking") };
            frame.paragraph(inside, &say!(lang, waiting), theme.dim);
        }
        below(inside, 1 + WORDS + LINES)
    }

    fn draw_standing(frame: &mut Frame<'_>, area: Rect, standing: Standing) -> Rect {
        let (lang, theme) = (frame.cx.lang, &frame.cx.theme);
        let (number, bar) = split(area, NUMBER);
        frame.line(number, Span::styled(text::study::score(lang, standing), theme.title));
        let white = (standing.chance * f32::from(bar.width)).round() as usize;
        let black = usize::from(bar.width).saturating_sub(white);
        // The shares differ in shape too, for a terminal without colours.
        let share =
            |side: Side, sign: &str, cells| Span::styled(sign.repeat(cells), theme.side(side));
        frame.line(
            bar,
            Line::from(vec![share(Side::White, " ", white), share(Side::Black, "·", black)]),
        );
        let words = capitalised(&review::standing(lang, standing));
        frame.paragraph(Rect { height: WORDS, ..below(area, 1) }, &words, Style::new());
        below(area, 1 + WORDS)
    }
}

/// As many whole moves as fit, and some of the first at least.
fn fitted(moves: impl Iterator<Item = String>, columns: u16) -> String {
    let mut text = String::new();
    for mv in moves {
        if text.is_empty() {
            text = shorten(&mv, columns);
        } else if width(&text) + 1 + width(&mv) <= columns {
            text = format!("{text} {mv}");
        } else {
            break;
        }
    }
    text
}
