//! A player's place at the table: the name, the clock, the pieces taken, the lead and, for a
//! character, the face. It is lit while it is that player's turn.

use damier_app::text::names::side_id;
use damier_app::text::{self, Lang, names, say};
use damier_engine::Playable;
use damier_rules::Side;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use super::digits::Digits;
use super::{LADDER, Play, taken};
use crate::tui::event::Event;
use crate::tui::portrait;
use crate::tui::shell::{Frame, below};
use crate::tui::widgets::split;
use crate::view::{padded, shorten, width};

#[derive(Clone, Copy)]
pub(super) struct PlaceSize {
    pub rows: u16,
    /// The smallest panel that has places of this size.
    panel: Size,
    margin: Margin,
    /// The rows of the name, and of the gap under it.
    heading: u16,
    /// With none, the clock is ordinary text beside the name.
    digits: Option<Digits>,
}

/// The largest first.
const SIZES: [PlaceSize; 4] = [
    PlaceSize::new(11, Size::new(58, 38), Margin::new(2, 1), 2, Some(Digits::LARGE)),
    PlaceSize::new(7, Size::new(46, 28), Margin::new(2, 0), 1, Some(Digits::MEDIUM)),
    PlaceSize::new(4, Size::new(30, 20), Margin::new(1, 0), 1, Some(Digits::SMALL)),
    PlaceSize::new(2, Size::ZERO, Margin::new(1, 0), 1, None),
];

/// The least width beside a face that holds a clock in digits, and the pieces taken.
const BESIDE_FACE: u16 = 32;

impl PlaceSize {
    const fn new(
        rows: u16,
        panel: Size,
        margin: Margin,
        heading: u16,
        digits: Option<Digits>,
    ) -> Self {
        PlaceSize { rows, panel, margin, heading, digits }
    }

    /// The largest that leaves `between` rows between the two places.
    pub fn fit(panel: Rect, between: u16) -> PlaceSize {
        let fits = |size: &PlaceSize| {
            panel.width >= size.panel.width
                && panel.height >= size.panel.height.max(2 * size.rows + between)
        };
        SIZES.into_iter().find(fits).unwrap_or(SIZES[SIZES.len() - 1])
    }

    /// The size of a character's place, if the other has this one. It is the next larger where this
    /// is the smallest, which has no room for a face, and `between` rows are still left.
    pub fn for_face(self, panel: Rect, between: u16) -> PlaceSize {
        let [.., larger, _] = SIZES;
        let has_room =
            panel.width >= larger.panel.width && panel.height >= self.rows + larger.rows + between;
        if self.rows < larger.rows && has_room { larger } else { self }
    }
}

impl<R: Playable> Play<R> {
    pub(super) fn draw_place(
        &self,
        frame: &mut Frame<'_>,
        side: Side,
        size: PlaceSize,
        area: Rect,
    ) {
        let (cx, table) = (frame.cx, self.table());
        let is_to_move = table.verdict().is_none() && table.turn() == side;
        let is_low = table.clocks().is_some_and(|clocks| clocks.is_low(side, cx.now));
        let style = match (is_to_move, is_low) {
            (true, true) => cx.theme.hurried,
            (true, false) => cx.theme.selected,
            (false, _) => cx.theme.waiting,
        };
        frame.buf.set_style(area, style);
        let character = table.setup.character().filter(|it| it.side == side);
        let face = character.filter(|_| frame.fits_face(size.rows)).map(|it| it.level);
        let face_width = face.map_or(0, |_| portrait::size(size.rows).width);
        let (area, beside) = split(area, area.width.saturating_sub(face_width));
        if let Some(level) = face {
            frame.face(level, beside);
            if table.has_ladder() {
                frame.clickable(beside, Event::Key(LADDER));
            }
        }
        // A face takes the room of the emblem, and of all but the smallest digits.
        let digits = match face {
            Some(_) => {
                (table.clocks().is_some() && area.width >= BESIDE_FACE).then_some(Digits::SMALL)
            }
            None => size.digits,
        };
        let inside = area.inner(size.margin);
        let body = below(inside, size.heading);

        let mut notes = Vec::from_iter(is_low.then(|| "!".to_owned()));
        let used = match (table.clocks(), digits) {
            (Some(clocks), digits) => {
                let delay = clocks.delay_left(side, cx.now);
                notes.extend(delay.map(|delay| format!("({})", delay.as_secs_f64().ceil())));
                let face = text::table::clock(clocks.left(side, cx.now));
                notes.extend(digits.is_none().then(|| face.clone()));
                digits.map_or(0, |digits| draw_clock(frame, body, &face, digits))
            }
            (None, Some(_)) => self.draw_emblem(frame, side, body),
            (None, None) => 0,
        };
        let notes = notes.join(" ");
        let turn = if is_to_move { "▸ " } else { "" };
        let label = self.label(cx.lang, side, inside.width.saturating_sub(width(&notes) + 3));
        frame.line(inside, Span::styled(format!("{turn}{label}"), Style::new().bold()));
        frame.line(inside, Line::from(notes).right_aligned());
        taken::draw(frame, split(body, body.width.saturating_sub(used + 1)).0, table, side);
    }

