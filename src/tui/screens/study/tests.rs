//! The study board, driven with no terminal.

use std::time::Duration;

use damier_app::flow::Route;
use damier_app::text::Lang;
use damier_record::Reader;
use damier_rules::GameKind;

use crate::tui::event::{Event, Key};
use crate::tui::shell::testing::Harness;

const ANNOTATED: &str = r#"[Event "Club night"] [White "Ada"] [Black "Zoé"]
{A short lesson.} 1. e4 {[%clk 0:04:58]} e5 (1... c5 {The Sicilian.} 2. Nf3 (2. c3) 2... d6) (1... e6)
2. Bc4 Nc6 3. Qh5 Nf6?? {She misses it.} 4. Qxf7# 1-0"#;

pub(super) fn study(lang: Lang, file: &str) -> Harness {
    Harness::at(lang, Route::Study(Reader::new(file.as_bytes()).next().unwrap().unwrap(), None))
}

/// The game as it is copied, on one line.
fn copied(window: &mut Harness) -> String {
    let text = window.keys("Z").cx().clipboard.take().unwrap();
    window.key(Key::Esc);
    text.trim().replace('\n', " ")
}

#[track_caller]
fn assert_moves(window: &mut Harness, moves: &str) {
    assert_eq!(copied(window).split_once("]  ").unwrap().1, moves);
}

#[test]
fn keys_step_and_jump_through_the_main_line() {
    let window = &mut study(Lang::En, ANNOTATED);
    window.assert_shows("A short lesson.").key(Key::Right).assert_shows("4:58");
    assert_eq!(window.status(), "Black to move 1. e4");
    assert_eq!(window.key(Key::End).status(), "Checkmate! White wins 4. Qxf7#");
    window.key(Key::Left).assert_shows("She misses it.");
    assert_eq!(window.status(), "White to move 3... Nf6??");
    assert_eq!(window.keys("2\n").status(), "Black to move 2. Bc4");
    assert_eq!(window.keys("\"\n").status(), "Black to move 3. Qh5");
    assert_eq!(window.keys("99\n").status(), "Checkmate! White wins 4. Qxf7#");
    assert_eq!(window.key(Key::PageUp).status(), "White to move Start");
}

#[test]
fn variations_are_entered_in_order_and_left_by_the_move_they_replace() {
    let window = &mut study(Lang::En, ANNOTATED);
    window.key(Key::Down).assert_shows("The Sicilian.");
    assert_eq!(window.key(Key::End).status(), "White to move 2... d6 in a variation");
    assert_eq!(window.key(Key::Up).status(), "White to move 1... e5");
    assert_eq!(window.key(Key::Down).key(Key::Down).status(), "Black to move 2. c3 in a variation");
    assert_eq!(window.key(Key::Up).status(), "Black to move 2. Nf3 in a variation");
    assert_eq!(window.click_text("e6").key(Key::Left).status(), "Black to move 1. e4");
}

#[test]
fn autoplay_waits_for_a_comment_and_stops_at_a_key_or_the_end() {
    let (window, second) = (&mut study(Lang::En, ANNOTATED), Duration::from_secs(1));
    assert_eq!(window.keys(" ").wait(second).status(), "White to move 1... e5");
    assert_eq!(window.key(Key::Right).wait(second * 9).status(), "Black to move 2. Bc4");
    window.keys(" ").wait(second).wait(second).wait(second);
    assert_eq!(window.status(), "White to move 3... Nf6??");
    window.assert_shows("stop").wait(second).assert_shows("White wins").assert_shows("auto");
}

#[test]
fn a_long_comment_is_read_on_its_own_page() {
    let words: String = (0..600).map(|n| format!("w{n} ")).collect();
    let window = &mut study(Lang::En, &format!("1. e4 {{{words}}}"));
    window.key(Key::Right).click_text("read on").assert_shows("w100 ");
    window.key(Key::End).assert_shows("w599").key(Key::Esc).assert_shows("Black to move");
}

#[test]
fn every_position_is_whole_in_french() {
    let long = "Maximilienne de La Rochefoucauld-Liancourt";
    let tags = format!("[Event \"{long}\"] [White \"{long}\"] [Black \"高文龙{long}\"]");
    let nested = format!("{}{}", "(32-28 $16 $5 ".repeat(9), ")".repeat(9));
    for file in [
        ANNOTATED,
        &format!("{tags} 33-28 {{[%clk 10:00:00] {}}} {nested} 17-22 28x17 0-2", long.repeat(20)),
        "[FEN \"W:WK12:B17,27,34,42\"] 12x26x48x30 $3 $16 (12x26x48x30 --)",
        "[FEN \"4k3/1P6/8/8/8/8/8/4K3 w - - 0 1234\"] b8=Q+!! $16 (b8=N $16 $3 Ke7) Ke7 $4 $17",
        "[Event \"No moves\"]",
    ] {
        let window = &mut study(Lang::Fr, file);
        for key in [Key::Right, Key::Down, Key::Right] {
            (0..4).for_each(|_| _ = window.assert_whole().key(key));
            window.key(Key::Enter).assert_whole().key(Key::Esc).key(Key::Home);
        }
        window.keys("i").wait_for("prof.").assert_whole().keys("i");
        for keys in [";", "!", ">", "a9\n?"] {
            window.key(Key::Right).keys(keys).assert_whole().key(Key::Esc);
        }
    }
}

