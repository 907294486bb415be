//! FEN, and the positions that cannot be set up.

use std::collections::HashSet;

use damier_rules::chess::Position;
use damier_rules::{Kind, Rules, SetupError, Side};

use super::fen;
use crate::support::{after, at, reach, set};

#[track_caller]
fn error(text: &str) -> SetupError {
    text.parse::<Position>().unwrap_err()
}

fn unexpected(text: &str) -> SetupError {
    SetupError::Unexpected(text.into())
}

#[test]
fn the_start_is_the_usual_one() {
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    assert_eq!(Position::default().to_string(), start);
    assert_eq!(format!("{:?}", Position::default()), start);
    assert_eq!(fen(start), Position::default());
}

#[test]
fn what_follows_the_side_to_move_may_be_left_out() {
    for text in
        ["k7/8/8/8/8/8/8/K6R b", " k7/8/8/8/8/8/8/K6R/  B - - ", "k7/8/8/8/8/8/8/K6R b - - - 0"]
    {
        assert_eq!(fen(text).to_string(), "k7/8/8/8/8/8/8/K6R b - - 0 1");
    }
}

#[test]
fn the_counters_make_another_fen_but_not_another_position() {
    let [a, b, c] =
        ["0 1", "7 1", "0 7"].map(|end| fen(&format!("k7/8/8/8/8/8/8/K6R b - - {end}")));
    assert!(a != b && a != c && a.repeats(&b) && a.repeats(&c));
    assert_ne!(a, a.pass().unwrap());
}

#[test]
fn castling_rights_that_the_board_contradicts_are_dropped() {
    assert_eq!(
        fen("r2k3r/8/8/8/8/8/8/R3K2r w KQkq").to_string(),
        "r2k3r/8/8/8/8/8/8/R3K2r w Q - 0 1"
    );
}

#[test]
fn castling_rights_may_be_named_by_the_rooks_file() {
    let home = "r3k2r/8/8/8/8/8/8/R3K2R w";
    assert_eq!(fen(&format!("{home} Ha")), fen(&format!("{home} Kq")));
    assert_eq!(fen(&format!("{home} Ah")), fen(&format!("{home} Qk")));
}

#[test]
fn an_en_passant_square_that_the_board_contradicts_is_dropped() {
    assert_eq!(reach(&fen("7k/8/8/3pP3/8/8/8/K7 w - d6"), "e5"), set("d6 e6"));
    assert_eq!(reach(&fen("7k/8/8/8/3Pp3/8/8/K7 b - d3"), "e4"), set("d3 e3"));
    for board in ["7k/8/8/4P3/8/8/8/K7", "7k/8/8/3nP3/8/8/8/K7", "7k/3n4/8/3pP3/8/8/8/K7"] {
        assert_eq!(reach(&fen(&format!("{board} w - d6")), "e5"), set("e6"), "{board}");
    }
    assert_eq!(fen("7k/8/3n4/3pP3/8/8/8/K7 w - d6"), fen("7k/8/3n4/3pP3/8/8/8/K7 w"));
    assert_eq!(reach(&fen("7k/8/8/8/3pP3/8/8/K7 w - d5"), "e4"), set("e5"));
}

#[test]
fn an_en_passant_square_is_written_only_when_the_capture_is_legal() {
    let field = |position: Position| position.to_string().split(' ').nth(3).unwrap().to_owned();
    let passed = after(Position::default(), "e4 a6 e5 d5");
    assert_eq!(field(passed), "d6");
    assert_eq!(field(passed.pass().unwrap().pass().unwrap()), "-");
    assert_eq!(field(after(Position::default(), "e4")), "-");
    assert_eq!(field(fen("4r2k/8/8/3pP3/8/8/8/4K3 w - d6")), "-");
}

