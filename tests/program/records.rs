//! `check`, `export` and `open`, through pipes and on a terminal.

use serde_json::{Value, json};

use crate::support::{DOWN, Home, RIGHT};

const CLUB: &str = r#"Club night

[Event "Round 1"]
[White "Ada"]
[Black "Zoé"]

1. e4 e5 (1... c5 {The Sicilian.}) 2. Fc4 Cc6 3. Dh5 Cf6?? 4. Dxf7# 1-0

[Event "Round 2"]
1. e4 e5
2. Nf3 Qd4 *

[White "Tom"]
[Black "Lise"]
1. 32-28 19-23 2. 28x19 14x23 1-1
"#;

const END: &str = "\x1b[F";

fn club() -> Home {
    let home = Home::new();
    home.write("club.txt", CLUB);
    home
}

#[test]
fn check_names_each_fault_and_goes_on() {
    let output = club().run(&["check", "missing.pgn", "club.txt"], "");
    let lines: Vec<&str> = output.stdout.lines().collect();
    assert_eq!((output.status, lines.len()), (1, 3));
    assert!(lines[0].starts_with("missing.pgn: ") && lines[0].contains("no such file"));
    assert!(
        lines[1].starts_with("club.txt, line 11, game 2: Move 2... Qd4 is refused. The pawn on d7")
    );
    assert_eq!(lines[2], "3 games checked, 2 faults.");
}

#[test]
fn check_prints_a_line_of_json_for_each_game() {
    let output = Home::new().run(&["check", "-", "--json", "--lang", "fr"], CLUB);
    let games: Vec<Value> = output.stdout.lines().map(|line| line.parse().unwrap()).collect();
    let fen = "r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 4";
    let mate = json!({"file": "-", "game": 1, "plies": 7, "fen": fen, "status": "checkmate", "claims": []});
    assert_eq!(games[0], mate);
    assert_eq!([&games[1]["line"], &games[1]["rule"]], [&json!(11), &json!("path-blocked")]);
    assert_eq!((&games[2]["plies"], output.status), (&json!(4), 1));
}

#[test]
fn export_writes_the_sound_games_in_english_whatever_the_language() {
    let home = club();
    let output = home.run(&["export", "club.txt", "--lang", "fr"], "");
    assert!(output.stdout.contains("2. Bc4 Nc6 3. Qh5 Nf6 $4 4. Qxf7# 1-0\n\n[Event"));
    assert!(output.status == 1 && output.stderr.contains("ligne 11, partie 2"));
    assert_eq!(home.run(&["export", "-"], &output.stdout).succeeded(), output.stdout);

    let third = home.run(&["export", "club.txt", "--game", "3"], "").succeeded();
    assert!(third.starts_with("[Event \"?\"]") && output.stdout.ends_with(&third));
    let beyond = home.run(&["export", "club.txt", "--game", "4"], "");
    assert_eq!(beyond.stderr, "damier: club.txt has no game 4: it holds 3.\n");
    assert_eq!(home.run(&["export", "club.txt", "--game", "0"], "").status, 2);
}

#[cfg(unix)]
#[test]
fn a_long_file_shows_progress_on_a_terminal_only() {
    let (home, games) =
        (Home::new(), format!("1. e4 {{{}}} *\n", "word ".repeat(200)).repeat(4500));
    assert_eq!(home.run(&["check", "-"], &games).stderr, "");

    // A pipe that is held open keeps the progress on the screen for as long as it takes to see it.
    let pipe = home.path().join("long.pgn");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let writer = std::thread::spawn(move || {
        let mut file = std::fs::File::create(pipe).unwrap();
        std::io::Write::write_all(&mut file, games.as_bytes()).map(|()| file)
    });
    let mut terminal = home.start(&["check", "long.pgn"]);
    terminal.wait_for(" MB");
    drop(writer.join());
    terminal.wait_for("4500 games checked").wait_until_gone(" MB");
}

#[test]
fn open_prints_text_in_a_pipe() {
    let text = club().run(&["open", "club.txt", "--game", "1", "--lang", "fr"], "").succeeded();
    assert!(text.starts_with("Ada - Zoé (Round 1)\n\n1. e4 e5 (1... c5 {The Sicilian.}) 2. Fc4"));
    assert!(text.contains("7  p  p  p  p  .  D  p  p\n"), "{text}");
}

#[test]
fn a_game_is_picked_read_and_played_on_by_keys_alone() {
    let home = club();
    let mut terminal = home.start(&["open", "club.txt"]);
    terminal.wait_for("3 games").send("\r").wait_for("White to move");
    terminal.send(DOWN).wait_for("The Sicilian.").send("\r").wait_for("Play on").send("\r");
    terminal.wait_for("Start the game").send("\r");
    terminal.wait_until_gone("The Sicilian.").play("Nf3 d6 Bb5").wait_for("Bb5+").quit();
}

#[test]
fn a_game_is_picked_read_and_played_on_by_mouse_alone() {
    let home = club();
    let mut terminal = home.start(&["open", "club.txt"]);
    terminal.click_text("Lise").click_text("→|").wait_for("Draw").click_text("19-23");
    terminal
        .click_text("play on")
        .click_text("Play on from here")
        .click_text("Start the game")
        .wait_for("Referee");
    terminal.click_squares("28 19").wait_for("Black to move").quit();
}

#[test]
fn a_numbered_game_opens_over_the_list() {
    let home = club();
    let mut terminal = home.start(&["open", "club.txt", "--game", "1"]);
    terminal.send(END).wait_for("White wins").click_text("back").wait_for("Round 2").quit();
    let mut faulty = home.start(&["open", "club.txt", "--game", "2"]);
    assert_eq!(faulty.wait_for("line 11, game 2").wait_for_exit(), 1);
}

#[test]
fn a_game_pasted_on_the_menu_opens_and_steers_no_terminal() {
    let home = Home::new();
    let mut terminal = home.start(&[]);
    terminal.paste("[White \"A\x1b[2Jda\"]\r1. d4 {\x1b]0;title\x07 Solid.}");
    terminal.wait_for("A[2Jda").send(RIGHT).wait_for("]0;title Solid.").quit();
}
