//! The layout of every screen that has a board: the board, a panel beside it, a line beneath.

use damier_rules::{GameKind, Side};
use ratatui::layout::Rect;

use super::centred;
use crate::tui::board::Geometry;

/// The panel's width at 80 columns beside the wider board, and the most that it grows to.
const PANEL_WIDTHS: (u16, u16) = (30, 46);
/// The panel is at least this tall, where the window is.
const PANEL_HEIGHT: u16 = 22;

#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub board: Geometry,
    pub panel: Rect,
    /// One row under both, for whose turn it is and what is being typed.
    pub status: Rect,
}

impl Stage {
    /// The largest board that leaves room for the panel, the two centred together in `area`.
    pub fn fit(area: Rect, game: GameKind, bottom: Side) -> Option<Stage> {
        Stage::with_panel(area, game, bottom, PANEL_WIDTHS.0)
    }

    /// The same, with a panel of at least `columns`.
    pub fn with_panel(area: Rect, game: GameKind, bottom: Side, columns: u16) -> Option<Stage> {
        let (width, height) = (area.width.checked_sub(columns)?, area.height.checked_sub(1)?);
        let board = Geometry::fit(game, bottom, Rect { width, height, ..area })?.area();
        let spare = width - board.width;
        let gap = (spare / 4).min(3).max(spare.min(1));
        let panel = (columns + spare - gap - gap.min(spare - gap)).min(PANEL_WIDTHS.1.max(columns));
        let height = board.height.max(PANEL_HEIGHT).min(height);

        let whole = centred(area, board.width + gap + panel, height + 2);
        Some(Stage {
            board: Geometry::fit(game, bottom, Rect { width: board.width, height, ..whole })?,
            panel: Rect { x: whole.right() - panel, width: panel, height, ..whole },
            status: Rect { y: whole.bottom() - 1, height: 1, ..whole },
        })
    }
}
