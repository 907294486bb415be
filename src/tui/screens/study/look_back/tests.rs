//! The look back on the study board, driven by keys and by clicks.

use damier_app::flow::Route;
use damier_app::table::{Opponent, Setup, Table};
use damier_app::text::Lang;
use damier_engine::Level;
use damier_rules::{Game, Letters, Side, chess};

use super::super::tests::study;
use crate::tui::event::Key;
use crate::tui::shell::testing::Harness;

const HUNG_QUEEN: &str = "e4 e5 Nf3 Qh4 Nc3";

fn look_back(lang: Lang, file: &str) -> Harness {
    let mut window = study(lang, file);
    window.keys("A").assert_whole().wait_for_jobs();
    window
}

#[test]
fn a_mistake_is_shown_with_its_punishment_and_the_better_move_by_clicks_alone() {
    let mut window = look_back(Lang::En, HUNG_QUEEN);
    window.assert_shows("› 2… Qh4??").click_text("see why").assert_shows("Black to move   3. Nxh4");
    assert!(window.prose().contains("takes the queen on h4. It is a hanging piece"));
    window.click_text("3. Nc3").assert_shows("something to win").click_text("better move");
    window
        .assert_shows("Better was: knight takes")
        .click_text("←")
        .click_text("←")
        .assert_shows("› 2… Qh4??");
    window.click_text("try again").click_text("Two players");
    window.assert_shows("Referee").keys("Nc6\n").assert_shows("White to move");
}

#[test]
fn its_help_explains_its_own_marks_and_keys() {
    let mut window = look_back(Lang::En, HUNG_QUEEN);
    assert!(window.keys("?").assert_whole().prose().contains("for a big mistake"));
    assert!(!window.text().contains("variation"));
    window.key(Key::Esc).keys("A?").assert_shows("variation");
    look_back(Lang::Fr, HUNG_QUEEN).keys("?").assert_whole().assert_shows("grosse erreur");
}

#[test]
fn the_findings_join_the_games_own_notes_and_are_saved_only_when_asked() {
    let mut window = look_back(Lang::En, "e4 {Mine.} e5 (c5) Nf3 Qh4 Nc3");
    window.key(Key::Esc).assert_shows("Qh4??").assert_shows("1...c5").click_text("e4 ");
    assert!(!window.assert_shows("Mine.").text().contains("copy saved"));
    window
        .key(Key::Enter)
        .click_text("Copy or save")
        .click_text("Keep a copy")
        .assert_shows("copy saved");
    assert!(!window.keys("u").text().contains("Qh4??"));
}

#[test]
fn against_the_computer_only_the_players_moves_are_listed() {
    let mut game = Game::<chess::Position>::default();
    for text in HUNG_QUEEN.split(' ') {
        game.play_text(text, Letters::English).unwrap();
    }
    let computer = Some(Opponent { side: Side::Black, level: Level::MIN, seed: 0 });
    let table = Table::new(game, Setup { computer, ..Setup::default() });
    let mut window = Harness::at(Lang::En, Route::LookBack(table.into()));
    assert!(!window.wait_for_jobs().assert_shows("› 3. Nc3").text().contains("… Qh4??"));
    window.keys("<").assert_shows("Referee").assert_shows("White to move");
}

#[test]
fn every_step_of_a_beginners_game_fits_in_french() {
    let names = "[White \"Marie-Antoinette de la Tour\"] [Black \"Zoé\"]";
    for moves in [
        "33-28 18-22 39-33",
        "e4 e5 Qh5 Nc6 Bc4 Nf6 Nf3 Nxh5 Nxe5 Qh4 Nxc6 Qxf2+ Kd1 Qxg2 Nxa7 Qxh1+ Ke2 Qxe4+ Kd1 Qxc4 0-1",
        "",
    ] {
        let mut window = look_back(Lang::Fr, &format!("{names} {moves}"));
        for key in
            [Key::Enter; 40].into_iter().chain([Key::Up, Key::Tab, Key::Tab, Key::End, Key::Home])
        {
            window.key(key).assert_whole().assert_shows("Analyse de la partie");
        }
        window.keys("<").assert_whole().assert_shows("Ordinateur, niveau 5");
    }
}
