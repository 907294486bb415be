//! How each piece moves, and how a move is pointed at.

use damier_rules::chess::{Position, attacks};
use damier_rules::{Entry, Kind, Refusal, Remark, Rules, Side, Squares};

use super::{diagram, fen};
use crate::support::{after, at, legal, moves, point, reach, set};

#[test]
fn a_king_steps_one_square_any_way() {
    let position = diagram(
        Side::White,
        "
        . . . . . . . k
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . K . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .",
    );
    assert_eq!(reach(&position, "d4"), set("c5 d5 e5 c4 e4 c3 d3 e3"));
}

#[test]
fn a_rook_slides_straight_up_to_a_friend_or_onto_an_enemy() {
    let position = diagram(
        Side::White,
        "
        . . . . . . . k
        . . . . . . . .
        . . . p . . . .
        . . . . . . . .
        . P . R . . . .
        . . . . . . . .
        . . . . . . . .
        K . . . . . . .",
    );
    assert_eq!(reach(&position, "d4"), set("d5 d6 c4 e4 f4 g4 h4 d3 d2 d1"));
    assert_eq!(position.taken(legal(&position, "Rxd6")), set("d6"));
    assert_eq!(position.taken(legal(&position, "Rd5")), Squares::NONE);
}

#[test]
fn a_bishop_slides_along_its_diagonals() {
    let position = diagram(
        Side::White,
        "
        k . . . . . . .
        . . . . . . . .
        . . . . . p . .
        . . . . . . . .
        . . . B . . . .
        . . . . . . . .
        . P . . . . . .
        K . . . . . . .",
    );
    assert_eq!(reach(&position, "d4"), set("e5 f6 c5 b6 a7 c3 e3 f2 g1"));
}

#[test]
fn a_queen_moves_as_a_rook_or_as_a_bishop() {
    let position = diagram(
        Side::White,
        "
        . . . . . . . k
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        p . . p . . . .
        . . . . . . . .
        . . . . . . . .
        Q . . K . . . .",
    );
    assert_eq!(reach(&position, "a1"), set("a2 a3 a4 b2 c3 d4 b1 c1"));
}

#[test]
fn a_knight_leaps_over_whatever_is_in_the_way() {
    let position = diagram(
        Side::White,
        "
        . . . . . . . k
        . . . . . . . .
        . . . . . . . .
        . . p p p . . .
        . . P N P . . .
        . . P P P . . .
        . . . . . . . .
        K . . . . . . .",
    );
    assert_eq!(reach(&position, "d4"), set("c6 e6 b5 f5 b3 f3 c2 e2"));
}

#[test]
fn a_pawn_steps_forward_twice_from_home_and_takes_diagonally() {
    let position = diagram(
        Side::White,
        "
        . . . . . . . k
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        P . . p . p . .
        . . . . P . . .
        K . . . . . . .",
    );
    assert_eq!(reach(&position, "e2"), set("e3 e4 d3 f3"));
    assert_eq!(reach(&position, "a3"), set("a4"));
    assert_eq!(reach(&position.pass().unwrap(), "d3"), set("d2 e2"));
}

#[test]
fn a_pawn_that_has_just_passed_may_be_taken_en_passant() {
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
    let passed = after(position, "d5");
    let capture = legal(&passed, "exd6");
    assert_eq!(passed.taken(capture), set("d5"));
    assert_eq!(passed.remark(capture), Some(Remark::EnPassant));
    assert_eq!(passed.remark(legal(&passed, "e6")), None);
    assert_eq!(passed.after(capture), fen("7k/8/3P4/8/8/8/8/K7 b - - 0 2"));
}

#[test]
fn a_pawn_is_promoted_to_any_of_four_pieces_whatever_is_on_the_board() {
    let position = diagram(
        Side::White,
        "
        . . . . . . . .
        . . . . P . . .
        . . . . . . . k
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        Q Q . . . . . .
        K Q . . . . . .",
    );
    let Entry::Choose(choices) = point(&position, "e7 e8") else { panic!("a choice") };
    let kinds = [Kind::Queen, Kind::Rook, Kind::Bishop, Kind::Knight];
    assert_eq!(choices.iter().map(|&mv| position.becomes(mv)).collect::<Vec<_>>(), kinds.map(Some));
    for (mv, kind) in choices.into_iter().zip(kinds) {
        assert_eq!(position.after(mv).piece_at(at("e8")), Some(kind.of(Side::White)));
    }
    assert_eq!(position.becomes(legal(&position, "Qa8")), None);
    assert_eq!(
        moves(&fen("8/4P3/7k/8/8/8/P7/K7 w")),
        ["Kb1", "Kb2", "a3", "a4", "e8=B", "e8=N", "e8=Q", "e8=R"]
    );
}

