//! The colours of a drawing that is the same in every theme, as the terminal can show them.

use ratatui::style::Color;

use super::paints::shown;
use super::{Depth, Rgb, Theme};

/// The named colours, as the VGA had them. Blue is kept for what lies behind the drawing.
const NAMED: [(Color, Rgb); 11] = [
    (Color::Black, Rgb(0x000000)),
    (Color::Red, Rgb(0xaa0000)),
    (Color::Green, Rgb(0x30aa30)),
    (Color::Yellow, Rgb(0xaa5500)),
    (Color::Gray, Rgb(0xaaaaaa)),
    (Color::DarkGray, Rgb(0x555555)),
    (Color::LightRed, Rgb(0xff5555)),
    (Color::LightGreen, Rgb(0x80ff55)),
    (Color::LightYellow, Rgb(0xffff55)),
    (Color::LightMagenta, Rgb(0xff55ff)),
    (Color::White, Rgb(0xffffff)),
];

impl Theme {
    /// Whether any two colours can share a cell. The Linux console has too few backgrounds.
    pub fn has_tones(&self) -> bool {
        !matches!(self.depth, Depth::Console | Depth::None)
    }

    /// The terminal's nearest colour.
    pub fn tone(&self, colour: [u8; 3]) -> Color {
        if !self.depth.has_sixteen() {
            return shown(Rgb::new(colour), self.depth, |_| true);
        }
        let distance = |other: Rgb| -> u32 {
            let channels = colour.into_iter().zip(other.channels());
            channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        NAMED.into_iter().min_by_key(|&(_, rgb)| distance(rgb)).map_or(Color::Reset, |it| it.0)
    }

    /// The same for a backdrop, which among 16 colours must not come out as one of the drawing's.
    pub fn backdrop(&self, colour: [u8; 3]) -> Color {
        if self.depth.has_sixteen() { Color::Blue } else { self.tone(colour) }
    }
}
