//! `moves`, `why` and `perft`, and how any command fails.

use serde_json::{Value, json};

use crate::support::Home;

fn json(args: &[&str]) -> Value {
    serde_json::from_str(&Home::new().run(args, "").succeeded()).unwrap()
}

#[test]
fn moves_lists_the_legal_moves_in_english_under_json() {
    let fen = "7k/8/8/8/8/8/5PPP/r2N2K1 w - - 0 1";
    let answer = json(&["moves", "echecs", "--lang", "fr", "--json", "--fen", fen]);
    let moves = ["Kf1", "Kh1", "f3", "f4", "g3", "g4", "h3", "h4"];
    assert_eq!(answer, json!({"fen": fen, "moves": moves, "status": "ongoing"}));
}

#[test]
fn a_capture_names_its_victims_under_json_and_its_landings_where_needed() {
    let args = ["moves", "dames", "--fen", "W:W28:B14,23"];
    assert_eq!(json(&[&args[..], &["--json"]].concat())["moves"], json!(["28x10x14x23"]));
    assert_eq!(Home::new().run(&args, "").succeeded(), "28x10\n");
}

#[test]
fn why_names_the_rule_the_squares_and_the_pieces() {
    let args = ["why", "chess", "e2c3", "--fen", "4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1"];
    let answer = json(&[&args[..], &["--json"]].concat());
    assert_eq!((&answer["legal"], &answer["rule"]), (&json!(false), &json!("pinned")));
    assert_eq!(answer["squares"], json!(["e1", "e2", "e8"]));

    let french = Home::new().run(&[&args[..], &["--lang", "fr"]].concat(), "").succeeded();
    assert!(
        french.contains("Le cavalier en e2 est cloué : s'il allait là, la tour en e8"),
        "{french}"
    );
    assert!(french.contains("[C]") && french.contains("[t]"), "{french}");
}

#[test]
fn why_reads_a_move_in_words() {
    assert_eq!(json(&["why", "chess", "pawn to e4", "--json"])["legal"], json!(true));
    assert_eq!(json(&["why", "chess", "rook to a3", "--json"])["legal"], json!(false));
}

#[test]
fn help_lists_what_a_player_needs_and_only_names_the_rest() {
    let run = |args: &[&str]| Home::new().run(args, "").succeeded();
    let help = run(&["help"]);
    assert_eq!(help, run(&["--help"]));
    assert!(help.contains("\n  learn ") && !help.contains("\n  perft ") && help.contains("perft,"));
    assert!(run(&["perft", "--help"]).contains("--fen"));
    assert!(
        run(&["man"]).contains("DAMIER PERFT") && run(&["completions", "bash"]).contains("perft")
    );
}

#[test]
fn why_has_no_rule_for_a_legal_move() {
    let answer = json(&["why", "draughts", "32-28", "--json"]);
    assert_eq!((&answer["legal"], &answer["rule"]), (&json!(true), &Value::Null));
}

#[test]
fn perft_ends_with_the_total_alone() {
    let output = Home::new().run(&["perft", "draughts", "3", "--divide"], "").succeeded();
    assert_eq!(output.lines().count(), 10);
    assert_eq!(output.lines().last(), Some("658"));
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    let output = Home::new().run(&["moves", "draughts", "--fen", "W:W51:B1\x1b[2J"], "");
    assert_eq!(output.status, 1);
    assert!(output.stderr.contains("There is no square 51"), "{}", output.stderr);

    let output = Home::new().run(&["moves", "chess", "--fen", "8/8/8/8/8/8/8/K6\x1b w"], "");
    assert!(output.status == 1 && !output.stderr.contains('\x1b'), "{}", output.stderr);
}

#[test]
fn wrong_usage_has_status_two() {
    for (args, sentence) in [
        (&["moves", "go\x1b[2J"][..], "It can be chess or draughts."),
        (&["ches"], "Did you mean"),
        (&["chess", "--shuffle-draw"], "“--shuffle-draw” is not expected here."),
        (&["perft", "chess", "99"], "from 0 to 64"),
        (
            &["dames", "--clock", "vite", "--lang=fr"],
            "« vite » ne convient pas pour --clock <5+3>. Il faut des minutes",
        ),
    ] {
        let output = Home::new().run(args, "");
        assert_eq!(output.status, 2);
        assert!(
            output.stderr.contains(sentence) && !output.stderr.contains('\x1b'),
            "{}",
            output.stderr
        );
    }
}

#[test]
fn the_locale_chooses_the_language_of_the_help() {
    let output = Home::new().env("LANG", "fr_FR.UTF-8").run(&["--help"], "").succeeded();
    assert!(output.contains("Exemples :") && output.contains("Commandes"), "{output}");
}
