//! Pointing at a capture, landing by landing or by its destination.

use damier_rules::draughts::Position;
use damier_rules::{Entry, Rules, Side, Squares};

use super::{diagram, fen};
use crate::support::{legal, point, set};

/// The squares that may be pointed at next.
#[track_caller]
fn next(position: &Position, squares: &str) -> Squares {
    match point(position, squares) {
        Entry::Continue { next, .. } => next,
        other => panic!("{squares}: {other:?}"),
    }
}

#[track_caller]
fn assert_enters(position: &Position, squares: &str, text: &str) {
    assert_eq!(point(position, squares), Entry::Done(legal(position, text)));
}

#[track_caller]
fn rule(position: &Position, squares: &str) -> &'static str {
    match point(position, squares) {
        Entry::Refused(refusal) => refusal.id(),
        other => panic!("{squares}: {other:?}"),
    }
}

#[test]
fn a_capture_is_entered_by_each_landing_or_by_its_destination() {
    let position = fen("W:W32,45:B28,18,8");
    assert_eq!(
        ["", "32", "32 23", "32 23 12"].map(|so_far| next(&position, so_far)),
        ["32", "23", "12", "3"].map(set)
    );
    for squares in ["32 23 12 3", "32 3", "32 23 3"] {
        assert_enters(&position, squares, "32x3");
    }
}

#[test]
fn a_square_that_is_a_landing_and_a_destination_counts_as_the_landing() {
    let position = diagram(
        Side::White,
        "
         1    .   .   .   .   .
         6  .   .   .   .   .
        11    .   .   .   .   .
        16  .   .   .   .   b
        21    b   .   .   .   W
        26  .   .   b   .   .
        31    b   .   .   .   .
        36  .   .   .   .   .
        41    .   .   .   .   .
        46  .   .   .   .   .",
    );
    assert_eq!(next(&position, "25 14"), set("37"));
    assert_enters(&position, "25 14 37 26 17", "25x17");
    assert_enters(&position, "25 3 26 37 14", "25x14");
    assert_enters(&position, "25 3 14", "25x14");
}

#[test]
fn a_second_click_on_the_piece_is_a_capture_that_ends_there() {
    let position = diagram(
        Side::White,
        "
         1    .   .   .   .   .
         6  .   .   .   .   b
        11    .   .   .   .   .
        16  .   .   .   .   .
        21    .   .   .   .   .
        26  .   b   b   .   .
        31    .   .   .   .   .
        36  .   b   b   .   .
        41    .   w   .   .   .
        46  .   .   .   .   .",
    );
    for squares in ["42 42", "42 31 22 33 42", "42 33 22 31 42", "42 31 42"] {
        assert_enters(&position, squares, "42x42");
    }
}

#[test]
fn a_destination_that_two_captures_reach_is_a_choice() {
    let position = diagram(
        Side::White,
        "
         1    .   .   .   .   .
         6  .   .   .   .   .
        11    .   W   .   .   .
        16  .   b   .   .   .
        21    .   .   .   .   .
        26  .   b   .   .   .
        31    .   .   .   b   .
        36  .   .   .   .   .
        41    .   b   .   .   .
        46  .   .   .   .   .",
    );
    let Entry::Choose(choices) = point(&position, "12 30") else { panic!("a choice") };
    let mut taken: Vec<Squares> = choices.iter().map(|&mv| position.taken(mv)).collect();
    taken.sort_by_key(|taken| taken.iter().collect::<Vec<_>>());
    assert_eq!(taken, [set("42 34 17"), set("34 27 17")]);
    assert_enters(&position, "12 21 30", "12x21x43x30");
    assert_enters(&position, "12 26 48 30", "12x26x48x30");
}

#[test]
fn a_square_that_is_visited_twice_ends_the_capture_the_second_time() {
    let position = diagram(
        Side::White,
        "
         1    .   .   .   .   .
         6  .   w   .   .   .
        11    .   b   .   .   .
        16  .   .   .   .   .
        21    .   b   b   .   .
        26  .   .   .   .   .
        31    .   b   b   .   .
        36  .   .   .   .   .
        41    .   .   .   .   .
        46  .   .   .   .   .",
    );
    assert_eq!(next(&position, "7 18"), set("27 29"));
    for squares in ["7 18 27 38 29 18", "7 18 29 38 27 18", "7 18 18"] {
        assert_enters(&position, squares, "7x18");
    }
}

#[test]
fn a_hop_onto_a_route_that_takes_too_few_is_refused_at_once() {
    let position = fen("W:W32,45:B28,18,8,40,30");
    assert_eq!(rule(&position, "45 34"), "must-capture-most");
    assert_eq!(rule(&position, "45 25"), "must-capture-most");
}

#[test]
fn a_wrong_square_in_mid_capture_is_explained() {
    let position = fen("W:W32:B28,18,8,7,19");
    assert_eq!(rule(&position, "32 12"), "capture-unfinished");
    assert_eq!(rule(&position, "32 23 14"), "must-capture-most");
    assert_eq!(rule(&position, "32 23 32"), "jump-twice");
    assert_eq!(rule(&position, "32 23 22"), "not-diagonal");
    assert_eq!(rule(&position, "32 23 18"), "occupied");

    let position = fen("W:W43:B38,28,18,8");
    assert_eq!(rule(&position, "43 32 27"), "capture-unfinished");
    assert_eq!(rule(&position, "43 32 12"), "capture-unfinished");
}
