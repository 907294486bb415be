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

#[test]
fn the_users_own_tags_outlive_every_reopening() {
    let home = Home::new();
    let tags = "[Ending \"Lucena\"]\n[WhiteCoach \"Mr Lee\"]\n[Computer \"none\"]\n\
        [ComputerSide \"None\"]\n[Touchstone \"x\"]\n[Undone \"1\"]\n";
    home.write("club.pgn", format!("{tags}\n1. e4 *"));
    home.start(&["open", "club.pgn"]).send(";One\r").wait_for("copy saved").quit();
    let mut terminal = home.start(&["games", "--plain"]);
    terminal.send("1\rnext\rcomment Two\r").wait_for("among the saved games.");
    let [save] = home.saves().try_into().unwrap();
    assert!(save.contains(tags) && moves(&save) == "{One} 1. e4 {Two} *", "{save}");
}

#[cfg(unix)]
#[test]
fn a_comment_that_is_being_typed_outlives_ctrl_c_and_a_closed_window() {
    for is_closed in [false, true] {
        let home = Home::new();
        let mut terminal = home.start(&["study"]);
        terminal.play("e4").send(";Half a thought").wait_for("thought");
        if is_closed { terminal.signal("HUP") } else { terminal.send("\x03") }.wait_for_exit();
        assert_eq!(moves(&home.saves()[0]), "1. e4 {Half a thought} *");
    }
}

#[test]
fn line_mode_takes_a_long_comment_a_move_without_its_dash_and_a_replacement() {
    let (home, words) = (Home::new(), "word ".repeat(1000) + "end");
    let typed = format!("3228\n1923\nprevious\nreplace 3328\ncomment {words}\nclock\n");
    assert!(home.run(&["study", "draughts"], typed).succeeded().contains("records no time"));
    assert_eq!(moves(&home.saves()[0]), format!("1. 33-28 {{{words}}} 19-23 *"));
}

#[test]
fn line_mode_opens_a_game_up_to_its_slip_and_tells_its_clocks() {
    let home = Home::new();
    home.write("a.pdn", "1. 32-28 {[%clock w0:04:41 B0:05:00]} 19-25 2. 28x19 14x23 1-1");
    for game in [&[][..], &["--game", "1"]] {
        let mut terminal = home.start(&[&["open", "a.pdn", "--plain"], game].concat());
        terminal.wait_for("refused").send("next\r").wait_for("goes on with 1... 19 to 25");
        terminal.send("clock\r").wait_for("White 4 minutes 41 seconds, Black 5 minutes");
        terminal.send("19-23\rexport\r").wait_for("19-23 2. 28x19 14x23 1-1");
    }
}

#[test]
fn analyse_keeps_the_scores_that_a_file_has() {
    let file = "1. e4 {[%eval 9.99,40] Deep.} e5 *";
    let text = Home::new().run(&["analyse", "-", "--time", "1"], file).succeeded();
    assert!(text.contains("1. e4 {[%eval 9.99,40] Deep.} 1... e5 {[%eval "), "{text}");
}

#[cfg(unix)]
#[test]
fn writing_back_onto_a_full_disk_says_that_nothing_is_saved() {
    let home = Home::new();
    let file = home.write("club.pgn", SECOND);
    let mut terminal = home.start_script(r#"ulimit -f 0; exec "$0" open club.pgn"#);
    write_back(terminal.send(";Gambit\r").wait_for("Not saved")).wait_for("is not among");
    assert!(!terminal.text().contains("copy saved"));
    assert_eq!(std::fs::read(file).unwrap(), SECOND);
}

#[cfg(unix)]
#[test]
fn no_copy_of_a_private_file_can_be_read_by_others() {
    use std::os::unix::fs::PermissionsExt;
    let home = Home::new();
    std::fs::set_permissions(home.write("a.pgn", SECOND), PermissionsExt::from_mode(0o600))
        .unwrap();
    let mut terminal = home.start(&["open", "a.pgn", "--letters", "en"]);
    terminal
        .send(";Secret\r")
        .send(ENTER)
        .click_text("Copy or save…")
        .click_text("Export the game");
    terminal.wait_for("Exported").quit();
    home.start(&["open", "a.pgn", "--plain"]).send("e4\r").wait_for("among the saved games.");
    home.start(&["games"]).click_text("export").wait_for("Exported").quit();
    let files = [home.path().join("games"), home.path().into()].map(|it| it.read_dir().unwrap());
    let games = files.into_iter().flatten().flatten();
    let games = games.filter(|file| file.path().extension().is_some_and(|ending| ending == "pgn"));
    let modes = games.map(|file| file.metadata().unwrap().permissions().mode() & 0o777);
    assert_eq!(modes.collect::<Vec<_>>(), [0o600; 5]);
}

#[cfg(target_os = "linux")]
#[test]
fn undo_keeps_no_copy_of_a_large_game_for_each_edit() {
    let (home, words) = (Home::new(), "word ".repeat(35_000));
    let moves = ["Nf3", "Nf6", "Ng1", "Ng8"].map(|mv| format!("{mv} {{{words}}} "));
    home.write("large.pgn", format!("[White \"Ada\"]\n\n{}*", moves.concat().repeat(10)));
    let mut terminal = home.start_script(r#"ulimit -d 131072; exec "$0" open large.pgn --plain"#);
    for number in 1..=21 {
        terminal.send(&format!("comment {number}.\r")).wait_for(&format!("Comment: {number}."));
    }
}

#[test]
fn a_known_ending_is_told_in_words() {
    let told = |fen| Home::new().run(&["study", "chess", "--fen", fen], "evaluate\n").succeeded();
    assert!(told("8/8/8/3k4/3r4/8/8/KQ6 w - - 0 1").contains("White has a sure win."));
    assert!(told("6k1/8/B7/7P/8/8/8/2K5 w - - 0 1").contains("The position is level."));
}
