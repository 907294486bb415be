//! A rating over time, as columns.

use damier_app::learn::puzzles::Rating;
use jiff::civil::Date;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::tui::shell::{Frame, below};
use crate::tui::widgets::split;

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
/// The scale runs between multiples of this.
const STEP: usize = 100;

/// Fills `area`, with the scale at the left and the first and last days beneath.
pub fn draw(frame: &mut Frame<'_>, area: Rect, curve: &[(Date, Rating)]) {
    let (theme, (scale, plot)) = (&frame.cx.theme, split(area, 5));
    let (Some((first, _)), Some((last, _))) = (curve.first(), curve.last()) else { return };
    let (columns, rows) = (usize::from(plot.width), usize::from(plot.height.saturating_sub(1)));
    let at = |column: usize| usize::from(curve[((column + 1) * curve.len() - 1) / columns].1);
    let ratings: Vec<usize> = (0..columns).map(at).collect();
    let low = ratings.iter().min().map_or(0, |least| least.saturating_sub(STEP / 4) / STEP * STEP);
    let high = ratings.iter().max().map_or(STEP, |most| most.next_multiple_of(STEP));

    for (row, place) in (0..rows).rev().zip(plot.rows()) {
        let height = |rating: usize| ((rating - low) * rows * 8).div_ceil(high - low);
        let cells =
            ratings.iter().map(|&rating| EIGHTHS[height(rating).saturating_sub(8 * row).min(8)]);
        frame.line(place, Span::styled(cells.collect::<String>(), theme.accent));
    }
    frame.line(scale, Span::styled(format!("{high:4}"), theme.dim));
    frame.line(
        below(scale, rows.saturating_sub(1) as u16),
        Span::styled(format!("{low:4}"), theme.dim),
    );
    let days = below(plot, rows as u16);
    frame.line(days, Span::styled(first.to_string(), theme.dim));
    if last != first {
        frame.line(days, Line::styled(last.to_string(), theme.dim).right_aligned());
    }
}
