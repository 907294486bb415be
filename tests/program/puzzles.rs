//! Puzzles: on the board, in line mode, as lists and on paper.

use std::fs;

use serde_json::Value;

use crate::support::{ENTER, Home};

const FORK: &str = "[Event \"<script>\u{1b}[31m&\"]\n[FEN \"r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1\"]\n\n\
                    {<b>Ready?} 1. Nc7+ {</ol>Both.} Kd7 2. Nxa8 *\n\n";

fn rows(home: &Home, args: &[&str]) -> Vec<Value> {
    let out = home.run(&[&["puzzles", "--list", "--json"], args].concat(), "").succeeded();
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_puzzle_is_solved_on_the_board_and_the_answer_outlives_the_program() {
    let home = Home::new();
    home.write("a.pgn", FORK);
    let mut terminal = home.start(&["puzzles", "--file", "a.pgn"]);
    terminal.wait_for("White to play").play("h3").wait_for("Not that one").wait_for("try again");
    terminal.send(ENTER).wait_for("White to move").play("Nc7").wait_for("Keep going");
    terminal.play("Nxa8").wait_for("You found it!").quit();
    assert!(home.run(&["puzzles", "--progress"], "").succeeded().contains("Fork: 0 of 1."));
}

#[test]
fn line_mode_sets_a_shipped_puzzle_and_leaves_released_progress_as_it_is() {
    let (home, released) = (Home::new(), include_str!("../fixtures/progress-v1.toml"));
    let progress = home.write("progress.toml", released);
    let args = ["puzzles", "draughts", "--motif", "shot", "--seed", "1"];
    let posed = home.run(&args, "fen\n").succeeded();
    let all = rows(&home, &["draughts", "--motif", "shot"]);
    let row = all.iter().find(|row| posed.lines().any(|line| row["fen"] == line)).unwrap();
    let own = row["moves"].as_array().unwrap().iter().step_by(2);
    let input: String = own.map(|mv| format!("{}\n", mv.as_str().unwrap())).collect();
    let out = home.run(&args, input + "hint\nprogrès\nsolution\n").succeeded();
    for said in
        ["Solved!", "Puzzle 2", "You have solved one puzzle", "Here is the solution", "Puzzle 3"]
    {
        assert!(out.contains(said), "{said}: {out}");
    }
    assert_eq!(fs::read_to_string(progress).unwrap(), released);
}

#[test]
fn a_file_is_listed_in_order_and_its_faults_are_named() {
    let home = Home::new();
    home.write(
        "a.pgn",
        [FORK, &FORK.replace("Nc7", "Nc8"), "[FEN \"W:W28,33:B19\"]\n\n1. 28-23 *\n"].concat(),
    );
    let out = home.run(&["puzzles", "--file", "a.pgn", "--list", "--json"], "");
    let rows: Vec<Value> =
        out.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((out.status, rows.len()), (1, 2));
    assert!(out.stderr.contains("Nc8"), "{}", out.stderr);
    assert_eq!(rows[0]["moves"], serde_json::json!(["Nc7+", "Kd7", "Nxa8"]));
    assert_eq!((&rows[0]["motifs"][0], &rows[1]["id"]), (&"fork".into(), &"3".into()));

    for (args, said) in [(["--file", "none.pgn"], "none.pgn"), (["--motif", "spoon"], "fork")] {
        let out = home.run(&[&["puzzles", "chess"], &args[..]].concat(), "");
        assert!(out.status == 1 && out.stderr.contains(said), "{}", out.stderr);
    }
}

#[test]
fn a_worksheet_has_six_to_a_page_and_keeps_an_authors_words_as_text() {
    let home = Home::new();
    let sheet = |args: &[&str]| {
        home.run(&[&["worksheet", "chess", "--output", "a.html"], args].concat(), "").succeeded();
        fs::read_to_string(home.path().join("a.html")).unwrap()
    };
    let html = sheet(&["--count", "7", "--motif", "fork"]);
    let pages: Vec<_> =
        html.split("<section>").skip(1).map(|page| page.matches("<svg").count()).collect();
    assert_eq!((pages, html.matches("<li>").count()), (vec![6, 1, 0], 7));

    home.write("a.pgn", FORK);
    let html = sheet(&["--file", "a.pgn"]);
    let (questions, answers) = html.rsplit_once("<section>").unwrap();
    assert!(questions.contains("&lt;script&gt;") && questions.contains("&lt;b&gt;Ready?"));
    assert!(answers.contains("1. Nc7+ Kd7 2. Nxa8") && answers.contains("&lt;/ol&gt;Both."));
    assert!(!questions.contains("Nc7") && !html.contains("<script") && !html.contains('\u{1b}'));
    assert_eq!(home.run(&["worksheet", "chess", "--file", "a.pgn", "-o", "a.pgn"], "").status, 1);
}

#[test]
fn a_report_makes_nobody_a_learner_and_nobody_the_current_one() {
    let home = Home::new();
    home.run(&["puzzles", "chess", "--learner", "Ada"], "solution\n").succeeded();
    home.run(&["puzzles", "chess", "--learner", "Ben", "--duel", "Cy"], "skip\nskip\n").succeeded();
    let kept = || (home.logs(), fs::read(home.path().join("people/current")).unwrap());
    let before = kept();
    let report = |name| home.run(&["puzzles", "chess", "--progress", "--learner", name], "");
    let refused = report("Nobodyy");
    assert_eq!(refused.status, 1);
    assert!(
        refused.stderr.contains("Nobody here is called “Nobodyy”. Damier knows: Ada, Ben, Cy.")
    );
    for name in ["ada", "Cy"] {
        assert!(report(name).succeeded().contains("Your rating is 170 in puzzles."), "{name}");
    }
    assert_eq!(kept(), before);
}

#[test]
fn line_mode_tells_the_move_to_whoever_is_stuck() {
    let run = Home::new().run(&["puzzles", "chess", "--seed", "1"], "skip\nskip\nskip\n");
    let said = run.succeeded();
    let (earlier, fourth) = said.split_once("Puzzle 4").unwrap();
    assert!(!earlier.contains("Try ") && fourth.contains("Try "), "{fourth}");
}
