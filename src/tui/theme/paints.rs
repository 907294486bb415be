//! The board's colours, as the terminal can show them.

use damier_app::settings::ThemeName;
use damier_rules::Side;
use ratatui::style::Color;

use super::Depth;
use super::palette::Palette;
use super::rgb::Rgb;
use crate::view::{SignalColour, Tint};

/// The least contrast of a piece against its square.
pub(super) const PIECE_CONTRAST: f32 = 3.0;
/// The least contrast of text against its background.
pub(super) const TEXT_CONTRAST: f32 = 4.5;

/// The brightness of tinted squares. The light one is as bright as a white piece allows, and the
/// dark one as bright as white text allows.
const TINTED: [Rgb; 2] = [Rgb(0x8f8f8f), Rgb(0x707070)];

/// The colours of the board. Without colour, every one is `Color::Reset`.
#[derive(Clone, Debug, Default)]
pub struct Paints {
    pub frame: Color,
    /// Coordinates on the frame, and numbers on dark squares.
    pub label: Color,
    squares: [Color; 2],
    tints: [[Color; 2]; 4],
    signals: [Color; 4],
    white: [Color; 2],
    black: [Color; 2],
}

impl Paints {
    pub(super) fn new(name: ThemeName, depth: Depth) -> Paints {
        match depth {
            Depth::True | Depth::Indexed => Paints::mixed(Palette::of(name), depth),
            Depth::Ansi => Paints::ansi(),
            Depth::Console => Paints::console(),
            Depth::None => Paints::default(),
        }
    }

    pub fn square(&self, dark: bool, tint: Option<Tint>) -> Color {
        tint.map_or(self.squares, |tint| self.tints[tint as usize])[usize::from(dark)]
    }

    /// The colour of a square under a piece of `side`. Among 16 colours, a black piece does not
    /// show on the blue tint, so a paler colour replaces it.
    pub fn under(&self, side: Option<Side>, dark: bool, tint: Option<Tint>) -> Color {
        match (self.square(dark, tint), side) {
            (Color::Blue, Some(Side::Black)) if self.squares[0] == Color::Cyan => Color::Green,
            (Color::Blue, Some(Side::Black)) => Color::Cyan,
            (colour, _) => colour,
        }
    }

    pub fn signal(&self, signal: SignalColour) -> Color {
        self.signals[signal as usize]
    }

    /// The main colour of a side's pieces.
    pub fn body(&self, side: Side) -> Color {
        side.pick(self.white, self.black)[0]
    }

    /// The colour of the details and shadows within a piece.
    pub fn shade(&self, side: Side) -> Color {
        side.pick(self.white, self.black)[1]
    }

    /// A colour for a number on `ground`: a dark square, a piece or a signal.
    pub fn ink_on(&self, ground: Color) -> Color {
        let is_pale = self.white.contains(&ground)
            || self.signals.contains(&ground)
            || matches!(ground, Color::Green | Color::Cyan);
        if is_pale {
            self.frame
        } else if ground == self.squares[1] || self.black.contains(&ground) {
            self.label
        } else {
            self.white[0]
        }
    }

    fn mixed(palette: &Palette, depth: Depth) -> Paints {
        let any = |rgb: Rgb| shown(rgb, depth, |_| true);
        let [white, black] = [palette.white[0], palette.black[0]].map(|rgb| reduced(rgb, depth));
        let bears_pieces = |square: Rgb| {
            square.contrast(white) >= PIECE_CONTRAST && square.contrast(black) >= PIECE_CONTRAST
        };
        let bears_numbers = |square: Rgb| square.contrast(white) >= TEXT_CONTRAST;
        let squares = match depth {
            Depth::True => palette.squares,
            _ => palette.indexed_squares.map(Rgb::indexed),
        };
        // A tinted square must not come out as a plain one.
        let suits = |rgb: Rgb| bears_pieces(rgb) && !squares.contains(&rgb);
        let tints = palette.tints.map(|hue| {
            let [light, dark] = TINTED.map(|model| hue.as_bright_as(model));
            [
                fitted(light, depth, suits),
                fitted(dark, depth, |rgb| suits(rgb) && bears_numbers(rgb)),
            ]
        });
        let readable = |label: Rgb| label.contrast(squares[1]) >= TEXT_CONTRAST;
        Paints {
            frame: any(palette.frame),
            label: shown(palette.label, depth, readable),
            squares: squares.map(any),
            tints: tints.map(|pair| pair.map(any)),
            signals: palette.signals.map(any),
            white: palette.white.map(any),
            black: palette.black.map(any),
        }
    }

    /// Every theme has these squares in 16 colours: no other muted pair contrasts with both sides.
    fn ansi() -> Paints {
        use Color::*;
        Paints {
            frame: Black,
            label: White,
            squares: [LightBlue, DarkGray],
            tints: [Blue, Magenta, Red, Blue].map(|colour| [colour; 2]),
            signals: [LightGreen, LightRed, LightCyan, LightYellow],
            white: [White, Gray],
            black: [Black, Black],
        }
    }

    /// The Linux console's yellow is brown. Black gets a shade there, to show a draughts king's two
    /// discs.
    fn console() -> Paints {
        use Color::*;
        Paints {
            squares: [Cyan, Yellow],
            black: [Black, Blue],
            signals: [LightGreen, LightRed, LightMagenta, LightYellow],
            ..Paints::ansi()
        }
    }
}

/// The colour that a terminal of this `depth` shows for `rgb`, among those that `suit`.
fn fitted(rgb: Rgb, depth: Depth, suits: impl Fn(Rgb) -> bool) -> Rgb {
    if depth == Depth::True { rgb } else { Rgb::indexed(rgb.nearest(suits)) }
}

pub(super) fn reduced(rgb: Rgb, depth: Depth) -> Rgb {
    fitted(rgb, depth, |_| true)
}

/// As [`fitted`], in the form that is sent to the terminal.
pub(super) fn shown(rgb: Rgb, depth: Depth, suits: impl Fn(Rgb) -> bool) -> Color {
    let [red, green, blue] = rgb.channels();
    match depth {
        Depth::True => Color::Rgb(red, green, blue),
        _ => Color::Indexed(rgb.nearest(suits)),
    }
}
