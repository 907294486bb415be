//! The marks on a square: signs, as characters or small drawings, and the brackets of the cursor.

use damier_app::text::{Msg, msg};
use damier_rules::{GameKind, Side, Square};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};

use super::Geometry;
use super::blocks::{self, BlockSet};
use super::canvas::{Cell, Holds};
use super::painter::{Painter, middle};
use super::sprite::Figure;
use crate::tui::theme::Theme;
use crate::view::{Sign, SignalColour};

/// Below this many rows, large sparkles would be mistaken for pieces, so they are small characters.
const FINE_STAR: u16 = 4;

fn glyph(sign: Sign, theme: &Theme) -> char {
    let [unicode, ascii] = match sign {
        // After 9 come letters, to keep to one cell.
        Sign::Step(step) => [char::from_digit(step.min(35) as u32, 36).unwrap_or('+'); 2],
        Sign::Fault => ['?'; 2],
        Sign::Check => ['+'; 2],
        Sign::Victim | Sign::Taken | Sign::Prey => ['×', 'x'],
        Sign::Picked => ['▲', '^'],
        Sign::Landing => ['○', 'O'],
        Sign::Attacker => ['»', '>'],
        Sign::Obliged => ['!'; 2],
        Sign::Threatened => ['‼', '%'],
        Sign::Chosen => ['✓', 'v'],
        Sign::Star | Sign::Sparkle => ['★', '*'],
        Sign::Hint => ['♦', '&'],
        Sign::Move => ['●', 'o'],
        Sign::Last => ['·', '\''],
    };
    if theme.unicode { unicode } else { ascii }
}

/// The drawing for a sign in the middle of an empty square. A sign without one is a badge.
fn drawing(sign: Sign) -> Option<Figure> {
    match sign {
        Sign::Taken => Some(Figure::Cross),
        Sign::Landing => Some(Figure::Ring),
        Sign::Star | Sign::Sparkle => Some(Figure::Star),
        Sign::Move => Some(Figure::Dot),
        _ => None,
    }
}

/// The signs that a game shows, each with its name, for the help.
pub fn legend(theme: &Theme) -> [(Msg, char); 11] {
    let signs = [
        (msg!("mark-picked"), Sign::Picked),
        (msg!("mark-move"), Sign::Move),
        (msg!("mark-landing"), Sign::Landing),
        (msg!("mark-victim"), Sign::Victim),
        (msg!("mark-check"), Sign::Check),
        (msg!("mark-attacker"), Sign::Attacker),
        (msg!("mark-obliged"), Sign::Obliged),
        (msg!("mark-fault"), Sign::Fault),
        (msg!("mark-threatened"), Sign::Threatened),
        (msg!("mark-hint"), Sign::Hint),
        (msg!("mark-last"), Sign::Last),
    ];
    signs.map(|(name, sign)| (name, glyph(sign, theme)))
}

/// The cells that the cursor encloses. A draughts piece fills a small square, but the squares on
/// either side of it are always empty, so the brackets go there.
pub fn cursor_room(square: Square, geometry: Geometry) -> Rect {
    let rect = geometry.rect_of(square);
    if geometry.game() == GameKind::Chess || !square.is_dark() || rect.height > 3 {
        return rect;
    }
    let left = rect.x.saturating_sub(1);
    let wider = Rect { x: left, width: rect.right().saturating_add(1) - left, ..rect };
    wider.intersection(geometry.inner())
}

