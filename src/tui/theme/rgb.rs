//! Colour arithmetic: luminance, contrast, and the nearest of xterm's 256 colours.

use std::sync::LazyLock;

/// An sRGB colour, written `Rgb(0xRRGGBB)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u32);

/// The linear intensity of each value of a channel, from 0 to 1.
static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|value| match value as f32 / 255.0 {
        low if low <= 0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    })
});

/// The colours from 16 up, each with its place in Oklab. The first 16 are the user's to redefine.
static XTERM: LazyLock<Vec<(u8, [f32; 3])>> =
    LazyLock::new(|| (16..=255).map(|index| (index, Rgb::indexed(index).oklab())).collect());

impl Rgb {
    pub const fn new([red, green, blue]: [u8; 3]) -> Rgb {
        Rgb(u32::from_be_bytes([0, red, green, blue]))
    }

    pub const fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// The colour that xterm shows for an `index` of 16 or more.
    pub fn indexed(index: u8) -> Rgb {
        if let Some(step) = index.checked_sub(232) {
            return Rgb::new([8 + step * 10; 3]);
        }
        let cube = index.saturating_sub(16);
        let level = |step: u8| if step == 0 { 0 } else { 55 + step * 40 };
        Rgb::new([cube / 36, cube / 6 % 6, cube % 6].map(level))
    }

    fn linear(self) -> [f32; 3] {
        self.channels().map(|value| LINEAR[usize::from(value)])
    }

    /// Relative luminance, as WCAG defines it.
    pub fn luminance(self) -> f32 {
        let [red, green, blue] = self.linear();
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// The WCAG contrast ratio, from 1 to 21.
    pub fn contrast(self, other: Rgb) -> f32 {
        let (a, b) = (self.luminance() + 0.05, other.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    /// This hue, darkened or lightened until it is as bright as `model`.
    pub fn as_bright_as(self, model: Rgb) -> Rgb {
        let (have, want) = (self.luminance(), model.luminance());
        let shifted = self.linear().map(|light| match want < have {
            true => light * want / have,
            false => light + (1.0 - light) * (want - have) / (1.0 - have),
        });
        Rgb::new(shifted.map(|light| LINEAR.partition_point(|&step| step < light).min(255) as u8))
    }

    /// The index of the xterm colour that looks most like this one, among those that `suit`.
    pub fn nearest(self, suits: impl Fn(Rgb) -> bool) -> u8 {
        let [light, a, b] = self.oklab();
        let mut best = (f32::INFINITY, 16);
        for &(index, other) in XTERM.iter() {
            // Hue weighs more than lightness, or every muted colour would turn grey.
            let hue = (a - other[1]).powi(2) + (b - other[2]).powi(2);
            let distance = (light - other[0]).powi(2) + 2.0 * hue;
            if distance < best.0 && suits(Rgb::indexed(index)) {
                best = (distance, index);
            }
        }
        best.1
    }

    fn oklab(self) -> [f32; 3] {
        let times =
            |rows: [[f32; 3]; 3], [x, y, z]: [f32; 3]| rows.map(|[a, b, c]| a * x + b * y + c * z);
        let cones = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]];
        let axes = [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];
        times(axes, times(cones, self.linear()).map(f32::cbrt))
    }
}