    /// The name, the side if there is room for it, and the points in the match. A character can do
    /// without the word for their kind.
    fn label(&self, lang: Lang, side: Side, columns: u16) -> String {
        let points = text::table::points(self.table(), side)
            .map(|points| format!(" · {points}"))
            .unwrap_or_default();
        let room = columns.saturating_sub(width(&points));
        let setup = &self.table().setup;
        let character = setup.character().filter(|it| it.side == side);
        let short = character.map(|it| say!(lang, "character-name", level = it.level.get()));
        let mut known: Vec<_> =
            text::table::name(lang, setup, side).into_iter().chain(short).collect();
        let with_side = |name: &String| {
            say!(lang, "play-name-and-side", name = name.as_str(), side = side_id(side))
        };
        let both = known.iter().map(with_side).find(|both| width(both) <= room);
        let name = both.or_else(|| known.pop()).unwrap_or_else(|| names::side(lang, side));
        shorten(&name, room) + &points
    }

    /// Where there is no clock, the greatest piece that the side began with stands at the right of
    /// `area`. Gives its width.
    fn draw_emblem(&self, frame: &mut Frame<'_>, side: Side, area: Rect) -> u16 {
        let own = self.table().game().positions()[0].pieces().filter(|(_, it)| it.side == side);
        let Some((_, piece)) = own.max_by_key(|(_, piece)| piece.kind) else { return 0 };
        let height = area.height.saturating_sub(1) | 1;
        let columns = 2 * height + 1;
        let square = Rect { height, ..split(area, area.width.saturating_sub(columns)).1 };
        taken::draw_piece(frame, piece, square);
        columns
    }
}

/// Draws `face` at the right of `area`, and gives its width. As on a real clock only its first two
/// numbers are large: tenths, or the seconds after hours and minutes, follow in ordinary text.
fn draw_clock(frame: &mut Frame<'_>, area: Rect, face: &str, digits: Digits) -> u16 {
    let end = face.match_indices([':', '.']).nth(1).map_or(face.len(), |(at, _)| at);
    let (large, small) = face.split_at(end);
    let mut rows = digits.rows(large, frame.cx.theme.unicode);
    let columns = width(&rows[0]) + width(small);
    let foot = rows.len() - 1;
    rows[foot] += small;
    let area = split(area, area.width.saturating_sub(columns)).1;
    let theme = &frame.cx.theme;
    let is_thin = !theme.unicode && !rows[0].contains('#');
    for (text, row) in rows.into_iter().zip(area.rows()) {
        // Thin strokes would be lost on a lit place.
        let style = if is_thin { theme.base.not_reversed() } else { Style::new() };
        frame.line(row, Span::styled(padded(&text, columns), style));
        // ASCII has no block, but a reversed blank looks like one.
        for (_, at) in text.chars().zip(row.positions()).filter(|&(sign, _)| sign == '#') {
            frame.buf[at].set_char(' ').modifier.toggle(Modifier::REVERSED);
        }
    }
    columns
}
