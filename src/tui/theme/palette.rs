//! The colours of each theme.
//!
//! A cell has two colours, so a piece has no outline. Every square is therefore a middle tone, on
//! which both white and black reach a contrast of 3:1.

use damier_app::settings::ThemeName;

use super::rgb::Rgb;

#[derive(Clone, Copy)]
pub struct Palette {
    pub page: Rgb,
    pub text: Rgb,
    pub dim: Rgb,
    pub border: Rgb,
    pub accent: Rgb,
    pub key_cap: Rgb,
    pub good: Rgb,
    pub bad: Rgb,
    pub warning: Rgb,
    /// The light square, then the dark one.
    pub squares: [Rgb; 2],
    /// The same among xterm's 256, where the nearest colours would make a poor pair.
    pub indexed_squares: [u8; 2],
    pub frame: Rgb,
    /// Coordinates and square numbers.
    pub label: Rgb,
    /// The body of a white piece, then its shading.
    pub white: [Rgb; 2],
    pub black: [Rgb; 2],
    /// The hue that each [`Tint`](crate::view::Tint) gives a square.
    pub tints: [Rgb; 4],
    /// The colour of each [`SignalColour`](crate::view::SignalColour).
    pub signals: [Rgb; 4],
}

const WOOD: Palette = Palette {
    page: Rgb(0x1c1714),
    text: Rgb(0xeee3d3),
    dim: Rgb(0xa89886),
    border: Rgb(0x75604c),
    accent: Rgb(0xf0b860),
    key_cap: Rgb(0x45362a),
    good: Rgb(0x9bd47c),
    bad: Rgb(0xff8a78),
    warning: Rgb(0xffd060),
    squares: [Rgb(0xb78a58), Rgb(0x84532f)],
    indexed_squares: [137, 94],
    frame: Rgb(0x422816),
    label: Rgb(0xf0dab8),
    white: [Rgb(0xfffcf2), Rgb(0xdccbaa)],
    black: [Rgb(0x0c0806), Rgb(0x463a34)],
    tints: [Rgb(0xb09c30), Rgb(0x609c58), Rgb(0xe05038), Rgb(0x6090b8)],
    signals: [Rgb(0xb8f898), Rgb(0xffb0a0), Rgb(0x70d4ff), Rgb(0xffe040)],
};

const FOREST: Palette = Palette {
    page: Rgb(0x131a15),
    text: Rgb(0xe2eadb),
    dim: Rgb(0x93a592),
    border: Rgb(0x4f6b54),
    accent: Rgb(0xc4dc7c),
    key_cap: Rgb(0x2c4032),
    squares: [Rgb(0x8c9868), Rgb(0x3c6a44)],
    indexed_squares: [65, 59],
    frame: Rgb(0x1f3825),
    label: Rgb(0xdce8c4),
    white: [Rgb(0xfdfff4), Rgb(0xccd4b4)],
    black: [Rgb(0x060a07), Rgb(0x303c34)],
    tints: [Rgb(0xc89820), Rgb(0x18a0a0), Rgb(0xe84838), Rgb(0x7080e0)],
    ..WOOD
};

const OCEAN: Palette = Palette {
    page: Rgb(0x101722),
    text: Rgb(0xdee8f2),
    dim: Rgb(0x8ca0b6),
    border: Rgb(0x486482),
    accent: Rgb(0x78ccf0),
    key_cap: Rgb(0x283c54),
    squares: [Rgb(0x6c98b4), Rgb(0x366490)],
    indexed_squares: [67, 25],
    frame: Rgb(0x1a3250),
    label: Rgb(0xd0e4f4),
    white: [Rgb(0xfcfeff), Rgb(0xc0d0e0)],
    black: [Rgb(0x05080e), Rgb(0x2e3848)],
    tints: [Rgb(0x98a048), Rgb(0x30a070), Rgb(0xe84850), Rgb(0x9870d8)],
    ..WOOD
};

