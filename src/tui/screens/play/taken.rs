//! The pieces that a player has taken, and the lead.

use damier_app::table::Table;
use damier_app::text::{self, say};
use damier_engine::Playable;
use damier_rules::{Kind, Piece, Side};
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use crate::tui::shell::{Frame, below};
use crate::tui::widgets::split;
use crate::view::{shorten, width};

/// A piece drawn as on the smallest board, and a piece as one symbol.
const DRAWN: Size = Size::new(5, 2);
const SYMBOL: Size = Size::new(2, 1);

/// A piece, and how many it stands for if that is more than one.
struct Heap {
    kind: Kind,
    square: Rect,
    count: String,
    label: Rect,
}

/// Fills `area` in the clearest way that fits: drawings before symbols, and each piece before a
/// count of each kind. The lead goes under the pieces, or beside them if there is only one row.
pub(super) fn draw<R: Playable>(frame: &mut Frame<'_>, area: Rect, table: &Table<R>, side: Side) {
    let (lang, kinds) = (frame.cx.lang, table.taken_by(side));
    let lead = text::table::lead(lang, table.position(), side).unwrap_or_default();
    let lead = shorten(&lead, area.width);
    let room = match area.height {
        1 => split(area, area.width.saturating_sub(width(&lead))).0,
        rows => Rect { height: rows.saturating_sub(1), ..area },
    };
    let ways = [(DRAWN, false), (DRAWN, true), (SYMBOL, false), (SYMBOL, true)];
    let ways = ways.into_iter().filter(|(size, _)| 2 * size.height <= room.height.max(2));
    let heaps = ways.filter_map(|(size, counts)| arrange(&kinds, room, size, counts)).next();

    let mut bottom = area.y;
    for Heap { kind, square, count, label } in heaps.unwrap_or_default() {
        draw_piece(frame, kind.of(!side), square);
        frame.line(below(label, label.height - 1), count);
        bottom = square.bottom();
    }
    if kinds.is_empty() && table.clocks().is_none() && area.height > 1 {
        frame.line(area, Span::styled(say!(lang, "play-nothing-taken"), Style::new().not_bold()));
        bottom += 1;
    }
    match area.height {
        1 => frame.line(area, Line::from(lead).right_aligned()),
        _ => frame.line(below(area, bottom - area.y), lead),
    }
}

/// Sets out `kinds` row by row, if they fit in `room`.
fn arrange(kinds: &[Kind], room: Rect, size: Size, counts: bool) -> Option<Vec<Heap>> {
    let (mut x, mut y) = (room.x, room.y);
    let heap = |same: &[Kind]| {
        let count = match same.len() {
            1 => String::new(),
            count if size == SYMBOL => count.to_string(),
            count => format!("×{count}"),
        };
        let columns = width(&count) + size.width;
        if x + columns > room.right() {
            (x, y) = (room.x, y + size.height);
        }
        let area = Rect::new(x, y, columns, size.height);
        x += columns + u16::from(counts && size == DRAWN);
        // The count comes before a symbol, whose blank cell would part the two, and after a drawing.
        let (left, right) = split(area, if size == SYMBOL { width(&count) } else { size.width });
        let (label, square) = if size == SYMBOL { (left, right) } else { (right, left) };
        (room.union(area) == room).then_some(Heap { kind: same[0], square, count, label })
    };
    kinds.chunk_by(|a, b| counts && a == b).map(heap).collect()
}

/// Draws a piece on a square's colour, whatever the place's own.
pub(super) fn draw_piece(frame: &mut Frame<'_>, piece: Piece, area: Rect) {
    let theme = &frame.cx.theme;
    Clear.render(area, frame.buf);
    if area.height > 1 {
        return frame.piece(piece, area, piece.side == Side::White);
    }
    frame.line(area, Span::styled(theme.symbol(piece) + " ", theme.piece_style(piece.side)));
}
