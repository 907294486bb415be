//! Mate, the draws that come by themselves, the claims, and who can still win on time.

use damier_rules::chess::Position;
use damier_rules::{Claim, Ending, Rules, Side, Status};

use super::{diagram, fen};
use crate::support::{after, game, play};

const KNIGHTS_OUT_AND_BACK: &str = "Nf3 Nf6 Ng1 Ng8 ";

#[test]
fn a_check_with_no_way_out_is_mate_and_loses() {
    let position = diagram(
        Side::Black,
        "
        R . . . . . k .
        . . . . . p p p
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        K . . . . . . .",
    );
    assert_eq!(position.status().id(), "checkmate");
    assert!(position.status().ending().unwrap().is_loss());
}

#[test]
fn no_move_and_no_check_is_stalemate_and_a_draw() {
    let position = diagram(
        Side::Black,
        "
        . . . . . . . k
        . . . . . Q . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        K . . . . . . .",
    );
    assert_eq!(position.status().id(), "stalemate");
    assert!(!position.status().ending().unwrap().is_loss());
}

#[test]
fn bishops_that_all_stand_on_one_colour_cannot_mate() {
    let position = diagram(
        Side::White,
        "
        . b . . . . . k
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . B . . .
        . . . . . . . .
        K . B . . . . .",
    );
    assert_eq!(position.status().id(), "insufficient-material");
}

/// The pieces of `rank` stand on the fourth, with the kings out of their way.
fn material(rank: &str) -> Position {
    fen(&format!("6k1/8/8/8/{rank}/8/8/7K w"))
}

#[test]
fn the_game_is_drawn_when_nobody_has_the_material_to_mate() {
    for rank in ["8", "N7", "n7", "B7", "1b6", "B1b5"] {
        assert_eq!(material(rank).status(), Status::Over(Ending::InsufficientMaterial), "{rank}");
    }
    for rank in ["P7", "r7", "Q7", "NN6", "Nn6", "BB6", "Bb6", "Bn6", "NB6"] {
        assert_eq!(material(rank).status(), Status::Ongoing, "{rank}");
    }
}

#[test]
fn a_flag_wins_only_for_material_that_could_mate() {
    for rank in ["Pq6", "Rq6", "Np6", "Nr6", "Nb6", "Bp6", "Bn6", "Bb6", "NNq5", "NBq5", "Bnp5"] {
        assert!(material(rank).can_win(Side::White), "{rank}");
    }
    for rank in ["q7", "p7", "N7", "Nq6", "Bq6", "Br6", "B1b5"] {
        assert!(!material(rank).can_win(Side::White), "{rank}");
    }
}

#[test]
fn nobody_can_win_from_behind_locked_pawns() {
    let locked = [
        "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 b",
        "8/8/3k4/1p2p1p1/pP1pP1P1/P2P4/1K6/8 w",
        // Bishops that can neither take a pawn nor be taken by one.
        "2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w",
        // Spare moves of pawns behind the wall.
        "4k3/p7/8/p1p1p1p1/P1P1P1P1/8/2P5/4K3 w",
        // A bishop on the far side gives checks, but never mate.
        "4k3/8/1B6/1p1p1p1p/1P1P1P1P/8/8/4K3 w",
    ];
    for text in locked {
        assert_eq!(Side::BOTH.map(|side| fen(text).can_win(side)), [false; 2], "{text}");
    }
}

#[test]
fn one_gap_in_the_wall_is_enough_to_win() {
    let open = [
        // The king walks round; a bishop takes a pawn; a knight jumps; a rook is given up.
        "4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 w",
        "4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4KB2 w",
        "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4KN2 w",
        "r3k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w",
        // A pawn has a step left, or may take en passant.
        "4k3/8/8/p1p1p1p1/P1P1P1P1/8/7P/4K3 w",
        "4k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/4K3 b - h3",
        // The mated king is hemmed in by its own bishops.
        "k1b1b3/1b6/8/1p1pBp1p/1P1P1P1P/8/8/4K3 w",
    ];
    for text in open {
        assert!(fen(text).can_win(Side::White), "{text}");
    }
}

