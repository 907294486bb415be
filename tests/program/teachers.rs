//! A teacher's own puzzles: who solves, what is accepted, and what is said when.

use std::fs;

use serde_json::Value;

use crate::support::{ENTER, Home};

const FORK: &str = "r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1";
const BEFORE_FORK: &str = "r3k3/7p/8/3N4/8/8/7P/4K3 b - - 0 1";
const LIVER: &str = "r1bqk2r/pppp1ppp/2n5/2b1p1N1/2B1P3/8/PPPP1PPP/RNBQK2R w KQkq - 0 1";
const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/RR2K3 w - -";
const LADDER: &str = "7k/8/8/8/8/8/R7/1R4K1 w - - 0 1";
const SHOT: &str = "W:W28,33,39,40:B1,7,13,17,19";

fn game(fen: &str, moves: &str) -> String {
    format!("[FEN \"{fen}\"]\n\n{moves} *\n")
}

fn solution(file: &str, options: &[&str]) -> String {
    let home = Home::new();
    home.write("a", file);
    let args = [&["puzzles", "--file", "a", "--list", "--json"], options].concat();
    let row: Value = serde_json::from_str(&home.run(&args, "").succeeded()).unwrap();
    let moves = row["moves"].as_array().unwrap().iter().map(|mv| mv.as_str().unwrap());
    moves.collect::<Vec<_>>().join(" ")
}

