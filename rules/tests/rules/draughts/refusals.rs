//! Each rule that a draughts move can break.

use damier_rules::draughts::{Foul, Position};
use damier_rules::{Entry, Refusal, Rules, Side};

use super::{diagram, fen};
use crate::support::{assert_refused, at, path, refusal, set};

#[test]
fn a_move_starts_from_a_piece_of_ones_own() {
    let start = Position::default();
    assert_refused(&start, "28-23", Refusal::EmptySquare(at("28")), ("empty-square", "28"));
    assert_refused(&start, "19-23", Refusal::NotYourPiece(at("19")), ("not-your-piece", "19"));
}

#[test]
fn a_player_with_no_move_is_told_that_the_game_is_over() {
    for text in ["46-41", "1-7", "hello"] {
        assert_refused(&fen("W:W46:B37,41"), text, Refusal::GameOver, ("game-over", ""));
    }
}

#[test]
fn nothing_is_played_on_a_light_square() {
    let light = at("b1");
    let refusal = Refusal::from(Foul::LightSquare { at: light });
    assert_eq!((refusal.id(), refusal.squares()), ("light-square", light.into()));
    for squares in [vec![light], vec![at("32"), light], vec![at("28"), light]] {
        assert_eq!(Position::default().enter(&squares), Entry::Refused(refusal.clone()));
    }
    assert_eq!(Position::default().piece_at(light), None);
}

#[test]
fn a_piece_lands_only_on_a_free_square() {
    let position = diagram(
        Side::White,
        "
         1    .   .   .   .   .
         6  .   .   .   .   .
        11    .   .   .   .   .
        16  .   .   .   .   .
        21    .   .   b   .   .
        26  .   .   b   .   .
        31    .   w   .   .   .
        36  .   w   .   .   .
        41    .   .   .   .   w
        46  .   .   .   .   .",
    );
    assert_refused(&position, "32-28", Foul::Occupied { to: at("28") }, ("occupied", "28"));
    assert_refused(&position, "32x23", Foul::Occupied { to: at("23") }, ("occupied", "23"));
    assert_refused(&position, "37-32", Foul::Occupied { to: at("32") }, ("occupied", "32"));
}

fn one_piece_or_two() -> Position {
    diagram(
        Side::White,
        "
         1    .   .   .   .   .
         6  .   .   .   .   .
        11    .   .   .   .   .
        16  .   .   b   .   .
        21    .   .   .   .   .
        26  .   .   b   .   .
        31    .   w   .   .   .
        36  .   .   .   .   b
        41    .   .   .   .   w
        46  .   .   .   .   .",
    )
}

#[test]
fn a_smaller_capture_is_shown_the_larger_one() {
    let foul = Foul::MustCaptureMost { takes: 1, longest: path("32 23 12"), victims: set("28 18") };
    assert_refused(&one_piece_or_two(), "45x34", foul, ("must-capture-most", "32 28 18"));
}

#[test]
fn the_larger_capture_shown_is_the_same_pieces_if_it_has_one() {
    let position = fen("W:W16,32:B11,8,18,28,37");
    let foul =
        Foul::MustCaptureMost { takes: 1, longest: path("32 23 12 3"), victims: set("28 18 8") };
    assert_eq!(refusal(&position, "32x41"), foul.into());
    let position = fen("W:W26,34:B21,12,29,19,39");
    let foul = Foul::MustCaptureMost { takes: 1, longest: path("34 23 14"), victims: set("29 19") };
    assert_eq!(refusal(&position, "34x43"), foul.into());
}

#[test]
fn a_capture_goes_on_while_it_can() {
    let foul = Foul::CaptureUnfinished { to: at("23"), next: set("18") };
    assert_refused(&one_piece_or_two(), "32x23", foul, ("capture-unfinished", "18"));
    assert_eq!(refusal(&fen("W:W32:B28,18,8"), "32x23x12").squares(), set("8"));
}

#[test]
fn no_piece_is_jumped_twice() {
    let foul = Foul::JumpTwice { piece: at("18") };
    assert_refused(&one_piece_or_two(), "32x23x12x23", foul, ("jump-twice", "18"));
}

#[test]
fn a_piece_moves_along_a_diagonal() {
    let foul = Foul::NotDiagonal { from: at("32"), to: at("22") };
    assert_refused(&Position::default(), "32-22", foul, ("not-diagonal", "32 22"));
    assert_eq!(refusal(&Position::default(), "32-32").id(), "not-diagonal");
}

#[test]
fn nobody_jumps_a_piece_of_their_own_or_two_pieces_at_once() {
    let position = diagram(
        Side::White,
        "
         1    .   .   .   .   .
         6  .   .   .   .   .
        11    .   .   .   .   .
        16  .   .   .   .   .
        21    .   .   b   .   .
        26  .   .   b   .   .
        31    .   b   .   .   .
        36  .   .   .   w   .
        41    .   .   .   .   .
        46  W   .   .   .   W",
    );
    assert_refused(
        &position,
        "50-33",
        Foul::JumpOwnPiece { piece: at("39") },
        ("jump-own-piece", "39"),
    );
    let foul = Foul::JumpTwoPieces { first: at("32"), second: at("28") };
    assert_refused(&position, "46x19", foul, ("jump-two-pieces", "32 28"));
}

#[test]
fn a_man_never_steps_back_and_never_flies() {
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
        41    .   .   .   .   .
        46  .   .   .   .   .",
    );
    let from = at("32");
    let backward = Foul::ManBackward { from, to: at("37") };
    assert_refused(&position, "32-37", backward, ("man-backward", "32 37"));
    assert_eq!(refusal(&position, "32-41").id(), "man-backward");
    assert_eq!(refusal(&position.pass().unwrap(), "19-14").id(), "man-backward");
    assert_refused(
        &position,
        "32-23",
        Foul::ManTooFar { from, to: at("23") },
        ("man-too-far", "32 23"),
    );
    assert_eq!(refusal(&position, "32x14").id(), "man-too-far");
}

#[test]
fn a_plain_move_is_shown_every_piece_that_must_capture() {
    let position = diagram(
        Side::White,
        "
         1    .   .   .   .   .
         6  .   .   .   .   .
        11    .   .   .   .   .
        16  .   .   .   .   .
        21    .   .   .   .   .
        26  .   .   b   .   .
        31    .   w   w   .   .
        36  .   .   .   .   .
        41    .   .   .   .   w
        46  W   .   .   .   .",
    );
    let foul = Foul::MustCapture { pieces: set("32 33") };
    assert_refused(&position, "45-40", foul.clone(), ("must-capture", "32 33"));
    assert_refused(&position, "46-37", foul, ("must-capture", "32 33"));
}

#[test]
fn of_several_landings_the_first_that_is_no_jump_is_judged() {
    let position = one_piece_or_two();
    assert_eq!(
        refusal(&position, "32x23x13"),
        Foul::NotDiagonal { from: at("23"), to: at("13") }.into()
    );
    assert_eq!(refusal(&position, "32x23x7").id(), "man-too-far");
    assert_eq!(refusal(&position, "32x23x29").id(), "man-backward");
    assert_eq!(refusal(&position, "32x23x19"), Refusal::Unreadable);
    assert_eq!(refusal(&position, "32x27x21"), Refusal::Unreadable);
}

#[test]
fn a_later_landing_on_an_enemy_piece_is_on_an_occupied_square() {
    assert_eq!(
        refusal(&fen("W:W32:B28,18,12"), "32x23x12"),
        Foul::Occupied { to: at("12") }.into()
    );
}