const PLUM: Palette = Palette {
    page: Rgb(0x1a1420),
    text: Rgb(0xeee2f0),
    dim: Rgb(0xa894b2),
    border: Rgb(0x705880),
    accent: Rgb(0xf0a8d8),
    key_cap: Rgb(0x42304e),
    squares: [Rgb(0xb084b0), Rgb(0x7c508c)],
    indexed_squares: [139, 96],
    frame: Rgb(0x3c2448),
    label: Rgb(0xf0dcf4),
    white: [Rgb(0xfffcff), Rgb(0xdcc8e0)],
    black: [Rgb(0x0b060e), Rgb(0x3e3246)],
    ..WOOD
};

const PAPER: Palette = Palette {
    page: Rgb(0xf6f1e6),
    text: Rgb(0x28241e),
    dim: Rgb(0x686054),
    border: Rgb(0xa09684),
    accent: Rgb(0x1c5890),
    key_cap: Rgb(0xdcd6cc),
    good: Rgb(0x24681c),
    bad: Rgb(0xb02418),
    warning: Rgb(0x845400),
    squares: [Rgb(0x9c907c), Rgb(0x6a5e50)],
    indexed_squares: [246, 59],
    frame: Rgb(0x38322a),
    label: Rgb(0xe8e0d0),
    white: [Rgb(0xfffcf2), Rgb(0xd2ccc2)],
    ..WOOD
};

const HIGH_CONTRAST: Palette = Palette {
    page: Rgb(0x000000),
    text: Rgb(0xffffff),
    dim: Rgb(0xd0d0d0),
    border: Rgb(0xffffff),
    accent: Rgb(0xffff00),
    key_cap: Rgb(0x3a3a3a),
    good: Rgb(0x5fff5f),
    bad: Rgb(0xff8787),
    warning: Rgb(0xffd700),
    squares: [Rgb(0x8e8e8e), Rgb(0x2858e0)],
    indexed_squares: [246, 26],
    frame: Rgb(0x262626),
    label: Rgb(0xffffff),
    white: [Rgb(0xffffff), Rgb(0xd0d0d0)],
    black: [Rgb(0x000000), Rgb(0x303030)],
    tints: [Rgb(0xc0a000), Rgb(0x00b040), Rgb(0xff2020), Rgb(0xd040e0)],
    signals: [Rgb(0x87ff87), Rgb(0xffafaf), Rgb(0x87ffff), Rgb(0xffff00)],
};

/// Grey squares, so that any tint shows, and tints along the blue-to-orange axis.
const COLOUR_BLIND: Palette = Palette {
    page: Rgb(0x16181b),
    text: Rgb(0xe8eaec),
    dim: Rgb(0x9ca2a8),
    border: Rgb(0x60666e),
    accent: Rgb(0xf0e442),
    key_cap: Rgb(0x363a40),
    good: Rgb(0x6cc0f4),
    bad: Rgb(0xffa040),
    warning: Rgb(0xf0e442),
    squares: [Rgb(0x909294), Rgb(0x5e6164)],
    indexed_squares: [246, 59],
    frame: Rgb(0x303337),
    label: Rgb(0xe0e2e4),
    white: [Rgb(0xffffff), Rgb(0xcccfd2)],
    black: [Rgb(0x060708), Rgb(0x34373a)],
    tints: [Rgb(0x7c94bc), Rgb(0x1070ff), Rgb(0xe07800), Rgb(0x40a0e0)],
    signals: [Rgb(0xb0dcff), Rgb(0xffc070), Rgb(0x88c8ff), Rgb(0xf0e442)],
};

impl Palette {
    pub const fn of(name: ThemeName) -> &'static Palette {
        match name {
            ThemeName::Wood => &WOOD,
            ThemeName::Forest => &FOREST,
            ThemeName::Ocean => &OCEAN,
            ThemeName::Plum => &PLUM,
            ThemeName::Paper => &PAPER,
            ThemeName::HighContrast => &HIGH_CONTRAST,
            ThemeName::ColourBlind => &COLOUR_BLIND,
        }
    }
}
