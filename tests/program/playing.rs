//! Each game played to its end in a terminal: by typing, by keys alone and by mouse alone.

use crate::support::{DOWN, ENTER, ESC, Home, LEFT, RIGHT, Terminal, UP};

/// En passant, an under-promotion and castling, then mate.
const CHESS: &str = "e2 e4, a7 a6, e4 e5, f7 f5, e5 f6, a6 a5, f6 g7, a5 a4, g7 h8 knight, a4 a3, \
                     g1 f3, b7 b6, f1 e2, b6 b5, e1 g1, b5 b4, f3 e5, c7 c6, e2 h5";
/// A flying king takes two pieces round a corner, and then the last one.
const DRAUGHTS_START: &str = "W:WK46:B3,24,37";
const DRAUGHTS: [&str; 3] = ["46 19 35", "3 8", "35 2"];

fn only_save(home: &Home) -> String {
    let mut saves = home.saves();
    assert_eq!(saves.len(), 1);
    saves.remove(0).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_chess_is_won(home: &Home, terminal: &mut Terminal) {
    terminal.wait_for("Checkmate! White wins").quit();
    let save = only_save(home);
    assert!(
        ["3. exf6", "5. gxh8=N", "8. O-O", "10. Bh5# 1-0"].iter().all(|mv| save.contains(mv)),
        "{save}"
    );
}

/// The file and rank of a square of either game.
fn place(name: &str) -> (i32, i32) {
    match name.parse::<i32>() {
        Ok(n) => ((n - 1) % 5 * 2 + 1 - (n - 1) / 5 % 2, 9 - (n - 1) / 5),
        Err(_) => (i32::from(name.as_bytes()[0] - b'a'), i32::from(name.as_bytes()[1] - b'1')),
    }
}

/// Takes the cursor to a square from the corner, and presses Enter.
fn press_on(terminal: &mut Terminal, name: &str, is_flipped: bool) {
    let (file, rank) = place(name);
    let [left, down, right, up] =
        if is_flipped { [RIGHT, UP, LEFT, DOWN] } else { [LEFT, DOWN, RIGHT, UP] };
    terminal.send(
        &[left.repeat(9), down.repeat(9), right.repeat(file as usize), up.repeat(rank as usize)]
            .concat(),
    );
    terminal.send(ENTER);
}

#[test]
fn chess_by_typing() {
    let home = Home::new();
    let mut terminal = home.start(&["chess"]);
    terminal.play("e4 a6 e5 f5 ef6").wait_for("En passant");
    terminal.play("a5 fxg7 a4 gh8N a3 nf3 b6 f1-e2 b5 0-0 b4 Ne5 c6 Bh5");
    assert_chess_is_won(&home, &mut terminal);
}

#[test]
fn chess_by_keys_on_a_flipped_board() {
    let home = Home::new();
    let mut terminal = home.start(&["chess"]);
    terminal.send("v");
    for word in CHESS.split([' ', ',']).filter(|word| !word.is_empty()) {
        match word {
            "knight" => _ = terminal.wait_for("The pawn becomes").send(LEFT).send(ENTER),
            square => press_on(&mut terminal, square, true),
        }
    }
    assert_chess_is_won(&home, &mut terminal);
}

#[test]
fn chess_by_mouse_from_the_menu() {
    let home = Home::new();
    let mut terminal = home.start(&[]);
    terminal.click_text("Chess ").click_text("Start the game").wait_for("White to move");
    for (ply, mv) in CHESS.replace("e1 g1", "e1 h1").split(", ").enumerate() {
        let words: Vec<&str> = mv.split_whitespace().collect();
        if ply == 10 {
            terminal.click_text("flip").wait_for("h    g    f");
        }
        let (from, to) = (terminal.square(words[0]), terminal.square(words[1]));
        if ply % 2 == 0 {
            terminal.click(from).click(to)
        } else {
            terminal.drag(from, to)
        };
        if let Some(piece) = words.get(2) {
            terminal.wait_for("The pawn becomes").click_text(piece).wait_for("gxh8=N");
        }
    }
    assert_chess_is_won(&home, &mut terminal);
}

#[track_caller]
fn assert_draughts_is_won(home: &Home, terminal: &mut Terminal) {
    terminal.wait_for("White wins").wait_for("Black has no pieces left.").quit();
    assert!(only_save(home).ends_with("1. 46x35 3-8 2. 35x2 2-0"), "{}", only_save(home));
}

#[test]
fn draughts_by_typing_on_azerty_in_french() {
    let home = Home::new().env("LANG", "fr_FR.UTF-8");
    let mut terminal = home.start(&["dames", "--fen", DRAUGHTS_START]);
    terminal.play("46-41").wait_for("La prise est obligatoire");
    terminal.play("'-\"( \"-_ 35x2").wait_for("Les Blancs gagnent").quit();
    assert!(only_save(&home).ends_with("2. 35x2 2-0"));
}

#[test]
fn draughts_by_keys_hop_by_hop() {
    let home = Home::new();
    let mut terminal = home.start(&["draughts", "--fen", DRAUGHTS_START]);
    for square in DRAUGHTS.iter().flat_map(|mv| mv.split(' ')) {
        press_on(&mut terminal, square, false);
    }
    assert_draughts_is_won(&home, &mut terminal);
}

#[test]
fn draughts_by_mouse_on_a_flipped_board() {
    let home = Home::new();
    let mut terminal = home.start(&["draughts", "--fen", DRAUGHTS_START]);
    terminal.click_text("flip").wait_until("Black at the bottom", |screen| {
        screen.rows(0, 80).next().unwrap().contains("White")
    });
    terminal.click_squares("46 35 3 8 35 2");
    assert_draughts_is_won(&home, &mut terminal);
}

#[test]
fn two_captures_with_the_same_ends_open_a_chooser_that_esc_closes() {
    let home = Home::new();
    let mut terminal = home.start(&["draughts", "--fen", "W:WK12:B17,27,34,42"]);
    terminal
        .click_squares("12 30")
        .wait_for("Which capture?")
        .send(ESC)
        .wait_until_gone("Which capture?");
    terminal.click_squares("30").wait_for("Which capture?").send(DOWN).send(ENTER);
    terminal.wait_for("Black to move").quit();
    assert!(only_save(&home).contains("12x26x48x30"));
}

#[test]
fn a_parent_gives_queen_odds_in_the_editor() {
    let home = Home::new();
    let mut terminal = home.start(&[]);
    terminal
        .click_text("Chess ")
        .click_text("More options")
        .click_text("Set up a position")
        .click_text("start position");
    terminal.wait_for("can be played").click_squares("e1").wait_for("White has no king.");
    terminal.click_squares("e1").wait_for("A pawn stands on e1.");
    terminal.send("uu").click_squares("d1").click_text(" m  play");
    terminal.wait_for("Referee").wait_for("Moves").play("e4").wait_for("Black to move").quit();
    assert!(only_save(&home).contains("PPPPPPPP/RNB1KBNR w KQkq"));
}

#[test]
fn the_computer_opens_when_the_person_has_black() {
    let home = Home::new();
    let mut terminal =
        home.start(&["draughts", "--computer", "2", "--side", "black", "--black", "Ada"]);
    terminal.wait_for("Black to move  Ada").quit();
    assert!(only_save(&home).contains("[ComputerSide \"white\"] [ComputerLevel \"2\"]"));
}

#[test]
fn line_mode_tells_the_pieces_taken_and_the_lead() {
    let moves = "taken\ne4\nd5\ne4d5\nd8d5\nb1c3\nd5a2\na1a2\ntaken\nhelp\n";
    let told = Home::new().run(&["chess"], moves).succeeded();
    for sentence in [
        "White has taken nothing.\nBlack has taken nothing.\nNeither side leads.",
        "White has taken a queen and a pawn.\nBlack has taken 2 pawns.\nWhite leads by 8 points.",
        "taken: the pieces",
    ] {
        assert!(told.contains(sentence), "no {sentence:?} in\n{told}");
    }
    let told =
        Home::new().run(&["dames", "--lang", "fr"], "32-28\n19-23\n28x19\nprises\n").succeeded();
    let french = "ont pris un pion.\nLes Noirs n'ont rien pris.\nLes Blancs ont 1 point d'avance.";
    assert!(told.contains(french), "{told}");
}

#[test]
fn line_mode_names_the_opening_once_and_to_a_beginner_only_when_asked() {
    let (moves, name) = ("e4\nc5\na3\nh6\n", "Opening: Sicilian Defence.");
    assert_eq!(Home::new().run(&["chess"], moves).succeeded().matches(name).count(), 1);
    let told =
        Home::new().run(&["chess", "--coach", "black"], format!("{moves}history\n")).succeeded();
    assert!(
        told.matches("Opening").count() == 1 && told.contains(&format!("h6.\n{name}")),
        "{told}"
    );
}

#[test]
fn moves_are_typed_in_words_on_every_board_and_no_key_swallows_them() {
    let home = Home::new();
    let mut game = home.start(&["chess", "--fen", "4k3/8/8/8/8/8/5PP1/R5K1 b", "--lang", "fr"]);
    game.send("roi à d8\r").wait_for("Le roi noir va de e8 en d8").quit();

    // With one legal move, the first letter of another move must not play it.
    let mut game = home.start(&["draughts", "--fen", "W:W32,45:B1,28"]);
    game.send("pion 45 to 40\r").wait_for("Capturing is compulsory");
    game.send("32 takes 28\r").wait_for("Black to move").quit();

    let mut study = home.start(&["study", "chess"]);
    study
        .send("ipawn to e4\r")
        .wait_for("1. e4")
        .send("pion e5\rknight f3\r")
        .wait_for("2. Nf3")
        .quit();

    let mut lesson = home.start(&["learn", "chess", "rook"]);
    lesson.wait_for("continue").send("\t").send("rook to d7\r").wait_for("Perfect").quit();

    home.write("a.pgn", "[FEN \"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\"]\n\n1. Ra8# *");
    let mut puzzle = home.start(&["puzzles", "--file", "a.pgn"]);
    puzzle.wait_for("White to play").send("tour a8\r").wait_for("Solved!").quit();
}
