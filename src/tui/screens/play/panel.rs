//! The panel beside the board: both players, the moves and the referee.

use damier_app::text::names::side_id;
use damier_app::text::{self, msg, names, say};
use damier_engine::Playable;
use damier_engine::score::UNIT;
use damier_rules::{Kind, Side};
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::Play;
use crate::tui::shell::{Frame, below};
use crate::tui::widgets::MoveList;
use crate::view::{height, shorten, width};

/// The rows that the referee keeps even when silent, so that the moves do not jump about.
const REFEREE_ROWS: u16 = 6;

impl<R: Playable> Play<R> {
    pub(super) fn draw_panel(&self, frame: &mut Frame<'_>, panel: Rect) {
        let cx = frame.cx;
        let inside = frame.boxed(panel, "");
        let row = |y: u16| Rect { y, height: 1, ..inside };
        let (bottom, last) = (self.board.bottom, inside.bottom() - 1);
        self.draw_player(frame, !bottom, row(panel.y), row(inside.y));
        self.draw_player(frame, bottom, row(inside.bottom()), row(last));
        frame.divider(panel, last - 1, "");

        // The referee grows over the moves rather than cut a sentence.
        let (speech, offers) = match self.dialog {
            Some(_) => Default::default(),
            None => (self.speech(cx), self.offers(cx)),
        };
        let middle = Rect { y: inside.y + 1, height: inside.height.saturating_sub(3), ..inside };
        let text_rows: u16 = speech.iter().map(|(text, _)| height(text, inside.width)).sum();
        let needed = text_rows + offers.len() as u16;
        let is_airy = needed + speech.len() as u16 + 4 <= middle.height;
        let gaps =
            if is_airy { speech.len().saturating_sub(offers.is_empty().into()) as u16 } else { 0 };
        let referee_rows = (needed + gaps).max(REFEREE_ROWS.max(middle.height / 4)) + 1;
        let moves_rows =
            Some(middle.height.saturating_sub(referee_rows)).filter(|&rows| rows > 1).unwrap_or(0);

        if moves_rows > 0 {
            frame.divider(panel, middle.y, &say!(cx.lang, "play-moves"));
            let tree = self.table().tree();
            MoveList::line(tree, self.game.shown(), self.scroll)
                .draw(frame, below(Rect { height: moves_rows, ..middle }, 1));
        }
        let title =
            if self.table().verdict().is_some() { msg!("play-over") } else { msg!("play-referee") };
        frame.divider(panel, middle.y + moves_rows, &say!(cx.lang, title));
        let mut rest = below(middle, moves_rows + 1);
        for (text, style) in speech {
            rest = below(frame.paragraph(rest, &text, style), is_airy.into());
        }
        for offer in offers {
            frame.button(rest, offer.key, &offer.label);
            rest = below(rest, 1);
        }
    }

    /// The name and the clock on the panel's `edge`, and what the player has taken in `row`.
    fn draw_player(&self, frame: &mut Frame<'_>, side: Side, edge: Rect, row: Rect) {
        let (lang, theme, table) = (frame.cx.lang, &frame.cx.theme, self.table());
        let is_to_move = table.verdict().is_none() && table.turn() == side;
        let edge = edge.outer(Margin::new(1, 0));
        let mut room = edge.width.saturating_sub(4);
        if let Some(clocks) = table.clocks() {
            let is_low = clocks.is_low(side, frame.cx.now);
            let face = text::table::clock(clocks.left(side, frame.cx.now));
            let face = if is_low { format!(" ! {face} ") } else { format!(" {face} ") };
            let delay = clocks.delay_left(side, frame.cx.now);
            let face = delay
                .map_or(face.clone(), |delay| format!(" ({}){face}", delay.as_secs_f64().ceil()));
            let style = if is_low { theme.bad.bold() } else { theme.title };
            let style = if is_to_move && clocks.is_running() { style.reversed() } else { style };
            room = room.saturating_sub(width(&face) + 1);
            frame.line(edge, Line::from(Span::styled(face, style)).right_aligned());
        }
        let points = text::table::points(table, side)
            .map(|points| format!(" · {points}"))
            .unwrap_or_default();
        let room = room.saturating_sub(width(&points));
        let label = match text::table::name(lang, &table.setup, side) {
            Some(name) => {
                let both =
                    say!(lang, "play-name-and-side", name = name.as_str(), side = side_id(side));
                if width(&both) <= room { both } else { shorten(&name, room) }
            }
            None => shorten(&names::side(lang, side), room),
        } + &points;
        let label = if is_to_move { format!(" ▸ {label} ") } else { format!(" {label} ") };
        frame.line(
            edge,
            Span::styled(label, if is_to_move { theme.side(side) } else { theme.base }),
        );
        self.draw_taken(frame, side, row);
    }

    /// Each piece taken, or how many of each kind where they would not fit, and the lead in points.
    fn draw_taken(&self, frame: &mut Frame<'_>, side: Side, row: Rect) {
        let theme = &frame.cx.theme;
        let position = self.table().position();
        let lead = if position.turn() == side { position.material() } else { -position.material() };
        let lead = Some(lead / UNIT).filter(|&lead| lead > 0);
        let lead = lead.map(|lead| format!("+{lead}")).unwrap_or_default();

        let taken = self.table().taken_by(side);
        let is_crowded = taken.len() as u16 * 2 + width(&lead) + 2 > row.width;
        let group = |same: &[Kind]| {
            let count = if same.len() > 1 { format!("{} ", same.len()) } else { String::new() };
            format!("{} {count}", theme.symbol(same[0].of(!side)))
        };
        let pieces: String = taken.chunk_by(|a, b| is_crowded && a == b).map(group).collect();
        if !pieces.is_empty() {
            frame.line(row, Span::styled(format!(" {pieces}"), theme.piece_style(!side)));
        }
        frame.line(row, Line::from(Span::styled(lead, theme.dim)).right_aligned());
    }
}