#[test]
fn a_malformed_fen_is_refused_with_its_cause() {
    assert_eq!(error(""), SetupError::RankCount(0));
    assert_eq!(error("k7/8/8/8/8/8/K7 w"), SetupError::RankCount(7));
    assert_eq!(error("k7/8/7/8/8/8/8/K7 w"), SetupError::RankLength(6));
    assert_eq!(error("k7/8/8/8/8/8/8p/K7 w"), SetupError::RankLength(2));
    assert_eq!(error("k7/8/8/8/8/8/8/K8 w"), SetupError::RankLength(1));
    assert_eq!(error("k7/8/8/8/8/8/8/K6x w"), unexpected("x"));
    assert_eq!(error("k7/8/8/8/8/8/08/K7 w"), unexpected("0"));
    assert_eq!(error("k7/8/8/8/8/8/8/K7"), SetupError::NoTurn);
    assert_eq!(error("k7/8/8/8/8/8/8/K7 white"), unexpected("white"));
    assert_eq!(error("k7/8/8/8/8/8/8/K7 w KX"), unexpected("KX"));
    assert_eq!(error("k7/8/8/8/8/8/8/K7 w - e9"), SetupError::NoSuchSquare("e9".into()));
    assert_eq!(error("k7/8/8/8/8/8/8/K7 w - - -1"), unexpected("-1"));
    assert_eq!(error("k7/8/8/8/8/8/8/K7 w - - 0 1 more"), unexpected("more"));
}

#[test]
fn an_error_quotes_only_the_start_of_a_long_text() {
    assert_eq!(
        error(&format!("k7/8/8/8/8/8/8/K7 {}", "é".repeat(999))),
        unexpected(&"é".repeat(24))
    );
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    assert_eq!(error("8/8/8/8/8/8/8/K7 w"), SetupError::NoKing(Side::Black));
    assert_eq!(error("k7/8/8/8/8/8/8/K6K w"), SetupError::SeveralKings(Side::White));
    assert_eq!(error("k7/8/8/8/8/8/8/K6P w"), SetupError::PawnOnEdge(at("h1")));
    assert_eq!(error("k6P/8/8/8/8/8/8/K7 w"), SetupError::PawnOnEdge(at("h8")));
    assert_eq!(error("k6R/8/8/8/8/8/8/K7 w"), SetupError::WaitingInCheck(Side::Black));
    assert_eq!(error("kK6/8/8/8/8/8/8/8 b"), SetupError::WaitingInCheck(Side::White));
}

#[test]
fn pieces_are_set_up_one_to_a_square_of_the_chessboard() {
    let with = |square, kind: Kind| {
        let kings = [("a1", Side::White), ("a8", Side::Black)];
        let mut pieces = kings.map(|(name, side)| (at(name), Kind::King.of(side))).to_vec();
        pieces.push((at(square), kind.of(Side::White)));
        Position::from_pieces(Side::White, &pieces)
    };
    assert_eq!(with("h1", Kind::Rook), Ok(fen("k7/8/8/8/8/8/8/K6R w")));
    assert_eq!(with("a1", Kind::Rook), Err(SetupError::Doubled(at("a1"))));
    assert_eq!(with("5", Kind::Rook), Err(SetupError::Misplaced(at("5"))));
    assert_eq!(with("h1", Kind::Man), Err(SetupError::Misplaced(at("h1"))));
    assert_eq!(Position::from_pieces(Side::White, &[]), Err(SetupError::NoKing(Side::White)));
}

#[test]
fn a_teaching_diagram_needs_no_kings() {
    let diagram = Position::diagram("8/8/8/8/8/8/8/N7 w").unwrap();
    assert_eq!(reach(&diagram, "a1"), set("b3 c2"));
    assert_eq!(after(diagram, "Nb3").to_string(), "8/8/8/8/8/1N6/8/8 b - - 1 1");
}

#[test]
fn the_largest_counters_stay_where_they_are() {
    let position = after(fen("k7/8/8/8/8/8/8/K6R b - - 65535 65535"), "Kb7");
    assert_eq!((position.count().plies, position.move_number()), (65_535, 65_535));
}

#[test]
fn the_key_tells_apart_all_that_repetition_does() {
    let keys = ["w - -", "b - -", "w K -", "w Q -", "w - d6", "w - f6"]
        .map(|state| fen(&format!("4k3/8/8/3pPp2/8/8/8/R3K2R {state}")).key());
    assert_eq!(HashSet::from(keys).len(), keys.len());
}
