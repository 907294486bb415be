//! Each rule that a chess move can break, castling aside.

use damier_rules::chess::{Foul, Position};
use damier_rules::{Entry, Kind, Refusal, Side};

use super::{diagram, fen};
use crate::support::{after, assert_refused, at, point, refusal, set};

#[test]
fn a_move_starts_from_a_piece_of_ones_own() {
    let start = Position::default();
    assert_refused(&start, "e4e5", Refusal::EmptySquare(at("e4")), ("empty-square", "e4"));
    assert_refused(&start, "e7e5", Refusal::NotYourPiece(at("e7")), ("not-your-piece", "e7"));
    let no_queen = Refusal::NoSuchPiece(Kind::Queen);
    assert_refused(&fen("4k3/8/8/8/8/8/P7/4K3 w"), "Qd4", no_queen, ("empty-square", ""));
    assert_eq!(refusal(&fen("4k3/8/8/8/8/8/P7/4K3 w"), "e5"), Refusal::NoSuchPiece(Kind::Pawn));
}

#[test]
fn what_is_no_move_is_unreadable() {
    assert_refused(&Position::default(), "hello", Refusal::Unreadable, ("unreadable", ""));
}

#[test]
fn after_mate_every_attempt_is_told_that_the_game_is_over() {
    let mated = after(Position::default(), "f3 e5 g4 Qh4");
    for text in ["a3", "e5e6", "hello"] {
        assert_refused(&mated, text, Refusal::GameOver, ("game-over", ""));
    }
    assert_eq!(point(&mated, "a2"), Entry::Refused(Refusal::GameOver));
}

#[test]
fn a_move_that_two_pieces_could_play_lists_both() {
    let position = diagram(
        Side::White,
        "
        . . . . . . . k
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . N . .
        . . . . . . . .
        . N . . K . . .",
    );
    let candidates = vec!["Nbd2".into(), "Nfd2".into()];
    let both = Refusal::Ambiguous { candidates, squares: set("b1 f3") };
    assert_refused(&position, "Nd2", both, ("ambiguous", "b1 f3"));
}

#[test]
fn nobody_takes_a_piece_of_their_own() {
    assert_refused(
        &Position::default(),
        "Nd2",
        Foul::OwnPiece { to: at("d2") },
        ("own-piece", "d2"),
    );
}

#[test]
fn a_pawn_never_goes_back_or_sideways_and_steps_twice_only_from_home() {
    let position = diagram(
        Side::White,
        "
        . . . . . . . k
        . . . . . . . .
        . . p . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . P . . .
        . . . . . . . .
        K . . . . . . .",
    );
    let from = at("e3");
    let backward = Foul::PawnBackward { from, to: at("e2") };
    assert_refused(&position, "e3e2", backward, ("pawn-backward", "e3 e2"));
    let double = Foul::PawnDoubleStep { from, to: at("e5") };
    assert_refused(&position, "e5", double, ("pawn-double-step", "e3 e5"));
    assert_eq!(
        ["e3f3", "e3e6", "e3f5"].map(|text| refusal(&position, text).id()),
        ["wrong-shape"; 3]
    );

    let black = after(position, "Kb1");
    assert_eq!(refusal(&black, "c6b7").id(), "pawn-backward");
    assert_eq!(refusal(&black, "c4").id(), "pawn-double-step");
}

#[test]
fn a_pawn_neither_takes_nor_leaps_what_is_ahead() {
    let position = diagram(
        Side::White,
        "
        . . . . . . . k
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . n .
        . . n . . . . .
        . . P . . . P .
        K . . . . . . .",
    );
    let foul = Foul::PawnBlocked { from: at("c2"), by: at("c3") };
    assert_refused(&position, "c3", foul, ("pawn-blocked", "c2 c3"));
    assert_refused(&position, "c4", foul, ("pawn-blocked", "c2 c3"));
    assert_eq!(refusal(&position, "g4"), Foul::PawnBlocked { from: at("g2"), by: at("g4") }.into());
}

#[test]
fn en_passant_is_for_the_very_next_move_only() {
    let position = diagram(
        Side::Black,
        "
        . . . . . . . k
        . . . p . . . .
        . . . . . . . .
        . . . . P . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        K . . . . . . .",
    );
    let foul = Foul::EnPassantExpired { from: at("e5"), pawn: at("d5") };
    for moves in ["d5 Kb1 Kg8", "d6 Kb1 d5"] {
        assert_refused(&after(position, moves), "exd6", foul, ("en-passant-expired", "e5 d5"));
    }
}

#[test]
fn a_pawn_goes_diagonally_only_to_take() {
    let position = diagram(
        Side::White,
        "
        . . . . . . . k
        . . . . . . . .
        . . . . . . . .
        . . . n P . . .
        p P . . . . . .
        . . . . . . . .
        . . . . . . . .
        K . . . . . . .",
    );
    let foul = Foul::PawnNeedsCapture { from: at("e5"), to: at("d6") };
    assert_refused(&position, "exd6", foul, ("pawn-needs-capture", "e5 d6"));
    assert_eq!(refusal(&position, "b4a5").id(), "pawn-needs-capture");
}

