//! The board fits, shows every fact without colour, and survives any size.

use std::collections::HashSet;

use damier_app::settings::{Numbers, Pieces, ThemeName};
use damier_rules::{GameKind, Kind, Letters, Side};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

use super::sprite::{Medium, SPRITES};
use super::*;
use crate::tui::theme::{Capabilities, Depth, Mosaics};
use crate::view::samples::{MARKS, near, random_scene, scene};
use crate::view::{BoardPoint, Floating, Marks, Meaning, ascii_diagram};

fn theme(pieces: Pieces, depth: Depth, unicode: bool) -> Theme {
    Theme::new(ThemeName::Wood, pieces, Capabilities { depth, unicode })
}

/// One theme for each way of drawing.
fn looks() -> [Theme; 10] {
    [
        theme(Pieces::Auto, Depth::True, true),
        theme(Pieces::Glyphs, Depth::Indexed, true),
        theme(Pieces::Blocks, Depth::True, true),
        theme(Pieces::Auto, Depth::Ansi, true),
        theme(Pieces::Auto, Depth::True, false),
        theme(Pieces::Auto, Depth::None, true),
        theme(Pieces::Auto, Depth::None, false),
        theme(Pieces::Auto, Depth::Console, true),
        finer(Mosaics::Sextants),
        finer(Mosaics::Octants),
    ]
}

fn finer(mosaics: Mosaics) -> Theme {
    let mut theme = theme(Pieces::Auto, Depth::True, true);
    theme.mosaics = mosaics;
    theme
}

fn with_rows(game: GameKind, rows: u16) -> Geometry {
    let height = rows * u16::from(game.size()) + 2;
    Geometry::fit(game, Side::White, Rect::new(0, 0, height * 3, height)).unwrap()
}

fn drawn(scene: &Scene, geometry: Geometry, theme: &Theme) -> Buffer {
    let mut buf = Buffer::empty(geometry.area());
    draw(scene, geometry, theme, &mut buf);
    buf
}

/// The characters in `rect`, with a backquote after each reversed one.
fn shapes(buf: &Buffer, rect: Rect) -> String {
    let reversed = |at: Position| buf[at].modifier.contains(Modifier::REVERSED);
    rect.positions()
        .flat_map(|at| [buf[at].symbol(), if reversed(at) { "`" } else { "" }])
        .collect()
}

#[test]
fn the_usual_windows_get_the_largest_squares_that_fit() {
    for (width, height, rows) in
        [(80, 24, [2, 2]), (120, 40, [4, 3]), (160, 50, [5, 4]), (200, 60, [7, 5])]
    {
        let area = Rect::new(0, 0, width - 30, height - 2);
        let fit = |game| Geometry::fit(game, Side::White, area).unwrap().rows();
        assert_eq!(GameKind::BOTH.map(fit), rows, "{width}x{height}");
    }
    assert_eq!(Geometry::fit(GameKind::Chess, Side::White, Rect::new(0, 0, 17, 9)), None);
}

#[test]
fn a_click_lands_on_the_square_that_is_drawn_there() {
    for (game, bottom) in
        GameKind::BOTH.into_iter().flat_map(|game| Side::BOTH.map(|side| (game, side)))
    {
        let area = Rect::new(3, 1, 91, 37);
        let geometry = Geometry::fit(game, bottom, area).unwrap();
        assert_eq!(geometry.area().intersection(area), geometry.area());
        for at in area.positions() {
            let drawn = geometry.squares().find(|(_, rect)| rect.contains(at));
            assert_eq!(geometry.square_at(at), drawn.map(|(square, _)| square));
        }
        let (corner, inner) = (geometry.rect_of(near(-3, -3)), geometry.inner());
        let bottom_left = corner.x == inner.x && corner.bottom() == inner.bottom();
        let top_right = corner.right() == inner.right() && corner.y == inner.y;
        assert!(bottom.pick(bottom_left, top_right));
    }
}

