//! Check, and the three ways out: flee, block and take.

use damier_rules::chess::Position;
use damier_rules::{Rules, Side, Status, Way};

use super::diagram;
use crate::support::{after, at, set};

/// Fleeing, blocking and taking.
#[track_caller]
fn ways(position: &Position) -> [Way; 3] {
    let check = position.check().expect("a check");
    [check.flee, check.block, check.take]
}

fn open(squares: &str) -> Way {
    Way::Open(set(squares))
}

#[test]
fn a_king_that_is_not_attacked_is_not_in_check() {
    let start = Position::default();
    assert_eq!((start.check(), start.in_check(), start.status().id()), (None, false, "ongoing"));
    assert_eq!(start.status().ending(), None);
}

#[test]
fn a_check_is_answered_by_fleeing_blocking_or_taking() {
    let position = diagram(
        Side::White,
        "
        . . . . . . . k
        . . . . . . . .
        R . . . r . . .
        . . . . . . . .
        . . . . . . . .
        . . N . . . . .
        . . . . . . . .
        . . . . K . . .",
    );
    let check = position.check().unwrap();
    assert_eq!((check.king, check.attackers), (at("e1"), set("e6")));
    assert_eq!(ways(&position), [open("d1 d2 f1 f2"), open("c3"), open("a6")]);
    assert_eq!((position.status(), position.status().id()), (Status::Check, "check"));
    assert_eq!(position.pass(), None);
}

#[test]
fn a_back_rank_mate_is_out_of_everyones_reach() {
    let position = diagram(
        Side::White,
        "
        . . . . . . . k
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . P P P
        . r . . . . K .",
    );
    assert_eq!(ways(&position), [Way::Surrounded, Way::OutOfReach, Way::OutOfReach]);
}

#[test]
fn a_knights_check_cannot_be_blocked() {
    let position = diagram(
        Side::White,
        "
        . . . . . . . k
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . n P P
        . . . . . . R K",
    );
    assert_eq!(ways(&position), [Way::Surrounded, Way::NoGap, Way::OutOfReach]);
}

#[test]
fn a_king_may_take_an_attacker_unless_it_is_protected() {
    let position = diagram(
        Side::White,
        "
        . . . . . . . k
        . . . . . . . .
        . . b . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . q .
        . . . . . . . K",
    );
    assert_eq!(ways(&position), [Way::Surrounded, Way::NoGap, Way::Protected(at("c6"))]);
    let unprotected = super::fen("7k/8/8/8/8/8/6q1/7K w");
    assert_eq!(ways(&unprotected), [Way::Surrounded, Way::NoGap, open("h1")]);
}

#[test]
fn only_the_king_can_answer_a_double_check() {
    let position = diagram(
        Side::White,
        "
        R . . . r . . k
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . n . .
        R . . . . . . .
        . . . . K . . .",
    );
    assert_eq!(position.check().unwrap().attackers, set("e8 f3"));
    assert_eq!(ways(&position), [open("d1 f1 f2"), Way::DoubleCheck, Way::DoubleCheck]);
}

#[test]
fn a_pinned_piece_can_neither_block_nor_take() {
    let position = diagram(
        Side::White,
        "
        . . . . . . . k
        . . . . . . . .
        . . . . . . . .
        b . . . . . . .
        . . . . r . . b
        . . N . . . . .
        . . . . . R . .
        . . . . K . . .",
    );
    assert_eq!(ways(&position)[1..], [Way::Pinned(at("f2")), Way::Pinned(at("c3"))]);
}

#[test]
fn a_checking_pawn_may_be_taken_en_passant() {
    let position = diagram(
        Side::Black,
        "
        . . . . . . . k
        . . . p . . . .
        . . . . . . . .
        . . . . P . . .
        . . K . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .",
    );
    assert_eq!(ways(&after(position, "d5"))[2], open("c4 e5"));
}

#[test]
fn a_pinned_pawn_may_not_take_the_checking_pawn_en_passant() {
    let position = diagram(
        Side::Black,
        "
        . . . . r . . k
        . . . p . . . .
        . . p . . . . .
        . . . . P . . .
        . . . . K . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .",
    );
    assert_eq!(ways(&after(position, "d5"))[2], Way::Pinned(at("e5")));
}

#[test]
fn en_passant_is_no_answer_to_a_check_that_the_pawn_uncovered() {
    let position = diagram(
        Side::Black,
        "
        . . b . . . . k
        . . . p . . . .
        . . . . . . . .
        . . . . P . . .
        . . . . . . . .
        . . . . . . . K
        . . . . . . . .
        . . . . . . . .",
    );
    assert_eq!(ways(&after(position, "d5"))[1..], [open("e5"), Way::OutOfReach]);
}
