//! The list of games and what is pasted, driven with no terminal.

use damier_app::flow::{Route, library};
use damier_app::text::Lang;
use damier_record::{GameFile, Given};

use crate::tui::event::{Event, Key};
use crate::tui::shell::testing::Harness;

const ANNOTATED: &str = r#"[Event "Club night"] [White "Ada"] [Black "Zoé"]
{A short lesson.} 1. e4 {[%clk 0:04:58]} e5 (1... c5 {The Sicilian.} 2. Nf3 (2. c3) 2... d6) (1... e6)
2. Bc4 Nc6 3. Qh5 Nf6?? {She misses it.} 4. Qxf7# 1-0"#;

fn open_file(lang: Lang, file: &str) -> Harness {
    let file = GameFile::in_memory("club.pgn".into(), file.into(), Given::default());
    let only = file.only_game().unwrap();
    Harness::at(lang, library::open_file(file, only, None, lang))
}

#[test]
fn the_list_finds_games_and_explains_a_faulty_one() {
    let game = |n| format!("[White \"Player{n}\"] [Black \"Zoé\"] 1. e4 e5 1-0\n");
    let file =
        (1..=500).map(game).collect::<String>() + "[White \"Ada\"]\n1. e4 e5 (1... c5 2. e6) *";
    let window = &mut open_file(Lang::En, &file);
    window
        .wait_for("501 games")
        .key(Key::End)
        .wait_for("fault")
        .key(Key::Enter)
        .wait_for("actions");
    window.assert_shows("club.pgn, line 502, game 501: Move 2. e6, in a variation");
    assert_eq!(window.key(Key::Down).status(), "White to move 1... c5 in a variation");
    window.key(Key::Esc);
    window.keys("ZOÉ player33").wait_for("11 games").key(Key::Esc);
    window.keys("42\n").wait_for("White to move").assert_shows("Player42 ");
    window.key(Key::Esc).keys("x").wait_for("no game").key(Key::Enter).assert_whole();
    open_file(Lang::Fr, &file).wait_for("501 parties").key(Key::End).assert_whole();
}

#[test]
fn what_is_pasted_on_the_menu_opens_or_is_explained() {
    let pasting = |text: &str, shown: &str| {
        let mut menu = open_file(Lang::En, "e4");
        menu.key(Key::Esc).send(Event::Paste(text.into())).assert_shows(shown).assert_whole();
    };
    pasting(&ANNOTATED.replace('\n', "\r"), "A short lesson.");
    pasting("1. 32-28 19-23", "19-23");
    pasting(" 4k3/8/8/8/8/8/4P3/4K3 b - - 0 1\r", "Black to move");
    pasting("B:W31-50:B1-20", "Black to move");
    pasting("8/8/8/8/8/8/4P3/4K3 w - - 0 1", "Black has no king.");
    pasting("1. e4 e5 2. Ke3", "Move 2. Ke3 is refused.");
    pasting("https://example.org/game", "neither a position");
    pasting("", "neither a position");
}

#[test]
fn a_file_is_reached_from_home_by_keys_and_a_question_mark_is_help_while_typing() {
    let window = &mut Harness::at(Lang::En, Route::SavedGames);
    let club = window.cx().services.folder.join("Club");
    std::fs::create_dir(&club).unwrap();
    for (name, text) in [("night.PGN", ANNOTATED), ("moves.txt", "1. 32-28"), ("bad.pgn", "\0\0")] {
        std::fs::write(club.join(name), text).unwrap();
    }
    window.keys("f").wait_for("Club/").keys("clu?").assert_shows("Ctrl-C").keys("?\n");
    assert!(!window.wait_for("night.PGN").assert_whole().text().contains("moves.txt"));
    window.key(Key::Down).key(Key::Enter).wait_for("A short lesson.").key(Key::Esc);
    window.keys("bad\n").wait_for("bad.pgn:").key(Key::Esc);
    window.keys("nothing\n").wait_for("There is no file").key(Key::Esc);
    window.keys("../Club/moves.txt\n").wait_for("32-28").key(Key::Esc).key(Key::Esc);
    window.click_text("folder above").wait_for("Club/").key(Key::Esc).wait_for_jobs();
    window.keys("b").click_text("Draughts").keys("31-27\n").assert_shows("copy saved");
}

#[test]
fn a_name_is_found_with_or_without_its_accents_and_is_read_aloud() {
    let file =
        "[White \"Ada\"] d4 *\n[White \"Lefèvre, Zoé\"] e4 *\n[White \"Lefevre, Łucja\"] c4 *";
    let window = &mut open_file(Lang::En, file);
    for typed in ["lefevre", "LEFÈVRE", "lefe\u{300}vre"] {
        window.wait_for("3 games").keys(typed).wait_for("2 games").key(Key::Esc);
    }
    let spoken = window.keys("lucja").wait_for("1 game").wait_for("Łucja").spoken();
    assert!(spoken.contains("1 game") && spoken.contains("Łucja"), "{spoken}");
}

#[test]
fn a_game_opens_up_to_its_slip_and_goes_on_once_that_is_mended() {
    let file = "1. e4 e5 2. Nf4 Nc6 {Solid.} 3. Bb5 1-0";
    let window = &mut open_file(Lang::En, file);
    window.assert_shows("Move 2. Nf4 is refused.").key(Key::End).assert_whole();
    assert!(window.prose().contains("goes on with 2. Nf4") && !window.prose().contains("Solid"));
    window.keys("Nf3\n").key(Key::Right).assert_shows("Solid.");
    assert_eq!(window.key(Key::End).status(), "White wins 3. Bb5");
    open_file(Lang::Fr, file).key(Key::End).assert_whole();
}

#[test]
fn the_saved_games_are_searched_by_keys_and_by_mouse_and_their_letters_then_work_again() {
    let window = &mut Harness::at(Lang::En, Route::Home);
    let folder = window.cx().services.home.games();
    std::fs::create_dir_all(&folder).unwrap();
    for (name, white, moves) in
        [("a", "Bérénice", "e4 c5"), ("b", "Bérénice", "d4"), ("c", "Ada", "e4 c5")]
    {
        let game = format!("[White \"{white}\"] [Black \"Zoé\"] [Result \"1-0\"] {moves} 1-0");
        std::fs::write(folder.join(format!("{name}.pgn")), game).unwrap();
    }
    window.click_text("Saved games").wait_for("Saved games: 3");
    window.keys("/berenice won").wait_for("Saved games: 2").assert_whole();
    window.keys(" sicilian\n").wait_for("Saved games: 1").keys("r").assert_shows("1. e4");
    // The search outlasts a look at a game, and a deletion takes the game that was found.
    window.key(Key::Esc).wait_for_jobs().assert_shows("Saved games: 1");
    window.key(Key::Delete).click_text("Delete it").wait_for("No saved game fits").wait_for_jobs();
    assert!(!folder.join("a.pgn").exists());
    window.key(Key::Esc).wait_for("Saved games: 2");
    window.click_text("search by person").keys("ada").wait_for("Saved games: 1");
    window.click_text("clear").wait_for("Saved games: 2").keys("f").assert_shows("Open a file");
}