#[test]
fn no_two_pieces_look_alike() {
    for (look, theme) in looks().iter().enumerate() {
        for (game, rows) in
            GameKind::BOTH.into_iter().flat_map(|game| (1..=8).map(move |rows| (game, rows)))
        {
            let pieces = game.kinds().iter().flat_map(|kind| Side::BOTH.map(|side| kind.of(side)));
            let pictures = pieces.map(|piece| {
                let mut buf = Buffer::empty(Rect::new(0, 0, 2 * rows + 1, rows));
                draw_piece(piece, buf.area, true, theme, &mut buf);
                buf
            });
            assert_eq!(
                pictures.collect::<HashSet<_>>().len(),
                game.kinds().len() * 2,
                "{look} {rows}"
            );
        }
    }
}

#[test]
fn every_mark_has_a_shape_of_its_own() {
    let at = near(0, 0);
    for (look, theme) in looks().iter().enumerate() {
        for (game, rows) in [(GameKind::Chess, 2), (GameKind::Draughts, 2), (GameKind::Chess, 4)] {
            let geometry = with_rows(game, rows);
            let rect = marks::cursor_room(at, geometry);
            for pieces in [&[][..], &[(at, game.kinds()[1].of(Side::White))]] {
                let mut seen =
                    HashSet::from([shapes(&drawn(&scene(game, pieces), geometry, theme), rect)]);
                for (index, mark) in MARKS.iter().enumerate() {
                    let mut scene = scene(game, pieces);
                    mark(&mut scene.marks, at);
                    let is_new = seen.insert(shapes(&drawn(&scene, geometry, theme), rect));
                    assert!(
                        is_new,
                        "mark {index} in look {look}, {game:?} on {rows} rows, {pieces:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn marks_combine_on_the_smallest_square() {
    let (game, at) = (GameKind::Chess, near(0, 0));
    let mut scene = scene(game, &[(at, Kind::King.of(Side::White))]);
    scene.marks = Marks {
        cursor: Some(at),
        picked: Some(at),
        check: at.into(),
        fault: at.into(),
        ..scene.marks
    };
    let geometry = with_rows(game, 2);
    let square = shapes(&drawn(&scene, geometry, &looks()[0]), geometry.rect_of(at));
    assert!("╋?+▲▙".chars().all(|sign| square.contains(sign)), "{square}");
}

#[test]
fn all_numbers_show_under_anything_but_a_small_star() {
    let game = GameKind::Draughts;
    let kinds = game.kinds().iter().cycle();
    let pieces = game.squares().iter().zip(kinds).map(|(at, kind)| (at, kind.of(Side::White)));
    let mut scene = scene(game, &pieces.take(40).collect::<Vec<_>>());
    MARKS
        .iter()
        .zip(game.squares().iter().skip(33))
        .for_each(|(mark, at)| mark(&mut scene.marks, at));
    for mut theme in looks() {
        theme.numbers = Numbers::All;
        for geometry in (2..=6).map(|rows| with_rows(game, rows)) {
            let buf = drawn(&scene, geometry, &theme);
            let is_small = geometry.rows() == 2;
            let hidden = if is_small { scene.marks.stars } else { Squares::NONE };
            for at in (game.squares() - hidden).iter() {
                assert!(
                    shapes(&buf, geometry.rect_of(at)).contains(&game.square_name(at)),
                    "{at:?}"
                );
            }
        }
    }
}

#[test]
fn men_bear_no_number_unless_all_are_asked_for() {
    let (game, man, empty) = (GameKind::Draughts, near(0, 0), near(1, 1));
    let (scene, geometry) = (scene(game, &[(man, Kind::Man.of(Side::White))]), with_rows(game, 2));
    let numbered = Numbers::ALL.map(|numbers| {
        let mut theme = looks()[0].clone();
        theme.numbers = numbers;
        let buf = drawn(&scene, geometry, &theme);
        [man, empty].map(|at| shapes(&buf, geometry.rect_of(at)).contains(&game.square_name(at)))
    });
    assert_eq!(numbered, [[false, true], [true, true], [false, false]]);
}

#[test]
fn a_draughts_king_wears_gold_at_every_size_and_a_man_never() {
    for (theme, rows) in
        [0, 2].into_iter().flat_map(|look| (2..=8).map(move |rows| (looks()[look].clone(), rows)))
    {
        let wears_gold = [Kind::Man, Kind::FlyingKing].map(|kind| {
            let mut buf = Buffer::empty(Rect::new(0, 0, 2 * rows + 1, rows));
            draw_piece(kind.of(Side::Black), buf.area, true, &theme, &mut buf);
            buf.content
                .iter()
                .any(|cell| cell.fg == theme.paints.signal(crate::view::SignalColour::Gold))
        });
        assert_eq!(wears_gold, [false, true], "{rows}");
    }
}

#[test]
fn a_draughts_step_is_a_sign_between_two_tinted_squares() {
    let (game, theme) = (GameKind::Draughts, &looks()[0]);
    let (geometry, from) = (with_rows(game, 2), near(0, 0));
    for (to, meaning, sign, tint) in [
        (near(1, 1), Meaning::Hint, '↗', Tint::Advice),
        (near(-1, -1), Meaning::Danger, '↙', Tint::Danger),
    ] {
        let mut scene = scene(game, &[(from, Kind::Man.of(Side::White))]);
        scene.marks.arrows.push(meaning.arrow((from, to)));
        let (buf, ends) =
            (drawn(&scene, geometry, theme), [from, to].map(|at| geometry.rect_of(at)));
        assert!(shapes(&buf, ends[0].union(ends[1])).contains(sign));
        let colour = theme.paints.square(true, Some(tint));
        assert!(ends.iter().all(|rect| rect.positions().any(|at| buf[at].bg == colour)));
    }
}

#[test]
fn an_arrow_always_shows_and_hides_no_piece_or_star() {
    let mut rng = fastrand::Rng::with_seed(11);
    for round in 0..600 {
        let (game, theme) = (GameKind::BOTH[round % 2], &looks()[[0, 8, 9][round % 3]]);
        let (geometry, mut scene) = (with_rows(game, rng.u16(2..6)), scene(game, &[]));
        let (files, ranks) = match game {
            GameKind::Chess => rng.choice([(0, 1), (1, 0), (1, 1), (1, 2), (0, 2), (3, 0)]),
            GameKind::Draughts => rng.choice([(1, 1), (2, 2), (3, 3)]),
        }
        .unwrap();
        let turned = |rng: &mut fastrand::Rng, by: i8| if rng.bool() { by } else { -by };
        let (from, to) = (near(0, 0), near(turned(&mut rng, files), turned(&mut rng, ranks)));
        for at in game.squares().iter() {
            match if at == from { 0 } else { rng.u8(..3) } {
                0 => scene.pieces.push((at, rng.choice(game.kinds()).unwrap().of(Side::White))),
                1 => scene.marks.stars |= at,
                _ => {}
            }
        }
        scene.marks.hides_names = true;
        let before = drawn(&scene, geometry, theme);
        scene.marks.arrows.push(Meaning::Hint.arrow((from, to)));
        let after = drawn(&scene, geometry, theme);
        let cells = geometry.inner().positions();
        let changed: Vec<_> =
            cells.filter(|&at| before[at].symbol() != after[at].symbol()).collect();
        assert!(!changed.is_empty(), "round {round}");
        assert!(changed.iter().all(|&at| before[at].symbol() == " "), "round {round}");
    }
}

#[test]
fn finer_blocks_are_drawn_only_where_the_terminal_has_them() {
    let has = |theme: &Theme, rows: u16, blocks: std::ops::RangeInclusive<char>| {
        let mut buf = Buffer::empty(Rect::new(0, 0, 2 * rows + 1, rows));
        draw_piece(Kind::Queen.of(Side::White), buf.area, true, theme, &mut buf);
        shapes(&buf, buf.area).chars().any(|glyph| blocks.contains(&glyph))
    };
    for rows in 2..=8 {
        let found = [Mosaics::None, Mosaics::Sextants, Mosaics::Octants].map(|mosaics| {
            ['\u{1fb00}'..='\u{1fb3b}', '\u{1cd00}'..='\u{1cde5}']
                .map(|blocks| has(&finer(mosaics), rows, blocks))
        });
        assert_eq!(found, [[false, false], [true, false], [false, true]], "{rows}");
    }
}

#[test]
fn after_a_capture_nothing_lies_over_the_man() {
    use damier_rules::Rules;
    let before: damier_rules::draughts::Position = "W:W28:B1,14,23".parse().unwrap();
    let (mv, geometry) = (before.moves()[0], with_rows(GameKind::Draughts, 2));
    let after = before.after(mv);
    let marks = crate::view::position_marks(&after, Some((&before, mv)));
    let buf = drawn(&Scene { marks, ..Scene::of(&after) }, geometry, &looks()[0]);
    let square = shapes(&buf, geometry.rect_of(GameKind::Draughts.square("10").unwrap()));
    assert!(square.contains("▇█▇") && square.contains("▁█▁") && !square.contains('2'), "{square}");
}

#[test]
fn an_arrow_shows_which_way_it_points() {
    let game = GameKind::Chess;
    let steps = (-2..=2).flat_map(|files| (-2..=2).map(move |ranks| near(files, ranks)));
    for theme in [&looks()[0], &looks()[6]] {
        for geometry in [2, 4].map(|rows| with_rows(game, rows)) {
            let arrows = steps.clone().flat_map(|to| [(near(0, 0), to), (to, near(0, 0))]);
            let pictures = arrows.map(|arrow| {
                let mut scene = scene(game, &[]);
                scene.marks.arrows.push(Meaning::Hint.arrow(arrow));
                drawn(&scene, geometry, theme)
            });
            // 24 arrows out, 24 back, and the bare board.
            assert_eq!(pictures.collect::<HashSet<_>>().len(), 49);
        }
    }
}

#[test]
fn a_step_on_small_squares_is_a_sign_that_hides_neither_piece() {
    let signs = ["↙←↖", "↓ ↑", "↘→↗"].map(|signs| signs.chars().collect::<Vec<_>>());
    let steps = (-1..=1i8).flat_map(|files| (-1..=1i8).map(move |ranks| (files, ranks)));
    let (game, pawn) = (GameKind::Chess, Kind::Pawn.of(Side::White));
    for (files, ranks) in steps.filter(|&step| step != (0, 0)) {
        for geometry in [2, 3].map(|rows| with_rows(game, rows)) {
            let (from, to) = (near(0, 0), near(files, ranks));
            let mut scene = scene(game, &[(from, pawn), (to, pawn)]);
            let before = drawn(&scene, geometry, &looks()[0]);
            scene.marks.arrows.push(Meaning::Hint.arrow((from, to)));
            let after = drawn(&scene, geometry, &looks()[0]);
            let sign = signs[(files + 1) as usize][(ranks + 1) as usize];
            assert!(shapes(&after, after.area).contains(sign), "{sign}");
            let mut inked = geometry.inner().positions().filter(|&at| before[at].symbol() != " ");
            assert!(inked.all(|at| before[at].symbol() == after[at].symbol()), "{sign}");
        }
    }
}

#[test]
fn an_arrow_is_signposted_past_a_piece_that_hides_it() {
    let (game, geometry) = (GameKind::Chess, with_rows(GameKind::Chess, 2));
    let mut scene = scene(game, &[(near(0, 1), Kind::Pawn.of(Side::White))]);
    scene.marks.arrows.push(Meaning::Hint.arrow((near(0, 0), near(1, 2))));
    let buf = drawn(&scene, geometry, &looks()[0]);
    let [from, passed] = [near(0, 0), near(0, 1)].map(|at| geometry.rect_of(at));
    assert!(shapes(&buf, from.union(passed)).contains('↑'));
}

#[test]
fn a_floating_piece_starts_and_ends_on_its_squares() {
    let (game, theme) = (GameKind::Chess, &looks()[0]);
    let (geometry, piece) = (with_rows(game, 3), Kind::Knight.of(Side::Black));
    let (from, to) = (near(0, 0), near(-1, 2));
    let floating = |progress| {
        let floating = Some(Floating {
            piece,
            place: BoardPoint::from(from).towards(to.into(), progress),
            lift: 0.0,
        });
        drawn(&Scene { floating, ..scene(game, &[]) }, geometry, theme)
    };
    let resting = [from, to].map(|at| drawn(&scene(game, &[(at, piece)]), geometry, theme));
    assert_eq!([floating(0.0), floating(1.0)], resting);
    assert!(!resting.contains(&floating(0.5)));
}

#[test]
fn any_scene_at_any_size_keeps_to_its_area_and_to_the_terminal() {
    let (mut rng, looks) = (fastrand::Rng::with_seed(5), looks());
    for round in 0..420 {
        let (game, theme) = (GameKind::BOTH[round % 2], &looks[round % looks.len()]);
        let area = Rect::new(rng.u16(..3), rng.u16(..3), rng.u16(..110), rng.u16(..45));
        let scene = random_scene(game, &mut rng);
        let mut buf = Buffer::empty(Rect::new(1, 1, rng.u16(..120), rng.u16(..50)));
        draw_piece(scene.pieces[0].1, area, true, theme, &mut buf);
        if let Some(geometry) = Geometry::fit(game, Side::BOTH[rng.usize(..2)], area) {
            draw(&scene, geometry, theme, &mut buf);
        }
        for (at, cell) in buf.area.positions().map(|at| (at, &buf[at])) {
            let colourless = (cell.fg, cell.bg) == (Color::Reset, Color::Reset);
            assert!(area.contains(at) || (colourless && cell.symbol() == " "));
            assert!(theme.unicode || cell.symbol().is_ascii());
            assert!(theme.depth != Depth::None || colourless);
        }
    }
}

#[test]
fn each_drawing_is_a_whole_square_in_the_characters_of_its_set() {
    for sprite in SPRITES.iter() {
        assert_eq!(sprite.size.width, 2 * sprite.size.height + 1, "{:?}", sprite.figure);
        let allowed = |glyph: char| match sprite.medium {
            Medium::Blocks(blocks::BlockSet::Fine) => {
                ('▀'..='▟').contains(&glyph) || "●•╋+".contains(glyph)
            }
            Medium::Blocks(blocks::BlockSet::Halves) => "▀▄█".contains(glyph),
            Medium::Lines => glyph.is_ascii(),
        };
        assert!(sprite.strokes.iter().all(|stroke| allowed(stroke.glyph)), "{sprite:?}");
    }
}

#[test]
fn the_plain_diagram_turns_with_the_board_and_brackets_its_marks() {
    let pieces =
        [(near(1, -3), Kind::King.of(Side::White)), (near(1, 4), Kind::Rook.of(Side::Black))];
    let mut chess = scene(GameKind::Chess, &pieces);
    chess.marks.check |= near(1, -3);
    let text = ascii_diagram(&chess, Side::Black, Letters::French);
    let lines: Vec<&str> = text.lines().collect();
    assert_eq!(lines[0], "1  .  .  . [R] .  .  .  .");
    assert_eq!(lines[7..], ["8  .  .  .  t  .  .  .  .", "   h  g  f  e  d  c  b  a"]);

    let pieces = [
        (near(-3, -3), Kind::FlyingKing.of(Side::Black)),
        (near(-1, -3), Kind::Man.of(Side::White)),
    ];
    let mut draughts = scene(GameKind::Draughts, &pieces);
    draughts.marks.obliged |= near(-1, -3);
    let text = ascii_diagram(&draughts, Side::White, Letters::English);
    assert_eq!(text.lines().last(), Some(" 46B      [47w]      48        49        50"));
}
