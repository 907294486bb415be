//! Tags, moves and scores as no standard writes them.

use damier_rules::{GameKind, Side};

use super::{cause, doubts, moves, only, outline};
use crate::record::{Cause, Doubt, Outcome, Reader};

/// The value of the `Result` tag that is written, then the moves.
fn exported(file: &str) -> String {
    let text = only(file).to_string();
    assert_eq!(only(&text).to_string(), text);
    format!("{} | {}", only(&text).tags().get("Result").unwrap(), moves(file))
}

#[test]
fn a_tag_needs_no_quotes_and_its_name_may_have_spaces() {
    let standard =
        only(r#"[WhiteElo "1850"] [Event "Open de mai"] [TimeControl "5+3"] [Site ""] e4"#);
    for loose in [
        "[WhiteElo 1850]\n[Event Open de mai]\n[TimeControl 5+3]\n[Site]\ne4",
        "[White Elo \"1850\"] [Event 'Open de mai'] [Time Control \"5+3\"] [Site ]\ne4",
        "[WhiteElo: \"1850\"]\n[Event \"Open de mai\"\n[TimeControl=\"5+3\"]\n[Site\"\"]\ne4",
    ] {
        assert_eq!(only(loose), standard, "{loose}");
    }
    assert_eq!(outline("[Event A]\n1. e4\n\n[Event B]\n1. d4"), ["1. e4 *", "1. d4 *"]);
    assert_eq!(only("[Club night]\n[Event \"A\"] e4").tags().iter().count(), 1);
}

#[test]
fn blacks_moves_may_stand_in_parentheses() {
    assert_eq!(moves("1. 32-28 (19-23!) 2. 28x19 (14x23)"), "1. 32-28 19-23 $1 2. 28x19 14x23 *");
    assert_eq!(moves("[FEN \"B:W31:B20\"] 1... (20-25) 2. 31-26"), "1... 20-25 2. 31-26 *");
    assert_eq!(
        moves("1. e4 (e5) 2. Sf3 (2. f4 (d5)) (Sc6)"),
        "1. e4 e5 2. Nf3 (2. f4 d5) 2... Nc6 *"
    );
    assert_eq!(moves("1. 32-28 (33-28) 19-23"), "1. 32-28 (1. 33-28) 19-23 *");
    let refused = |file| match cause(file) {
        Cause::Illegal { written, .. } => (written.text, written.in_variation),
        other => panic!("{other:?}"),
    };
    assert_eq!(refused("1. 32-28 (19-23) 2. 28x19 (20-25)"), ("20-25".into(), false));
    assert_eq!(refused("1. e4 (1. e5)"), ("e5".into(), true));
    assert_eq!(refused("1. e4 e5 (Nf3)"), ("Nf3".into(), true));
}

#[test]
fn a_capture_may_name_only_some_of_its_landings() {
    let game = |capture| format!("[FEN \"W:WK12:B17,27,34,42\"] {capture}");
    assert_eq!(moves(&game("12x26x30")), moves(&game("12x26x48x30")));
    assert_eq!(moves(&game("12х26х48х30")), moves(&game("12x26x48x30")));
    assert!(matches!(cause(game("12x1x30")), Cause::Illegal { .. }));
}

#[test]
fn a_move_may_run_into_the_next_number() {
    let standard = "1. e4 e5 2. Nf3 Nc6 3. Bb5 Nf6 4. O-O Bc5 5. d3 O-O 6. a3 Bxf2+ 7. Rxf2 *";
    assert_eq!(moves("1.e4 e52.Nf3 Nc63.Bb5 Nf64.O-O Bc55.d3 O-O6.a3 Bxf2+7.Rxf2"), standard);
    assert_eq!(moves(&standard.replace("O-O 6", "0-06")), standard);
    assert_eq!(
        moves("[FEN \"8/8/8/8/8/k7/p7/7K b - - 0 11\"] a1=Q12.Kh2 Qa213.Kh3"),
        "11... a1=Q+ 12. Kh2 Qa2+ 13. Kh3 *"
    );
    let draughts = "1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14 4. 41-37 5-10 *";
    assert_eq!(moves("1.32-28 19-232.28x19 14x233.37-32 10-144.41-37 5-10."), draughts);
}

#[test]
fn a_null_move_in_the_main_line_counts_as_a_ply() {
    let file = "1. e4 e5 2. Nf3 -- (2... d6) 3. Bc4 Nc6 *";
    let summary = Reader::new(file.as_bytes()).next_raw().unwrap().summary().unwrap();
    assert!(summary.plies == 6 && summary.position.to_string().ends_with(" w KQkq - 4 4"));
    assert_eq!(moves(file), file);
    assert_eq!(moves("1. 32-28 /FEN \"W::\"/ 2. 37-32"), "1. 32-28 -- 2. 37-32 *");
}

#[test]
fn braces_nest_where_they_balance_and_a_glyph_is_any_number() {
    assert_eq!(moves("1. e4 {a {b {c}} {d} e} e5"), "1. e4 {a (b (c)) (d) e} 1... e5 *");
    assert_eq!(moves("1. e4 {a {b} e5 {c}"), "1. e4 {a (b} 1... e5 {c} *");
    assert_eq!(moves("1. 32-28 $902 $70000"), "1. 32-28 $902 $70000 *");
}

#[test]
fn a_setup_among_the_moves_starts_the_game_again() {
    let setup = "/FEN \"B:W28,31:B14,20\"/";
    assert_eq!(only(format!("{setup} 14-19")), only("[FEN \"B:W28,31:B14,20\"] 14-19"));
    let late = format!("1. 31-26 17-21 {setup} {{a slip}} 14-19");
    assert_eq!(moves(&late), "{31-26 17-21} {a slip} 1... 14-19 *");
    assert_eq!(doubts(&late), [Doubt::LateSetup { in_variation: false }]);
    let aside = format!("1. 31-26 ({setup} 14-19) 17-21");
    assert_eq!(moves(&aside), "1. 31-26 {( B:W28,31:B14,20 14-19 )} 17-21 *");
}

#[test]
fn a_score_of_another_system_is_kept_in_its_tag() {
    for (score, closing) in [
        ("1+ - 1-", "1-1"),
        ("1- - 1+", "1-1"),
        ("1 1/2 - 1/2", "1-1"),
        ("½-1½", "1-1"),
        ("1.02-0.98", "1-1"),
        ("5-5", "1-1"),
        ("10-0", "2-0"),
        ("0-3", "0-2"),
        ("4-6", "*"),
        ("8-2", "*"),
    ] {
        let expected = format!("{score} | 1. 32-28 19-23 {closing}");
        for file in
            ["[Result \"@\"] 1. 32-28 19-23", "[Result \"@\"] 32-28 19-23 @", "32-28 19-23 @"]
        {
            assert_eq!(exported(&file.replace('@', score)), expected);
        }
    }
    assert_eq!(exported("[Result \"12-3\"] 1. 32-28 12-3 {won}"), "12-3 | 1. 32-28 {won} *");
}

#[test]
fn a_score_that_is_also_a_legal_move_is_doubted() {
    let game = |result, end| format!("[Result \"{result}\"] [FEN \"W:W8:B40\"] {end}");
    for (file, read, doubt) in [
        (game("8-2", "8-2"), "*", Some(Doubt::TakenForScore("8-2".into()))),
        (game("*", "8-2"), "1. 8-2 *", Some(Doubt::TakenForMove("8-2".into()))),
        (game("8-2", "8-2 8-2"), "1. 8-2 *", None),
        (game("8-2", "8-2 *"), "1. 8-2 *", None),
        (game("2-0", "8-2 2-0"), "1. 8-2 2-0", None),
    ] {
        assert_eq!((moves(&file), doubts(&file)), (read.into(), Vec::from_iter(doubt)), "{file}");
    }
}

#[test]
fn a_star_ends_a_game_where_another_follows() {
    for gap in [" 1. ", "\n1.", "\n\n", "\n[Event \"B\"] "] {
        let games = outline(format!("1. 32-28 19-23*{gap}33-29"));
        assert_eq!(games, ["1. 32-28 19-23 *", "1. 33-29 *"]);
    }
    assert_eq!(outline("1. 32-28 19-23*\n\n2. 28x19* 14x23").len(), 1);
    assert_eq!(doubts("32-28 17-21* 33-29"), [Doubt::Star("17-21".into())]);
}

#[test]
fn the_board_gives_a_missing_result_and_doubts_a_wrong_one() {
    let mate = |result| format!("[Result \"{result}\"] 1. f3 e5 2. g4 Qh4# {result}");
    let (game, [white, black]) = (GameKind::Chess, Side::BOTH.map(Outcome::Win));
    assert_eq!(exported(&mate("*")), "0-1 | 1. f3 e5 2. g4 Qh4# 0-1");
    assert_eq!(exported("[FEN \"W:W28:B23\"] 28x19 *"), "2-0 | 1. 28x19 2-0");
    assert_eq!(exported(&mate("1-0")), "1-0 | 1. f3 e5 2. g4 Qh4# 1-0");
    assert_eq!(doubts(mate("1-0")), [Doubt::WrongResult { game, written: white, on_board: black }]);
    assert_eq!(doubts(mate("0-1")), []);
    let differ = Doubt::TwoResults { game, tag: black, closing: white };
    assert_eq!(doubts("[Result \"0-1\"] 1. e4 1-0"), [differ]);
}
