//! The board's colours, as the terminal can show them.

use damier_rules::Side;
use ratatui::style::Color;

use super::palette::Palette;
use super::rgb::Rgb;
use super::{Depth, ThemeName};

/// The least contrast of a piece against its square.
pub(super) const PIECE_CONTRAST: f32 = 3.0;
/// The least contrast of text against its background.
pub(super) const TEXT_CONTRAST: f32 = 4.5;

/// How bright a tinted dark square is: as bright as still bears white text.
const TINTED_DARK: Rgb = Rgb(0x707070);

/// A wash over a whole square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Last,
    Picked,
    Danger,
    Advice,
}

/// The colour of a sign drawn on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Go,
    Danger,
    Advice,
    Gold,
}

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
            Depth::Ansi => Paints::ansi(name),
            Depth::None => Paints::default(),
        }
    }

    pub fn square(&self, dark: bool, tint: Option<Tint>) -> Color {
        tint.map_or(self.squares, |tint| self.tints[tint as usize])[usize::from(dark)]
    }

    pub fn signal(&self, signal: Signal) -> Color {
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

    /// A colour for small text on `ground`: a dark square, a piece or a signal.
    pub fn ink_on(&self, ground: Color) -> Color {
        if ground == self.squares[1] || self.black.contains(&ground) {
            self.label
        } else if self.white.contains(&ground) || self.signals.contains(&ground) {
            self.frame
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
        // A tinted square must not come out as a plain one, nor a dark square as a light one.
        let pair = |[light, dark]: [Rgb; 2], taken: &[Rgb]| {
            let suits = |rgb: Rgb| bears_pieces(rgb) && !taken.contains(&rgb);
            let dark = fitted(dark, depth, |rgb| suits(rgb) && bears_numbers(rgb));
            [fitted(light, depth, |rgb| suits(rgb) && rgb != dark), dark]
        };
        let squares = pair(palette.squares, &[]);
        let models = [palette.squares[0], TINTED_DARK];
        let tints =
            palette.tints.map(|hue| pair(models.map(|model| hue.as_bright_as(model)), &squares));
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

    /// Backgrounds keep to the first eight colours, which are all that the Linux console has.
    fn ansi(name: ThemeName) -> Paints {
        use Color::*;
        let (squares, [last, picked, danger, advice]) = match name {
            ThemeName::Wood | ThemeName::Paper => ([Yellow, Red], [Cyan, Green, Magenta, Blue]),
            ThemeName::Forest => ([Green, Blue], [Yellow, Cyan, Red, Magenta]),
            ThemeName::Plum => ([Cyan, Magenta], [Yellow, Green, Red, Blue]),
            _ => ([Cyan, Blue], [Yellow, Green, Red, Magenta]),
        };
        Paints {
            frame: Black,
            label: White,
            squares,
            tints: [last, picked, danger, advice].map(|colour| [colour; 2]),
            signals: [LightGreen, Gray, LightCyan, LightYellow],
            white: [White, Gray],
            black: [Black, DarkGray],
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
