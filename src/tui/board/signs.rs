//! Marks on a square. Each has a sign of its own as well as a tint, so colour is never needed.

use damier_rules::{Side, Square};
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;

use super::Marks;
use super::canvas::{Cell, Holds};
use super::painter::{Painter, middle};
use super::sprite::{self, Medium, Subject};
use crate::tui::theme::{Signal, Tint};

/// How one mark is shown.
#[derive(Clone, Copy)]
pub struct Sign {
    unicode: char,
    pub ascii: char,
    signal: Signal,
    tint: Option<Tint>,
    /// What stands for the mark in the middle of an empty square. Otherwise it is a badge.
    drawing: Option<Subject>,
}

impl Sign {
    const fn new(unicode: char, ascii: char, signal: Signal, tint: Option<Tint>) -> Sign {
        Sign { unicode, ascii, signal, tint, drawing: None }
    }

    const fn drawn(self, subject: Subject) -> Sign {
        Sign { drawing: Some(subject), ..self }
    }
}

const DANGER: Option<Tint> = Some(Tint::Danger);
const ADVICE: Option<Tint> = Some(Tint::Advice);

const FAULT: Sign = Sign::new('?', '?', Signal::Danger, DANGER);
const CHECK: Sign = Sign::new('+', '+', Signal::Danger, DANGER);
const VICTIM: Sign = Sign::new('×', 'x', Signal::Danger, DANGER);
const TAKEN: Sign = Sign::new('×', 'x', Signal::Danger, None).drawn(Subject::Cross);
const PICKED: Sign = Sign::new('▲', '^', Signal::Go, Some(Tint::Picked));
const PREY: Sign = Sign::new('×', 'x', Signal::Go, Some(Tint::Picked));
const LANDING: Sign = Sign::new('○', 'O', Signal::Go, Some(Tint::Picked)).drawn(Subject::Ring);
const ATTACKER: Sign = Sign::new('»', '>', Signal::Danger, DANGER);
const OBLIGED: Sign = Sign::new('!', '!', Signal::Gold, ADVICE);
const THREATENED: Sign = Sign::new('‼', '%', Signal::Danger, None);
const CHOSEN: Sign = Sign::new('✓', 'v', Signal::Go, ADVICE);
const STAR: Sign = Sign::new('★', '*', Signal::Gold, None).drawn(Subject::Star);
const HINT: Sign = Sign::new('♦', '&', Signal::Advice, ADVICE);
const MOVE: Sign = Sign::new('●', 'o', Signal::Go, None).drawn(Subject::Dot);
const LAST: Sign = Sign::new('·', '\'', Signal::Gold, Some(Tint::Last));

/// The signs that `square` bears, the most pressing first.
pub fn signs(marks: &Marks, square: Square, occupied: bool) -> impl Iterator<Item = Sign> + use<> {
    // A square that a capture lands on twice shows both numbers.
    let landings = marks.path.iter().enumerate().skip(1).filter(|&(_, &at)| at == square);
    let landings: Vec<Sign> = landings.map(|(step, _)| landing(step)).collect();
    let all = [
        (marks.fault.contains(square), FAULT),
        (marks.check.contains(square), CHECK),
        (marks.victims.contains(square), if occupied { VICTIM } else { TAKEN }),
        (marks.picked == Some(square) || marks.path.first() == Some(&square), PICKED),
        (marks.stars.contains(square), STAR),
        (marks.captures.contains(square), if occupied { PREY } else { LANDING }),
        (marks.attackers.contains(square), ATTACKER),
        (marks.obliged.contains(square), OBLIGED),
        (marks.threatened.contains(square), THREATENED),
        (marks.chosen.contains(square), CHOSEN),
        (marks.hint.contains(square), HINT),
        (marks.moves.contains(square), MOVE),
        (marks.last.contains(square), LAST),
    ];
    landings.into_iter().chain(all.into_iter().filter_map(|(on, sign)| on.then_some(sign)))
}

