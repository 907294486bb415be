//! The study board, through a pseudo-terminal.

use super::support::*;

const DELETE: &str = "\x1b[3~";
const END: &str = "\x1b[F";

const FIRST: &[u8] =
    b"Club evening\r\n\r\n[White \"Zo\xE9\"]\r\n1.e4   e5 ;old style\r\n1-0\r\n\r\n";
const SECOND: &[u8] = b"[Event \"Round 2\"]\r\n[White \"Ada\"]\r\n\r\n1.d4 d5 2.c4 0-1";
const THIRD: &[u8] = b"\r\n\r\n\r\n[White \"Lise\"]\r\n1. 32-28 19-23 *";

fn moves(save: &str) -> String {
    save.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[test]
fn every_edit_outlives_a_kill_and_the_opened_file_is_untouched() {
    let home = Home::new();
    let file = home.write("club.pgn", SECOND);
    let mut terminal = home.start(&["open", "club.pgn"]);
    terminal.send(RIGHT).play("Nf6 c4").send(";A fine idea\r!").click_text("Good move");
    terminal
        .wait_for("2. c4!")
        .send(">")
        .wait_for("Arrow")
        .click_squares("b1 c3")
        .wait_until_gone("Arrow");
    terminal
        .send(LEFT)
        .play("Bg5")
        .send("+")
        .send(LEFT)
        .play("h4")
        .send(DELETE)
        .click_text("Yes, delete");
    terminal.send(ENTER).click_text("Players, event").click_text("Annotator").send("Zoé\r");
    terminal
        .send(";Last word\r")
        .wait_until_gone("Comment")
        .wait_for("Last word")
        .signal("KILL")
        .wait_for_exit();

    let [save] = home.saves().try_into().unwrap();
    assert!(save.contains("[Annotator \"Zoé\"]") && save.contains("[White \"Ada\"]"), "{save}");
    assert_eq!(
        moves(&save),
        "1. d4 d5 (1... Nf6 {Last word} 2. Bg5 (2. c4 $1 {A fine idea} {[%cal Gb1c3]})) 2. c4 0-1"
    );
    assert_eq!(std::fs::read(file).unwrap(), SECOND);

    // It is found again, goes on in the same file, and is not the game to continue.
    let mut terminal = home.start(&["games"]);
    terminal.wait_for("study").send(ENTER).wait_for("2.Bg5").send(DOWN).wait_for("Last word");
    terminal.send(";!\r").wait_for("Last word!").wait_until_gone("Comment").quit();
    assert_eq!(home.saves(), [save.replace("Last word", "Last word!")]);
    assert_eq!(home.run(&["resume"], "").status, 1);
}

fn write_back(terminal: &mut Terminal) -> &mut Terminal {
    terminal
        .send(ENTER)
        .click_text("Copy or save…")
        .click_text("Write to the opened file")
        .click_text("Yes, write it")
}

#[test]
fn writing_back_changes_one_game_and_not_a_file_that_has_changed() {
    let home = Home::new();
    let file = home.write("club.pgn", [FIRST, SECOND, THIRD].concat());
    let mut terminal = home.start(&["open", "club.pgn", "--game", "2"]);
    terminal.wait_for("2. c4").send(END).send(";Gambit\r");
    write_back(&mut terminal).wait_for("has been written");
    let bytes = std::fs::read(&file).unwrap();
    let game = bytes.strip_prefix(FIRST).unwrap().strip_suffix(THIRD).unwrap();
    assert_eq!(game, [SECOND.strip_suffix(b"0-1").unwrap(), b"{Gambit} 0-1"].concat());

    home.write("club.pgn", [FIRST, FIRST].concat());
    write_back(terminal.send(";!\r")).wait_for("has been changed").quit();
    assert_eq!(std::fs::read(&file).unwrap(), [FIRST, FIRST].concat());
}

#[test]
fn a_position_is_studied_evaluated_and_copied() {
    let home = Home::new();
    let mut terminal = home.start(&["study", "--fen", "W:W28,40:B23"]);
    terminal.send("i").wait_for("White has a sure win").send("z").wait_for("W:W28,40:B23");
    terminal.play("28x19").wait_for("White wins").quit();
    assert_eq!(moves(&home.saves()[0]), "1. 28x19 2-0");
    assert_eq!(home.run(&["study", "chess", "--fen", "8/8"], "").status, 1);
}

#[test]
fn a_position_is_dictated_in_the_editor_and_studied() {
    let home = Home::new();
    let mut terminal = home.start(&[]);
    terminal
        .click_text("Draughts")
        .click_text("More options")
        .click_text("Set up a position")
        .wait_for("or type squares");
    terminal.send("28\r51\r").wait_for("51 names no square").send(ESC).send("K46 31-32 k5 12\r");
    terminal
        .click_text("study it")
        .wait_for("Study")
        .send("z")
        .wait_for("W:W28,31,32,K46:BK5,12")
        .quit();
}

#[test]
fn a_study_of_no_known_game_is_listed_under_the_day_it_was_begun() {
    let home = Home::new();
    let said = home.run(&["study"], "e4\n").succeeded().to_owned();
    assert!(said.trim_end().ends_with("among the saved games."), "{said}");
    let list = home.run(&["games"], "").succeeded().to_owned();
    let is_day = |word: &str| word.parse::<jiff::civil::Date>().is_ok();
    assert!(list.split_whitespace().any(is_day), "{list}");
}

#[test]
fn a_sign_that_the_player_has_bound_is_no_longer_offered_for_its_usual_use() {
    let home = Home::new();
    home.start(&["study"]).play("e4").wait_for(";  comment");
    home.write("config.toml", "[keys]\nundo = \";\"\n");
    let mut terminal = home.start(&["study"]);
    terminal.play("e4").wait_for("comment");
    assert!(!terminal.text().contains(";  comment"), "{}", terminal.text());
}