#[test]
fn the_third_occurrence_may_be_claimed_and_the_fifth_draws() {
    let mut game = game(Position::default(), KNIGHTS_OUT_AND_BACK);
    assert_eq!(game.claims(), []);
    for _third_and_fourth in 0..2 {
        play(&mut game, KNIGHTS_OUT_AND_BACK);
        assert_eq!((game.status(), game.claims()), (Status::Ongoing, vec![Claim::Threefold]));
    }
    play(&mut game, KNIGHTS_OUT_AND_BACK);
    assert_eq!((game.status().id(), game.claims()), ("fivefold", vec![]));

    play(&mut game, "e4");
    assert_eq!(game.status(), Status::Ongoing, "a record may play on");
}

#[test]
fn a_position_differs_by_its_side_to_move_and_its_castling_rights() {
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
        . . . . K . . R",
    );
    assert!(!position.repeats(&position.pass().unwrap()));
    let shuffle = "Rh2 Kd8 Rh1 Ke8 ";
    assert_eq!(game(position, &shuffle.repeat(2)).claims(), []);
    assert_eq!(game(position, &shuffle.repeat(3)).claims(), [Claim::Threefold]);
}

#[test]
fn a_position_differs_by_en_passant_only_where_the_capture_is_legal() {
    let moves = format!("d5 {}", "Kd1 Kg8 Ke1 Kh8 ".repeat(2));
    let claims = |start| game(fen(start), &moves).claims();
    assert_eq!(claims("7k/3p4/8/4P3/8/8/8/4K3 b"), []);
    assert_eq!(claims("4r2k/3p4/8/4P3/8/8/8/4K3 b"), [Claim::Threefold]);
    assert_eq!(claims("7k/3p4/8/8/4P3/8/8/4K3 b"), [Claim::Threefold]);
}

#[test]
fn a_repetition_with_check_on_every_move_is_perpetual_check() {
    let position = diagram(
        Side::White,
        "
        . . . . . . k .
        . . . . . . p .
        . . . . . . . .
        . . . . . . . Q
        . . . . . . . .
        . . . . . . . .
        r r . . . . . .
        . . . . . . K .",
    );
    let checks = "Qe8 Kh7 Qh5 Kg8 ";
    assert_eq!(game(position, checks).claims(), []);
    let mut perpetual = game(position, &format!("Kh1 Ra3 Kg1 Raa2 {}", checks));
    assert_eq!(perpetual.claims(), [Claim::Threefold], "not every move gave check");

    perpetual = game(position, &format!("Kh1 Ra3 {}", checks.repeat(2)));
    assert_eq!(perpetual.claims(), [Claim::Threefold, Claim::PerpetualCheck]);
    play(&mut perpetual, "Qe8");
    assert_eq!(perpetual.claims(), [Claim::Threefold, Claim::PerpetualCheck]);
}

/// A rook ending that has seen no capture or pawn move for `plies`.
fn quiet_for(plies: u16) -> Position {
    fen(&format!("6k1/5ppp/8/8/8/8/1n5P/R3K3 w - - {plies} 90"))
}

#[test]
fn fifty_quiet_moves_each_may_be_claimed() {
    assert_eq!(game(quiet_for(98), "Rb1").claims(), []);
    assert_eq!(game(quiet_for(98), "Rb1 Kf8").claims(), [Claim::FiftyMoves]);
}

#[test]
fn seventy_five_quiet_moves_each_draw_unless_the_last_one_mates() {
    let count = quiet_for(149).count();
    assert_eq!((count.ending, count.plies, count.left()), (Ending::SeventyFiveMoves, 149, 1));
    assert_eq!(quiet_for(149).status(), Status::Ongoing);
    assert_eq!(after(quiet_for(149), "Rb1").status().id(), "seventy-five-moves");
    assert_eq!(after(quiet_for(149), "Ra8").status().id(), "checkmate");
}

#[test]
fn a_capture_or_a_pawn_move_starts_the_count_again() {
    assert_eq!(after(quiet_for(80), "h3").count().plies, 0);
    assert_eq!(after(quiet_for(80), "Rb1 Kf8 Rxb2").count().plies, 0);
}

#[test]
fn each_claim_has_its_id() {
    let claims = [Claim::Threefold, Claim::PerpetualCheck, Claim::FiftyMoves];
    assert_eq!(claims.map(Claim::id), ["threefold", "perpetual-check", "fifty-moves"]);
}
