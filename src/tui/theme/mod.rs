//! Themes: the styles of the whole interface, fitted to what the terminal can show.

mod capabilities;
mod paints;
mod palette;
mod rgb;
#[cfg(test)]
mod tests;
mod tones;

pub use capabilities::{Capabilities, Depth, Mosaics};
use damier_app::settings::{Numbers, Pieces, ThemeName};
use damier_rules::{Kind, Letters, Piece, Side};
pub use paints::Paints;
use paints::{TEXT_CONTRAST, reduced, shown};
use palette::Palette;
use ratatui::style::{Color, Style};
use rgb::Rgb;

/// Everything that decides how the program looks.
#[derive(Clone, Debug)]
pub struct Theme {
    /// Whether characters outside ASCII may be drawn.
    pub unicode: bool,
    /// Painted over the whole screen before anything else.
    pub base: Style,
    pub dim: Style,
    pub title: Style,
    pub border: Style,
    pub accent: Style,
    /// The highlighted row of a list.
    pub selected: Style,
    /// A key cap in the key bar.
    pub key: Style,
    /// The place of the player who waits. That of the player to move is `selected`.
    pub waiting: Style,
    /// The place of a player to move who is short of time.
    pub hurried: Style,
    pub good: Style,
    pub bad: Style,
    pub warning: Style,
    pub star: Style,
    /// The capital letter of each piece, in the player's language.
    pub letters: Letters,
    pub numbers: Numbers,
    pub(super) mosaics: Mosaics,
    pub(super) depth: Depth,
    /// The player's choice, or the nearest that the terminal can draw.
    pub(super) pieces: Pieces,
    /// Whether a one-cell piece stands on a plate of its side's colour, for squares whose own
    /// contrast is unknown or not enough.
    pub(super) plates: bool,
    pub(super) paints: Paints,
    /// White's, then Black's.
    badges: [Style; 2],
}

impl Theme {
    pub fn new(name: ThemeName, pieces: Pieces, terminal: Capabilities) -> Theme {
        let plain = Theme::plain(name, pieces, terminal);
        match terminal.depth {
            Depth::True | Depth::Indexed => plain.in_palette(Palette::of(name)),
            Depth::Ansi | Depth::Console => plain.in_ansi(),
            Depth::None => plain,
        }
    }

    /// A badge that stands out from the page: a light one for White, a dark one for Black.
    pub fn side(&self, side: Side) -> Style {
        side.pick(self.badges[0], self.badges[1])
    }

    /// A piece in one cell, to be drawn in [`Theme::piece_style`] with a blank cell after it.
    pub fn symbol(&self, piece: Piece) -> String {
        match glyph(piece.kind, self.depth == Depth::None && piece.side == Side::White) {
            _ if self.pieces == Pieces::Ascii => self.letter(piece).into(),
            '♟' => TEXT_PAWN.into(),
            glyph => glyph.into(),
        }
    }

    /// A side's colour on that of a square, since neither white nor black shows on every page.
    pub fn piece_style(&self, side: Side) -> Style {
        match self.depth {
            Depth::None => Style::new(),
            _ => {
                let square = self.paints.square(side == Side::White, None);
                Style::new().fg(self.paints.body(side)).bg(square)
            }
        }
    }

    pub(super) fn letter(&self, piece: Piece) -> char {
        self.letters.of_piece(piece)
    }

    /// The theme without any colour, on which the others build.
    fn plain(
        name: ThemeName,
        pieces: Pieces,
        Capabilities { depth, unicode }: Capabilities,
    ) -> Theme {
        let (none, bold) = (Style::new(), Style::new().bold());
        let pieces = match (pieces, depth) {
            _ if !unicode => Pieces::Ascii,
            (Pieces::Auto | Pieces::Image | Pieces::Art | Pieces::Blocks, Depth::None) => {
                Pieces::Ascii
            }
            (Pieces::Auto | Pieces::Image, Depth::Console) => Pieces::Blocks,
            _ => pieces,
        };
        Theme {
            unicode,
            base: none,
            dim: none,
            title: bold,
            border: none,
            accent: bold,
            selected: bold.reversed(),
            key: none.reversed(),
            waiting: none,
            hurried: bold.reversed(),
            good: bold,
            bad: bold,
            warning: bold,
            star: bold,
            letters: Letters::English,
            numbers: Numbers::default(),
            mosaics: Mosaics::None,
            depth,
            pieces,
            plates: depth.has_sixteen() || name == ThemeName::HighContrast,
            paints: Paints::new(name, depth),
            badges: [bold.reversed(); 2],
        }
    }

    /// With 16 colours the background is the user's own, dark or light, so only colours that are
    /// legible on both are used.
    fn in_ansi(self) -> Theme {
        Theme {
            hurried: self.hurried.fg(Color::Red),
            good: self.good.fg(Color::Green),
            bad: self.bad.fg(Color::Red),
            warning: self.warning.fg(Color::Magenta),
            badges: [
                // Bold would turn the black text grey.
                Style::new().fg(Color::Black).bg(Color::Gray),
                Style::new().bold().fg(Color::White).bg(self.paints.square(true, None)),
            ],
            ..self
        }
    }

    fn in_palette(self, palette: &Palette) -> Theme {
        let depth = self.depth;
        let any = |rgb: Rgb| shown(rgb, depth, |_| true);
        let readable = |text: Rgb, ground: Rgb| {
            let ground = reduced(ground, depth);
            Style::new().fg(shown(text, depth, |rgb| rgb.contrast(ground) >= TEXT_CONTRAST))
        };
        let ink = |text: Rgb| readable(text, palette.page);
        let on = |text: Rgb, ground: Rgb| readable(text, ground).bg(any(ground));
        // A side whose colour would not show on the page gets a square's colour behind it instead.
        let is_dark_page = palette.page.luminance() < palette.text.luminance();
        let badge = |side: Side| {
            let is_lost = is_dark_page == (side == Side::Black);
            let paints = &self.paints;
            let ground =
                if is_lost { paints.square(is_dark_page, None) } else { paints.body(side) };
            Style::new().bold().fg(paints.body(!side)).bg(ground)
        };
        Theme {
            badges: Side::BOTH.map(badge),
            base: on(palette.text, palette.page),
            dim: ink(palette.dim),
            title: ink(palette.accent).bold(),
            border: Style::new().fg(any(palette.border)),
            accent: ink(palette.accent),
            selected: on(palette.page, palette.accent).bold(),
            key: on(palette.text, palette.key_cap).bold(),
            waiting: on(palette.text, palette.key_cap),
            hurried: on(palette.page, palette.bad).bold(),
            good: ink(palette.good),
            bad: ink(palette.bad),
            warning: ink(palette.warning),
            star: ink(palette.warning).bold(),
            ..self
        }
    }
}

/// The solid pawn with a selector that asks for its text form. Some terminals would draw an emoji.
pub(super) const TEXT_PAWN: &str = "♟\u{fe0e}";

/// The font's symbol for a piece.
pub(super) fn glyph(kind: Kind, hollow: bool) -> char {
    let [solid, outline] = match kind {
        Kind::Pawn => ['♟', '♙'],
        Kind::Knight => ['♞', '♘'],
        Kind::Bishop => ['♝', '♗'],
        Kind::Rook => ['♜', '♖'],
        Kind::Queen => ['♛', '♕'],
        Kind::King => ['♚', '♔'],
        Kind::Man => ['●', '○'],
        Kind::FlyingKing => ['♛', '♕'],
    };
    if hollow { outline } else { solid }
}
