//! The drawing shows every fact, with or without colour, and knows which of its parts change.

use std::collections::HashSet;

use damier_app::settings::{Numbers, ThemeName};
use damier_rules::{GameKind, Kind, Side, Square};

use super::*;
use crate::view::samples::{MARKS, near, random_scene, scene};
use crate::view::{Meaning, Scene, Tint};

const WOOD: Look = Look { colours: &Colours::WOOD, numbers: Numbers::Empty };
/// The board of an 80x24 window.
const SMALL: Dimensions = Dimensions { square: (40, 38), frame: (20, 19), bottom: Side::White };

fn window(game: GameKind, square: Square) -> PixelRect {
    let (column, row) = (u32::from(square.file()), u32::from(game.size() - 1 - square.rank()));
    PixelRect { x: 20 + 40 * column, y: 19 + 38 * row, width: 40, height: 38 }
}

fn seen(scene: &Scene, square: Square, look: Look) -> Vec<[u8; 3]> {
    Drawing::board(scene, SMALL, look).pixels(window(scene.game, square)).colours
}

/// How many pixels plainly differ.
fn difference(a: &[[u8; 3]], b: &[[u8; 3]]) -> usize {
    a.iter().zip(b).filter(|(a, b)| (0..3).any(|part| a[part].abs_diff(b[part]) > 40)).count()
}

fn assert_all_differ(pictures: &[Vec<[u8; 3]>], least: usize) {
    for (index, a) in pictures.iter().enumerate() {
        for (other, b) in pictures[..index].iter().enumerate() {
            assert!(difference(a, b) >= least, "{index} and {other}: {}", difference(a, b));
        }
    }
}

#[test]
fn small_pieces_differ_in_a_twentieth_of_their_square_at_least() {
    for game in GameKind::BOTH {
        let pieces = game.kinds().iter().flat_map(|kind| Side::BOTH.map(|side| kind.of(side)));
        let pictures =
            pieces.map(|piece| seen(&scene(game, &[(near(0, 0), piece)]), near(0, 0), WOOD));
        assert_all_differ(&pictures.collect::<Vec<_>>(), 40 * 38 / 20);
    }
}

#[test]
fn outlines_stand_out_from_every_square_and_names_from_the_frame() {
    let luminance = |Colour([red, green, blue, _])| {
        let light = |part: u8| ((f32::from(part) / 255.0 + 0.055) / 1.055).powf(2.4);
        0.2126 * light(red) + 0.7152 * light(green) + 0.0722 * light(blue) + 0.05
    };
    let contrast = |a, b| f32::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
    let tints =
        [None, Some(Tint::Last), Some(Tint::Picked), Some(Tint::Danger), Some(Tint::Advice)];
    for colours in ThemeName::ALL.map(Colours::of) {
        assert!(contrast(colours.label, colours.frame) >= 4.5);
        let [white, black] = Side::BOTH.map(|side| colours.wood(side));
        assert!(contrast(white.body, black.body) >= 7.0);
        for square in
            tints.into_iter().flat_map(|tint| [true, false].map(|dark| colours.square(dark, tint)))
        {
            assert!(
                contrast(white.edge, square).min(contrast(black.edge, square)) >= 3.0,
                "{square:?}"
            );
        }
    }
}

#[test]
fn every_mark_has_a_shape_of_its_own() {
    for game in GameKind::BOTH {
        for pieces in [&[][..], &[(near(0, 0), game.kinds()[1].of(Side::White))]] {
            let outlines = |mark: fn(&mut _, _)| {
                let mut scene = scene(game, pieces);
                mark(&mut scene.marks, near(0, 0));
                let shapes = Drawing::board(&scene, SMALL, WOOD).shapes.into_iter();
                let here = shapes.filter(|shape| shape.reach().meets(window(game, near(0, 0))));
                here.map(|shape| Shape { colour: Colour::BLACK, ..shape }.fingerprint()).collect()
            };
            let all: HashSet<Vec<u64>> =
                MARKS.map(outlines).into_iter().chain([outlines(|_, _| {})]).collect();
            assert_eq!(all.len(), MARKS.len() + 1);
        }
    }
}

#[test]
fn an_arrow_shows_its_meaning_and_its_direction_in_every_theme() {
    for colours in ThemeName::ALL.map(Colours::of) {
        let ends = [(near(0, 0), near(1, 1)), (near(1, 1), near(0, 0))];
        let meanings = [Meaning::Move, Meaning::Hint, Meaning::Danger];
        let arrows = meanings.into_iter().flat_map(|meaning| ends.map(|ends| meaning.arrow(ends)));
        let pictures = arrows.map(|arrow| {
            let mut scene = scene(GameKind::Draughts, &[]);
            scene.marks.arrows.push(arrow);
            [arrow.from.min(arrow.to), arrow.from.max(arrow.to)]
                .map(|square| seen(&scene, square, Look { colours, ..WOOD }))
                .concat()
        });
        assert_all_differ(&pictures.collect::<Vec<_>>(), 100);
    }
}

#[test]
fn numbers_follow_their_setting_and_can_be_hidden() {
    let mut scene = scene(GameKind::Draughts, &[(near(0, 0), Kind::Man.of(Side::White))]);
    let is_numbered = |scene: &Scene, numbers| {
        let bare = Look { numbers: Numbers::None, ..WOOD };
        [near(0, 0), near(1, 1)]
            .map(|at| seen(scene, at, Look { numbers, ..WOOD }) != seen(scene, at, bare))
    };
    assert_eq!(is_numbered(&scene, Numbers::Empty), [false, true]);
    assert_eq!(is_numbered(&scene, Numbers::All), [true, true]);
    scene.marks.hides_names = true;
    assert_eq!(is_numbered(&scene, Numbers::All), [false, false]);
}

#[test]
fn a_square_keeps_its_fingerprint_only_while_it_keeps_its_pixels() {
    let (mut rng, mut kept) = (fastrand::Rng::with_seed(12), 0);
    for game in GameKind::BOTH.repeat(4) {
        let before = random_scene(game, &mut rng);
        let other = random_scene(game, &mut rng);
        let mut after = Scene { floating: other.floating, ..before.clone() };
        after.marks.arrows = other.marks.arrows;
        rng.choice(MARKS).unwrap()(&mut after.marks, near(0, 0));
        let windows: Vec<PixelRect> = game.squares().iter().map(|at| window(game, at)).collect();
        let [before, after] = [before, after].map(|scene| Drawing::board(&scene, SMALL, WOOD));
        let prints = before.fingerprints(&windows).into_iter().zip(after.fingerprints(&windows));
        for (&window, _) in windows.iter().zip(prints).filter(|(_, (old, new))| old == new) {
            assert_eq!(before.pixels(window), after.pixels(window));
            kept += 1;
        }
    }
    assert!(kept > 200, "{kept}");
}

#[test]
fn the_svg_holds_every_shape_and_nothing_that_two_on_a_page_would_share() {
    let scene = random_scene(GameKind::Chess, &mut fastrand::Rng::with_seed(3));
    let drawing = Drawing::diagram(&scene, Side::Black, WOOD);
    let svg = drawing.svg();
    assert_eq!(svg.matches("<path ").count(), drawing.shapes.len());
    assert!(["id=", "href", "<style", "NaN", "inf"].iter().all(|word| !svg.contains(word)));
}
