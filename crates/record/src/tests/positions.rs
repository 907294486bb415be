//! The spellings of a position, and lists of positions.

use damier_rules::{GameKind, Rules, Side, chess, draughts};

use super::{cause, moves, only, outline, read};
use crate::{Cause, Doubt, Reader, Unplayable, pasted_game, read_position};

const CHESS: &str = "4k3/8/8/8/8/8/4P3/R3K3 b Q - 5 9";
const DRAUGHTS: &str = "B:W28,K33:B1,2";

/// Each spelling reads the same by itself, pasted, on a line of a file, and in a tag.
#[track_caller]
fn all_read_as<R: Rules>(standard: &str, spellings: &[&str]) {
    for spelling in spellings {
        assert_eq!(read_position::<R>(spelling).unwrap().0.to_string(), standard);
        assert_eq!(pasted_game(spelling), Some(R::GAME), "{spelling}");
        for file in [format!("[FEN \"{}\"]", spelling.replace('"', "\\\"")), spelling.to_string()] {
            assert!(only(&file).to_string().contains(standard), "{file}");
        }
    }
}

#[test]
fn a_chess_position_is_read_in_every_spelling() {
    all_read_as::<chess::Position>(
        CHESS,
        &[
            "4k3/8/8/8/8/8/4P3/R3K3_b_Q_-_5_9",
            "4k3/8/8/8/8/8/4P3/R3K3%20b%20Q%20-%205%209",
            "4k3%2F8%2F8%2F8%2F8%2F8%2F4P3%2FR3K3+b+Q+-+5+9",
            "https://example.org/analysis/4k3/8/8/8/8/8/4P3/R3K3_b_Q_-_5_9?color=black",
            "https://example.org/a?fen=4k3/8/8/8/8/8/4P3/R3K3+b+Q+-+5+9&flip=true",
            "4k3/8/8/8/8/8/4P3/R3K3 b Q - 5 9;",
            "4k3/8/8/8/8/8/4P3/R3K3 b Q – 5 9.",
            "4k3/8/8/8/8/8/4P3/R3K3 b b A - 5 9",
            "4k3/8/8/8/8/8/4P3/R3K3 b Q - bm Kd7; id \"a; b\"; hmvc 5; fmvn 9;",
            "\"4k3/8/8/8/8/8/4P3/R3K3 b Q - 5 9\"",
            "[FEN \"4k3/8/8/8/8/8/4P3/R3K3 b Q - 5 9\"]",
            "FEN: 4k3/8/8/8/8/8/4P3/R3K3 b Q - 5 9",
            "position fen 4k3/8/8/8/8/8/4P3/R3K3 b Q - 5 9",
        ],
    );
}

#[test]
fn a_draughts_position_is_read_in_every_spelling() {
    let hub = format!("Bbb{}weeeeW{}", "e".repeat(25), "e".repeat(17));
    all_read_as::<draughts::Position>(
        DRAUGHTS,
        &[
            &hub,
            &format!("pos pos={hub}"),
            "B:B:W28,K33:B1,2",
            "B:W28,K33:B1-2.",
            "B:W28, K33 : B1,2;",
            "B%3AW28%2CK33%3AB1%2C2",
            "https://example.org/analysis/B:W28,K33:B1,2:H0:F1",
            "[FEN \"B:W28,K33:B1,2\"]",
        ],
    );
    let doubt = |fen| read_position::<draughts::Position>(fen).unwrap().1;
    assert_eq!(doubt("W:B:W28:B1"), Some(Doubt::TwoTurns(Side::Black)));
    assert_eq!([doubt("B:B:W28:B1"), doubt("W:B:W28")], [None, None]);
}

#[test]
fn a_slip_is_not_taken_for_a_spelling() {
    for fen in [
        "4k3/8/8/8/8/8/4P3/R3K3 b Q - 5 9 more",
        "4k3/8/8/8/8/8/4P3/R3K3 b Q - x 9",
        "4k3/8/8/8/8/8/4P3/R3K3 b Z - 5 9",
        "4k3/8/8/8/8/8/4P3/R3K3 b Q - -1 9",
        "4k3/8/8/8/8/8/4P3/R3K3",
        "x/4k3/8/8/8/8/8/4P3/R3K3 b Q - 5 9",
        "8/4k3/8/8/8/8/8/4P3/R3K3 b Q - 5 9",
    ] {
        let read = read_position::<chess::Position>(fen);
        assert!(matches!(read, Err(Unplayable::Setup(..))), "{fen}");
    }
    for fen in
        ["X:W:W28:B1", "W:W28:B1 2", "W:W28;33:B1", "W:W28:B1;2", "W:W28:B1:B2", "W:W28.5:B1"]
    {
        assert!(read_position::<draughts::Position>(fen).is_err(), "{fen}");
    }
}

