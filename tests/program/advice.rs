//! The coach, threats and hints in line mode, `damier advise` and `damier analyse`.

use serde_json::{Value, json};

use crate::support::Home;

const SCHOLAR: &str = "[White \"Ada\"]\n\n1. e4 {mine} e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n";

fn coached(game: &str, fen: Option<&str>, input: &str) -> String {
    let mut args = vec![game, "--plain", "--coach", "both"];
    args.extend(fen.into_iter().flat_map(|fen| ["--fen", fen]));
    Home::new().run(&args, input).succeeded()
}

fn rows(printed: &str) -> Vec<Value> {
    printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_coach_tells_how_a_move_is_punished_and_lets_the_player_insist() {
    let said = coached("chess", None, "d4\nNf6\nBg5\nc6\ne3\ne3\n");
    let expected = ["It is a fork", "Black's queen on a5 takes the bishop on g5.", "from e2 to e3"];
    assert!(expected.iter().all(|words| said.contains(words)), "{said}");
    assert_eq!(said.matches("Are you sure?").count(), 1, "{said}");

    let said = coached("draughts", None, "32-28\n18-23\n37-32\n");
    assert!(said.contains("It is a shot") && said.contains("Are you sure?"), "{said}");
}

#[test]
fn a_missed_piece_gets_a_second_look_that_does_not_name_the_move() {
    let said = coached("chess", None, "e4\ne5\nNf3\nQh4\nQh4\nNc3\n");
    let (_, last) = said.rsplit_once("Take a second look").unwrap();
    assert!(last.contains("win a queen") && last.contains("Are you sure?"), "{said}");
    assert!(!last.contains("h4") && !last.contains("f3"), "{said}");
}

fn advised(args: &[&str]) -> Value {
    rows(&Home::new().run(&[&["advise", "--json"], args].concat(), "").succeeded()).remove(0)
}

/// The fields of a remark that make its claim.
fn claim(remark: &Value) -> Value {
    json!([remark["kind"], remark["line"], remark["gain"], remark["motif"]])
}

#[test]
fn advise_gives_each_remark_with_its_proof() {
    let fen = "r1b1kb1r/pp3ppp/2p5/4p3/2q5/1QN2p2/PP3PPP/R1B1K2R w KQkq - 0 1";
    let said = advised(&["chess", "--fen", fen, "--move", "Qc2"]);
    assert_eq!(claim(&said["hint"]), json!(["hint", ["Qxc4"], 9, "hanging-piece"]));
    assert_eq!(claim(&said["warning"]), json!(["misses", ["Qxc4"], 9, null]));
    assert_eq!(said["warning"]["fen"], fen);

    let fen = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3";
    let said = advised(&["chess", "--fen", fen, "--move", "Nf6"]);
    assert_eq!(claim(&said["threat"]), json!(["threat", ["Qxf7#"], null, null]));
    assert!(said["threat"]["fen"].as_str().unwrap().contains(" w "));
    assert_eq!(claim(&said["warning"]), json!(["loses", ["Nf6", "Qxf7#"], null, null]));

    let said = advised(&["draughts"]);
    assert!(said["hint"].is_object() && said["threat"].is_null() && said["warning"].is_null());
}

#[test]
fn advise_speaks_in_words_and_refuses_an_illegal_move() {
    let said = Home::new().run(&["advise", "chess", "--move", "e4"], "").succeeded();
    assert!(said.starts_with("Try ") && said.contains("nothing against"), "{said}");
    let ran = Home::new().run(&["advise", "chess", "--move", "e5"], "");
    assert_eq!((ran.status, &*ran.stdout), (1, ""));
    let mated = advised(&["chess", "--fen", "R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1"]);
    assert_eq!(mated, json!({"hint": null, "threat": null, "warning": null}));
}

#[test]
fn a_finding_in_json_comes_with_its_remark() {
    let game = "1. e4 e5 2. Nf3 Qh4 3. Nc3 *\n";
    let found = rows(&Home::new().run(&["analyse", "-", "--json"], game).succeeded());
    assert!(found[0]["remark"].is_null());
    assert_eq!(claim(&found[3]["remark"]), json!(["loses", ["Qh4", "Nxh4"], 9, "hanging-piece"]));
    assert_eq!(claim(&found[4]["remark"]), json!(["misses", ["Nxh4"], 9, "hanging-piece"]));
}

#[test]
fn a_threat_is_told_before_the_player_moves() {
    let fen = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3";
    let said = coached("chess", Some(fen), "quit\n");
    assert!(said.contains("the queen on h5 wants to take the pawn on f7"), "{said}");
}

#[test]
fn a_board_full_of_kings_gets_its_answers() {
    let said = coached("draughts", Some("W:WK31-50:BK1-20"), "33-24\nfen\n");
    assert!(said.contains("Are you sure?") || said.contains("from 33 to 24"), "{said}");
    assert!(coached("draughts", Some("W:WK36-50:BK1-15"), "hint\n").contains("Look at the king"));
}

#[test]
fn an_analysed_game_keeps_its_notes_gains_findings_and_reads_back() {
    let home = Home::new();
    let printed = home.run(&["analyse", "-", "--time", "20"], SCHOLAR).succeeded();
    let flat = printed.replace('\n', " ");
    let expected = ["[White \"Ada\"]", "{mine}", "[%eval #1]", "turning point", "Better was:"];
    assert!(expected.iter().all(|words| flat.contains(words)), "{printed}");
    assert!(home.run(&["check", "-", "--json"], &printed).succeeded().contains("\"plies\":7"));
}

#[test]
fn json_has_a_line_for_each_ply_and_counts_a_faulty_game() {
    let games = "1. e4 Ke7 *\n\n[FEN \"W:W33,45,46,50:B1,4,5,22\"]\n\n1. 33-28 22x33 *\n";
    let ran = Home::new().run(&["analyse", "-", "--json", "--lang", "fr"], games);
    let [first, second] = &rows(&ran.stdout)[..] else { panic!("{}", ran.stdout) };
    assert_eq!((ran.status, &first["game"], &first["ply"]), (1, &2.into(), &1.into()));
    assert!(first["verdict"].is_string() && first["best"] != "33-28", "{first}");
    assert!(first["score"].as_i64().unwrap() < 0, "{first}");
    assert_eq!((&second["move"], &second["verdict"]), (&"22x33x28".into(), &Value::Null));
}

#[test]
fn another_engine_analyses_and_a_missing_one_is_named_as_the_cause() {
    let home = Home::new();
    let engine = env!("CARGO_BIN_EXE_damier");
    let args = ["analyse", "-", "--json", "--time", "20", "--engine", engine];
    assert_eq!(rows(&home.run(&args, SCHOLAR).succeeded())[5]["verdict"], "blunder");

    let ran = home.run(&["analyse", "-", "--engine", "./no-such-engine"], SCHOLAR);
    assert_eq!((ran.status, ran.stdout.as_str()), (1, ""));
    assert!(ran.stderr.contains("cannot be started"), "{}", ran.stderr);
}
