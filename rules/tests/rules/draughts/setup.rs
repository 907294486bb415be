//! PDN's FEN, and the positions that cannot be set up.

use damier_rules::draughts::Position;
use damier_rules::{Kind, Rules, SetupError, Side};

use super::fen;
use crate::support::at;

#[track_caller]
fn error(text: &str) -> SetupError {
    text.parse::<Position>().unwrap_err()
}

fn unexpected(text: &str) -> SetupError {
    SetupError::Unexpected(text.into())
}

#[test]
fn each_side_starts_with_twenty_men_and_white_moves_first() {
    assert_eq!(Position::default(), fen("W:W31-50:B1-20"));
    assert_eq!(Position::default().pieces().count(), 40);
}

#[test]
fn a_fen_is_read_as_other_programs_write_it() {
    for text in [
        "B:W31,32,K46:BK1,K2",
        "b:bk1-2:wk46,31-32",
        " B : W 31 - 32, K 46, : B K01,K02. ",
        "B:W31,32,K46:BK1,K2:H0:F12",
        "B:W31,32,K46:BK1,K2:",
    ] {
        assert_eq!(fen(text).to_string(), "B:W31,32,K46:BK1,K2", "{text}");
    }
}

#[test]
fn a_side_may_be_empty() {
    assert_eq!(format!("{:?}", fen("W:W:B")), "W:W:B");
    assert_eq!(Position::diagram("W:W28:B"), Ok(fen("W:W28:B")));
}

#[test]
fn a_malformed_fen_is_refused_with_its_cause() {
    assert_eq!(error(""), SetupError::NoTurn);
    assert_eq!(error("X:W31:B1"), unexpected("X"));
    assert_eq!(error("W:W31"), SetupError::NoList(Side::Black));
    assert_eq!(error("W:W31:W32:B1"), unexpected("W32"));
    assert_eq!(error("W:W31:B1:Z"), unexpected("Z"));
    assert_eq!(error("W:W31:B1:Hello"), unexpected("Hello"));
    assert_eq!(error("W:W31:é1"), unexpected("é1"));
    assert_eq!(error("W:W31,Q4:B1"), unexpected("Q4"));
    assert_eq!(error("W:W40-31:B1"), unexpected("40-31"));
    assert_eq!(error("W:W3 4:B1"), unexpected("3 4"));
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    assert_eq!(error("W:W51:B1"), SetupError::NoSuchSquare("51".into()));
    assert_eq!(error("W:W31:B0-5"), SetupError::NoSuchSquare("0".into()));
    assert_eq!(error("W:W28:B28"), SetupError::Doubled(at("28")));
    assert_eq!(error("W:W3:B28"), SetupError::Uncrowned(at("3")));
    assert_eq!(error("W:W28:B46"), SetupError::Uncrowned(at("46")));
}

#[test]
fn pieces_are_set_up_one_to_a_dark_square() {
    let with = |square, kind: Kind| {
        let pieces = [(at("28"), Kind::Man.of(Side::White)), (at(square), kind.of(Side::Black))];
        Position::from_pieces(Side::Black, &pieces)
    };
    assert_eq!(with("46", Kind::FlyingKing), Ok(fen("B:W28:BK46")));
    assert_eq!(with("28", Kind::Man), Err(SetupError::Doubled(at("28"))));
    assert_eq!(with("b1", Kind::Man), Err(SetupError::Misplaced(at("b1"))));
    assert_eq!(with("19", Kind::Pawn), Err(SetupError::Misplaced(at("19"))));
}