/// What line mode says to these moves, on one line.
fn talk(file: &str, moves: &str) -> String {
    let home = Home::new();
    home.write("a", file);
    let out = home.run(&["puzzles", "--file", "a"], moves.replace(' ', "\n") + "\n").succeeded();
    out.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The questions and the answers of a worksheet.
fn sheet(file: &str) -> (String, String) {
    let (home, game) = (Home::new(), if file.contains(SHOT) { "draughts" } else { "chess" });
    home.write("a", file);
    home.run(&["worksheet", game, "--file", "a", "-o", "a.html"], "").succeeded();
    let html = fs::read_to_string(home.path().join("a.html")).unwrap();
    let (questions, answers) = html.rsplit_once("<section>").unwrap();
    (questions.rsplit_once("</svg>").unwrap().1.into(), answers.into())
}

#[test]
fn the_pupil_plays_the_side_that_stands_to_win() {
    let fork = "Nc7+ Kd7 Nxa8";
    for (file, expected) in [
        (format!("FEN,Moves,Themes\n{LIVER},Nxf7 Qe7,fork"), "Nxf7 Qe7"),
        (format!("[Themes \"fork\"]\n{}", game(FORK, "1. Nc7+ Kd7")), "Nc7+ Kd7"),
        (format!("FEN,Moves\n{BEFORE_FORK},h6 Nc7+ Kd7 Nxa8"), fork),
        (game(BEFORE_FORK, "1... h6?? 2. Nc7+ Kd7 3. Nxa8"), fork),
        (game(BEFORE_FORK, "1... h6?? (1... Kd7) 2. Nc7+ Kd7 3. Nxa8"), fork),
        (game(BEFORE_FORK, "1... -- 2. Nc7+ Kd7 3. Nxa8"), fork),
        (game(FORK, "1. Nf6+? (1. Nc7+ Kd7 2. Nxa8) 1... Kf7"), fork),
        (game(FORK, "1. Nc7+ Kd7 2. Nb5? (2. Nxa8)"), fork),
        (format!("[Themes \"shot\"]\n{}", game(SHOT, "1. 28-23 19x28")), "28-23 19x28x23"),
    ] {
        assert_eq!(solution(&file, &[]), expected, "{file}");
    }
}

#[test]
fn a_solution_is_read_wherever_it_is_written() {
    // Damier's own would be the shorter line.
    let (line, with_reply) = ("1. Nc7+ Kd8 2. Nxa8 Kc8", "Nc7+ Kd8 Nxa8 Kc8");
    for file in [
        format!("FEN,Solution\n{FORK},{line} 1-0"),
        format!("FEN,Solution\n{FORK},Nc7+, Kd8, Nxa8, Kc8"),
        format!("Titre;FEN;Réponse\nUn;{FORK};Cc7+ Rd8 Cxa8 Rc8"),
        format!("fen\tanswer\n{FORK}\tNc7+! (a fork) Kd8 Nxa8 Kc8 and the rook on a8 is gone"),
        format!("FEN,Moves,Solution\n{BEFORE_FORK},h6,{with_reply}"),
        format!("[Solution \"{line}\"]\n{}", game(FORK, "")),
        format!("{FORK}|Two at once|{line}|[Event \"Club\"] 1. e4"),
        format!("{FORK}; Two at once; Solution: {line}"),
        format!("{FORK} {with_reply}"),
        format!("{FORK} bm Nc7+; pv {with_reply};"),
        format!("{FORK} bm {with_reply};"),
    ] {
        assert_eq!(solution(&file, &[]), with_reply, "{file}");
    }
    assert_eq!(solution(&format!("{BACK_RANK} bm Tb8#;"), &["--letters", "fr"]), "Rb8#");
    assert_eq!(solution(&format!("FEN,Solution\n{SHOT},28-23"), &[]), "28-23");
}

#[test]
fn a_slip_in_a_solution_is_named() {
    for file in [
        format!("{FORK} pv Nc7+ Kd7 Nxb8;"),
        format!("{FORK} bm Nc7+ Nxb8;"),
        format!("{FORK} am Nxb8;"),
        format!("FEN,Solution\n{FORK},Nc7+ Kd7 Nxb8"),
        format!("{FORK}|Two at once|1. Nc7+ Kd7 2. Nxb8"),
    ] {
        let home = Home::new();
        home.write("a", &file);
        let out = home.run(&["puzzles", "--file", "a", "--list"], "");
        assert!(out.status == 1 && out.stderr.contains("Nxb8"), "{file}: {}", out.stderr);
        assert_eq!(out.stdout, "");
    }
}

#[test]
fn a_move_to_avoid_is_never_the_answer() {
    let file = format!("{LIVER} am Nxf7;");
    let own = solution(&file, &[]);
    assert!(!own.starts_with("Nxf7"), "{own}");
    assert!(talk(&file, "Nxf7").contains("Not that one."));
    assert!(sheet(&file).1.contains("1. Nxf7?"));
}

#[test]
fn the_files_own_alternatives_are_followed_to_their_end() {
    let second = game(LADDER, "1. Ra7! (1. Rb7! {Just as right.} Kg8 2. Ra8#) 1... Kg8 2. Rb8#");
    let said = talk(&second, "Rb7 Ra8");
    assert!(said.contains("Keep going") && said.contains("Just as right."), "{said}");
    assert!(sheet(&second).1.contains("1. Rb7! Kg8 2. Ra8# Just as right."));
    let twin = "W:W32,33,37,38,39,40,42,43:B18,19";
    for (file, moves) in [
        (second.replace('!', ""), "Rb7 Ra8"),
        (format!("FEN,Solution\n{LADDER},Ra7 Kg8 Rb8# or Rb7 Kg8 Ra8#"), "Rb7 Ra8"),
        (format!("{LADDER} bm Ra7 Rb7;"), "Rb7"),
        (game(twin, "1. 32-28 (1. 33-28! 18-23 2. 39-33) 18-23 2. 37-32"), "33-28 39-33"),
    ] {
        assert!(talk(&file, moves).contains("Solved unaided: 1 of 1."), "{file}");
    }
}

#[test]
fn the_note_on_a_wrong_try_is_told_after_that_try() {
    let note = "A pawn is too little";
    for (file, wrong) in [
        (game(FORK, "1. Nc7+ (1. Nf6+? {@.}) 1... Kd7 2. Nxa8"), "Nf6"),
        (game(FORK, "1. Nc7+ (1. Nf6+ Kf7 2. Nxh7 {@}) 1... Kd7 2. Nxa8"), "Nf6"),
        (game(FORK, "1. Nc7+ Kd7 2. Nxa8 ({@.} 2. Nb5?! Ra2)"), "Nc7 Nb5"),
        (game(SHOT, "1. 28-23 (1. 40-35? {@.}) 19x28 2. 33x2"), "40-35"),
    ] {
        let file = file.replace('@', note);
        assert!(talk(&file, wrong).contains(&format!("Not that one. {note}.")), "{file}");
        assert!(!talk(&file, "").contains(note));
        let (questions, answers) = sheet(&file);
        assert!(!questions.contains(note) && answers.contains(note));
    }
}

#[test]
fn a_note_and_an_alternative_work_on_the_board() {
    let home = Home::new();
    let moves = "1. Ra7 (1. Rb7 {As right.} Kg8 2. Ra8#) (1. Rb8+? {Too hasty.}) Kg8 2. Rb8#";
    home.write("a.pgn", game(LADDER, moves));
    let mut terminal = home.start(&["puzzles", "--file", "a.pgn"]);
    terminal.wait_for("White to play").play("Rb8").wait_for("Too hasty.").wait_for("try again");
    terminal.send(ENTER).wait_for("White to move").play("Rb7").wait_for("Keep going");
    terminal.play("Ra8").wait_for("You found it!").wait_for("As right.").quit();
}

#[test]
fn no_question_gives_its_answer_away() {
    let line = "1. Nc7+ Kd7 2. Nxa8";
    for (file, hidden) in [
        (format!("{FORK}|Look well.|{line}"), "Nc7"),
        (format!("{FORK} Look well. The answer is Nc7+"), "Nc7"),
        (game(FORK, &format!("{{[#] Look well.}} {line}")), "[#]"),
        (game(FORK, &format!("{{Look well. Solution : 1. Cc7+ !}} {line}")), "Cc7"),
        (game(BEFORE_FORK, "{Look well.} 1... h6?? {It allows ♘c7+.} 2. Nc7+ Kd7 3. Nxa8"), "♘c7"),
        (format!("[Event \"Look well.\"]\n[White \"1.Nc7+!\"]\n{}", game(FORK, line)), "Nc7"),
        (game(SHOT, "{Look well. 28-23 wins.} 1. 28-23 19x28 2. 33x2"), "28-23"),
    ] {
        for question in [talk(&file, ""), sheet(&file).0] {
            assert!(question.contains("Look well.") && !question.contains(hidden), "{question}");
        }
    }
    let told = game(FORK, &format!("{{Look at a8 and e8. Nc7+ hits both.}} {line}"));
    assert!(talk(&told, "").contains("Look at a8 and e8."));
    assert!(talk(&told, "Nc7 Nxa8").contains("Nc7+ hits both."));
}

#[test]
fn the_letters_of_a_solution_go_by_the_file() {
    let home = Home::new();
    home.write("a.epd", format!("{BACK_RANK} bm Ta8#;\n{BACK_RANK} bm Rd1;\n"));
    let listed = home.run(&["puzzles", "--file", "a.epd", "--list"], "").succeeded();
    assert!(listed.contains("1. Ra8#") && listed.contains("1. Kd1"), "{listed}");
}
