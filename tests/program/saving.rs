//! No game is lost: not to a kill, a refusing disk or a second window.

use std::time::Duration;

use damier_rules::{Game, Letters, Rules, chess, draughts};

use crate::support::{DOWN, ENTER, ESC, Home};

/// Plays random moves, kills the program a random moment after each few, and resumes.
fn survives_kills<R: Rules>(seed: u64) {
    let (home, mut rng) = (Home::new(), fastrand::Rng::with_seed(seed));
    let (mut game, mut args) = (Game::<R>::default(), vec![R::GAME.id(), "--clock", "90+30"]);
    for _ in 0..8 {
        let mut terminal = home.start(&args);
        for is_last in [false, false, true] {
            let position = *game.position();
            let mv = *rng.choice(position.moves().iter()).unwrap();
            game.play(mv).unwrap();
            terminal.play(&position.write_move(mv, Letters::English));
            if !is_last {
                terminal.wait_for(game.position().turn().pick("White to move", "Black to move"));
            }
        }
        std::thread::sleep(Duration::from_micros(rng.u64(..30_000)));
        terminal.signal("KILL").wait_for_exit();

        // The last move may not have been read, and the one before may have been in flight.
        let resumed = home.run(&["resume"], "fen\n").succeeded();
        let is_shown = |position: &R| resumed.lines().any(|line| line == position.to_string());
        let lost = game.positions().iter().rev().position(is_shown);
        assert!(lost.is_some_and(|lost| lost <= 2), "{lost:?} moves lost:\n{resumed}");
        (0..lost.unwrap()).for_each(|_| _ = game.undo());
        args = vec!["resume"];
    }
    assert_eq!(home.saves().len(), 1);
}

#[test]
fn a_killed_game_of_chess_resumes() {
    survives_kills::<chess::Position>(1);
}

#[test]
fn a_killed_game_of_draughts_resumes() {
    survives_kills::<draughts::Position>(2);
}

#[test]
fn continue_brings_back_names_history_and_paused_clocks() {
    let home = Home::new();
    home.run(&["chess", "--white", "Ada", "--clock", "5+3", "--black-clock", "2"], "e4\ne5\n")
        .succeeded();
    let mut terminal = home.start(&[]);
    terminal
        .wait_for("› Continue")
        .send(ENTER)
        .wait_for("White to move  Ada")
        .wait_for("The clocks are paused.");
    // The top rows of 5:00 and of 2:00, in large digits.
    terminal.send("uu").wait_for("█▀▀ ▄ █▀█ █▀█").wait_for("▀▀█ ▄ █▀█ █▀█").quit();
    let resumed = home.run(&["resume"], "history\nredo\nredo\n").succeeded();
    assert!(
        resumed.contains("No move has been played") && resumed.contains("from e7 to e5"),
        "{resumed}"
    );
}

#[test]
fn a_refusing_disk_shows_a_warning_and_saving_recovers() {
    let home = Home::new();
    let obstacle = home.write("games", "");
    let mut terminal = home.start(&["chess"]);
    terminal.play("e4").wait_for("Not saved").play("e5").wait_for("White to move");
    std::fs::remove_file(obstacle).unwrap();
    terminal.wait_until_gone("Not saved");
    assert!(home.saves()[0].contains("1. e4 e5"));
}

#[test]
fn a_game_that_was_never_saved_is_printed_on_leaving() {
    let home = Home::new();
    home.write("games", "");
    let mut terminal = home.start(&["chess"]);
    terminal.play("e4").wait_for("Not saved").quit();
    terminal.wait_for("1. e4 *");
}

#[test]
fn a_second_window_is_offered_a_copy() {
    let home = Home::new();
    home.run(&["chess"], "e4\n").succeeded();
    let mut first = home.start(&["resume"]);
    let mut second = home.start(&["resume"]);
    second
        .click_text("Play a copy")
        .wait_for("Black to move")
        .play("c5")
        .wait_for("White to move")
        .quit();
    first.play("e5").wait_for("White to move").quit();
    let saves = home.saves();
    assert!(
        ["e4 e5", "e4 c5"].iter().all(|moves| saves.iter().any(|save| save.contains(moves))),
        "{saves:?}"
    );
}

#[test]
fn a_damaged_save_is_named_and_left_alone() {
    let home = Home::new();
    home.run(&["draughts"], "32-28\n").succeeded();
    let damaged = home.write("games/z.pgn", "[DamierFormat \"1\"]\n\n1. e4 e9");
    for (command, shown) in [("resume", "Black to move"), ("games", "unfinished")] {
        let output = home.run(&[command], "");
        assert!(output.stderr.contains("z.pgn") && output.succeeded().contains(shown), "{command}");
    }
    assert!(std::fs::read_to_string(damaged).unwrap().ends_with("e9"));
}

#[test]
fn with_nothing_to_resume_the_status_is_one() {
    let home = Home::new();
    home.run(&["chess"], "e4\nresign\n").succeeded();
    assert_eq!(home.run(&["resume"], "").status, 1);
}

