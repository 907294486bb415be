//! Every theme is legible, at every depth, and the terminal is read as its variables describe it.

use damier_rules::GameKind;

use super::paints::PIECE_CONTRAST;
use super::*;
use crate::view::{SignalColour, Tint};

const TINTS: [Option<Tint>; 5] =
    [None, Some(Tint::Last), Some(Tint::Picked), Some(Tint::Danger), Some(Tint::Advice)];
const SIGNALS: [SignalColour; 4] =
    [SignalColour::Go, SignalColour::Danger, SignalColour::Advice, SignalColour::Gold];

fn theme(name: ThemeName, depth: Depth, unicode: bool) -> Theme {
    Theme::new(name, Pieces::Auto, Capabilities { depth, unicode })
}

/// The themes whose exact colours are known, each with a name for a failure to give.
fn measurable() -> impl Iterator<Item = (String, Theme)> {
    ThemeName::ALL.into_iter().flat_map(|name| {
        [Depth::True, Depth::Indexed]
            .map(|depth| (format!("{name:?} {depth:?}"), theme(name, depth, true)))
    })
}

fn rgb(colour: Color) -> Rgb {
    match colour {
        Color::Rgb(red, green, blue) => Rgb::new([red, green, blue]),
        Color::Indexed(index @ 16..) => Rgb::indexed(index),
        other => panic!("{other:?} depends on the user's palette"),
    }
}

#[track_caller]
fn assert_contrast(ink: Color, ground: Color, least: f32, theme: &str) {
    let contrast = rgb(ink).contrast(rgb(ground));
    assert!(contrast >= least, "{theme}: {ink:?} on {ground:?} is {contrast:.2}:1");
}

fn text_styles(theme: &Theme) -> [Style; 14] {
    let Theme { base, dim, title, accent, selected, key, good, bad, warning, star, .. } = *theme;
    let Theme { waiting, hurried, .. } = *theme;
    let [white, black] = Side::BOTH.map(|side| theme.side(side));
    [
        base, dim, title, accent, selected, key, waiting, hurried, good, bad, warning, star, white,
        black,
    ]
}

#[test]
fn contrast_agrees_with_the_published_figures() {
    assert!((Rgb(0xffffff).contrast(Rgb(0x000000)) - 21.0).abs() < 0.01);
    assert!((Rgb(0x767676).contrast(Rgb(0xffffff)) - 4.54).abs() < 0.01);
    assert!((Rgb(0x0000ff).contrast(Rgb(0xffffff)) - 8.59).abs() < 0.01);
    assert_eq!([137, 244].map(Rgb::indexed), [Rgb(0xaf875f), Rgb(0x808080)]);
}

#[test]
fn both_sides_stand_out_on_every_square_marked_or_not() {
    for (name, Theme { paints, .. }) in measurable() {
        for square in
            TINTS.iter().flat_map(|&tint| [false, true].map(|dark| paints.square(dark, tint)))
        {
            for side in Side::BOTH {
                assert_contrast(paints.body(side), square, PIECE_CONTRAST, &name);
            }
        }
    }
}

/// The default palette of xterm, and that of the Linux console.
const XTERM: [u32; 16] = [
    0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f,
    0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];
const VGA: [u32; 16] = [
    0x000000, 0xaa0000, 0x00aa00, 0xaa5500, 0x0000aa, 0xaa00aa, 0x00aaaa, 0xaaaaaa, 0x555555,
    0xff5555, 0x55ff55, 0xffff55, 0x5555ff, 0xff55ff, 0x55ffff, 0xffffff,
];

fn in_palette(colour: Color, palette: [u32; 16]) -> Color {
    use Color::*;
    let dull = [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray];
    let bright =
        [DarkGray, LightRed, LightGreen, LightYellow, LightBlue, LightMagenta, LightCyan, White];
    let index = dull.iter().chain(&bright).position(|&named| named == colour);
    Color::from_u32(palette[index.expect("one of the 16")])
}

#[test]
fn both_sides_stand_out_in_the_usual_palettes_of_16_colours() {
    let cases =
        [(Depth::Ansi, XTERM, PIECE_CONTRAST), (Depth::Ansi, VGA, 2.7), (Depth::Console, VGA, 2.7)];
    for (depth, palette, least) in cases {
        let paints = theme(ThemeName::Wood, depth, true).paints;
        for (tint, dark) in TINTS.iter().flat_map(|&tint| [(tint, false), (tint, true)]) {
            for side in Side::BOTH {
                let pair = [paints.body(side), paints.under(Some(side), dark, tint)];
                let [piece, square] = pair.map(|colour| in_palette(colour, palette));
                assert_contrast(piece, square, least, &format!("{depth:?}"));
            }
        }
    }
}

