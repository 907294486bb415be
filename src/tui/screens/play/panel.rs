//! The panel beside the board: a player's place at each end, and between them the moves and the
//! referee.

use damier_app::text::{self, msg, say};
use damier_engine::Playable;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::Play;
use super::place::PlaceSize;
use crate::tui::shell::{Frame, below};
use crate::tui::widgets::MoveList;
use crate::view::{height, shorten, width};

/// The rows that the referee keeps even when silent, so that the moves do not jump about.
const REFEREE_ROWS: u16 = 5;
/// The rows of moves that the opening's name and the gaps between paragraphs always leave.
const MOVES_ROWS: u16 = 2;

impl<R: Playable> Play<R> {
    /// The referee grows rather than cut a sentence: over the moves first, and then over the places.
    pub(super) fn draw_panel(&self, frame: &mut Frame<'_>, panel: Rect) {
        let cx = frame.cx;
        let (speech, offers) = match self.dialog {
            Some(_) => Default::default(),
            None => (self.speech(cx), self.offers(cx)),
        };
        let columns = panel.width.saturating_sub(4);
        let text_rows: u16 = speech.iter().map(|(text, _)| height(text, columns)).sum();
        let needed = text_rows + offers.len() as u16;

        // Once the game is over, its moves matter more than its clocks.
        let is_over = self.table().verdict().is_some();
        let size = PlaceSize::fit(panel, needed + 2 + u16::from(is_over) * (1 + MOVES_ROWS));
        // A character's face stays for as long as it can, since the referee has their words.
        let character = self.table().setup.character().map(|it| it.side);
        let [top, bottom] = [!self.board.bottom, self.board.bottom].map(|side| {
            let keeps_face = character == Some(side);
            (side, if keeps_face { size.for_face(panel, needed + 2) } else { size })
        });
        let middle = below(panel, top.1.rows);
        let middle = Rect { height: middle.height.saturating_sub(bottom.1.rows), ..middle };
        for ((side, size), y) in [(top, panel.y), (bottom, middle.bottom())] {
            self.draw_place(frame, side, size, Rect { y, height: size.rows, ..panel });
        }

        let room = middle.height.saturating_sub(2);
        let gaps = speech.len().saturating_sub(offers.is_empty().into()) as u16;
        let is_airy = needed + gaps + 1 + MOVES_ROWS <= room;
        let referee_rows = (needed + gaps * u16::from(is_airy)).max(REFEREE_ROWS.max(room / 3));
        let moves_rows = room.saturating_sub(referee_rows + 1);

        let title = if is_over { msg!("play-over") } else { msg!("play-referee") };
        let first_title = if moves_rows > 0 { msg!("play-moves") } else { title };
        let mut rest = frame.boxed(middle, &say!(cx.lang, first_title));
        if moves_rows > 0 {
            self.draw_moves(frame, Rect { height: moves_rows, ..rest });
            frame.divider(middle, rest.y + moves_rows, &say!(cx.lang, title));
            rest = below(rest, moves_rows + 1);
        }
        for (text, style) in speech {
            rest = below(frame.paragraph(rest, &text, style), is_airy.into());
        }
        for offer in offers {
            frame.button(rest, offer.key, &offer.label);
            rest = below(rest, 1);
        }
        let news = text::table::opening_news(cx.lang, self.table(), self.game.shown());
        frame.read_aloud(&news.unwrap_or_default());
    }

    /// The moves, under the opening's name if there is room for it.
    fn draw_moves(&self, frame: &mut Frame<'_>, mut area: Rect) {
        let (table, shown) = (self.table(), self.game.shown());
        let name = text::table::opening_line(frame.cx.lang, table, shown, |name| {
            width(name) <= area.width
        });
        if let Some(name) = name.filter(|_| area.height > MOVES_ROWS) {
            frame.line(area, Span::styled(shorten(&name, area.width), frame.cx.theme.dim));
            area = below(area, 1);
        }
        MoveList::line(table.tree(), shown, self.scroll).draw(frame, area);
    }
}
