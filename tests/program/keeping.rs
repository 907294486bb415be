//! The folder of saves: which game is continued, however it was filled, and what is left in it.

use std::fs::File;
use std::path::Path;
use std::time::{Duration, SystemTime};

use crate::support::{ENTER, ESC, Home};

const SAVE: &str = include_str!("../fixtures/saves/format-1.pdn");
const HOUR: Duration = Duration::from_secs(3600);

fn date(file: &Path, date: SystemTime) {
    File::options().write(true).open(file).unwrap().set_modified(date).unwrap();
}

/// More finished games than the menu looks through by itself.
fn crowded() -> Home {
    let home = Home::new();
    for number in 0..200 {
        home.write(&format!("games/{number}.pdn"), SAVE.replace('*', "1-1"));
    }
    home
}

fn names(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().unwrap().flatten();
    entries.map(|entry| entry.file_name().to_string_lossy().into()).collect()
}

#[test]
fn the_game_just_played_is_continued_beside_a_save_dated_ahead() {
    for home in [Home::new(), crowded()] {
        date(&home.write("games/ahead.pdn", SAVE), SystemTime::now() + HOUR);
        assert!(home.run(&["resume"], "").succeeded().contains("Ada"));
        home.run(&["chess", "--white", "Kim"], "e4\n").succeeded();
        assert!(home.run(&["resume"], "").succeeded().contains("Kim"));

        // Once a later game is over, that is still the one.
        home.run(&["chess"], "d4\nresign\n").succeeded();
        home.start(&[]).send(ENTER).wait_for("Black to move").wait_for("Kim");
    }
}

#[test]
fn keys_typed_at_once_reach_the_right_game_of_a_large_folder() {
    let home = crowded();
    home.run(&["chess", "--white", "Kim"], "e4\n").succeeded();
    // The first release kept no bookmark.
    std::fs::remove_file(home.path().join(".continue")).unwrap();
    home.start(&[]).send(ENTER).play("e5").wait_for("White to move  Kim").quit();

    let copied = SAVE.replace("Ada", "Kim");
    date(&home.write("games/copied.pdn", copied), SystemTime::now() + Duration::from_secs(1));
    home.start(&[]).send(ENTER).wait_for("Black to move  Bob");
}

#[test]
fn a_large_folder_of_finished_games_offers_none() {
    let home = crowded();
    let mut terminal = home.start(&[]);
    terminal.wait_for("› Chess").click_text("settings").wait_for("Language").send(ESC);
    assert!(!terminal.wait_for("quit").text().contains("Continue"));
}

#[test]
fn a_save_cut_anywhere_in_its_tags_is_named() {
    let home = Home::new();
    for end in (0..SAVE.find("\n\n").unwrap() + 2).step_by(3) {
        home.write("games/cut.pdn", &SAVE[..end]);
        let output = home.run(&["resume"], "");
        assert!(output.status == 1 && output.stderr.contains("cut.pdn"), "{}", &SAVE[..end]);
    }
}

#[test]
fn what_kills_left_is_swept_by_the_next_run() {
    let home = Home::new();
    let left =
        [".config.toml.x7Kq2p", "people/.a.jsonl.x7Kq2p", "games/.a.pgn.x7Kq2p", "locks/a.lock"];
    let left = left.map(|name| home.write(name, ""));
    let kept = home.write("games/.a.pgn.backup", "");
    home.run(&["chess"], "").succeeded();
    assert!(left.iter().all(|file| !file.exists()) && kept.exists());
}

#[cfg(unix)]
#[test]
fn an_export_onto_a_full_disk_leaves_no_file() {
    let home = Home::new();
    home.write("games/a.pdn", SAVE);
    home.start_script(r#"ulimit -f 0; exec "$0" games"#).click_text("export").wait_for("is full");
    assert_eq!(names(home.path()), ["games", "people"]);
}

#[test]
fn a_game_that_another_window_holds_outlives_a_sweep_and_a_deletion() {
    let home = Home::new();
    let mut first = home.start(&["chess"]);
    first.play("e4 e5").wait_for("e5");
    let mut second = home.start(&["games"]);
    second.click_text("delete").click_text("Delete it").wait_for("another window");
    second.wait_for("Saved games: 1");
    assert_eq!(names(&home.path().join("locks")).len(), 1);
}