/// The sign of a capture's landing. After 9 come letters, to keep to one cell.
fn landing(step: usize) -> Sign {
    let digit = char::from_digit(step.min(35) as u32, 36).unwrap_or('+');
    Sign::new(digit, digit, Signal::Go, Some(Tint::Picked))
}

pub fn tint(marks: &Marks, square: Square, occupied: bool) -> Option<Tint> {
    signs(marks, square, occupied).find_map(|sign| sign.tint)
}

impl Painter<'_> {
    pub fn signs(&mut self, signs: impl Iterator<Item = Sign>, rect: Rect, occupied: bool) {
        let mut vacant = !occupied;
        for sign in signs {
            if sign.ascii == LAST.ascii {
                self.quiet_sign(sign, rect);
            } else if std::mem::take(&mut vacant) {
                self.central_sign(sign, rect);
            } else if let Some(at) = self.spare_cell(rect) {
                self.badge(sign, at);
            }
        }
    }

    fn central_sign(&mut self, sign: Sign, rect: Rect) {
        let colour = self.theme.paints.signal(sign.signal);
        let Some(subject) = sign.drawing else {
            return self.badge(sign, middle(rect));
        };
        let medium = self.grain().map(Medium::Blocks);
        match medium.and_then(|medium| sprite::find(subject, medium, rect.as_size())) {
            Some(sprite) => self.sprite(sprite, rect, colour, colour),
            None => {
                let glyph = self.either(sign.unicode, sign.ascii);
                self.canvas.paint(middle(rect), |old| {
                    Cell::text(glyph, colour, old.ground).with(Modifier::BOLD)
                });
            }
        }
    }

    /// The last move is always on the board, so its sign has no badge.
    fn quiet_sign(&mut self, sign: Sign, rect: Rect) {
        let (glyph, ink) = (self.either(sign.unicode, sign.ascii), self.theme.paints.label);
        if let Some(at) = self.spare_cell(rect) {
            self.canvas.paint(at, |old| Cell::text(glyph, ink, old.ground));
        }
    }

    fn badge(&mut self, sign: Sign, at: Position) {
        let paints = &self.theme.paints;
        let glyph = self.either(sign.unicode, sign.ascii);
        let cell = Cell::text(glyph, paints.body(Side::Black), paints.signal(sign.signal));
        let reversed = if self.has_colour() { Modifier::empty() } else { Modifier::REVERSED };
        self.canvas.paint(at, |_| cell.with(Modifier::BOLD | reversed));
    }

    /// The cell that costs least to cover: an empty one near the top right, else an edge of the piece.
    fn spare_cell(&self, rect: Rect) -> Option<Position> {
        let cost =
            |at: &Position| (self.canvas.holds(*at), rect.right() - at.x + (at.y - rect.y), at.y);
        rect.positions().min_by_key(cost).filter(|&at| self.canvas.holds(at) != Holds::Text)
    }

    /// Brackets the square at its four corners, or at both ends if it is one row tall.
    pub fn cursor(&mut self, rect: Rect) {
        let (left, right, top, bottom) = (rect.x, rect.right() - 1, rect.y, rect.bottom() - 1);
        let ink = self.theme.paints.signal(Signal::Gold);
        let corners: &[(u16, u16, char, char)] = match rect.height {
            1 => &[(left, top, '[', '['), (right, top, ']', ']')],
            _ => &[
                (left, top, '┏', '/'),
                (right, top, '┓', '\\'),
                (left, bottom, '┗', '\\'),
                (right, bottom, '┛', '/'),
            ],
        };
        for &(x, y, unicode, ascii) in corners {
            let glyph = self.either(unicode, ascii);
            self.canvas.paint(Position::new(x, y), |old| match old.holds {
                Holds::Text => old,
                _ => Cell::text(glyph, ink, old.ground).with(Modifier::BOLD),
            });
        }
    }
}