impl Painter<'_> {
    /// Whether `sign` is drawn large even though that hides the square's number. Only a lesson's
    /// star is.
    pub fn needs_whole_square(&self, sign: Sign, square: Rect) -> bool {
        sign == Sign::Star && self.block_drawing(Figure::Star, square).is_some()
    }

    /// Draws `sign` in the middle of the empty `room`.
    pub fn central_sign(&mut self, sign: Sign, room: Rect) {
        let colour = self.theme.paints.signal(sign.signal());
        if sign == Sign::Sparkle && room.height < FINE_STAR {
            let top = Position { y: room.y, ..middle(room) };
            let foot = |x| Position::new(x, room.bottom().saturating_sub(1));
            let places = [top, foot(top.x.saturating_sub(2)), foot(top.x + 2)];
            for at in places.into_iter().filter(|&at| room.contains(at)) {
                self.bare_sign(sign, at, room, colour);
            }
            return;
        }
        match drawing(sign).and_then(|figure| self.block_drawing(figure, room)) {
            Some(sprite) => self.sprite(sprite, room, colour, colour),
            None if drawing(sign).is_some() => self.bare_sign(sign, middle(room), room, colour),
            None => {
                let badge = self.badge(sign);
                let padding = Cell { glyph: ' ', ..badge };
                self.clear_beside(middle(room), room, (room.width > 3).then_some(padding));
                self.canvas.paint(middle(room), |_| badge);
            }
        }
    }

    /// Draws `sign` in one cell at the edge of the square, if one can be spared.
    pub fn corner_sign(&mut self, sign: Sign, rect: Rect) {
        let Some(at) = self.spare_cell(rect) else { return };
        if sign == Sign::Last {
            self.bare_sign(sign, at, Rect::ZERO, self.theme.paints.body(Side::White));
        } else {
            let badge = self.badge(sign);
            self.canvas.paint(at, |_| badge);
        }
    }

    fn bare_sign(&mut self, sign: Sign, at: Position, room: Rect, colour: Color) {
        let glyph = glyph(sign, self.theme);
        self.clear_beside(at, room, None);
        self.canvas.paint(at, |old| Cell::text(glyph, colour, old.ground).with(Modifier::BOLD));
    }

    fn badge(&self, sign: Sign) -> Cell {
        let (paints, glyph) = (&self.theme.paints, glyph(sign, self.theme));
        self.chip(glyph, paints.body(Side::Black), paints.signal(sign.signal())).with(self.bold())
    }

    /// The best cell to cover: on the left or right edge, then empty, then near the top right.
    fn spare_cell(&self, rect: Rect) -> Option<Position> {
        let cost = |at: &Position| {
            let from_right = rect.right() - 1 - at.x;
            (from_right.min(at.x - rect.x), self.canvas.holds(*at), from_right, at.y)
        };
        rect.positions().filter(|&at| self.canvas.holds(at) != Holds::Text).min_by_key(cost)
    }

    pub fn cursor(&mut self, rect: Rect) {
        if self.block_set().is_some() {
            self.cursor_arms(rect);
        }
        // The top, the middle and the bottom of the left bracket, then of the right one.
        let brackets = match self.block_set() {
            _ if rect.height == 1 => [['['; 3], [']'; 3]],
            Some(BlockSet::Fine) if rect.height < 5 => [['▛', '▌', '▙'], ['▜', '▐', '▟']],
            _ if self.theme.unicode => [['█'; 3]; 2],
            _ => [['['; 3], [']'; 3]],
        };
        for (x, [top, middle, bottom]) in
            [rect.x, rect.right().saturating_sub(1)].into_iter().zip(brackets)
        {
            for y in rect.top()..rect.bottom() {
                let glyph = match y {
                    _ if y == rect.top() => top,
                    _ if y + 1 == rect.bottom() => bottom,
                    _ => middle,
                };
                self.cursor_cell(Position::new(x, y), glyph);
            }
        }
    }

    /// Lengthens the ends of large brackets along the top and the bottom of the square.
    fn cursor_arms(&mut self, rect: Rect) {
        let reach = rect.height / 2;
        for x in (1..reach).flat_map(|step| [rect.x + step, rect.right() - 1 - step]) {
            for (y, glyph) in [(rect.y, '▀'), (rect.bottom() - 1, '▄')] {
                if self.canvas.holds(Position::new(x, y)) == Holds::Nothing {
                    self.cursor_cell(Position::new(x, y), glyph);
                }
            }
        }
    }

    fn cursor_cell(&mut self, at: Position, glyph: char) {
        let paints = &self.theme.paints;
        let gold = paints.signal(SignalColour::Gold);
        let rest = blocks::mask_of(glyph).map(|mask| !mask);
        let chip = self.chip(glyph, paints.frame, gold).with(self.bold());
        self.canvas.paint(at, |old| match old.holds {
            Holds::Text => old,
            _ if rest.is_none() => chip,
            // If the piece's block is exactly what the bracket leaves free, both fit in the cell.
            Holds::Shape if blocks::mask_of(old.glyph) == rest => Cell::shape(glyph, gold, old.fg),
            _ => Cell::shape(glyph, gold, old.ground),
        });
    }
}
