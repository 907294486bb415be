//! Which terminals draw sextants and octants by themselves. No query asks that, and few fonts have
//! them, so it is read from the name and the version that a terminal gives.

use crate::tui::theme::Mosaics;

/// The numbers of a version, the greatest first.
type Version = &'static [u32];

/// A terminal's name, and its first releases that draw sextants and octants. Windows Terminal gives
/// no name, and xterm.js draws them in only one of its renderers.
const RELEASES: [(&str, Version, Version); 5] = [
    ("foot", &[1, 7], &[1, 20]),
    ("ghostty", &[1], &[1, 1, 1]),
    ("kitty", &[0, 19, 3], &[0, 40]),
    // VTE writes 0.78.1 as 7801.
    ("vte", &[6000], &[7800]),
    // WezTerm's version starts with a date.
    ("wezterm", &[20210814], &[20250209]),
];

/// What the terminal draws that calls itself `name`, in lower case: `foot(1.13.1)`, say.
pub(super) fn drawn_by(name: &str) -> Mosaics {
    let (name, version) = name.split_once([' ', '(']).unwrap_or((name, ""));
    let numbers = version.split(|ch: char| !ch.is_ascii_digit()).map_while(|it| it.parse().ok());
    let version: Vec<u32> = numbers.collect();
    match RELEASES.into_iter().find(|&(known, ..)| known == name) {
        Some((_, _, octants)) if *version >= *octants => Mosaics::Octants,
        Some((_, sextants, _)) if *version >= *sextants => Mosaics::Sextants,
        _ => Mosaics::None,
    }
}

/// What a terminal draws that gives no name, from its secondary attributes. Before 0.76, VTE is
/// known only as a VT525 with VTE's own version for firmware.
pub(super) fn drawn_by_nameless(model: u16, firmware: u16) -> Mosaics {
    match (model, firmware) {
        (65, 6000..7600) => Mosaics::Sextants,
        _ => Mosaics::None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminal_draws_them_from_a_certain_release() {
        for (name, mosaics) in [
            ("vte(7600)", Mosaics::Sextants),
            ("vte(7800)", Mosaics::Octants),
            ("foot(1.13.1)", Mosaics::Sextants),
            ("foot(1.20.0-12-gabcdef)", Mosaics::Octants),
            ("kitty(0.5.0)", Mosaics::None),
            ("kitty(0.39.1)", Mosaics::Sextants),
            ("kitty(1.0.0)", Mosaics::Octants),
            ("ghostty 1.1.0", Mosaics::Sextants),
            ("ghostty 1.1.1-main+0a1b2c", Mosaics::Octants),
            ("wezterm 20240203-110809-5046fc22", Mosaics::Sextants),
            ("wezterm 20250223-090000-4ff581a8", Mosaics::Octants),
            ("wezterm 0-unstable", Mosaics::None),
            ("kitty", Mosaics::None),
            ("football(9.0)", Mosaics::None),
            ("xterm(379)", Mosaics::None),
        ] {
            assert_eq!(drawn_by(name), mosaics, "{name}");
        }
    }
}