#[test]
fn a_pinned_piece_may_move_along_the_pin() {
    let position = diagram(
        Side::White,
        "
        . . . . r . . k
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . R . . .
        . . . . . . . .
        . . . . . . . .
        . . . . K . . .",
    );
    assert_eq!(reach(&position, "e4"), set("e2 e3 e5 e6 e7 e8"));
}

#[test]
fn every_piece_that_bears_on_a_square_attacks_it() {
    let position = diagram(
        Side::White,
        "
        . . . r . . . k
        . . . . . . . .
        . . . . . b . .
        . n . . p . . .
        . . . . . . . .
        . . . . . . . .
        . . . Q . . . .
        K . . R . . . .",
    );
    assert_eq!(position.attackers(at("d4"), Side::Black), set("d8 b5 e5"));
    assert_eq!(position.attackers(at("d4"), Side::White), set("d2"));
    assert_eq!(position.obliged(), Squares::NONE);
}

#[test]
fn bitboards_count_from_a1() {
    assert_eq!(Position::default().bitboard(Kind::Rook.of(Side::White)), 0b1000_0001);
    assert_eq!(Position::default().bitboard(Kind::Man.of(Side::White)), 0);
    let (a2, b2, b1) = (1 << 8, 1 << 9, 1 << 1);
    let from_a1 = |kind: Kind| attacks(kind.of(Side::White), 0, a2 | b2 | b1);
    assert_eq!([Kind::Pawn, Kind::Bishop, Kind::Rook].map(from_a1), [b2, b2, a2 | b1]);
    assert_eq!([Kind::Queen, Kind::King, Kind::Man].map(from_a1), [a2 | b2 | b1, a2 | b2 | b1, 0]);
}

#[test]
fn pointing_goes_from_the_pieces_that_can_move_to_where_one_can_go() {
    let start = Position::default();
    let Entry::Continue { next, moves } = point(&start, "") else { panic!("a piece is wanted") };
    assert_eq!((next, moves.len()), (set("a2 b2 c2 d2 e2 f2 g2 h2 b1 g1"), 20));
    let moves = vec![legal(&start, "Nf3"), legal(&start, "Nh3")];
    assert_eq!(point(&start, "g1"), Entry::Continue { next: set("f3 h3"), moves });
    assert_eq!(point(&start, "g1 f3"), Entry::Done(legal(&start, "Nf3")));
    assert_eq!(point(&start, "a1"), Entry::Continue { next: Squares::NONE, moves: vec![] });
}

#[test]
fn pointing_off_the_board_or_at_three_squares_is_no_move() {
    for squares in ["5", "e2 5", "e2 e3 e4"] {
        assert_eq!(point(&Position::default(), squares), Entry::Refused(Refusal::Unreadable));
    }
}

#[test]
fn a_pinned_pawn_may_only_advance_along_its_file_or_take_the_pinner() {
    let position = diagram(
        Side::White,
        "
        . . . . r . . k
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . b p . . q .
        . . . P P P . .
        . . . . K . . .",
    );
    assert_eq!(
        ["d2", "e2", "f2"].map(|pawn| reach(&position, pawn)),
        ["c3", "e3 e4", "g3"].map(set)
    );
    let along_the_rank = fen("7k/8/8/8/8/2p5/KP5r/8 w");
    assert_eq!(reach(&along_the_rank, "b2"), Squares::NONE);
}

#[test]
fn a_square_that_two_pawns_attack_is_still_attacked() {
    assert_eq!(reach(&fen("7k/8/8/2p1p3/8/3K4/8/8 w"), "d3"), set("c4 e4 c3 e3 c2 d2 e2"));
}

#[test]
fn a_move_tells_a_search_its_piece_and_its_bits() {
    let mv = legal(&Position::default(), "Nf3");
    assert_eq!((mv.kind(), mv.bits()), (Kind::Knight, (6, 21)));
}

#[test]
fn a_pinned_pawn_is_promoted_by_taking_the_pinner() {
    assert_eq!(reach(&fen("5b1k/4P3/3K4/8/8/8/8/8 w"), "e7"), set("f8"));
}