#[test]
fn the_badge_of_either_side_stands_out_from_the_page() {
    for (name, theme) in measurable() {
        let [white, black] = Side::BOTH.map(|side| theme.side(side).bg.unwrap());
        assert_contrast(white, theme.base.bg.unwrap(), 2.5, &name);
        assert_contrast(black, theme.base.bg.unwrap(), 2.5, &name);
        assert_contrast(white, black, TEXT_CONTRAST, &name);
    }
}

#[test]
fn light_dark_and_tinted_squares_differ() {
    for (name, Theme { paints, .. }) in measurable() {
        let plain = [false, true].map(|dark| paints.square(dark, None));
        assert_contrast(plain[0], plain[1], 1.5, &name);
        for dark in [false, true] {
            assert!(
                TINTS[1..].iter().all(|&tint| !plain.contains(&paints.square(dark, tint))),
                "{name}"
            );
        }
    }
}

#[test]
fn the_text_of_the_interface_is_legible() {
    for (name, theme) in measurable() {
        for style in text_styles(&theme).map(|style| theme.base.patch(style)) {
            assert_contrast(style.fg.unwrap(), style.bg.unwrap(), TEXT_CONTRAST, &name);
        }
        for style in Side::BOTH.map(|side| theme.piece_style(side)) {
            assert_contrast(style.fg.unwrap(), style.bg.unwrap(), TEXT_CONTRAST, &name);
        }
    }
}

#[test]
fn the_text_on_the_board_is_legible() {
    for (name, Theme { paints, .. }) in measurable() {
        assert_contrast(paints.label, paints.frame, TEXT_CONTRAST, &name);
        let signals = SIGNALS.map(|signal| paints.signal(signal));
        let squares = TINTS.map(|tint| paints.square(true, tint));
        let pieces = Side::BOTH.map(|side| [paints.body(side), paints.shade(side)]);
        for &ground in signals.iter().chain(&squares).chain(pieces.as_flattened()) {
            assert_contrast(paints.ink_on(ground), ground, TEXT_CONTRAST, &name);
        }
        for badge in signals {
            assert_contrast(paints.body(Side::Black), badge, TEXT_CONTRAST, &name);
        }
    }
}

#[test]
fn without_colour_no_style_sets_any() {
    let theme = theme(ThemeName::Wood, Depth::None, true);
    let others = [theme.border, theme.piece_style(Side::White), theme.piece_style(Side::Black)];
    for style in text_styles(&theme).into_iter().chain(others) {
        assert_eq!((style.fg, style.bg), (None, None));
    }
    for &kind in GameKind::BOTH.iter().flat_map(|game| game.kinds()) {
        assert_ne!(theme.symbol(kind.of(Side::White)), theme.symbol(kind.of(Side::Black)));
    }
}

#[test]
fn letters_follow_the_language() {
    let mut theme = theme(ThemeName::Wood, Depth::True, false);
    assert_eq!(theme.symbol(Kind::Knight.of(Side::White)), "N");
    theme.letters = damier_rules::Letters::French;
    assert_eq!(theme.symbol(Kind::Knight.of(Side::Black)), "c");
    assert_eq!(theme.symbol(Kind::Pawn.of(Side::White)), "P");
}

#[test]
fn every_choice_is_found_by_its_id() {
    assert!(ThemeName::ALL.iter().all(|&name| ThemeName::from_id(name.id()) == Some(name)));
    assert!(Pieces::ALL.iter().all(|&pieces| Pieces::from_id(pieces.id()) == Some(pieces)));
    assert_eq!(ThemeName::from_id("teak"), None);
}

#[test]
#[cfg(unix)]
fn the_terminal_is_read_from_the_environment() {
    let cases = [
        ("", Depth::Ansi, true),
        ("TERM=xterm-256color LANG=fr_FR.utf8", Depth::Indexed, true),
        ("TERM=xterm COLORTERM=truecolor LANG=en_GB.UTF-8", Depth::True, true),
        ("TERM=screen COLORTERM=truecolor STY=7.pts-0.pc", Depth::Indexed, true),
        ("TERM=xterm-kitty", Depth::Indexed, true),
        ("TERM=linux LANG=C", Depth::Console, false),
        ("TERM=dumb COLORTERM=truecolor", Depth::None, true),
        ("COLORTERM=24bit NO_COLOR=1", Depth::None, true),
        ("COLORTERM=24bit NO_COLOR=", Depth::True, true),
        ("LC_ALL=POSIX LANG=C.UTF-8", Depth::Ansi, false),
        ("LC_ALL= LC_CTYPE=UTF-8 LANG=fr_FR.ISO-8859-1", Depth::Ansi, true),
    ];
    for (variables, depth, unicode) in cases {
        let env = damier_app::locale::environment(variables);
        assert_eq!(Capabilities::detect(env), Capabilities { depth, unicode }, "{variables}");
    }
}
