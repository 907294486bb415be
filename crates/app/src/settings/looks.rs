//! The looks that a player chooses between, and their names in the settings.

/// A set of colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ThemeName {
    #[default]
    Wood,
    Forest,
    Ocean,
    Plum,
    /// Dark text on a light page.
    Paper,
    HighContrast,
    /// Never sets red against green.
    ColourBlind,
}

impl ThemeName {
    pub const ALL: [ThemeName; 7] = {
        use ThemeName::*;
        [Wood, Forest, Ocean, Plum, Paper, HighContrast, ColourBlind]
    };

    /// The name in the settings file and on the command line.
    pub const fn id(self) -> &'static str {
        match self {
            ThemeName::Wood => "wood",
            ThemeName::Forest => "forest",
            ThemeName::Ocean => "ocean",
            ThemeName::Plum => "plum",
            ThemeName::Paper => "paper",
            ThemeName::HighContrast => "high-contrast",
            ThemeName::ColourBlind => "colour-blind",
        }
    }

    pub fn from_id(id: &str) -> Option<ThemeName> {
        ThemeName::ALL.into_iter().find(|name| name.id() == id)
    }
}

/// How pieces are drawn, where the terminal allows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pieces {
    /// A picture where the terminal says that it shows them. Elsewhere block art, in half blocks
    /// on the Linux console.
    #[default]
    Auto,
    /// A picture, whatever the terminal says.
    Image,
    /// Block art, with quadrants and eighths, even on the Linux console.
    Art,
    /// Art in half blocks, for fonts without quadrants and eighths.
    Blocks,
    /// The font's chess symbols.
    Glyphs,
    /// Letters, and line drawings on large squares.
    Ascii,
}

impl Pieces {
    pub const ALL: [Pieces; 6] =
        [Pieces::Auto, Pieces::Image, Pieces::Art, Pieces::Blocks, Pieces::Glyphs, Pieces::Ascii];

    /// The name in the settings file and on the command line.
    pub const fn id(self) -> &'static str {
        match self {
            Pieces::Auto => "auto",
            Pieces::Image => "image",
            Pieces::Art => "art",
            Pieces::Blocks => "blocks",
            Pieces::Glyphs => "glyphs",
            Pieces::Ascii => "ascii",
        }
    }

    pub fn from_id(id: &str) -> Option<Pieces> {
        Pieces::ALL.into_iter().find(|pieces| pieces.id() == id)
    }
}

/// Which squares of a draughts board show their number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Numbers {
    /// Those on which nothing stands.
    #[default]
    Empty,
    All,
    None,
}

impl Numbers {
    pub const ALL: [Numbers; 3] = [Numbers::Empty, Numbers::All, Numbers::None];

    /// The name in the settings file.
    pub const fn id(self) -> &'static str {
        match self {
            Numbers::Empty => "empty",
            Numbers::All => "all",
            Numbers::None => "none",
        }
    }

    pub fn shows(self, is_occupied: bool) -> bool {
        self == Numbers::All || (self == Numbers::Empty && !is_occupied)
    }
}
