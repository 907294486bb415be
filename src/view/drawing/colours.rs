//! The colours of the drawing in each theme. Its pieces have outlines, so its squares can be
//! further apart than those of the cell board.

use damier_app::settings::ThemeName;
use damier_rules::Side;

use crate::view::{SignalColour, Tint};

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Colour(pub [u8; 4]);

impl Colour {
    pub const WHITE: Colour = rgb(0xffffff);
    pub const BLACK: Colour = rgb(0x000000);

    /// The same, with an opacity of `percent`.
    pub const fn faded(self, percent: u8) -> Colour {
        let [red, green, blue, _] = self.0;
        Colour([red, green, blue, (percent as u16 * 255 / 100) as u8])
    }

    /// This colour with `percent` of `other` in it.
    pub fn mixed(self, other: Colour, percent: u16) -> Colour {
        Colour(std::array::from_fn(|channel| {
            let [own, other] = [self, other].map(|colour| u16::from(colour.0[channel]));
            ((own * (100 - percent) + other * percent) / 100) as u8
        }))
    }
}

pub(super) const fn rgb(code: u32) -> Colour {
    let [_, red, green, blue] = code.to_be_bytes();
    Colour([red, green, blue, 255])
}

/// What one side's pieces are made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Wood {
    pub body: Colour,
    pub shade: Colour,
    pub edge: Colour,
    /// The lines within a piece.
    pub detail: Colour,
}

const fn wood([body, shade, edge, detail]: [u32; 4]) -> Wood {
    Wood { body: rgb(body), shade: rgb(shade), edge: rgb(edge), detail: rgb(detail) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colours {
    /// The light square, then the dark one.
    squares: [Colour; 2],
    pub(super) frame: Colour,
    /// The names of the squares, on the frame.
    pub(super) label: Colour,
    /// White's, then Black's.
    woods: [Wood; 2],
    tints: [Colour; 4],
    signals: [Colour; 4],
}

impl Colours {
    /// The colours of a theme.
    pub const fn of(theme: ThemeName) -> &'static Colours {
        match theme {
            ThemeName::Wood => &Colours::WOOD,
            ThemeName::Forest => &Colours::FOREST,
            ThemeName::Ocean => &Colours::OCEAN,
            ThemeName::Plum => &Colours::PLUM,
            ThemeName::Paper => &Colours::PAPER,
            ThemeName::HighContrast => &Colours::HIGH_CONTRAST,
            ThemeName::ColourBlind => &Colours::COLOUR_BLIND,
        }
    }

    pub const WOOD: Colours = Colours {
        squares: [rgb(0xeed6ae), rgb(0xb07c4f)],
        frame: rgb(0x4a2c18),
        label: rgb(0xf0dab8),
        woods: [
            wood([0xfffaee, 0xe6d5b4, 0x2a1c12, 0x2a1c12]),
            wood([0x453a35, 0x2a221f, 0x0e0907, 0xd9cbb8]),
        ],
        tints: [rgb(0xe8d23c), rgb(0x6cb85c), rgb(0xf04a38), rgb(0x62b0ea)],
        signals: [rgb(0x1f7034), rgb(0xcc2218), rgb(0x1668cc), rgb(0xffc828)],
    };

    pub const FOREST: Colours = Colours {
        squares: [rgb(0xe9ebcd), rgb(0x6c9460)],
        frame: rgb(0x24402a),
        label: rgb(0xdce8c4),
        tints: [rgb(0xf0d838), rgb(0x30c0b0), rgb(0xf04a38), rgb(0x74a4f4)],
        signals: [rgb(0x0c4f48), rgb(0xcc2218), rgb(0x1658cc), rgb(0xffc828)],
        ..Colours::WOOD
    };

    pub const OCEAN: Colours = Colours {
        squares: [rgb(0xdce7ee), rgb(0x6690b4)],
        frame: rgb(0x1e3858),
        label: rgb(0xd0e4f4),
        woods: Colours::COOL,
        tints: [rgb(0xd8dc50), rgb(0x58c070), rgb(0xf04a44), rgb(0xb088f0)],
        signals: [rgb(0x14602e), rgb(0xcc2218), rgb(0x6234c8), rgb(0xffc828)],
    };

    pub const PLUM: Colours = Colours {
        squares: [rgb(0xecdeee), rgb(0x9c78ac)],
        frame: rgb(0x40284c),
        label: rgb(0xf0dcf4),
        woods: Colours::COOL,
        ..Colours::WOOD
    };

    /// As in a book, and sparing of ink.
    pub const PAPER: Colours = Colours {
        squares: [rgb(0xfcf9f2), rgb(0xb4aa98)],
        frame: rgb(0xf6f1e6),
        label: rgb(0x28241e),
        ..Colours::WOOD
    };

    pub const HIGH_CONTRAST: Colours = Colours {
        squares: [rgb(0xe4e4e4), rgb(0x5484f4)],
        frame: rgb(0x1c1c1c),
        label: Colour::WHITE,
        woods: [
            wood([0xffffff, 0xececec, 0x000000, 0x000000]),
            wood([0x181818, 0x000000, 0x000000, 0xffffff]),
        ],
        tints: [rgb(0xffe400), rgb(0x00d050), rgb(0xff2020), rgb(0xf070ff)],
        signals: [rgb(0x00481c), rgb(0xc00000), rgb(0x7000a8), rgb(0xffe400)],
    };

    /// Grey squares, so that any tint shows, and marks along the blue-to-orange axis.
    pub const COLOUR_BLIND: Colours = Colours {
        squares: [rgb(0xe2e3e4), rgb(0x8a8e92)],
        frame: rgb(0x303337),
        label: rgb(0xe0e2e4),
        woods: Colours::COOL,
        tints: [rgb(0xf0e442), rgb(0x3c8cff), rgb(0xf08010), rgb(0x88ccf8)],
        signals: [rgb(0x10348c), rgb(0xb84c00), rgb(0x0870c0), rgb(0xf0e442)],
    };

    const COOL: [Wood; 2] = [
        wood([0xfdfdfb, 0xd8dade, 0x171a22, 0x171a22]),
        wood([0x3c404a, 0x23262e, 0x08090d, 0xccd2dc]),
    ];

    pub(super) fn square(&self, is_dark: bool, tint: Option<Tint>) -> Colour {
        let plain = self.squares[usize::from(is_dark)];
        let strength = |tint| if tint == Tint::Last { 45 } else { 60 };
        tint.map_or(plain, |tint| plain.mixed(self.tints[tint as usize], strength(tint)))
    }

    pub(super) fn wood(&self, side: Side) -> Wood {
        side.pick(self.woods[0], self.woods[1])
    }

    /// The colours of a draughtsman. Its large flat face gets some of the board's colour, to look
    /// like wood.
    pub(super) fn stained(&self, side: Side) -> Wood {
        let (wood, [light, dark]) = (self.wood(side), self.squares);
        let stain = |colour: Colour| side.pick(colour.mixed(light, 35), colour.mixed(dark, 9));
        Wood { body: stain(wood.body), shade: wood.shade.mixed(dark, side.pick(18, 6)), ..wood }
    }

    /// The darkest colour, for the edges of marks.
    pub(super) fn ink(&self) -> Colour {
        self.woods[1].edge
    }

    pub(super) fn signal(&self, signal: SignalColour) -> Colour {
        self.signals[signal as usize]
    }
}
