//! `damier best`, and the look back at a game.

use crate::support::{ENTER, ESC, Home};

fn best(args: &[&str]) -> String {
    Home::new().run(&[&["best"], args].concat(), "").succeeded()
}

#[test]
fn the_best_move_is_spelled_as_for_programs_in_any_language() {
    let mate = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
    assert_eq!(best(&["echecs", "--fen", mate, "--lang", "fr"]), "Ra8#\n");
    assert_eq!(best(&["draughts", "--fen", "W:W28:B14,23", "--level", "1"]), "28x10x14x23\n");
}

#[test]
fn a_seed_fixes_the_move_and_no_time_at_all_still_gives_a_legal_one() {
    let seeded = ["draughts", "--level", "5", "--seed", "7"];
    assert_eq!(best(&seeded), best(&seeded));
    let legal = Home::new().run(&["moves", "chess", "--json"], "").succeeded();
    assert!(legal.contains(&format!("\"{}\"", best(&["chess", "--time", "0"]).trim())));
}

#[test]
fn a_finished_game_and_a_level_that_does_not_exist_are_refused() {
    let over = Home::new().run(&["best", "draughts", "--fen", "W:W:B1"], "");
    assert_eq!((over.status, over.stdout.as_str()), (1, ""));
    assert!(over.stderr.contains("over"), "{}", over.stderr);
    assert_eq!(Home::new().run(&["best", "chess", "--level", "9"], "").status, 2);
}

#[test]
fn a_lost_game_is_looked_back_at_and_tried_again() {
    let home = Home::new();
    let mut terminal = home.start(&["chess", "--white", "Ada"]);
    terminal.play("f3 e5 g4 Qh4").wait_for("look back").click_text("look back");
    terminal.wait_for("2. g4??").click_text("2. g4??").wait_for("turning point");
    terminal.send(ENTER).wait_for("The queen on d8").send(ENTER).wait_for("Better was:");
    terminal.send("<").wait_for("With whom?").send(ENTER).wait_for("White to move");
    terminal.play("e4").wait_for("Black to move").send(ESC).quit();
    assert_eq!(home.path().join("games").read_dir().unwrap().flatten().filter(is_game).count(), 2);
}

#[test]
fn an_opened_file_is_looked_back_at_and_left_while_the_work_goes_on() {
    let home = Home::new();
    let moves = "1. Nf3 Nf6 2. Ng1 Ng8 3. e4 e5 4. Nf3 Nc6 5. Bb5 a6 6. Ba4 Nf6 7. O-O Be7 *";
    home.write("game.pgn", format!("[White \"Ada\"]\n\n{moves}\n"));
    let mut terminal = home.start(&["open", "game.pgn"]);
    terminal.send(ENTER).wait_for("Look back at the game").click_text("Look back at the game");
    terminal.wait_for("↑ Ada").send(ESC).wait_until_gone("↑ Ada").wait_for("Ada");
    terminal.quit();
}

fn is_game(entry: &std::fs::DirEntry) -> bool {
    entry.path().extension().is_some_and(|extension| extension == "pgn")
}
