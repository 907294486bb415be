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

#[test]
fn a_warning_is_told_once_and_is_no_fault() {
    let (home, game) = (Home::new(), "[White \"Иванов, Пётр\"]\n1. f3 e5 2. g4 Qh4# 1-0\n");
    home.write("old.pgn", encoding_rs::WINDOWS_1251.encode(&game.repeat(2)).0);
    let text = home.run(&["check", "old.pgn"], "").succeeded();
    let lines: Vec<&str> = text.lines().collect();
    assert!(lines[0].starts_with("old.pgn, line 1, game 1: Warning. The text is not UTF-8"));
    assert!(
        lines[2]
            .ends_with("game 2: Warning. The result is 1-0, but on the board the game ends 0-1.")
    );
    assert_eq!(lines[3..], ["2 games checked, no fault, 3 warnings."]);

    let json = home.run(&["check", "old.pgn", "--json", "--encoding", "cp1251"], "").succeeded();
    let first: Value = json.lines().next().unwrap().parse().unwrap();
    assert_eq!((&first["warnings"][0]["line"], &first["warnings"][1]), (&json!(2), &Value::Null));
    let export = home.run(&["export", "old.pgn", "--game", "2"], "");
    assert!(export.stderr.contains("windows-1251") && export.succeeded().contains("Иванов, Пётр"));
    home.start(&["open", "old.pgn"]).wait_for("Иванов").send("\r").wait_for("windows-1251").quit();
}

#[test]
fn a_move_that_the_detected_encoding_garbles_names_that_encoding() {
    let (home, game) = (Home::new(), encoding_rs::ISO_8859_5.encode("1. e4 e5 2. Кf3 *").0);
    let output = home.run(&["check", "-"], &game);
    assert!(
        output.status == 1 && output.stdout.contains("name the encoding with --encoding"),
        "{}",
        output.stdout
    );
    assert!(
        home.run(&["export", "-", "--encoding", "iso-8859-5"], &game).succeeded().contains("Nf3")
    );
}

#[test]
fn two_readings_are_a_fault_until_the_letters_are_named() {
    let (home, game) = (Home::new(), "1. d4 d5 2. Pf3 *");
    let output = home.run(&["check", "-"], game);
    assert!(output.status == 1 && output.stdout.contains("or Nf3 (--letters nl, for K D T L P)."));
    assert!(home.run(&["export", "-", "--letters", "nl"], game).succeeded().contains("2. Nf3 *"));
    assert_eq!(home.run(&["check", "-", "--encoding", "morse"], game).status, 2);
}

#[test]
fn a_compressed_file_is_read_by_every_command_and_from_a_pipe() {
    let (home, level) = (club(), ruzstd::encoding::CompressionLevel::Fastest);
    let packed = ruzstd::encoding::compress_to_vec(CLUB.as_bytes(), level);
    home.write("club.pgn.zst", &packed);
    for command in ["check", "export", "open"] {
        assert_eq!(
            home.run(&[command, "-"], &packed).stdout,
            home.run(&[command, "-"], CLUB).stdout
        );
    }
    home.start(&["open", "club.pgn.zst"])
        .wait_for("3 games")
        .send("lise\r")
        .wait_for("19-23")
        .quit();
}

#[test]
fn a_position_is_read_in_any_spelling_wherever_it_is_given() {
    let (home, fen) = (Home::new(), "4k3/8/8/8/8/8/4P3/4K3_b_-_-_0_1");
    assert!(home.run(&["moves", "chess", "--fen", fen], "").succeeded().contains("Kd7"));
    let shuffled = "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1";
    assert!(home.run(&["moves", "chess", "--fen", shuffled], "").stderr.contains("(Chess960)"));
    let address = format!("https://example.org/analysis/{fen}");
    home.start(&[]).paste(&address).wait_for("Black to move").quit();
}

#[cfg(unix)]
#[test]
fn json_escapes_what_a_terminal_would_obey_in_a_name() {
    let (home, name) = (Home::new(), "a\u{9B}2J\u{202E}é.pgn");
    home.write(name, "1. e4 *");
    let json = home.run(&["check", name, "--json"], "").succeeded();
    assert!(json.starts_with(r#"{"file":"a\u009b2J\u202eé.pgn""#), "{json}");
}

#[test]
fn a_folder_is_called_one() {
    for command in ["check", "export", "open"] {
        let output = Home::new().run(&[command, "."], "");
        assert!((output.stdout + &output.stderr).contains("it is a folder"), "{command}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_list_with_long_tags_is_searched_under_a_cap_on_memory() {
    let (home, long) = (Home::new(), "word ".repeat(800));
    let game =
        |n| format!("[White \"Ada{n} {long}\"] [Black \"{long}\"] [Event \"{long}\"] e4 *\n");
    home.write("long.pgn", (1..=6000).map(game).collect::<String>());
    let mut terminal = home.start_script("ulimit -d 65536; exec \"$0\" open long.pgn");
    terminal.wait_for("6000 games").send(END).wait_for("Ada6000");
    terminal.send("ada5999\r").wait_for("White to move").wait_for("Ada5999").quit();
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
        .click_text("actions")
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
    faulty.wait_for("line 11, game 2").wait_for("actions").quit();
}

#[test]
fn a_game_pasted_on_the_menu_opens_and_steers_no_terminal() {
    let home = Home::new();
    let mut terminal = home.start(&[]);
    terminal.paste("[White \"A\x1b[2Jda\"]\r1. d4 {\x1b]0;title\x07 Solid.}");
    terminal.wait_for("A[2Jda").send(RIGHT).wait_for("]0;title Solid.").quit();
}

#[test]
fn export_keeps_every_comment_and_a_forfeit() {
    let file = "{Above.}\n[Result \"0-0\"]\n\n1. e4 {One.\n\nTwo.} e5 2. Nf3 Nf6 3. Bc4 Bc5 0-0\n\n{Below.}\n";
    let text = Home::new().run(&["export", "-"], file).succeeded();
    let end = "[Result \"0-0\"]\n\n{Above.} 1. e4 {One.\n\nTwo.} 1... e5 2. Nf3 Nf6 3. Bc4 Bc5 {Below.} *\n\n";
    assert!(text.ends_with(end), "{text}");
}

#[test]
fn what_the_file_cannot_settle_is_a_fault_that_names_the_cause() {
    for (file, named) in [
        ("1. e4 e5 2. Re2 *", "--letters fr"),
        ("[PlyCount \"40\"]\n1. e4 e5 2. Nf3 Nc6 3. Bb5", "PlyCount"),
        ("[FEN \"W:W8:B40\"] 8-2", "Result"),
        ("32-28 17-21* 33-29", "17-21"),
    ] {
        for lang in ["en", "fr"] {
            let output = Home::new().run(&["check", "-", "--lang", lang], file);
            assert!(output.status == 1 && output.stdout.contains(named), "{}", output.stdout);
        }
    }
}
