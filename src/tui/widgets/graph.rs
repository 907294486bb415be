//! A value over time, as columns.

use damier_app::text::say;
use jiff::civil::Date;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::tui::shell::{Frame, below};
use crate::tui::widgets::split;

pub const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
/// The scale of a rating runs between multiples of this.
const STEP: usize = 100;
/// The most cells that one value takes.
const WIDEST: usize = 4;

#[derive(Clone, Copy)]
pub enum Scale {
    /// It shows only the range that the values lie in.
    Rating,
    /// It starts at zero.
    Count,
}

/// Fills `area`: a title, the scale at the left, and the first and last days.
pub fn draw(frame: &mut Frame<'_>, area: Rect, title: &str, scale: Scale, curve: &[(Date, u16)]) {
    let (lang, theme) = (frame.cx.lang, &frame.cx.theme);
    frame.line(area, Span::styled(title, theme.title));
    let (axis, plot) = split(below(area, 1), 5);
    let (Some((first, _)), Some((last, _))) = (curve.first(), curve.last()) else {
        return frame.line(below(area, 1), Span::styled(say!(lang, "progress-empty"), theme.dim));
    };
    let rows = usize::from(plot.height.saturating_sub(1));
    let eighths = eighths(curve, plot.width.into());
    let (least, most) =
        (eighths.iter().min().unwrap_or(&0) / 8, eighths.iter().max().unwrap_or(&0).div_ceil(8));
    let (low, high, style) = match scale {
        Scale::Rating => (
            least.saturating_sub(STEP / 4) / STEP * STEP,
            most.max(1).next_multiple_of(STEP),
            theme.accent,
        ),
        Scale::Count => (0, most.max(rows), theme.warning),
    };
    let cells = (usize::from(plot.width) / eighths.len().max(1)).clamp(1, WIDEST);
    for (row, place) in (0..rows).rev().zip(plot.rows()) {
        let column = |&value: &usize| {
            let height = ((value - 8 * low) * rows).div_ceil(high - low);
            // A column of no height is drawn as a dot.
            let sign = if height == 0 && row == 0 {
                "·"
            } else {
                EIGHTHS[height.saturating_sub(8 * row).min(8)]
            };
            format!("{:cells$}", sign.repeat(cells - usize::from(cells > 1)))
        };
        frame.line(place, Span::styled(eighths.iter().map(column).collect::<String>(), style));
    }
    frame.line(axis, Span::styled(format!("{high:4}"), theme.dim));
    frame.line(
        below(axis, rows.saturating_sub(1) as u16),
        Span::styled(format!("{low:4}"), theme.dim),
    );
    let used = ((eighths.len() * cells) as u16).max(22).min(plot.width);
    let days = Rect { width: used, ..below(plot, rows as u16) };
    frame.line(days, Span::styled(first.to_string(), theme.dim));
    if last != first {
        frame.line(days, Line::styled(last.to_string(), theme.dim).right_aligned());
    }
}

/// Eight times each value or, where there are more than `columns`, the mean of those in a column.
fn eighths(curve: &[(Date, u16)], columns: usize) -> Vec<usize> {
    let columns = columns.min(curve.len());
    let mean = |column: usize| {
        let own = &curve[column * curve.len() / columns..(column + 1) * curve.len() / columns];
        own.iter().map(|&(_, value)| 8 * usize::from(value)).sum::<usize>() / own.len()
    };
    (0..columns).map(mean).collect()
}