#[test]
fn line_mode_keeps_score_exports_and_asks_before_deleting() {
    let home = Home::new();
    home.run(&["chess", "--white", "Ada", "--black", "Bob"], "e4\nresign\n").succeeded();
    home.run(&["chess", "--white", "Bob", "--black", "Ada"], "d4\n").succeeded();
    let mut terminal = home.start(&["games", "--plain"]);
    terminal.wait_for("Saved games: 2").send("2\r").wait_for("Wins: Ada 1, Bob 0.");
    terminal.send("back\rexport\r1\r").wait_for("Exported to");
    terminal.send("file\r").wait_for("In this folder: damier-").send("none.pgn\r");
    terminal.wait_for("There is no file").send("back\rdelete\r1\r").wait_for("gone for good");
    terminal.send("keep\rdelete\r2\rdelete\r").wait_for("Saved games: 1");
    let [save] = home.saves().try_into().unwrap();
    assert!(save.contains("1. d4"), "{save}");
}

#[test]
fn the_browser_keeps_score_exports_and_asks_before_deleting() {
    let home = Home::new();
    home.run(&["chess", "--white", "Ada", "--black", "Bob"], "e4\nresign\n").succeeded();
    home.run(&["chess", "--white", "Bob", "--black", "Ada"], "d4\n").succeeded();
    let mut terminal = home.start(&["games"]);
    terminal.wait_for("Wins: Bob 0, Ada 1.").click_text("export").wait_for("Exported to");
    let exported = home
        .path()
        .read_dir()
        .unwrap()
        .flatten()
        .find(|file| file.path().extension().is_some_and(|it| it == "pgn"));
    assert!(std::fs::read_to_string(exported.unwrap().path()).unwrap().contains("1. d4"));

    terminal
        .send(DOWN)
        .wait_for("Wins: Ada 1")
        .wait_for("Enter  replay")
        .click_text("delete")
        .click_text("Keep it")
        .wait_until_gone("Keep it");
    assert_eq!(home.saves().len(), 2);
    terminal.click_text(" Del  delete").click_text("Delete it").wait_for("Saved games: 1");
    terminal.click_text("resume").wait_for("Black to move  Ada");
}

#[test]
fn holding_undo_destroys_no_finished_game() {
    let home = Home::new();
    home.start(&["chess"])
        .play("f3 e5 g4 Qh4")
        .wait_for("Checkmate")
        .send("uuuuuu")
        .wait_for("no move to take")
        .quit();
    assert!(matches!(&home.saves()[..], [save] if save.contains("2. g4 Qh4# 0-1")));
}

#[test]
fn a_comment_that_is_added_while_the_game_is_open_stays() {
    let home = Home::new();
    let mut terminal = home.start(&["chess"]);
    terminal.play("e4").wait_until("the save", |_| home.saves().concat().contains("1. e4"));
    let file = home.path().join("games").read_dir().unwrap().flatten().next().unwrap().path();
    let annotated = home.saves()[0].replace("1. e4", "1. e4 {mine}");
    std::fs::write(file, &annotated).unwrap();
    terminal.play("e5").wait_for("White to move").quit();
    let saves = home.saves();
    assert!(saves.contains(&annotated) && saves.concat().contains("1. e4 e5"), "{saves:?}");
}

#[test]
fn every_game_that_the_disk_refused_is_printed_on_leaving() {
    let home = Home::new();
    home.write("games", "");
    let mut terminal = home.start(&["chess"]);
    terminal
        .resize(80, 90)
        .play("f3 e5 g4 Qh4")
        .wait_for("Checkmate")
        .send("m")
        .play("d4")
        .wait_for("Not saved");
    terminal
        .send(ESC)
        .click_text("Leave the game")
        .click_text("Leave anyway")
        .wait_for("for two")
        .quit();
    terminal.wait_for("2. g4 Qh4# 0-1").wait_for("1. d4 *");
}

#[test]
fn moves_that_were_taken_back_are_a_variation_to_other_programs() {
    let home = Home::new();
    home.run(&["chess"], "f3\ne5\ng4\nundo\nundo\n").succeeded();
    let [save] = home.saves().try_into().unwrap();
    let exported = home.run(&["export", "-"], &save).succeeded();
    assert!(exported.trim_end().ends_with("\n1. f3 (1. f3 e5 2. g4) *"), "{exported}");
    home.run(&["resume"], "redo\nredo\n").succeeded();
    assert!(home.saves()[0].ends_with("\n1. f3 e5 2. g4 *\n"), "{:?}", home.saves());

    let released = include_str!("../fixtures/saves/format-1-takebacks.pgn");
    assert!(home.run(&["export", "-"], released).succeeded().contains("(2. d3 Nf6"));
}

#[test]
fn a_small_game_is_checked_by_its_goal_and_is_not_analysed() {
    let home = Home::new();
    let small = "[SmallGame \"first-capture\"]\n[FEN \"6rr/8/8/8/8/8/8/RR6 w\"]\n\n1. Rg1";
    home.write("all.pgn", format!("{small} *\n\n{small} Rxg1 0-1\n\n[White \"Ada\"]\n\n1. e4 *\n"));
    let checked = home.run(&["check", "all.pgn", "--json"], "").succeeded();
    let statuses = checked.lines().map(|line| line.split_once("\"status\":\"").unwrap().1);
    let statuses: Vec<_> = statuses.map(|rest| rest.split('"').next().unwrap()).collect();
    assert_eq!(statuses, ["ongoing", "goal", "ongoing"]);
    let analysed = home.run(&["analyse", "all.pgn", "--time", "1"], "");
    assert!(analysed.status == 1 && analysed.stderr.contains("game 2: "), "{}", analysed.stderr);
    assert!(analysed.stderr.contains("is a small game") && !analysed.stdout.contains("Rg1"));
    assert!(analysed.stdout.contains("1. e4 {[%eval "));
}