#[test]
fn a_typed_draughts_move_is_a_move_and_a_number_needs_its_dot() {
    let window = &mut study(Lang::En, "1. 33-28 18-23 2. 31-27 *");
    assert_eq!(window.keys("32-28\n").status(), "Black to move 1. 32-28 in a variation");
    window.assert_shows("Raphaël Opening");
    assert_eq!(window.keys("2.\n").status(), "Black to move 2. 31-27");
    assert!(window.keys("23-18\n").prose().contains("backward"));
    window.keys(">05\n10\n");
    assert_moves(window, "1. 33-28 (1. 32-28) 18-23 2. 31-27 {[%cal G0510]} *");
}

#[test]
fn a_move_is_tried_with_the_arrows_and_they_go_back_to_the_moves() {
    let window = &mut study(Lang::En, "1. d4 *");
    window.keys("M\n").key(Key::Up).key(Key::Up).key(Key::Enter).key(Key::Esc);
    assert_eq!(window.status(), "Black to move 1. e4 in a variation");
    assert_eq!(window.key(Key::Left).status(), "White to move Start");
}

#[test]
fn a_game_is_annotated_by_clicks_and_each_edit_is_undone() {
    let (window, square) =
        (&mut study(Lang::En, "1. e4 e5 *"), |name| GameKind::Chess.square(name).unwrap());
    let annotate = |window: &mut Harness, entry| {
        _ = window.click_text("actions").click_text("Annotate").click_text(entry)
    };
    window.click_square(square("d2")).click_square(square("d4"));
    annotate(window, "Mark it");
    window.click_text("Interesting");
    annotate(window, "Write a comment");
    window.send(Event::Paste("Solid} \x1b".into())).click_text("done");
    annotate(window, "Draw an arrow");
    window.click_square(square("c2")).click_square(square("c4"));
    annotate(window, "Promote");
    assert_moves(window, "1. d4 $5 {Solid) ?} {[%cal Gc2c4]} (1. e4 e5) *");
    annotate(window, "Delete from here");
    assert_moves(window.click_text("Yes, delete"), "1. e4 e5 *");
    assert_moves(window.keys("uuuu"), "1. e4 (1. d4 $5) 1... e5 *");
    window.keys("uuu").assert_shows("no edit to undo");
    assert_eq!(window.keys("yy").status(), "Black to move 1. d4!? in a variation");
}

#[test]
fn tags_are_changed_added_and_removed() {
    let window = &mut study(Lang::En, "[White \"Ada\"] [ECO \"A\"] 1. e4 *");
    let tags = |window: &mut Harness, row| {
        _ = window.key(Key::Enter).click_text("Players").assert_whole().click_text(row)
    };
    tags(window, "Ada");
    window.keys(" \"L\"\n");
    tags(window, "Result");
    window.click_text("Draw");
    tags(window, "ECO");
    window.key(Key::Backspace).key(Key::Enter);
    tags(window, "Another tag");
    window.keys("FEN\n").assert_shows("One word").assert_whole().keys("CE\nhigh\n");
    let tags =
        r#"[White "Ada \"L\""] [Black "?"] [Result "1/2-1/2"] [FENCE "high"]  1. e4 1/2-1/2"#;
    assert!(copied(window).ends_with(tags), "{}", copied(window));
}

#[test]
fn the_evaluation_is_the_files_until_it_is_live_and_a_line_can_be_played() {
    let window = &mut study(Lang::En, "1. f3 e5 2. g4 {[%eval -4.56]} *");
    window.key(Key::End).assert_shows("-4.6").assert_shows("Black is winning");
    window.keys("i").wait_for("Black has a sure win").click_text("#-1   Qh4#");
    window
        .assert_shows("Checkmate! Black wins")
        .assert_shows("The game is over here.")
        .assert_whole();
}

#[test]
fn playing_on_keeps_the_moves_and_the_names() {
    let window = &mut study(Lang::En, ANNOTATED);
    window.key(Key::Down).key(Key::Enter).click_text("Play on").assert_shows("Zoé").key(Key::Enter);
    window.assert_shows("Referee").assert_shows("c5").assert_shows("White to move  Ada");
}

#[test]
fn a_diagram_never_replaces_another() {
    let window = &mut study(Lang::En, "1. e4 *");
    for _ in 0..2 {
        window
            .key(Key::Enter)
            .click_text("Copy or save")
            .click_text("as SVG")
            .wait_for_jobs()
            .key(Key::Right);
    }
    let [first, second] = ["damier-diagram.svg", "damier-diagram-2.svg"]
        .map(|name| std::fs::read_to_string(window.cx().services.folder.join(name)).unwrap());
    assert!(first.contains("<svg") && first != second);
}

