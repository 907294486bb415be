//! How men and kings move and capture.

use damier_rules::draughts::Position;
use damier_rules::{Kind, Remark, Rules, Side, Squares};

use super::{diagram, fen};
use crate::support::{after, at, legal, moves, path, reach, set};

#[test]
fn a_man_steps_one_square_diagonally_forward() {
    let position = diagram(
        Side::White,
        "
         1    .   .   .   .   .
         6  .   .   .   .   .
        11    .   .   .   .   .
        16  .   .   .   b   .
        21    .   .   .   .   .
        26  .   .   .   .   .
        31    .   w   .   .   .
        36  .   .   .   .   .
        41    .   .   .   .   w
        46  .   .   .   .   .",
    );
    assert_eq!(moves(&position), ["32-27", "32-28", "45-40"]);
    assert_eq!(moves(&position.pass().unwrap()), ["19-23", "19-24"]);
    assert_eq!((position.obliged(), position.check()), (Squares::NONE, None));
}

#[test]
fn a_man_captures_forward_or_backward_and_must() {
    let position = diagram(
        Side::White,
        "
         1    .   .   .   .   .
         6  .   .   .   .   .
        11    .   .   .   .   .
        16  .   .   .   .   .
        21    .   .   b   .   .
        26  .   .   w   .   .
        31    .   .   b   .   .
        36  .   .   .   .   .
        41    .   .   .   .   w
        46  .   .   .   .   .",
    );
    assert_eq!(moves(&position), ["28x19", "28x39"]);
    assert_eq!(position.obliged(), set("28"));
    assert_eq!(position.remark(legal(&position, "28x19")), None);
    assert_eq!(position.remark(legal(&position, "28x39")), Some(Remark::BackwardCapture));
    let black = position.pass().unwrap();
    assert_eq!(black.remark(legal(&black, "23x32")), None);
    assert_eq!(black.remark(legal(&black, "33x22")), Some(Remark::BackwardCapture));
}

#[test]
fn a_king_flies_along_its_diagonals() {
    let position = diagram(
        Side::White,
        "
         1    .   .   .   .   .
         6  b   .   .   .   .
        11    .   .   .   .   .
        16  .   .   .   .   .
        21    .   .   .   .   .
        26  .   .   W   .   .
        31    .   .   .   .   .
        36  .   w   .   .   .
        41    .   .   .   .   .
        46  .   .   .   .   .",
    );
    assert_eq!(reach(&position, "28"), set("32 23 19 14 10 5 22 17 11 33 39 44 50"));
    assert_eq!(position.remark(legal(&position, "28-50")), None);
    assert_eq!(position.becomes(legal(&position, "28-5")), None);
}

#[test]
fn a_king_takes_at_any_distance_and_lands_on_any_free_square_behind() {
    let position = diagram(
        Side::White,
        "
         1    .   .   .   .   .
         6  .   .   .   .   w
        11    .   .   .   .   .
        16  .   .   .   .   .
        21    .   .   .   .   .
        26  .   .   b   .   .
        31    .   .   .   .   .
        36  .   .   .   .   .
        41    .   .   .   .   .
        46  W   .   .   .   .",
    );
    assert_eq!(moves(&position), ["46x14", "46x19", "46x23"]);
}

#[test]
fn the_capture_that_takes_the_most_is_compulsory_and_may_turn_corners() {
    let position = diagram(
        Side::White,
        "
         1    .   .   .   .   .
         6  .   .   .   .   .
        11    .   .   .   .   .
        16  .   .   b   .   .
        21    .   .   .   .   .
        26  .   .   b   .   .
        31    .   w   .   .   .
        36  .   .   .   .   B
        41    .   .   .   .   w
        46  .   .   .   .   .",
    );
    assert_eq!(moves(&position), ["32x12"]);
    let capture = legal(&position, "32x12");
    assert_eq!(position.taken(capture), set("28 18"));
    assert_eq!(position.routes(capture), [path("32 23 12")]);
    assert_eq!(position.after(capture).to_string(), "B:W12,45:BK40");
}

#[test]
fn kings_and_men_count_alike_as_takers_and_as_taken() {
    let position = diagram(
        Side::White,
        "
         1    .   .   .   .   .
         6  .   .   .   .   .
        11    .   .   .   .   .
        16  .   .   .   .   b
        21    .   .   .   .   W
        26  .   .   B   .   .
        31    .   w   .   .   .
        36  .   .   .   .   .
        41    .   .   .   .   .
        46  .   .   .   .   .",
    );
    assert_eq!(moves(&position), ["25x14", "25x3", "25x9", "32x23"]);
}

#[test]
fn a_king_must_land_where_it_can_go_on() {
    let position = diagram(
        Side::White,
        "
         1    .   .   .   .   .
         6  .   .   .   .   .
        11    .   .   .   .   .
        16  .   .   .   .   .
        21    .   .   .   b   .
        26  .   .   b   .   .
        31    .   .   .   .   .
        36  .   .   .   .   .
        41    .   .   .   .   .
        46  W   .   .   .   .",
    );
    assert_eq!(moves(&position), ["46x30", "46x35"]);
}

