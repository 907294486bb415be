//! Castling, and the five things that bar it.

use damier_rules::chess::{Foul, Position};
use damier_rules::{Entry, Remark, Rules, Side};

use super::{diagram, fen};
use crate::support::{after, assert_refused, at, legal, point, reach, refusal, set};

fn all_at_home() -> Position {
    diagram(
        Side::White,
        "
        r . . . k . . r
        p . . . . . . p
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        P . . . . . . P
        R . . . K . . R",
    )
}

#[test]
fn the_king_goes_two_squares_and_the_rook_crosses_it() {
    let castled = |moves| after(all_at_home(), moves);
    assert_eq!(castled("O-O O-O-O"), fen("2kr3r/p6p/8/8/8/8/P6P/R4RK1 w - - 2 2"));
    assert_eq!(castled("O-O-O O-O"), fen("r4rk1/p6p/8/8/8/8/P6P/2KR3R w - - 2 2"));
}

#[test]
fn castling_is_the_kings_two_steps_or_the_king_onto_its_rook() {
    let position = all_at_home();
    let long = legal(&position, "O-O-O");
    assert_eq!(point(&position, "e1 c1"), Entry::Done(long));
    assert_eq!(point(&position, "e1 a1"), Entry::Done(long));
    assert_eq!(["e1c1", "e1a1", "Kc1"].map(|text| legal(&position, text)), [long; 3]);
    let remark = Remark::Castling { rook_from: at("a1"), rook_to: at("d1") };
    assert_eq!(position.remark(long), Some(remark));
}

#[test]
fn a_rook_that_has_moved_loses_its_own_right_only() {
    let position = after(all_at_home(), "Rg1 a6 Rh1 a5");
    let foul = Foul::CastleRightLost { king: at("e1"), rook: at("h1") };
    assert_refused(&position, "O-O", foul, ("castle-right-lost", "e1 h1"));
    legal(&position, "O-O-O");
}

#[test]
fn a_king_that_has_moved_loses_both_rights() {
    let position = after(all_at_home(), "Ke2 a6 Ke1 a5");
    assert_eq!(
        ["O-O", "O-O-O"].map(|text| refusal(&position, text).id()),
        ["castle-right-lost"; 2]
    );
}

#[test]
fn a_rook_that_was_taken_at_home_leaves_no_right() {
    let position = diagram(
        Side::Black,
        "
        . . . . k . . .
        . b . . . . . .
        . . . . . . . .
        . . . . . . . R
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . K . . R",
    );
    assert_eq!(refusal(&after(position, "Bxh1 Rxh1 Kd8"), "O-O").id(), "castle-right-lost");
}

#[test]
fn nothing_may_stand_between_king_and_rook() {
    let position = diagram(
        Side::White,
        "
        . . . . k . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        R N . . K . . .",
    );
    assert_refused(
        &position,
        "O-O-O",
        Foul::CastleBlocked { by: set("b1") },
        ("castle-blocked", "b1"),
    );
}

#[test]
fn a_king_may_not_castle_out_of_check() {
    let position = diagram(
        Side::White,
        "
        . . . . k . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . b . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . K . . R",
    );
    let foul = Foul::CastleInCheck { king: at("e1"), by: set("b4") };
    assert_refused(&position, "O-O", foul, ("castle-in-check", "e1 b4"));
}

#[test]
fn a_king_may_not_cross_or_land_on_an_attacked_square() {
    let position = diagram(
        Side::White,
        "
        . . r . k r . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        R . . . K . . R",
    );
    let through = Foul::CastleThroughCheck { crossed: at("f1"), by: set("f8") };
    assert_refused(&position, "O-O", through, ("castle-through-check", "f1 f8"));
    let into = Foul::CastleIntoCheck { to: at("c1"), by: set("c8") };
    assert_refused(&position, "O-O-O", into, ("castle-into-check", "c1 c8"));
    assert_eq!(reach(&position, "e1"), set("d1 d2 e2"));
}

#[test]
fn the_rook_may_be_attacked_or_cross_an_attacked_square() {
    let position = diagram(
        Side::White,
        "
        r r . . k . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        R . . . K . . .",
    );
    assert_eq!(after(position, "O-O-O"), fen("rr2k3/8/8/8/8/8/8/2KR4 b q - 1 1"));
}

#[test]
fn only_a_king_at_home_asks_to_castle() {
    let position = diagram(
        Side::White,
        "
        . . . k . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . K R . . N",
    );
    assert_eq!(refusal(&position, "d1b1").id(), "wrong-shape");
    assert_eq!(position.remark(legal(&position, "e1g1")), None);
    assert_eq!(refusal(&fen("4k3/8/8/8/8/8/8/4K2N w"), "e1h1").id(), "own-piece");
    assert_eq!(refusal(&fen("4k3/8/8/8/8/8/8/4K3 w"), "e1h1").id(), "wrong-shape");
}
