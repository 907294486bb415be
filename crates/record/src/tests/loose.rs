//! Tags, moves and scores as no standard writes them.

use damier_rules::{GameKind, Side};

use super::{cause, doubts, moves, only, outline};
use crate::{Cause, Doubt, Outcome, Reader};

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
    assert_eq!(refused("1. e4 e5 (Nf3 Nc6)"), ("Nf3".into(), true));
}

#[test]
fn a_move_in_parentheses_that_can_only_be_the_reply_is_the_reply() {
    for (file, read) in [
        ("1. 33-29 (17-22) 2. 39-33 11-17", "1. 33-29 17-22 2. 39-33 11-17 *"),
        ("1. 32-28 19-23 (28x19) 14x23", "1. 32-28 19-23 2. 28x19 14x23 *"),
        ("1. e4 (1... e5 {a}) 2. Nf3 (2. f4) Nc6", "1. e4 e5 {a} 2. Nf3 (2. f4) 2... Nc6 *"),
        // Either side could play d5 and f5, and the move after it tells which did.
        ("1. d4 Nf6 2. c4 (d5) 3. Nc3", "1. d4 Nf6 2. c4 d5 3. Nc3 *"),
        ("1. d4 (Nf6) 2. c4 (d5) e6", "1. d4 Nf6 2. c4 (2. d5) 2... e6 *"),
        ("1. d4 (Nf6) 2. c4 (d5)", "1. d4 Nf6 2. c4 d5 *"),
        ("1. d4 Nf6 2. c4 (d5)", "1. d4 Nf6 2. c4 (2. d5) *"),
    ] {
        assert_eq!((moves(file), doubts(file)), (read.into(), vec![]));
    }
}

#[test]
fn later_moves_settle_an_ambiguous_one() {
    let game = |moves| format!("[FEN \"W:WK12:B17,27,34,42\"] {moves}");
    assert_eq!(moves(&game("12x30 27-32")), "1. 12x26x48x30 27-32 *");
    assert_eq!(moves(&game("12x30 42-47")), "1. 12x21x43x30 42-47 *");
    assert!(
        matches!(cause(game("12x30")), Cause::Illegal { written, .. } if written.text == "12x30")
    );
    let knights = "1. d4 d5 2. Cf3 Cf6 3. Cd2 e6";
    assert_eq!(moves(&format!("{knights} 4. Cc3")), "1. d4 d5 2. Nf3 Nf6 3. Nfd2 e6 4. Nc3 *");
    assert!(matches!(cause(knights), Cause::Illegal { written, .. } if written.text == "Cd2"));
}

#[test]
fn a_forfeit_is_a_result_and_stays_in_its_tag() {
    let played = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5";
    for (tag, closing) in [
        ("0-0", "*"),
        ("-/-", "*"),
        ("0F-0F", "*"),
        ("+/-", "1-0"),
        ("+:-", "1-0"),
        ("+-", "1-0"),
        ("1-0 ff", "1-0"),
        ("-/+", "0-1"),
        ("- - +", "0-1"),
        ("0F-1F", "0-1"),
        ("adjourned", "*"),
    ] {
        for end in [tag, "", closing] {
            let file = format!("[Result \"{tag}\"]\n\n{played} {end}\n");
            assert_eq!(exported(&file), format!("{tag} | {played} {closing}"), "{end}");
            assert_eq!(outline(file.repeat(2)).len(), 2);
        }
    }
    let lost = |end| moves(&format!("[Result \"0-0\"] {played} {end}")).replace(played, "");
    assert_eq!(lost("0-0 {Both left.}"), " {Both left.} *");
    assert_eq!([lost("4. 0-0"), lost("4. 0-0 0-0"), lost("0-0 *")], [" 4. O-O *"; 3]);
    assert_eq!(lost("4. 0-0 0-0 5. d3 0-0"), " 4. O-O O-O 5. d3 *");
    assert_eq!(moves("[Result \"+/-\"] 1. e4 +/- e5 +/-"), "1. e4 $16 e5 1-0");
}

#[test]
fn a_game_that_stops_short_of_its_ply_count_is_named() {
    let game = |count, end| format!("[PlyCount \"{count}\"] 1. f3 e5 2. g4 {end}");
    assert_eq!(cause(game(40, "")), Cause::CutShort { plies: 3, count: 40 });
    assert_eq!(doubts(game(40, "1-0")), [Doubt::FewPlies { plies: 3, count: 40 }]);
    assert_eq!([game(3, ""), game(0, ""), game(40, "Qh4#")].map(doubts), [[], [], []]);
}

#[test]
fn the_moves_tell_whose_turn_it_is_where_both_sides_are_given() {
    let game = |moves| format!("[FEN \"W:B:W28:B1\"] {moves}");
    assert_eq!([moves(&game("1-6")), moves(&game("28-22"))], ["1... 1-6 *", "1. 28-22 *"]);
    assert_eq!((doubts(game("1-6")), cause(game("*"))), (vec![], Cause::TwoTurns));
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
fn a_score_that_is_also_a_legal_move_is_settled_by_the_tag_or_refused() {
    let game = |result, end| format!("[Result \"{result}\"] [FEN \"W:W8:B40\"] {end}");
    for (file, read) in [
        (game("8-2", "8-2"), "*"),
        (game("8-2", "8-2 8-2"), "1. 8-2 *"),
        (game("8-2", "8-2 *"), "1. 8-2 *"),
        (game("2-0", "8-2 2-0"), "1. 8-2 2-0"),
    ] {
        assert_eq!((moves(&file), doubts(&file)), (read.into(), vec![]), "{file}");
    }
    assert_eq!(cause(game("*", "8-2")), Cause::ScoreOrMove("8-2".into()));
}

#[test]
fn a_star_ends_a_game_where_another_follows() {
    for gap in [" 1. ", "\n1.", "\n\n", "\n[Event \"B\"] "] {
        let games = outline(format!("1. 32-28 19-23*{gap}33-29"));
        assert_eq!(games, ["1. 32-28 19-23 *", "1. 33-29 *"]);
    }
    assert_eq!(outline("1. 32-28 19-23*\n\n2. 28x19* 14x23").len(), 1);
    assert_eq!(moves("1. 32-28 17-21* 33-29"), "1. 32-28 17-21 2. 33-29 *");
    assert_eq!(cause("32-28 17-21* 33-29"), Cause::Star("17-21".into()));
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
    assert!(exported("[Result \"1-0\"] 1. f3 e5 2. g4 Qh4# 0-1").starts_with("0-1 |"));
    let differ = Doubt::TwoResults { game, tag: black, closing: white };
    assert_eq!(doubts("[Result \"0-1\"] 1. e4 1-0"), [differ]);
}