#[test]
fn a_taken_piece_stays_and_blocks_until_the_move_ends() {
    let position = diagram(
        Side::White,
        "
         1    .   .   .   .   .
         6  .   .   .   .   .
        11    .   .   .   .   .
        16  .   .   .   .   .
        21    .   .   .   b   .
        26  .   .   b   .   .
        31    .   .   b   b   .
        36  .   W   .   .   .
        41    .   .   .   .   .
        46  .   .   .   .   .",
    );
    assert_eq!(moves(&position), ["37x39", "37x43", "37x48"]);
    assert_eq!(after(position, "37x39").to_string(), "B:WK39:B33");
}

#[test]
fn a_capture_may_end_on_its_start_square_and_its_two_routes_are_one_move() {
    let circle = diagram(
        Side::White,
        "
         1    .   .   .   .   .
         6  .   .   .   .   .
        11    .   .   .   .   .
        16  .   .   b   b   .
        21    .   .   .   .   .
        26  .   .   b   b   .
        31    .   .   w   .   .
        36  .   .   .   .   .
        41    .   .   .   .   .
        46  .   .   .   .   .",
    );
    assert_eq!(moves(&circle), ["33x33"]);
    let mut routes = circle.routes(legal(&circle, "33x33"));
    routes.sort();
    assert_eq!(routes, [path("33 22 13 24 33"), path("33 24 13 22 33")]);
    assert_eq!(after(circle, "33x33").to_string(), "B:W33:B");
    assert_eq!(after(fen("W:WK33:B18,19,28,29"), "33x33").to_string(), "B:WK33:B");
}

#[test]
fn a_capture_may_cross_its_start_square() {
    let position = diagram(
        Side::White,
        "
         1    .   .   .   .   .
         6  .   .   .   .   .
        11    .   .   .   .   .
        16  .   .   .   b   b
        21    .   b   .   .   .
        26  .   .   W   .   .
        31    .   .   b   b   .
        36  .   .   .   .   .
        41    .   .   .   .   .
        46  .   .   .   .   .",
    );
    assert_eq!(position.taken(legal(&position, "28x14x25x39x28x17")), set("19 20 34 33 22"));
}

#[test]
fn a_man_that_ends_on_the_far_row_is_crowned_and_stops_there() {
    let position = diagram(
        Side::White,
        "
         1    .   .   .   .   .
         6  .   .   b   .   .
        11    b   .   w   .   .
        16  .   .   .   .   .
        21    .   .   .   .   .
        26  .   .   .   .   .
        31    .   .   .   .   .
        36  .   .   .   .   .
        41    .   .   .   b   .
        46  .   .   .   .   .",
    );
    let crowning = legal(&position, "13x2");
    assert_eq!(position.becomes(crowning), Some(Kind::FlyingKing));
    assert_eq!(position.remark(crowning), None);
    assert_eq!(after(position, "13x2 44-50").to_string(), "W:WK2:B11,K50");
}

#[test]
fn a_man_that_only_passes_the_far_row_stays_a_man() {
    let position = diagram(
        Side::White,
        "
         1    .   .   .   .   .
         6  .   b   b   .   .
        11    .   .   w   .   .
        16  .   .   .   .   .
        21    .   .   .   .   .
        26  .   .   .   .   .
        31    .   .   .   .   .
        36  .   .   .   .   .
        41    .   .   .   .   .
        46  .   .   .   .   .",
    );
    let capture = legal(&position, "13x11");
    assert_eq!(position.becomes(capture), None);
    assert_eq!(position.remark(capture), Some(Remark::PassedFarRow));
    assert_eq!(position.after(capture).piece_at(at("11")), Some(Kind::Man.of(Side::White)));
}

#[test]
fn a_piece_is_attacked_by_those_that_could_take_it() {
    let position = fen("W:W28,45:B23,K6");
    assert_eq!(position.attackers(at("28"), Side::Black), set("23 6"));
    assert_eq!(position.attackers(at("23"), Side::White), set("28"));
    assert_eq!(position.attackers(at("45"), Side::Black), Squares::NONE);
}

#[test]
fn bitboards_skip_a_bit_after_every_ten_squares() {
    let position = fen("W:WK1,11:B10");
    let of = |kind: Kind, side| position.bitboard(kind.of(side));
    assert_eq!([of(Kind::FlyingKing, Side::White), of(Kind::Man, Side::White)], [1, 1 << 11]);
    assert_eq!([of(Kind::FlyingKing, Side::Black), of(Kind::Man, Side::Black)], [0, 1 << 9]);
    assert_eq!(Position::default().bitboard(Kind::Pawn.of(Side::White)), 0);
}