#[test]
fn chess960_is_refused_by_name_and_careless_rights_are_not_taken_for_it() {
    let read = |fen| read_position::<chess::Position>(fen).map(drop);
    for fen in [
        "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1",
        "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR_w_HFhf_-_0_1",
        "rk5r/pppp4/8/8/8/8/PPPP4/RK5R w KQkq - 0 9",
        "rk5r/pppp4/8/8/8/8/PPPP4/RK5R w HAha - 0 9",
    ] {
        assert_eq!(read(fen), Err(Unplayable::Variant("Chess960")), "{fen}");
    }
    assert_eq!(read("r4rk1/8/8/8/8/8/8/R4RK1 w KQkq - 0 9"), Ok(()));
    assert_eq!(read("r3k2r/8/8/8/8/8/8/R3K2R w HAha - 0 9"), Ok(()));
}

#[test]
fn each_line_of_a_list_is_a_game() {
    let file = format!(
        "# Endings\n{CHESS}\n\n2. {CHESS} easy\n{DRAUGHTS}\n8/8/8/8/8/8/8/K7 w\n{CHESS} moves e8d7\n\
         {CHESS}\n9... Kd8 10. e4\n4k3/8/8/8/8/8/K7 w - -\n{CHESS} 9... Kf8"
    );
    let fails = |game, line| format!("game {game} fails on line {line}");
    let (kingless, short) = (fails(4, 6), fails(7, 10));
    let expected =
        ["*", "{easy} *", "*", &kingless, "9... Kd7 *", "9... Kd8 10. e4 *", &short, "9... Kf8 *"];
    assert_eq!(outline(file), expected);
    assert_eq!(
        moves(&format!("Diagram: {CHESS}\n[Event \"A\"] e4 {{{CHESS}}}")),
        format!("1. e4 {{{CHESS}}} *")
    );
    assert_eq!(pasted_game(&format!("1. e4 {{{CHESS}}}")), None);
}

#[test]
fn the_operations_of_epd_are_kept_as_tags() {
    let record = only("6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8# Ra7; id \"back; rank\"; hmvc 3;");
    let tags: Vec<_> = record.tags().iter().collect();
    let fen = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 3 1";
    assert_eq!(tags, [("bm", "Ra8# Ra7"), ("id", "back; rank"), ("FEN", fen)]);
}

#[test]
fn a_table_of_puzzles_is_read_as_a_spreadsheet_may_save_it() {
    for file in [
        "PuzzleId,FEN,Moves,Rating,Themes\nA1,@,e8d7 e2e4,600,mate short\n",
        "A1,@,e8d7 e2e4,600,,,,mate short,,",
        "sep=;\nPuzzleId;FEN;Moves;Rating;Themes\n;;;;\nA1;@;e8d7 e2e4;600;mate short\n;;;;",
        "\u{FEFF}\"rating\"\t\"themes\"\tfen\tmoves\tPuzzle Id\r\n600\tmate short\t\"@\"\tKd7 10. e4\tA1",
    ] {
        let file = file.replace('@', CHESS);
        let tags = only(&file).tags().clone();
        let kept = ["PuzzleId", "Rating", "Themes"].map(|name| tags.get(name).unwrap());
        assert_eq!(
            (kept, moves(&file).as_str()),
            (["A1", "600", "mate short"], "9... Kd7 10. e4 *")
        );
    }
    assert!(matches!(cause("Id,FEN,Moves\nA,,e2e4"), Cause::Setup(GameKind::Chess, _)));
}

#[test]
fn a_bookmark_remembers_the_header() {
    let file = format!("Rating,FEN\n600,{CHESS}\n700,\"{DRAUGHTS}\"\n");
    let mut reader = Reader::new(file.as_bytes());
    reader.next_raw();
    let rest: Vec<_> = Reader::new(file.as_bytes()).resume(&reader.bookmark()).collect();
    assert_eq!(rest, read(&file)[1..]);
    assert_eq!(rest[0].as_ref().unwrap().tags().get("Rating"), Some("700"));
}
