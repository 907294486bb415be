//! People: the commands, the page, choosing a name, and what their games add up to.

use std::fs;

use serde_json::{Value, json};

use crate::support::{ENTER, ESC, Home};

/// Black leaves the queen to be taken, White passes her over, and then takes her.
const QUEEN: &str = "e4\ne5\nNf3\nQh4\na3\nNc6\nNxh4\nresign\nyes\n";

fn people(home: &Home) -> Vec<Value> {
    let out = home.run(&["people", "--json"], "").succeeded();
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn names(home: &Home) -> Value {
    people(home).iter().map(|person| person["name"].clone()).collect()
}

fn play(home: &Home, [white, black]: [&str; 2], moves: &str) -> String {
    home.run(&["chess", "--white", white, "--black", black], moves).succeeded()
}

#[test]
fn the_commands_rename_merge_carry_and_remove() {
    let (home, other) = (Home::new(), Home::new());
    play(&home, ["Papa", "Zoé"], QUEEN);
    let slip = home.run(&["puzzles", "chess", "--learner", "Zoe"], "solution\n");
    assert!(slip.stderr.contains("If that is Zoé"), "{}", slip.stderr);
    let change = |args: &[&str]| home.run(&[&["people"], args].concat(), "");
    assert!(change(&["rename", "Zoe", "zoé"]).stderr.contains("Zoé is already here"));
    assert!(change(&["merge", "Zoey", "Zoé"]).stderr.contains("Did you mean Zoe?"));
    change(&["merge", "Zoe", "Zoé"]).succeeded();
    change(&["rename", "ZOE\u{301}", "Zoé \u{1b}[2JB"]).succeeded();
    let (name, zoe) = ("Zoé ?[2JB", &people(&home)[1]);
    assert_eq!((&zoe["name"], &zoe["draughts"]["rating"]), (&json!(name), &Value::Null));
    assert_eq!([&zoe["chess"]["games"], &zoe["chess"]["puzzles"]], [1, 1]);
    assert!(home.run(&["games"], "").succeeded().contains(name), "her games follow");

    let file = other.path().join("zoe.damier");
    (0..2).for_each(|_| _ = change(&["export", name, "-o", file.to_str().unwrap()]).succeeded());
    assert_eq!(change(&["export", "Papa", "-o", file.to_str().unwrap()]).status, 1);
    let import = || other.run(&["people", "import", "zoe.damier"], "").succeeded();
    assert!(import().contains("has been added") && import().contains("nothing new"));
    assert_eq!(people(&other), std::slice::from_ref(zoe));
    other.write("cut.damier", &fs::read(file).unwrap()[..300]);
    let cut = other.run(&["people", "import", "cut.damier"], "");
    assert!(cut.status == 1 && cut.stderr.contains("cut short"), "{}", cut.stderr);

    for (answer, status) in [("", 1), ("no\n", 1), ("y\n", 0)] {
        assert_eq!(home.run(&["people", "remove", "papa"], answer).status, status);
    }
    change(&["remove", name, "--yes"]).succeeded();
    assert_eq!((names(&home), home.saves().len()), (json!([]), 1));
}

#[test]
fn a_game_is_looked_back_on_unasked_even_after_the_program_has_ended() {
    let home = Home::new();
    play(&home, ["Papa", "Zoé"], QUEEN);
    let progress =
        |name| home.run(&["puzzles", "chess", "--progress", "--learner", name], "").succeeded();
    let (papa, zoe) = (progress("Papa"), progress("Zoé"));
    assert!(papa.contains("Pieces missed per game, oldest first: 1."), "{papa}");
    assert!(zoe.contains("Pieces lost per game, oldest first: 1."), "{zoe}");
    assert!(zoe.contains("Work on this lesson: Free pieces"), "{zoe}");
    let mut terminal = home.start(&[]);
    terminal
        .wait_for("Hello, Papa!")
        .click_text("Mend my mistakes")
        .wait_for("you played pawn to a3")
        .quit();
}

#[test]
fn a_move_that_the_coach_stopped_becomes_a_puzzle() {
    let home = Home::new();
    let game =
        home.run(&["chess", "--black", "Zoé", "--coach", "black"], "e4\ne5\nNf3\nQh4\nno\nNc6\n");
    assert!(game.succeeded().contains("Are you sure?"));
    let puzzles = home.run(&["puzzles", "chess", "--mistakes"], "").succeeded();
    assert!(puzzles.contains("you played queen to h4"), "{puzzles}");
}

#[test]
fn continue_offers_the_greeted_persons_own_game() {
    let home = Home::new();
    play(&home, ["Ada", "Bob"], "e4\n");
    play(&home, ["Cy", "Di"], "d4\nd5\nc4\n");
    home.run(&["people", "rename", "Bob", "Robert"], "").succeeded();
    let mut terminal = home.start(&[]);
    terminal.wait_for("Hello, Cy!").wait_for("move 2").send("wrob").send(ENTER);
    terminal.wait_for("Hello, Robert!").wait_for("move 1").send(ENTER).wait_for("1. e4").quit();
}

#[test]
fn a_close_name_is_asked_about_on_the_form_in_line_mode_and_after_an_option() {
    let home = Home::new();
    play(&home, ["Papa", "Zoé"], "e4\nresign\nyes\n");
    let mut terminal = home.start(&[]);
    terminal.click_text("  Draughts").click_text("Player 2").send(&"\x7f".repeat(5)).send("Zoe");
    terminal.click_text("Start the game").wait_for("Zoé?").send(ENTER).wait_for("to move");
    terminal.play("32-28").wait_for("Black to move").quit();
    let lines = home.run(&["--plain"], "player\nnew\nzoe\n1\n").succeeded();
    assert!(
        lines.contains("Zoé? Nobody here is called “zoe”.") && lines.contains("Hello, Zoé"),
        "{lines}"
    );
    let mut terminal = home.start(&["chess", "--white", "Zoe", "--plain"]);
    terminal.wait_for("Did you mean Zoé?").send("y\r").wait_for("White to move").send("e4\rquit\r");
    assert_eq!((terminal.wait_for_exit(), names(&home)), (0, json!(["Papa", "Zoé"])));
}

#[test]
fn a_volunteer_tidies_the_list_by_mouse_and_carries_a_child_over_in_line_mode() {
    let (home, other) = (Home::new(), Home::new());
    play(&home, ["Léa", "Lea"], "e4\nresign\nyes\n");
    play(&home, ["Max", "Sam"], "e4\nresign\nyes\n");
    let mut page = home.start(&["people"]);
    page.click_text("Lea")
        .click_text("Merge into")
        .send("lé")
        .wait_until_gone("│   Max  ")
        .send(ENTER);
    page.click_text("merge them").wait_for("People (3)").click_text("Sam").click_text("Remove");
    page.click_text("No, keep them")
        .click_text("Sam")
        .click_text("Remove…")
        .click_text("remove them");
    page.wait_for("People (2)")
        .click_text("Max")
        .click_text("Export")
        .wait_for("damier-max.damier");
    page.send(ESC).wait_for("Saved games").quit();
    assert_eq!(names(&home), json!(["Léa", "Max"]));

    let file = home.path().join("damier-max.damier");
    let input = format!("player\neveryone\nimport\n{}\nmax\nrename\nMaxime\n", file.display());
    let lines = other.run(&["--plain"], input).succeeded();
    assert!(
        lines.contains("Max. Chess: games 1") && lines.contains("now called Maxime"),
        "{lines}"
    );
}

#[test]
fn a_newcomer_who_misses_the_first_position_starts_at_its_lesson() {
    let lines = Home::new().run(&["--plain"], format!("start\nalready\n{}1\n", "skip\n".repeat(5)));
    let lines = lines.succeeded();
    assert!(lines.contains("Position 5 of 5") && lines.contains("1. Lesson: Checkmate"), "{lines}");
}

#[cfg(unix)]
#[test]
fn a_first_start_that_is_killed_at_any_moment_loses_nothing() {
    let answer = |n: usize| {
        let what = json!({"answer": {"id": n.to_string(), "rating": 800, "motifs": [], "outcome": "solved"}});
        let did = json!({"learner": format!("child {}", n % 30), "game": "chess", "day": "2026-03-01", "what": what});
        format!("{}\n", json!({ "did": did }))
    };
    let released: String = (0..3000).map(answer).collect();
    for logs in [0, 1, 15] {
        let home = Home::new();
        home.write("puzzles.jsonl", &released);
        let mut first = home.command(&["people"]).spawn().unwrap();
        let written = || home.path().join("people").read_dir().map_or(0, Iterator::count);
        while written() <= logs && first.try_wait().unwrap().is_none() {}
        first.kill().and_then(|()| first.wait()).unwrap();
        let answers: Vec<_> =
            people(&home).iter().map(|it| it["chess"]["puzzles"].clone()).collect();
        assert_eq!(answers, [100; 30], "{logs}");
    }
}
