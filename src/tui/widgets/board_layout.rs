//! The layout of every screen that has a board: the board, a panel beside it, a line beneath.

use damier_app::text::say;
use damier_rules::{GameKind, Side};
use ratatui::layout::{Rect, Size};

use super::centred;
use crate::tui::board::Geometry;
use crate::tui::shell::Frame;

/// The panel's least width: what 80 columns leave beside a draughts board.
const NARROW_PANEL: u16 = 30;
/// What the panel grows to, if the window allows it. It is never less tall than the board.
const PANEL: Size = Size::new(46, 22);
/// The same in a game, where it holds both clocks.
const GAME_PANEL: Size = Size::new(48, 28);
/// And in a window that is tall enough for the largest clocks.
const TALL_GAME_PANEL: Size = Size::new(60, 40);

/// From this size up, any page of the rulebook fits in the usual panel.
const ROOMY: Size = Size::new(80, 23);
/// The panel's width in a smaller window, where the board shrinks to make room.
const WIDE_PANEL: u16 = 36;

/// A taller window is suggested if so many more rows would do, until squares have this height.
const FEW_ROWS: u16 = 3;
const FINE_SQUARE: u16 = 4;

#[derive(Clone, Copy, Debug)]
pub struct BoardLayout {
    pub board: Geometry,
    pub panel: Rect,
    /// One row under both, for whose turn it is and what is being typed.
    pub status: Rect,
    /// How many more rows would give the window larger squares, if only a few.
    pub rows_short: Option<u16>,
}

impl BoardLayout {
    /// The largest board that leaves room for the panel, the two centred together in the frame.
    pub fn fit(frame: &Frame<'_>, game: GameKind, bottom: Side) -> Option<BoardLayout> {
        BoardLayout::with_panel(frame, game, bottom, NARROW_PANEL)
    }

    /// The same, with a panel that holds any page or title of the rulebook.
    pub fn for_reading(frame: &Frame<'_>, game: GameKind, bottom: Side) -> Option<BoardLayout> {
        let is_roomy = frame.area.width >= ROOMY.width && frame.area.height >= ROOMY.height;
        let columns = if is_roomy { NARROW_PANEL } else { WIDE_PANEL };
        BoardLayout::with_panel(frame, game, bottom, columns)
    }

    /// The same, with a panel of at least `columns`.
    pub fn with_panel(
        frame: &Frame<'_>,
        game: GameKind,
        bottom: Side,
        columns: u16,
    ) -> Option<BoardLayout> {
        BoardLayout::arrange(frame, game, bottom, columns, PANEL)
    }

    /// The same, with a panel that grows to hold the players' places.
    pub fn for_playing(frame: &Frame<'_>, game: GameKind, bottom: Side) -> Option<BoardLayout> {
        let is_tall = frame.area.height > TALL_GAME_PANEL.height;
        let wanted = if is_tall { TALL_GAME_PANEL } else { GAME_PANEL };
        BoardLayout::arrange(frame, game, bottom, NARROW_PANEL, wanted)
    }

    /// Says over the board that a taller window would enlarge it.
    pub fn suggest_size(&self, frame: &mut Frame<'_>) {
        let board = self.board.area();
        if let Some(rows) = self.rows_short.filter(|_| board.y > frame.area.y) {
            let tip = say!(frame.cx.lang, "taller-window", rows = rows);
            frame.tip(Rect { y: board.y - 1, ..board }, &tip);
        }
    }

    fn arrange(
        frame: &Frame<'_>,
        game: GameKind,
        bottom: Side,
        columns: u16,
        wanted: Size,
    ) -> Option<BoardLayout> {
        let area = frame.area;
        let (width, height) = (area.width.checked_sub(columns)?, area.height.checked_sub(1)?);
        let fit = |more| frame.fit(game, bottom, Rect { width, height: height + more, ..area });
        let (board, rows) = fit(0).map(|board| (board.area(), board.rows()))?;
        let rows_short = (1..=FEW_ROWS).find(|&more| fit(more).is_some_and(|it| it.rows() > rows));
        let spare = width - board.width;
        let gap = (spare / 4).min(3).max(spare.min(1));
        let panel = (columns + spare - gap - gap.min(spare - gap)).min(wanted.width.max(columns));
        let height = board.height.max(wanted.height).min(height);

        let whole = centred(area, board.width + gap + panel, height + 2);
        Some(BoardLayout {
            board: frame.fit(game, bottom, Rect { width: board.width, height, ..whole })?,
            panel: Rect { x: whole.right() - panel, width: panel, height, ..whole },
            status: Rect { y: whole.bottom() - 1, height: 1, ..whole },
            rows_short: rows_short.filter(|_| rows < FINE_SQUARE),
        })
    }
}