#[test]
fn a_capture_that_goes_on_is_announced() {
    let window = &mut study(Lang::En, "[FEN \"W:W32:B28,19,5\"] *");
    let goes_on = damier_app::text::say!(Lang::En, "capture-goes-on");
    assert!(window.keys("32\n23\n").assert_whole().prose().contains(&goes_on));
    assert!(!window.keys("14\n").prose().contains(&goes_on));
}

#[test]
fn keys_alone_get_help_in_a_menu_play_the_best_move_and_export_the_game() {
    let window = &mut study(Lang::En, "1. f3 e5 2. g4 *");
    window.key(Key::End).keys("\n?").assert_shows("Space").keys("?").assert_shows("Play on");
    window.key(Key::Esc).keys("i").wait_for("best move").keys(".;Why?\n");
    window.key(Key::Enter).click_text("Copy or save").click_text("Export").wait_for("Exported");
    let file =
        std::fs::read_to_string(window.cx().services.folder.join("damier-study.pgn")).unwrap();
    assert!(file.contains("1. f3 e5 2. g4 Qh4# {Why?} 0-1"), "{file}");
}

#[test]
fn a_draughts_move_needs_no_dash() {
    let window = &mut study(Lang::En, "[GameType \"20\"] *");
    assert_eq!(window.keys("3228\n").status(), "Black to move 1. 32-28");
    assert!(window.keys("2819\n").prose().contains("28"), "it is refused, and not gone to");
    assert_moves(window, "1. 32-28 *");
}

#[test]
fn words_that_esc_has_dropped_come_back_with_undo() {
    let window = &mut study(Lang::En, "1. e4 {Old.} *");
    window.key(Key::Right).keys("; New.").key(Key::Esc).assert_shows("Undo brings it back");
    assert_moves(window, "1. e4 {Old.} *");
    assert_moves(window.keys("u"), "1. e4 {Old. New.} *");
    assert_moves(window.keys("u"), "1. e4 {Old.} *");
    assert!(!window.keys(";").key(Key::Esc).text().contains("Undo brings"));
}

#[test]
fn a_long_paste_is_kept_whole_or_stays_in_its_box() {
    let (window, words) = (&mut study(Lang::En, "1. e4 *"), "word ".repeat(1000) + "end");
    window.key(Key::Right).keys(";").send(Event::Paste(words.clone())).key(Key::Enter);
    assert_moves(window, &format!("1. e4 {{{words}}} *"));
    window.keys(";").send(Event::Paste(words.repeat(53) + " last")).key(Key::Enter);
    window.assert_shows("was not made").key(Key::Left).assert_shows("las│t");
}

#[test]
fn both_clocks_of_a_pdn_comment_are_shown() {
    let window = &mut study(
        Lang::En,
        "1. 32-28 {[%clock w0:04:41 B0:05:00]} 19-23 {[%clock 1:04:07]} 2. 28x19 {[%clock b0:03:09]}",
    );
    window.key(Key::Right).assert_shows(" 4:41").assert_shows(" 5:00");
    window.key(Key::Right).assert_shows(" 4:41").assert_shows(" 1:04:07");
    assert!(!window.key(Key::Right).assert_shows(" 3:09").text().contains("4:41"));
}

#[test]
fn a_move_is_replaced_and_the_rest_stays() {
    for lang in Lang::ALL {
        let window = &mut study(lang, "1. e4 e5 {Open.} 2. Nf3 Nc6 1-0");
        window.key(Key::Right).key(Key::Right).keys("#").assert_whole().key(Key::Esc);
        window.assert_shows("Open.").keys("#c5\n");
        assert_moves(window, "1. e4 c5 {Open.} 2. Nf3 Nc6 1-0");
        assert_moves(window.keys("u"), "1. e4 e5 {Open.} 2. Nf3 Nc6 1-0");
    }
}

#[test]
fn the_voice_reads_the_move_the_turn_and_the_comment() {
    let spoken = study(Lang::En, ANNOTATED).key(Key::End).key(Key::Left).spoken();
    for words in ["g8 to f6", "White to move", "She misses it."] {
        assert!(spoken.contains(words), "{spoken}");
    }
}

#[test]
fn a_small_game_ends_by_its_own_goal() {
    let tags = "[SmallGame \"first-capture\"] [FEN \"7r/8/8/8/8/8/8/R6R w\"]";
    let window = &mut study(Lang::En, &format!("{tags} 1. Ra2 Rh7 2. Rxh7 *"));
    assert_eq!(window.key(Key::Right).status(), "Black to move 1. Ra2");
    assert_eq!(window.key(Key::End).status(), "White wins 2. Rxh7");
    assert!(!window.prose().to_lowercase().contains("stalemate"));
}
