//! What the terminal can show, as its environment variables tell it.

use crate::charset::is_utf8_locale;

/// How many colours the terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Any colour.
    True,
    /// The 256 of xterm.
    Indexed,
    /// The 16 that the user's own palette defines.
    Ansi,
    /// The 16 of the Linux console, which has only the first eight as backgrounds, and a small font.
    Console,
    /// None: bold, reverse and underline only.
    None,
}

impl Depth {
    /// Whether colours are asked for by name, so that their exact shades are unknown.
    pub fn has_sixteen(self) -> bool {
        matches!(self, Depth::Ansi | Depth::Console)
    }
}

/// The blocks finer than quadrants that a terminal draws by itself, whatever its font.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mosaics {
    #[default]
    None,
    /// Two by three in a cell.
    Sextants,
    /// Two by four, and sextants too.
    Octants,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    pub depth: Depth,
    /// Whether characters outside ASCII may be sent.
    pub unicode: bool,
}

impl Capabilities {
    /// Reads the environment through `env`, which gives the variables that are not empty.
    pub fn detect(env: impl Fn(&str) -> Option<String>) -> Capabilities {
        let var = |name: &str| env(name).map(|value| value.to_ascii_lowercase());
        let depth = match depth(var("COLORTERM").as_deref(), var("TERM").as_deref()) {
            _ if var("NO_COLOR").is_some() => Depth::None,
            // GNU screen hands on the `COLORTERM` of the terminal outside it, and has 256 colours.
            Depth::True | Depth::Ansi if var("STY").is_some() => Depth::Indexed,
            depth => depth,
        };
        Capabilities { depth, unicode: is_utf8_locale(env) }
    }
}

fn depth(colorterm: Option<&str>, term: Option<&str>) -> Depth {
    /// Terminals whose name does not say that they have 256 colours.
    const MODERN: [&str; 5] = ["kitty", "alacritty", "foot", "ghostty", "wezterm"];
    match (colorterm, term) {
        (_, Some("dumb" | "vt52" | "vt100" | "vt102" | "vt220")) => Depth::None,
        (Some("truecolor" | "24bit"), _) => Depth::True,
        (_, Some(term)) if term.ends_with("-direct") => Depth::True,
        (_, Some(term)) if term.contains("256color") => Depth::Indexed,
        (_, Some(term)) if MODERN.iter().any(|name| term.contains(name)) => Depth::Indexed,
        (_, Some(term)) if term.contains("linux") => Depth::Console,
        // Windows consoles set neither variable, and have had true colour since Windows 10.
        (_, None) if cfg!(windows) => Depth::True,
        _ => Depth::Ansi,
    }
}