#[test]
fn a_piece_keeps_to_its_own_way_of_moving() {
    let foul = Foul::WrongShape { from: at("g1"), to: at("g3") };
    assert_refused(&Position::default(), "g1g3", foul, ("wrong-shape", "g1 g3"));
}

#[test]
fn the_first_piece_in_the_way_blocks_the_path() {
    let position = diagram(
        Side::White,
        "
        . . . . . . . k
        . . . . . . . .
        R . . n . P . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        K . . . . . . .",
    );
    let foul = Foul::PathBlocked { from: at("a6"), by: at("d6") };
    assert_refused(&position, "Rg6", foul, ("path-blocked", "a6 d6"));
}

#[test]
fn a_king_may_not_step_into_check_even_back_along_the_checking_line() {
    let position = diagram(
        Side::White,
        "
        . . . . r . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . k . . . . .
        . . . . K . . .
        . . . . . . . .
        . . . . . . . .",
    );
    let foul = Foul::KingIntoCheck { to: at("e2"), by: set("e8") };
    assert_refused(&position, "Ke2", foul, ("king-into-check", "e2 e8"));
    assert_eq!(refusal(&position, "Kd3").squares(), set("d3 c4"));
}

#[test]
fn a_check_must_be_answered_without_opening_another() {
    let position = diagram(
        Side::White,
        "
        . . . . r . . k
        . . . . . . . .
        . . . . . . . .
        b . . . . . . .
        . . . . . . . .
        . . R . . . . .
        . . . . . . . P
        . . . . K . . .",
    );
    let ignored = Foul::StillInCheck { king: at("e1"), by: set("e8") };
    assert_refused(&position, "h3", ignored, ("still-in-check", "e1 e8"));
    let opened = Foul::StillInCheck { king: at("e1"), by: set("a5") };
    assert_refused(&position, "Re3", opened, ("still-in-check", "e1 a5"));
}

#[test]
fn a_pinned_knight_may_not_leave_the_line() {
    let position = diagram(
        Side::White,
        "
        . . . . r . k .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . N . . .
        . . . . K . . .",
    );
    let foul = Foul::Pinned { piece: at("e2"), by: at("e8"), king: at("e1") };
    assert_refused(&position, "e2c3", foul, ("pinned", "e2 e8 e1"));
    assert_eq!(point(&position, "e2 c3"), Entry::Refused(foul.into()));
}

#[test]
fn en_passant_may_not_open_the_rank_that_both_pawns_leave() {
    let position = diagram(
        Side::Black,
        "
        . . . . . . . k
        . . . p . . . .
        . . . . . . . .
        K . . . P . . r
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .",
    );
    let foul = Foul::Pinned { piece: at("e5"), by: at("h5"), king: at("a5") };
    assert_refused(&after(position, "d5"), "exd6", foul, ("pinned", "e5 h5 a5"));
}

#[test]
fn a_written_promotion_names_a_piece_that_a_pawn_may_become() {
    let position = diagram(
        Side::White,
        "
        . . . . . . . .
        . . . . P . . .
        . . . . . . . k
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        K . . . . . . .",
    );
    let foul = Foul::PromotionNeeded { from: at("e7"), to: at("e8") };
    for text in ["e8", "e7e8", "e8=K"] {
        assert_refused(&position, text, foul, ("promotion-needed", "e7 e8"));
    }
}

#[test]
fn san_is_explained_for_the_piece_that_comes_closest_to_playing_it() {
    let position = diagram(
        Side::White,
        "
        . . . . r . . k
        . . . . . . . .
        R . n . . . . .
        . . . . . . . .
        . . . . R . . .
        . . . . . . . .
        . . . . . . . .
        R . . . K . . .",
    );
    assert_eq!(
        refusal(&position, "Rd6"),
        Foul::PathBlocked { from: at("a6"), by: at("c6") }.into()
    );
    assert_eq!(refusal(&position, "Rh4").id(), "pinned");
    assert_eq!(refusal(&position, "Rb7"), Foul::WrongShape { from: at("a6"), to: at("b7") }.into());
    assert_eq!(refusal(&position, "Rc2"), Foul::WrongShape { from: at("a1"), to: at("c2") }.into());

    let pinned_or_blocked = fen("4r2k/8/8/8/4R3/7n/7R/4K3 w");
    assert_eq!(refusal(&pinned_or_blocked, "Rh4").id(), "pinned");
    let doubled = fen("7k/8/4P3/8/8/4P3/8/K7 w");
    assert_eq!(refusal(&doubled, "e5").id(), "pawn-double-step");
}

#[test]
fn blacks_pawns_count_their_ranks_from_their_own_side() {
    let position = diagram(
        Side::Black,
        "
        . . . . . . . k
        p . . . . . . .
        . . . . p . . .
        . . . . . . . .
        . . p P . . . .
        . . . . . . . .
        . . . . . . . .
        K . . . . . . .",
    );
    assert_eq!(refusal(&position, "cxd3").id(), "en-passant-expired");
    assert_eq!(refusal(&position, "e4").id(), "pawn-double-step");
    assert!(matches!(point(&position, "a7 a5"), Entry::Done(_)));
    assert_eq!(refusal(&fen("7k/p7/P7/8/8/8/8/K7 b"), "a5").id(), "pawn-blocked");
}
