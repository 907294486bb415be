//! The signs of marks, as characters and as small drawings.

use damier_app::text::{Msg, msg};
use damier_rules::Side;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};

use super::canvas::{Cell, Holds};
use super::painter::{Painter, middle};
use super::sprite::{self, Medium, Subject};
use crate::tui::theme::Theme;
use crate::view::Sign;

/// A star of fewer rows is coarse, and a crowd of them would be taken for figures.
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

/// What stands for a sign in the middle of an empty square. The others are badges.
fn drawing(sign: Sign) -> Option<Subject> {
    match sign {
        Sign::Taken => Some(Subject::Cross),
        Sign::Landing => Some(Subject::Ring),
        Sign::Star | Sign::Sparkle => Some(Subject::Star),
        Sign::Move => Some(Subject::Dot),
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

impl Painter<'_> {
    /// A star is what a lesson is about, so it is drawn large even where that hides a number.
    pub fn needs_whole_square(&self, sign: Sign, square: Rect) -> bool {
        let fits = |grain| sprite::find(Subject::Star, Medium::Blocks(grain), square.as_size());
        sign == Sign::Star && self.grain().and_then(fits).is_some()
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
        let medium = self.grain().map(Medium::Blocks);
        let wanted = drawing(sign).zip(medium);
        match wanted.and_then(|(subject, medium)| sprite::find(subject, medium, room.as_size())) {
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

    /// The cell that costs least to cover: on a side of the square, empty, and near the top right.
    fn spare_cell(&self, rect: Rect) -> Option<Position> {
        let cost = |at: &Position| {
            let from_right = rect.right() - 1 - at.x;
            (from_right.min(at.x - rect.x), self.canvas.holds(*at), from_right, at.y)
        };
        rect.positions().filter(|&at| self.canvas.holds(at) != Holds::Text).min_by_key(cost)
    }
}
