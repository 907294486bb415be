//! Squares, sets of squares, and what is true of each board and each piece.

use damier_rules::GameKind::{Chess, Draughts};
use damier_rules::{GameKind, Kind, Letters, Side, Square, Squares};

use crate::support::{at, path, set};

#[test]
fn chess_has_64_squares_and_draughts_the_50_dark_ones_of_100() {
    assert_eq!((Chess.id(), Chess.size(), Chess.squares().len()), ("chess", 8, 64));
    assert_eq!((Draughts.id(), Draughts.size(), Draughts.squares().len()), ("draughts", 10, 50));
    assert!(Draughts.squares().iter().all(Square::is_dark));
}

#[test]
fn each_player_has_a_dark_corner_on_the_left() {
    assert!(at("a1").is_dark() && at("h8").is_dark());
    assert!(!at("h1").is_dark() && !at("a8").is_dark());
    assert_eq!(Square::new(0, 0), Some(at("46")));
    assert_eq!(Square::new(9, 9), Some(at("5")));
}

#[test]
fn draughts_squares_are_numbered_from_blacks_side() {
    let place = |name| (at(name).file(), at(name).rank());
    assert_eq!(["1", "6", "28", "50"].map(place), [(1, 9), (0, 8), (4, 4), (8, 0)]);
}

#[test]
fn every_square_is_found_by_its_name() {
    for game in GameKind::BOTH {
        for square in game.squares().iter() {
            assert_eq!(game.square(&game.square_name(square)), Some(square));
        }
    }
    assert_eq!(Chess.square("E4"), Some(at("e4")));
}

#[test]
fn what_is_off_the_board_has_no_square_and_no_name() {
    for name in ["", "i1", "a9", "a0", "e44", "28", "é"] {
        assert_eq!(Chess.square(name), None, "{name}");
    }
    for name in ["", "0", "51", "300", "+5", "e4"] {
        assert_eq!(Draughts.square(name), None, "{name}");
    }
    assert_eq!((Square::new(10, 0), Square::new(0, 10)), (None, None));
    assert_eq!(Chess.square_name(at("5")), "");
    assert_eq!(Draughts.square_name(at("b1")), "");
}

#[test]
fn squares_lie_between_two_that_share_a_line() {
    let between = |a, b| at(a).between(at(b)).collect::<Vec<_>>();
    assert_eq!(between("a1", "d4"), path("b2 c3"));
    assert_eq!(between("e8", "e5"), path("e7 e6"));
    assert_eq!(between("h2", "e2"), path("g2 f2"));
    assert_eq!(between("a1", "c4"), []);
    assert_eq!(between("a1", "a1"), []);
}

#[test]
fn sets_of_squares_combine() {
    let (left, right) = (set("a1 b2"), set("b2 c3"));
    assert_eq!(left | right, set("a1 b2 c3"));
    assert_eq!(left & right, set("b2"));
    assert_eq!(left - right, set("a1"));
    assert!(left.contains(at("b2")) && !left.contains(at("c3")));
    assert!(Squares::NONE.is_empty() && !left.is_empty());
    assert_eq!(format!("{:?}", set("b2 a1 h1")), "{a1, h1, b2}");
}

#[test]
fn pieces_have_a_worth_and_a_letter_in_each_language() {
    let values = |game: GameKind| game.kinds().iter().map(|kind| kind.value()).collect::<Vec<_>>();
    assert_eq!((values(Chess), values(Draughts)), (vec![1, 3, 3, 5, 9, 0], vec![1, 3]));
    let initials =
        |set: Letters| Chess.kinds().iter().map(|&kind| set.of(kind)).collect::<String>();
    assert_eq!([Letters::English, Letters::French].map(initials), ["PNBRQK", "PCFTDR"]);
    assert_eq!(Kind::Man.of(!Side::White).side, Side::Black);
}
